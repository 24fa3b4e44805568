// Invariant: a frame's registers start where its caller's end, and every slot below Vm.stack_limit holds a value that
// the collector may read. So a call need not clear its registers.
#ifndef SHAPELAB_VM_FRAMES_H
#define SHAPELAB_VM_FRAMES_H

#include "vm/instructions.h"

enum { NATIVE_ROOM = FIRST_PARAMETER_REGISTER + MAX_NATIVE_STATE };

// A call that the interpreter is about to make.
typedef struct {
  Value callee;
  Value receiver;
  const Word *arguments;  // Register operands.
  uint32_t count;
  Value *result;
  const Word *resume;
} Call;

// `count` is the operand before the arguments.
static inline Call call_with_registers(const Word *count, Value callee, Value receiver, Value *result) {
  return (Call){callee, receiver, count + 1, *count, result, count + 1 + *count};
}

static inline bool is_expected_callee(const Site *site, Value callee) {
  return callee == site->target || !site->watches_target;
}

static inline bool is_plain_closure(const Object *object) {
  return object->cell.type == CELL_CLOSURE && !(object->cell.flags & FUNCTION_IS_CLASS);
}

static inline bool has_room(const Vm *vm, const Frame *frame, uint32_t slots) {
  return frame->top + slots <= vm->stack_limit && frame != vm->last_frame;
}

// These two start a frame once its arguments are in place.
ALWAYS_INLINE Frame *open_frame(Vm *vm, Frame *caller, Value callee, Value receiver, uint32_t count) {
  Frame *frame = vm->frame = caller + 1;
  frame->registers = caller->top;
  frame->registers[CALLEE_REGISTER] = callee;
  frame->registers[THIS_REGISTER] = receiver;
  frame->count = count;
  frame->is_construct = frame->is_resumed = false;
  return frame;
}

ALWAYS_INLINE Frame *open_closure_frame(Vm *vm, Frame *caller, Value callee, Value receiver, uint32_t count) {
  const Code *code = function_code(as_function(callee));
  Frame *frame = open_frame(vm, caller, callee, receiver, count);
  frame->registers[CONTEXT_REGISTER] = cell_value(as_function(callee)->context);
  frame->pc = code->entry;
  frame->top = frame->registers + code->register_count;
  if (UNLIKELY(count != code->parameter_count)) {
    for (uint32_t i = count; i < code->parameter_count; i++) arguments_of(frame)[i] = VALUE_UNDEFINED;
    // Extra arguments must outlive a collection that comes before GATHER_ARGUMENTS.
    if (arguments_of(frame) + count > frame->top) frame->top = arguments_of(frame) + count;
  }
  return frame;
}

ALWAYS_INLINE Frame *open_native_frame(Vm *vm, Frame *caller, Value callee, Value receiver, uint32_t count) {
  Frame *frame = open_frame(vm, caller, callee, receiver, count);
  frame->pc = native_code;
  frame->top = arguments_of(frame) + count;
  return frame;
}

ALWAYS_INLINE void pass_arguments(const Frame *caller, Value *registers, const Call *call) {
  Value *arguments = caller->top + FIRST_PARAMETER_REGISTER;
  for (uint32_t i = 0; i < call->count; i++) arguments[i] = *register_at(registers, call->arguments[i]);
}

ALWAYS_INLINE Frame *return_to(Frame *frame, const Word *resume, Value *result) {
  frame->resume = resume;
  frame->result = result;
  return frame;
}

ALWAYS_INLINE Frame *push_closure(Vm *vm, Frame *caller, Value *registers, const Call *call) {
  pass_arguments(caller, registers, call);
  return return_to(open_closure_frame(vm, caller, call->callee, call->receiver, call->count), call->resume,
                   call->result);
}

ALWAYS_INLINE Frame *push_native(Vm *vm, Frame *caller, Value *registers, const Call *call) {
  pass_arguments(caller, registers, call);
  caller[1].line = line_of(caller->pc);
  return return_to(open_native_frame(vm, caller, call->callee, call->receiver, call->count), call->resume,
                   call->result);
}

static inline Value returned_value(const Frame *frame, Value value) {
  return UNLIKELY(frame->is_construct) && !is_object(value) ? frame->registers[THIS_REGISTER] : value;
}

// Makes `this` for a closure under `new`, if its root is ready and done with slack tracking.
ALWAYS_INLINE bool quick_receiver(Vm *vm, const Frame *frame, Call *call, Value new_target) {
  if (!is_instance(call->callee, JS_FUNCTION_TYPE)) return false;
  const Code *code = function_code(as_function(call->callee));
  if (!has_room(vm, frame, code->register_count + call->count)) return false;
  if (code->info->kind == FUNCTION_DERIVED_CONSTRUCTOR) return true;
  Map *map = as_object(new_target)->cell.type == CELL_CLOSURE ? as_function(new_target)->initial_map : NULL;
  if (!map || map->counter > 0 || map->instance_type != JS_OBJECT_TYPE || !heap_has_free(&vm->heap, map->object_size))
    return false;
  call->receiver = object_value(object_allocate(&vm->model, map, sizeof(Object)));
  return true;
}

#endif
