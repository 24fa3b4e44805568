// Invariant: a chunk is a run of whole cells. The current chunk is last on its list; a large cell has one to itself.
//
// Private to heap.c and collector.c.
#ifndef SHAPELAB_HEAP_CHUNK_H
#define SHAPELAB_HEAP_CHUNK_H

#include "heap/heap.h"

enum {
  CHUNK_SIZE = 64 * 1024,
  LARGE_CELL_SIZE = CHUNK_SIZE / 8,
  // Small enough for an idle widget. After that, big enough that copying the built-ins is a small part of the work.
  FIRST_THRESHOLD = 512 * 1024,
  LEAST_THRESHOLD = 4 * 1024 * 1024,
};

struct Chunk {
  Chunk *next;
  Chunk *next_unscanned;
  char *top;  // The end of its cells. For the current chunk, see Heap.top.
  uint32_t serial;
  Cell cells[];
};

#endif
