// Invariant: a frame's registers start where its caller's end, and every slot below Vm.stack_limit holds a value that
// the collector may read. So a call need not clear its registers.
//
// A frame is drafted first: that writes only above the top frame, and can be abandoned. Then it is entered.
#ifndef SHAPELAB_VM_FRAMES_H
#define SHAPELAB_VM_FRAMES_H

#include "vm/interpreter/instructions.h"

enum {
  NATIVE_ROOM = FIRST_PARAMETER_REGISTER + MAX_NATIVE_STATE,
  MAX_DRAFT_ARGUMENTS = 64,  // The stack ends in room for a draft with this many, which so needs no check.
};

static inline bool is_expected_callee(const Site *site, Value callee) {
  return callee == site->target || !site->watches_target ||
         (is_callable(callee) && as_function(callee)->code == site->target_code);
}

// A class has a flag set.
static inline bool is_plain_closure(const Object *object) {
  return (object->cell.type | object->cell.flags << 8) == CELL_CLOSURE;
}

static inline bool has_room(const Vm *vm, const Frame *frame, uint32_t slots) {
  return frame->top + slots <= vm->stack_limit && frame != vm->last_frame;
}

// Is it a closure that can be called with no more ado?
ALWAYS_INLINE bool may_enter(const Vm *vm, const Frame *caller, const Function *callee, uint32_t count) {
  return is_plain_closure(&callee->object) && has_room(vm, caller, function_code(callee)->register_count + count);
}

ALWAYS_INLINE bool may_enter_native(const Vm *vm, const Frame *caller, const Function *callee, uint32_t count) {
  return callee->object.cell.type == CELL_NATIVE && has_room(vm, caller, NATIVE_ROOM + count);
}

// The arguments are left to the caller.
ALWAYS_INLINE Frame *draft_frame(Frame *caller, Value callee, Value receiver, uint32_t count) {
  Value *registers = caller->top;
  Frame *frame = caller + 1;
  frame->registers = registers;
  registers[THIS_REGISTER] = receiver;
  registers[CALLEE_REGISTER] = callee;
  frame->count = count;
  frame->is_construct = frame->is_resumed = false;
  return frame;
}

ALWAYS_INLINE Frame *return_to(Frame *frame, const Word *resume, Value *result) {
  frame->resume = resume;
  frame->result = result;
  return frame;
}

// These two need room for the frame's registers.
ALWAYS_INLINE Frame *enter_closure(Vm *vm, Frame *frame, const Function *function, uint32_t count) {
  Value *registers = frame->registers;
  const Code *code = function_code(function);
  vm->frame = frame;
  registers[CONTEXT_REGISTER] = cell_value(function->context);
  // Extra arguments must outlive a collection that comes before GATHER_ARGUMENTS.
  uint32_t passed = FIRST_PARAMETER_REGISTER + count;
  frame->top = registers + (passed > code->register_count ? passed : code->register_count);
  for (uint32_t i = count; UNLIKELY(i < code->parameter_count); i++)
    registers[FIRST_PARAMETER_REGISTER + i] = VALUE_UNDEFINED;
  frame->pc = code->entry;
  return frame;
}

ALWAYS_INLINE Frame *enter_native(Vm *vm, Frame *frame, uint32_t line) {
  frame->top = arguments_of(frame) + frame->count;
  frame->pc = native_code;
  frame->native = function_native(callee_of(frame));
  frame->line = line;
  return vm->frame = frame;
}

// Once a constructor's slack tracking is over, one more plain instance is no event.
ALWAYS_INLINE bool makes_routine_instance(Value new_target) {
  const Map *root = as_object(new_target)->cell.type == CELL_CLOSURE ? as_function(new_target)->initial_map : NULL;
  return root && root->counter == 0 && root->instance_type == JS_OBJECT_TYPE;
}

// Hands the top frame's result to its caller. Gives that frame, which says where the caller goes on.
ALWAYS_INLINE const Frame *leave_frame(Vm *vm, Value result) {
  Frame *frame = vm->frame;
  *frame->result = result;
  vm->frame = frame - 1;
  return frame;
}

ALWAYS_INLINE void return_to_caller(Vm *vm, Value result) { vm->resume = leave_frame(vm, result)->resume; }

static inline Value running_new_target(const Vm *vm) {
  return vm->frame->is_construct ? vm->new_target : VALUE_UNDEFINED;
}

static inline Value returned_value(const Frame *frame, Value value) {
  return UNLIKELY(frame->is_construct) && !is_object(value) ? frame->registers[THIS_REGISTER] : value;
}

#endif
