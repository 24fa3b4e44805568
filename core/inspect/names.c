#include "inspect/names.h"

#define AS_ONLY(name) #name,
#define AS_FIRST(name, ...) #name,
#define AS_SECOND(name, words) words,
#define AS_SECOND_OF_THREE(name, words, fact) words,
#define AS_COMPILER(name, words) [COMPILER_##name] = (words),
#define AS_TIER(name, word) [TIER_##name] = (word),

const char *lesson_slug(Lesson lesson) {
  static const char *const names[] = {LESSONS(AS_SECOND)};
  return names[lesson];
}

const char *tier_name(Tier tier) {
  static const char *const names[] = {TIERS(AS_TIER)};
  return names[tier];
}

const char *compiler_name(Compiler compiler) {
  static const char *const names[] = {COMPILERS(AS_COMPILER)};
  return names[compiler];
}

const char *value_kind_name(ValueKind kind) {
  static const char *const names[] = {VALUE_KINDS(AS_SECOND)};
  return names[kind];
}

const char *difference_cause_name(DifferenceCause cause) {
  static const char *const names[] = {DIFFERENCE_CAUSES(AS_SECOND)};
  return names[cause];
}

const char *event_name(EventKind kind) {
  static const char *const names[] = {EVENTS(AS_FIRST)};
  return names[kind];
}

const char *cost_name(Cost cost) {
  static const char *const names[] = {COSTS(AS_SECOND)};
  return names[cost];
}

const char *representation_name(Representation representation) {
  static const char *const names[] = {REPRESENTATIONS(AS_SECOND_OF_THREE)};
  return names[representation];
}

const char *cache_state_name(CacheState state) {
  static const char *const names[] = {CACHE_STATES(AS_ONLY)};
  return names[state];
}

const char *site_kind_name(SiteKind kind) {
  static const char *const names[] = {SITE_KINDS(AS_SECOND_OF_THREE)};
  return names[kind];
}

const char *deopt_reason_name(DeoptReason reason) {
  static const char *const names[] = {DEOPT_REASONS(AS_SECOND_OF_THREE)};
  return names[reason];
}

const char *attribute_letters(Attributes attributes) {
  static const char *const letters[] = {
      [0] = "WEC",
      [READ_ONLY] = "_EC",
      [DONT_ENUM] = "W_C",
      [DONT_DELETE] = "WE_",
      [READ_ONLY | DONT_ENUM] = "__C",
      [READ_ONLY | DONT_DELETE] = "_E_",
      [DONT_ENUM | DONT_DELETE] = "W__",
      [ALL_ATTRIBUTES] = "___",
  };
  return letters[attributes & ALL_ATTRIBUTES];
}

const char *element_type_name(ElementsKind kind) {
  return kind_is_smi(kind) ? "SMI" : kind_is_double(kind) ? "DOUBLE" : "ANY";
}

const char *oddball_name(Value value) {
  switch (value) {
    case VALUE_UNDEFINED: return "undefined";
    case VALUE_NULL: return "null";
    case VALUE_FALSE: return "false";
    case VALUE_TRUE: return "true";
    case VALUE_HOLE: return "hole";
    default: return "not set yet";
  }
}
