// A for-in loop lists its keys first, and then skips any that has gone by its turn. V8: ForInEnumerate, ForInNext.
#include "vm/interpreter/instructions.h"

static bool has_elements(const Object *object) {
  if (kind_of(object) >= DICTIONARY_ELEMENTS) return true;
  return object->elements->length > 0;
}

// Then the map's cached keys are all there is. V8: FastKeyAccumulator::Prepare.
static bool has_only_map_keys(Model *model, const Object *object) {
  for (const Object *link = object; link; link = link->map->prototype) {
    if (link->map->is_dictionary || has_elements(link)) return false;
    if (link != object && map_enum_keys(model, link->map)->length > 0) return false;
  }
  return true;
}

static FixedArray *collect_keys(Model *model, Object *object) {
  ValueList keys = {0};
  for (Object *link = object; link; link = link->map->prototype) {
    const FixedArray *own = object_own_keys(model, link, KEYS_STRINGS | KEYS_ENUMERABLE_ONLY);
    for (uint32_t i = 0; i < own->length; i++) {
      Lookup nearest = {.holder = link};
      if (link != object) lookup_chain(model, object, own->items[i], &nearest);
      if (nearest.holder == link) value_list_add(&model->heap, &keys, own->items[i]);
    }
  }
  return value_list_finish(&model->heap, &keys);
}

bool for_in_start(Vm *vm, Value *state, Value subject) {
  Model *model = &vm->model;
  state[FOR_IN_OBJECT] = state[FOR_IN_MAP] = VALUE_UNDEFINED;
  state[FOR_IN_KEYS] = cell_value(vm->heap.empty_array);
  state[FOR_IN_INDEX] = smi_value(0);
  if (is_nullish(subject)) return true;
  Object *object = vm_to_object(vm, subject);
  if (!vm_reserve_keys(vm, object)) return false;
  prototypes_make_fast(model, object);
  bool is_cached = has_only_map_keys(model, object);
  state[FOR_IN_OBJECT] = object_value(object);
  state[FOR_IN_KEYS] = cell_value(is_cached ? map_enum_keys(model, object->map) : collect_keys(model, object));
  if (is_cached) state[FOR_IN_MAP] = cell_value(object->map);
  return true;
}

Value for_in_next(Vm *vm, Value *state) {
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  while (state[FOR_IN_INDEX] < keys->length) {
    Key key = keys->items[state[FOR_IN_INDEX]++];
    Object *object = as_object(state[FOR_IN_OBJECT]);
    if (cell_value(object->map) == state[FOR_IN_MAP] || vm_has(vm, object, key)) return key_to_value(&vm->heap, key);
  }
  return VALUE_HOLE;
}
