// Starting an engine, and running it in slices: steps and limits.
#include "vm/frames.h"
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"

enum { LONGEST_COUNTDOWN = 1 << 30, WORK_OF_A_NEW_STACK = 1000 };

static void trace_roots(Heap *heap) {
  Vm *vm = (Vm *)heap;
  model_trace_roots(heap);
  heap_trace_pointers(heap, &vm->roots, sizeof(VmRoots));
  heap_trace(heap, &vm->exception, 1);
  heap_trace(heap, &vm->new_target, 1);
  // What lies above the top frame is dead. It is cleared as the stack grows back, but a native may add to its frame.
  Value *top = vm->frame->top;
  heap_trace(heap, vm->stack, top - vm->stack);
  if (vm->stack_limit > top + MAX_NATIVE_STATE) vm->stack_limit = top + MAX_NATIVE_STATE;
  memset(top, 0, (vm->stack_limit - top) * sizeof(Value));
  trace_loaded_program(vm);
  jobs_trace(heap, &vm->jobs);
  if (vm->trace_host_roots) vm->trace_host_roots(heap);
}

static Object *new_dictionary_object(Model *model, InstanceType type, Object *prototype) {
  Object *object = object_new(model, map_new_root(model, type, HOLEY_ELEMENTS, 0, prototype));
  object_normalize(model, object, EVENT_NORMALIZED_BY_FIELD_COUNT, VALUE_HOLE);
  return object;
}

void vm_init(Vm *vm, Memory *memory, const Profile *profile, size_t heap_limit, VmHost host) {
  Model *model = &vm->model;
  model_init(model, memory, profile, heap_limit);
  model->is_booting = true;
  model->heap.trace_roots = trace_roots;
  model->on_new_epoch = caches_disarm;
  model->on_dependency_broken = assumptions_break_on_map;
  vm_set_internal_methods(vm, JS_ARRAY_TYPE, &array_internal_methods);
  vm_set_internal_methods(vm, JS_TYPED_ARRAY_TYPE, &typed_array_internal_methods);
  vm->host = host;
  vm->max_steps = UINT64_MAX;
  vm->work_left = INT64_MAX;

  vm->stack = vm->stack_limit =
      memory_resize(memory, NULL, (STACK_SLOTS + NATIVE_ROOM + MAX_DRAFT_ARGUMENTS) * sizeof(Value));
  vm->frame = vm->frames =
      memory_resize(memory, NULL, (MAX_CALL_DEPTH + 2) * sizeof(Frame));  // With the host's, and a draft.
  vm->watched_frame = vm->frames;
  vm->last_frame = vm->frames + MAX_CALL_DEPTH;
  *vm->frame = (Frame){.pc = leave_code, .registers = vm->stack, .top = vm->stack};

  vm->roots.global = new_dictionary_object(model, JS_GLOBAL_TYPE, model->roots.object_prototype);
  vm->roots.library_state = new_dictionary_object(model, JS_OBJECT_TYPE, NULL);
  vm->roots.error_stack = symbol_new(&vm->heap, as_string(name_key(&vm->heap, "(error_stack_symbol)")), SYMBOL_PRIVATE);
  make_function_maps(vm);
}

void vm_load(Vm *vm, const Program *program) {
  load_program(vm, program);
  for (uint32_t i = 0; i < program->source.file_count; i++)
    jobs_add(vm, object_value(closure_new(vm, &vm->loaded.functions[i], vm->heap.empty_array)));
  vm->model.is_booting = false;
  vm->model.roots.array_iterator_prototype = vm->roots.array_iterator_map->prototype;
  jobs_start_next(vm);
}

Value vm_halt(Vm *vm, RunStatus status) {
  if (vm->is_halted) return VALUE_EXCEPTION;
  vm->is_halted = true;
  vm->status = status;
  if (status != RUN_THREW) vm->throw_pc = vm_current_pc(vm);
  return VALUE_EXCEPTION;
}

const Word *vm_current_pc(const Vm *vm) {
  const Frame *frame = vm->frame;
  while (frame > vm->frames && !code_of_frame(frame)) frame--;
  return frame > vm->frames ? frame_pc(frame) : vm->loaded.code;
}

