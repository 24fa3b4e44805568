// RegExp.prototype's Symbol.match, Symbol.matchAll and Symbol.search.
#include "builtins/array/arrays.h"
#include "builtins/regexp/regexps.h"

static Value list_of_matches(Vm *vm, const ValueList *texts, ElementsKind kind) {
  return texts->count ? object_value(array_from_values(&vm->model, kind, texts->array->items, texts->count))
                      : VALUE_NULL;
}

static Value match_all_plainly(Vm *vm, const RegExp *regexp, String *flat) {
  ValueList texts = {0};
  for (uint64_t at = 0; at <= flat->length;) {
    Value is_found = find_match(vm, regexp->pattern, flat, (uint32_t)at);
    if (is_exception(is_found)) return is_found;
    if (is_found == VALUE_FALSE) break;
    const int32_t *span = last_offsets(vm);
    value_list_add(&vm->heap, &texts, group_text(vm, flat, span, 0));
    at = span[0] == span[1] ? index_after(flat, span[1], flags_of(regexp)) : (uint64_t)span[1];
  }
  bool is_holey = vm->model.profile->text_matches_are_holey && code_of_pattern(regexp->pattern)->is_atom;
  return list_of_matches(vm, &texts, is_holey ? HOLEY_ELEMENTS : PACKED_ELEMENTS);
}

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.match%
Value regexp_match(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  String *string = require_object_receiver(vm, call) ? vm_to_string(vm, argument(call, 0)) : NULL;
  if (!string) return VALUE_EXCEPTION;
  bool is_plain = regexp_is_plain(vm, regexp);
  int32_t flags = is_plain ? (int32_t)flags_of(as_regexp(regexp)) : read_flags(vm, regexp, &(String *){0});
  if (flags == THREW) return VALUE_EXCEPTION;
  if (!(flags & REGEXP_GLOBAL)) return regexp_exec(vm, regexp, string);
  if (is_exception(set_last_index(vm, regexp, smi_value(0)))) return VALUE_EXCEPTION;
  string = string_flat(&vm->heap, string);
  if (is_plain) return match_all_plainly(vm, as_regexp(regexp), string);
  ValueList texts = {0};
  for (Value result; (result = regexp_exec(vm, regexp, string)) != VALUE_NULL;) {
    String *text = is_exception(result) ? NULL : take_matched_text(vm, regexp, result, string, flags);
    if (!text) return VALUE_EXCEPTION;
    value_list_add(&vm->heap, &texts, string_value(text));
  }
  return list_of_matches(vm, &texts, PACKED_ELEMENTS);
}

static bool restore_last_index(Vm *vm, Value regexp, Value wanted, Value *old) {
  *old = vm_get(vm, regexp, vm->heap.names.lastIndex);
  return !is_exception(*old) &&
         (same_value(&vm->heap, *old, wanted) || !is_exception(set_last_index(vm, regexp, wanted)));
}

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.search%
Value regexp_search(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  String *string = require_object_receiver(vm, call) ? vm_to_string(vm, argument(call, 0)) : NULL;
  if (!string) return VALUE_EXCEPTION;
  if (regexp_is_plain(vm, regexp)) {
    Value is_found = find_match(vm, as_regexp(regexp)->pattern, string, 0);
    return is_exception(is_found) ? is_found : smi_value(is_found == VALUE_TRUE ? last_offsets(vm)[0] : NOT_FOUND);
  }
  Value old;
  if (!restore_last_index(vm, regexp, smi_value(0), &old)) return VALUE_EXCEPTION;
  Value result = regexp_exec(vm, regexp, string);
  if (is_exception(result) || !restore_last_index(vm, regexp, old, &(Value){0})) return VALUE_EXCEPTION;
  return result == VALUE_NULL ? smi_value(NOT_FOUND) : get_named(vm, result, "index");
}

typedef struct {
  Object object;
  Value regexp;  // Undefined once it is done.
  Value string;
  Value flags;
} MatchIterator;

// https://tc39.es/ecma262/#sec-regexp-prototype-%symbol.matchall%
Value regexp_match_all(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  String *flat = require_object_receiver(vm, call) ? string_argument(vm, call, 0) : NULL;
  if (!flat) return VALUE_EXCEPTION;
  Value species = species_constructor(vm, as_object(regexp), (Function *)vm->model.roots.regexp_constructor);
  String *letters;
  int32_t flags = is_exception(species) ? THREW : read_flags(vm, regexp, &letters);
  if (flags == THREW) return VALUE_EXCEPTION;
  Value copy = vm_construct(vm, species, species, 2, (Value[]){regexp, string_value(letters)});
  Value last_index = is_exception(copy) ? copy : vm_get(vm, regexp, vm->heap.names.lastIndex);
  uint64_t start;
  if (is_exception(last_index) || !vm_to_length(vm, last_index, &start) ||
      is_exception(set_last_index(vm, copy, integer_value(&vm->heap, (int64_t)start)))) {
    return VALUE_EXCEPTION;
  }
  MatchIterator *iterator = object_new(&vm->model, vm->roots.match_iterator_map);
  iterator->regexp = copy;
  iterator->string = string_value(flat);
  iterator->flags = smi_value(flags);
  return object_value(iterator);
}

// https://tc39.es/ecma262/#sec-%regexpstringiteratorprototype%.next
static Value next_match(Vm *vm, Frame *call) {
  if (!is_instance(receiver_of(call), JS_REG_EXP_STRING_ITERATOR_TYPE)) {
    return throw_incompatible_receiver(vm, call, "%RegExpStringIterator%");
  }
  MatchIterator *iterator = as_pointer(receiver_of(call));
  Value regexp = iterator->regexp;
  String *flat = as_string(iterator->string);
  uint32_t flags = as_smi(iterator->flags);
  Value result = regexp == VALUE_UNDEFINED ? VALUE_NULL : regexp_exec(vm, regexp, flat);
  if (is_exception(result)) return result;
  bool is_done = result == VALUE_NULL;
  if (is_done || !(flags & REGEXP_GLOBAL)) {
    iterator->regexp = VALUE_UNDEFINED;
  } else if (!take_matched_text(vm, regexp, result, flat, flags)) {
    return VALUE_EXCEPTION;
  }
  return object_value(object_new_iterator_result(&vm->model, is_done ? VALUE_UNDEFINED : result, is_done));
}

void install_match_iterator(Vm *vm) {
  static const Native methods[] = {{"next", next_match, 0, 0, 0}, {0}};
  Object *prototype = install_object(vm, vm->roots.array_iterator_map->prototype->map->prototype);
  install_natives(vm, prototype, methods);
  install_tag(vm, prototype, "RegExp String Iterator");
  vm->roots.match_iterator_map =
      map_new_root(&vm->model, JS_REG_EXP_STRING_ITERATOR_TYPE, HOLEY_ELEMENTS, 0, prototype);
}
