#include "heap/heap.h"

#include "heap/chunk.h"
#include "heap/table.h"

static Chunk *new_chunk(Heap *heap, size_t size) {
  Chunk *chunk = size == CHUNK_SIZE ? heap->spare_chunks : NULL;
  if (chunk) {
    heap->spare_chunks = chunk->next;
  } else {
    chunk = memory_resize(heap->memory, NULL, sizeof(Chunk) + size);
  }
  *chunk = (Chunk){.serial = heap->next_serial++};
  heap->size += size;
  heap_burn(heap, size);
  // A store that is most of the heap has just taken another's place. WebAssembly's memory never shrinks, so that one
  // must be freed before the next is made.
  bool dominates = size > heap->limit / 16 && size > heap->size / 2;
  if (heap->size > heap->threshold || dominates) {
    heap->wants_collection = true;
    if (heap->fuel >= 0) heap->fuel = -1;
    // A built-in that allocates without end never reaches a collection.
    if (heap->size > heap->limit * 2 + heap->limit / 4) heap->is_exhausted = true;
  }
  return chunk;
}

void *heap_allocate_slowly(Heap *heap, size_t size) {
  // It is large, or stands_alone.
  if (size >= LARGE_CELL_SIZE || heap_has_free(heap, size)) {
    Chunk *chunk = new_chunk(heap, size);
    chunk->next = heap->large_chunks;
    chunk->top = (char *)chunk->cells + size;
    heap->large_chunks = chunk;
    chunk->cells[0] = (Cell){.flags = CELL_LARGE, .size = (uint32_t)size};
    return chunk->cells;
  }
  Chunk *chunk = new_chunk(heap, CHUNK_SIZE);
  if (heap->current) heap->current->top = heap->top;
  *(heap->current ? &heap->current->next : &heap->chunks) = chunk;
  heap->current = chunk;
  heap->top = (char *)chunk->cells + size;
  heap->end = (char *)chunk->cells + CHUNK_SIZE;
  chunk->cells[0] = (Cell){.size = (uint32_t)size};
  return chunk->cells;
}

void *heap_allocate_zeroed(Heap *heap, CellType type, size_t size) {
  Cell *cell = heap_allocate(heap, type, size);
  memset(cell + 1, 0, cell->size - sizeof(Cell));
  return cell;
}

FixedArray *fixed_array_resized(Heap *heap, const FixedArray *array, uint32_t length) {
  if (length == 0) return heap->empty_array;
  FixedArray *resized = heap_allocate(heap, array->cell.type, sizeof(FixedArray) + length * sizeof(Value));
  resized->length = length;
  uint32_t kept = array->length < length ? array->length : length;
  // WebAssembly's memory.copy is a call out of the module, and slower than a short loop.
  if (kept > 16) {
    memcpy(resized->items, array->items, kept * sizeof(Value));
  } else {
    for (uint32_t i = 0; i < kept; i++) resized->items[i] = array->items[i];
  }
  for (uint32_t i = kept; i < length; i++) resized->items[i] = VALUE_HOLE;
  return resized;
}

FixedArray *fixed_array_new(Heap *heap, uint32_t length) {
  return fixed_array_resized(heap, heap->empty_array, length);
}

FixedArray *fixed_array_drop_first(Heap *heap, FixedArray *array) {
  if (array->length <= 1) return heap->empty_array;
  FixedArray header = {array->cell, array->length - 1};
  header.cell.size -= sizeof(Value);
  header.cell.flags &= ~CELL_LARGE;  // It no longer starts its chunk, so the collector will copy it.
  array->cell.type = CELL_BYTES;     // A filler, so that the chunk can still be walked.
  array->cell.size = sizeof(Value);
  FixedArray *trimmed = (FixedArray *)((char *)array + sizeof(Value));
  *trimmed = header;
  return trimmed;
}

ByteArray *byte_array_new(Heap *heap, uint32_t length) {
  ByteArray *array = heap_allocate_zeroed(heap, CELL_BYTES, sizeof(ByteArray) + length);
  array->length = length;
  return array;
}

void heap_start_chunk(Heap *heap) {
  heap->end = heap->top;
  byte_array_new(heap, 0);
}

void value_list_add(Heap *heap, ValueList *list, Value value) {
  if (!list->array) list->array = heap->empty_array;
  if (list->count == list->array->length) list->array = fixed_array_resized(heap, list->array, list->count * 2 + 8);
  list->array->items[list->count++] = value;
}

FixedArray *value_list_finish(Heap *heap, const ValueList *list) {
  if (list->count == 0) return heap->empty_array;
  list->array->length = list->count;
  return list->array;
}

Value number_value(const Heap *heap, double number) { return number_value_inline(heap, number); }

static void make_names(Heap *heap) {
#define AS_NAME_TEXT(name) #name,
#define AS_SYMBOL_TEXT(name) "Symbol." #name,
  static const char *const names[] = {"", COMMON_NAMES(AS_NAME_TEXT)};
  static const char *const symbols[] = {WELL_KNOWN_SYMBOLS(AS_SYMBOL_TEXT)};
  Key *key = (Key *)&heap->names;
  for (size_t i = 0; i < COUNT_OF(names); i++) *key++ = name_key(heap, names[i]);
  for (size_t i = 0; i < COUNT_OF(symbols); i++) {
    *key++ = symbol_value(symbol_new(heap, as_string(name_key(heap, symbols[i])), SYMBOL_PUBLIC));
  }
}

void heap_init(Heap *heap, Memory *memory, int smi_bits, size_t limit) {
  *heap = (Heap){
      .memory = memory,
      .smi_limit = (int64_t)1 << (smi_bits - 1),
      .threshold = FIRST_THRESHOLD,
      .limit = limit,
      .next_id = 1,
  };
  heap->layouts[CELL_ROPE].pointers = POINTER_AT(Rope, left) | POINTER_AT(Rope, right);
  heap->layouts[CELL_SYMBOL].pointers = POINTER_AT(Symbol, description);
  heap->layouts[CELL_FIXED_ARRAY].values = offsetof(FixedArray, items);
  heap->layouts[CELL_TABLE].pointers = POINTER_AT(Table, entries) | POINTER_AT(Table, buckets);
  heap->layouts[CELL_TABLE_ENTRIES] = (Layout){.values = offsetof(TableEntries, items), .has_records = true};
  heap->empty_array = heap_allocate_zeroed(heap, CELL_FIXED_ARRAY, sizeof(FixedArray));
  make_names(heap);
}
