// The methods that change their receiver's length.
#include "builtins/array/arrays.h"
#include "vm/runtime/array_writes.h"

enum { MAX_COPY_ELEMENTS = 100 };  // V8: JSArray::kMaxCopyElements. Past it, shift moves the store's start instead.

static bool runtime_can_shrink(Model *model, Object *object) {
  return object->cell.type == CELL_ARRAY && kind_is_fast(kind_of(object)) &&
         array_length_is_writable(model, (Array *)object);
}

bool runtime_can_add(Model *model, Object *object) {
  return runtime_can_shrink(model, object) && object != model->roots.array_prototype &&
         inherits_no_elements(model, object);
}

static Array *resizable_receiver(Vm *vm, const Frame *call) {
  Value receiver = receiver_of(call);
  return is_object(receiver) && array_is_resizable(&vm->model, as_object(receiver)) ? as_array(receiver) : NULL;
}

static void widen_for(Model *model, Object *object, const Value *values, uint32_t count) {
  ElementsKind kind = kind_widened_for_all(model, kind_of(object), values, count);
  if (kind == kind_of(object)) return;
  while (kind_widened_for_all(model, kind_of(object), values, 1) != kind) values++;
  elements_transition(model, object, kind, *values);
}

bool move_elements(Vm *vm, Object *object, int64_t to, int64_t from, int64_t count, bool is_backward) {
  for (int64_t k = 0; k < count; k++) {
    int64_t offset = is_backward ? count - 1 - k : k;
    Value value = element_look_up(vm, object, from + offset, SKIP_HOLES);
    if (is_exception(value) || !element_set(vm, object, to + offset, value)) return false;
  }
  return true;
}

// The steps that end splice. With the right range they are also those of push, pop, shift and unshift.
static bool splice_generically(Vm *vm, Object *object, int64_t length, const Splice *splice) {
  int64_t from = splice->start + splice->removed;
  int64_t to = splice->start + splice->count;
  int64_t new_length = length - from + to;
  if (from != to && !move_elements(vm, object, to, from, length - from, to > from)) return false;
  for (int64_t k = length; k > new_length; k--) {
    if (!element_set(vm, object, k - 1, VALUE_HOLE)) return false;
  }
  for (uint32_t k = 0; k < splice->count; k++) {
    if (!element_set(vm, object, splice->start + k, splice->items[k])) return false;
  }
  return !is_exception(with_length(vm, object, new_length));
}

// The array's kind holds the items already. V8: FastSplice.
static bool splice_store(Vm *vm, Array *array, const Splice *splice) {
  Model *model = &vm->model;
  Object *object = &array->object;
  uint32_t from = (uint32_t)(splice->start + splice->removed);
  uint32_t to = (uint32_t)splice->start + splice->count;
  uint32_t moved = array->length - from;
  uint32_t new_length = to + moved;
  if (new_length > object->elements->length) elements_resize(model, object, grown_capacity(new_length));
  elements_unshare(model, object);
  Value *slots = object->elements->items;
  memmove(slots + to, slots + from, moved * sizeof(Value));
  for (uint32_t k = new_length; k < array->length; k++) slots[k] = VALUE_HOLE;
  for (uint32_t k = 0; k < splice->count; k++) {
    slots[splice->start + k] = element_slot(model, kind_of(object), splice->items[k]);
  }
  array->length = new_length;
  return spend_in_bulk(vm, moved);
}

bool check_new_length(Vm *vm, int64_t length) {
  if (length > MAX_SAFE_LENGTH) vm_type_error(vm, "Invalid array length");
  return length <= MAX_SAFE_LENGTH;
}

