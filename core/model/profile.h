// Invariant: every way in which one V8 differs from another is a named field here. No rule reads a version.
#ifndef SHAPELAB_MODEL_PROFILE_H
#define SHAPELAB_MODEL_PROFILE_H

#include <stdbool.h>
#include <stdint.h>

#include "math/functions.h"

// Each is a column in the table of the built-ins that a compiler inlines.
typedef enum { TURBOFAN_12 = 1, TURBOFAN_14 = 2, MAGLEV_13 = 4, MAGLEV_14 = 8, MAGLEV_15 = 16 } Edition;

// An optimising compiler. A budget is a multiple of a function's length.
typedef struct {
  uint8_t edition;       // 0 if this V8 does not use the compiler.
  uint16_t budget;       // In the tier below, before it is requested. V8: --invocation-count-for-maglev, -turbofan.
  uint16_t loop_budget;  // From then until a running loop is compiled. V8: --invocation-count-for-maglev-osr, -osr.
} Optimizer;

typedef struct {
  const char *name;
  const char *label;
  const char *node_version;
  const char *v8_version;
  uint8_t slot_size;
  uint8_t smi_bits;
  const MathLibrary *math;

  Optimizer maglev;
  Optimizer turbofan;
  uint16_t budget_left_by_turbofan;  // To a function whose code a broken dependency discards.
  bool maglev_names_oddballs;        // In its reason for a value that is no number, though it takes none.
  bool maglev_skips_keyed_names;     // It leaves a keyed store of a name to the cache.
  bool maglev_skips_closures;        // It has no guard for a call that has met several of one function.
  bool prepared_functions_wait;      // After %PrepareFunctionForOptimization, one is optimised only when asked.
  bool orderings_learn_oddballs;     // `<` and its kin, which otherwise give up at one.
  bool turbofan_makes_unseen_calls;  // A call that has never run does not deoptimise.

  bool prototype_changes_have_parents;  // setPrototypeOf branches at the root, and keeps fields as they are.
  bool named_additions_stay_fast;       // Up to the limit on descriptors.
  bool fill_resets_kind;                // Filling a whole array makes it PACKED by value.
  bool first_length_is_exact;           // `length = n` at capacity 0 gives n slots.
  bool typed_arrays_refuse_seal;
  bool clones_cache_any_fast_source;
  bool placeholders_keep_field_types;
  bool for_in_loads_skip_caches;
  bool failed_guards_migrate;          // Even an object whose deprecated map the site lists.
  bool generic_sites_rely_on_nothing;  // Not even on the const fields of their fast maps.
  bool push_checks_length_first;       // A read-only length stops it before it widens the kind.
  bool text_matches_are_holey;         // The list from a global `match`, if the pattern is plain text.
  bool errors_hold_message;            // In a second hidden field.
  bool script_lets_keep_doubles;       // A top-level `let` that has held a HeapNumber boxes every number.
  int8_t extra_buffer_bytes;           // In an ArrayBuffer,
  int8_t extra_view_bytes;             // and in a typed array or DataView.

  bool large_literals_stay_dictionaries;
  bool script_lets_keep_smis;  // One that has held only Smis turns a whole HeapNumber into a Smi.
  bool sign_of_zero_is_smi;
  bool switch_cases_learn_apart;
  bool concat_keeps_holey_doubles;
  bool long_shift_never_trims;
  bool warm_loads_widen_arrays;
  bool subclass_kinds_precede_instances;    // `new List(0.5)` makes the map for its kind before it counts the instance.
  bool small_integer_strings_are_interned;  // Those below 100.
  bool migration_trace_lists_all;

  bool doubles_hold_undefined;
  bool literals_are_built_like_json;  // With exact elements, and with no migration of their parts while cold.
  bool flat_is_packed;
  bool regexps_are_smaller;    // By one slot of their header.
  bool matches_hold_no_names;  // A match result has one hidden field fewer.
  bool literals_merge_repeated_keys;
  bool lone_rest_is_a_clone;         // `const { ...copy } = o` acts as `{ ...o }`.
  bool prototypes_keep_their_slack;  // `F.prototype = new F()` takes the object off its map before that shrinks.
  bool split_caches_only_matches;
  bool has_homomorphic_loads;
  bool dictionary_handlers_are_final;  // A site that misses on a dictionary map that it lists turns megamorphic.
  bool dictionary_loads_are_guarded;
} Profile;

