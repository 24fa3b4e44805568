// Invariant: a function is cold, then warm, then optimised, and falls back to warm when an assumption breaks.
//
// Optimised code is the same bytecode. We record what V8's compiler would take for granted: its guards are the
// feedback as it stood, so a miss fails one; its dependencies are listed, and the model says when one breaks.
// Nothing is counted on the interpreter's fast paths. An instruction is watched instead: see opcodes.h.
#ifndef SHAPELAB_VM_OPTIMIZER_TIERING_H
#define SHAPELAB_VM_OPTIMIZER_TIERING_H

#include "vm/vm.h"

// Optimised at our own threshold, which only illustrates V8's. Such code must not move objects, or run slower.
static inline bool code_is_merely_hot(const Code *code) { return code->tier == TIER_OPTIMIZED && !code->was_asked; }

// tiering.c

void code_start_cold(Code *code);
void code_warm(Vm *vm, Code *code);  // V8: a feedback vector is allocated.
void code_optimize_on_next_call(Vm *vm, Code *code);
void code_deoptimize(Vm *vm, Code *code, const Event *why);
void guard_failed(Vm *vm, Code *code, DeoptReason reason);
void tiering_trap(Vm *vm, const Word *pc);

// operator_feedback.c

void operator_learn(Vm *vm, const Word *pc);

// assumptions.c

void assumptions_take(Vm *vm, Code *code);
void assumptions_drop(Vm *vm, Code *code);
void assumptions_break_on_map(Model *model, Map *map, DependencyGroup group);
void assumptions_break_on_variable(Vm *vm, Key name, DependencyGroup group);

#endif
