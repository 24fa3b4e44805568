// Invariant: a Value's top 17 bits say what it is, and a number is either a Smi or a HeapNumber, as in V8.
//
//   0        a Smi, in the low 32 bits
//   1        undefined, null, a boolean, or one of the engine's markers
//   2 to 6   the address of a cell: an object, a string, a symbol, a HeapNumber in its box, or any other
//   7 to 13  free, for more kinds of cell
//   14 on    a HeapNumber out of its box: the double's bits, plus 14 << 47
//
// A HeapNumber is in its box only while it sits in an object's field, dictionary or tagged elements. Everywhere else
// it travels unboxed, as in V8's optimised code. It is still no Smi, even if it is whole.
#ifndef SHAPELAB_HEAP_VALUE_H
#define SHAPELAB_HEAP_VALUE_H

#include <math.h>
#include <string.h>

#include "text/memory.h"

typedef uint64_t Value;

// No tag can lie above TAG_DOUBLE's: the NaN that x86 makes, plus that offset, only just fits in 64 bits.
typedef enum { TAG_SMI, TAG_ODDBALL, TAG_OBJECT, TAG_STRING, TAG_SYMBOL, TAG_BOX, TAG_CELL, TAG_DOUBLE = 14 } Tag;

enum {
  TAG_BITS = 17,
  TAG_SHIFT = 64 - TAG_BITS,
  TAG_SHIFT_IN_HALF = TAG_SHIFT - 32,
  ADDRESS_SHIFT = sizeof(void *) > 4,  // A 64-bit host's addresses have up to 48 bits, and a cell's is even.
};

#define TAGGED(tag, payload) ((Value)(tag) << TAG_SHIFT | (Value)(payload))

#define VALUE_UNDEFINED TAGGED(TAG_ODDBALL, 0)
#define VALUE_NULL TAGGED(TAG_ODDBALL, 1)
#define VALUE_FALSE TAGGED(TAG_ODDBALL, 2)
#define VALUE_TRUE TAGGED(TAG_ODDBALL, 3)
#define VALUE_HOLE TAGGED(TAG_ODDBALL, 4)         // An absent element, or a variable before its declaration.
#define VALUE_PLACEHOLDER TAGGED(TAG_ODDBALL, 5)  // A literal's field before its value is computed.
#define VALUE_EXCEPTION TAGGED(TAG_ODDBALL, 6)    // Returned in place of a result: the vm holds the error.
#define VALUE_CALLING TAGGED(TAG_ODDBALL, 7)      // Returned in place of a result: a frame was pushed to compute it.

typedef struct Object Object;
typedef struct String String;
typedef struct Symbol Symbol;

// Left to itself, the compiler turns each test of a tag into one on all 64 bits. In WebAssembly the constants for
// those are long, and crowd the interpreter's own variables out of the machine's registers.
ALWAYS_INLINE uint32_t high_half(Value value) {
  uint32_t high = (uint32_t)(value >> 32);
#ifdef __wasm__
  if (!__builtin_constant_p(high)) OPAQUE(high);
#endif
  return high;
}

ALWAYS_INLINE unsigned tag_of(Value value) { return high_half(value) >> TAG_SHIFT_IN_HALF; }

ALWAYS_INLINE bool has_tag(Value value, Tag tag) {
  return sizeof(void *) == 4 ? high_half(value) == (uint32_t)tag << TAG_SHIFT_IN_HALF : tag_of(value) == tag;
}

