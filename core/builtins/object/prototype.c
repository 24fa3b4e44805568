// The methods of Object.prototype.
#include "builtins/library.h"

typedef enum { GETTER, SETTER } AccessorHalf;

// https://tc39.es/ecma262/#sec-object.prototype.hasownproperty
// The variant is an Enumerability, so it serves propertyIsEnumerable too.
static Value has_own_property(Vm *vm, Frame *call) {
  Key key = vm_to_key(vm, argument(call, 0));
  Object *object = is_exception(key) ? NULL : vm_to_object(vm, receiver_of(call));
  return object ? vm_has_own(vm, object, key, variant_of(call)) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-object.prototype.isprototypeof
static Value is_prototype_of(Vm *vm, Frame *call) {
  if (!is_object(argument(call, 0))) return VALUE_FALSE;
  Object *prototype = vm_to_object(vm, receiver_of(call));
  return prototype ? vm_inherits_from(vm, as_object(argument(call, 0)), prototype) : VALUE_EXCEPTION;
}

static const char *builtin_tag(Value value, bool is_list) {
  int primitive = primitive_type_of(value);
  if (primitive >= 0 && primitive != PRIMITIVE_SYMBOL) return primitive_names[primitive];
  if (is_nullish(value)) return value == VALUE_NULL ? "Null" : "Undefined";
  if (is_list) return "Array";
  if (is_instance(value, JS_DATE_TYPE)) return "Date";
  if (is_callable(value)) return "Function";
  if (is_instance(value, JS_ERROR_TYPE)) return "Error";
  if (is_instance(value, JS_REG_EXP_TYPE)) return "RegExp";
  return is_instance(value, JS_ARGUMENTS_TYPE) ? "Arguments" : "Object";
}

// https://tc39.es/ecma262/#sec-object.prototype.tostring
Value object_to_string(Vm *vm, Frame *call) {
  Value value = receiver_of(call);
  Value is_list = is_array_or_its_proxy(vm, value);
  if (is_exception(is_list)) return is_list;
  Value tag = is_nullish(value) ? value : vm_get(vm, value, vm->heap.names.symbol_toStringTag);
  if (is_exception(tag)) return tag;
  Builder builder = {.vm = vm};
  append_ascii(&builder, "[object ");
  if (is_string(tag)) append_value(&builder, tag);
  if (!is_string(tag)) append_ascii(&builder, builtin_tag(receiver_primitive(vm, call), is_list == VALUE_TRUE));
  append_code_point(&builder, ']');
  return builder_result(&builder);
}

// https://tc39.es/ecma262/#sec-object.prototype.tolocalestring
static Value to_locale_string(Vm *vm, Frame *call) {
  Value value = receiver_of(call);
  if (is_nullish(value)) return vm_type_error(vm, "Object.prototype.toLocaleString called on null or undefined");
  Value method = vm_get(vm, value, vm->heap.names.toString);
  return is_exception(method) ? method : vm_call(vm, method, value, 0, NULL);
}

// https://tc39.es/ecma262/#sec-object.prototype.valueof
static Value value_of(Vm *vm, Frame *call) { return object_result(vm_to_object(vm, receiver_of(call))); }

// https://tc39.es/ecma262/#sec-get-object.prototype.__proto__
static Value get_proto(Vm *vm, Frame *call) {
  Object *object = vm_to_object(vm, receiver_of(call));
  return object ? vm_get_prototype_of(vm, object) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-set-object.prototype.__proto__
static Value set_proto(Vm *vm, Frame *call) {
  Value object = receiver_of(call);
  Value prototype = argument(call, 0);
  if (is_nullish(object)) return vm_type_error(vm, "set Object.prototype.__proto__ called on null or undefined");
  if (!is_object(object) || (!is_object(prototype) && prototype != VALUE_NULL)) return VALUE_UNDEFINED;
  Value done =
      vm_set_prototype(vm, as_object(object), is_object(prototype) ? as_object(prototype) : NULL, THROW_ON_FAILURE);
  return is_exception(done) ? done : VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-object.prototype.__defineGetter__
static Value define_accessor(Vm *vm, Frame *call) {
  Object *object = vm_to_object(vm, receiver_of(call));
  Value function = argument(call, 1);
  if (!object) return VALUE_EXCEPTION;
  if (!is_callable(function)) return throw_about_native(vm, "Object.prototype.%s: Expecting function", call);
  PropertyDescriptor descriptor = {VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_TRUE, VALUE_TRUE};
  *(variant_of(call) == GETTER ? &descriptor.get : &descriptor.set) = function;
  Key key = vm_to_key(vm, argument(call, 0));
  Value done = is_exception(key) ? key : vm_define_own_property(vm, object, key, &descriptor, THROW_ON_FAILURE);
  return is_exception(done) ? done : VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-object.prototype.__lookupGetter__
static Value lookup_accessor(Vm *vm, Frame *call) {
  Object *object = vm_to_object(vm, receiver_of(call));
  Key key = object ? vm_to_key(vm, argument(call, 0)) : VALUE_EXCEPTION;
  if (is_exception(key)) return key;
  Value link = object_value(object);
  for (; is_object(link); link = vm_get_prototype_of(vm, as_object(link))) {
    PropertyDescriptor own;
    Value exists = vm_spend(vm, 1) ? vm_get_own_property(vm, as_object(link), key, &own) : VALUE_EXCEPTION;
    if (is_exception(exists)) return exists;
    if (exists == VALUE_FALSE) continue;
    Value function = variant_of(call) == GETTER ? own.get : own.set;
    return is_object(function) ? function : VALUE_UNDEFINED;
  }
  return is_exception(link) ? link : VALUE_UNDEFINED;
}

const Native object_methods[] = {
    {"__defineGetter__", define_accessor, 2, GETTER, 0},
    {"__defineSetter__", define_accessor, 2, SETTER, 0},
    {"hasOwnProperty", has_own_property, 1, ENUMERABLE_OR_NOT, 0},
    {"__lookupGetter__", lookup_accessor, 1, GETTER, 0},
    {"__lookupSetter__", lookup_accessor, 1, SETTER, 0},
    {"isPrototypeOf", is_prototype_of, 1, 0, 0},
    {"propertyIsEnumerable", has_own_property, 1, ENUMERABLE_ONLY, 0},
    {"toString", object_to_string, 0, 0, 0},
    {"valueOf", value_of, 0, 0, 0},
    {"get __proto__", get_proto, 0, 0, 0},
    {"set __proto__", set_proto, 1, 0, 0},
    {"toLocaleString", to_locale_string, 0, 0, 0},
    {0},
};
