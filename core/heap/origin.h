// Invariant: while Heap.origin_line is set, each new string, context and table ends in its Origin, and keeps it through
// every collection. Otherwise they take no room for one.
//
//   +------+-------------------+-----------+
//   | cell | what it holds ... | id | line |
//   +------+-------------------+-----------+
#ifndef SHAPELAB_HEAP_ORIGIN_H
#define SHAPELAB_HEAP_ORIGIN_H

#include "heap/heap.h"

typedef struct {
  uint32_t id;    // From the sequence that numbers objects and maps. It is 0 for a cell that has no origin.
  uint32_t line;  // That made it.
} Origin;

// What to add to a cell's size.
ALWAYS_INLINE size_t origin_room(const Heap *heap) { return UNLIKELY(heap->origin_line) ? sizeof(Value) : 0; }

ALWAYS_INLINE Value *origin_word(const Cell *cell) { return (Value *)((char *)cell + cell->size) - 1; }

// For a new cell that was given origin_room. The word reads as a double, so the collector passes over it.
ALWAYS_INLINE void origin_record(Heap *heap, Cell *cell) {
  if (LIKELY(!heap->origin_line)) return;
  cell->flags |= CELL_HAS_ORIGIN;
  *origin_word(cell) = TAGGED(TAG_DOUBLE, 0) + ((Value)*heap->origin_line << 32 | heap->next_id++);
}

ALWAYS_INLINE void *allocate_with_origin(Heap *heap, CellType type, size_t size) {
  Cell *cell = heap_allocate(heap, type, size + origin_room(heap));
  origin_record(heap, cell);
  return cell;
}

static inline Origin origin_of(const Cell *cell) {
  Value bits = cell->flags & CELL_HAS_ORIGIN ? *origin_word(cell) - TAGGED(TAG_DOUBLE, 0) : 0;
  return (Origin){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

static inline size_t size_without_origin(const Cell *cell) {
  return cell->size - (cell->flags & CELL_HAS_ORIGIN ? sizeof(Value) : 0);
}

#endif
