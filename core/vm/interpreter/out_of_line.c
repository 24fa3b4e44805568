// The fast paths that need a C call, which the interpreter's loop never makes: on strings, and for libm.
//
// Like the loop's own, each applies only where the feedback has nothing to learn.
#include "math/functions.h"
#include "vm/interpreter/instructions.h"
#include "vm/runtime/arithmetic.h"

static bool is_text_or_number(Value value) { return is_string(value) || is_number(value); }

static bool try_joining(Vm *vm, const Word *pc, Value left, Value right, Value *result) {
  if (!(is_string(left) && is_string(right) && feedback_takes_strings(pc))) {
    if (feedback_of(pc) != FEEDBACK_ANY || !is_text_or_number(left) || !is_text_or_number(right) ||
        is_string(left) == is_string(right))
      return false;
    left = string_value(vm_to_string(vm, left));
    right = string_value(vm_to_string(vm, right));
  }
  String *sum = string_concat(&vm->heap, as_string(left), as_string(right));
  if (sum) *result = string_value(sum);
  return sum;
}

// A remainder of Smis may be a Smi, which is for the slow path to say.
static bool try_maths(const Vm *vm, Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (!(*pc & FEEDBACK_NUMBER) || !is_number(left) || !is_number(right) ||
      (opcode == OP_REMAINDER && are_smis(left, right)))
    return false;
  *result = double_value(any_arithmetic(vm->model.profile->math, opcode, as_number(left), as_number(right)));
  return true;
}

static bool try_number_to_string(Vm *vm, Value value, Value *result) {
  if (is_number(value)) *result = string_value(string_from_number(&vm->heap, as_number(value)));
  return is_number(value);
}

// Gives the next instruction, or NULL.
static const Word *try_comparing_strings(Vm *vm, const Word *pc, Value *registers) {
  Operation operation = operation_at(pc, registers);
  if (!is_string(operation.left) || !is_string(operation.right) || !feedback_takes_strings(pc)) return NULL;
  int order = string_compare(&vm->heap, as_string(operation.left), as_string(operation.right));
  return after_branch(pc, LENGTH_JUMP_LESS, COMPARE(operation.opcode, order, 0));
}

#define NEXT_IF(name, has_run) ((has_run) ? pc + LENGTH_##name : NULL)

// Gives the next instruction, or NULL.
static const Word *run(Vm *vm, const Word *pc, Value *registers) {
  switch (opcode_of(pc)) {
    case OP_ADD: return NEXT_IF(ADD, try_joining(vm, pc, REGISTER(2), REGISTER(3), &REGISTER(1)));
    case OP_ADD_K: return NEXT_IF(ADD_K, try_joining(vm, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)));
    case OP_REMAINDER:
      return NEXT_IF(REMAINDER, try_maths(vm, OP_REMAINDER, pc, REGISTER(2), REGISTER(3), &REGISTER(1)));
    case OP_REMAINDER_K:
      return NEXT_IF(REMAINDER_K, try_maths(vm, OP_REMAINDER, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)));
    case OP_POWER: return NEXT_IF(POWER, try_maths(vm, OP_POWER, pc, REGISTER(2), REGISTER(3), &REGISTER(1)));
    case OP_POWER_K: return NEXT_IF(POWER_K, try_maths(vm, OP_POWER, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)));
    case OP_TO_STRING: return NEXT_IF(TO_STRING, try_number_to_string(vm, REGISTER(2), &REGISTER(1)));
    default: return is_comparison(opcode_of(pc)) ? try_comparing_strings(vm, pc, registers) : NULL;
  }
}

bool try_out_of_line(Vm *vm) {
  const Word *next = run(vm, vm->frame->pc, vm->frame->registers);
  if (next) vm->resume = vm->frame->pc = next;
  return next;
}
