// sort and toSorted. The values stay where they are, in the native's state, and what is sorted is their indices.
#include "builtins/array/arrays.h"
#include "builtins/array/merge_sort.h"

enum {
  VALUES,   // The elements that are present, but for `undefined`.
  SORT,     // A MergeSort, in a ByteArray.
  PRESENT,  // How many there are with `undefined`.
  LENGTH,
  STATE_SIZE
};

enum { WORK_OF_A_RANK = 4 };  // Of a value that may have to be made a string first.

static FixedArray *values_of(const Value *state) { return as_pointer(state[VALUES]); }
static MergeSort *sort_of(const Value *state) { return (MergeSort *)((ByteArray *)as_pointer(state[SORT]))->bytes; }

// https://tc39.es/ecma262/#sec-sortindexedproperties
static bool collect_values(Vm *vm, const Frame *call, Value *state, int64_t length) {
  Object *object = object_of(call);
  bool has_known_length = array_is_fast(&vm->model, object) || is_typed_method(call);
  if (has_known_length && !vm_reserve(vm, length * sizeof(Value))) return false;
  ValueList values = {fixed_array_new(&vm->heap, has_known_length ? (uint32_t)length : 0), 0};
  HolePolicy holes = operation_of(call) == SORT_INTO_COPY ? READ_HOLES : SKIP_HOLES;
  int64_t present = 0;
  for (int64_t k = 0; k < length; k++) {
    // In a fast array it is the slot that moves, so a HeapNumber keeps its box.
    bool is_in_store = length > 1 && array_is_fast(&vm->model, object) && k < object->elements->length;
    Value value = is_in_store ? object->elements->items[k] : element_look_up(vm, object, k, holes);
    if (is_exception(value)) return false;
    present += value != VALUE_HOLE || holes == READ_HOLES;
    if (hole_as_undefined(value) != VALUE_UNDEFINED) value_list_add(&vm->heap, &values, value);
  }
  state[VALUES] = cell_value(values.array);
  state[SORT] = cell_value(byte_array_new(&vm->heap, sizeof(MergeSort) + values.count * 2 * sizeof(uint32_t)));
  state[PRESENT] = index_value(vm, present);
  state[LENGTH] = index_value(vm, length);
  sort_of(state)->count = values.count;
  return true;
}

