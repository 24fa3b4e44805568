// The interpreter's fast paths for making objects: from a literal's boilerplate, and closures.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_OBJECTS_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_OBJECTS_H

#include "vm/frames.h"

ALWAYS_INLINE bool try_literal(Vm *vm, const Literal *literal, Value *result) {
  if (UNLIKELY(!literal->is_flat)) return false;
  const Object *boilerplate = literal->boilerplate;
  Map *map = boilerplate->map;
  if (UNLIKELY(map->is_deprecated) || !heap_has_free(&vm->heap, map->object_size)) return false;
  Object *object = object_allocate(&vm->model, map, map->object_size);
  for (unsigned i = 0; i < map->inobject; i++) ((Value *)(object + 1))[i] = ((const Value *)(boilerplate + 1))[i];
  *result = object_value(object);
  return true;
}

ALWAYS_INLINE bool try_array_literal(Vm *vm, Literal *literal, Value *result) {
  if (UNLIKELY(!literal->is_flat || kind_of(literal->boilerplate) != literal->allocation.kind)) return false;
  const Array *boilerplate = (const Array *)literal->boilerplate;
  FixedArray *store = boilerplate->object.elements;
  if (!heap_has_free(&vm->heap, sizeof(Array) + store->cell.size)) return false;
  Array *array = object_allocate(&vm->model, boilerplate->object.map, sizeof(Array));
  array->length = boilerplate->length;
  array->site = &literal->allocation;
  array->object.elements = store->length == 0 || store_is_shared(store) ? store : store_clone(&vm->model, store);
  *result = object_value(array);
  return true;
}

ALWAYS_INLINE bool try_closure(Vm *vm, Code *code, Value context, Value *result) {
  if (!heap_has_free(&vm->heap, code->function_map->object_size)) return false;
  *result = object_value(closure_new(vm, code, as_pointer(context)));
  return true;
}

#endif
