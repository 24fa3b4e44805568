// The interpreter's fast paths for a turn of for-in and for-of.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_LOOPS_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_LOOPS_H

#include "vm/ic/caches.h"

// While the object keeps the map that its keys came from, none of them can have gone.
ALWAYS_INLINE bool try_for_in_step(Value *state, Value *result) {
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  if ((uint32_t)state[FOR_IN_INDEX] >= keys->length ||
      as_object(state[FOR_IN_OBJECT])->map != as_pointer(state[FOR_IN_MAP]))
    return false;
  *result = keys->items[state[FOR_IN_INDEX]++];
  return true;
}

ALWAYS_INLINE bool try_array_step(Value iterator_value, Value next, const Site *value_site, Value *result) {
  if (!may_skip_protocol(iterator_value, next, value_site)) return false;
  Iterator *iterator = as_pointer(iterator_value);
  if (iterator->kind != smi_value(ITERATE_VALUES) || !is_array(iterator->source)) return false;
  const Object *array = as_object(iterator->source);
  uint32_t index = (uint32_t)iterator->index;
  if (!kind_has_flat_store(kind_of(array)) || index >= array->elements->length) return false;
  if (is_hole(array->elements->items[index])) return false;
  *result = unboxed(array->elements->items[index]);
  iterator->index++;
  return true;
}

#endif
