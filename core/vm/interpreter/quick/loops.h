// The interpreter's short cuts for a turn of for-in and for-of.
#ifndef SHAPELAB_VM_INTERPRETER_QUICK_LOOPS_H
#define SHAPELAB_VM_INTERPRETER_QUICK_LOOPS_H

#include "vm/ic/caches.h"

// While the object keeps the map that its keys came from, none of them can have gone.
ALWAYS_INLINE bool quick_for_in_step(Value *state, Value *result) {
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  if ((uint32_t)state[FOR_IN_INDEX] >= keys->length ||
      as_object(state[FOR_IN_OBJECT])->map != as_pointer(state[FOR_IN_MAP]))
    return false;
  *result = keys->items[state[FOR_IN_INDEX]++];
  return true;
}

// A warm loop runs its full protocol until the site that reads `value` has seen a result, as V8's feedback would.
static inline bool may_skip_protocol(Value iterator, Value next, const Site *value_site) {
  return is_built_in_iterator(iterator, next) &&
         (value_site->state != CACHE_UNINITIALIZED || !site_is_warm(value_site));
}

ALWAYS_INLINE bool quick_array_step(Value iterator_value, Value next, const Site *value_site, Value *result) {
  if (!may_skip_protocol(iterator_value, next, value_site)) return false;
  Iterator *iterator = as_pointer(iterator_value);
  if (iterator->kind != smi_value(ITERATE_VALUES) || !is_array(iterator->source)) return false;
  const Object *array = as_object(iterator->source);
  uint32_t index = (uint32_t)iterator->index;
  if (kind_of(array) >= DICTIONARY_ELEMENTS || index >= array->elements->length) return false;
  if (is_hole(array->elements->items[index])) return false;
  *result = unboxed(array->elements->items[index]);
  iterator->index++;
  return true;
}

#endif
