// How the cases of `interpret` end, and the tricks that make its loop fast. Private to interpreter.c.
//
// The macros use that function's `vm`, `pc` and `registers`, and its label `slow`.
#ifndef SHAPELAB_VM_INTERPRETER_DISPATCH_H
#define SHAPELAB_VM_INTERPRETER_DISPATCH_H

#include "vm/interpreter/instructions.h"

// A watched instruction's byte is no opcode.
ALWAYS_INLINE unsigned dispatch_byte(const Word *pc) { return *(const uint8_t *)pc; }

// clang-format off

// Trick: a predicted successor. WebAssembly's jump table costs more than most instructions do, so a case first tests
// for the instruction that most often follows, and goes straight to it. Such a jump must go forwards, since a loop can
// be entered in only one place. OPAQUE stops the compiler from folding the test back into the switch.
ALWAYS_INLINE bool is_next(const Word *pc, Opcode opcode) {
  unsigned byte = dispatch_byte(pc);
  OPAQUE(byte);
  return byte == opcode;
}

#define PREDICT(name) if (is_next(pc, OP_##name)) goto predicted_##name
#define PREDICTED_CASE(name) case OP_##name: predicted_##name: UNUSED

// Trick: reading operands again. It stands after a case's commonest path, so that the compiler does not keep that
// path's operands in machine registers for the sake of the rarer code below.
#define READ_OPERANDS_AGAIN() __asm__ volatile("" : "+r"(pc) : : "memory")

// The ways for a case to end.
#define GO_TO(target) { pc = (target); PREDICT(STEP); continue; }
#define NEXT(name) GO_TO(pc + LENGTH_##name)
#define NEXT_PREDICTING(name, likely) { pc += LENGTH_##name; PREDICT(likely); GO_TO(pc) }
#define BRANCH(name, test) { if ((test) != pc[LENGTH_##name - 2]) NEXT(name) GO_TO(TARGET(LENGTH_##name - 1)) }
#define LEAVE_FOR(need) { vm->frame->pc = pc; return need; }

// Leaves the instruction to the slow path unless this holds.
#define TRY(fast_path) if (UNLIKELY(!(fast_path))) goto slow

// Before anything that counts a cost or allocates.
#define NOTE_LINE() (vm->model.line = line_of(pc))

// clang-format on

#endif
