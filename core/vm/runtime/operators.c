// The operators in full, for any operands.
#include "vm/interpreter/instructions.h"
#include "vm/runtime/arithmetic.h"

bool strict_equals(Heap *heap, Value a, Value b) {
  if (is_number(a) && is_number(b)) return as_number(a) == as_number(b);
  return a == b || (is_string(a) && is_string(b) && string_equals(heap, as_string(a), as_string(b)));
}

bool same_value_zero(Heap *heap, Value a, Value b) {
  return strict_equals(heap, a, b) || (is_double(a) && is_double(b) && isnan(as_double(a)) && isnan(as_double(b)));
}

bool same_value(Heap *heap, Value a, Value b) {
  bool are_zeros = is_number(a) && is_number(b) && as_number(a) == 0;
  return same_value_zero(heap, a, b) && !(are_zeros && !signbit(as_number(a)) != !signbit(as_number(b)));
}

// https://tc39.es/ecma262/#sec-islooselyequal
static Value loosely_equals(Vm *vm, Value a, Value b) {
  if (is_nullish(a) || is_nullish(b)) return boolean_value(is_nullish(a) && is_nullish(b));
  if (is_object(a) != is_object(b)) {
    Value primitive = vm_to_primitive(vm, is_object(a) ? a : b, HINT_DEFAULT);
    return is_exception(primitive) ? primitive : loosely_equals(vm, primitive, is_object(a) ? b : a);
  }
  if (tag_of(a) == tag_of(b) || is_symbol(a) || is_symbol(b)) return boolean_value(strict_equals(&vm->heap, a, b));
  return boolean_value(as_number(vm_to_number(vm, a)) == as_number(vm_to_number(vm, b)));
}

static Value concatenate(Vm *vm, Value left, Value right) {
  String *first = vm_to_string(vm, left);
  String *second = first ? vm_to_string(vm, right) : NULL;
  return second ? vm_string_result(vm, string_concat(&vm->heap, first, second)) : VALUE_EXCEPTION;
}

NEVER_INLINE bool smi_operation(const Heap *heap, Opcode opcode, Value left, Value right, Value *result) {
  return are_smis(left, right) && smi_arithmetic(heap, opcode, as_smi(left), as_smi(right), result);
}

Value binary_operation(Vm *vm, Opcode opcode, Value left, Value right) {
  if (opcode == OP_JUMP_STRICT_EQUAL) return boolean_value(strict_equals(&vm->heap, left, right));
  if (opcode == OP_JUMP_EQUAL) return loosely_equals(vm, left, right);
  if (opcode == OP_ADD || is_comparison(opcode)) {
    Hint hint = opcode == OP_ADD ? HINT_DEFAULT : HINT_NUMBER;
    if (is_exception(left = vm_to_primitive(vm, left, hint)) || is_exception(right = vm_to_primitive(vm, right, hint)))
      return VALUE_EXCEPTION;
    if (opcode == OP_ADD && (is_string(left) || is_string(right))) return concatenate(vm, left, right);
    if (is_string(left) && is_string(right)) {
      int order = string_compare(&vm->heap, as_string(left), as_string(right));
      return boolean_value(COMPARE(opcode, order, 0));
    }
  }
  bool converts = !is_number(left) || !is_number(right);
  if (is_exception(left = vm_to_number(vm, left)) || is_exception(right = vm_to_number(vm, right)))
    return VALUE_EXCEPTION;
  if (is_comparison(opcode)) return boolean_value(COMPARE(opcode, as_number(left), as_number(right)));
  Value result;
  if (smi_operation(&vm->heap, opcode, left, right, &result)) return result;
  if (is_bitwise(opcode)) return number_bit_operation(&vm->heap, opcode, left, right);
  double number = any_arithmetic(vm->model.profile->math, opcode, as_number(left), as_number(right));
  // V8 leaves a power that needs a conversion to a built-in, which makes a Smi where it can.
  return opcode == OP_POWER && converts ? number_value(&vm->heap, number) : double_value(number);
}

typedef struct {
  Value value, constructor, outcome;
} InstanceTest;

static bool test_instance(Vm *vm, void *argument) {
  InstanceTest *test = argument;
  test->outcome = vm_instance_of(vm, test->value, test->constructor);
  return !is_exception(test->outcome);
}

// https://tc39.es/ecma262/#sec-ordinaryhasinstance
Value vm_ordinary_has_instance(Vm *vm, Value constructor, Value value) {
  if (!is_callable(constructor)) return VALUE_FALSE;
  const Function *function = as_function(constructor);
  if (function->object.cell.type == CELL_NATIVE && (function_native(function)->flags & NATIVE_BOUND)) {
    InstanceTest test = {value, function->context->items[BOUND_TARGET], VALUE_EXCEPTION};
    vm_nest(vm, test_instance, &test);
    return test.outcome;
  }
  if (!is_object(value)) return VALUE_FALSE;
  Value prototype =
      is_object(function->prototype) ? function->prototype : vm_get(vm, constructor, vm->heap.names.prototype);
  if (is_exception(prototype)) return prototype;
  if (!is_object(prototype))
    return vm_type_error(vm, "Function has non-object prototype '%v' in instanceof check", prototype);
  return vm_inherits_from(vm, as_object(value), as_object(prototype));
}

// https://tc39.es/ecma262/#sec-instanceofoperator
Value vm_instance_of(Vm *vm, Value value, Value constructor) {
  if (!is_object(constructor)) return vm_type_error(vm, "Right-hand side of 'instanceof' is not an object");
  Lookup lookup;
  lookup_chain(&vm->model, as_object(constructor), vm->heap.names.symbol_hasInstance, &lookup);
  bool is_custom = lookup.state != PROPERTY_ABSENT && lookup.holder != vm->model.roots.function_prototype;
  Value method = is_custom ? vm_get_method(vm, constructor, vm->heap.names.symbol_hasInstance) : VALUE_UNDEFINED;
  if (method != VALUE_UNDEFINED) {
    Value outcome = is_exception(method) ? method : vm_call(vm, method, constructor, 1, &value);
    return is_exception(outcome) ? outcome : boolean_value(to_boolean(outcome));
  }
  bool inherits_method = lookup.state == PROPERTY_DATA && !is_custom;
  if (!inherits_method && !is_callable(constructor))
    return vm_type_error(vm, "Right-hand side of 'instanceof' is not callable");
  return vm_ordinary_has_instance(vm, constructor, value);
}
