// Cheney's copying collector. Live cells are copied to new chunks, which are then scanned in order for more.
// A large cell keeps its chunk, and so does everything in a pinned one.
#include "heap/chunk.h"
#include "heap/table.h"

#ifdef SHAPELAB_STRESS
enum { STRESS = true };  // Large cells move too, and old chunks are freed, so that a sanitizer sees stale pointers.
#else
enum { STRESS = false };
#endif

typedef struct {
  Cell cell;
  Cell *copy;
} Forwarded;

// A weak entry whose key had not been reached when its table was. The key's id is borrowed to number its last Wait.
typedef struct {
  Table *table;
  TableEntry *entry;  // NULL once the key has been reached.
  uint32_t id;        // What the key held before: the number of an earlier Wait, or its own id.
  bool is_first;
} Wait;

typedef struct {
  Chunk *chunk;  // The next new cell to scan.
  char *next;
  Chunk *large;  // The newest large copy that has been scanned.
  LIST(Wait) waits;
} Scan;

static Chunk *chunk_of_large(Cell *cell) { return (Chunk *)((char *)cell - offsetof(Chunk, cells)); }

ALWAYS_INLINE Cell *evacuate(Heap *heap, Cell *cell) {
  if (cell->type == CELL_FORWARDED) return ((Forwarded *)cell)->copy;
  if (UNLIKELY(cell->flags & (STRESS ? CELL_STAYS : CELL_STAYS | CELL_LARGE))) {
    if (!(cell->flags & CELL_STAYS)) {
      cell->flags |= CELL_STAYS;
      chunk_of_large(cell)->next_unscanned = heap->unscanned;
      heap->unscanned = chunk_of_large(cell);
    }
    return cell;
  }
  Cell *copy = heap_allocate(heap, cell->type, cell->size);
  copy->flags |= cell->flags & ~CELL_LARGE;
  for (uint32_t at = sizeof(Cell); at < cell->size; at += sizeof(Value)) {
    *(Value *)((char *)copy + at) = *(Value *)((char *)cell + at);
  }
  cell->type = CELL_FORWARDED;
  ((Forwarded *)cell)->copy = copy;
  return copy;
}

void heap_trace(Heap *heap, Value *values, size_t count) {
  for (Value *value = values; value < values + count; value++) {
    if (is_pointer(*value)) *value = pointer_value(tag_of(*value), evacuate(heap, as_pointer(*value)));
  }
}

void heap_trace_pointer(Heap *heap, void *address_of_pointer) {
  Cell **pointer = address_of_pointer;
  if (*pointer) *pointer = evacuate(heap, *pointer);
}

void heap_trace_pointers(Heap *heap, void *first, size_t size) {
  for (size_t i = 0; i < size / sizeof(void *); i++) heap_trace_pointer(heap, (void **)first + i);
}

static bool has_survived(const Cell *cell) { return cell->type == CELL_FORWARDED || (cell->flags & CELL_STAYS); }

// A weak entry lives if its key does, and its value may be what keeps another key alive.
static NEVER_INLINE void scan_weak_table(Heap *heap, Scan *scan, Table *table) {
  for (TableEntry *entry = table->entries->items; entry < table->entries->items + table->used; entry++) {
    Identified *key = as_pointer(entry->key);
    if (!is_pointer(entry->key) || has_survived(&key->cell)) {
      heap_trace(heap, &entry->key, 2);
      continue;
    }
    *LIST_ADD(heap->memory, scan->waits) = (Wait){table, entry, key->id, !(key->cell.flags & CELL_AWAITED)};
    key->cell.flags |= CELL_AWAITED;
    key->id = scan->waits.count - 1;
  }
}

static NEVER_INLINE void end_waits(Heap *heap, const Scan *scan, Identified *key) {
  key->cell.flags &= ~CELL_AWAITED;
  for (bool was_first = false; !was_first;) {
    Wait *wait = &scan->waits.items[key->id];
    heap_trace(heap, &wait->entry->key, 2);
    wait->entry = NULL;
    key->id = wait->id;
    was_first = wait->is_first;
  }
}

