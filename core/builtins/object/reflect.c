// Reflect, the functions of Object that do the same, and property descriptors as objects.
#include "builtins/array/array_like.h"
#include "builtins/object/keys.h"

// Object's functions throw where Reflect's answer false, so a variant's low bit is an OnFailure.
enum { IN_REFLECT = FAIL_QUIETLY, IN_OBJECT = THROW_ON_FAILURE };
enum { DEFINE = 0, DESCRIBE = 2, DELETE = 4, GET = 6, SET = 8, HAS = 10 };

static unsigned home_of(const Frame *call) { return variant_of(call) & IN_OBJECT; }

// For a descriptor that lacks some of its parts.
static Value partial_descriptor_object(Vm *vm, const PropertyDescriptor *descriptor) {
  const Names *names = &vm->heap.names;
  const Value parts[][2] = {{names->value, descriptor->value},
                            {names->writable, descriptor->writable},
                            {names->get, descriptor->get},
                            {names->set, descriptor->set},
                            {names->enumerable, descriptor->enumerable},
                            {names->configurable, descriptor->configurable}};
  Object *result = object_new_plain(&vm->model);
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (parts[i][1] != VALUE_HOLE) property_add(&vm->model, result, parts[i][0], parts[i][1], 0, ADDED_BY_NAME);
  }
  return object_value(result);
}

// https://tc39.es/ecma262/#sec-frompropertydescriptor
Value descriptor_as_object(Vm *vm, const PropertyDescriptor *descriptor) {
  bool is_data = descriptor->value != VALUE_HOLE;
  const Value parts[] = {is_data ? descriptor->value : descriptor->get,
                         is_data ? descriptor->writable : descriptor->set, descriptor->enumerable,
                         descriptor->configurable};
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (parts[i] == VALUE_HOLE) return partial_descriptor_object(vm, descriptor);
  }
  Object *result = object_new(&vm->model, is_data ? vm->roots.data_descriptor_map : vm->roots.accessor_descriptor_map);
  for (size_t i = 0; i < COUNT_OF(parts); i++) object_slots(result)[i] = boxed(&vm->model, parts[i]);
  return object_value(result);
}

Value from_property_descriptor(Vm *vm, Object *object, Key key) {
  PropertyDescriptor descriptor;
  Value exists = vm_get_own_property(vm, object, key, &descriptor);
  if (exists != VALUE_TRUE) return is_exception(exists) ? exists : VALUE_UNDEFINED;
  return descriptor_as_object(vm, &descriptor);
}

// An absent field is the hole.
static bool read_field(Vm *vm, Value source, Key key, Value *field) {
  *field = vm_get_if_present(vm, as_object(source), key);
  return !is_exception(*field);
}

static bool read_flag(Vm *vm, Value source, Key key, Value *field) {
  if (!read_field(vm, source, key, field)) return false;
  if (*field != VALUE_HOLE) *field = boolean_value(to_boolean(*field));
  return true;
}

static bool read_function(Vm *vm, Value source, Key key, Value *field) {
  if (!read_field(vm, source, key, field)) return false;
  if (is_callable(*field) || *field == VALUE_UNDEFINED || *field == VALUE_HOLE) return true;
  throw_about(vm, key == vm->heap.names.get ? "Getter must be a function: %v" : "Setter must be a function: %v",
              *field);
  return false;
}

// https://tc39.es/ecma262/#sec-topropertydescriptor
static Value read_descriptor(Vm *vm, Value source, PropertyDescriptor *descriptor) {
  if (!is_object(source)) return throw_about(vm, "Property description must be an object: %v", source);
  const Names *names = &vm->heap.names;
  bool is_read = read_flag(vm, source, names->enumerable, &descriptor->enumerable) &&
                 read_flag(vm, source, names->configurable, &descriptor->configurable) &&
                 read_field(vm, source, names->value, &descriptor->value) &&
                 read_flag(vm, source, names->writable, &descriptor->writable) &&
                 read_function(vm, source, names->get, &descriptor->get) &&
                 read_function(vm, source, names->set, &descriptor->set);
  if (!is_read) return VALUE_EXCEPTION;
  if ((descriptor->get != VALUE_HOLE || descriptor->set != VALUE_HOLE) &&
      (descriptor->value != VALUE_HOLE || descriptor->writable != VALUE_HOLE)) {
    return throw_about(
        vm, "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, %v", source);
  }
  return source;
}

