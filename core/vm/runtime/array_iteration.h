// The state of forEach, map and their kin, which call back for each element. builtins/array/callbacks.c has them in
// full. The interpreter takes the turns that need no more than this, so that a callback costs what any call does.
#ifndef SHAPELAB_VM_RUNTIME_ARRAY_ITERATION_H
#define SHAPELAB_VM_RUNTIME_ARRAY_ITERATION_H

#include "vm/runtime/operations.h"

typedef enum {
  VISIT_FOR_EACH,
  VISIT_REDUCE,
  VISIT_MAP,  // These three fill an array.
  VISIT_FILTER,
  VISIT_FLAT_MAP,
  VISIT_EVERY,  // The rest can stop early.
  VISIT_SOME,
  VISIT_FIND,  // These two see a hole as undefined.
  VISIT_FIND_INDEX,
} Visit;

// In native_state.
typedef struct {
  Value visit;
  Value end;
  Value count;         // Of the elements that filter and flatMap have added.
  Value receiver_map;  // The one that it started on; or the hole once it has left that, as V8 then goes on generically.
  Value result;        // The array that is being filled, a fast map's store, or reduce's accumulator.
  Value element;       // These three are the callback's arguments, after the accumulator if there is one.
  Value index;
  Value object;
} Visiting;

// Where a callback resumes, if the visit goes forwards.
extern const Word visit_code[1];

// Deals with what the callback gave, if that is simple and the visit goes on.
ALWAYS_INLINE bool visit_takes_simply(Visiting *state, Value answer) {
  Visit visit = (Visit)state->visit;
  if (visit >= VISIT_EVERY || visit == VISIT_FILTER) return to_boolean(answer) == (visit == VISIT_EVERY);
  if (visit == VISIT_REDUCE) state->result = answer;
  if (visit <= VISIT_REDUCE) return true;
  if (is_object(state->result)) return false;
  ((FixedArray *)as_pointer(state->result))->items[(uint32_t)state->index] = answer;
  return true;
}

#endif