static void drop_unreached_entries(Heap *heap, const Scan *scan) {
  for (uint32_t i = 0; i < scan->waits.count; i++) {
    const Wait *wait = &scan->waits.items[i];
    if (!wait->entry) continue;
    wait->entry->key = wait->entry->value = VALUE_HOLE;
    wait->table->count--;
  }
  memory_free(heap->memory, scan->waits.items);
}

static void scan_cell(Heap *heap, Scan *scan, Cell *cell) {
  Layout layout = heap->layouts[cell->type];
  for (unsigned bits = layout.pointers; bits; bits &= bits - 1) {
    Cell **pointer = (Cell **)cell + __builtin_ctz(bits);
    if (*pointer) *pointer = evacuate(heap, *pointer);
  }
  if (UNLIKELY(cell->flags & CELL_AWAITED)) end_waits(heap, scan, (Identified *)cell);
  if (!layout.values) {
    if (cell->type == CELL_TABLE && (cell->flags & TABLE_WEAK)) scan_weak_table(heap, scan, (Table *)cell);
    return;
  }
  Value *values = (Value *)((char *)cell + layout.values);
  size_t count = (cell->size - layout.values) / sizeof(Value);
  if (!layout.has_records) {
    heap_trace(heap, values, count);
  } else if (!(cell->flags & TABLE_WEAK)) {
    for (size_t i = 0; i < count; i += 3) heap_trace(heap, values + i, 2);
  }
}

// Scans until no copied or kept cell is left unscanned.
static void scan_all(Heap *heap, Scan *scan) {
  for (;;) {
    if (scan->next < (scan->chunk == heap->current ? heap->top : scan->chunk->top)) {
      Cell *cell = (Cell *)scan->next;
      scan->next += cell->size;
      scan_cell(heap, scan, cell);
    } else if (scan->chunk != heap->current) {
      scan->chunk = scan->chunk->next;
      scan->next = (char *)scan->chunk->cells;
    } else if (heap->unscanned) {
      Chunk *chunk = heap->unscanned;
      heap->unscanned = chunk->next_unscanned;
      scan_cell(heap, scan, chunk->cells);
    } else if (scan->large != heap->large_chunks) {
      Chunk *scanned = scan->large;
      scan->large = heap->large_chunks;
      for (Chunk *chunk = scan->large; chunk != scanned; chunk = chunk->next) scan_cell(heap, scan, chunk->cells);
    } else {
      return;
    }
  }
}

static void sweep_interned_strings(Heap *heap) {
  // Going round from a free slot, a string that moves back to close a gap passes only strings that are done.
  uint32_t mask = heap->interned_room - 1;
  uint32_t start = 0;
  while (heap->interned[start]) start++;
  bool has_gap = false;
  for (uint32_t i = start; (i = (i + 1) & mask) != start;) {
    Cell *cell = (Cell *)heap->interned[i];
    if (!cell) {
      has_gap = false;
      continue;
    }
    String *survivor = has_survived(cell) ? (String *)evacuate(heap, cell) : NULL;
    heap->interned[i] = has_gap ? NULL : survivor;
    if (survivor && has_gap) interned_strings_place(heap, survivor);
    heap->interned_count -= !survivor;
    has_gap |= !survivor;
  }
  interned_strings_fit(heap);
}

#define EACH_CELL(cell, chunk) \
  for (Cell *cell = (chunk)->cells; (char *)cell < (chunk)->top; cell = (Cell *)((char *)cell + cell->size))  // NOLINT

static size_t size_of(const Chunk *chunk) {
  return chunk->cells->flags & CELL_LARGE ? (size_t)(chunk->top - (const char *)chunk->cells) : CHUNK_SIZE;
}

// Gives their size.
static size_t mark_pinned(const Heap *heap, Chunk *chunks) {
  size_t size = 0;
  for (Chunk *chunk = chunks; chunk; chunk = chunk->next) {
    if (chunk->serial >= heap->pinned_below) continue;
    EACH_CELL(cell, chunk) cell->flags |= CELL_STAYS;
    size += size_of(chunk);
  }
  return size;
}

