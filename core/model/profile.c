#include "model/profile.h"

#include <string.h>

#define SINCE_V8_13                                                                                              \
  .prototype_changes_have_parents = true, .named_additions_stay_fast = true, .fill_resets_kind = true,           \
  .errors_hold_message = true, .first_length_is_exact = true, .typed_arrays_refuse_seal = true,                  \
  .to_reversed_keeps_holey_type = true, .script_lets_keep_doubles = true, .extra_buffer_bytes = 8,               \
  .clones_cache_any_fast_source = true, .placeholders_keep_field_types = true, .push_checks_length_first = true, \
  .failed_guards_migrate = true, .generic_sites_rely_on_nothing = true

#define SINCE_V8_14                                                                                                  \
  SINCE_V8_13, .large_literals_stay_dictionaries = true, .script_lets_keep_smis = true,                              \
               .concat_keeps_holey_doubles = true, .long_shift_never_trims = true, .switch_cases_learn_apart = true, \
               .warm_loads_widen_arrays = true, .migration_trace_lists_all = true

#define SINCE_V8_15                                                                                         \
  SINCE_V8_14, .doubles_hold_undefined = true, .sparse_literals_stay_sparse = true, .flat_is_packed = true, \
               .literals_merge_repeated_keys = true

const Profile profiles[PROFILE_COUNT] = {
    {"node22", "Node 22", "v22.22.3", "12.4.254.21", .slot_size = 8, .smi_bits = 32},
    {"node24", "Node 24", "v24.16.0", "13.6.233.17", .slot_size = 8, .smi_bits = 32, SINCE_V8_13},
    {"node26", "Node 26", "v26.10.0", "14.6.202.34", .slot_size = 8, .smi_bits = 32, SINCE_V8_14,
     .sign_of_zero_is_smi = true},
    {"chrome", "Chrome", "", "15.6", .slot_size = 4, .smi_bits = 31, SINCE_V8_15},
};

const Profile *profile_named(const char *name) {
  for (const Profile *profile = profiles; profile < profiles + PROFILE_COUNT; profile++) {
    if (strcmp(profile->name, name) == 0) return profile;
  }
  return NULL;
}
