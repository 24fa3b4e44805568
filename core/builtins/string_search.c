// The methods that look for one string in another.
#include "builtins/library.h"
#include "text/number.h"

enum { NOT_FOUND = -1 };

// The pattern fits at this index. Long comparisons are paid for, so that no search can hang the page.
static bool occurs_at(Vm *vm, const String *string, const String *pattern, uint32_t index) {
  uint32_t same = 0;
  while (same < pattern->length && string_at(string, index + same) == string_at(pattern, same)) same++;
  vm->work_left -= same / CHARACTERS_PER_WORK;
  return same == pattern->length;
}

// The first index from `start` on that holds the unit, or `end`.
static uint32_t find_unit(const String *string, uint32_t unit, uint32_t start, uint32_t end) {
  const uint64_t ones = 0x0101010101010101;
  if (string_is_wide(string)) {
    while (start < end && string_units(string)[start] != unit) start++;
    return start;
  }
  // Eight at a time: a byte that equals the unit becomes 0, and borrows.
  for (; start + sizeof ones <= end; start += sizeof ones) {
    uint64_t bytes;
    memcpy(&bytes, string_bytes(string) + start, sizeof bytes);
    bytes ^= ones * (uint8_t)unit;
    if ((bytes - ones) & ~bytes & ones << 7) break;
  }
  while (start < end && string_bytes(string)[start] != unit) start++;
  return start;
}

// https://tc39.es/ecma262/#sec-stringindexof
int32_t string_index_of(Vm *vm, const String *string, const String *pattern, uint32_t start) {
  if (start + pattern->length > string->length) return NOT_FOUND;
  if (pattern->length == 0) return (int32_t)start;
  uint32_t end = string->length - pattern->length + 1;
  uint32_t at = start;
  while ((at = find_unit(string, string_at(pattern, 0), at, end)) < end && !occurs_at(vm, string, pattern, at)) {
    at = vm->work_left < 0 ? end : at + 1;
  }
  vm->work_left -= (at - start) / CHARACTERS_PER_WORK;
  return at < end ? (int32_t)at : NOT_FOUND;
}

// https://tc39.es/ecma262/#sec-stringlastindexof
static int32_t find_last(Vm *vm, const String *string, const String *pattern, uint32_t start) {
  int32_t at = (int32_t)string->length - (int32_t)pattern->length;
  if (at > (int32_t)start) at = (int32_t)start;
  while (at >= 0 && vm_spend(vm, at % CHARACTERS_PER_WORK == 0) && !occurs_at(vm, string, pattern, at)) at--;
  return at < 0 ? NOT_FOUND : at;
}

enum { INDEX_OF, INCLUDES, STARTS_WITH, ENDS_WITH, LAST_INDEX_OF };

// https://tc39.es/ecma262/#sec-string.prototype.indexof, includes, startsWith, endsWith and lastIndexOf.
static Value string_search(Vm *vm, Frame *call) {
  unsigned method = variant_of(call);
  String *string = this_string(vm, call);
  String *pattern = string ? flat_string_of(vm, argument(call, 0)) : NULL;
  if (!pattern) return VALUE_EXCEPTION;
  if (method == LAST_INDEX_OF && call->count > 1) {
    double number;
    if (!vm_to_double(vm, argument(call, 1), &number)) return VALUE_EXCEPTION;
    arguments_of(call)[1] = isnan(number) ? VALUE_UNDEFINED : double_value(number);
  }
  uint32_t at;
  if (!clamped_argument(vm, call, 1, string->length, method >= ENDS_WITH ? string->length : 0, &at)) {
    return VALUE_EXCEPTION;
  }
  Value result;
  if (method == STARTS_WITH || method == ENDS_WITH) {
    uint32_t room = method == STARTS_WITH ? string->length - at : at;
    uint32_t start = method == STARTS_WITH ? at : at - pattern->length;
    result = boolean_value(pattern->length <= room && occurs_at(vm, string, pattern, start));
  } else {
    int32_t index =
        method == LAST_INDEX_OF ? find_last(vm, string, pattern, at) : string_index_of(vm, string, pattern, at);
    result = method == INCLUDES ? boolean_value(index != NOT_FOUND) : smi_value(index);
  }
  return vm_spend(vm, 0) ? result : VALUE_EXCEPTION;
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
static void add_substitution(Heap *heap, StringBuilder *builder, const String *string, Span match, String *template) {
  uint32_t start = 0;
  for (uint32_t at; (at = find_unit(template, '$', start, template->length)) + 1 < template->length;) {
    uint32_t letter = string_at(template, at + 1);
    bool is_reference = letter == '&' || letter == '`' || letter == '\'';
    builder_add_slice(heap, builder, template, start, at + !is_reference);
    if (letter == '&') builder_add_slice(heap, builder, string, match.start, match.end);
    if (letter == '`') builder_add_slice(heap, builder, string, 0, match.start);
    if (letter == '\'') builder_add_slice(heap, builder, string, match.end, string->length);
    start = at + 1 + (is_reference || letter == '$');
  }
  builder_add_slice(heap, builder, template, start, template->length);
}

enum { REPLACE_FIRST, REPLACE_ALL };

// https://tc39.es/ecma262/#sec-string.prototype.replace and replaceAll.
static Value string_replace(Vm *vm, Frame *call) {
  Heap *heap = &vm->heap;
  Value delegated = delegate(vm, call, heap->names.symbol_replace);
  if (delegated != VALUE_HOLE) return delegated;
  Value replacer = argument(call, 1);
  String *string = this_string(vm, call);
  String *pattern = string ? flat_string_of(vm, argument(call, 0)) : NULL;
  String *template = NULL;
  if (!pattern || (!is_callable(replacer) && !(template = flat_string_of(vm, replacer)))) return VALUE_EXCEPTION;

  StringBuilder builder = {0};
  Span match = {0, 0};
  for (int32_t at = string_index_of(vm, string, pattern, 0); at != NOT_FOUND && !builder.is_too_long;) {
    builder_add_slice(heap, &builder, string, match.end, at);
    match = (Span){at, at + pattern->length};
    if (template) {
      add_substitution(heap, &builder, string, match, template);
    } else {
      Value arguments[] = {string_value(pattern), smi_value(at), string_value(string)};
      Value replacement = vm_call(vm, replacer, VALUE_UNDEFINED, COUNT_OF(arguments), arguments);
      if (!add_as_string(vm, &builder, replacement)) return VALUE_EXCEPTION;
    }
    if (!vm_spend(vm, 1 + (template ? template->length / CHARACTERS_PER_WORK : 0))) return VALUE_EXCEPTION;
    at = variant_of(call) == REPLACE_ALL ? string_index_of(vm, string, pattern, match.end + !pattern->length)
                                         : NOT_FOUND;
  }
  builder_add_slice(heap, &builder, string, match.end, string->length);
  return builder_result(vm, &builder);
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
    FixedArray *store = as_pointer(known[2]);
    Array *array = array_new(&vm->model, HOLEY_ELEMENTS, 0, 0);
    array->object.elements = store;
    array->length = store->length;
    return object_value(array);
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
  String *separator = flat_string_of(vm, argument(call, 0));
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
