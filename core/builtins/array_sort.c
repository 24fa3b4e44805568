// sort and toSorted: a stable merge sort.
//
// A comparison may move any cell. So the values stay where they are, in the native's state, and what is sorted is a
// list of their indices outside the heap.
#include "builtins/arrays.h"

// Below this V8's TimSort never merges, and we ask the same questions in the same order.
enum { MIN_MERGE_LENGTH = 64 };

enum { OBJECT, VALUES, KEYS, STATE_SIZE };  // The keys are what is compared.

typedef struct {
  Vm *vm;
  const Value *comparator;  // Or NULL.
  Value *state;
  const uint64_t *ranks;  // Or NULL. Where two differ, they say which value comes first.
  uint32_t *spare;
  bool is_numeric;
  bool has_failed;  // Then the sort runs to its end without asking anything more.
} Sorter;

static Value compare_as_strings(Vm *vm, Value x, Value y) {
  String *first = is_string(x) ? as_string(x) : vm_to_string(vm, unboxed(x));
  String *second = !first ? NULL : is_string(y) ? as_string(y) : vm_to_string(vm, unboxed(y));
  if (!second) return VALUE_EXCEPTION;
  uint32_t shorter = first->length < second->length ? first->length : second->length;
  return vm_spend(vm, shorter / CHARACTERS_PER_WORK) ? smi_value(string_compare(&vm->heap, first, second))
                                                     : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-comparearrayelements
static bool ask_if_precedes(Sorter *sorter, uint32_t a, uint32_t b) {
  Vm *vm = sorter->vm;
  if (sorter->has_failed) return false;
  const Value *keys = ((FixedArray *)as_pointer(sorter->state[KEYS]))->items;
  Value pair[] = {keys[a], keys[b]};
  Value order;
  if (sorter->comparator) {
    order = vm_call_unpinned(vm, *sorter->comparator, VALUE_UNDEFINED, 2, pair);
    if (!is_number(order) && !is_exception(order)) order = vm_to_number(vm, order);
  } else {
    order = compare_as_strings(vm, pair[0], pair[1]);
  }
  sorter->has_failed = is_exception(order);
  return is_smi(order) ? as_smi(order) < 0 : !sorter->has_failed && as_double(order) < 0;
}

ALWAYS_INLINE bool precedes(Sorter *sorter, uint32_t a, uint32_t b) {
  const uint64_t *ranks = sorter->ranks;
  if (ranks && (ranks[a] != ranks[b] || sorter->is_numeric)) return ranks[a] < ranks[b];
  return ask_if_precedes(sorter, a, b);
}

// Gives the length of the run that the items start with, having made it ascend.
static uint32_t take_first_run(Sorter *sorter, uint32_t *items, uint32_t count) {
  bool descends = precedes(sorter, items[1], items[0]);
  uint32_t run = 2;
  while (run < count && precedes(sorter, items[run], items[run - 1]) == descends) run++;
  for (uint32_t low = 0, high = run - 1; descends && low < high; low++, high--) {
    uint32_t item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  return run;
}

static void binary_insertion_sort(Sorter *sorter, uint32_t *items, uint32_t count) {
  for (uint32_t sorted = take_first_run(sorter, items, count); sorted < count; sorted++) {
    uint32_t item = items[sorted];
    uint32_t low = 0;
    for (uint32_t high = sorted; low < high;) {
      uint32_t middle = (low + high) / 2;
      bool is_before = precedes(sorter, item, items[middle]);
      high = is_before ? middle : high;
      low = is_before ? low : middle + 1;
    }
    for (uint32_t k = sorted; k > low; k--) items[k] = items[k - 1];
    items[low] = item;
  }
}

static void merge_sort(Sorter *sorter, uint32_t *items, uint32_t count) {
  if (count < MIN_MERGE_LENGTH) {
    if (count > 1) binary_insertion_sort(sorter, items, count);
    return;
  }
  uint32_t half = count / 2;
  merge_sort(sorter, items, half);
  merge_sort(sorter, items + half, count - half);
  if (!precedes(sorter, items[half], items[half - 1])) return;

  uint32_t *lefts = memcpy(sorter->spare, items, half * sizeof *items);
  for (uint32_t left = 0, right = half, to = 0; left < half; to++) {
    bool takes_right = right < count && precedes(sorter, items[right], lefts[left]);
    items[to] = takes_right ? items[right] : lefts[left];
    right += takes_right;
    left += !takes_right;
  }
}

// The elements that are present, but for `undefined`, which is only counted.
static FixedArray *collect_values(Vm *vm, Object *object, uint64_t length, HolePolicy holes,
                                  uint64_t *undefined_count) {
  bool has_known_length = array_is_fast(&vm->model, object) ||
                          (object->cell.type == CELL_TYPED_ARRAY && length <= ((TypedArray *)object)->length);
  if (has_known_length && !vm_reserve(vm, length * sizeof(Value))) return NULL;
  ValueList values = {fixed_array_new(&vm->heap, has_known_length ? (uint32_t)length : 0), 0};
  for (uint64_t k = 0; k < length; k++) {
    // In a fast array it is the slot that moves, so a HeapNumber keeps its box.
    bool is_in_store = length > 1 && array_is_fast(&vm->model, object) && k < object->elements->length;
    Value value = is_in_store ? object->elements->items[k] : element_look_up(vm, object, k);
    if (is_exception(value)) return NULL;
    if (value == VALUE_HOLE && holes == SKIP_HOLES) continue;
    if (hole_as_undefined(value) == VALUE_UNDEFINED) {
      ++*undefined_count;
      continue;
    }
    value_list_add(&vm->heap, &values, value);
  }
  return values.count == values.array->length ? values.array : value_list_finish(&vm->heap, &values);
}

// The bits of a double, made to rise with it. https://tc39.es/ecma262/#sec-comparetypedarrayelements
static uint64_t rank_of_number(double number) {
  uint64_t bits = double_value(number) - double_value(0);
  return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

// Its first characters, a byte for each, up to one that does not fit.
static uint64_t rank_of_string(const String *flat) {
  uint64_t rank = 0;
  for (uint32_t i = 0, unit = 0; i < flat->length && i < sizeof rank && unit < UINT8_MAX; i++) {
    unit = string_at(flat, i);
    rank |= (uint64_t)(unit < UINT8_MAX ? unit : UINT8_MAX) << (sizeof rank - 1 - i) * 8;
  }
  return rank;
}

// Does once for each value what the default order would do at each comparison, if that can run no code.
static bool rank_values(const Sorter *sorter, const FixedArray *values, uint64_t *ranks) {
  Heap *heap = &sorter->vm->heap;
  FixedArray *keys = sorter->is_numeric ? NULL : fixed_array_new(heap, values->length);
  for (uint32_t k = 0; k < values->length; k++) {
    Value value = unboxed(values->items[k]);
    if (!keys) {
      ranks[k] = rank_of_number(as_number(value));
      continue;
    }
    if (is_object(value) || is_symbol(value)) return false;
    String *key = flat_string_of(sorter->vm, value);
    if (!vm_spend(sorter->vm, key->length / CHARACTERS_PER_WORK)) return false;
    keys->items[k] = string_value(key);
    ranks[k] = rank_of_string(key);
  }
  sorter->state[KEYS] = cell_value(keys ? keys : values);
  return true;
}

// https://tc39.es/ecma262/#sec-sortindexedproperties
static FixedArray *sort_values(Vm *vm, Frame *call, Value *state, FixedArray *values) {
  uint32_t count = values->length;
  if (!vm_spend(vm, count * (32 - __builtin_clz(count | 1)))) return NULL;
  Sorter sorter = {.vm = vm, .state = state, .is_numeric = is_typed_method(call)};
  if (argument(call, 0) != VALUE_UNDEFINED) sorter.comparator = arguments_of(call);
  state[VALUES] = state[KEYS] = cell_value(values);

  uint64_t *ranks = memory_resize(vm->heap.memory, NULL, count * (sizeof *ranks + 2 * sizeof(uint32_t)));
  if (!sorter.comparator && rank_values(&sorter, values, ranks)) sorter.ranks = ranks;
  uint32_t *order = (uint32_t *)(ranks + count);
  for (uint32_t k = 0; k < count; k++) order[k] = k;
  sorter.spare = order + count;
  merge_sort(&sorter, order, count);

  values = as_pointer(state[VALUES]);
  FixedArray *sorted = fixed_array_new(&vm->heap, count);
  for (uint32_t k = 0; k < count; k++) sorted->items[k] = values->items[order[k]];
  memory_free(vm->heap.memory, ranks);
  return sorter.has_failed ? NULL : sorted;
}

// V8's sorted copy is never DOUBLE, unless it had nothing to sort. V8: ArrayTimSortIntoCopy.
static Object *create_copy(Vm *vm, const Frame *call, const Object *object, const FixedArray *sorted, uint64_t length) {
  if (is_typed_method(call)) return typed_array_new(vm, kind_of(object), length);
  ElementsKind kind = kind_widened_for_all(&vm->model, PACKED_SMI_ELEMENTS, sorted->items, sorted->length);
  bool has_only_smis = kind == PACKED_SMI_ELEMENTS && sorted->length == length;
  return array_create(vm, length < 2 || has_only_smis ? PACKED_SMI_ELEMENTS : PACKED_ELEMENTS, length);
}

static bool write_back(Vm *vm, Object *object, const FixedArray *sorted, uint64_t present, uint64_t length,
                       bool is_copy) {
  for (uint64_t k = 0; k < length; k++) {
    Value value = k < sorted->length ? sorted->items[k] : k < present ? VALUE_UNDEFINED : VALUE_HOLE;

    // Unlike `delete`, this never makes a dictionary.
    if (value == VALUE_HOLE && array_is_fast(&vm->model, object) && kind_is_holey(kind_of(object))) {
      elements_unshare(&vm->model, object);
      if (k < object->elements->length) object->elements->items[k] = VALUE_HOLE;
    } else if (!(is_copy ? element_create : element_set)(vm, object, k, value)) {
      return false;
    }
  }
  return true;
}

// https://tc39.es/ecma262/#sec-array.prototype.sort
// https://tc39.es/ecma262/#sec-array.prototype.tosorted
Value array_sort(Vm *vm, Frame *call) {
  bool is_copy = operation_of(call) == SORT_INTO_COPY;
  Value comparator = argument(call, 0);
  if (comparator != VALUE_UNDEFINED && !is_callable(comparator)) {
    return vm_type_error(vm, "The comparison function must be either a function or undefined: %v", comparator);
  }
  uint64_t length, undefined_count = 0;
  Object *object = this_array_like(vm, call, &length);
  if (!object) return VALUE_EXCEPTION;
  if (is_copy && length > UINT32_MAX) return vm_range_error(vm, "Invalid array length");
  if (!is_copy && length < 2) return object_value(object);

  Value *state = native_state(call, STATE_SIZE);
  state[OBJECT] = object_value(object);
  FixedArray *values = collect_values(vm, object, length, is_copy ? READ_HOLES : SKIP_HOLES, &undefined_count);
  FixedArray *sorted = values ? sort_values(vm, call, state, values) : NULL;
  if (!sorted) return VALUE_EXCEPTION;
  object = as_object(state[OBJECT]);
  if (is_copy && !(object = create_copy(vm, call, object, sorted, length))) return VALUE_EXCEPTION;
  return write_back(vm, object, sorted, sorted->length + undefined_count, length, is_copy) ? object_value(object)
                                                                                           : VALUE_EXCEPTION;
}
