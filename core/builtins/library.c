#include "builtins/library.h"

Table *library_table(Vm *vm, LibraryTable which) {
  Table *tables = vm->roots.library_state->dictionary;
  TableEntry *entry = table_find(&vm->heap, tables, smi_value(which));
  if (!entry)
    entry = table_add(&vm->heap, tables, smi_value(which), cell_value(table_new(&vm->heap, sizeof(Table), 0)));
  return as_pointer(entry->value);
}

Value *library_slot(Vm *vm, LibraryTable which, Value key, Value initial) {
  Table *table = library_table(vm, which);
  TableEntry *entry = table_find(&vm->heap, table, key);
  return &(entry ? entry : table_add(&vm->heap, table, key, initial))->value;
}

bool is_among(const char *ascii, uint32_t code_point) {
  return code_point > 0 && code_point < 0x80 && strchr(ascii, (int)code_point);
}

bool spans_hold(const Span *spans, size_t count, uint32_t code_point) {
  while (count && (code_point < spans->start || code_point >= spans->end)) spans++, count--;
  return count;
}

Function *named_native(Vm *vm, const Native *native, const char *name) {
  return native_new(vm, native, as_string(name_key(&vm->heap, name)));
}

Value text_result(Vm *vm, Text *text) {
  if (text->length <= MAX_STRING_LENGTH) return string_value(string_from_text(&vm->heap, text));
  text_free(text);
  return vm_string_result(vm, NULL);
}

Value builder_result(Vm *vm, const StringBuilder *builder) {
  if (!vm_spend(vm, builder->length / CHARACTERS_PER_WORK)) return VALUE_EXCEPTION;
  return vm_string_result(vm, builder_finish(&vm->heap, builder));
}

String *flat_string_of(Vm *vm, Value value) {
  String *string = is_string(value) ? as_string(value) : vm_to_string(vm, value);
  return string ? string_flat(&vm->heap, string) : NULL;
}

bool require_callable(Vm *vm, Value value) {
  if (!is_callable(value)) vm_type_error(vm, "%v is not a function", value);
  return is_callable(value);
}

bool clamped_argument(Vm *vm, const Frame *call, uint32_t index, uint32_t length, uint32_t fallback, uint32_t *result) {
  Value value = argument(call, index);
  *result = value == VALUE_UNDEFINED ? fallback : (uint32_t)value;
  if (value == VALUE_UNDEFINED || value <= length) return true;  // Only a Smi in range is that small as a Value.
  double position;
  if (!vm_to_integer(vm, value, &position)) return false;
  *result = position < 0 ? 0 : position > length ? length : (uint32_t)position;
  return true;
}

Object *construct_instance(Vm *vm, const Frame *call) {
  Map *map = vm_map_for_new_target(vm, callee_of(call), new_target_of(call));
  return map ? object_new(&vm->model, map) : NULL;
}

// https://tc39.es/ecma262/#sec-createlistfromarraylike
bool list_from_array_like(Vm *vm, Value value, ValueList *list) {
  if (!is_object(value)) {
    vm_type_error(vm, "CreateListFromArrayLike called on non-object");
    return false;
  }
  if (array_is_fast(&vm->model, as_object(value))) {
    *list = (ValueList){as_object(value)->elements, as_array(value)->length};
    return vm_spend(vm, list->count);
  }
  uint64_t length;
  if (!vm_length_of(vm, as_object(value), &length)) return false;
  if (length > STACK_SLOTS) {
    vm_range_error(vm, length > MAX_STRING_LENGTH ? "Invalid array length" : "Maximum call stack size exceeded");
    return false;
  }
  *list = (ValueList){fixed_array_new(&vm->heap, length), length};
  for (uint32_t i = 0; i < length; i++) {
    Value item = vm_get(vm, value, i);
    if (is_exception(item)) return false;
    list->array->items[i] = item;
  }
  return vm_spend(vm, length);
}

Value peek_property(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  bool is_data = lookup_chain(&vm->model, object, key, &lookup) && lookup.state != PROPERTY_ACCESSOR;
  return is_data ? vm_read(vm, &lookup, object_value(object)) : VALUE_UNDEFINED;
}

String *constructor_name_of(Vm *vm, Object *object) {
  for (Object *holder = object; holder; holder = holder->map->prototype) {
    Lookup lookup;
    if (!lookup_own(&vm->model, holder, vm->heap.names.constructor, &lookup) || lookup.state != PROPERTY_DATA) continue;
    Value constructor = property_read(&vm->model, &lookup);
    if (!is_callable(constructor)) continue;
    Value name = peek_property(vm, as_object(constructor), vm->heap.names.name);
    if (!is_string(name) || !as_string(name)->length) continue;
    for (const Object *above = object; (above = above->map->prototype);) {
      if (as_function(constructor)->prototype == object_value(above)) return as_string(name);
    }
  }
  return NULL;
}

void install_fundamentals(Vm *vm) {
  install_object_class(vm);
  install_function(vm);
  install_symbol(vm);
  install_errors(vm);
  install_reflect(vm, vm->model.roots.object_constructor);
}
