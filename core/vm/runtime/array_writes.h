// Writes to a fast array that need no new store, no box and no other kind. The built-ins and the interpreter share
// them.
//
// Each gives false or the hole, having changed nothing, where it does not apply.
#ifndef SHAPELAB_VM_RUNTIME_ARRAY_WRITES_H
#define SHAPELAB_VM_RUNTIME_ARRAY_WRITES_H

#include "model/elements.h"

// The store must be the object's own, and have such a slot.
ALWAYS_INLINE bool try_plain_element_write(const Object *object, uint32_t index, Value value) {
  ElementsKind kind = kind_of(object);
  if (is_double(value) ? !kind_is_double(kind) : !kind_is_object(kind) && !(is_smi(value) && kind_is_smi(kind)))
    return false;
  object->elements->items[index] = value;
  return true;
}

// Gives the new length.
ALWAYS_INLINE Value try_push(Array *array, Value value) {
  if (array->length >= array->object.elements->length || !try_plain_element_write(&array->object, array->length, value))
    return VALUE_HOLE;
  return smi_value((int32_t)++array->length);
}

ALWAYS_INLINE Value try_pop(Array *array) {
  FixedArray *store = array->object.elements;
  if (array->length == 0 || store_is_shared(store) || store_is_mostly_unused(store, array->length - 1))
    return VALUE_HOLE;
  Value last = unboxed(store->items[--array->length]);
  store->items[array->length] = VALUE_HOLE;
  return last == VALUE_HOLE ? VALUE_UNDEFINED : last;
}

#endif
