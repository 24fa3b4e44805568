// When a function warms, is optimised and is deoptimised. V8: TieringManager.
#include "vm/optimizer/tiering.h"

#include "vm/interpreter/instructions.h"

// Each is a multiple of the function's length in V8's bytecode, and is spent at returns and back edges.
enum {
  WARM_BUDGET = 8,        // V8: --invocation-count-for-feedback-allocation.
  OPTIMIZE_BUDGET = 3000  // V8: --invocation-count-for-turbofan. V8 weighs much else too, so this only illustrates.
};

// V8: --minimum-invocations-before-optimization, from which a prepared function is exempt.
enum { MIN_WARM_CALLS = 2 };

static bool spends_budget(Opcode opcode) { return opcode == OP_LOOP || opcode == OP_RETURN; }

// V8 has a feedback slot for these too, of which we keep only whether it is empty. NO_DEOPT for the rest.
static DeoptReason reason_if_unseen(Opcode opcode) {
  if (opcode == OP_INSTANCE_OF) return DEOPT_UNSEEN_COMPARE;
  if (opcode == OP_FOR_IN_START) return DEOPT_UNSEEN_FOR_IN;
  return opcode == OP_INIT_ELEMENT ? DEOPT_UNSEEN_KEYED : NO_DEOPT;
}

static void start_budget(Code *code, int64_t multiple) {
  code->budget = multiple * code->info->v8_length;
  EACH_INSTRUCTION(pc, code) {
    if (spends_budget(opcode_of(pc))) set_watched(pc, multiple > 0);
  }
}

static void watch_next_call(Code *code) {
  code->stub[0] = (OP_JUMP + WATCHED) | (Word)(code->info->line << LINE_SHIFT);
  code->stub[1] = (Word)((char *)code->start - (char *)code->stub);
  code->entry = code->stub;
}

// A cold operator claims to have met everything, so that it runs at full speed and learns nothing.
void code_start_cold(Code *code) {
  EACH_INSTRUCTION(pc, code) {
    if (is_operator(opcode_of(pc))) *pc |= FEEDBACK_ANY;
  }
  start_budget(code, WARM_BUDGET);
  watch_next_call(code);
}

void code_warm(Vm *vm, Code *code) {
  if (code->tier != TIER_COLD) return;
  code->tier = TIER_WARM;
  EACH_INSTRUCTION(pc, code) {
    if (!is_operator(opcode_of(pc)) && reason_if_unseen(opcode_of(pc)) == NO_DEOPT) continue;
    *pc &= ~FEEDBACK_ANY;
    set_watched(pc, true);
  }
  for (uint32_t i = 0; i < code->sites.count; i++) {
    Site *site = code->sites.items[i];
    site->watches_target = site->info->kind == SITE_CALL;
    site->index = UINT32_MAX;  // A global is looked up once more, and so is known to have been used.
  }
  start_budget(code, OPTIMIZE_BUDGET);
  EMIT(&vm->model, WARMED, .subject = code);
}

void code_optimize_on_next_call(Vm *vm, Code *code) {
  code_warm(vm, code);
  int64_t spent = (int64_t)OPTIMIZE_BUDGET * code->info->v8_length - code->budget;
  if (!code->is_prepared && !code->deopt_count && spent < MIN_WARM_CALLS * code->info->v8_length) return;
  code->optimizes_on_next_call = true;
  watch_next_call(code);
}

static void optimize(Vm *vm, Code *code, bool was_asked) {
  if (code->tier == TIER_OPTIMIZED) assumptions_drop(vm, code);
  start_budget(code, 0);
  if (code->is_never_optimized) return;
  code->tier = TIER_OPTIMIZED;
  code->was_asked = was_asked;
  assumptions_take(vm, code);
  EMIT(&vm->model, OPTIMIZED, .was_asked = was_asked, .subject = code);
}

void code_deoptimize(Vm *vm, Code *code, const Event *why) {
  code->tier = TIER_WARM;
  code->deopt_count++;
  if (vm->model.on_event) model_emit(&vm->model, why);
  assumptions_drop(vm, code);
  start_budget(code, OPTIMIZE_BUDGET);
}

void guard_failed(Vm *vm, Code *code, DeoptReason reason) {
  if (code->tier == TIER_OPTIMIZED)
    code_deoptimize(vm, code, &(Event){EVENT_GUARD_FAILED, .reason = reason, .subject = code});
}

void tiering_trap(Vm *vm, const Word *pc) {
  Code *code = code_of_frame(vm->frame);
  if (pc == code->stub) {
    code->has_run = true;
    code->entry = code->start;
    if (code->optimizes_on_next_call) optimize(vm, code, true);
    code->optimizes_on_next_call = false;
  } else if (is_operator(opcode_of(pc))) {
    operator_learn(vm, pc);
  } else if (!spends_budget(opcode_of(pc))) {
    guard_failed(vm, code, reason_if_unseen(opcode_of(pc)));
    set_watched((Word *)pc, false);
  } else if ((code->budget -= pc[2]) < 0) {
    if (code->tier == TIER_COLD) {
      code_warm(vm, code);
    } else {
      optimize(vm, code, false);
    }
  }
}
