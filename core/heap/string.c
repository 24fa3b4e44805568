#include "heap/string.h"

#include "heap/origin.h"
#include "text/number.h"

enum {
  MIN_ROPE_LENGTH = 13,    // V8: ConsString::kMinLength.
  MIN_SLICE_LENGTH = 256,  // A shorter one is as quick to copy.
};

String *string_allocate(Heap *heap, uint32_t length, bool is_wide) {
  String *string = allocate_with_origin(heap, CELL_STRING, sizeof(String) + ((size_t)length << is_wide));
  string->cell.flags |= is_wide ? STRING_WIDE : 0;
  string->length = length;
  string->hash = 0;
  return string;
}

static void set_unit(String *flat, uint32_t index, uint32_t unit) {
  if (string_is_wide(flat)) {
    string_units(flat)[index] = (uint16_t)unit;
  } else {
    string_bytes(flat)[index] = (uint8_t)unit;
  }
}

void string_copy(String *to, uint32_t at, const String *from, uint32_t start, uint32_t length) {
  bool is_wide = string_is_wide(to);
  if (length > 16 && is_wide == string_is_wide(from)) {
    memcpy(string_bytes(to) + (at << is_wide), string_bytes(from) + (start << is_wide), length << is_wide);
  } else if (!is_wide && !string_is_wide(from)) {
    for (uint32_t i = 0; i < length; i++) string_bytes(to)[at + i] = string_bytes(from)[start + i];
  } else {
    for (uint32_t i = 0; i < length; i++) set_unit(to, at + i, string_at(from, start + i));
  }
}

// The flat copy, of a rope that has one.
static const String *settled(const String *string) {
  return string->cell.type == CELL_ROPE && !((Rope *)string)->right ? ((Rope *)string)->left : string;
}

// Recurses into the shorter side only, so the depth is logarithmic.
static void copy_rope(String *to, uint32_t at, const String *from) {
  while ((from = settled(from))->cell.type == CELL_ROPE && !string_is_slice(from)) {
    const Rope *rope = (const Rope *)from;
    if (rope->left->length < rope->right->length) {
      copy_rope(to, at, rope->left);
      at += rope->left->length;
      from = rope->right;
    } else {
      copy_rope(to, at + rope->left->length, rope->right);
      from = rope->left;
    }
  }
  uint32_t start = 0;
  const String *flat = string_part_at(from, &start);
  string_copy(to, at, flat, start, from->length);
}

String *rope_flatten(Heap *heap, Rope *rope) {
  if (rope->right) {
    String *flat = string_allocate(heap, rope->string.length, string_is_wide(&rope->string));
    copy_rope(flat, 0, &rope->string);
    rope->left = flat;
    rope->right = NULL;
    rope->string.cell.flags &= ~STRING_SLICE;
  }
  return rope->left;
}

uint16_t string_unit(Heap *heap, String *string, uint32_t index) {
  uint32_t within = index;
  const String *part = string_part_at(string, &within);
  if (part->cell.type == CELL_STRING) return string_at(part, within);
  StringView view = string_view(heap, string);
  return view_at(&view, index);
}

ALWAYS_INLINE Rope *rope_new(Heap *heap, size_t size, uint32_t length, String *left, String *right) {
  Rope *rope = allocate_with_origin(heap, CELL_ROPE, size);
  rope->string.cell.flags |= string_is_wide(left) || string_is_wide(right) ? STRING_WIDE : 0;
  rope->string.length = length;
  rope->string.hash = 0;
  rope->left = left;
  rope->right = right;
  return rope;
}

static String *slice_new(Heap *heap, StringView view) {
  Slice *slice = (Slice *)rope_new(heap, sizeof(Slice), view.length, view.flat, view.flat);
  slice->rope.string.cell.flags |= STRING_SLICE;
  slice->start = view.start;
  return &slice->rope.string;
}

// False if the rope's units are not yet in one place. One that was extended is a slice joined to an empty string.
static bool find_view(const Rope *rope, StringView *view) {
  if (rope->right && rope->right->length == 0) rope = (const Rope *)rope->left;
  bool is_slice = string_is_slice(&rope->string);
  *view = (StringView){rope->left, is_slice ? ((const Slice *)rope)->start : 0, rope->string.length};
  return is_slice || !rope->right;
}

