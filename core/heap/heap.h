// Invariant: allocating never moves a cell and never fails. Only heap_collect moves cells.
//
// So C code holds plain pointers. An allocation that crosses the threshold asks for a collection, and the interpreter
// makes it between two instructions. When C code calls back into JavaScript it pins the cells that exist so far: a
// collection in there treats them as roots, and moves only what is newer.
//
// A program can ask for a huge cell in one go. Check such a size with heap_has_room first.
#ifndef SHAPELAB_HEAP_HEAP_H
#define SHAPELAB_HEAP_HEAP_H

#include "heap/cell.h"
#include "heap/names.h"

typedef struct Chunk Chunk;
typedef struct Heap Heap;

// Calls heap_trace and heap_trace_pointer on each root.
typedef void RootTracer(Heap *heap);

struct Heap {
  char *top;  // The free part of the current chunk.
  char *end;
  int64_t smi_limit;  // A Smi lies in [-smi_limit, smi_limit).
  int32_t fuel;       // The interpreter polls when this runs out, and charges the run for what was spent.
  bool wants_collection;
  bool has_pinned_garbage;  // The last collection had to keep all that was pinned, so a full one is due.
  bool is_exhausted;        // The live cells passed `limit`.

  Memory *memory;
  size_t size;  // Of all chunks, and of `interned`.
  size_t threshold;
  size_t limit;
  Chunk *chunks;
  Chunk *current;
  Chunk *large_chunks;
  Chunk *unscanned;  // Large chunks found alive by the running collection.
  Chunk *spare_chunks;
  uint32_t next_serial;
  uint32_t pinned_below;  // A chunk with a lower serial number does not move.
  uint32_t collections;
  uint32_t next_id;
  const uint32_t *origin_line;  // The line that is running; or NULL, and no cell gets an origin. See origin.h.

  Layout layouts[CELL_TYPE_COUNT];
  RootTracer *trace_roots;

  String **interned;  // An open hash set. It holds its strings weakly.
  uint32_t interned_count;
  uint32_t interned_room;
  Names names;
  FixedArray *empty_array;
  String *characters[256];
};

// `trace_roots` may be replaced by an upper layer with one that also calls it.
void heap_init(Heap *heap, Memory *memory, int smi_bits, size_t limit);

enum { BYTES_PER_FUEL = 64 };

// Work whose size the program chose burns fuel, so that no single instruction is a way around the limits.
static inline void heap_burn(Heap *heap, uint32_t bytes) {
  if (heap->fuel > INT32_MIN / 2) heap->fuel -= (int32_t)(bytes / BYTES_PER_FUEL);
}

// Ends the run at the next poll.
static inline void heap_exhaust(Heap *heap) {
  heap->is_exhausted = true;
  if (heap->fuel >= 0) heap->fuel = -1;
}

void *heap_allocate_slowly(Heap *heap, size_t size);

// After this, the compiler can see that allocating that much calls nothing.
ALWAYS_INLINE bool heap_has_free(const Heap *heap, size_t size) {
  return LIKELY(((size + 7) & ~(size_t)7) <= (size_t)(heap->end - heap->top));
}

// For the fuzzers, a cell with items gets a block to itself, so that AddressSanitizer sees a write past its end.
ALWAYS_INLINE bool stands_alone(CellType type, size_t size) {
#ifdef SHAPELAB_FUZZ
  return size > sizeof(FixedArray) && type != CELL_ROPE && type != CELL_ARRAY && type != CELL_TYPED_ARRAY &&
         type != CELL_CLOSURE && type != CELL_NATIVE;
#else
  (void)type, (void)size;
  return false;
#endif
}

// Only the Cell is set: fill in every reference before JavaScript next runs.
static inline void *heap_allocate(Heap *heap, CellType type, size_t size) {
  Cell *cell = (Cell *)heap->top;
  size = (size + 7) & ~(size_t)7;
  if (!stands_alone(type, size) && heap_has_free(heap, size)) {
    heap->top += size;
    *cell = (Cell){.type = type, .size = (uint32_t)size};
    return cell;
  }
  cell = heap_allocate_slowly(heap, size);
  cell->type = type;
  return cell;
}

void heap_start_chunk(Heap *heap);  // Gives up what is free of the current one.

void *heap_allocate_zeroed(Heap *heap, CellType type, size_t size);

static inline bool heap_has_room(const Heap *heap, uint64_t size) { return size < heap->limit; }

// Gives what to pass to heap_unpin.
static inline uint32_t heap_pin(Heap *heap) {
  uint32_t outer = heap->pinned_below;
  heap->pinned_below = heap->next_serial;
  return outer;
}

static inline void heap_unpin(Heap *heap, uint32_t outer) { heap->pinned_below = outer; }

// A loop in C that calls back pins the garbage of each turn along with everything else. So it takes a mark before its
// first turn, and collects between turns. Across that it may hold only cells that are older than the mark.
typedef struct {
  uint32_t serial;
  uint32_t collections;
  size_t size;  // Of the heap, when the loop began or last collected.
} HeapMark;

static inline HeapMark heap_mark(const Heap *heap) {
  return (HeapMark){heap->next_serial, heap->collections, heap->size};
}
void heap_collect_since(Heap *heap, HeapMark *mark);

void heap_collect(Heap *heap);
void heap_trace(Heap *heap, Value *values, size_t count);
void heap_trace_pointer(Heap *heap, void *address_of_pointer);
void heap_trace_pointers(Heap *heap, void *first, size_t size);  // A run of pointers, `size` bytes long.

// A FixedArray full of holes. Of length 0, it is the one shared empty array.
FixedArray *fixed_array_new(Heap *heap, uint32_t length);
// Copies what fits, and fills the rest with holes.
FixedArray *fixed_array_resized(Heap *heap, const FixedArray *array, uint32_t length);
// Moves the header up by one slot, in constant time. Nothing else may refer to the array. V8: Heap::LeftTrimFixedArray.
FixedArray *fixed_array_drop_first(Heap *heap, FixedArray *array);
ByteArray *byte_array_new(Heap *heap, uint32_t length);  // Zeroed.

// A growing sequence of values in the heap. It starts as {0}.
typedef struct {
  FixedArray *array;
  uint32_t count;
} ValueList;

void value_list_add(Heap *heap, ValueList *list, Value value);
FixedArray *value_list_finish(Heap *heap, const ValueList *list);  // The list is then spent.

ALWAYS_INLINE bool fits_smi(const Heap *heap, int64_t integer) {
  uint64_t limit = heap->smi_limit;
  return (uint64_t)integer + limit < limit * 2;
}

static inline Value integer_value(const Heap *heap, int64_t integer) {
  return LIKELY(fits_smi(heap, integer)) ? smi_value((int32_t)integer) : double_value((double)integer);
}

// A Smi if the number fits one. The inline form is for the interpreter. V8: Factory::NewNumber.
Value number_value(const Heap *heap, double number);

ALWAYS_INLINE Value number_value_inline(const Heap *heap, double number) {
  if (!(number >= INT32_MIN && number <= INT32_MAX)) return double_value(number);
  int32_t integer = (int32_t)number;
  // The bits tell 0 from -0.
  return double_value(integer) == double_value(number) && fits_smi(heap, integer) ? smi_value(integer)
                                                                                  : double_value(number);
}

#endif
