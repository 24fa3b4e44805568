// The loop around the interpreter. It does all that needs a C call: natives, slow paths, collections and exceptions.
#include "text/sorted.h"
#include "vm/frames.h"
#include "vm/optimizer/inlined_builtins.h"
#include "vm/optimizer/tiering.h"
#include "vm/runtime/array_iteration.h"

// Loop turns and calls between two polls. WebAssembly engines swap in optimised code only when a function is entered,
// so the interpreter must leave this often in any case.
enum { FUEL = 4096 };

const Word leave_code[] = {OP_LEAVE};
const Word native_code[] = {OP_RESUME_NATIVE};
const Word array_iteration_code[] = {OP_RESUME_ARRAY_ITERATION};

static const Handler *find_handler(const Vm *vm, const Frame *frame) {
  const Code *code = code_of_frame(frame);
  uint32_t at = (uint32_t)(frame->pc - vm->loaded.code);
  if (!code) return NULL;
  // They stand in the order of their code, which follows what it guards.
  uint32_t first = COUNT_UP_TO(Handler, code->handlers.items, code->handlers.count, target, at);
  for (uint32_t i = first; i < code->handlers.count; i++) {
    const Handler *handler = &code->handlers.items[i];
    if (at >= handler->code.start && at < handler->code.end) return handler;
  }
  return NULL;
}

// Finds the handler for the pending exception, and drops the frames above it. False if C must have it.
static NEVER_INLINE bool unwind(Vm *vm) {
  for (Frame *frame = vm->frame; !vm->is_halted; frame--) {
    const Handler *handler = find_handler(vm, frame);
    if (handler) {
      vm->frame = frame;
      frame->pc = vm->loaded.code + handler->target;
      frame->registers[handler->exception_register] = vm->exception;
      return true;
    }
    if (frame == vm->frames + 1) {
      vm_halt(vm, RUN_THREW);
    } else if (frame->resume == leave_code) {
      vm->frame = frame - 1;
      break;
    }
  }
  return false;
}

ALWAYS_INLINE bool run_native(Vm *vm) {
  Frame *frame = vm->frame;
  vm->model.line = frame->line;
  if (builtin_is_inlined(callee_of(frame))) builtin_check_arguments(vm, frame);
  Value result = frame->native->function(vm, frame);
  if (UNLIKELY(is_exception(result))) return false;
  if (result == VALUE_CALLING) {
    vm->resume = vm->frame->pc;
    vm->heap.fuel--;
  } else {
    return_to_caller(vm, result);
  }
  return true;
}

ALWAYS_INLINE bool run_slowly(Vm *vm) {
  vm->model.line = line_of(vm->frame->pc);
  vm->heap.fuel--;
  return (HAS_FAST_PATHS && try_out_of_line(vm)) || execute_slowly(vm);
}

static NEVER_INLINE bool run_trapped(Vm *vm) {
  vm->model.line = line_of(vm->frame->pc);
  tiering_trap(vm, vm->frame->pc);
  return run_slowly(vm);
}

// Stands in for `interpret` where there are no fast paths, and runs nothing.
static Need need_of_next_instruction(Vm *vm) {
  const Word *pc = vm->resume;
  if (pc == leave_code) return NEEDS_TO_LEAVE;
  if (pc == array_iteration_code) return NEEDS_NATIVE;
  vm->frame->pc = pc;
  if (opcode_of(pc) == OP_STEP && count_step(vm)) return NEEDS_STEP;
  return is_watched(pc) ? NEEDS_TRAP : NEEDS_SLOW_PATH;
}

// False if the run has met a limit.
static bool poll(Vm *vm) {
  bool is_due = vm->heap.wants_collection || (vm->heap.has_pinned_garbage && !vm->heap.pinned_below);
  if (is_due && !vm->heap.is_exhausted) heap_collect(&vm->heap);
  int32_t burnt = FUEL - vm->heap.fuel;
  vm->heap.fuel = FUEL;
  if (vm->slice_left > 0) vm->slice_left -= burnt;
  return vm_spend(vm, burnt) && !vm->is_halted;
}

#ifdef SHAPELAB_STRESS
// The interpreter comes back after each instruction that allocates.
static void collect_if_allocated(Vm *vm, const Heap *before) {
  if (vm->heap.top != before->top || vm->heap.large_chunks != before->large_chunks) heap_collect(&vm->heap);
}
#endif

Exit vm_run_frames(Vm *vm) {
  for (;;) {
#ifdef SHAPELAB_STRESS
    const Heap before = {.top = vm->heap.top, .large_chunks = vm->heap.large_chunks};
#endif
    Need need = vm->resume == native_code ? NEEDS_NATIVE
                : HAS_FAST_PATHS          ? interpret(vm)
                                          : need_of_next_instruction(vm);
    bool went_well = true;
    if (LIKELY(need == NEEDS_NATIVE)) {
      went_well = run_native(vm);
    } else if (LIKELY(need == NEEDS_SLOW_PATH)) {
      went_well = run_slowly(vm);
    } else if (need == NEEDS_TO_LEAVE) {
      return EXIT_RETURNED;
    } else if (need == NEEDS_TRAP) {
      went_well = run_trapped(vm);
    } else if (need == NEEDS_STEP) {
      vm->resume = vm->frame->pc + LENGTH_STEP;
      if (!vm_end_step(vm, vm->frame->pc)) return vm->is_halted ? EXIT_THREW : EXIT_AT_STEP;
    } else {
      vm->resume = vm->frame->pc;
    }
    if (UNLIKELY(!went_well)) {
      if (!unwind(vm)) return EXIT_THREW;
      vm->resume = vm->frame->pc;
    }
    // A result on its way back to C is not yet where the collector could find it.
    if (vm->resume == leave_code) return EXIT_RETURNED;
#ifdef SHAPELAB_STRESS
    collect_if_allocated(vm, &before);
#endif
    if (UNLIKELY(vm->heap.fuel < 0)) {
      if (!poll(vm)) return EXIT_THREW;
      if (vm->slice_left <= 0 && vm->nesting == 0) return EXIT_YIELDED;
    }
  }
}