// Puts `added` after the view, in place if nothing else has been put there.
static void extend_view(Heap *heap, StringView *view, const String *added) {
  String *flat = view->flat;
  uint32_t length = view->length + added->length;
  bool fits = flat->cell.flags & STRING_GROWS && view->start + view->length == flat->length &&
              string_is_wide(added) <= string_is_wide(flat) &&
              sizeof(String) + ((view->start + length) << string_is_wide(flat)) <= flat->cell.size;
  if (!fits) {
    String *roomy = string_allocate(heap, length + length / 4, string_is_wide(flat) || string_is_wide(added));
    roomy->cell.flags |= STRING_GROWS;
    string_copy(roomy, 0, flat, view->start, view->length);
    *view = (StringView){roomy, 0, view->length};
  }
  copy_rope(view->flat, view->start + view->length, added);
  view->flat->length = view->start + length;
  view->length = length;
}

StringView rope_view(Heap *heap, Rope *rope) {
  StringView view;
  if (find_view(rope, &view)) return view;
  // A long string that was read and has since been added to is likely to go on so.
  enum { MOST_ADDITIONS = 8 };
  const String *additions[MOST_ADDITIONS];
  const Rope *start = rope;
  for (uint32_t count = 0; count < MOST_ADDITIONS && start->left->cell.type == CELL_ROPE;) {
    additions[count++] = start->right;
    start = (const Rope *)start->left;
    if (!find_view(start, &view)) continue;
    if (view.length < MIN_SLICE_LENGTH || view.length < rope->string.length / 2) break;
    while (count) extend_view(heap, &view, additions[--count]);
    rope->left = slice_new(heap, view);
    rope->right = as_string(heap->names.empty);
    return view;
  }
  return (StringView){rope_flatten(heap, rope), 0, rope->string.length};
}

String *string_concat(Heap *heap, String *left, String *right) {
  if (left->length == 0) return right;
  if (right->length == 0) return left;
  uint32_t length = left->length + right->length;
  if (length > MAX_STRING_LENGTH) return NULL;
  bool is_wide = string_is_wide(left) || string_is_wide(right);
  if (length < MIN_ROPE_LENGTH) {
    String *flat = string_allocate(heap, length, is_wide);
    string_copy(flat, 0, left, 0, left->length);
    string_copy(flat, left->length, right, 0, right->length);
    return flat;
  }
  return &rope_new(heap, sizeof(Rope), length, left, right)->string;
}

String *string_from_unit(Heap *heap, uint16_t unit) {
  bool is_wide = unit > UINT8_MAX;
  if (!is_wide && heap->characters[unit]) return heap->characters[unit];
  String *string = string_allocate(heap, 1, is_wide);
  set_unit(string, 0, unit);
  return is_wide ? string : (heap->characters[unit] = string_intern(heap, string));
}

String *string_from_utf8(Heap *heap, const char *chars, size_t length) {
  const char *end = chars + length;
  uint32_t units = 0;
  uint32_t all_bits = 0;
  for (const char *cursor = chars; cursor < end; units++) {
    uint32_t code_point = *cursor & 0x80 ? utf8_next(&cursor, end) : (uint8_t)*cursor++;
    all_bits |= code_point;
    units += code_point > 0xFFFF && code_point != INVALID_UTF8;
  }
  String *string = string_allocate(heap, units, all_bits > UINT8_MAX);
  for (uint32_t at = 0; chars < end; at++) {
    uint32_t code_point = *chars & 0x80 ? utf8_next(&chars, end) : (uint8_t)*chars++;
    if (code_point == INVALID_UTF8) code_point = 0xFFFD;
    if (code_point > 0xFFFF) {
      set_unit(string, at++, 0xD800 + ((code_point - 0x10000) >> 10));
      code_point = 0xDC00 + (code_point & 0x3FF);
    }
    set_unit(string, at, code_point);
  }
  return string;
}

String *string_from_text(Heap *heap, Text *text) {
  String *string = string_from_utf8(heap, text_chars(text), text->length);
  text_free(text);
  return string;
}

String *string_from_number(Heap *heap, double number) {
  char chars[NUMBER_TEXT_SIZE];
  uint32_t length = (uint32_t)number_to_chars(number, chars);
  if (length == 1) return string_from_unit(heap, (uint8_t)chars[0]);
  String *string = string_allocate(heap, length, false);
  for (uint32_t i = 0; i < length; i++) string_bytes(string)[i] = chars[i];
  return string;
}

