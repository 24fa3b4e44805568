#include "vm/frames.h"

void jobs_add(Vm *vm, Value function) {
  JobQueue *jobs = &vm->jobs;
  if (!jobs_are_waiting(jobs)) jobs->next = jobs->functions.count = 0;
  *LIST_ADD(vm->heap.memory, jobs->functions) = function;
}

void jobs_start_next(Vm *vm) {
  Value function = vm->jobs.functions.items[vm->jobs.next++];
  if (is_exception(push_call(vm, function, object_value(vm->roots.global), VALUE_UNDEFINED, 0, NULL))) {
    vm_halt(vm, RUN_THREW);
    return;
  }
  vm->resume = return_to(vm->frame, leave_code, &vm->discarded)->pc;
  const Code *code = code_of_frame(vm->frame);
  if (code && code->info->kind == FUNCTION_SCRIPT) declare_lexicals(vm, code);
}

void jobs_trace(Heap *heap, JobQueue *jobs) {
  if (jobs_are_waiting(jobs)) heap_trace(heap, jobs->functions.items + jobs->next, jobs->functions.count - jobs->next);
}