ALWAYS_INLINE bool is_smi(Value value) { return high_half(value) == 0; }
ALWAYS_INLINE bool are_smis(Value a, Value b) { return is_smi(a | b); }
ALWAYS_INLINE bool is_double(Value value) { return high_half(value) >= (uint32_t)TAG_DOUBLE << TAG_SHIFT_IN_HALF; }
ALWAYS_INLINE bool are_doubles(Value a, Value b) { return is_double(a < b ? a : b); }
ALWAYS_INLINE bool is_number(Value value) { return is_smi(value) || is_double(value); }
ALWAYS_INLINE bool is_oddball(Value value) { return has_tag(value, TAG_ODDBALL); }
ALWAYS_INLINE bool is_object(Value value) { return has_tag(value, TAG_OBJECT); }
ALWAYS_INLINE bool is_string(Value value) { return has_tag(value, TAG_STRING); }
ALWAYS_INLINE bool is_symbol(Value value) { return has_tag(value, TAG_SYMBOL); }
ALWAYS_INLINE bool is_box(Value value) { return has_tag(value, TAG_BOX); }
ALWAYS_INLINE bool is_hole(Value value) { return is_oddball(value) && (uint32_t)value == (uint32_t)VALUE_HOLE; }
static inline bool is_pointer(Value value) { return tag_of(value) - TAG_OBJECT < TAG_DOUBLE - TAG_OBJECT; }
static inline bool is_nullish(Value value) { return is_oddball(value) && (uint32_t)value <= (uint32_t)VALUE_NULL; }
static inline bool is_object_or_nullish(Value value) { return is_object(value) || is_nullish(value); }
static inline bool is_boolean(Value value) { return (value | 1) == VALUE_TRUE; }
static inline bool is_exception(Value value) { return value == VALUE_EXCEPTION; }

// The engine's markers read as undefined.
static inline const char *oddball_text(Value oddball) {
  if (is_boolean(oddball)) return oddball == VALUE_TRUE ? "true" : "false";
  return oddball == VALUE_NULL ? "null" : "undefined";
}

// The caller knows that it fits the profile's Smi. Otherwise see number_value and integer_value.
static inline Value smi_value(int32_t integer) { return (uint32_t)integer; }
static inline Value boolean_value(bool truth) { return VALUE_FALSE + truth; }
ALWAYS_INLINE Value pointer_value(Tag tag, const void *cell) { return TAGGED(tag, (uintptr_t)cell >> ADDRESS_SHIFT); }
static inline Value object_value(const void *object) { return pointer_value(TAG_OBJECT, object); }
static inline Value object_or_null(const Object *object) { return object ? object_value(object) : VALUE_NULL; }
static inline Value string_value(const String *string) { return pointer_value(TAG_STRING, string); }
static inline Value symbol_value(const Symbol *symbol) { return pointer_value(TAG_SYMBOL, symbol); }
static inline Value cell_value(const void *cell) { return pointer_value(TAG_CELL, cell); }

// Arithmetic makes only the two plain NaNs. One read from raw bytes must be replaced by NAN first.
static inline Value double_value(double number) {
  Value bits;
  memcpy(&bits, &number, sizeof bits);
  return bits + TAGGED(TAG_DOUBLE, 0);
}

static inline int32_t as_smi(Value value) { return (int32_t)(uint32_t)value; }
static inline void *as_pointer(Value value) {
  return (void *)(uintptr_t)(value << TAG_BITS >> (TAG_BITS - ADDRESS_SHIFT));
}
static inline Object *as_object(Value value) { return as_pointer(value); }
static inline String *as_string(Value value) { return as_pointer(value); }
static inline Symbol *as_symbol(Value value) { return as_pointer(value); }

static inline double as_double(Value value) {
  Value bits = value - TAGGED(TAG_DOUBLE, 0);
  double number;
  memcpy(&number, &bits, sizeof number);
  return number;
}

static inline double as_number(Value value) { return is_smi(value) ? as_smi(value) : as_double(value); }

// A property key is an array index (0 to 2^32 - 2), an interned string that is not one, or a symbol.
// So equal keys have equal bits. A name is also a Value; an index past the Smi range is not.
typedef uint64_t Key;

#define MAX_ARRAY_INDEX 0xFFFFFFFEU

static inline bool key_is_index(Key key) { return key >> 32 == 0; }

#endif
