// Invariant: the six fast kinds stand in the order in which V8 chains their maps, and the low bit of a fast or
// locked kind means HOLEY. A fast array only ever moves right or down:
//
//   PACKED_SMI --> PACKED_DOUBLE --> PACKED
//       |               |              |
//   HOLEY_SMI  --> HOLEY_DOUBLE  --> HOLEY
#ifndef SHAPELAB_MODEL_KINDS_H
#define SHAPELAB_MODEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

// clang-format off
#define ORDINARY_KINDS(X)                                                                          \
  X(PACKED_SMI) X(HOLEY_SMI) X(PACKED_DOUBLE) X(HOLEY_DOUBLE) X(PACKED) X(HOLEY)                   \
  X(PACKED_NONEXTENSIBLE) X(HOLEY_NONEXTENSIBLE) X(PACKED_SEALED) X(HOLEY_SEALED)                  \
  X(PACKED_FROZEN) X(HOLEY_FROZEN) X(DICTIONARY)                                                   \
  X(FAST_SLOPPY_ARGUMENTS) X(SLOW_SLOPPY_ARGUMENTS) X(FAST_STRING_WRAPPER) X(SLOW_STRING_WRAPPER)

#define TYPED_KINDS(X)                                                                             \
  X(INT8, Int8, int8_t) X(UINT8, Uint8, uint8_t) X(UINT8_CLAMPED, Uint8Clamped, uint8_t)           \
  X(INT16, Int16, int16_t) X(UINT16, Uint16, uint16_t) X(INT32, Int32, int32_t)                    \
  X(UINT32, Uint32, uint32_t) X(FLOAT32, Float32, float) X(FLOAT64, Float64, double)
// clang-format on

#define AS_KIND(kind) kind##_ELEMENTS,
#define AS_TYPED_KIND(kind, Name, Type) kind##_ELEMENTS,
typedef enum { ORDINARY_KINDS(AS_KIND) TYPED_KINDS(AS_TYPED_KIND) ELEMENTS_KIND_COUNT } ElementsKind;

enum { FAST_KIND_COUNT = HOLEY_ELEMENTS + 1 };

// The tests of a kind are in the interpreter's fast paths, so they lean on this order, as V8's do. Traces print it too.
_Static_assert(PACKED_SMI_ELEMENTS == 0 && PACKED_DOUBLE_ELEMENTS == 2 && PACKED_ELEMENTS == 4,
               "Fast kinds come first, the widest last");
_Static_assert(HOLEY_SMI_ELEMENTS == 1 && HOLEY_DOUBLE_ELEMENTS == 3 && HOLEY_ELEMENTS == 5, "The low bit means HOLEY");
_Static_assert(PACKED_NONEXTENSIBLE_ELEMENTS == 6 && PACKED_SEALED_ELEMENTS == 8 && PACKED_FROZEN_ELEMENTS == 10,
               "Locked kinds follow, the strictest last");
_Static_assert(HOLEY_NONEXTENSIBLE_ELEMENTS == 7 && HOLEY_SEALED_ELEMENTS == 9 && HOLEY_FROZEN_ELEMENTS == 11,
               "The low bit means HOLEY");
_Static_assert(DICTIONARY_ELEMENTS == 12, "Every kind before it has a flat store");
_Static_assert(SLOW_SLOPPY_ARGUMENTS_ELEMENTS == FAST_SLOPPY_ARGUMENTS_ELEMENTS + 1 &&
                   SLOW_STRING_WRAPPER_ELEMENTS == FAST_STRING_WRAPPER_ELEMENTS + 1,
               "A special kind is followed by its twin with a dictionary");
_Static_assert(INT8_ELEMENTS == SLOW_STRING_WRAPPER_ELEMENTS + 1, "Typed kinds come last, and start with INT8");

extern const char *const kind_names[ELEMENTS_KIND_COUNT];  // As V8 prints them.

static inline bool kind_is_fast(ElementsKind kind) { return kind <= HOLEY_ELEMENTS; }
static inline bool kind_is_smi(ElementsKind kind) { return kind <= HOLEY_SMI_ELEMENTS; }
static inline bool kind_is_double(ElementsKind kind) { return (kind | 1) == HOLEY_DOUBLE_ELEMENTS; }
static inline bool kind_is_object(ElementsKind kind) { return (kind | 1) == HOLEY_ELEMENTS; }
static inline bool kind_is_locked(ElementsKind kind) { return kind > HOLEY_ELEMENTS && kind < DICTIONARY_ELEMENTS; }
static inline bool kind_is_holey(ElementsKind kind) { return kind < DICTIONARY_ELEMENTS && (kind & 1); }
static inline bool kind_has_flat_store(ElementsKind kind) { return kind < DICTIONARY_ELEMENTS; }  // Fast or locked.
static inline bool kind_is_typed(ElementsKind kind) { return kind >= INT8_ELEMENTS; }

static inline bool kind_is_aliased(ElementsKind kind) {
  return kind == FAST_SLOPPY_ARGUMENTS_ELEMENTS || kind == SLOW_SLOPPY_ARGUMENTS_ELEMENTS;
}

static inline bool kind_wraps_string(ElementsKind kind) {
  return kind == FAST_STRING_WRAPPER_ELEMENTS || kind == SLOW_STRING_WRAPPER_ELEMENTS;
}

static inline bool kind_has_dictionary(ElementsKind kind) {
  return kind == DICTIONARY_ELEMENTS || kind == SLOW_SLOPPY_ARGUMENTS_ELEMENTS || kind == SLOW_STRING_WRAPPER_ELEMENTS;
}

// The kind that holds the same elements in a dictionary. A typed array has none, and keeps its own.
static inline ElementsKind kind_as_dictionary(ElementsKind kind) {
  if (kind <= DICTIONARY_ELEMENTS) return DICTIONARY_ELEMENTS;
  return kind_is_typed(kind) || kind_has_dictionary(kind) ? kind : kind + 1;
}

// These two take fast and locked kinds.
static inline ElementsKind kind_holey(ElementsKind kind) { return kind | 1; }
static inline ElementsKind kind_packed(ElementsKind kind) { return kind & ~1; }

// The narrowest kind that two fast ones can move to.
static inline ElementsKind kind_union(ElementsKind a, ElementsKind b) { return (a > b ? a : b) | ((a | b) & 1); }

#endif