bool vm_spend_slowly(Vm *vm) {
  if (vm->heap.is_exhausted) {
    vm_halt(vm, RUN_OUT_OF_HEAP);
  } else {
    vm->host.grant_work(vm->host.context);
  }
  return !vm->is_halted;
}

bool vm_reserve(Vm *vm, uint64_t bytes) {
  vm->heap.is_exhausted |= !heap_has_room(&vm->heap, bytes);
  return vm_spend(vm, (uint32_t)(bytes / 64));
}

typedef struct {
  Vm *vm;
  NestedCall *call;
  void *argument;
  bool went_well;
} Nesting;

static void run_nested(void *argument) {
  Nesting *nesting = argument;
  nesting->went_well = nesting->call(nesting->vm, nesting->argument);
}

bool vm_nest_on_new_stack(Vm *vm, NestedCall *call, void *argument) {
  if (vm->nesting >= (vm->host.deepen ? MAX_CALL_DEPTH : NESTING_ON_ONE_STACK)) {
    vm_throw_stack_overflow(vm);
    return false;
  }
  if (!vm->host.deepen) return call(vm, argument);
  Nesting nesting = {vm, call, argument, false};
  vm->work_left -= WORK_OF_A_NEW_STACK;
  vm->host.deepen(vm->host.context, run_nested, &nesting);
  return nesting.went_well;
}

static void count_down_to_next_stop(Vm *vm) {
  uint64_t done = vm_steps(vm);
  uint64_t stop = vm->stop_step > done && vm->stop_step < vm->max_steps ? vm->stop_step : vm->max_steps;
  uint64_t ahead = stop <= done ? 1 : stop - done;
  vm->steps_left = ahead < LONGEST_COUNTDOWN ? (int32_t)ahead : LONGEST_COUNTDOWN;
  vm->steps = done + vm->steps_left;
}

// A program of exactly `max_steps` steps is within its budget. Hidden code after it makes none.
static bool is_last_step(const Vm *vm, const Word *pc) {
  if (vm->frame != vm->frames + 1) return false;
  const Word *end = vm->loaded.code + code_of_frame(vm->frame)->info->code.end;
  for (pc += LENGTH_STEP; pc < end && opcode_of(pc) != OP_RETURN; pc += instruction_length(pc)) {
    if (line_of(pc) > 0 && opcode_of(pc) != OP_LOAD) return false;
  }
  return true;
}

bool vm_end_step(Vm *vm, const Word *pc) {
  vm->last_step = pc[1];
  if (vm->frame <= vm->watched_frame) vm->on_statement_end(vm, &vm->loaded.program->steps.items[vm->last_step]);
  uint64_t done = vm_steps(vm);
  count_down_to_next_stop(vm);
  if (done == vm->stop_step) {
    if (vm->nesting == 0) return false;
    vm->host.pause(vm->host.context);
  } else if (done >= vm->max_steps && !(done == vm->max_steps && is_last_step(vm, pc)))
    vm_halt(vm, RUN_OUT_OF_STEPS);
  return !vm->is_halted;
}

void vm_aim(Vm *vm, uint64_t stop_step) {
  vm->stop_step = stop_step;
  count_down_to_next_stop(vm);
}

RunStatus vm_run(Vm *vm, uint64_t stop_step, int32_t slice) {
  if (vm->is_halted) return vm->status;
  vm_aim(vm, stop_step);
  vm->slice_left = slice;
  Exit exit = vm_run_frames(vm);
  if (vm->is_halted) return vm->status;
  if (exit == EXIT_RETURNED && jobs_are_waiting(&vm->jobs)) {
    vm->status = RUN_YIELDED;
    jobs_start_next(vm);
  } else if (exit == EXIT_RETURNED) {
    vm->frame++;  // The last job's variables stay there to be looked at.
    vm_halt(vm, RUN_FINISHED);
  } else {
    vm->status = exit == EXIT_YIELDED ? RUN_YIELDED : RUN_AT_STEP;
  }
  return vm->status;
}
