// Array.from and Array.of.
#include "builtins/array/arrays.h"
#include "builtins/iterators.h"

static Object *create_for_static(Vm *vm, Value constructor, int64_t length) {
  if (constructor != array_constructor(vm) && is_constructor(constructor))
    return construct_array(vm, constructor, 1, length);
  return array_create(vm, PACKED_SMI_ELEMENTS, length);
}

// https://tc39.es/ecma262/#sec-array.of
Value array_of(Vm *vm, Frame *call) {
  Object *array = create_for_static(vm, receiver_of(call), call->count);
  if (!array) return VALUE_EXCEPTION;
  for (uint32_t k = 0; k < call->count; k++) {
    if (!element_create(vm, array, k, arguments_of(call)[k])) return VALUE_EXCEPTION;
  }
  return with_length(vm, array, call->count);
}

// The state of Array.from. Its source is an array-like, which has a length, or else an iterator. No run lasts long
// enough for the index to outgrow the bits of a Smi.
enum { SOURCE, LENGTH, TARGET, INDEX, FROM_STATE_SIZE };

static bool add_to_target(Vm *vm, Value *state, Value value) {
  return !is_exception(value) && element_create(vm, as_object(state[TARGET]), (int64_t)state[INDEX]++, value);
}

static bool map_and_add(Vm *vm, Value value, void *call) {
  Value *state = native_state(call, FROM_STATE_SIZE);
  Value mapper = argument(call, 1);
  if (mapper != VALUE_UNDEFINED) value = vm_call(vm, mapper, argument(call, 2), 2, (Value[]){value, state[INDEX]});
  return add_to_target(vm, state, value);
}

// Does V8 list what is left of this plain iterator in one go, as for `[...items]`? V8: FastIterableToList.
static bool lists_at_once(Vm *vm, Value items, const Iterator *iterator) {
  if (iterator->kind == ITERATE_ENTRIES || iterator->index != 0) return false;
  switch (type_of_object(&iterator->object)) {
    case JS_ARRAY_ITERATOR_TYPE: return vm_iterates_plainly(vm, items);
    case JS_STRING_ITERATOR_TYPE: return is_string(items);
    default: return items == iterator->source || items == object_value(iterator);
  }
}

// Gives the hole if there are values to visit in SOURCE.
static Value start_from_iterable(Vm *vm, Frame *call, Value *state, Value method) {
  Value items = argument(call, 0);
  Value constructor = receiver_of(call);
  if (!is_callable(method)) {
    return vm_type_error(vm,
                         "%%Array%%.from requires that the property of the first argument, items[Symbol.iterator], "
                         "when exists, be a function");
  }
  Object *target =
      is_constructor(constructor) ? construct_array(vm, constructor, 0, 0) : array_create(vm, PACKED_SMI_ELEMENTS, 0);
  if (!target) return VALUE_EXCEPTION;
  state[TARGET] = object_value(target);
  Value iterator = vm_call(vm, method, items, 0, NULL);
  if (is_exception(iterator)) return iterator;

  // A resumed native does not hear of an exception, so it could not close any other iterator.
  if (!iterator_is_plain(vm, iterator)) {
    return iterator_drain(vm, iterator, map_and_add, call) ? VALUE_HOLE : VALUE_EXCEPTION;
  }
  if (argument(call, 1) == VALUE_UNDEFINED && constructor == array_constructor(vm) && native_of(method) &&
      lists_at_once(vm, items, as_pointer(iterator))) {
    return object_result(vm_spread(vm, items));
  }
  state[SOURCE] = iterator;
  return VALUE_HOLE;
}

static NEVER_INLINE Value start_from(Vm *vm, Frame *call, Value *state) {
  Value items = argument(call, 0);
  Value method = from_iterator_method(vm, call);
  if (is_exception(method)) return method;
  state[INDEX] = smi_value(0);
  if (!is_nullish(method)) return start_from_iterable(vm, call, state, method);

  Object *source = vm_to_object(vm, items);
  int64_t length = length_of(vm, source);
  Object *target = length == THREW ? NULL : create_for_static(vm, receiver_of(call), length);
  if (!target) return VALUE_EXCEPTION;
  state[SOURCE] = object_value(source);
  state[LENGTH] = index_value(vm, length);
  state[TARGET] = object_value(target);
  return VALUE_HOLE;
}

Value from_iterator_method(Vm *vm, const Frame *call) {
  Value items = argument(call, 0);
  if (argument(call, 1) != VALUE_UNDEFINED && !require_callback(vm, argument(call, 1))) return VALUE_EXCEPTION;
  if (is_nullish(items)) return object_result(vm_spread(vm, items));  // It throws "is not iterable".
  return vm_get(vm, items, vm->heap.names.symbol_iterator);
}

static Value next_from_source(Vm *vm, const Value *state) {
  if (state[SOURCE] == VALUE_UNDEFINED) return VALUE_HOLE;
  if (state[LENGTH] == VALUE_UNDEFINED) return vm->step_iterator(vm, as_pointer(state[SOURCE]));
  if (state[INDEX] == state[LENGTH]) return VALUE_HOLE;
  return element_get(vm, as_object(state[SOURCE]), (int64_t)state[INDEX]);
}

// https://tc39.es/ecma262/#sec-array.from
FLATTEN Value array_from(Vm *vm, Frame *call) {
  Value *state = native_state(call, FROM_STATE_SIZE);
  Value mapper = argument(call, 1);
  if (call->is_resumed) {
    if (!add_to_target(vm, state, native_result(call))) return VALUE_EXCEPTION;
  } else {
    Value result = start_from(vm, call, state);
    if (result != VALUE_HOLE) return result;
  }
  for (Value value; (value = next_from_source(vm, state)) != VALUE_HOLE;) {
    if (mapper != VALUE_UNDEFINED && !is_exception(value)) {
      return vm_call_and_resume(vm, mapper, argument(call, 2), 2, (Value[]){value, state[INDEX]});
    }
    if (!add_to_target(vm, state, value)) return VALUE_EXCEPTION;
  }
  return with_length(vm, as_object(state[TARGET]), (int64_t)state[INDEX]);
}
