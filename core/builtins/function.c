// Function.prototype. Its calls leave C, so a run can pause inside `call`, `apply` or a bound function.
#include "builtins/array/array_like.h"

static Value function_constructor(Vm *vm, Frame *call) {
  return vm_refuse(vm, "%sFunction() is not supported yet", call->is_construct ? "new " : "");
}

Value call_with_array_like(Vm *vm, Frame *call, Value function, Value receiver, Value array_like) {
  if (call->is_resumed) return native_result(call);
  if (!is_callable(function)) {
    const char *article = is_object(function) ? "an " : is_nullish(function) ? "" : "a ";
    Value type = function == VALUE_NULL ? function : vm_type_of(vm, function);
    return vm_type_error(vm, "Function.prototype.apply was called on %v, which is %s%S and not a function", function,
                         article, vm_to_string(vm, type));
  }
  ValueList list = {vm->heap.empty_array, 0};
  if (array_like != VALUE_HOLE && !list_from_array_like(vm, array_like, &list)) return VALUE_EXCEPTION;
  return vm_call_and_resume(vm, function, receiver, list.count, list.array->items);
}

// https://tc39.es/ecma262/#sec-function.prototype.apply
static Value function_apply(Vm *vm, Frame *call) {
  Value array_like = is_nullish(argument(call, 1)) ? VALUE_HOLE : argument(call, 1);
  return call_with_array_like(vm, call, receiver_of(call), argument(call, 0), array_like);
}

// https://tc39.es/ecma262/#sec-function.prototype.call
static FLATTEN Value function_call(Vm *vm, Frame *call) {
  if (call->is_resumed) return native_result(call);
  uint32_t count = call->count ? call->count - 1 : 0;
  return vm_call_and_resume(vm, receiver_of(call), argument(call, 0), count, arguments_of(call) + 1);
}

// https://tc39.es/ecma262/#sec-bound-function-exotic-objects
static Value call_bound(Vm *vm, Frame *call) {
  if (call->is_resumed) return native_result(call);
  const FixedArray *bound = callee_of(call)->context;
  const Value *arguments = arguments_of(call);
  uint32_t count = call->count;
  if (bound->length > BOUND_ARGUMENTS) {
    FixedArray *joined = fixed_array_resized(&vm->heap, bound, bound->length + count);
    memcpy(joined->items + bound->length, arguments, count * sizeof(Value));
    arguments = joined->items + BOUND_ARGUMENTS;
    count = joined->length - BOUND_ARGUMENTS;
  }
  Value target = bound->items[BOUND_TARGET];
  if (!call->is_construct) return vm_call_and_resume(vm, target, bound->items[BOUND_THIS], count, arguments);
  Value new_target = as_function(new_target_of(call)) == callee_of(call) ? target : new_target_of(call);
  return vm_construct_and_resume(vm, target, new_target, count, arguments);
}

// https://tc39.es/ecma262/#sec-function.prototype.bind
static Value function_bind(Vm *vm, Frame *call) {
  static const Native bound_natives[] = {{"", call_bound, 0, 0, NATIVE_BOUND},
                                         {"", call_bound, 0, 0, NATIVE_BOUND | NATIVE_CONSTRUCTOR}};
  Heap *heap = &vm->heap;
  Value target = receiver_of(call);
  if (!is_callable(target)) return vm_type_error(vm, "Bind must be called on a function");
  uint32_t count = call->count ? call->count - 1 : 0;

  Value prototype = vm_get_prototype_of(vm, as_object(target));
  if (is_exception(prototype)) return prototype;
  Value target_length = vm_get_own(vm, as_object(target), heap->names.length, ENUMERABLE_OR_NOT);
  Value target_name = is_exception(target_length) ? target_length : vm_get(vm, target, heap->names.name);
  if (is_exception(target_name)) return target_name;
  double length = is_number(target_length) ? trunc(as_number(target_length)) - count : 0;
  String *name = name_string(vm, "bound ");
  if (is_string(target_name)) name = string_concat(heap, name, as_string(target_name));
  if (!name) return vm_string_result(vm, name);

  Function *function = native_new(vm, &bound_natives[is_constructor(target)], name);
  function->context = fixed_array_new(heap, BOUND_ARGUMENTS + count);
  Value *bound = function->context->items;
  bound[BOUND_TARGET] = target;
  bound[BOUND_LENGTH] = number_value(heap, length > 0 ? length : 0);
  for (uint32_t i = 0; i <= count; i++) bound[BOUND_THIS + i] = argument(call, i);
  vm_set_prototype(vm, &function->object, is_object(prototype) ? as_object(prototype) : NULL, FAIL_QUIETLY);
  return object_value(function);
}

// https://tc39.es/ecma262/#sec-function.prototype.tostring
static Value function_to_string(Vm *vm, Frame *call) {
  if (!is_callable(receiver_of(call))) {
    return vm_type_error(vm, "Function.prototype.toString requires that 'this' be a Function");
  }
  const Function *function = as_function(receiver_of(call));
  if (function->object.cell.type == CELL_CLOSURE) {
    Span span = function_code(function)->info->source;
    return string_value(
        string_from_utf8(&vm->heap, vm->loaded.program->source.text + span.start, span.end - span.start));
  }
  bool is_bound = function_native(function)->flags & NATIVE_BOUND;
  return formatted_string(vm, "function %k() { [native code] }",
                          is_bound ? vm->heap.names.empty : string_value(function->name), 0);
}

// https://tc39.es/ecma262/#sec-function.prototype-%symbol.hasinstance%
static Value function_has_instance(Vm *vm, Frame *call) {
  return vm_ordinary_has_instance(vm, receiver_of(call), argument(call, 0));
}

void install_function(Vm *vm) {
  static const Native constructor = {"Function", function_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native has_instance = {"", function_has_instance, 1, 0, 0};
  static const Native methods[] = {
      {"apply", function_apply, 2, 0, 0},
      {"bind", function_bind, 1, 0, 0},
      {"call", function_call, 1, 0, 0},
      {"toString", function_to_string, 0, 0, 0},
      {0},
  };
  static const Native itself = {"", return_undefined, 0, 0, 0};
  Object *prototype = vm->model.roots.function_prototype;
  ((Function *)prototype)->code = (void *)&itself;
  install_class(vm, &constructor, JS_NATIVE_TYPE, NULL, methods);

  // https://tc39.es/ecma262/#sec-addrestrictedfunctionproperties
  const Map *arguments = vm->roots.strict_arguments_map;
  const Descriptor *callee = map_descriptor(arguments, map_find_descriptor(arguments, vm->heap.names.callee));
  Value thrower = ((AccessorPair *)as_pointer(callee->value))->getter;
  property_define_accessor(&vm->model, prototype, name_key(&vm->heap, "arguments"), thrower, thrower, DONT_ENUM);
  property_define_accessor(&vm->model, prototype, name_key(&vm->heap, "caller"), thrower, thrower, DONT_ENUM);
  install_value(vm, prototype, "@@hasInstance", object_value(named_native(vm, &has_instance, "[Symbol.hasInstance]")),
                CONSTANT_ATTRIBUTES);
}
