// The methods that take a pattern: match, matchAll, search, replace, replaceAll and split.
#include "builtins/array/array_like.h"
#include "builtins/regexp/regexps.h"

static bool require_global(Vm *vm, const Frame *call, Value pattern) {
  Value has_flags = acts_as_regexp(vm, pattern);
  if (has_flags != VALUE_TRUE) return !is_exception(has_flags);
  Value flags = get_named(vm, pattern, "flags");
  if (is_nullish(flags)) {
    throw_about_native(vm, "The .flags property of the argument to String.prototype.%s cannot be null or undefined",
                       call);
    return false;
  }
  const String *letters = flat_string_of(vm, flags);
  if (!letters || !spend_on_characters(vm, letters->length)) return false;
  if (find_unit(letters, 'g', 0, letters->length) < letters->length) return true;
  throw_about_native(vm, "String.prototype.%s called with a non-global RegExp argument", call);
  return false;
}

// Lets a pattern object do the work, if it has the method. Gives the hole if it has not.
static Value delegate(Vm *vm, const Frame *call, Key name, uint32_t count) {
  Value pattern = argument(call, 0);
  if (!is_object(pattern) || is_nullish(receiver_of(call))) return VALUE_HOLE;
  if (variant_of(call) == EVERY_MATCH && !require_global(vm, call, pattern)) return VALUE_EXCEPTION;
  Value method = vm_get_method(vm, pattern, name);
  if (!is_object(method)) return is_exception(method) ? method : VALUE_HOLE;
  return vm_call(vm, method, pattern, count, (Value[]){receiver_of(call), argument(call, 1)});
}

// https://tc39.es/ecma262/#sec-string.prototype.match, matchAll and search.
Value string_match(Vm *vm, Frame *call) {
  const Names *names = &vm->heap.names;
  unsigned variant = variant_of(call);
  Key name = variant == EVERY_MATCH   ? names->symbol_matchAll
             : variant == FIRST_MATCH ? names->symbol_match
                                      : names->symbol_search;
  Value delegated = delegate(vm, call, name, 1);
  if (delegated != VALUE_HOLE) return delegated;
  String *string = this_rope(vm, call);
  if (!string) return VALUE_EXCEPTION;
  Value regexp =
      regexp_create(vm, argument(call, 0), variant == EVERY_MATCH ? name_key(&vm->heap, "g") : VALUE_UNDEFINED);
  Value method = is_exception(regexp) ? regexp : vm_get(vm, regexp, name);
  return is_exception(method) ? method : vm_call(vm, method, regexp, 1, (Value[]){string_value(string)});
}

// https://tc39.es/ecma262/#sec-string.prototype.replace and replaceAll.
Value string_replace(Vm *vm, Frame *call) {
  Value delegated = delegate(vm, call, vm->heap.names.symbol_replace, 2);
  if (delegated != VALUE_HOLE) return delegated;
  Value replacer = argument(call, 1);
  String *string = this_string(vm, call);
  String *pattern = string ? string_argument(vm, call, 0) : NULL;
  String *template = NULL;
  if (!pattern || (!is_callable(replacer) && !(template = flat_string_of(vm, replacer)))) return VALUE_EXCEPTION;

  Builder builder = {.vm = vm};
  StringView view = string_view(&vm->heap, string);
  Span match = {0, 0};
  HeapMark mark = heap_mark(&vm->heap);
  bool is_literal = template && find_unit(template, '$', 0, template->length) == template->length;
  for (int32_t at = string_index_of(vm, view, pattern, 0); at != NOT_FOUND;) {
    append_slice(&builder, string, match.end, at);
    match = (Span){at, at + pattern->length};
    if (is_literal) {
      append_string(&builder, template);
    } else if (template) {
      if (!add_substitution(&builder, &(Occurrence){string, match, 1, .groups = VALUE_UNDEFINED}, template))
        return VALUE_EXCEPTION;
    } else {
      Value arguments[] = {string_value(pattern), smi_value(at), string_value(string)};
      if (!append_value(&builder, vm_call(vm, replacer, VALUE_UNDEFINED, COUNT_OF(arguments), arguments))) {
        return VALUE_EXCEPTION;
      }
      drop_garbage(vm, &mark, &builder);
    }
    if (!builder_spend(&builder)) return VALUE_EXCEPTION;
    at = variant_of(call) == EVERY_MATCH ? string_index_of(vm, view, pattern, match.end + !pattern->length) : NOT_FOUND;
  }
  return finish_replacing(&builder, string, match.end);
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
  StringView view = string_view(&vm->heap, string);
  ValueList parts = {0};
  for (uint32_t start = 0; parts.count < limit;) {
    int32_t at = separator ? string_index_of(vm, view, separator, start) : NOT_FOUND;
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
    String *part = string_cut_out(&vm->heap, string, start, at == NOT_FOUND ? string->length : (uint32_t)at);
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
  if (store->length == 1 && vm->model.profile->split_caches_only_matches) return result;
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

// Only split can tell that a string is interned, so a number's two digits are interned here and not where they are
// made.
static String *as_v8_interns(Vm *vm, String *string) {
  bool is_small_integer = vm->model.profile->small_integer_strings_are_interned && string->length == 2 &&
                          is_among("123456789", string_at(string, 0)) && is_among("0123456789", string_at(string, 1));
  return is_small_integer ? string_intern(&vm->heap, string) : string;
}

// https://tc39.es/ecma262/#sec-string.prototype.split
Value string_split(Vm *vm, Frame *call) {
  Value delegated = delegate(vm, call, vm->heap.names.symbol_split, 2);
  if (delegated != VALUE_HOLE) return delegated;
  String *string = this_rope(vm, call);
  double number = UINT32_MAX;
  if (!string || (argument(call, 1) != VALUE_UNDEFINED && !vm_to_double(vm, argument(call, 1), &number))) {
    return VALUE_EXCEPTION;
  }
  uint32_t limit = number_to_int32(number);
  if (argument(call, 0) == VALUE_UNDEFINED) return split_at(vm, string, NULL, limit);
  String *separator = string_argument(vm, call, 0);
  if (!separator) return VALUE_EXCEPTION;
  if (separator->length == 0 && limit > 0) return split_into_units(vm, string_flat(&vm->heap, string), limit);
  separator = as_v8_interns(vm, separator);
  bool is_cached = limit == UINT32_MAX && string_is_interned(string) && string_is_interned(separator);
  return is_cached ? split_cached(vm, string, separator) : split_at(vm, string, separator, limit);
}
