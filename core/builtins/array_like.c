#include "builtins/array_like.h"

enum { WORK_OF_A_NAME = 32 };  // Past the largest index, each key is a string to be made and interned.

Object *this_object(Vm *vm, const Frame *call) {
  Value receiver = receiver_of(call);
  bool is_named = variant_of(call) & NAMED;
  if (is_typed_method(call)) {
    if (is_instance(receiver, JS_TYPED_ARRAY_TYPE)) return as_object(receiver);
    if (is_named) {
      throw_incompatible_receiver(vm, call, "%TypedArray%");
    } else {
      vm_type_error(vm, "this is not a typed array.");
    }
    return NULL;
  }
  if (is_object(receiver)) return as_object(receiver);
  if (!is_named || !is_nullish(receiver)) return vm_to_object(vm, receiver);
  vm_type_error(vm, "Array.prototype.%s called on null or undefined", native_name(call));
  return NULL;
}

Object *this_array_like(Vm *vm, const Frame *call, uint64_t *length) {
  Object *object = this_object(vm, call);
  if (!object) return NULL;
  if (!is_typed_method(call)) return length_of_array_like(vm, object, length) ? object : NULL;
  *length = ((TypedArray *)object)->length;
  return object;
}

bool length_of_array_like(Vm *vm, Object *object, uint64_t *length) {
  if (object->cell.type != CELL_ARRAY) return vm_length_of(vm, object, length);
  *length = ((Array *)object)->length;
  return true;
}

bool length_set(Vm *vm, Object *object, uint64_t length) {
  Value value = index_value(vm, length);
  return !is_exception(vm_set(vm, object_value(object), vm->heap.names.length, value, THROW_ON_FAILURE));
}

bool range_from_arguments(Vm *vm, const Frame *call, uint32_t first, uint64_t length, uint64_t *start, uint64_t *end) {
  if (!vm_to_relative_index(vm, argument(call, first), length, 0, start) ||
      !vm_to_relative_index(vm, argument(call, first + 1), length, length, end)) {
    return false;
  }
  if (*end < *start) *end = *start;
  return true;
}

static Key index_key(Vm *vm, uint64_t index) {
  if (index <= MAX_ARRAY_INDEX) return index;
  vm->work_left -= WORK_OF_A_NAME;
  return key_from_number(&vm->heap, (double)index);
}

static bool is_typed_element(const Object *object, uint64_t index) {
  return kind_is_typed(kind_of(object)) && index < ((const TypedArray *)object)->length;
}

Value element_look_up(Vm *vm, Object *object, uint64_t index) {
  if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  if (is_typed_element(object, index)) {
    return typed_read(&vm->heap, kind_of(object), typed_bytes((TypedArray *)object), (uint32_t)index);
  }
  if (has_flat_store(object) && index < object->elements->length) {
    Value slot = object->elements->items[index];
    if (slot != VALUE_HOLE) return is_double(slot) ? number_value(&vm->heap, as_double(slot)) : unboxed(slot);
  }
  if (array_is_fast(&vm->model, object) && index <= MAX_ARRAY_INDEX) return VALUE_HOLE;
  Lookup lookup;
  if (!lookup_chain(&vm->model, object, index_key(vm, index), &lookup)) return VALUE_HOLE;
  return vm_read(vm, &lookup, object_value(object));
}

Value element_get(Vm *vm, Object *object, uint64_t index) {
  return hole_as_undefined(element_look_up(vm, object, index));
}

// Writes an element if that changes nothing else about the object.
static bool write_in_place(Model *model, Object *object, uint64_t index, Value value) {
  ElementsKind kind = kind_of(object);
  if (is_typed_element(object, index) && is_number(value)) {
    typed_write(kind, typed_bytes((TypedArray *)object), (uint32_t)index, value);
    return true;
  }
  if (!array_is_fast(model, object) || index >= ((Array *)object)->length || store_is_shared(object->elements) ||
      kind_widened(model, kind, value) != kind) {
    return false;
  }
  object->elements->items[index] = element_slot(model, kind, value);
  return true;
}

