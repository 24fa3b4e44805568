// The Array constructor, and the arrays that methods make for their results.
#include "builtins/array/arrays.h"
#include "model/transitions.h"

static Value throw_invalid_length(Vm *vm) { return vm_range_error(vm, "Invalid array length"); }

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
    if (model->profile->subclass_kinds_precede_instances) root_with_kind(model, root, kind);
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
    // Only V8's fast path makes an empty array HOLEY, and it takes neither a subclass nor a HeapNumber.
    is_preallocated = length == 0 && (root || !is_smi(values[0]));
    if (!is_preallocated) first_kind = kind = kind_holey(kind);
    count = 0;
  }
  kind = kind_for_values(model, kind, values, count);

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
Value array_is_array(Vm *vm, Frame *call) { return is_array_or_its_proxy(vm, argument(call, 0)); }

Object *construct_array(Vm *vm, Value constructor, uint32_t count, int64_t length) {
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
  Value is_list = is_usual ? VALUE_FALSE : is_array_or_its_proxy(vm, object_value(original));
  if (is_list != VALUE_TRUE) return is_exception(is_list) ? is_list : array_constructor(vm);
  Value species = vm_get(vm, object_value(original), vm->heap.names.constructor);
  return checked_species(vm, is_object(species) ? species_of(vm, species) : species, array_constructor(vm));
}

Object *array_of_species(Vm *vm, Value species, int64_t length) {
  if (is_exception(species)) return NULL;
  if (species != array_constructor(vm)) return construct_array(vm, species, 1, length);
  return (Object *)allocate(vm, NULL, HOLEY_SMI_ELEMENTS, length, length);
}

Object *species_create(Vm *vm, const Frame *call, int64_t length) {
  if (is_typed_method(call)) return typed_species_create(vm, object_of(call), 1, (Value[]){index_value(vm, length)});
  return array_of_species(vm, array_species(vm, object_of(call)), length);
}

Object *copy_create(Vm *vm, const Frame *call, ElementsKind kind, int64_t length) {
  return is_typed_method(call) ? typed_array_new(vm, kind_of(object_of(call)), length) : array_create(vm, kind, length);
}
