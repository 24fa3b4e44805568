// Binary search, in any array of items that is sorted by a uint32_t.
#ifndef SHAPELAB_TEXT_SORTED_H
#define SHAPELAB_TEXT_SORTED_H

#include "text/memory.h"

// How many items have a key of at most `wanted`. Each is `size` bytes long, and has its key at `offset`.
static inline uint32_t count_keys_up_to(const void *items, uint32_t count, size_t size, size_t offset,
                                        uint32_t wanted) {
  uint32_t low = 0;
  for (uint32_t high = count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (*(const uint32_t *)((const char *)items + middle * size + offset) <= wanted) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

#define COUNT_UP_TO(Type, items, count, key, wanted) \
  count_keys_up_to(items, count, sizeof(Type), offsetof(Type, key), wanted)

#endif
