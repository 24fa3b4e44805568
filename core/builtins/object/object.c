// The Object constructor. The functions that it shares with Reflect are in reflect.c.
#include "builtins/array/array_like.h"
#include "builtins/object/keys.h"
#include "model/transitions.h"

// https://tc39.es/ecma262/#sec-object-value
static Value object_constructor(Vm *vm, Frame *call) {
  if (call->is_construct && as_function(new_target_of(call)) != callee_of(call)) {
    return object_result(construct_instance(vm, call));
  }
  Value value = argument(call, 0);
  if (!is_nullish(value)) return object_value(vm_to_object(vm, value));
  Object *object = object_new_plain(&vm->model);
  EMIT(&vm->model, CREATED, .object = object, .to = object->map);
  return object_value(object);
}

// https://tc39.es/ecma262/#sec-object.assign
static Value object_assign(Vm *vm, Frame *call) {
  Object *target = vm_to_object(vm, argument(call, 0));
  for (uint32_t i = 1; target && i < call->count; i++) {
    if (!vm_copy_properties(vm, target, argument(call, i), COPY_BY_STORING, NULL, 0)) return VALUE_EXCEPTION;
  }
  return object_result(target);
}

// https://tc39.es/ecma262/#sec-objectdefineproperties
static Value define_properties(Vm *vm, Object *object, Value properties) {
  enum { DESCRIPTOR_SLOTS = sizeof(PropertyDescriptor) / sizeof(Value) };
  Object *source = to_listable(vm, properties);
  FixedArray *keys = source ? vm_own_keys(vm, source, KEYS_STRINGS | KEYS_SYMBOLS) : NULL;
  if (!keys || !vm_reserve(vm, (uint64_t)keys->length * sizeof(PropertyDescriptor))) return VALUE_EXCEPTION;
  // Every descriptor is read before any is applied.
  PropertyDescriptor *descriptors = (void *)fixed_array_new(&vm->heap, keys->length * DESCRIPTOR_SLOTS)->items;
  uint32_t count = 0;
  for (uint32_t i = 0; i < keys->length; i++) {
    Value value = vm_get_own(vm, source, keys->items[i], ENUMERABLE_ONLY);
    if (value == VALUE_HOLE) continue;
    if (is_exception(value) || !to_property_descriptor(vm, value, &descriptors[count])) return VALUE_EXCEPTION;
    keys->items[count++] = keys->items[i];
  }
  for (uint32_t i = 0; i < count; i++) {
    Value done = vm_define_own_property(vm, object, keys->items[i], &descriptors[i], THROW_ON_FAILURE);
    if (is_exception(done)) return done;
  }
  return object_value(object);
}

// https://tc39.es/ecma262/#sec-object.defineproperties
static Value object_define_properties(Vm *vm, Frame *call) {
  if (!is_object(argument(call, 0))) return vm_type_error(vm, "Object.defineProperties called on non-object");
  return define_properties(vm, as_object(argument(call, 0)), argument(call, 1));
}

Object *create_object(Vm *vm, Object *prototype) {
  Object *object = object_new(&vm->model, map_for_object_create(&vm->model, prototype));
  EMIT(&vm->model, CREATED, .object = object, .to = object->map);
  return object;
}

// https://tc39.es/ecma262/#sec-object.create
static Value object_create(Vm *vm, Frame *call) {
  Value prototype = argument(call, 0);
  if (!require_prototype(vm, prototype)) return VALUE_EXCEPTION;
  Object *object = create_object(vm, is_object(prototype) ? as_object(prototype) : NULL);
  return argument(call, 1) == VALUE_UNDEFINED ? object_value(object) : define_properties(vm, object, argument(call, 1));
}

// https://tc39.es/ecma262/#sec-object.getownpropertydescriptors
static Value object_get_own_property_descriptors(Vm *vm, Frame *call) {
  Object *object = to_listable(vm, argument(call, 0));
  FixedArray *keys = object ? vm_own_keys(vm, object, KEYS_STRINGS | KEYS_SYMBOLS) : NULL;
  if (!keys) return VALUE_EXCEPTION;
  Object *descriptors = object_new_plain(&vm->model);
  for (uint32_t i = 0; i < keys->length; i++) {
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
    Key key = keys->items[i];
    Value descriptor = from_property_descriptor(vm, object, key);
    if (is_exception(descriptor)) return descriptor;
    if (descriptor != VALUE_UNDEFINED) vm_create_data_property(vm, descriptors, key, descriptor, FAIL_QUIETLY);
  }
  return object_value(descriptors);
}

