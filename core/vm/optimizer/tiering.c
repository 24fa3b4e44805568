// When a function warms, is optimised and is deoptimised. V8: TieringManager.
//
//   cold --> warm --> Maglev's code, where the profile has it --> TurboFan's code
//
// Each arrow takes a budget: a multiple of the function's length in V8's bytecode, spent at returns and back edges.
// A spent budget only requests a compiler, which runs as the next call begins. If a loop spends a second budget
// before then, that loop is compiled alone, and entered where it stands. V8: on-stack replacement.
#include "vm/optimizer/tiering.h"

#include "vm/interpreter/instructions.h"

// These budgets are the same in every profile.
enum {
  WARM_BUDGET = 8,        // V8: --invocation-count-for-feedback-allocation.
  SETTLING_BUDGET = 500,  // V8: --minimum-invocations-after-ic-update.
  MAGLEV_TRIAL = 600,     // V8: --invocation-count-for-maglev-with-delay.
  MIN_WARM_CALLS = 2      // V8: --minimum-invocations-before-optimization, from which a prepared function is exempt.
};

enum { MAX_OPTIMIZED_LENGTH = 61440 };  // V8: --max-optimized-bytecode-size.

static bool spends_budget(Opcode opcode) { return opcode == OP_LOOP || opcode == OP_RETURN; }

// V8 has a feedback slot for these too, of which we keep only whether it is empty. NO_DEOPT for the rest.
static DeoptReason reason_if_unseen(Opcode opcode) {
  if (opcode == OP_FOR_IN_START) return DEOPT_UNSEEN_FOR_IN;
  return opcode == OP_INIT_ELEMENT ? DEOPT_UNSEEN_KEYED : NO_DEOPT;
}

static int64_t work_of(const Code *code, int64_t calls) { return calls * code->info->v8_length; }

static void watch_spending(Code *code, bool watches) {
  EACH_INSTRUCTION(pc, code) {
    if (spends_budget(opcode_of(pc))) set_watched(pc, watches);
  }
}

static void watch_next_call(Code *code) {
  code->stub[0] = (OP_JUMP + WATCHED) | (Word)(code->info->line << LINE_SHIFT);
  code->stub[1] = (Word)((char *)code->start - (char *)code->stub);
  code->entry = code->stub;
}

static Compiler next_compiler(const Vm *vm, const Code *code) {
  bool is_past_maglev = code->tier == TIER_OPTIMIZED || code->skips_maglev;
  return is_past_maglev || !has_compiler(vm, COMPILER_MAGLEV) ? COMPILER_TURBOFAN : COMPILER_MAGLEV;
}

static void start_budget(const Vm *vm, Code *code) {
  Compiler next = next_compiler(vm, code);
  bool is_delayed = next == COMPILER_MAGLEV && code->delays_maglev;
  code->budget = work_of(code, is_delayed ? SETTLING_BUDGET + MAGLEV_TRIAL : optimizer_of(vm, next)->budget);
}

// A cold operator claims to have met everything, so that it runs at full speed and learns nothing.
void code_start_cold(Code *code) {
  EACH_INSTRUCTION(pc, code) {
    if (takes_feedback(opcode_of(pc))) *pc |= FEEDBACK_ANY;
  }
  code->budget = work_of(code, WARM_BUDGET);
  watch_spending(code, true);
  watch_next_call(code);
}

void code_warm(Vm *vm, Code *code) {
  if (code->tier != TIER_COLD) return;
  code->tier = TIER_WARM;
  EACH_INSTRUCTION(pc, code) {
    if (!takes_feedback(opcode_of(pc)) && reason_if_unseen(opcode_of(pc)) == NO_DEOPT) continue;
    *pc &= ~FEEDBACK_ANY;
    set_watched(pc, true);
  }
  for (uint32_t i = 0; i < code->sites.count; i++) {
    Site *site = code->sites.items[i];
    site->watches_target = site_family(site->info->kind) == SITES_CALL;
    site->index = UINT32_MAX;  // A global is looked up once more, and so is known to have been used.
  }
  code->work_while_warm = 0;
  start_budget(vm, code);
  EMIT(&vm->model, WARMED, .subject = code);
}

void code_note_cache_change(Code *code) {
  int64_t settling = work_of(code, SETTLING_BUDGET);
  if (code->tier != TIER_COLD && code->budget < settling) code->budget = settling;
}

static void request(Code *code, Compiler compiler, bool is_asked) {
  code->request = (Request){compiler, is_asked};
  watch_next_call(code);
}

void code_optimize_on_next_call(Vm *vm, Code *code, Compiler compiler) {
  if (code_is_active(code, compiler) || code_is_active(code, COMPILER_TURBOFAN)) return;
  code_warm(vm, code);
  if (code->is_prepared || code->deopt_count || code->work_while_warm >= work_of(code, MIN_WARM_CALLS))
    request(code, compiler, true);
}

