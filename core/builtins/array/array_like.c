#include "builtins/array/array_like.h"

#include "vm/ic/caches.h"

enum { WORK_OF_A_NAME = 32 };  // Past the largest index, each key is a string to be made and interned.

NEVER_INLINE Object *this_object(Vm *vm, const Frame *call) {
  Value receiver = receiver_of(call);
  bool names_method = variant_of(call) & NAMED;
  if (!is_typed_method(call)) {
    if (!names_method || !is_nullish(receiver)) return vm_to_object(vm, receiver);
    throw_about_native(vm, "Array.prototype.%s called on null or undefined", call);
  } else if (is_instance(receiver, JS_TYPED_ARRAY_TYPE)) {
    return as_object(receiver);
  } else if (names_method) {
    throw_incompatible_receiver(vm, call, "%TypedArray%");
  } else {
    vm_type_error(vm, "this is not a typed array.");
  }
  return NULL;
}

FLATTEN int64_t this_length(Vm *vm, Frame *call) {
  if (is_array(receiver_of(call)) && !is_typed_method(call)) return as_array(receiver_of(call))->length;
  Object *object = this_object(vm, call);
  if (!object) return THREW;
  call->registers[THIS_REGISTER] = object_value(object);
  return is_typed_method(call) ? ((TypedArray *)object)->length : length_of(vm, object);
}

NEVER_INLINE int64_t length_of(Vm *vm, Object *object) {
  uint64_t length;
  return vm_length_of(vm, object, &length) ? (int64_t)length : THREW;
}

int64_t own_length(Vm *vm, Object *object) {
  return kind_is_typed(kind_of(object)) ? ((TypedArray *)object)->length : length_of(vm, object);
}

Value with_length(Vm *vm, Object *object, int64_t length) {
  Value done = vm_set(vm, object_value(object), vm->heap.names.length, index_value(vm, length), THROW_ON_FAILURE);
  return is_exception(done) ? done : object_value(object);
}

int64_t large_index(Value index) { return (int64_t)as_double(index); }

static Key index_key(Vm *vm, int64_t index) {
  vm->work_left -= index <= MAX_ARRAY_INDEX ? WORK_OF_A_KEY : WORK_OF_A_NAME;
  return index <= MAX_ARRAY_INDEX ? (Key)index : key_from_number(&vm->heap, (double)index);
}

static bool is_typed_element(const Object *object, int64_t index) {
  return kind_is_typed(kind_of(object)) && index < ((const TypedArray *)object)->length;
}

FLATTEN NEVER_INLINE Value element_look_up(Vm *vm, Object *object, int64_t index, HolePolicy holes) {
  if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  if (is_typed_element(object, index)) {
    return typed_read(&vm->heap, kind_of(object), typed_bytes((TypedArray *)object), (uint32_t)index);
  }
  if (has_flat_store(object) && index <= MAX_ARRAY_INDEX) {
    Value slot = index < object->elements->length ? object->elements->items[index] : VALUE_HOLE;
    if (slot != VALUE_HOLE || holes_are_absences(vm, object->map))
      return unboxed(slot_as_runtime_reads(&vm->heap, slot));
  }
  Key key = index_key(vm, index);
  return holes == READ_HOLES ? vm_get_with_receiver(vm, object, key, object_value(object))
                             : vm_get_if_present(vm, object, key);
}

Value element_get(Vm *vm, Object *object, int64_t index) {
  return hole_as_undefined(element_look_up(vm, object, index, READ_HOLES));
}

