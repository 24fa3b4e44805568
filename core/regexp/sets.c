#include "regexp/sets.h"

#include <string.h>

bool set_has(const CharSet *set, uint32_t code_point) { return bounds_up_to(set->items, set->count, code_point) & 1; }

void set_add_range(Workshop *shop, CharSet *set, uint32_t first, uint32_t last) {
  enum { MOVES_PER_WORK = 32 };
  // The bounds from `low` up to `high` fall within the range. A new one is needed at each end that lies in a gap.
  uint32_t low = first ? bounds_up_to(set->items, set->count, first - 1) : 0;
  uint32_t high = bounds_up_to(set->items, set->count, last + 1);
  uint32_t rest = set->count - high;
  uint32_t rest_at = low + !(low & 1) + !(high & 1);
  while (set->count < rest_at + rest) (void)LIST_ADD(shop->memory, *set);
  memmove(set->items + rest_at, set->items + high, rest * sizeof *set->items);
  if (!(low & 1)) set->items[low] = first;
  if (!(high & 1)) set->items[rest_at - 1] = last + 1;
  set->count = rest_at + rest;
  shop->work += 1 + rest / MOVES_PER_WORK;
}

void set_combine(Workshop *shop, CharSet *set, SetOperation operation, const CharSet *other) {
  uint32_t room = set->count + other->count;
  if (room == 0) return;
  CharSet result = {memory_resize(shop->memory, NULL, room * sizeof(uint32_t)), 0, room};
  for (uint32_t i = 0, k = 0; i + k < room;) {
    uint32_t mine = i < set->count ? set->items[i] : UINT32_MAX;
    uint32_t theirs = k < other->count ? other->items[k] : UINT32_MAX;
    i += mine <= theirs;
    k += theirs <= mine;
    uint32_t is_member = operation >> ((i & 1) | (k & 1) << 1) & 1;
    if (is_member != (result.count & 1)) result.items[result.count++] = mine < theirs ? mine : theirs;
  }
  shop->work += room;
  set_clear(shop, set);
  *set = result;
}

void set_invert(Workshop *shop, CharSet *set) {
  set_combine(shop, set, SET_TOGGLE, &(CharSet){(uint32_t[]){0, CODE_POINT_END}, 2, 2});
}

void set_clear(Workshop *shop, CharSet *set) {
  memory_free(shop->memory, set->items);
  *set = (CharSet){0};
}
