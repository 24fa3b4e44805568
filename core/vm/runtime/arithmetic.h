// Invariant: arithmetic gives a Smi only from Smis, and only if the exact result is one. Bit operators give a Smi
// whenever it fits. V8: BinaryOpAssembler.
//
// The interpreter inlines these with a constant opcode; the slow path calls them once its operands are numbers.
#ifndef SHAPELAB_VM_RUNTIME_ARITHMETIC_H
#define SHAPELAB_VM_RUNTIME_ARITHMETIC_H

#include "lang/operators.h"
#include "model/typed_elements.h"
#include "vm/opcodes.h"

// False if the result is no Smi.
ALWAYS_INLINE bool smi_arithmetic(const Heap *heap, Opcode opcode, int32_t left, int32_t right, Value *result) {
  int64_t exact;
  switch (opcode) {
    case OP_ADD: exact = (int64_t)left + right; break;
    case OP_SUBTRACT: exact = (int64_t)left - right; break;
    case OP_MULTIPLY:
      exact = (int64_t)left * right;
      if (exact == 0 && (left | right) < 0) return false;
      break;
    case OP_DIVIDE:
      if (right == 0 || (left == 0 && right < 0)) return false;
      exact = right == -1 ? -(int64_t)left : left / right;
      if (exact * right != left) return false;
      break;
    case OP_REMAINDER:
      if (right == 0) return false;
      exact = right == -1 ? 0 : left % right;
      if (exact == 0 && left < 0) return false;
      break;
    case OP_POWER: return false;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT_UNSIGNED: exact = bit_operation(opcode, left, right); break;
    default: *result = smi_value((int32_t)bit_operation(opcode, left, right)); return true;
  }
  if (!fits_smi(heap, exact)) return false;
  *result = smi_value((int32_t)exact);
  return true;
}

// fmod goes bit by bit, and programs mostly take remainders of whole numbers. Gives NaN for any others.
ALWAYS_INLINE double whole_remainder(double left, double right) {
  if (!(left > 0 && left < 0x1p62 && right >= 1 && right < 0x1p62) || trunc(left) != left || trunc(right) != right)
    return NAN;
  return (double)((uint64_t)(int64_t)left % (uint64_t)(int64_t)right);
}

ALWAYS_INLINE Value number_bit_operation(const Heap *heap, Opcode opcode, Value left, Value right) {
  return integer_value(heap, bit_operation(opcode, value_to_int32(left), value_to_int32(right)));
}

#define COMPARE(opcode, left, right)                       \
  ((opcode) == OP_JUMP_LESS            ? (left) < (right)  \
   : (opcode) == OP_JUMP_LESS_EQUAL    ? (left) <= (right) \
   : (opcode) == OP_JUMP_GREATER       ? (left) > (right)  \
   : (opcode) == OP_JUMP_GREATER_EQUAL ? (left) >= (right) \
                                       : (left) == (right))

// An operator's instruction, with a unary one rewritten as the binary one that gives the same result and tag.
typedef struct {
  Opcode opcode;  // Never a _K one.
  Value left;
  Value right;
} Operation;

// As smi_arithmetic, for an opcode that is not constant.
bool smi_operation(const Heap *heap, Opcode opcode, Value left, Value right, Value *result);

Operation operation_at(const Word *pc, Value *registers);

#endif
