// The interpreter's fast paths for operators and tests.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_OPERATORS_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_OPERATORS_H

#include "vm/interpreter/instructions.h"
#include "vm/runtime/arithmetic.h"

ALWAYS_INLINE bool try_smi_arithmetic(const Vm *vm, Opcode opcode, Value left, Value right, Value *result) {
  return are_smis(left, right) && smi_arithmetic(&vm->heap, opcode, as_smi(left), as_smi(right), result);
}

ALWAYS_INLINE bool read_number(Value value, double *number) {
  if (LIKELY(is_double(value))) {
    *number = as_double(value);
    return true;
  }
  *number = as_smi(value);
  return is_smi(value);
}

ALWAYS_INLINE bool try_double_arithmetic(Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (opcode == OP_REMAINDER || is_bitwise(opcode) || !are_doubles(left, right) || !(*pc & FEEDBACK_NUMBER))
    return false;
  *result = double_value(double_arithmetic(opcode, as_double(left), as_double(right)));
  return true;
}

// For any two numbers, but Smis that give a Smi.
ALWAYS_INLINE bool try_arithmetic(Vm *vm, Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (UNLIKELY(!(*pc & FEEDBACK_NUMBER))) return false;
  if (is_bitwise(opcode)) {
    if (!is_number(left) || !is_number(right)) return false;
    *result = number_bit_operation(&vm->heap, opcode, left, right);
    return true;
  }
  double x;
  double y;
  if (!read_number(left, &x) || !read_number(right, &y)) return false;
  double outcome = opcode == OP_REMAINDER ? whole_remainder(x, y) : double_arithmetic(opcode, x, y);
  if (opcode == OP_REMAINDER && isnan(outcome)) return false;
  *result = double_value(outcome);
  return true;
}

// For anything but two Smis.
ALWAYS_INLINE bool try_comparison(Opcode opcode, const Word *pc, Value left, Value right, bool *truth) {
  double x;
  double y;
  if (read_number(left, &x) && read_number(right, &y)) {
    *truth = COMPARE(opcode, x, y);
    return *pc & FEEDBACK_NUMBER;
  }
  if (!is_equality(opcode)) return false;
  *truth = left == right;
  if (is_string(left) && is_string(right))
    return feedback_takes_strings(pc) && (*truth || strings_plainly_differ(as_string(left), as_string(right)));
  if (is_object(left) && is_object(right)) return *pc & FEEDBACK_OBJECT;
  if (opcode != OP_JUMP_STRICT_EQUAL) return false;
  return feedback_of(pc) == FEEDBACK_ANY ||
         (feedback_of(pc) == FEEDBACK_BOOLEAN && is_symbol(left) && is_symbol(right)) ||
         (feedback_of(pc) == FEEDBACK_OBJECT_OR_NULLISH && is_object_or_nullish(left) && is_object_or_nullish(right));
}

ALWAYS_INLINE bool try_instance_of(Vm *vm, Value value, Value constructor, Value *result) {
  if (!is_callable(constructor) || !is_object(as_function(constructor)->prototype) || vm->model.has_instance_used)
    return false;
  const Object *prototype = as_object(as_function(constructor)->prototype);
  const Object *link = is_object(value) ? as_object(value) : NULL;
  for (; link && link->map->prototype != prototype; link = link->map->prototype) {
    if (UNLIKELY(!link->map->prototype) && object_is_opaque(&vm->model, link)) return false;
    vm->heap.fuel--;
  }
  *result = boolean_value(link != NULL);
  return true;
}

#endif
