// The language's operations on objects, made of their internal methods.
// https://tc39.es/ecma262/#sec-operations-on-objects
#include "vm/interpreter/instructions.h"

Value vm_has_own(Vm *vm, Object *object, Key key, Enumerability wanted) {
  Lookup own;
  if (lookup_own(&vm->model, object, key, &own))
    return boolean_value(wanted == ENUMERABLE_OR_NOT || !(own.attributes & DONT_ENUM));
  if (own.state != PROPERTY_EXOTIC) return VALUE_FALSE;
  PropertyDescriptor descriptor;
  Value exists = vm_get_own_property(vm, object, key, &descriptor);
  return exists == VALUE_TRUE && wanted == ENUMERABLE_ONLY ? descriptor.enumerable : exists;
}

// Gives the hole for a property that `exists` denies.
static Value read_if(Vm *vm, Value exists, const Lookup *lookup, Object *object) {
  if (exists == VALUE_TRUE) return vm_read(vm, lookup, object_value(object));
  return is_exception(exists) ? exists : VALUE_HOLE;
}

Value vm_get_own(Vm *vm, Object *object, Key key, Enumerability wanted) {
  Lookup own;
  bool is_found =
      lookup_own(&vm->model, object, key, &own) && (wanted == ENUMERABLE_OR_NOT || !(own.attributes & DONT_ENUM));
  Value exists = own.state == PROPERTY_EXOTIC ? vm_has_own(vm, object, key, wanted) : boolean_value(is_found);
  return read_if(vm, exists, &own, object);
}

Value vm_get_if_present(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  lookup_chain(&vm->model, object, key, &lookup);
  return read_if(vm, lookup_has(vm, &lookup), &lookup, object);
}

Value vm_inherits_from(Vm *vm, Object *object, const Object *prototype) {
  for (;;) {
    Value above = vm_get_prototype_of(vm, object);
    if (!is_object(above)) return is_exception(above) ? above : VALUE_FALSE;
    if ((object = as_object(above)) == prototype) return VALUE_TRUE;
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  }
}

// https://tc39.es/ecma262/#sec-setintegritylevel
Value vm_set_integrity_level(Vm *vm, Object *object, IntegrityLevel level) {
  if (!object_is_opaque(&vm->model, object)) {
    object_lock(&vm->model, object, level);
    return VALUE_TRUE;
  }
  Value done = vm_prevent_extensions(vm, object, THROW_ON_FAILURE);
  if (is_exception(done) || level == LEVEL_NONEXTENSIBLE) return done;
  const FixedArray *keys = vm_own_keys(vm, object, KEYS_STRINGS | KEYS_SYMBOLS);
  if (!keys) return VALUE_EXCEPTION;
  for (uint32_t i = 0; i < keys->length; i++) {
    PropertyDescriptor wanted = {VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_FALSE};
    if (level == LEVEL_FROZEN) {
      PropertyDescriptor current;
      Value exists = vm_get_own_property(vm, object, keys->items[i], &current);
      if (is_exception(exists)) return exists;
      if (exists == VALUE_FALSE) continue;
      if (current.writable != VALUE_HOLE) wanted.writable = VALUE_FALSE;
    }
    if (is_exception(vm_define_own_property(vm, object, keys->items[i], &wanted, THROW_ON_FAILURE)))
      return VALUE_EXCEPTION;
  }
  return VALUE_TRUE;
}

// https://tc39.es/ecma262/#sec-testintegritylevel
Value vm_test_integrity_level(Vm *vm, Object *object, IntegrityLevel level) {
  if (!object_is_opaque(&vm->model, object)) return boolean_value(object_is_locked(&vm->model, object, level));
  Value is_extensible = vm_is_extensible(vm, object);
  if (is_extensible != VALUE_FALSE) return is_exception(is_extensible) ? is_extensible : VALUE_FALSE;
  const FixedArray *keys = vm_own_keys(vm, object, KEYS_STRINGS | KEYS_SYMBOLS);
  if (!keys) return VALUE_EXCEPTION;
  for (uint32_t i = 0; i < keys->length; i++) {
    PropertyDescriptor current;
    Value exists = vm_get_own_property(vm, object, keys->items[i], &current);
    if (is_exception(exists)) return exists;
    if (exists == VALUE_FALSE) continue;
    if (current.configurable == VALUE_TRUE || (level == LEVEL_FROZEN && current.writable == VALUE_TRUE))
      return VALUE_FALSE;
  }
  return VALUE_TRUE;
}

bool vm_reserve_keys(Vm *vm, const Object *object) {
  uint64_t implicit = implicit_element_count(object);
  return !implicit || vm_reserve(vm, implicit * 2 * sizeof(Value));
}

// https://tc39.es/ecma262/#sec-copydataproperties. V8: JSReceiver::SetOrCopyDataProperties.
bool vm_copy_properties(Vm *vm, Object *target, Value source, CopyMode mode, const Key *excluded, uint32_t count) {
  if (is_nullish(source)) return true;
  Object *from = vm_to_object(vm, source);
  if (!vm_reserve_keys(vm, from)) return false;
  bool is_simple = !from->map->is_dictionary && from->elements == vm->heap.empty_array;
  unsigned order = mode == COPY_BY_CLONING && is_simple ? KEYS_AS_ADDED : 0;
  const FixedArray *keys = vm_own_keys(vm, from, KEYS_STRINGS | KEYS_SYMBOLS | order);
  if (!keys || !vm_spend(vm, keys->length)) return false;
  for (uint32_t i = 0; i < keys->length; i++) {
    Key key = keys->items[i];
    uint32_t match = 0;
    while (match < count && excluded[match] != key) match++;
    Value value = match < count ? VALUE_HOLE : vm_get_own(vm, from, key, ENUMERABLE_ONLY);
    if (value == VALUE_HOLE) continue;
    if (is_exception(value)) return false;
    if (mode == COPY_BY_STORING && target->map->is_deprecated) object_migrate(&vm->model, target);
    Value outcome = mode == COPY_BY_STORING ? vm_set(vm, object_value(target), key, value, THROW_ON_FAILURE)
                                            : vm_create_data_property(vm, target, key, value, THROW_ON_FAILURE);
    if (is_exception(outcome)) return false;
  }
  return true;
}
