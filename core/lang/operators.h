// What the binary operators make of plain numbers. The parser folds constants with these, and the vm runs them.
#ifndef SHAPELAB_LANG_OPERATORS_H
#define SHAPELAB_LANG_OPERATORS_H

#include "lang/bytecode.h"
#include "math/functions.h"
#include "text/number.h"

static inline bool is_bit_operation(Opcode opcode) {
  return opcode == OP_BIT_AND || opcode == OP_BIT_OR || opcode == OP_BIT_XOR || opcode == OP_SHIFT_LEFT ||
         opcode == OP_SHIFT_RIGHT || opcode == OP_SHIFT_RIGHT_UNSIGNED;
}

ALWAYS_INLINE int64_t bit_operation(Opcode opcode, int32_t left, int32_t right) {
  switch (opcode) {
    case OP_BIT_AND: return left & right;
    case OP_BIT_OR: return left | right;
    case OP_BIT_XOR: return left ^ right;
    case OP_SHIFT_LEFT: return (int32_t)((uint32_t)left << (right & 31));
    case OP_SHIFT_RIGHT: return left >> (right & 31);
    default: return (uint32_t)left >> (right & 31);
  }
}

ALWAYS_INLINE double double_arithmetic(Opcode opcode, double left, double right) {
  switch (opcode) {
    case OP_ADD: return left + right;
    case OP_SUBTRACT: return left - right;
    case OP_MULTIPLY: return left * right;
    case OP_DIVIDE: return left / right;
    default: return fmod(left, right);
  }
}

// With powers too, whose last bit depends on the profile.
ALWAYS_INLINE double any_arithmetic(const MathLibrary *math, Opcode opcode, double left, double right) {
  return opcode == OP_POWER ? number_power(math, left, right) : double_arithmetic(opcode, left, right);
}

#endif