static Value push_slowly(Vm *vm, Frame *call) {
  Model *model = &vm->model;
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  if (length + call->count > MAX_SAFE_LENGTH) {
    return vm_type_error(
        vm, "Pushing %u elements on an array-like of length %l is disallowed, as the total surpasses 2**53-1",
        call->count, length);
  }
  Object *object = object_of(call);
  Splice splice = {length, 0, arguments_of(call), call->count};
  bool can_add = runtime_can_add(model, object);
  if (can_add || (!model->profile->push_checks_length_first && array_is_fast(model, object))) {
    widen_for(model, object, splice.items, splice.count);
  }
  if (can_add) array_push(model, (Array *)object, splice.items, splice.count);
  return can_add || splice_generically(vm, object, length, &splice) ? index_value(vm, length + call->count)
                                                                    : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.push
Value array_push_items(Vm *vm, Frame *call) {
  Array *array = resizable_receiver(vm, call);
  if (!array) return push_slowly(vm, call);
  array_push(&vm->model, array, arguments_of(call), call->count);
  return smi_value((int32_t)array->length);
}

// The steps of pop and shift.
static Value remove_generically(Vm *vm, Frame *call, bool is_last) {
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  Splice splice = {.start = is_last && length ? length - 1 : 0, .removed = length > 0};
  Value element = length ? element_get(vm, object, splice.start) : VALUE_UNDEFINED;
  if (is_exception(element)) return element;
  // V8 does not delete the last element of such an array first, so it stays PACKED.
  if (is_last && runtime_can_shrink(&vm->model, object)) {
    if (length) array_set_length(&vm->model, (Array *)object, (uint32_t)splice.start);
    return element;
  }
  return splice_generically(vm, object, length, &splice) ? element : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.pop
Value array_pop(Vm *vm, Frame *call) {
  Array *array = resizable_receiver(vm, call);
  Value last = array ? try_pop(array) : VALUE_HOLE;
  return last == VALUE_HOLE ? remove_generically(vm, call, true) : last;
}

// Removes a store's first slot in constant time. V8 copies a very large store down instead, and so keeps its capacity:
// we keep slots in reserve past its end, and take one at each shift.
static void drop_first_slot(Model *model, Object *object) {
  FixedArray *store = object->elements;
  uint32_t capacity = store->length;
  bool keeps_capacity = (capacity + 2) * model->profile->slot_size > MAX_REGULAR_OBJECT_SIZE;
  if (keeps_capacity && store->cell.size < sizeof *store + (capacity + 1) * sizeof(Value)) {
    store = fixed_array_resized(&model->heap, store, capacity + capacity / 8);
  }
  object->elements = store = fixed_array_drop_first(&model->heap, store);
  store->length = capacity - !keeps_capacity;
  if (keeps_capacity) return;
  EMIT(model, ELEMENTS_RESIZED, .object = object, .from = object->map, .to = object->map, .old_capacity = capacity,
       .capacity = store->length);
}

// https://tc39.es/ecma262/#sec-array.prototype.shift
Value array_shift(Vm *vm, Frame *call) {
  Model *model = &vm->model;
  Array *array = resizable_receiver(vm, call);
  if (!array) return remove_generically(vm, call, false);
  if (array->length == 0) return VALUE_UNDEFINED;
  Object *object = &array->object;
  elements_unshare(model, object);
  Value *slots = object->elements->items;
  Value first = slots[0];
  uint32_t length = array->length - 1;
  bool trims;
  if (length > MAX_COPY_ELEMENTS) {
    uint32_t capacity = object->elements->length;
    drop_first_slot(model, object);
    bool may_trim = !model->profile->long_shift_never_trims || object->elements->length == capacity;
    trims = may_trim && length * 2 + MIN_ADDED_CAPACITY <= object->elements->length;
  } else {
    memmove(slots, slots + 1, length * sizeof(Value));
    slots[length] = VALUE_HOLE;
    trims = store_is_mostly_unused(object->elements, length);
  }
  if (trims) array_set_length(model, array, length);
  array->length = length;
  return hole_as_undefined(unboxed(first));
}

// https://tc39.es/ecma262/#sec-array.prototype.unshift
Value array_unshift(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  if (length == THREW || !check_new_length(vm, length + call->count)) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  Splice splice = {0, 0, arguments_of(call), call->count};
  bool is_fast = array_is_resizable(&vm->model, object);
  if (is_fast) widen_for(&vm->model, object, splice.items, splice.count);
  bool is_done = is_fast ? splice_store(vm, (Array *)object, &splice) : splice_generically(vm, object, length, &splice);
  return is_done ? index_value(vm, length + call->count) : VALUE_EXCEPTION;
}

int64_t splice_from_arguments(Vm *vm, Frame *call, Splice *splice) {
  int64_t length = this_length(vm, call);
  int64_t start = start_argument(vm, call, 0, length);
  if (start == THREW) return THREW;
  int64_t removed = call->count == 1 ? length - start : clamped_argument(vm, call, 1, length - start, 0);
  *splice = (Splice){start, removed, arguments_of(call) + 2, call->count > 2 ? call->count - 2 : 0};
  return removed != THREW && check_new_length(vm, length - removed + splice->count) ? length : THREW;
}

// https://tc39.es/ecma262/#sec-array.prototype.splice
Value array_splice(Vm *vm, Frame *call) {
  Model *model = &vm->model;
  Splice splice;
  int64_t length = splice_from_arguments(vm, call, &splice);
  if (length == THREW) return VALUE_EXCEPTION;

  Object *object = object_of(call);
  Array *array = (Array *)object;
  if (array_is_resizable(model, object) && array_is_copyable(vm, object) && array->length == length) {
    widen_for(model, object, splice.items, splice.count);
    const Value *slots = object->elements->items + splice.start;
    Array *removed = array_from_values(model, kind_of(object), slots, (uint32_t)splice.removed);
    if (length + splice.count > splice.removed)
      return splice_store(vm, array, &splice) ? object_value(removed) : VALUE_EXCEPTION;
    array_set_length(model, array, 0);
    return object_value(removed);
  }

  Object *removed = species_create(vm, call, splice.removed);
  bool is_done = removed && elements_copy(vm, removed, 0, object, splice.start, splice.removed, SKIP_HOLES) &&
                 !is_exception(with_length(vm, removed, splice.removed)) &&
                 splice_generically(vm, object, length, &splice);
  return is_done ? object_value(removed) : VALUE_EXCEPTION;
}
