// The variables that a frame can see, innermost first.
#ifndef SHAPELAB_INSPECT_VARIABLES_H
#define SHAPELAB_INSPECT_VARIABLES_H

#include "inspect/inspector.h"

typedef struct {
  const char *name;
  Value value;
  const VariableInfo *info;  // These two are NULL for `this`.
  const ScopeInfo *scope;
  bool is_captured;  // It belongs to a function around the frame's.
} Variable;

typedef LIST(Variable) Variables;

static inline const Frame *script_frame(const Vm *vm) { return &vm->frames[1]; }

// A deep stack loses its middle.
static inline bool frame_is_shown(const Vm *vm, const Frame *frame) {
  enum { INNER_FRAMES = 12, OUTER_FRAMES = 3 };
  return vm->frame - frame < INNER_FRAMES || frame - script_frame(vm) < OUTER_FRAMES;
}

static inline const FixedArray *outer_context(const FixedArray *context) {
  Value parent = context->items[CONTEXT_PARENT];
  return is_pointer(parent) ? as_pointer(parent) : NULL;
}

// NULL for a native's frame, and for a hidden function's.
const Code *visible_code(const Frame *frame);

// A very long one is clipped.
const char *variable_name(Inspector *inspector, const VariableInfo *variable);

// In scratch memory. The top level's are the script frame's alone. One that is not yet initialised is left out.
Variables variables_of(Inspector *inspector, const Frame *frame);

// Does its name mean another variable, to code that sees these?
bool is_shadowed(const Variable *variable, const Variables *visible);

// A phrase: "top level", "function f" or "block, line 3".
const char *scope_of(Inspector *inspector, const Variable *variable);

#endif