String *string_slice(Heap *heap, String *string, uint32_t start, uint32_t end) {
  if (start == end) return as_string(heap->names.empty);
  if (end - start == string->length) return string;
  string = string_flat(heap, string);
  if (end - start == 1) return string_from_unit(heap, string_at(string, start));
  String *slice = string_allocate(heap, end - start, string_is_wide(string));
  string_copy(slice, 0, string, start, end - start);
  return slice;
}

String *string_cut_out(Heap *heap, String *string, uint32_t start, uint32_t end) {
  uint32_t length = end - start;
  if (length == string->length) return string;
  StringView view = string_view(heap, string);
  start += view.start;
  // A slice keeps the whole string alive, so a small part of it is copied instead.
  if (length < MIN_SLICE_LENGTH || length < view.flat->length / 4)
    return string_slice(heap, view.flat, start, start + length);
  return slice_new(heap, (StringView){view.flat, start, length});
}

void text_add_string(Text *text, const String *string) {
  String *copy = NULL;
  if ((string = settled(string))->cell.type == CELL_ROPE) {
    copy = memory_allocate(text->memory, sizeof(String) + ((size_t)string->length << string_is_wide(string)));
    *copy = *string;
    copy_rope(copy, 0, string);
    string = copy;
  }
  for (uint32_t i = 0; i < string->length; i++) {
    uint32_t unit = string_at(string, i);
    if (is_lead_surrogate(unit) && i + 1 < string->length && is_trail_surrogate(string_at(string, i + 1))) {
      unit = join_surrogates(unit, string_at(string, ++i));
    }
    text_add_code_point(text, unit);
  }
  memory_free(text->memory, copy);
}

void text_add_key(Text *text, Key key) {
  if (key_is_index(key)) {
    text_add_integer(text, (uint32_t)key);
  } else if (is_string(key)) {
    text_add_string(text, as_string(key));
  } else {
    if (!key_is_private(key)) text_add(text, "Symbol(");
    if (as_symbol(key)->description) text_add_string(text, as_symbol(key)->description);
    if (!key_is_private(key)) text_add_char(text, ')');
  }
}

int string_compare(Heap *heap, String *a, String *b) {
  a = string_flat(heap, a);
  b = string_flat(heap, b);
  uint32_t shared = a->length < b->length ? a->length : b->length;
  uint32_t i = 0;
  if (!string_is_wide(a) && !string_is_wide(b)) {
    while (i < shared && string_bytes(a)[i] == string_bytes(b)[i]) i++;
  } else {
    while (i < shared && string_at(a, i) == string_at(b, i)) i++;
  }
  heap_burn(heap, i * SCAN_COST);
  return i < shared ? string_at(a, i) - string_at(b, i) : (int)a->length - (int)b->length;
}

bool string_equals(Heap *heap, String *a, String *b) {
  if (a == b) return true;
  if (strings_plainly_differ(a, b)) return false;
  if (a->hash && b->hash && a->hash != b->hash) return false;
  return string_compare(heap, a, b) == 0;
}

// FNV-1a, with the high bits folded down because tables use the low ones. The last unit's low bits are only added, so
// that numbered keys lie side by side in a large table, and share their cache misses.
uint32_t string_hash(Heap *heap, String *string) {
  if (string->hash) return string->hash;
  const String *flat = string_flat(heap, string);
  uint32_t hash = 2166136261U;
  heap_burn(heap, flat->length * SCAN_COST);
  uint32_t last = flat->length ? string_at(flat, flat->length - 1) : 0;
  for (uint32_t i = 0; i + 1 < flat->length; i++) hash = (hash ^ string_at(flat, i)) * 16777619U;
  hash = (hash ^ last >> 4) * 16777619U;
  return string->hash = ((hash ^ hash >> 15) + (last & 15)) | 1U << 31;
}

Symbol *symbol_new(Heap *heap, String *description, SymbolKind kind) {
  Symbol *symbol = heap_allocate(heap, CELL_SYMBOL, sizeof(Symbol));
  symbol->id = heap->next_id++;
  symbol->kind = kind;
  symbol->description = description;
  return symbol;
}
