// Invariant: `length` is about how many bytes V8's bytecode would take for the instructions counted so far.
//
// V8 warms a function up after it has run eight times its length, so this decides on which call caches start.
// V8's instructions work on an accumulator, which costs a load before and a store after unless the two cancel.
#ifndef SHAPELAB_LANG_GENERATE_V8_LENGTH_H
#define SHAPELAB_LANG_GENERATE_V8_LENGTH_H

#include "lang/program.h"

typedef struct {
  uint32_t length;
  int32_t accumulator;  // The register whose value it holds, or NO_REGISTER.
  int32_t first_temporary;
  bool was_just_stored;  // The last byte counted stores the accumulator.
} V8Length;

// What V8's bytecode has, and ours has not.
enum {
  V8_JUMP = 2,
  V8_MOVE = 3,
  V8_HOLE_CHECK_BEFORE_STORE = 7,
  V8_FOR_OF_TURN = 10,
  V8_ITERATOR_CLOSE = 60,  // All of it, in place of ours.
  V8_EXIT_SWITCH = 4,
  V8_HANDLER = 9,
};

void v8_count(V8Length *v8, const Program *program, Opcode opcode, const Word operands[]);

// The last result goes nowhere.
void v8_drop_result(V8Length *v8);

// Branches meet here, each with `result` in the accumulator. `length` counts one store of it.
static inline void v8_join(V8Length *v8, uint32_t length, int32_t result) {
  v8->length = length;
  v8->accumulator = result;
  v8->was_just_stored = length > 0;
}

// A jump can land here.
static inline void v8_forget(V8Length *v8) {
  v8->accumulator = NO_REGISTER;
  v8->was_just_stored = false;
}

#endif