static void scan_pinned(Heap *heap, Scan *scan, Chunk *chunks) {
  for (Chunk *chunk = chunks; chunk; chunk = chunk->next) {
    if (chunk->serial < heap->pinned_below) EACH_CELL(cell, chunk) scan_cell(heap, scan, cell);
  }
}

// Frees the old chunks whose cells have left, and puts the others back on `list`.
static void sweep(Heap *heap, Chunk *chunks, Chunk **list) {
  for (Chunk *chunk = chunks, *next; chunk; chunk = next) {
    next = chunk->next;
    bool is_large = chunk->cells->flags & CELL_LARGE;
    if (chunk->cells->flags & CELL_STAYS) {
      EACH_CELL(cell, chunk) cell->flags &= ~CELL_STAYS;
      heap->size += size_of(chunk);
      chunk->next = *list;
      *list = chunk;
    } else if (is_large || STRESS) {
      memory_free(heap->memory, chunk);
    } else {
      chunk->next = heap->spare_chunks;
      heap->spare_chunks = chunk;
    }
  }
}

static void set_threshold(Heap *heap, size_t pinned) {
  // The limit is on live cells. What is pinned may be garbage, which the ceiling lets pile up this far.
  heap->has_pinned_garbage = heap->pinned_below > 0;
  heap->is_exhausted |= heap->size - pinned > heap->limit || heap->size > heap->limit + heap->limit / 3;
  // A collection takes up to twice this much memory.
  size_t ceiling = (heap->size > heap->limit ? heap->size : heap->limit) + heap->limit / 16;
  heap->threshold = heap->size < ceiling / 3 ? heap->size * 3 : ceiling;
  if (heap->threshold < LEAST_THRESHOLD) heap->threshold = LEAST_THRESHOLD;
  // Keeps only the spare chunks that will be filled before the next collection.
  Chunk **link = &heap->spare_chunks;
  for (size_t size = heap->size; *link && size <= heap->threshold; size += CHUNK_SIZE) link = &(*link)->next;
  while (*link) {
    Chunk *surplus = *link;
    *link = surplus->next;
    memory_free(heap->memory, surplus);
  }
}

void heap_collect(Heap *heap) {
  int32_t fuel = heap->fuel;  // Copying is no work of the program's.
  Chunk *old = heap->chunks;
  Chunk *old_large = heap->large_chunks;
  heap->current->top = heap->top;
  size_t pinned = mark_pinned(heap, old) + mark_pinned(heap, old_large);
  heap->chunks = heap->current = heap->large_chunks = NULL;
  heap->top = heap->end = NULL;
  heap->size = heap->interned_room * sizeof(String *);
  heap->threshold = SIZE_MAX;

  heap_start_chunk(heap);  // Even if every live cell is pinned.
  Scan scan = {.chunk = heap->current, .next = heap->top};
  heap_trace_pointer(heap, &heap->empty_array);
  heap_trace(heap, (Value *)&heap->names, sizeof(Names) / sizeof(Value));
  heap_trace_pointers(heap, heap->characters, sizeof heap->characters);
  if (heap->trace_roots) heap->trace_roots(heap);
  scan_pinned(heap, &scan, old);
  scan_pinned(heap, &scan, old_large);
  scan_all(heap, &scan);
  drop_unreached_entries(heap, &scan);
  sweep_interned_strings(heap);

  sweep(heap, old, &heap->chunks);
  sweep(heap, old_large, &heap->large_chunks);
  set_threshold(heap, pinned);
  heap->wants_collection = false;
  heap->collections++;
  heap->fuel = fuel;
}

void heap_collect_since(Heap *heap, HeapMark *mark) {
  bool is_due =
      STRESS ? heap->collections != mark->collections : heap->size > mark->size + mark->size / 4 + LEAST_THRESHOLD;
  mark->collections = heap->collections;
  if (!is_due) return;
  uint32_t outer = heap->pinned_below;
  heap->pinned_below = mark->serial;
  heap_collect(heap);
  heap->pinned_below = outer;
  *mark = (HeapMark){mark->serial, heap->collections, heap->size};
}