bool element_set(Vm *vm, Object *object, uint64_t index, Value value) {
  if (!vm_spend(vm, 1)) return false;
  if (value == VALUE_HOLE) return !is_exception(vm_delete(vm, object, index_key(vm, index), THROW_ON_FAILURE));
  return write_in_place(&vm->model, object, index, value) ||
         !is_exception(vm_set(vm, object_value(object), index_key(vm, index), unboxed(value), THROW_ON_FAILURE));
}

// V8: FastCreateDataProperty.
bool element_create(Vm *vm, Object *object, uint64_t index, Value value) {
  Model *model = &vm->model;
  if (!vm_spend(vm, 1)) return false;
  if (array_is_fast(model, object) && index <= ((Array *)object)->length && !object->map->is_dictionary) {
    ElementsKind kind = kind_widened(model, kind_of(object), value);
    if (kind != kind_of(object)) elements_transition(model, object, kind, unboxed(value));
    if (index == ((Array *)object)->length) return array_push(model, (Array *)object, &value, 1), true;
  }
  return write_in_place(model, object, index, value) ||
         !is_exception(vm_create_data_property(vm, object, index_key(vm, index), unboxed(value), THROW_ON_FAILURE));
}

// Copies slots as they are, if both stores hold them in the same form and the target has room.
static bool copy_slots(Model *model, Array *target, uint64_t at, const Array *source, uint64_t from, uint64_t count,
                       HolePolicy holes) {
  if (!array_is_fast(model, &target->object) || !array_is_fast(model, &source->object)) return false;
  ElementsKind kind = kind_of(&target->object);
  ElementsKind source_kind = kind_of(&source->object);
  FixedArray *store = target->object.elements;
  if (kind_union(kind, source_kind) != kind || kind_is_double(kind) != kind_is_double(source_kind)) return false;
  // A hole may be copied only over a hole, and a species constructor can hand back any array.
  if (kind_is_holey(source_kind) && (holes == READ_HOLES || model->array_species_changed)) return false;
  if (store_is_shared(store) || target->object.map->is_dictionary) return false;
  if (from + count > source->length || at > target->length || at + count > store->length) return false;
  memmove(store->items + at, source->object.elements->items + from, count * sizeof(Value));
  if (at + count > target->length) target->length = (uint32_t)(at + count);
  return true;
}

bool elements_copy(Vm *vm, Object *target, uint64_t at, Object *source, uint64_t from, uint64_t count,
                   HolePolicy holes) {
  if (count == 0) return true;
  if (kind_of(target) == kind_of(source) && is_typed_element(target, at + count - 1) &&
      is_typed_element(source, from + count - 1)) {
    size_t size = typed_element_size(kind_of(target));
    memmove(typed_bytes((TypedArray *)target) + at * size, typed_bytes((TypedArray *)source) + from * size,
            count * size);
    return spend_in_bulk(vm, (uint32_t)count);
  }
  if (copy_slots(&vm->model, (Array *)target, at, (Array *)source, from, count, holes)) {
    return spend_in_bulk(vm, (uint32_t)count);
  }
  for (uint64_t k = 0; k < count; k++) {
    Value value = element_look_up(vm, source, from + k);
    if (value == VALUE_HOLE && holes == SKIP_HOLES) continue;
    if (is_exception(value) || !element_create(vm, target, at + k, hole_as_undefined(value))) return false;
  }
  return true;
}

ElementsKind kind_widened_for_all(const Model *model, ElementsKind kind, const Value *values, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    kind = is_number(values[i]) ? kind_widened(model, kind, values[i]) : kind_union(kind, PACKED_ELEMENTS);
  }
  return kind;
}

uint32_t count_present_elements(const Array *array) {
  const Object *object = &array->object;
  if (!has_flat_store(object)) return object->element_dictionary->table.count;
  uint32_t count = array->length;
  if (!kind_is_holey(kind_of(object))) return count;
  for (uint32_t i = 0; i < array->length; i++) count -= object->elements->items[i] == VALUE_HOLE;
  return count;
}

bool inherits_no_elements(const Model *model, const Object *object) {
  while ((object = object->map->prototype)) {
    if (!has_flat_store(object) || object->elements != model->heap.empty_array) return false;
  }
  return true;
}
