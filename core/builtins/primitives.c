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

Function *install_primitive_class(Vm *vm, Primitive type, const Native *constructor, const Native *statics,
                                  const Native *methods) {
  bool is_string_class = type == PRIMITIVE_STRING;
  ClassInfo info = {.constructor = constructor,
                    .type = JS_PRIMITIVE_WRAPPER_TYPE,
                    .kind = is_string_class ? FAST_STRING_WRAPPER_ELEMENTS : HOLEY_ELEMENTS,
                    .statics = statics,
                    .methods = methods};
  return vm->roots.primitive_constructors[type] = install_class(vm, &info);
}

// https://tc39.es/ecma262/#sec-boolean-constructor-boolean-value
static Value boolean_constructor(Vm *vm, Frame *call) {
  return primitive_result(vm, call, boolean_value(to_boolean(argument(call, 0))));
}

// https://tc39.es/ecma262/#sec-boolean.prototype.tostring
static Value boolean_to_string(Vm *vm, Frame *call) {
  Value boolean = this_primitive(vm, call, PRIMITIVE_BOOLEAN);
  return is_exception(boolean) ? boolean : string_value(vm_to_string(vm, boolean));
}

void install_primitives(Vm *vm) {
  static const Native constructor = {"Boolean", boolean_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native methods[] = {
      {"toString", boolean_to_string, 0, 0, 0}, {"valueOf", primitive_value_of, 0, PRIMITIVE_BOOLEAN, 0}, {0}};
  static const Native json_functions[] = {{"parse", json_parse, 2, 0, 0}, {"stringify", json_stringify, 3, 0, 0}, {0}};
  install_number(vm);
  install_primitive_class(vm, PRIMITIVE_BOOLEAN, &constructor, NULL, methods);
  install_string(vm);
  Object *json = install_namespace(vm, "JSON", json_functions);
  install_refusals(vm, json, "JSON.rawJSON JSON.isRawJSON ");
  install_tag(vm, json, "JSON");
  install_math(vm);

  Object *global = vm->roots.global;
  install_natives(vm, global, uri_functions);
  install_value(vm, global, "Infinity", double_value(INFINITY), CONSTANT_ATTRIBUTES);
  install_value(vm, global, "NaN", double_value(NAN), CONSTANT_ATTRIBUTES);
  install_value(vm, global, "undefined", VALUE_UNDEFINED, CONSTANT_ATTRIBUTES);
  install_value(vm, global, "globalThis", object_value(global), DONT_ENUM);
}
