// The methods that look for one string in another.
#include "builtins/regexp/regexps.h"

enum { LONGEST_NEAR_MISS = 16 };

// How many of the pattern's first units occur at this index, where it fits.
static FLATTEN NEVER_INLINE uint32_t matching_length(const String *string, const String *pattern, uint32_t index) {
  uint32_t same = 0;
  while (same < pattern->length && string_at(string, index + same) == string_at(pattern, same)) same++;
  return same;
}

FLATTEN uint32_t find_unit(const String *string, uint32_t unit, uint32_t start, uint32_t end) {
  const uint64_t ones = 0x0101010101010101;
  if (unit > UINT8_MAX && !string_is_wide(string)) return end;
  if (string_is_wide(string)) {
    while (start < end && string_units(string)[start] != unit) start++;
    return start;
  }
  // Eight at a time: a byte that equals the unit becomes 0, and borrows.
  for (; start + sizeof ones <= end; start += sizeof ones) {
    uint64_t bytes;
    memcpy(&bytes, string_bytes(string) + start, sizeof bytes);
    bytes ^= ones * unit;
    uint64_t borrows = (bytes - ones) & ~bytes & ones << 7;
    if (borrows) return start + __builtin_ctzll(borrows) / 8;
  }
  while (start < end && string_bytes(string)[start] != unit) start++;
  return start;
}

// Rabin and Karp's search, which is slower for most strings but linear for all.
static NEVER_INLINE int32_t find_by_hash(Vm *vm, const String *string, const String *pattern, int32_t at, int32_t end,
                                         int32_t step) {
  const uint32_t base = 0x9E3779B1;
  int32_t length = (int32_t)pattern->length;
  int32_t first = step > 0 ? 0 : length - 1;  // The unit that leaves the window next.
  uint32_t window = 0;
  uint32_t wanted = 0;
  uint32_t weight = 1;
  for (int32_t i = 0; i < length; i++, weight *= base) {
    wanted = wanted * base + string_at(pattern, first + i * step);
    window = window * base + string_at(string, at + first + i * step);
  }
  for (; at + step != end; at += step) {
    if (window == wanted &&
        (!spend_on_characters(vm, length) || matching_length(string, pattern, at) == pattern->length))
      break;
    window = window * base + string_at(string, at + first + length * step) - weight * string_at(string, at + first);
  }
  return matching_length(string, pattern, at) == pattern->length ? at : end;
}

// Goes from `start` by `step`, 1 or -1.
static FLATTEN NEVER_INLINE int32_t find(Vm *vm, const StringView *view, const String *pattern, int32_t start,
                                         int32_t step) {
  int32_t last = (int32_t)view->length - (int32_t)pattern->length;
  if (step < 0 && start > last) start = last;
  if (start < 0 || start > last) return NOT_FOUND;
  if (pattern->length == 0) return start;
  const String *string = view->flat;
  int32_t origin = (int32_t)view->start;
  int32_t end = origin + (step > 0 ? last + 1 : -1);
  int32_t at = origin + start;
  for (uint32_t unit = string_at(pattern, 0); at != end; at += step) {
    if (step > 0) at = (int32_t)find_unit(string, unit, at, end);
    while (step < 0 && at != end && string_at(string, at) != unit) at--;
    if (at == end || pattern->length == 1) break;
    uint32_t same = matching_length(string, pattern, at);
    if (same == pattern->length) break;
    vm->work_left--;
    if (same > LONGEST_NEAR_MISS) {
      at = find_by_hash(vm, string, pattern, at, end, step);
      break;
    }
  }
  vm->work_left -= ((at - origin - start) * step + pattern->length) / CHARACTERS_PER_WORK;
  return at == end ? NOT_FOUND : at - origin;
}

// https://tc39.es/ecma262/#sec-stringindexof
int32_t string_index_of(Vm *vm, StringView string, const String *pattern, uint32_t start) {
  return find(vm, &string, pattern, (int32_t)start, 1);
}

enum { INDEX_OF, INCLUDES, STARTS_WITH, ENDS_WITH, LAST_INDEX_OF };

static bool require_no_regexp(Vm *vm, const Frame *call) {
  Value is_pattern = acts_as_regexp(vm, argument(call, 0));
  if (is_pattern == VALUE_TRUE)
    throw_about_native(vm, "First argument to String.prototype.%s must not be a regular expression", call);
  return is_pattern == VALUE_FALSE;
}

// https://tc39.es/ecma262/#sec-string.prototype.indexof, includes, startsWith, endsWith and lastIndexOf.
static Value string_search(Vm *vm, Frame *call) {
  unsigned method = variant_of(call);
  String *string = this_rope(vm, call);
  if (!string || (method != INDEX_OF && method != LAST_INDEX_OF && !require_no_regexp(vm, call)))
    return VALUE_EXCEPTION;
  String *pattern = string_argument(vm, call, 0);
  if (!pattern) return VALUE_EXCEPTION;
  if (method == LAST_INDEX_OF && call->count > 1) {
    Value number = vm_to_number(vm, arguments_of(call)[1]);
    if (is_exception(number)) return number;
    arguments_of(call)[1] = is_nan(as_number(number)) ? VALUE_UNDEFINED : number;
  }
  int32_t at = (int32_t)clamped_argument(vm, call, 1, string->length,
                                         method == ENDS_WITH || method == LAST_INDEX_OF ? string->length : 0);
  if (at == THREW) return VALUE_EXCEPTION;
  StringView view = string_view(&vm->heap, string);
  if (method == STARTS_WITH || method == ENDS_WITH) {
    if (method == ENDS_WITH) at -= (int32_t)pattern->length;
    bool fits = at >= 0 && at + pattern->length <= string->length;
    if (!fits || matching_length(view.flat, pattern, view.start + at) < pattern->length) at = NOT_FOUND;
  } else {
    at = find(vm, &view, pattern, at, method == LAST_INDEX_OF ? -1 : 1);
  }
  if (!spend_on_characters(vm, pattern->length)) return VALUE_EXCEPTION;
  return method == INDEX_OF || method == LAST_INDEX_OF ? smi_value(at) : boolean_value(at != NOT_FOUND);
}

const Native string_search_methods[] = {
    {"endsWith", string_search, 1, ENDS_WITH, 0},      {"includes", string_search, 1, INCLUDES, 0},
    {"indexOf", string_search, 1, INDEX_OF, 0},        {"lastIndexOf", string_search, 1, LAST_INDEX_OF, 0},
    {"startsWith", string_search, 1, STARTS_WITH, 0},  {"replace", string_replace, 2, FIRST_MATCH, 0},
    {"replaceAll", string_replace, 2, EVERY_MATCH, 0}, {"split", string_split, 2, 0, 0},
    {"match", string_match, 1, FIRST_MATCH, 0},        {"matchAll", string_match, 1, EVERY_MATCH, 0},
    {"search", string_match, 1, FIRST_POSITION, 0},    {0},
};
