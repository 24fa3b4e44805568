// A context holds the variables of one scope that closures have captured. See code.h for its layout.
#ifndef SHAPELAB_VM_RUNTIME_CONTEXTS_H
#define SHAPELAB_VM_RUNTIME_CONTEXTS_H

#include "vm/vm.h"

static inline FixedArray *context_at(Value innermost, Word parents) {
  FixedArray *context = as_pointer(innermost);
  for (; UNLIKELY(parents > 0); parents--) context = as_pointer(context->items[CONTEXT_PARENT]);
  return context;
}

static inline Value *context_slot(Value innermost, Word parents, Word slot) {
  return &context_at(innermost, parents)->items[CONTEXT_FIRST_SLOT + slot];
}

static inline size_t context_size(const Vm *vm, Word scope) {
  return sizeof(FixedArray) +
         (CONTEXT_FIRST_SLOT + vm->loaded.program->scopes.items[scope].context_slots) * sizeof(Value);
}

ALWAYS_INLINE Value context_new(Vm *vm, Value parent, Word scope, size_t size) {
  FixedArray *context = heap_allocate(&vm->heap, CELL_FIXED_ARRAY, size);
  uint32_t length = context->length = (uint32_t)((size - sizeof(FixedArray)) / sizeof(Value));
  context->items[CONTEXT_PARENT] = parent;
  context->items[CONTEXT_SCOPE] = smi_value(scope);
  for (uint32_t i = CONTEXT_FIRST_SLOT; i < length; i++) context->items[i] = VALUE_HOLE;
  return cell_value(context);
}

static inline Value context_copy(Vm *vm, const FixedArray *context) {
  return cell_value(fixed_array_resized(&vm->heap, context, context->length));
}

#endif
