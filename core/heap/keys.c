// Interned strings, and the property keys made of them.
#include "heap/string.h"

static String **find_slot(Heap *heap, String *flat) {
  uint32_t mask = heap->interned_room - 1;
  for (uint32_t i = flat->hash & mask;; i = (i + 1) & mask) {
    String *other = heap->interned[i];
    if (!other || (other->hash == flat->hash && string_equals(heap, other, flat))) return &heap->interned[i];
  }
}

void interned_strings_place(Heap *heap, String *string) {
  uint32_t mask = heap->interned_room - 1;
  uint32_t i = string->hash & mask;
  while (heap->interned[i]) i = (i + 1) & mask;
  heap->interned[i] = string;
}

void interned_strings_fit(Heap *heap) {
  enum { LEAST_ROOM = 2048 };
  String **old = heap->interned;
  uint32_t old_room = heap->interned_room;
  uint32_t room = LEAST_ROOM;
  while (room <= heap->interned_count * 2) room *= 2;
  if (room <= old_room && old_room <= room * 8) return;
  heap->interned_room = room;
  heap->interned = memory_allocate(heap->memory, room * sizeof(String *));
  heap->size = heap->size + room * sizeof(String *) - old_room * sizeof(String *);
  for (uint32_t i = 0; i < old_room; i++) {
    if (old[i]) interned_strings_place(heap, old[i]);
  }
  memory_free(heap->memory, old);
}

// Gives the array index that the string spells, or a number past MAX_ARRAY_INDEX.
static uint64_t parse_index(const String *flat) {
  if (flat->length == 0 || flat->length > 10 || (flat->length > 1 && string_at(flat, 0) == '0')) return UINT64_MAX;
  uint64_t index = 0;
  for (uint32_t i = 0; i < flat->length; i++) {
    unsigned digit = string_at(flat, i) - '0';
    if (digit > 9) return UINT64_MAX;
    index = index * 10 + digit;
  }
  return index;
}

String *string_intern(Heap *heap, String *string) {
  string = string_flat(heap, string);
  if (string_is_interned(string)) return string;
  if (heap->interned_count * 2 >= heap->interned_room) interned_strings_fit(heap);
  string_hash(heap, string);
  String **slot = find_slot(heap, string);
  if (!*slot) {
    string->cell.flags |= STRING_INTERNED | (parse_index(string) <= MAX_ARRAY_INDEX ? STRING_INDEX : 0);
    heap->interned_count++;
    *slot = string;
  }
  return *slot;
}

Key key_from_string(Heap *heap, String *string) {
  if ((string->cell.flags & (STRING_INTERNED | STRING_INDEX)) == STRING_INTERNED) return string_value(string);
  string = string_flat(heap, string);
  uint64_t index = parse_index(string);
  return index <= MAX_ARRAY_INDEX ? index : string_value(string_intern(heap, string));
}

Key key_from_number(Heap *heap, double number) {
  if (number >= 0 && number <= MAX_ARRAY_INDEX && number == (uint32_t)number) return (uint32_t)number;
  return key_from_string(heap, string_from_number(heap, number));
}

Key name_key(Heap *heap, const char *name) {
#define RETURN_IF_NAMED(symbol) \
  if (strcmp(name, "@@" #symbol) == 0) return heap->names.symbol_##symbol;
  if (strncmp(name, "@@", strlen("@@")) == 0) {
    WELL_KNOWN_SYMBOLS(RETURN_IF_NAMED)
  }
  return key_from_string(heap, string_from_utf8(heap, name, strlen(name)));
}

Value key_to_value(Heap *heap, Key key) {
  return key_is_index(key) ? string_value(string_from_number(heap, (uint32_t)key)) : key;
}
