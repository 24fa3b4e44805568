// The interpreter's fast paths for calls. Each drafts the callee's frame, and leaves it to the loop to enter that.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_CALLS_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_CALLS_H

#include "vm/frames.h"

// The draft holds the other two as well. Here they stay in machine registers.
typedef struct {
  Frame *draft;
  const Function *callee;
  uint32_t count;
} Call;

// The instruction's arguments follow its operand `count`.
ALWAYS_INLINE Call draft_call(const Vm *vm, const Word *pc, Value *registers, const Word *count, Value receiver) {
  Value *arguments = vm->frame->top + FIRST_PARAMETER_REGISTER;
  Call call = {.callee = as_function(REGISTER(2)), .count = *count};
  const Word *operand = count + 1;
  const Word *end = operand + call.count;
  call.draft = return_to(draft_frame(vm->frame, REGISTER(2), receiver, call.count), end, &REGISTER(1));
  while (operand != end) *arguments++ = *register_at(registers, *operand++);
  return call;
}

ALWAYS_INLINE bool try_drafting_call(const Vm *vm, const Word *pc, Value *registers, const Word *count, Value receiver,
                                     Call *call) {
  if (!is_expected_callee(SITE(3), REGISTER(2)) || !is_object(REGISTER(2)) || *count > MAX_DRAFT_ARGUMENTS)
    return false;
  *call = draft_call(vm, pc, registers, count, receiver);
  return true;
}

// Makes `this` for a closure under `new`, if its root is ready and done with slack tracking.
ALWAYS_INLINE bool try_receiver(Vm *vm, Value callee, Value new_target, uint32_t count, Value *receiver) {
  if (!is_instance(callee, JS_FUNCTION_TYPE)) return false;
  const Code *code = function_code(as_function(callee));
  if (!has_room(vm, vm->frame, code->register_count + count)) return false;
  *receiver = VALUE_HOLE;
  if (code->info->kind == FUNCTION_DERIVED_CONSTRUCTOR) return true;
  if (!makes_routine_instance(new_target)) return false;
  Map *map = as_function(new_target)->initial_map;
  if (!heap_has_free(&vm->heap, map->object_size)) return false;
  *receiver = object_value(object_allocate(&vm->model, map, sizeof(Object)));
  return true;
}

ALWAYS_INLINE bool try_drafting_construct(Vm *vm, const Word *pc, Value *registers, Call *call) {
  Value receiver;
  if (!is_expected_callee(SITE(3), REGISTER(2)) || pc[5] > MAX_DRAFT_ARGUMENTS ||
      !try_receiver(vm, REGISTER(2), REGISTER(4), pc[5], &receiver))
    return false;
  vm->new_target = REGISTER(4);
  *call = draft_call(vm, pc, registers, &pc[5], receiver);
  call->draft->is_construct = true;
  return true;
}

#endif
