// Invariant: the low byte of a loaded instruction's head is its opcode, plus WATCHED while tiering.c wants to hear of
// it before it runs. The interpreter has no case for such a byte, so watching costs the other instructions nothing.
//
//   0 ... 63          64 ... 191     192 ... 255
//   can be watched    the rest       the first 64, watched
#ifndef SHAPELAB_VM_OPCODES_H
#define SHAPELAB_VM_OPCODES_H

#include "lang/bytecode.h"
#include "text/memory.h"

enum { WATCHABLE_OPCODES = 64, WATCHED = OPCODE_MASK + 1 - WATCHABLE_OPCODES };

_Static_assert((int)OPCODE_COUNT <= WATCHED, "There is no byte for so many opcodes");

#define AS_WATCHABLE(name, operands) _Static_assert((int)OP_##name < WATCHABLE_OPCODES, #name " can be watched");
// clang-format off
BINARY_OPCODES(AS_WATCHABLE) COMPARISON_OPCODES(AS_WATCHABLE) UNARY_OPCODES(AS_WATCHABLE)
AS_WATCHABLE(JUMP, "") AS_WATCHABLE(LOOP, "") AS_WATCHABLE(RETURN, "")
AS_WATCHABLE(TO_NUMBER, "") AS_WATCHABLE(FOR_IN_START, "") AS_WATCHABLE(INIT_ELEMENT, "")

ALWAYS_INLINE bool is_watched(const Word *pc) { return (*pc & OPCODE_MASK) >= WATCHED; }
// clang-format on
ALWAYS_INLINE Opcode opcode_of(const Word *pc) { return (*pc & OPCODE_MASK) - (is_watched(pc) ? WATCHED : 0); }

static inline void set_watched(Word *pc, bool watches) {
  *pc = (*pc & ~OPCODE_MASK) | (Word)(opcode_of(pc) + (watches ? WATCHED : 0));
}

#define OR_IS(name, operands) || opcode == OP_##name
#define OR_IS_WITH_CONSTANT(name, operands) || (opcode == OP_##name && ((operands)[1] == 'k' || (operands)[2] == 'k'))

ALWAYS_INLINE bool is_arithmetic(Opcode opcode) { return false ARITHMETIC_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_bitwise(Opcode opcode) { return false BITWISE_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_binary(Opcode opcode) { return false BINARY_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_equality(Opcode opcode) { return false EQUALITY_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_comparison(Opcode opcode) { return false COMPARISON_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_unary(Opcode opcode) { return false UNARY_OPCODES(OR_IS); }
ALWAYS_INLINE bool is_operator(Opcode opcode) { return is_binary(opcode) || is_comparison(opcode) || is_unary(opcode); }
ALWAYS_INLINE bool takes_feedback(Opcode opcode) { return is_operator(opcode) || opcode == OP_TO_NUMBER; }

// Is it an operator's _K twin? BINARY and COMPARISON put each right after the plain one.
ALWAYS_INLINE bool takes_constant(Opcode opcode) {
  return false BINARY_OPCODES(OR_IS_WITH_CONSTANT) COMPARISON_OPCODES(OR_IS_WITH_CONSTANT);
}

#endif
