// The methods that change elements and keep the length: fill, reverse and copyWithin.
#include "builtins/array/arrays.h"

// Later V8s forget what an array held when all of it is overwritten, so its kind can narrow.
static void reset_kind(Model *model, Array *array, Value value) {
  Object *object = &array->object;
  ElementsKind kind = kind_widened(model, PACKED_SMI_ELEMENTS, value);
  Map *from = object->map;
  if (from != model->roots.array_maps[kind_of(object)] || kind == kind_of(object)) return;
  if (kind_is_double(kind) != kind_is_double(kind_of(object))) object->elements = store_new(model, kind, array->length);
  object->map = model->roots.array_maps[kind];
  EMIT(model, KIND_RESET, .object = object, .from = from, .to = object->map, .value = value,
       .old_elements_kind = from->elements_kind, .elements_kind = kind);
  elements_tell_site(model, object);
}

// V8: TryFastArrayFill.
static void fill_store(Model *model, Array *array, Value value, uint32_t start, uint32_t end) {
  Object *object = &array->object;
  if (model->profile->fill_resets_kind && end - start == array->length) reset_kind(model, array, value);
  elements_transition(model, object, kind_widened(model, kind_of(object), value), value);
  elements_unshare(model, object);
  Value slot = element_slot(model, kind_of(object), value);
  Value *slots = object->elements->items;
  for (uint32_t k = start; k < end; k++) slots[k] = slot;
}

static void fill_typed(TypedArray *array, Value number, uint32_t start, uint32_t end) {
  ElementsKind kind = kind_of(&array->object);
  size_t size = typed_element_size(kind);
  uint8_t *bytes = typed_bytes(array) + start * size;
  size_t total = (end - start) * size;
  typed_write(kind, bytes, 0, number);
  for (size_t done = size; done < total; done *= 2)
    memcpy(bytes + done, bytes, done < total - done ? done : total - done);
}

// https://tc39.es/ecma262/#sec-array.prototype.fill
Value array_fill(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  Value value = is_typed_method(call) ? vm_to_number(vm, argument(call, 0)) : argument(call, 0);
  int64_t start = is_exception(value) ? THREW : start_argument(vm, call, 1, length);
  int64_t end = end_argument(vm, call, 2, length, start);
  if (end == THREW) return VALUE_EXCEPTION;
  if (start == end) return object_value(object);

  if (is_typed_method(call)) {
    fill_typed((TypedArray *)object, value, (uint32_t)start, (uint32_t)end);
  } else if (runtime_can_add(&vm->model, object) && end <= ((Array *)object)->length) {
    fill_store(&vm->model, (Array *)object, value, (uint32_t)start, (uint32_t)end);
  } else {
    for (; start < end; start++) {
      if (!element_set(vm, object, start, value)) return VALUE_EXCEPTION;
    }
  }
  return spend_in_bulk(vm, (uint32_t)(end - start)) ? object_value(object) : VALUE_EXCEPTION;
}

static void reverse_words(Value *lower, uint32_t count) {
  for (Value *upper = lower + count; lower + 1 < upper; lower++) {
    Value word = *lower;
    *lower = *--upper;
    *upper = word;
  }
}

static void reverse_bytes(uint8_t *lower, uint32_t count, uint32_t size) {
  for (uint8_t *upper = lower + count * size; lower + size < upper;) {
    upper -= size;
    for (uint32_t i = 0; i < size; i++, lower++) {
      uint8_t byte = *lower;
      *lower = upper[i];
      upper[i] = byte;
    }
  }
}

static bool reverse_generically(Vm *vm, Object *object, int64_t length) {
  for (int64_t lower = 0, upper = length - 1; lower < upper; lower++, upper--) {
    Value lower_value = element_look_up(vm, object, lower, SKIP_HOLES);
    Value upper_value = is_exception(lower_value) ? lower_value : element_look_up(vm, object, upper, SKIP_HOLES);
    if (is_exception(upper_value)) return false;
    if (lower_value == VALUE_HOLE && upper_value == VALUE_HOLE) continue;
    if (!element_set(vm, object, lower, upper_value) || !element_set(vm, object, upper, lower_value)) return false;
  }
  return true;
}

Value reverse_elements(Vm *vm, Object *object, int64_t length) {
  if (array_is_fast(&vm->model, object)) {
    elements_unshare(&vm->model, object);
    reverse_words(object->elements->items, (uint32_t)length);
  } else if (kind_is_typed(kind_of(object)) && length == ((TypedArray *)object)->length) {
    uint32_t size = typed_element_size(kind_of(object));
    uint8_t *bytes = typed_bytes((TypedArray *)object);
    if (size == sizeof(Value)) reverse_words((Value *)bytes, (uint32_t)length);
    if (size != sizeof(Value)) reverse_bytes(bytes, (uint32_t)length, size);
  } else if (!reverse_generically(vm, object, length)) {
    return VALUE_EXCEPTION;
  }
  return spend_in_bulk(vm, (uint32_t)length) ? object_value(object) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.reverse
Value array_reverse(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  return length == THREW ? VALUE_EXCEPTION : reverse_elements(vm, object_of(call), length);
}

// https://tc39.es/ecma262/#sec-array.prototype.copywithin
Value array_copy_within(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  int64_t to = start_argument(vm, call, 0, length);
  int64_t from = to == THREW ? THREW : start_argument(vm, call, 1, length);
  int64_t end = end_argument(vm, call, 2, length, from);
  if (end == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  int64_t count = end - from < length - to ? end - from : length - to;
  bool moves_in_bulk =
      is_typed_method(call) || (is_packed_array(&vm->model, object) && array_is_resizable(&vm->model, object) &&
                                ((Array *)object)->length == length && !store_is_shared(object->elements));
  bool is_done = moves_in_bulk ? elements_copy(vm, object, to, object, from, count, READ_HOLES)
                               : move_elements(vm, object, to, from, count, from < to && to < from + count);
  return is_done ? object_value(object) : VALUE_EXCEPTION;
}
