// Invariant: a function is cold, then warm, then optimised, and falls back to warm when an assumption breaks.
//
// Optimised code is the same bytecode. We record what V8's compiler would take for granted: its guards are the
// feedback as it stood, so a miss fails one; its dependencies are listed, and the model says when one breaks.
// Nothing is counted on the interpreter's fast paths. An instruction is watched instead: see opcodes.h.
#ifndef SHAPELAB_VM_OPTIMIZER_TIERING_H
#define SHAPELAB_VM_OPTIMIZER_TIERING_H

#include "vm/vm.h"

static inline const Optimizer *optimizer_of(const Vm *vm, Compiler compiler) {
  return compiler == COMPILER_MAGLEV ? &vm->model.profile->maglev : &vm->model.profile->turbofan;
}

static inline bool has_compiler(const Vm *vm, Compiler compiler) { return optimizer_of(vm, compiler)->edition; }

static inline bool code_is_by(const Code *code, Compiler compiler) {
  return code->tier == TIER_OPTIMIZED && code->compiler == compiler;
}

// Does a call of it run that compiler's code from the start?
static inline bool code_is_active(const Code *code, Compiler compiler) {
  return code_is_by(code, compiler) && !code->loop.first;
}

// Optimised unasked, at a moment that in V8 depends on another thread. Such code must not move objects, or run slower.
static inline bool code_is_merely_hot(const Code *code) { return code->tier == TIER_OPTIMIZED && !code->was_asked; }

// tiering.c

void code_start_cold(Code *code);
void code_warm(Vm *vm, Code *code);       // V8: a feedback vector is allocated.
void code_note_cache_change(Code *code);  // V8: TieringManager::NotifyICChanged.
void code_optimize_on_next_call(Vm *vm, Code *code, Compiler compiler);
void code_deoptimize(Vm *vm, Code *code, const Event *why);
void tiering_trap(Vm *vm, const Word *pc);

// guards.c. Each does nothing to code that is not optimised.

void guard_failed(Vm *vm, Code *code, DeoptReason reason);
void guard_failed_on_value(Vm *vm, Code *code, DeoptReason reason, Value met);
void guard_failed_at_site(Vm *vm, Site *site, DeoptReason reason, Value met);  // The hole if nothing is to blame.
void guard_failed_on_receiver(Vm *vm, Site *site, DeoptReason reason, Value receiver);
// A guarded site has met a function that it does not expect. See cache_learn_target.
void guard_meet_target(Vm *vm, Site *site, Value function, DeoptReason if_unseen);

// operator_feedback.c

void operator_learn(Vm *vm, const Word *pc);
const char *operator_expectation(const Word *pc);  // Such as "Smis". NULL for an instruction with no such guard.

// assumptions.c

bool site_lacks_feedback(Site *site);  // It lists no map that a compiler would look at.
void assumptions_take(Vm *vm, Code *code);
void assumptions_drop(Vm *vm, Code *code);
void assumptions_break_on_map(Model *model, Map *map, DependencyGroup group);
// `key` is a variable's name, or a function whose `prototype` is replaced.
void assumptions_break_on_key(Vm *vm, Key key, DependencyGroup group);

#endif
