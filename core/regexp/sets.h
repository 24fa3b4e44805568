// Invariant: a CharSet lists, in rising order, the code points at which membership flips. So its count is even.
#ifndef SHAPELAB_REGEXP_SETS_H
#define SHAPELAB_REGEXP_SETS_H

#include "text/memory.h"

enum { UNIT_END = 0x10000, CODE_POINT_END = 0x110000 };

typedef LIST(uint32_t) CharSet;

// Where sets are made, and a count of what that has cost.
typedef struct {
  Memory *memory;
  uint32_t work;
} Workshop;

// A truth table: bit 1 is for what only the first set has, bit 2 for only the second, and bit 3 for both.
typedef enum { SET_SUBTRACT = 0x2, SET_TOGGLE = 0x6, SET_INTERSECT = 0x8, SET_UNITE = 0xE } SetOperation;

// How many of the bounds are at or below the code point. It is odd for a member.
static inline uint32_t bounds_up_to(const uint32_t *bounds, uint32_t count, uint32_t code_point) {
  uint32_t low = 0;
  while (low < count) {
    uint32_t middle = (low + count) / 2;
    if (bounds[middle] <= code_point) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return low;
}

bool set_has(const CharSet *set, uint32_t code_point);
void set_add_range(Workshop *shop, CharSet *set, uint32_t first, uint32_t last);
void set_combine(Workshop *shop, CharSet *set, SetOperation operation, const CharSet *other);
void set_invert(Workshop *shop, CharSet *set);
void set_clear(Workshop *shop, CharSet *set);  // Frees it.

#endif
