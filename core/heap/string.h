// Invariant: a string never changes its characters. It is flat (Latin-1 or UTF-16), or a rope: two strings
// joined, or a slice of a flat one.
//
// Flattening a rope leaves it pointing at the flat copy. A wide string may hold only Latin-1 characters.
#ifndef SHAPELAB_HEAP_STRING_H
#define SHAPELAB_HEAP_STRING_H

#include "heap/heap.h"
#include "text/text.h"

// V8's String::kMaxLength is 2^29 - 24. Ours is lower, so that flattening a rope cannot far outrun the heap's limit.
enum { MAX_STRING_LENGTH = 1 << 27 };

enum { SCAN_COST = 4 };  // For heap_burn: looking at a character takes as long as copying this many bytes.

enum {
  STRING_WIDE = FIRST_TYPE_FLAG,
  STRING_INTERNED = STRING_WIDE << 1,
  STRING_INDEX = STRING_WIDE << 2,
  STRING_SLICE = STRING_WIDE << 3,
  STRING_GROWS = STRING_WIDE << 4,  // A flat string with room to add to. It is no value: only slices of it are.
};

struct String {
  Cell cell;
  uint32_t length;
  uint32_t hash;  // 0 until it is asked for.
  // A flat string's characters follow.
};

typedef struct {
  String string;
  String *left;
  String *right;  // NULL once flattened: then `left` is the flat copy.
} Rope;

// Both sides of its rope are the string that it was cut from. V8: SlicedString.
typedef struct {
  Rope rope;
  uint32_t start;
} Slice;

typedef enum { SYMBOL_PUBLIC, SYMBOL_PRIVATE, SYMBOL_PRIVATE_NAME, SYMBOL_BRAND } SymbolKind;

struct Symbol {
  Cell cell;
  uint32_t id;
  uint32_t kind;
  String *description;  // Or NULL.
};

ALWAYS_INLINE bool string_is_wide(const String *string) { return string->cell.flags & STRING_WIDE; }
static inline bool string_is_interned(const String *string) { return string->cell.flags & STRING_INTERNED; }
static inline uint8_t *string_bytes(const String *flat) { return (uint8_t *)(flat + 1); }
static inline uint16_t *string_units(const String *flat) { return (uint16_t *)(flat + 1); }

static inline uint16_t string_at(const String *flat, uint32_t index) {
  return string_is_wide(flat) ? string_units(flat)[index] : string_bytes(flat)[index];
}

static inline bool string_is_slice(const String *string) { return string->cell.flags & STRING_SLICE; }

// Goes one level down a rope, towards a unit, whose index it adjusts. A flat string gives itself.
ALWAYS_INLINE const String *string_part_at(const String *string, uint32_t *index) {
  if (LIKELY(string->cell.type == CELL_STRING)) return string;
  const Rope *rope = (const Rope *)string;
  if (string_is_slice(string)) *index += ((const Slice *)rope)->start;
  if (*index < rope->left->length) return rope->left;
  *index -= rope->left->length;
  return rope->right;
}

String *rope_flatten(Heap *heap, Rope *rope);

static inline String *string_flat(Heap *heap, String *string) {
  return LIKELY(string->cell.type == CELL_STRING) ? string : rope_flatten(heap, (Rope *)string);
}

// The units of a string, where they lie in a flat one.
typedef struct {
  String *flat;
  uint32_t start;
  uint32_t length;
} StringView;

// For reading a part of a string. Unlike string_flat, it copies no slice, and of `s += x` in a loop only the `x`.
StringView rope_view(Heap *heap, Rope *rope);

ALWAYS_INLINE StringView string_view(Heap *heap, String *string) {
  return LIKELY(string->cell.type == CELL_STRING) ? (StringView){string, 0, string->length}
                                                  : rope_view(heap, (Rope *)string);
}

ALWAYS_INLINE uint16_t view_at(const StringView *view, uint32_t index) {
  return string_at(view->flat, view->start + index);
}

uint16_t string_unit(Heap *heap, String *string, uint32_t index);  // Flattens only if the unit lies deep.

// A flat string whose characters the caller fills in.
String *string_allocate(Heap *heap, uint32_t length, bool is_wide);
// `to` must be wide if `from` holds a wide character in that range. Both are flat.
void string_copy(String *to, uint32_t at, const String *from, uint32_t start, uint32_t length);

String *string_from_utf8(Heap *heap, const char *chars, size_t length);
String *string_from_text(Heap *heap, Text *text);  // Frees the text.
String *string_from_unit(Heap *heap, uint16_t unit);
String *string_from_number(Heap *heap, double number);
String *string_slice(Heap *heap, String *string, uint32_t start, uint32_t end);
// As string_slice, but a long one shares its characters, and so is not flat.
String *string_cut_out(Heap *heap, String *string, uint32_t start, uint32_t end);
String *string_concat(Heap *heap, String *left, String *right);  // NULL past MAX_STRING_LENGTH.

// These two allocate nothing in the heap, even for a rope.
void text_add_string(Text *text, const String *string);
void text_add_key(Text *text, Key key);  // A symbol as "Symbol(tag)", a private name as "#name".

// True only if they do differ.
static inline bool strings_plainly_differ(const String *a, const String *b) {
  return a->length != b->length || (a != b && (a->cell.flags & b->cell.flags & STRING_INTERNED));
}

bool string_equals(Heap *heap, String *a, String *b);
int string_compare(Heap *heap, String *a, String *b);
uint32_t string_hash(Heap *heap, String *string);

Symbol *symbol_new(Heap *heap, String *description, SymbolKind kind);

static inline bool key_is_private(Key key) { return is_symbol(key) && as_symbol(key)->kind != SYMBOL_PUBLIC; }

// Interning: keys.c.
void interned_strings_place(Heap *heap, String *string);  // In the first free slot for its hash.
void interned_strings_fit(Heap *heap);                    // Resizes the set if it is half full, or nearly empty.
String *string_intern(Heap *heap, String *string);
Key key_from_string(Heap *heap, String *string);
Key key_from_number(Heap *heap, double number);
Key name_key(Heap *heap, const char *name);  // "@@iterator" gives Symbol.iterator, and so on.
Value key_to_value(Heap *heap, Key key);     // A string or a symbol.

static inline uint32_t key_hash(Key name) { return is_string(name) ? as_string(name)->hash : as_symbol(name)->id; }

#endif
