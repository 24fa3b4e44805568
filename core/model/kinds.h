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

static inline bool kind_has_dictionary(ElementsKind kind) {
  return kind == DICTIONARY_ELEMENTS || kind == SLOW_SLOPPY_ARGUMENTS_ELEMENTS || kind == SLOW_STRING_WRAPPER_ELEMENTS;
}

// The kind that holds the same elements in a dictionary. A typed array has none, and keeps its own.
static inline ElementsKind kind_as_dictionary(ElementsKind kind) {
  if (kind <= DICTIONARY_ELEMENTS) return DICTIONARY_ELEMENTS;
  return kind_is_typed(kind) || kind_has_dictionary(kind) ? kind : kind + 1;
}

// The rest take fast kinds.
static inline ElementsKind kind_holey(ElementsKind kind) { return kind | 1; }
static inline ElementsKind kind_packed(ElementsKind kind) { return kind & ~1; }

// The narrowest kind that both can move to.
static inline ElementsKind kind_union(ElementsKind a, ElementsKind b) { return (a > b ? a : b) | ((a | b) & 1); }

#endif
