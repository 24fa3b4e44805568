// Each internal method chooses between an exotic object's own and the ordinary one.
#include "vm/interpreter/instructions.h"

void vm_set_internal_methods(Vm *vm, InstanceType type, const InternalMethods *methods) {
  vm->internal_methods[type] = methods;
  vm->model.is_opaque_type[type] = methods->own_property_keys != NULL;
}

Value vm_get_prototype_of(Vm *vm, Object *object) {
  if (object_is_opaque(&vm->model, object)) return methods_of(vm, object)->get_prototype_of(vm, object);
  return object_or_null(object->map->prototype);
}

// https://tc39.es/ecma262/#sec-ordinarysetprototypeof
static Value ordinary_set_prototype(Vm *vm, Object *object, Object *prototype, OnFailure on_failure) {
  if (object->map->prototype == prototype) return VALUE_TRUE;
  if (object == vm->model.roots.object_prototype) {
    return fail(vm, on_failure, "Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  if (!object->map->is_extensible) return fail(vm, on_failure, "%v is not extensible", object_value(object));
  for (const Object *above = prototype; above && map_is_prototype(object->map); above = above->map->prototype) {
    if (above == object) return fail(vm, on_failure, "Cyclic __proto__ value");
  }
  if (prototype == object) return fail(vm, on_failure, "Cyclic __proto__ value");
  object_set_prototype(&vm->model, object, prototype);
  return VALUE_TRUE;
}

Value vm_set_prototype(Vm *vm, Object *object, Object *prototype, OnFailure on_failure) {
  if (object_is_opaque(&vm->model, object))
    return methods_of(vm, object)->set_prototype_of(vm, object, prototype, on_failure);
  return ordinary_set_prototype(vm, object, prototype, on_failure);
}

Value vm_is_extensible(Vm *vm, Object *object) {
  if (object_is_opaque(&vm->model, object)) return methods_of(vm, object)->is_extensible(vm, object);
  return boolean_value(object->map->is_extensible);
}

Value vm_prevent_extensions(Vm *vm, Object *object, OnFailure on_failure) {
  if (object_is_opaque(&vm->model, object)) return methods_of(vm, object)->prevent_extensions(vm, object, on_failure);
  object_lock(&vm->model, object, LEVEL_NONEXTENSIBLE);
  return VALUE_TRUE;
}

Value vm_get_own_property(Vm *vm, Object *object, Key key, PropertyDescriptor *descriptor) {
  Lookup own;
  if (lookup_own(&vm->model, object, key, &own)) {
    *descriptor = describe_property(vm, &own);
    return VALUE_TRUE;
  }
  return own.state == PROPERTY_EXOTIC ? methods_of(vm, object)->get_own_property(vm, object, key, descriptor)
                                      : VALUE_FALSE;
}

Value vm_define_own_property(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                             OnFailure on_failure) {
  const InternalMethods *methods = methods_of(vm, object);
  if (methods && methods->define_own_property && !key_is_private(key))
    return methods->define_own_property(vm, object, key, descriptor, on_failure);
  return ordinary_define_own_property(vm, object, key, descriptor, on_failure);
}

Value vm_has(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  lookup_chain(&vm->model, object, key, &lookup);
  return lookup_has(vm, &lookup);
}

Value vm_get_with_receiver(Vm *vm, Object *object, Key key, Value receiver) {
  Lookup lookup;
  lookup_chain(&vm->model, object, key, &lookup);
  return vm_read(vm, &lookup, receiver);
}

Value vm_set_with_receiver(Vm *vm, Object *object, Key key, Value value, Value receiver, OnFailure on_failure) {
  Lookup lookup;
  lookup_chain(&vm->model, object, key, &lookup);
  return finish_write(vm, &lookup, value, receiver, on_failure);
}

Value vm_delete(Vm *vm, Object *object, Key key, OnFailure on_failure) {
  Lookup own;
  if (!lookup_own(&vm->model, object, key, &own)) {
    return own.state == PROPERTY_EXOTIC ? methods_of(vm, object)->delete_property(vm, object, key, on_failure)
                                        : VALUE_TRUE;
  }
  if ((own.attributes & DONT_DELETE) || !own.slot)
    return fail(vm, on_failure, "Cannot delete property '%k' of %v", key, object_value(object));
  if (object == vm->roots.global && own.entry) global_will_change(vm, key, unboxed(*own.slot), VALUE_HOLE);
  property_delete(&vm->model, &own);
  return VALUE_TRUE;
}

FixedArray *vm_own_keys(Vm *vm, Object *object, unsigned filter) {
  if (!object_is_opaque(&vm->model, object)) return object_own_keys(&vm->model, object, filter);
  FixedArray *keys = methods_of(vm, object)->own_property_keys(vm, object);
  if (!keys) return NULL;
  ValueList kept = {keys, 0};
  for (uint32_t i = 0; i < keys->length; i++) {
    Key key = keys->items[i];
    if (!(filter & (is_symbol(key) ? KEYS_SYMBOLS : KEYS_STRINGS))) continue;
    Value passes = filter & KEYS_ENUMERABLE_ONLY ? vm_has_own(vm, object, key, ENUMERABLE_ONLY) : VALUE_TRUE;
    if (is_exception(passes)) return NULL;
    if (passes == VALUE_TRUE) keys->items[kept.count++] = key;
  }
  return value_list_finish(&vm->heap, &kept);
}
