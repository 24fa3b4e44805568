// The methods that look for one string in another.
#include "builtins/array_like.h"

enum { NOT_FOUND = -1, LONGEST_NEAR_MISS = 16 };

// How many of the pattern's first units occur at this index, where it fits.
static HOT NEVER_INLINE uint32_t matching_length(const String *string, const String *pattern, uint32_t index) {
  uint32_t same = 0;
  while (same < pattern->length && string_at(string, index + same) == string_at(pattern, same)) same++;
  return same;
}

// The first index from `start` on that holds the unit, or `end`.
static HOT NEVER_INLINE uint32_t find_unit(const String *string, uint32_t unit, uint32_t start, uint32_t end) {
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
static HOT NEVER_INLINE int32_t find(Vm *vm, const String *string, const String *pattern, int32_t start, int32_t step) {
  int32_t last = (int32_t)string->length - (int32_t)pattern->length;
  if (step < 0 && start > last) start = last;
  if (start < 0 || start > last) return NOT_FOUND;
  if (pattern->length == 0) return start;
  int32_t end = step > 0 ? last + 1 : -1;
  int32_t at = start;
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
  vm->work_left -= ((at - start) * step + pattern->length) / CHARACTERS_PER_WORK;
  return at == end ? NOT_FOUND : at;
}

// https://tc39.es/ecma262/#sec-stringindexof
int32_t string_index_of(Vm *vm, const String *string, const String *pattern, uint32_t start) {
  return find(vm, string, pattern, (int32_t)start, 1);
}

enum { INDEX_OF, INCLUDES, STARTS_WITH, ENDS_WITH, LAST_INDEX_OF };

// https://tc39.es/ecma262/#sec-string.prototype.indexof, includes, startsWith, endsWith and lastIndexOf.
static Value string_search(Vm *vm, Frame *call) {
  unsigned method = variant_of(call);
  String *string = this_string(vm, call);
  String *pattern = string ? string_argument(vm, call, 0) : NULL;
  if (!pattern) return VALUE_EXCEPTION;
  if (method == LAST_INDEX_OF && call->count > 1) {
    Value number = vm_to_number(vm, arguments_of(call)[1]);
    if (is_exception(number)) return number;
    arguments_of(call)[1] = is_nan(as_number(number)) ? VALUE_UNDEFINED : number;
  }
  int32_t at = (int32_t)clamped_argument(vm, call, 1, string->length, method >= ENDS_WITH ? string->length : 0);
  if (at == THREW) return VALUE_EXCEPTION;
  if (method == STARTS_WITH || method == ENDS_WITH) {
    if (method == ENDS_WITH) at -= (int32_t)pattern->length;
    bool fits = at >= 0 && at + pattern->length <= string->length;
    if (!fits || matching_length(string, pattern, at) < pattern->length) at = NOT_FOUND;
  } else {
    at = find(vm, string, pattern, at, method == LAST_INDEX_OF ? -1 : 1);
  }
  if (!spend_on_characters(vm, pattern->length)) return VALUE_EXCEPTION;
  return method == INDEX_OF || method == LAST_INDEX_OF ? smi_value(at) : boolean_value(at != NOT_FOUND);
}

// Lets a pattern object do the work, if it has the method. Gives the hole if it has not.
static Value delegate(Vm *vm, const Frame *call, Key name) {
  Value pattern = argument(call, 0);
  if (!is_object(pattern) || is_nullish(receiver_of(call))) return VALUE_HOLE;
  Value method = vm_get_method(vm, pattern, name);
  if (!is_object(method)) return is_exception(method) ? method : VALUE_HOLE;
  Value arguments[] = {receiver_of(call), argument(call, 1)};
  return vm_call(vm, method, pattern, COUNT_OF(arguments), arguments);
}

// https://tc39.es/ecma262/#sec-getsubstitution
static void add_substitution(Builder *builder, const String *string, Span match, String *template) {
  uint32_t start = 0;
  for (uint32_t at; (at = find_unit(template, '$', start, template->length)) + 1 < template->length;) {
    uint32_t letter = string_at(template, at + 1);
    bool is_reference = is_among("&`'", letter);
    append_slice(builder, template, start, at + !is_reference);
    if (is_reference) {
      append_slice(builder, string,
                   letter == '`'   ? 0
                   : letter == '&' ? match.start
                                   : match.end,
                   letter == '`'   ? match.start
                   : letter == '&' ? match.end
                                   : string->length);
    }
    start = at + 1 + (is_reference || letter == '$');
  }
  append_slice(builder, template, start, template->length);
}

enum { REPLACE_FIRST, REPLACE_ALL };

// https://tc39.es/ecma262/#sec-string.prototype.replace and replaceAll.
static Value string_replace(Vm *vm, Frame *call) {
  Value delegated = delegate(vm, call, vm->heap.names.symbol_replace);
  if (delegated != VALUE_HOLE) return delegated;
  Value replacer = argument(call, 1);
  String *string = this_string(vm, call);
  String *pattern = string ? string_argument(vm, call, 0) : NULL;
  String *template = NULL;
  if (!pattern || (!is_callable(replacer) && !(template = flat_string_of(vm, replacer)))) return VALUE_EXCEPTION;

  Builder builder = {.vm = vm};
  Span match = {0, 0};
  HeapMark mark = heap_mark(&vm->heap);
  bool is_literal = template && find_unit(template, '$', 0, template->length) == template->length;
  for (int32_t at = find(vm, string, pattern, 0, 1); at != NOT_FOUND;) {
    append_slice(&builder, string, match.end, at);
    match = (Span){at, at + pattern->length};
    if (is_literal) {
      append_string(&builder, template);
    } else if (template) {
      add_substitution(&builder, string, match, template);
      vm->work_left -= template->length;
    } else {
      Value arguments[] = {string_value(pattern), smi_value(at), string_value(string)};
      if (!append_value(&builder, vm_call(vm, replacer, VALUE_UNDEFINED, COUNT_OF(arguments), arguments))) {
        return VALUE_EXCEPTION;
      }
      drop_garbage(vm, &mark, &builder);
    }
    if (!builder_spend(&builder)) return VALUE_EXCEPTION;
    at = variant_of(call) == REPLACE_ALL ? string_index_of(vm, string, pattern, match.end + !pattern->length)
                                         : NOT_FOUND;
  }
  append_slice(&builder, string, match.end, string->length);
  return builder_result(&builder);
}

static Value split_into_units(Vm *vm, const String *string, uint32_t limit) {
  uint32_t count = string->length < limit ? string->length : limit;
  if (!vm_reserve(vm, (uint64_t)count * sizeof(Value))) return VALUE_EXCEPTION;
  Array *array = array_new(&vm->model, string_is_wide(string) ? HOLEY_ELEMENTS : PACKED_ELEMENTS, count, count);
  for (uint32_t i = 0; i < count; i++) {
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
    array->object.elements->items[i] = string_value(string_from_unit(&vm->heap, string_at(string, i)));
  }
  return object_value(array);
}

// Without a separator, the string is its own one part.
static Value split_at(Vm *vm, String *string, const String *separator, uint32_t limit) {
  ValueList parts = {0};
  for (uint32_t start = 0; parts.count < limit;) {
    int32_t at = separator ? string_index_of(vm, string, separator, start) : NOT_FOUND;
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
    String *part = string_slice(&vm->heap, string, start, at == NOT_FOUND ? string->length : (uint32_t)at);
    value_list_add(&vm->heap, &parts, string_value(part));
    if (at == NOT_FOUND) break;
    start = at + separator->length;
  }
  return object_value(array_from_values(&vm->model, PACKED_ELEMENTS, limit ? parts.array->items : NULL, parts.count));
}

// V8 remembers how it split one interned string at another, and shares the store. V8: RegExpResultsCache.
static Value split_cached(Vm *vm, String *string, String *separator) {
  enum { CACHE_SIZE = 256, MOST_INTERNED_PARTS = 99 };
  Heap *heap = &vm->heap;
  Table *cache = library_table(vm, TABLE_SPLITS);
  // The cache holds both strings, so their hashes name the pair but for a collision.
  Value key = smi_value((int32_t)(string->hash * 31 + separator->hash));
  TableEntry *entry = table_find(heap, cache, key);
  const Value *known = entry ? ((FixedArray *)as_pointer(entry->value))->items : NULL;
  if (known && known[0] == string_value(string) && known[1] == string_value(separator)) {
    return array_around(&vm->model, HOLEY_ELEMENTS, as_pointer(known[2]));
  }
  Value result = split_at(vm, string, separator, UINT32_MAX);
  if (is_exception(result)) return result;
  FixedArray *store = as_object(result)->elements;
  store->cell.flags |= ARRAY_COPY_ON_WRITE;
  for (uint32_t i = 0; store->length <= MOST_INTERNED_PARTS && i < store->length; i++) {
    store->items[i] = string_value(string_intern(heap, as_string(store->items[i])));
  }
  if (entry || cache->count == CACHE_SIZE) table_clear(heap, cache);
  FixedArray *record = fixed_array_new(heap, 3);
  record->items[0] = string_value(string);
  record->items[1] = string_value(separator);
  record->items[2] = cell_value(store);
  table_add(heap, cache, key, cell_value(record));
  return result;
}

// https://tc39.es/ecma262/#sec-string.prototype.split
static Value string_split(Vm *vm, Frame *call) {
  Value delegated = delegate(vm, call, vm->heap.names.symbol_split);
  if (delegated != VALUE_HOLE) return delegated;
  String *string = this_string(vm, call);
  double number = UINT32_MAX;
  if (!string || (argument(call, 1) != VALUE_UNDEFINED && !vm_to_double(vm, argument(call, 1), &number))) {
    return VALUE_EXCEPTION;
  }
  uint32_t limit = number_to_int32(number);
  if (argument(call, 0) == VALUE_UNDEFINED) return split_at(vm, string, NULL, limit);
  String *separator = string_argument(vm, call, 0);
  if (!separator) return VALUE_EXCEPTION;
  if (separator->length == 0) return split_into_units(vm, string, limit);
  bool is_cached = limit == UINT32_MAX && string_is_interned(string) && string_is_interned(separator);
  return is_cached ? split_cached(vm, string, separator) : split_at(vm, string, separator, limit);
}

static Value needs_regular_expressions(Vm *vm, Frame *call) {
  return vm_refuse(vm, "String.prototype.%s needs regular expressions, which are not supported yet", native_name(call));
}

const Native string_search_methods[] = {
    {"endsWith", string_search, 1, ENDS_WITH, 0},      {"includes", string_search, 1, INCLUDES, 0},
    {"indexOf", string_search, 1, INDEX_OF, 0},        {"lastIndexOf", string_search, 1, LAST_INDEX_OF, 0},
    {"startsWith", string_search, 1, STARTS_WITH, 0},  {"replace", string_replace, 2, REPLACE_FIRST, 0},
    {"replaceAll", string_replace, 2, REPLACE_ALL, 0}, {"split", string_split, 2, 0, 0},
    {"match", needs_regular_expressions, 1, 0, 0},     {"matchAll", needs_regular_expressions, 1, 0, 0},
    {"search", needs_regular_expressions, 1, 0, 0},    {0},
};