bool to_property_descriptor(Vm *vm, Value value, PropertyDescriptor *descriptor) {
  return !is_exception(read_descriptor(vm, value, descriptor));
}

static Object *require_target(Vm *vm, const Frame *call) {
  if (is_object(argument(call, 0))) return as_object(argument(call, 0));
  vm_type_error(vm, "%s.%s called on non-object", home_of(call) == IN_OBJECT ? "Object" : "Reflect", native_name(call));
  return NULL;
}

static Object *coerce_target(Vm *vm, const Frame *call) {
  return home_of(call) == IN_OBJECT ? vm_to_object(vm, argument(call, 0)) : require_target(vm, call);
}

static Value outcome(const Frame *call, Value done) {
  return home_of(call) == IN_OBJECT && !is_exception(done) ? argument(call, 0) : done;
}

// https://tc39.es/ecma262/#sec-reflect.defineproperty, and the others that take a target and a key.
static Value act_on_key(Vm *vm, Frame *call) {
  unsigned action = variant_of(call) & ~IN_OBJECT;
  Object *target = action == DESCRIBE ? coerce_target(vm, call) : require_target(vm, call);
  Key key = target ? vm_to_key(vm, argument(call, 1)) : VALUE_EXCEPTION;
  if (is_exception(key)) return key;
  uint32_t receiver_index = action == GET ? 2 : 3;
  Value receiver = argument(call, call->count > receiver_index ? receiver_index : 0);
  PropertyDescriptor descriptor;
  switch (action) {
    case DESCRIBE: return from_property_descriptor(vm, target, key);
    case DELETE: return vm_delete(vm, target, key, FAIL_QUIETLY);
    case GET: return vm_get_with_receiver(vm, target, key, receiver);
    case SET: return vm_set_with_receiver(vm, target, key, argument(call, 2), receiver, FAIL_QUIETLY);
    case HAS: return vm_has(vm, target, key);
    default:
      if (!to_property_descriptor(vm, argument(call, 2), &descriptor)) return VALUE_EXCEPTION;
      return outcome(call, vm_define_own_property(vm, target, key, &descriptor, home_of(call)));
  }
}

// https://tc39.es/ecma262/#sec-reflect.apply
static Value apply(Vm *vm, Frame *call) {
  return call_with_array_like(vm, call, argument(call, 0), argument(call, 1), argument(call, 2));
}

// https://tc39.es/ecma262/#sec-reflect.construct
static Value construct(Vm *vm, Frame *call) {
  if (call->is_resumed) return native_result(call);
  Value target = argument(call, 0);
  Value new_target = call->count > 2 ? argument(call, 2) : target;
  Value checked = is_constructor(target) ? new_target : target;
  if (!is_constructor(checked)) return throw_about(vm, "%v is not a constructor", checked);
  ValueList list;
  if (!list_from_array_like(vm, argument(call, 1), &list)) return VALUE_EXCEPTION;
  return vm_construct_and_resume(vm, target, new_target, list.count, list.array->items);
}

