// The state of forEach, map and their kin, which call back for each element. builtins/array/callbacks.c has them in
// full. The interpreter takes the turns that need no more than this, so that a callback costs what any call does.
#ifndef SHAPELAB_VM_RUNTIME_ARRAY_ITERATION_H
#define SHAPELAB_VM_RUNTIME_ARRAY_ITERATION_H

#include "vm/runtime/operations.h"

typedef enum {
  METHOD_FOR_EACH,
  METHOD_REDUCE,
  METHOD_MAP,
  METHOD_FILTER,
  METHOD_FLAT_MAP,
  METHOD_EVERY,
  METHOD_SOME,
  METHOD_FIND,
  METHOD_FIND_INDEX,
} IteratingMethod;

// The others see a hole as undefined.
static inline bool method_skips_holes(IteratingMethod method) {
  return method != METHOD_FIND && method != METHOD_FIND_INDEX;
}

// In native_state.
typedef struct {
  Value method;
  Value end;
  Value count;         // Of the elements that filter and flatMap have added.
  Value receiver_map;  // The one that it started on; or the hole once it has left that, as V8 then goes on generically.
  Value result;        // The array that is being filled, a fast map's store, or reduce's accumulator.
  Value element;       // These three are the callback's arguments, after the accumulator if there is one.
  Value index;
  Value object;
} ArrayIteration;

// Where a callback resumes, if the iteration goes forwards.
extern const Word array_iteration_code[1];

// Deals with what the callback gave, if that is simple and the iteration goes on.
ALWAYS_INLINE bool try_taking_answer(ArrayIteration *state, Value answer) {
  IteratingMethod method = (IteratingMethod)state->method;
  if (method == METHOD_FOR_EACH) return true;
  if (method == METHOD_REDUCE) {
    state->result = answer;
    return true;
  }
  if (method != METHOD_MAP && method != METHOD_FLAT_MAP) return to_boolean(answer) == (method == METHOD_EVERY);
  if (is_object(state->result)) return false;
  ((FixedArray *)as_pointer(state->result))->items[(uint32_t)state->index] = answer;
  return true;
}

#endif