// Writes an element if that changes nothing else about the object.
static FLATTEN NEVER_INLINE bool write_in_place(Model *model, Object *object, int64_t index, Value value) {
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

bool element_set(Vm *vm, Object *object, int64_t index, Value value) {
  if (!vm_spend(vm, 1)) return false;
  if (value == VALUE_HOLE) return !is_exception(vm_delete(vm, object, index_key(vm, index), THROW_ON_FAILURE));
  return write_in_place(&vm->model, object, index, value) ||
         !is_exception(vm_set(vm, object_value(object), index_key(vm, index), unboxed(value), THROW_ON_FAILURE));
}

static NEVER_INLINE bool create_generically(Vm *vm, Object *object, int64_t index, Value value) {
  return !is_exception(vm_create_data_property(vm, object, index_key(vm, index), unboxed(value), THROW_ON_FAILURE));
}

// V8: FastCreateDataProperty.
FLATTEN NEVER_INLINE bool element_create(Vm *vm, Object *object, int64_t index, Value value) {
  Model *model = &vm->model;
  if (!vm_spend(vm, 1)) return false;
  if (array_is_fast(model, object) && index <= ((Array *)object)->length && !object->map->is_dictionary) {
    ElementsKind kind = kind_widened(model, kind_of(object), value);
    if (kind != kind_of(object)) elements_transition(model, object, kind, unboxed(value));
    if (index == ((Array *)object)->length) return array_push(model, (Array *)object, &value, 1), true;
  }
  return write_in_place(model, object, index, value) || create_generically(vm, object, index, value);
}

// Copies slots as they are, if both stores hold them in the same form and the target has room.
static bool copy_slots(Model *model, Array *target, int64_t at, const Array *source, int64_t from, int64_t count,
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

// Gives false if the elements must go one by one.
static bool copy_typed(TypedArray *target, int64_t at, const TypedArray *source, int64_t from, int64_t count,
                       HolePolicy holes) {
  ElementsKind kind = kind_of(&target->object);
  if (kind != kind_of(&source->object) || !is_typed_element(&target->object, at + count - 1) ||
      !is_typed_element(&source->object, from + count - 1)) {
    return false;
  }
  // Only slice skips holes. Into its own buffer it copies upwards, even over what it has yet to read.
  if (holes == SKIP_HOLES && target->data == source->data) return false;
  size_t size = typed_element_size(kind);
  memmove(typed_bytes(target) + at * size, typed_bytes(source) + from * size, count * size);
  return true;
}

bool elements_copy(Vm *vm, Object *target, int64_t at, Object *source, int64_t from, int64_t count, HolePolicy holes) {
  if (count == 0 || copy_slots(&vm->model, (Array *)target, at, (Array *)source, from, count, holes) ||
      copy_typed((TypedArray *)target, at, (TypedArray *)source, from, count, holes)) {
    return spend_in_bulk(vm, (uint32_t)count);
  }
  for (int64_t k = 0; k < count; k++) {
    Value value = element_look_up(vm, source, from + k, holes);
    if (value == VALUE_HOLE && holes == SKIP_HOLES) continue;
    if (is_exception(value)) return false;
    if (is_smi(value) && kind_is_typed(kind_of(target)) && at + k < ((TypedArray *)target)->length) {
      typed_write(kind_of(target), typed_bytes((TypedArray *)target), (uint32_t)(at + k), value);
    } else if (!element_create(vm, target, at + k, hole_as_undefined(value))) {
      return false;
    }
  }
  return true;
}

Value filled_from(Vm *vm, Object *target, Object *source, int64_t count) {
  return target && elements_copy(vm, target, 0, source, 0, count, READ_HOLES) ? object_value(target) : VALUE_EXCEPTION;
}

bool read_entry(Vm *vm, Value item, Value entry[2]) {
  if (!is_object(item)) return throw_about(vm, "Iterator value %v is not an entry object", item), false;
  for (int k = 0; k < 2; k++) {
    if (is_exception(entry[k] = hole_as_undefined(element_if_present(vm, as_object(item), k, READ_HOLES))))
      return false;
  }
  return true;
}

Value pair_new(Vm *vm, Value key, Value value) {
  return object_value(array_from_values(&vm->model, PACKED_ELEMENTS, (Value[]){key, value}, 2));
}

Value array_around(Model *model, ElementsKind kind, FixedArray *store) {
  Array *array = array_new(model, kind, store->length, 0);
  array->object.elements = store;
  return object_value(array);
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
    if (!has_flat_store(object) || object->elements != model->heap.empty_array || object_is_opaque(model, object))
      return false;
  }
  return true;
}

// https://tc39.es/ecma262/#sec-createlistfromarraylike
bool list_from_array_like(Vm *vm, Value value, ValueList *list) {
  if (!is_object(value)) {
    vm_type_error(vm, "CreateListFromArrayLike called on non-object");
    return false;
  }
  if (array_is_fast(&vm->model, as_object(value))) {
    *list = (ValueList){as_object(value)->elements, as_array(value)->length};
    return vm_spend(vm, list->count);
  }
  int64_t length = length_of(vm, as_object(value));
  if (length > STACK_SLOTS) {
    vm_range_error(vm, length > MAX_STRING_LENGTH ? "Invalid array length" : "Maximum call stack size exceeded");
    return false;
  }
  *list = (ValueList){vm->heap.empty_array, 0};
  while (list->count < length) {
    Value item = element_get(vm, as_object(value), list->count);
    if (is_exception(item)) return false;
    value_list_add(&vm->heap, list, item);
  }
  return length != THREW;
}
