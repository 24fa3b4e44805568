// Invariant: a MergeSort is a stable sort of the indices below `count`, stopped at a question: does `a` precede `b`?
//
// It holds no pointer, so it can wait in the heap while a comparator runs.
#ifndef SHAPELAB_BUILTINS_ARRAY_MERGE_SORT_H
#define SHAPELAB_BUILTINS_ARRAY_MERGE_SORT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { SORT_STARTING, SORT_FINDING_RUN, SORT_INSERTING, SORT_TESTING_SEAM, SORT_MERGING } SortPhase;

// It starts zeroed, but for `count`.
typedef struct {
  uint32_t a, b;
  uint32_t count;
  SortPhase phase;
  uint32_t width;       // Of the blocks of this pass. The first sorts each; a later one merges each one's halves.
  uint32_t start, end;  // Of the block in hand.
  uint32_t next;        // The item that is to be placed. In a merge, the next of the right half.
  uint32_t low, high;   // The places that it may take. In a merge, what remains of the left half, in the spare room.
  bool descends;
  uint32_t items[];  // `count` of them, and then as much spare room.
} MergeSort;

// Takes the answer to the last question, if there was one, and sets the next. False when the items are in order.
bool merge_sort_advance(MergeSort *sort, bool precedes);

#endif
