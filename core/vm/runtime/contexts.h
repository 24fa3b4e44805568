// A context holds the variables of one scope that closures have captured. See code.h for its layout.
#ifndef SHAPELAB_VM_RUNTIME_CONTEXTS_H
#define SHAPELAB_VM_RUNTIME_CONTEXTS_H

#include "heap/origin.h"
#include "vm/vm.h"

static inline FixedArray *context_at(Value innermost, Word parents) {
  FixedArray *context = as_pointer(innermost);
  for (; UNLIKELY(parents > 0); parents--) context = as_pointer(context->items[CONTEXT_PARENT]);
  return context;
}

static inline Value *context_slot(Value innermost, Word parents, Word slot) {
  return &context_at(innermost, parents)->items[CONTEXT_FIRST_SLOT + slot];
}

static inline uint32_t context_length(const Vm *vm, Word scope) {
  return CONTEXT_FIRST_SLOT + vm->loaded.program->scopes.items[scope].context_slots;
}

ALWAYS_INLINE size_t context_size(const Vm *vm, uint32_t length) {
  return sizeof(FixedArray) + length * sizeof(Value) + origin_room(&vm->heap);
}

ALWAYS_INLINE FixedArray *context_allocate(Vm *vm, uint32_t length) {
  FixedArray *context = heap_allocate(&vm->heap, CELL_FIXED_ARRAY, context_size(vm, length));
  context->length = length;
  origin_record(&vm->heap, &context->cell);
  return context;
}

ALWAYS_INLINE Value context_new(Vm *vm, Value parent, Word scope) {
  uint32_t length = context_length(vm, scope);
  FixedArray *context = context_allocate(vm, length);
  context->items[CONTEXT_PARENT] = parent;
  context->items[CONTEXT_SCOPE] = smi_value(scope);
  for (uint32_t i = CONTEXT_FIRST_SLOT; i < length; i++) context->items[i] = VALUE_HOLE;
  return cell_value(context);
}

static inline Value context_copy(Vm *vm, const FixedArray *context) {
  FixedArray *copy = context_allocate(vm, context->length);
  for (uint32_t i = 0; i < context->length; i++) copy->items[i] = context->items[i];
  return cell_value(copy);
}

#endif
