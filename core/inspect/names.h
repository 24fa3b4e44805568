// The words that stand for enums in a snapshot. wasm/tables.ts.in makes TypeScript's unions of the same tables.
#ifndef SHAPELAB_INSPECT_NAMES_H
#define SHAPELAB_INSPECT_NAMES_H

#include "vm/code.h"

// clang-format off
#define LESSONS(X)                                                                                          \
  X(NUMBERS, "numbers") X(HIDDEN_CLASSES, "hidden-classes") X(TRANSITIONS, "transitions")                   \
  X(DESCRIPTORS, "descriptors") X(STORAGE, "where-properties-live") X(SLACK, "slack-tracking")              \
  X(DICTIONARIES, "dictionary-mode") X(REPRESENTATIONS, "field-representations")                            \
  X(MIGRATION, "deprecation-and-migration") X(KINDS, "elements-kinds") X(HOLES, "holes-and-sparse-arrays")  \
  X(CACHES, "inline-caches") X(DEOPTIMISATION, "deoptimisation") X(HABITS, "habits-and-myths")

#define TIERS(X) X(COLD, "cold") X(WARM, "warm") X(OPTIMIZED, "optimised")
#define COMPILERS(X) X(MAGLEV, "Maglev") X(TURBOFAN, "TurboFan")

#define VALUE_KINDS(X)                                                                                      \
  X(SMI, "smi") X(NUMBER, "number") X(BOX, "box") X(RAW, "raw") X(STRING, "string") X(SYMBOL, "symbol")     \
  X(ODDBALL, "oddball") X(OBJECT, "object") X(FUNCTION, "function") X(ACCESSOR, "accessor") X(MAP, "map")   \
  X(EMPTY, "empty") X(STORE, "store")

#define DIFFERENCE_CAUSES(X)                                                                                \
  X(NONE, "none") X(KEY_ORDER, "key-order") X(EXTRA_KEY, "extra-key") X(ROOT, "root")                       \
  X(PROTOTYPE, "prototype") X(ATTRIBUTES, "attributes") X(INTEGRITY_LEVEL, "integrity-level")               \
  X(ELEMENTS_KIND, "elements-kind") X(DICTIONARY_MODE, "dictionary-mode") X(DEPRECATED, "deprecated")       \
  X(UNSHARED, "unshared")
// clang-format on

#define AS_LESSON(name, slug) ON_##name,
typedef enum { LESSONS(AS_LESSON) } Lesson;

#define AS_VALUE_KIND(name, word) SHOWN_AS_##name,
typedef enum { VALUE_KINDS(AS_VALUE_KIND) } ValueKind;

#define AS_DIFFERENCE_CAUSE(name, word) CAUSE_##name,
typedef enum { DIFFERENCE_CAUSES(AS_DIFFERENCE_CAUSE) } DifferenceCause;

const char *lesson_slug(Lesson lesson);
const char *tier_name(Tier tier);
const char *compiler_name(Compiler compiler);
const char *value_kind_name(ValueKind kind);
const char *difference_cause_name(DifferenceCause cause);
const char *event_name(EventKind kind);
const char *cost_name(Cost cost);
const char *representation_name(Representation representation);
const char *attribute_letters(Attributes attributes);  // "WEC"
const char *cache_state_name(CacheState state);
const char *site_kind_name(SiteKind kind);
const char *deopt_reason_name(DeoptReason reason);
const char *element_type_name(ElementsKind kind);  // "SMI", "DOUBLE" or "ANY"
const char *oddball_name(Value value);

#endif