#define SINCE_V8_13                                                                                         \
  .prototype_changes_have_parents = true, .named_additions_stay_fast = true, .fill_resets_kind = true,      \
  .errors_hold_message = true, .first_length_is_exact = true, .typed_arrays_refuse_seal = true,             \
  .script_lets_keep_doubles = true, .clones_cache_any_fast_source = true, .push_checks_length_first = true, \
  .for_in_loads_skip_caches = true, .failed_guards_migrate = true, .generic_sites_rely_on_nothing = true,   \
  .text_matches_are_holey = true

#define IN_V8_13_AND_14 .placeholders_keep_field_types = true, .extra_buffer_bytes = 8, .extra_view_bytes = 8

#define SINCE_V8_14                                                                                                  \
  SINCE_V8_13, .large_literals_stay_dictionaries = true, .script_lets_keep_smis = true,                              \
               .concat_keeps_holey_doubles = true, .long_shift_never_trims = true, .switch_cases_learn_apart = true, \
               .warm_loads_widen_arrays = true, .migration_trace_lists_all = true,                                   \
               .subclass_kinds_precede_instances = true, .small_integer_strings_are_interned = true,                 \
               .prepared_functions_wait = true, .orderings_learn_oddballs = true, .turbofan_makes_unseen_calls = true

#define SINCE_V8_15                                                                                                  \
  SINCE_V8_14, .doubles_hold_undefined = true, .literals_are_built_like_json = true, .flat_is_packed = true,         \
               .matches_hold_no_names = true, .regexps_are_smaller = true, .literals_merge_repeated_keys = true,     \
               .lone_rest_is_a_clone = true, .split_caches_only_matches = true, .prototypes_keep_their_slack = true, \
               .has_homomorphic_loads = true, .dictionary_handlers_are_final = true,                                 \
               .dictionary_loads_are_guarded = true, .extra_buffer_bytes = -20, .extra_view_bytes = -16

// The command's help, the TypeScript types and the tests' list of profiles all come from this table.
// clang-format off
#define PROFILES(X)                                                                                            \
  X("node22", "Node 22", "v22.22.3", "12.4.254.21", .slot_size = 8, .smi_bits = 32, .math = &math_of_v8_12,    \
    .turbofan = {TURBOFAN_12, 3000, 800}, .budget_left_by_turbofan = 800)                                      \
  X("node24", "Node 24", "v24.16.0", "13.6.233.17", .slot_size = 8, .smi_bits = 32, .math = &math_of_v8_13,    \
    .maglev = {MAGLEV_13, 400, 100}, .turbofan = {TURBOFAN_12, 10000, 500}, .budget_left_by_turbofan = 10000,  \
    SINCE_V8_13, IN_V8_13_AND_14, .maglev_names_oddballs = true, .maglev_skips_keyed_names = true,             \
    .maglev_skips_closures = true)                                                                             \
  X("node26", "Node 26", "v26.10.0", "14.6.202.34", .slot_size = 8, .smi_bits = 32, .math = &math_of_v8_13,    \
    .maglev = {MAGLEV_14, 400, 100}, .turbofan = {TURBOFAN_14, 16000, 500}, .budget_left_by_turbofan = 16000,  \
    SINCE_V8_14, IN_V8_13_AND_14, .sign_of_zero_is_smi = true)                                                 \
  X("chrome", "Chrome", "", "15.6", .slot_size = 4, .smi_bits = 31, .math = &math_of_v8_15,                    \
    .maglev = {MAGLEV_15, 400, 100}, .turbofan = {TURBOFAN_14, 16000, 500}, .budget_left_by_turbofan = 16000,  \
    SINCE_V8_15)
// clang-format on

#define AS_ONE_MORE(...) +1  // NOLINT(bugprone-macro-parentheses): a term of a sum.
enum { PROFILE_COUNT = 0 PROFILES(AS_ONE_MORE) };

extern const Profile profiles[PROFILE_COUNT];  // The first is the default.

const Profile *profile_named(const char *name);  // Or NULL.

#endif
