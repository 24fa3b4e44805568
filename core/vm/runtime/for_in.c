// A for-in loop lists its keys first, and then skips any that has gone by its turn. V8: ForInEnumerate, ForInNext.
#include "vm/interpreter/instructions.h"

static bool has_elements(const Object *object) {
  if (!kind_has_flat_store(kind_of(object))) return true;
  return object->elements->length > 0;
}

// Then the map's cached keys are all there is. V8: FastKeyAccumulator::Prepare.
static bool has_only_map_keys(Model *model, const Object *object) {
  for (const Object *link = object; link; link = link->map->prototype) {
    if (link->map->is_dictionary || has_elements(link) || object_is_opaque(model, link)) return false;
    if (link != object && map_enum_keys(model, link->map)->length > 0) return false;
  }
  return true;
}

// Does an object below `holder` on the chain have the key too?
static Value is_shadowed(Vm *vm, Object *object, const Object *holder, Key key) {
  while (object != holder) {
    Value exists = vm_has_own(vm, object, key, ENUMERABLE_OR_NOT);
    if (exists != VALUE_FALSE) return exists;
    Value above = vm_spend(vm, 1) ? vm_get_prototype_of(vm, object) : VALUE_EXCEPTION;
    if (!is_object(above)) return is_exception(above) ? above : VALUE_FALSE;
    object = as_object(above);
  }
  return VALUE_FALSE;
}

// NULL if that threw.
static FixedArray *collect_keys(Vm *vm, Object *object) {
  ValueList keys = {0};
  for (Value link = object_value(object); link != VALUE_NULL; link = vm_get_prototype_of(vm, as_object(link))) {
    if (is_exception(link) || !vm_spend(vm, 1)) return NULL;
    // V8 asks a proxy whether a key is enumerable only when its turn comes.
    unsigned filter =
        object_is_opaque(&vm->model, as_object(link)) ? KEYS_STRINGS : KEYS_STRINGS | KEYS_ENUMERABLE_ONLY;
    const FixedArray *own = vm_own_keys(vm, as_object(link), filter);
    if (!own) return NULL;
    for (uint32_t i = 0; i < own->length; i++) {
      Value is_hidden = is_shadowed(vm, object, as_object(link), own->items[i]);
      if (is_exception(is_hidden)) return NULL;
      if (is_hidden == VALUE_FALSE) value_list_add(&vm->heap, &keys, own->items[i]);
    }
  }
  return value_list_finish(&vm->heap, &keys);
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
  const FixedArray *keys = is_cached ? map_enum_keys(model, object->map) : collect_keys(vm, object);
  if (!keys) return false;
  state[FOR_IN_OBJECT] = object_value(object);
  state[FOR_IN_KEYS] = cell_value(keys);
  if (is_cached) state[FOR_IN_MAP] = cell_value(object->map);
  return true;
}

// V8: HasEnumerableProperty.
static Value is_still_listed(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  while (!lookup_chain(&vm->model, object, key, &lookup)) {
    if (lookup.state != PROPERTY_EXOTIC || !object_is_opaque(&vm->model, lookup.holder)) return VALUE_FALSE;
    PropertyDescriptor own;
    Value exists = vm_get_own_property(vm, lookup.holder, key, &own);
    if (exists != VALUE_FALSE) return is_exception(exists) ? exists : own.enumerable;
    Value above = vm_get_prototype_of(vm, lookup.holder);
    if (!is_object(above)) return is_exception(above) ? above : VALUE_FALSE;
    object = as_object(above);
  }
  return VALUE_TRUE;
}

Value for_in_next(Vm *vm, Value *state) {
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  while (state[FOR_IN_INDEX] < keys->length) {
    Key key = keys->items[state[FOR_IN_INDEX]++];
    Object *object = as_object(state[FOR_IN_OBJECT]);
    Value exists = cell_value(object->map) == state[FOR_IN_MAP] ? VALUE_TRUE : is_still_listed(vm, object, key);
    if (exists != VALUE_FALSE) return is_exception(exists) ? exists : key_to_value(&vm->heap, key);
  }
  return VALUE_HOLE;
}
