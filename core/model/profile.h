// Invariant: every way in which one V8 differs from another is a named field here. No rule reads a version.
#ifndef SHAPELAB_MODEL_PROFILE_H
#define SHAPELAB_MODEL_PROFILE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const char *name;
  const char *label;
  const char *node_version;
  const char *v8_version;
  uint8_t slot_size;
  uint8_t smi_bits;

  bool prototype_changes_have_parents;  // setPrototypeOf branches at the root, and keeps fields as they are.
  bool named_additions_stay_fast;       // Up to the limit on descriptors.
  bool fill_resets_kind;                // Filling a whole array makes it PACKED by value.
  bool first_length_is_exact;           // `length = n` at capacity 0 gives n slots.
  bool typed_arrays_refuse_seal;
  bool clones_cache_any_fast_source;
  bool placeholders_keep_field_types;
  bool failed_guards_migrate;          // Even an object whose deprecated map the site lists.
  bool generic_sites_rely_on_nothing;  // Not even on the const fields of their fast maps.
  bool to_reversed_keeps_holey_type;
  bool push_checks_length_first;  // A read-only length stops it before it widens the kind.
  bool errors_hold_message;       // In a second hidden field.
  bool script_lets_keep_doubles;  // A top-level `let` that has held a HeapNumber boxes every number.
  uint8_t extra_buffer_bytes;     // In an ArrayBuffer and its views.

  bool large_literals_stay_dictionaries;
  bool script_lets_keep_smis;  // One that has held only Smis turns a whole HeapNumber into a Smi.
  bool sign_of_zero_is_smi;
  bool switch_cases_learn_apart;
  bool concat_keeps_holey_doubles;
  bool long_shift_never_trims;
  bool warm_loads_widen_arrays;
  bool migration_trace_lists_all;

  bool doubles_hold_undefined;
  bool sparse_literals_stay_sparse;
  bool flat_is_packed;
  bool literals_merge_repeated_keys;
} Profile;

enum { PROFILE_COUNT = 4 };

extern const Profile profiles[PROFILE_COUNT];  // The first is the default.

const Profile *profile_named(const char *name);  // Or NULL.

#endif