// The bits of a double, made to rise with it. https://tc39.es/ecma262/#sec-comparetypedarrayelements
static uint64_t rank_of_number(double number) {
  uint64_t bits = double_value(number) - double_value(0);
  return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

// Its first characters, a byte for each, up to one that does not fit.
static FLATTEN uint64_t rank_of_string(const String *flat) {
  uint64_t rank = 0;
  for (uint32_t i = 0, unit = 0; i < flat->length && i < sizeof rank && unit < UINT8_MAX; i++) {
    unit = string_at(flat, i);
    rank |= (uint64_t)(unit < UINT8_MAX ? unit : UINT8_MAX) << (sizeof rank - 1 - i) * 8;
  }
  return rank;
}

// Does once for each value what the default order would do at each comparison, if that can run no code. Where two
// ranks differ, they say which value comes first.
static void rank_values(Vm *vm, Value *keys, uint64_t *ranks, uint32_t count, bool is_numeric) {
  for (uint32_t k = 0; k < count; k++) {
    if (is_object(keys[k]) || is_symbol(keys[k])) return;
  }
  for (uint32_t k = 0; k < count; k++) {
    String *key = is_numeric ? NULL : flat_string_of(vm, unboxed(keys[k]));
    if (!vm_spend(vm, key ? WORK_OF_A_RANK + key->length / CHARACTERS_PER_WORK : 1)) return;
    ranks[k] = key ? rank_of_string(key) : rank_of_number(as_number(keys[k]));
    if (key) keys[k] = string_value(key);
  }
}

// https://tc39.es/ecma262/#sec-comparearrayelements
static NEVER_INLINE Value precedes_as_string(Vm *vm, Value x, Value y) {
  String *first = flat_string_of(vm, unboxed(x));
  String *second = first ? flat_string_of(vm, unboxed(y)) : NULL;
  if (!second || !spend_on_characters(vm, first->length < second->length ? first->length : second->length)) {
    return VALUE_EXCEPTION;
  }
  return boolean_value(string_compare(&vm->heap, first, second) < 0);
}

static NEVER_INLINE bool sort_by_default(Vm *vm, const Value *state, bool is_numeric) {
  MergeSort *sort = sort_of(state);
  Value *keys = (is_numeric ? values_of(state) : fixed_array_resized(&vm->heap, values_of(state), sort->count))->items;
  uint64_t *ranks = (uint64_t *)byte_array_new(&vm->heap, sort->count * sizeof *ranks)->bytes;
  rank_values(vm, keys, ranks, sort->count, is_numeric);
  if (vm->is_halted) return false;
  HeapMark mark = heap_mark(&vm->heap);
  for (bool precedes = false; merge_sort_advance(sort, precedes);) {
    if (!vm_spend(vm, 1)) return false;
    precedes = ranks[sort->a] < ranks[sort->b];
    if (is_numeric || ranks[sort->a] != ranks[sort->b]) continue;
    Value answer = precedes_as_string(vm, keys[sort->a], keys[sort->b]);
    if (is_exception(answer)) return false;
    precedes = answer == VALUE_TRUE;
    drop_garbage(vm, &mark, NULL);
  }
  return true;
}

// V8's sorted copy is never DOUBLE, unless it had nothing to sort. V8: ArrayTimSortIntoCopy.
static Object *create_copy(Vm *vm, const Frame *call, const Value *values, uint32_t count, int64_t length) {
  bool has_only_smis =
      count == length && kind_widened_for_all(&vm->model, PACKED_SMI_ELEMENTS, values, count) == PACKED_SMI_ELEMENTS;
  return copy_create(vm, call, length < 2 || has_only_smis ? PACKED_SMI_ELEMENTS : PACKED_ELEMENTS, length);
}

static NEVER_INLINE Value write_back(Vm *vm, const Frame *call, const Value *state) {
  const MergeSort *sort = sort_of(state);
  const Value *values = values_of(state)->items;
  int64_t length = as_index(state[LENGTH]);
  bool is_copy = operation_of(call) == SORT_INTO_COPY;
  Object *object = is_copy ? create_copy(vm, call, values, sort->count, length) : object_of(call);
  for (int64_t k = 0; object && k < length; k++) {
    Value value = k < sort->count                ? values[sort->items[k]]
                  : k < as_index(state[PRESENT]) ? VALUE_UNDEFINED
                                                 : VALUE_HOLE;

    // Unlike `delete`, this never makes a dictionary.
    if (value == VALUE_HOLE && array_is_fast(&vm->model, object) && kind_is_holey(kind_of(object))) {
      elements_unshare(&vm->model, object);
      if (k < object->elements->length) object->elements->items[k] = VALUE_HOLE;
    } else if (!(is_copy ? element_create(vm, object, k, value) : element_set(vm, object, k, value))) {
      return VALUE_EXCEPTION;
    }
  }
  return object_result(object);
}

// Gives the hole if there is a comparator to ask.
static NEVER_INLINE Value start(Vm *vm, Frame *call, Value *state) {
  bool is_copy = operation_of(call) == SORT_INTO_COPY;
  Value comparator = argument(call, 0);
  if (comparator != VALUE_UNDEFINED && !is_callable(comparator)) {
    return throw_about(vm, "The comparison function must be either a function or undefined: %v", comparator);
  }
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  if (is_copy && length > UINT32_MAX) return vm_range_error(vm, "Invalid array length");
  if (!is_copy && length < 2) return receiver_of(call);
  if (!collect_values(vm, call, state, length)) return VALUE_EXCEPTION;
  if (comparator != VALUE_UNDEFINED) return VALUE_HOLE;
  return sort_by_default(vm, state, is_typed_method(call)) ? write_back(vm, call, state) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.sort
// https://tc39.es/ecma262/#sec-array.prototype.tosorted
FLATTEN Value array_sort(Vm *vm, Frame *call) {
  Value *state = native_state(call, STATE_SIZE);
  Value order = smi_value(0);
  if (call->is_resumed) {
    order = native_result(call);
    if (!is_number(order) && is_exception(order = vm_to_number(vm, order))) return order;
  } else {
    Value result = start(vm, call, state);
    if (result != VALUE_HOLE) return result;
  }
  MergeSort *sort = sort_of(state);
  if (!merge_sort_advance(sort, is_smi(order) ? as_smi(order) < 0 : as_double(order) < 0)) {
    return write_back(vm, call, state);
  }
  const Value *values = values_of(state)->items;
  return vm_call_and_resume(vm, arguments_of(call)[0], VALUE_UNDEFINED, 2, (Value[]){values[sort->a], values[sort->b]});
}
