// The interpreter's short cuts for variables: in contexts, at the top level, and on the global object.
#ifndef SHAPELAB_VM_INTERPRETER_QUICK_VARIABLES_H
#define SHAPELAB_VM_INTERPRETER_QUICK_VARIABLES_H

#include "vm/interpreter/instructions.h"

ALWAYS_INLINE bool quick_read(const Value *variable, Value *result) {
  Value value = *variable;
  if (UNLIKELY(value == VALUE_HOLE)) return false;
  *result = value;
  return true;
}

static inline bool has_held(Held held, Value value) {
  return held == HELD_ANYTHING || (held == HELD_SMIS && is_smi(value)) || (held == HELD_DOUBLES && is_double(value));
}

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

static inline TableEntry *quick_global(const Vm *vm, const Site *site) {
  const Table *globals = vm->roots.global->dictionary;
  if (site->index >= globals->used) return NULL;
  TableEntry *entry = &globals->entries->items[site->index];
  return entry->key == site->name ? entry : NULL;
}

ALWAYS_INLINE bool quick_global_load(const Vm *vm, const Site *site, Value *result) {
  const TableEntry *global = quick_global(vm, site);
  if (UNLIKELY(!global || (global->details & IS_ACCESSOR))) return false;
  *result = unboxed(global->value);
  return true;
}

ALWAYS_INLINE bool quick_global_store(Vm *vm, const Site *site, Value value) {
  TableEntry *global = quick_global(vm, site);
  if (UNLIKELY(!global || (global->details & (IS_ACCESSOR | READ_ONLY)) || !has_held(site->held, value) ||
               !heap_has_free(&vm->heap, sizeof(HeapNumber))))
    return false;
  global->value = boxed(&vm->model, value);
  return true;
}

#endif
