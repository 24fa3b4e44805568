#include "builtins/array/merge_sort.h"

#include <string.h>

#include "text/memory.h"

// Below this V8's TimSort never merges, and we ask the same questions in the same order.
enum { MIN_MERGE_LENGTH = 64 };

ALWAYS_INLINE bool ask(MergeSort *sort, SortPhase phase, uint32_t a, uint32_t b) {
  sort->phase = phase;
  sort->a = sort->items[a];
  sort->b = sort->items[b];
  return true;
}

static bool start_block(MergeSort *sort) {
  for (;;) {
    if (sort->end == sort->count) {
      if (sort->width >= sort->count) return false;
      sort->width *= 2;
      sort->end = 0;
    }
    sort->start = sort->end;
    sort->end = sort->start + sort->width < sort->count ? sort->start + sort->width : sort->count;
    bool merges = sort->width >= MIN_MERGE_LENGTH;
    sort->next = sort->start + (merges ? sort->width / 2 : 1);
    if (sort->next < sort->end)
      return ask(sort, merges ? SORT_TESTING_SEAM : SORT_FINDING_RUN, sort->next, sort->next - 1);
  }
}

static bool start(MergeSort *sort) {
  for (uint32_t i = 0; i < sort->count; i++) sort->items[i] = i;
  // Halved, so that the merges are even. Doubled once, it is at least MIN_MERGE_LENGTH.
  for (sort->width = sort->count; sort->width >= MIN_MERGE_LENGTH;) sort->width = (sort->width + 1) / 2;
  return start_block(sort);
}

static bool start_insertion(MergeSort *sort) {
  sort->low = sort->start;
  sort->high = sort->next;
  return sort->next < sort->end ? ask(sort, SORT_INSERTING, sort->next, (sort->low + sort->high) / 2)
                                : start_block(sort);
}

// The items that a block starts with may be in order already, or in reverse order.
static bool find_run(MergeSort *sort, bool precedes) {
  if (sort->next == sort->start + 1) sort->descends = precedes;
  if (precedes == sort->descends && ++sort->next < sort->end) {
    return ask(sort, SORT_FINDING_RUN, sort->next, sort->next - 1);
  }
  for (uint32_t *low = sort->items + sort->start, *high = sort->items + sort->next - 1; sort->descends && low < high;) {
    uint32_t item = *low;
    *low++ = *high;
    *high-- = item;
  }
  return start_insertion(sort);
}

// A binary search. The answers are hard to predict, so it selects where it could branch.
static bool insert(MergeSort *sort, bool precedes) {
  uint32_t middle = (sort->low + sort->high) / 2;
  uint32_t low = sort->low = precedes ? sort->low : middle + 1;
  uint32_t high = sort->high = precedes ? middle : sort->high;
  if (low < high) return ask(sort, SORT_INSERTING, sort->next, (low + high) / 2);
  for (uint32_t *place = sort->items + low, *end = sort->items + sort->next++, item = sort->a; place <= end; place++) {
    uint32_t displaced = *place;
    *place = item;
    item = displaced;
  }
  return start_insertion(sort);
}

static bool start_merge(MergeSort *sort) {
  uint32_t half = sort->width / 2;
  memcpy(sort->items + sort->count, sort->items + sort->start, half * sizeof *sort->items);
  sort->low = sort->count;
  sort->high = sort->count + half;
  return ask(sort, SORT_MERGING, sort->next, sort->low);
}

static bool merge(MergeSort *sort, bool precedes) {
  sort->items[sort->start++] = precedes ? sort->a : sort->b;
  uint32_t next = sort->next += precedes;
  uint32_t low = sort->low += !precedes;
  if (next < sort->end && low < sort->high) return ask(sort, SORT_MERGING, next, low);
  memcpy(sort->items + sort->start, sort->items + low, (sort->high - low) * sizeof *sort->items);
  return start_block(sort);
}

bool merge_sort_advance(MergeSort *sort, bool precedes) {
  if (sort->phase == SORT_MERGING) return merge(sort, precedes);
  if (sort->phase == SORT_INSERTING) return insert(sort, precedes);
  if (sort->phase == SORT_FINDING_RUN) return find_run(sort, precedes);
  if (sort->phase == SORT_STARTING) return start(sort);
  return precedes ? start_merge(sort) : start_block(sort);
}
