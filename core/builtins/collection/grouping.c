// Object.groupBy and Map.groupBy.
#include "builtins/array/array_like.h"
#include "builtins/collection/collections.h"

typedef struct {
  const Frame *call;
  Table *groups;
  uint32_t index;
} Grouping;

static bool add_to_group(Vm *vm, Value value, void *context) {
  Grouping *grouping = context;
  Value arguments[] = {value, index_value(vm, grouping->index++)};
  Value key = vm_call(vm, argument(grouping->call, 1), VALUE_UNDEFINED, COUNT_OF(arguments), arguments);
  if (!is_exception(key))
    key = variant_of(grouping->call) == JS_MAP_TYPE ? canonical_key(&vm->heap, key) : vm_to_key(vm, key);
  if (is_exception(key)) return false;
  Value *group = table_slot(vm, grouping->groups, key, VALUE_UNDEFINED);
  if (*group == VALUE_UNDEFINED) *group = object_value(array_new(&vm->model, PACKED_ELEMENTS, 0, 1));
  array_push(&vm->model, as_array(*group), &value, 1);
  return true;
}

// https://tc39.es/ecma262/#sec-groupby
Value group_by(Vm *vm, Frame *call) {
  bool makes_map = variant_of(call) == JS_MAP_TYPE;
  if (is_nullish(argument(call, 0))) {
    return vm_type_error(vm, "%s.groupBy called on null or undefined", makes_map ? "Map" : "Object");
  }
  if (!is_callable(argument(call, 1))) return throw_about(vm, "%v is not a function", argument(call, 1));
  Value result = makes_map ? collection_new_plain(vm, JS_MAP_TYPE) : object_value(create_object(vm, NULL));
  Grouping grouping = {call, makes_map ? table_of(result) : table_new(&vm->heap, sizeof(Table), 0), 0};
  if (!vm_iterate(vm, argument(call, 0), VALUE_HOLE, add_to_group, &grouping)) return VALUE_EXCEPTION;
  for (uint32_t i = 0; i < grouping.groups->count; i++) {
    const TableEntry *group = &grouping.groups->entries->items[i];
    elements_resize(&vm->model, as_object(group->value), as_array(group->value)->length);
    if (!makes_map) property_add(&vm->model, as_object(result), group->key, group->value, 0, ADDED_BY_NAME);
  }
  return result;
}
