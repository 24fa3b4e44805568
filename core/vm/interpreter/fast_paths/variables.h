// The interpreter's fast paths for variables, in contexts and at the top level.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_VARIABLES_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_VARIABLES_H

#include "vm/runtime/contexts.h"

ALWAYS_INLINE bool try_read(const Value *variable, Value *result) {
  Value value = *variable;
  if (UNLIKELY(value == VALUE_HOLE)) return false;
  *result = value;
  return true;
}

ALWAYS_INLINE bool try_write(Value *variable, Value value) {
  if (UNLIKELY(*variable == VALUE_HOLE)) return false;
  *variable = value;
  return true;
}

ALWAYS_INLINE bool try_script_store(ScriptVariable *variable, Value value) {
  if (UNLIKELY(!has_held(variable->held, value))) return false;
  variable->value = value;
  return true;
}

ALWAYS_INLINE bool try_new_context(Vm *vm, Value parent, Word scope, Value *result) {
  if (!heap_has_free(&vm->heap, context_size(vm, context_length(vm, scope)))) return false;
  *result = context_new(vm, parent, scope);
  return true;
}

#endif
