// The built-ins that do less work than a call to C costs. The interpreter runs their commonest case from the draft of
// their frame. Each gives the hole, having changed nothing, where the built-in itself must run.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_NATIVES_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_NATIVES_H

#include "vm/ic/element_hits.h"
#include "vm/interpreter/fast_paths/calls.h"
#include "vm/interpreter/fast_paths/operators.h"
#include "vm/runtime/array_iteration.h"

ALWAYS_INLINE Value try_math(const Heap *heap, LoopNative which, Value argument) {
  double x;
  if (!read_number(argument, &x)) return VALUE_HOLE;
  return number_value_inline(heap, which == IN_LOOP_FLOOR ? floor(x) : which == IN_LOOP_ABS ? fabs(x) : sqrt(x));
}

ALWAYS_INLINE Value try_math_on_smis(const Heap *heap, LoopNative which, const Value *values, uint32_t count) {
  Value a = values[0];
  for (uint32_t i = 1; i < count; i++) {
    Value b = values[i];
    if (!are_smis(a, b)) return VALUE_HOLE;
    if (which == IN_LOOP_IMUL) return integer_value(heap, (int32_t)(uint32_t)(a * b));
    a = (as_smi(a) < as_smi(b)) == (which == IN_LOOP_MIN) ? a : b;
  }
  return count > 1 ? a : VALUE_HOLE;
}

ALWAYS_INLINE Value result_in_loop(Vm *vm, LoopNative which, const Frame *call) {
  const Value *arguments = arguments_of(call);
  Value receiver = receiver_of(call);
  if (which == IN_LOOP_TYPED_LENGTH) {
    if (!is_instance(receiver, JS_TYPED_ARRAY_TYPE)) return VALUE_HOLE;
    return integer_value(&vm->heap, ((const TypedArray *)as_object(receiver))->length);
  }
  if (which == IN_LOOP_PUSH || which == IN_LOOP_POP) {
    if (!is_object(receiver) || !array_is_resizable(&vm->model, as_object(receiver))) return VALUE_HOLE;
    if (which == IN_LOOP_POP) return try_pop(as_array(receiver));
    return call->count == 1 ? try_push(as_array(receiver), arguments[0]) : VALUE_HOLE;
  }
  if (which == IN_LOOP_MIN || which == IN_LOOP_MAX || which == IN_LOOP_IMUL)
    return try_math_on_smis(&vm->heap, which, arguments, call->count);
  if (call->count != 1) return VALUE_HOLE;
  return which == IN_LOOP_CODE_UNIT ? shallow_code_unit(receiver, arguments[0])
                                    : try_math(&vm->heap, which, arguments[0]);
}

ALWAYS_INLINE bool try_native_in_loop(Vm *vm, Call call) {
  LoopNative which = loop_native_of(function_native(call.callee));
  Value result = which == NOT_IN_LOOP ? VALUE_HOLE : result_in_loop(vm, which, call.draft);
  if (result == VALUE_HOLE) return false;
  *call.draft->result = result;
  return true;
}

ALWAYS_INLINE bool try_filter_keeps(const Model *model, ArrayIteration *state) {
  Array *kept = as_array(state->result);
  if (!array_is_resizable(model, &kept->object) || kept->length != state->count ||
      try_push(kept, state->element) == VALUE_HOLE)
    return false;
  state->count++;
  return true;
}

// Takes a callback's answer, and drafts its next call. False, with nothing changed, where the built-in must do that.
ALWAYS_INLINE bool try_drafting_callback(Vm *vm, Frame *call, Call *callback) {
  ArrayIteration *state = (ArrayIteration *)(arguments_of(call) + call->count);
  const Object *object = as_object(state->object);
  uint32_t index = (uint32_t)state->index + 1;
  if (!are_smis(state->index, state->end) || index >= state->end || cell_value(object->map) != state->receiver_map ||
      !array_is_fast(&vm->model, object) || index >= object->elements->length ||
      object->elements->items[index] == VALUE_HOLE || !may_enter(vm, call, as_function(arguments_of(call)[0]), 4))
    return false;
  bool is_taken = try_taking_answer(state, native_result(call)) ||
                  (state->method == METHOD_FILTER && try_filter_keeps(&vm->model, state));
  if (!is_taken) return false;
  bool is_reduce = state->method == METHOD_REDUCE;
  Value *passed = call->top + FIRST_PARAMETER_REGISTER;
  *passed = state->result;
  passed += is_reduce;
  passed[0] = state->element = unboxed(object->elements->items[index]);
  passed[1] = state->index = smi_value((int32_t)index);
  passed[2] = state->object;
  Frame *draft =
      draft_frame(call, arguments_of(call)[0], is_reduce ? VALUE_UNDEFINED : argument(call, 1), 3 + is_reduce);
  return_to(draft, array_iteration_code, &call->registers[CONTEXT_REGISTER]);
  *callback = (Call){draft, callee_of(draft), draft->count};
  return true;
}

#endif