// https://tc39.es/ecma262/#sec-reflect.getprototypeof
static Value get_prototype_of(Vm *vm, Frame *call) {
  Object *target = coerce_target(vm, call);
  return target ? vm_get_prototype_of(vm, target) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-reflect.setprototypeof
static Value set_prototype_of(Vm *vm, Frame *call) {
  Value target = argument(call, 0);
  Value prototype = argument(call, 1);
  if (home_of(call) == IN_REFLECT && !require_target(vm, call)) return VALUE_EXCEPTION;
  if (is_nullish(target)) return vm_type_error(vm, "Object.setPrototypeOf called on null or undefined");
  if (!require_prototype(vm, prototype)) return VALUE_EXCEPTION;
  if (!is_object(target)) return target;
  Object *parent = is_object(prototype) ? as_object(prototype) : NULL;
  return outcome(call, vm_set_prototype(vm, as_object(target), parent, home_of(call)));
}

// https://tc39.es/ecma262/#sec-reflect.isextensible
static Value is_extensible(Vm *vm, Frame *call) {
  if (home_of(call) == IN_REFLECT && !require_target(vm, call)) return VALUE_EXCEPTION;
  return is_object(argument(call, 0)) ? vm_is_extensible(vm, as_object(argument(call, 0))) : VALUE_FALSE;
}

// https://tc39.es/ecma262/#sec-reflect.ownkeys
static Value own_keys(Vm *vm, Frame *call) {
  Object *target = require_target(vm, call);
  if (!target || !reserve_keys(vm, target)) return VALUE_EXCEPTION;
  return object_list_keys(vm, target, KEYS_STRINGS | KEYS_SYMBOLS, HOLEY_ELEMENTS);
}

// https://tc39.es/ecma262/#sec-reflect.preventextensions
static Value prevent_extensions(Vm *vm, Frame *call) {
  Object *target = require_target(vm, call);
  return target ? vm_prevent_extensions(vm, target, FAIL_QUIETLY) : VALUE_EXCEPTION;
}

static Map *descriptor_map(Vm *vm, Key first, Key second) {
  const Key keys[] = {first, second, vm->heap.names.enumerable, vm->heap.names.configurable};
  return install_record_map(vm, keys, COUNT_OF(keys));
}

void install_reflect(Vm *vm) {
  static const Native in_object[] = {
      {"defineProperty", act_on_key, 3, DEFINE | IN_OBJECT, 0},
      {"getOwnPropertyDescriptor", act_on_key, 2, DESCRIBE | IN_OBJECT, 0},
      {"getPrototypeOf", get_prototype_of, 1, IN_OBJECT, 0},
      {"isExtensible", is_extensible, 1, IN_OBJECT, 0},
      {"setPrototypeOf", set_prototype_of, 2, IN_OBJECT, 0},
      {0},
  };
  static const Native in_reflect[] = {
      {"defineProperty", act_on_key, 3, DEFINE | IN_REFLECT, 0},
      {"deleteProperty", act_on_key, 2, DELETE | IN_REFLECT, 0},
      {"apply", apply, 3, IN_REFLECT, 0},
      {"construct", construct, 2, IN_REFLECT, 0},
      {"get", act_on_key, 2, GET | IN_REFLECT, 0},
      {"getOwnPropertyDescriptor", act_on_key, 2, DESCRIBE | IN_REFLECT, 0},
      {"getPrototypeOf", get_prototype_of, 1, IN_REFLECT, 0},
      {"has", act_on_key, 2, HAS | IN_REFLECT, 0},
      {"isExtensible", is_extensible, 1, IN_REFLECT, 0},
      {"ownKeys", own_keys, 1, IN_REFLECT, 0},
      {"preventExtensions", prevent_extensions, 1, IN_REFLECT, 0},
      {"set", act_on_key, 3, SET | IN_REFLECT, 0},
      {"setPrototypeOf", set_prototype_of, 2, IN_REFLECT, 0},
      {0},
  };
  install_natives(vm, vm->model.roots.object_constructor, in_object);
  install_tag(vm, install_namespace(vm, "Reflect", in_reflect), "Reflect");
  vm->roots.data_descriptor_map = descriptor_map(vm, vm->heap.names.value, vm->heap.names.writable);
  vm->roots.accessor_descriptor_map = descriptor_map(vm, vm->heap.names.get, vm->heap.names.set);
}
