// at, indexOf, lastIndexOf and includes.
#include "builtins/array/arrays.h"

// https://tc39.es/ecma262/#sec-array.prototype.at
FLATTEN Value array_at(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  double index = length == THREW ? NAN : integer_argument(vm, call, 0);
  if (index < 0) index += (double)length;
  if (!(index >= 0 && index < (double)length)) return is_nan(index) ? VALUE_EXCEPTION : VALUE_UNDEFINED;
  Value element = element_get(vm, object_of(call), (int64_t)index);
  return is_double(element) && is_typed_method(call) ? number_value(&vm->heap, as_double(element)) : element;
}

// The bits of the only slot that equals the value in a store of this kind; or the hole, if others may equal it too.
static Value only_matching_slot(const Heap *heap, ElementsKind kind, Value value) {
  if (!is_number(value)) return is_string(value) || value == VALUE_UNDEFINED ? VALUE_HOLE : value;
  double number = as_number(value);
  if (kind_is_smi(kind)) return number == 0 ? smi_value(0) : number_value(heap, number);
  return kind_is_double(kind) && fabs(number) > 0 ? double_value(number) : VALUE_HOLE;
}

static FLATTEN bool matches(Vm *vm, Value element, Value wanted, bool is_includes) {
  if (is_number(wanted)) {
    element = unboxed(element);
    if (!is_number(element)) return false;
    return as_number(element) == as_number(wanted) ||
           (is_includes && is_nan(as_number(wanted)) && is_nan(as_number(element)));
  }
  if (element == wanted) return true;
  if (!is_string(wanted)) return is_includes && element == VALUE_HOLE && wanted == VALUE_UNDEFINED;
  // Once the work is spent nothing matches, and the caller finds the run halted.
  return is_string(element) && as_string(element)->length == as_string(wanted)->length &&
         spend_on_characters(vm, as_string(wanted)->length) &&
         string_equals(&vm->heap, as_string(element), as_string(wanted));
}

// Goes from `k` by `step`. Gives the index of a match, or `end`.
static NEVER_INLINE int32_t search_slots(const Value *slots, Value wanted, int32_t k, int32_t end, int32_t step) {
  while (k != end && slots[k] != wanted) k += step;
  return k;
}

// The same for a number other than NaN. Each element is the top of the word that ends with it, whatever its type.
static NEVER_INLINE int32_t search_typed(const Heap *heap, const TypedArray *array, Value wanted, int32_t k,
                                         int32_t end, int32_t step) {
  ElementsKind kind = kind_of(&array->object);
  uint32_t size = typed_element_size(kind);
  uint64_t bits = 0;
  typed_write(kind, (uint8_t *)&bits, 0, wanted);
  if (as_number(typed_read(heap, kind, (uint8_t *)&bits, 0)) != as_number(wanted)) return end;
  bool ignores_sign = (kind == FLOAT32_ELEMENTS || kind == FLOAT64_ELEMENTS) && as_number(wanted) == 0;
  if (size == sizeof bits && !ignores_sign) return search_slots((Value *)typed_bytes(array), bits, k, end, step);
  unsigned spare_bits = (sizeof bits - size) * 8;
  uint64_t mask = UINT64_MAX << spare_bits & UINT64_MAX >> ignores_sign;
  bits <<= spare_bits;
  for (const uint8_t *at = typed_bytes(array) + (k + 1) * (int32_t)size; k != end;
       k += step, at += step * (int32_t)size) {
    uint64_t word;
    memcpy(&word, at - sizeof word, sizeof word);
    if (((word ^ bits) & mask) == 0) break;
  }
  return k;
}

// https://tc39.es/ecma262/#sec-array.prototype.indexof
// https://tc39.es/ecma262/#sec-array.prototype.lastindexof
// https://tc39.es/ecma262/#sec-array.prototype.includes
Value array_search(Vm *vm, Frame *call) {
  bool is_includes = operation_of(call) == SEARCH_INCLUDES;
  bool is_backward = variant_of(call) & BACKWARD;
  Value wanted = argument(call, 0);
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);

  int32_t step = is_backward ? -1 : 1;
  int64_t start = is_backward ? length - 1 : 0;
  int64_t end = is_backward ? -1 : length;
  if (call->count > 1 && length > 0) {
    double from = integer_argument(vm, call, 1);
    if (is_nan(from)) return VALUE_EXCEPTION;
    if (from < 0) from += (double)length;
    if ((from - (double)start) * step > 0) start = (from - (double)end) * step < 0 ? (int64_t)from : end;
  }

  int64_t k = start;
  bool is_in_store = array_is_fast(&vm->model, object) && length <= object->elements->length;
  Value slot = is_in_store ? only_matching_slot(&vm->heap, kind_of(object), wanted) : VALUE_HOLE;
  if (slot != VALUE_HOLE) {
    k = search_slots(object->elements->items, slot, (int32_t)start, (int32_t)end, step);
  } else if (is_typed_method(call) && is_number(wanted) && !is_nan(as_number(wanted))) {
    k = search_typed(&vm->heap, (TypedArray *)object, wanted, (int32_t)start, (int32_t)end, step);
  } else {
    for (; k != end; k += step) {
      Value element = is_in_store ? object->elements->items[k]
                                  : element_look_up(vm, object, k, is_includes ? READ_HOLES : SKIP_HOLES);
      if (is_exception(element)) return element;
      if (matches(vm, element, wanted, is_includes)) break;
    }
  }
  if (!spend_in_bulk(vm, (uint32_t)((k - start) * step))) return VALUE_EXCEPTION;
  return is_includes ? boolean_value(k != end) : integer_value(&vm->heap, k == end ? -1 : k);
}
