// The Array constructor, Array.from and Array.of, and the arrays that methods make for their results.
#include "builtins/arrays.h"
#include "builtins/iterators.h"
#include "model/transitions.h"

static Value throw_invalid_length(Vm *vm) { return vm_range_error(vm, "Invalid array length"); }

static Value array_constructor(const Vm *vm) { return object_value(vm->model.roots.array_constructor); }

// Holes only, and a dictionary if there are too many. `root` is a subclass's, or NULL.
static Array *allocate(Vm *vm, Map *root, ElementsKind kind, int64_t length, int64_t capacity) {
  Model *model = &vm->model;
  if (capacity > UINT32_MAX) return throw_invalid_length(vm), NULL;
  bool is_sparse = capacity > MAX_FAST_ARRAY_LENGTH;
  uint32_t slots = is_sparse ? 0 : (uint32_t)capacity;
  if (!vm_reserve(vm, (uint64_t)slots * sizeof(Value)) || !spend_in_bulk(vm, slots)) return NULL;
  Array *array;
  if (root) {
    // V8 makes this map first, so it copies the root's slack counter from before this instance.
    if (kind_is_holey(kind)) root_with_kind(model, root, HOLEY_SMI_ELEMENTS);
    array = object_new(model, root);
    elements_transition(model, &array->object, kind, VALUE_HOLE);
    array->object.elements = store_new(model, kind, slots);
    array->length = is_sparse ? 0 : (uint32_t)length;
  } else {
    array = array_new(model, kind, is_sparse ? 0 : (uint32_t)length, slots);
  }
  if (is_sparse) array_set_length(model, array, (uint32_t)capacity);
  return array;
}

// https://tc39.es/ecma262/#sec-arraycreate
Object *array_create(Vm *vm, ElementsKind kind, int64_t length) {
  if (length <= UINT32_MAX && !vm_reserve(vm, length * sizeof(Value))) return NULL;
  return (Object *)allocate(vm, NULL, length > 0 ? kind : PACKED_SMI_ELEMENTS, 0, length);
}

// https://tc39.es/ecma262/#sec-array
// V8: ArrayConstructInitializeElements.
Value array_construct(Vm *vm, Frame *call) {
  Model *model = &vm->model;
  AllocationSite *site = vm->array_site;
  vm->array_site = NULL;
  Map *root = NULL;
  if (call->is_construct && new_target_of(call) != array_constructor(vm)) {
    root = map_for_construct(vm, call);
    if (!root) return VALUE_EXCEPTION;
  }

  const Value *values = arguments_of(call);
  // A lone argument that is no Smi sends V8 to its runtime, which does not ask the site.
  bool asks_site = site && (call->count != 1 || is_smi(values[0]));
  ElementsKind first_kind = asks_site ? site->kind : PACKED_SMI_ELEMENTS;
  ElementsKind kind = first_kind;
  uint32_t count = call->count;
  uint32_t length = count;
  bool is_preallocated = count == 0;
  if (count == 1 && is_number(values[0])) {
    length = (uint32_t)number_to_int32(as_number(values[0]));
    if (length != as_number(values[0])) return throw_invalid_length(vm);
    // Only V8's quick path makes an empty array HOLEY, and it takes neither a subclass nor a HeapNumber.
    is_preallocated = length == 0 && (root || !is_smi(values[0]));
    if (!is_preallocated) first_kind = kind = kind_holey(kind);
    count = 0;
  }
  for (uint32_t i = 0; i < count; i++) kind = kind_widened(model, kind, values[i]);

  Array *array = allocate(vm, root, kind, length, is_preallocated ? PREALLOCATED_CAPACITY : length);
  if (!array) return VALUE_EXCEPTION;
  for (uint32_t i = 0; i < count; i++) array->object.elements->items[i] = element_slot(model, kind, values[i]);
  if (site && kind_is_fast(kind_of(&array->object))) {
    array->site = site;
    if (kind_is_smi(first_kind) || kind == first_kind) elements_tell_site(model, &array->object);
    if (!kind_is_smi(first_kind)) array->site = NULL;
  }
  return object_value(array);
}

// https://tc39.es/ecma262/#sec-array.isarray
Value array_is_array(Vm *vm, Frame *call) {
  (void)vm;
  return boolean_value(is_array(argument(call, 0)));
}

static Object *construct(Vm *vm, Value constructor, uint32_t count, int64_t length) {
  Value argument = index_value(vm, length);
  Value result = vm_construct(vm, constructor, constructor, count, &argument);
  return is_exception(result) ? NULL : as_object(result);
}

static Value species_of(Vm *vm, Value constructor) {
  Value species = vm_get(vm, constructor, vm->heap.names.symbol_species);
  return species == VALUE_NULL ? VALUE_UNDEFINED : species;
}

static Value checked_species(Vm *vm, Value species, Value fallback) {
  if (species == VALUE_UNDEFINED) return fallback;
  if (is_exception(species) || is_constructor(species)) return species;
  return vm_type_error(vm, "object.constructor[Symbol.species] is not a constructor");
}

// https://tc39.es/ecma262/#sec-speciesconstructor
Value species_constructor(Vm *vm, Object *object, Function *fallback) {
  Value species = vm_get(vm, object_value(object), vm->heap.names.constructor);
  if (is_object(species)) {
    species = species_of(vm, species);
  } else if (species != VALUE_UNDEFINED && !is_exception(species)) {
    return vm_type_error(vm, "The .constructor property is not an object");
  }
  return checked_species(vm, species, object_value(fallback));
}

// https://tc39.es/ecma262/#sec-arrayspeciescreate
Value array_species(Vm *vm, Object *original) {
  bool is_usual = original->map->prototype == vm->model.roots.array_prototype && !vm->model.array_species_changed;
  if (original->cell.type != CELL_ARRAY || is_usual) return array_constructor(vm);
  Value species = vm_get(vm, object_value(original), vm->heap.names.constructor);
  return checked_species(vm, is_object(species) ? species_of(vm, species) : species, array_constructor(vm));
}

Object *array_of_species(Vm *vm, Value species, int64_t length) {
  if (is_exception(species)) return NULL;
  if (species != array_constructor(vm)) return construct(vm, species, 1, length);
  return (Object *)allocate(vm, NULL, HOLEY_SMI_ELEMENTS, length, length);
}

Object *species_create(Vm *vm, const Frame *call, int64_t length) {
  if (is_typed_method(call)) return typed_species_create(vm, object_of(call), 1, (Value[]){index_value(vm, length)});
  return array_of_species(vm, array_species(vm, object_of(call)), length);
}

Object *copy_create(Vm *vm, const Frame *call, ElementsKind kind, int64_t length) {
  return is_typed_method(call) ? typed_array_new(vm, kind_of(object_of(call)), length) : array_create(vm, kind, length);
}

static Object *create_for_static(Vm *vm, Value constructor, int64_t length) {
  if (constructor != array_constructor(vm) && is_constructor(constructor)) return construct(vm, constructor, 1, length);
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
      is_constructor(constructor) ? construct(vm, constructor, 0, 0) : array_create(vm, PACKED_SMI_ELEMENTS, 0);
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
HOT Value array_from(Vm *vm, Frame *call) {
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