static bool add_entry(Vm *vm, Value item, void *object) {
  Value entry[2];
  Key key = read_entry(vm, item, entry) ? vm_to_key(vm, entry[0]) : VALUE_EXCEPTION;
  return !is_exception(key) && !is_exception(vm_create_data_property(vm, object, key, entry[1], THROW_ON_FAILURE));
}

// https://tc39.es/ecma262/#sec-object.fromentries
static Value object_from_entries(Vm *vm, Frame *call) {
  if (is_nullish(argument(call, 0))) return vm_type_error(vm, "undefined is not iterable");
  Object *object = create_object(vm, vm->model.roots.object_prototype);
  return vm_iterate(vm, argument(call, 0), VALUE_HOLE, add_entry, object) ? object_value(object) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-object.hasown
static Value object_has_own(Vm *vm, Frame *call) {
  Object *object = vm_to_object(vm, argument(call, 0));
  Key key = object ? vm_to_key(vm, argument(call, 1)) : VALUE_EXCEPTION;
  return is_exception(key) ? key : vm_has_own(vm, object, key, ENUMERABLE_OR_NOT);
}

// https://tc39.es/ecma262/#sec-object.is
static Value object_is(Vm *vm, Frame *call) {
  return boolean_value(same_value(&vm->heap, argument(call, 0), argument(call, 1)));
}

// https://tc39.es/ecma262/#sec-setintegritylevel
static Value object_set_level(Vm *vm, Frame *call) {
  Value value = argument(call, 0);
  IntegrityLevel level = variant_of(call);
  if (!is_object(value)) return value;
  if (!spend_on_properties(vm, as_object(value))) return VALUE_EXCEPTION;
  bool is_refused = is_instance(value, JS_TYPED_ARRAY_TYPE) && ((TypedArray *)as_object(value))->length > 0 &&
                    (level == LEVEL_FROZEN || (level == LEVEL_SEALED && vm->model.profile->typed_arrays_refuse_seal));
  // V8 locks the named properties before it refuses.
  Value done = vm_set_integrity_level(vm, as_object(value), level);
  if (is_exception(done)) return done;
  return is_refused ? throw_about_native(vm, "Cannot %s array buffer views with elements", call) : value;
}

// https://tc39.es/ecma262/#sec-testintegritylevel
static Value object_test_level(Vm *vm, Frame *call) {
  Value value = argument(call, 0);
  if (is_object(value) && !spend_on_properties(vm, as_object(value))) return VALUE_EXCEPTION;
  return is_object(value) ? vm_test_integrity_level(vm, as_object(value), variant_of(call)) : VALUE_TRUE;
}

void install_object_class(Vm *vm) {
  static const Native constructor = {"Object", object_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native statics[] = {
      {"assign", object_assign, 2, 0, 0},
      {"getOwnPropertyDescriptors", object_get_own_property_descriptors, 1, 0, 0},
      {"getOwnPropertyNames", object_keys, 1, KEYS_STRINGS, 0},
      {"getOwnPropertySymbols", object_keys, 1, KEYS_SYMBOLS, 0},
      {"hasOwn", object_has_own, 2, 0, 0},
      {"is", object_is, 2, 0, 0},
      {"preventExtensions", object_set_level, 1, LEVEL_NONEXTENSIBLE, 0},
      {"seal", object_set_level, 1, LEVEL_SEALED, 0},
      {"create", object_create, 2, 0, 0},
      {"defineProperties", object_define_properties, 2, 0, 0},
      {"freeze", object_set_level, 1, LEVEL_FROZEN, 0},
      {"isFrozen", object_test_level, 1, LEVEL_FROZEN, 0},
      {"isSealed", object_test_level, 1, LEVEL_SEALED, 0},
      {"keys", object_keys, 1, KEYS_STRINGS | KEYS_ENUMERABLE_ONLY, 0},
      {"entries", object_values, 1, ITERATE_ENTRIES, 0},
      {"fromEntries", object_from_entries, 1, 0, 0},
      {"values", object_values, 1, ITERATE_VALUES, 0},
      {"groupBy", group_by, 2, JS_OBJECT_TYPE, 0},
      {0},
  };
  install_class(vm, &constructor, JS_OBJECT_TYPE, statics, object_methods);
}
