// What String, Number, Boolean and Symbol have in common, and Boolean itself.
#include "builtins/library.h"

const char *const primitive_names[] = {"String", "Number", "Boolean", "Symbol"};

int primitive_type_of(Value value) {
  if (is_string(value)) return PRIMITIVE_STRING;
  if (is_number(value)) return PRIMITIVE_NUMBER;
  return is_boolean(value) ? PRIMITIVE_BOOLEAN : is_symbol(value) ? PRIMITIVE_SYMBOL : -1;
}

Value unwrapped(Value value) {
  return is_instance(value, JS_PRIMITIVE_WRAPPER_TYPE) ? unboxed(((Wrapper *)as_object(value))->value) : value;
}

Value receiver_primitive(Vm *vm, const Frame *call) {
  Value value = unwrapped(receiver_of(call));
  if (!is_object(value)) return value;
  const Value of_prototypes[] = {vm->heap.names.empty, smi_value(0), VALUE_FALSE};
  for (size_t type = 0; type < COUNT_OF(of_prototypes); type++) {
    if (value == vm->roots.primitive_constructors[type]->prototype) return of_prototypes[type];
  }
  return value;
}

// https://tc39.es/ecma262/#sec-thisnumbervalue and its like.
Value this_primitive(Vm *vm, const Frame *call, Primitive type) {
  if (type == PRIMITIVE_NUMBER && is_number(receiver_of(call))) return receiver_of(call);
  Value value = receiver_primitive(vm, call);
  if (primitive_type_of(value) == (int)type) return value;
  const char *name = primitive_names[type];
  return vm_type_error(vm, "%s.prototype.%S requires that 'this' be a %s", name, callee_of(call)->name, name);
}

Value primitive_result(Vm *vm, const Frame *call, Value primitive) {
  if (!call->is_construct || is_exception(primitive)) return primitive;
  Wrapper *wrapper = (Wrapper *)construct_instance(vm, call);
  if (wrapper) wrapper->value = primitive;
  return object_result(wrapper);
}

Value primitive_value_of(Vm *vm, Frame *call) { return this_primitive(vm, call, variant_of(call)); }

// https://tc39.es/ecma262/#sec-boolean.prototype.tostring, and the same of a symbol.
Value primitive_to_string(Vm *vm, Frame *call) {
  Value primitive = primitive_value_of(vm, call);
  return is_exception(primitive) ? primitive : formatted_string(vm, "%v", primitive, 0);
}

Function *install_primitive_class(Vm *vm, Primitive type, const Native *native, const Native *statics,
                                  const Native *methods) {
  ElementsKind kind = type == PRIMITIVE_STRING ? FAST_STRING_WRAPPER_ELEMENTS : HOLEY_ELEMENTS;
  Function *constructor = install_constructor(vm, native, NULL, JS_PRIMITIVE_WRAPPER_TYPE, kind, 0);
  install_members(vm, constructor, statics, methods);
  Map *map = map_new_root(&vm->model, JS_PRIMITIVE_WRAPPER_TYPE, HOLEY_ELEMENTS, 0, prototype_of_class(constructor));
  map->constructor = &constructor->object;
  vm->roots.primitive_maps[type] = map;
  return vm->roots.primitive_constructors[type] = constructor;
}

// https://tc39.es/ecma262/#sec-boolean-constructor-boolean-value
static Value boolean_constructor(Vm *vm, Frame *call) {
  return primitive_result(vm, call, boolean_value(to_boolean(argument(call, 0))));
}

void install_boolean(Vm *vm) {
  static const Native constructor = {"Boolean", boolean_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native methods[] = {{"toString", primitive_to_string, 0, PRIMITIVE_BOOLEAN, 0},
                                   {"valueOf", primitive_value_of, 0, PRIMITIVE_BOOLEAN, 0},
                                   {0}};
  install_primitive_class(vm, PRIMITIVE_BOOLEAN, &constructor, NULL, methods);
  for (unsigned i = 0; i < COUNT_OF(vm->roots.nullish_maps); i++)
    vm->roots.nullish_maps[i] = map_new_root(&vm->model, JS_PRIMITIVE_WRAPPER_TYPE, HOLEY_ELEMENTS, 0, NULL);
}
