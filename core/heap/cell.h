// Invariant: everything in the heap starts with a Cell, is a multiple of 8 bytes long, and at least 16.
#ifndef SHAPELAB_HEAP_CELL_H
#define SHAPELAB_HEAP_CELL_H

#include "heap/value.h"

typedef enum {
  CELL_FORWARDED,
  CELL_BYTES,
  CELL_HEAP_NUMBER,
  CELL_STRING,
  CELL_ROPE,
  CELL_SYMBOL,
  CELL_FIXED_ARRAY,
  CELL_DOUBLE_ARRAY,
  CELL_TABLE,
  CELL_TABLE_ENTRIES,
  // The model gives the layouts of the rest.
  CELL_MAP,
  CELL_DESCRIPTOR_ARRAY,
  CELL_ACCESSOR_PAIR,
  CELL_PROTOTYPE_INFO,
  CELL_OBJECT,
  CELL_ARRAY,
  CELL_TYPED_ARRAY,
  CELL_CLOSURE,
  CELL_NATIVE,
  CELL_TYPE_COUNT
} CellType;

enum {
  CELL_STAYS = 1,  // Set during a collection on a cell that does not move.
  CELL_LARGE = 2,  // Alone in its chunk.
  FIRST_TYPE_FLAG = 4,
  CELL_HAS_ORIGIN = 64,  // See origin.h.
  CELL_AWAITED = 128,    // Set during a collection on a weak key that has yet to be reached.
};

typedef struct {
  _Alignas(Value) uint8_t type;
  uint8_t flags;
  uint32_t size;  // In bytes.
} Cell;

// Where a type of cell holds references, for the collector.
typedef struct {
  uint16_t pointers;  // A bit for each pointer-sized word that is a cell's address or NULL.
  uint8_t values;     // The offset from which the cell holds Values, up to its end; or 0.
  bool has_records;   // Those Values come in pairs, each followed by a word that is not one.
} Layout;

#define POINTER_AT(Type, member) (1U << offsetof(Type, member) / sizeof(void *))

typedef struct {
  Cell cell;
  Value number;  // Unboxed.
} HeapNumber;

enum { ARRAY_COPY_ON_WRITE = FIRST_TYPE_FLAG };

// As CELL_DOUBLE_ARRAY it holds only unboxed doubles and holes, and the collector skips it.
typedef struct {
  Cell cell;
  uint32_t length;
  Value items[];
} FixedArray;

typedef struct {
  Cell cell;
  uint32_t length;
  _Alignas(double) uint8_t bytes[];
} ByteArray;

// The value that a slot of an object stands for.
static inline Value unboxed(Value slot) { return is_box(slot) ? ((HeapNumber *)as_pointer(slot))->number : slot; }

#endif