// V8 compiles from the head of the outermost loop around this back edge.
static Stretch outermost_loop(const Code *code, const Word *back_edge) {
  Stretch loop = {0};
  EACH_INSTRUCTION(pc, code) {
    if (opcode_of(pc) == OP_LOOP && pc >= back_edge && TARGET(1) <= back_edge) loop = (Stretch){TARGET(1), pc};
  }
  return loop;
}

// `back_edge` is NULL as a call begins.
static void optimize(Vm *vm, Code *code, Request request, const Word *back_edge) {
  if (code->is_never_optimized) return;
  bool is_news = code->tier != TIER_OPTIMIZED || code->compiler != request.compiler || request.is_asked;
  if (code->tier == TIER_OPTIMIZED) assumptions_drop(vm, code);
  code->tier = TIER_OPTIMIZED;
  code->compiler = request.compiler;
  code->was_asked = request.is_asked;
  code->loop = back_edge ? outermost_loop(code, back_edge) : (Stretch){0};
  if (request.compiler == COMPILER_TURBOFAN) {
    code->budget = work_of(code, vm->model.profile->budget_left_by_turbofan);
  } else if (!request.is_asked) {
    start_budget(vm, code);
  }
  watch_spending(code, request.compiler != COMPILER_TURBOFAN);
  assumptions_take(vm, code);
  if (!is_news) return;
  EMIT(&vm->model, OPTIMIZED, .was_asked = request.is_asked, .compiler = request.compiler, .is_running = back_edge,
       .subject = code);
}

// V8 starts afresh after a failed guard, and waits longer for Maglev if its code did not last.
static void forget_progress(Vm *vm, Code *code) {
  int64_t spent = work_of(code, optimizer_of(vm, COMPILER_TURBOFAN)->budget) - code->budget;
  code->delays_maglev |= code->compiler == COMPILER_MAGLEV && spent <= work_of(code, MAGLEV_TRIAL);
  code->has_failed_guard = true;
  code->skips_maglev = false;
  if (!code->request.is_asked) code->request = (Request){0};
  start_budget(vm, code);
}

void code_deoptimize(Vm *vm, Code *code, const Event *why) {
  code->tier = TIER_WARM;
  code->deopt_count++;
  if (vm->model.on_event) model_emit(&vm->model, why);
  assumptions_drop(vm, code);
  watch_spending(code, true);
  if (why->kind == EVENT_DEPENDENCY_BROKEN) {
    code->skips_maglev = code->compiler == COMPILER_TURBOFAN && !code->has_failed_guard;
    return;
  }
  // A loop's code that fails only once the loop is over has done its job.
  const Word *pc = vm_current_pc(vm);
  if (!code->loop.first || (pc >= code->loop.first && pc <= code->loop.last)) forget_progress(vm, code);
}

static bool may_optimize_unasked(const Vm *vm, const Code *code) {
  return !code->is_never_optimized && code->info->v8_length <= MAX_OPTIMIZED_LENGTH &&
         !(code->is_prepared && vm->model.profile->prepared_functions_wait);
}

// V8: TieringManager::OnInterruptTick.
static void move_up(Vm *vm, Code *code, const Word *pc) {
  Compiler next = next_compiler(vm, code);
  bool is_waiting = code->request.compiler != NO_COMPILER;
  if (code->tier == TIER_COLD) {
    code_warm(vm, code);
  } else if (!may_optimize_unasked(vm, code)) {
    watch_spending(code, false);
  } else if (is_waiting && opcode_of(pc) == OP_LOOP) {
    optimize(vm, code, (Request){next, false}, pc);
  } else {
    if (!is_waiting) request(code, next, false);
    code->budget = work_of(code, optimizer_of(vm, next)->loop_budget);
  }
}

// Maglev's code leaves out the instruction's own bytes, and counts four fifths of a loop.
static int32_t work_up_to(const Code *code, const Word *pc) {
  enum { RETURN_BYTES = 1, BACK_EDGE_BYTES = 4 };
  if (code->tier != TIER_OPTIMIZED) return pc[2];
  return opcode_of(pc) == OP_RETURN ? pc[2] - RETURN_BYTES : (pc[2] - BACK_EDGE_BYTES) * 4 / 5;
}

static void begin_call(Vm *vm, Code *code) {
  Request requested = code->request;
  code->has_run = true;
  code->entry = code->start;
  code->request = (Request){0};
  if (requested.compiler != NO_COMPILER) optimize(vm, code, requested, NULL);
}

void tiering_trap(Vm *vm, const Word *pc) {
  Code *code = code_of_frame(vm->frame);
  if (spends_budget(opcode_of(pc))) {
    int32_t work = work_up_to(code, pc);
    code->work_while_warm += work;
    if ((code->budget -= work) < 0) move_up(vm, code, pc);
  } else if (pc == code->stub) {
    begin_call(vm, code);
  } else if (takes_feedback(opcode_of(pc))) {
    operator_learn(vm, pc);
  } else {
    guard_failed(vm, code, reason_if_unseen(opcode_of(pc)));
    if (opcode_of(pc) == OP_INIT_ELEMENT) code_note_cache_change(code);
    set_watched((Word *)pc, false);
  }
}
