// The methods that combine or compare a Set with anything that has `size`, `has` and `keys`.
#include "builtins/collection/collections.h"

typedef struct {
  Algebra operation;
  Table *own;
  Table *result;
  Value other;
  Value has;
  Value keys;
  double size;
} Operands;

static bool only_compares(Algebra operation) {
  return operation == IS_SUBSET || operation == IS_SUPERSET || operation == IS_DISJOINT;
}

static Value get_function(Vm *vm, Value object, const char *name) {
  Key key = name_key(&vm->heap, name);
  Value function = vm_get(vm, object, key);
  return is_exception(function) || is_callable(function) ? function : throw_about(vm, "%t is not a function", key);
}

// https://tc39.es/ecma262/#sec-getsetrecord
static Value get_set_record(Vm *vm, const Frame *call, Operands *operands) {
  Value other = operands->other = argument(call, 0);
  if (!is_object(other)) return throw_about_native(vm, "Set.prototype.%s argument must be an object", call);
  Value size = get_named(vm, other, "size");
  if (is_exception(size) || !vm_to_double(vm, size, &operands->size)) return VALUE_EXCEPTION;
  if (is_nan(operands->size)) return vm_type_error(vm, "The .size property is NaN");
  operands->size = trunc(operands->size);
  if (operands->size < 0) return vm_range_error(vm, "'%g' is an invalid size", operands->size);
  operands->has = get_function(vm, other, "has");
  return operands->keys = is_exception(operands->has) ? operands->has : get_function(vm, other, "keys");
}

// Deals with a key of one operand, given whether the other has it too. Gives false if that settles a comparison.
static bool take_key(Heap *heap, const Operands *operands, Value key, bool is_shared) {
  Algebra operation = operands->operation;
  if (only_compares(operation)) return is_shared != (operation == IS_DISJOINT);
  bool adds = operation == UNION || operation == (is_shared ? INTERSECTION : SYMMETRIC_DIFFERENCE);
  TableEntry *entry = table_find(heap, operands->result, key);
  if (adds && !entry) table_add(heap, operands->result, key, key);
  if (!adds && is_shared && entry) table_remove(heap, operands->result, entry);
  return true;
}

static Value take_own_keys(Vm *vm, const Operands *operands) {
  TableCursor cursor = {0};
  const Table *table = operands->operation == DIFFERENCE ? operands->result : operands->own;
  HeapMark mark = heap_mark(&vm->heap);
  for (const TableEntry *entry; (entry = table_next(table, &cursor));) {
    Value key = entry->key;
    Value is_shared = vm_call(vm, operands->has, operands->other, 1, &key);
    if (is_exception(is_shared) || !vm_spend(vm, WORK_OF_A_KEY)) return VALUE_EXCEPTION;
    if (!take_key(&vm->heap, operands, key, to_boolean(is_shared))) return VALUE_FALSE;
    drop_garbage(vm, &mark, NULL);
  }
  return VALUE_TRUE;
}

static Value call_for_object(Vm *vm, Value function, Value receiver) {
  Value result = is_exception(function) ? function : vm_call(vm, function, receiver, 0, NULL);
  return is_exception(result) || is_object(result) ? result
                                                   : throw_about(vm, "Iterator result %v is not an object", result);
}

static Value take_other_keys(Vm *vm, const Operands *operands, Value iterator, Value next) {
  HeapMark mark = heap_mark(&vm->heap);
  for (;;) {
    drop_garbage(vm, &mark, NULL);
    Value step = call_for_object(vm, next, iterator);
    Value done = is_exception(step) ? step : vm_get(vm, step, vm->heap.names.done);
    if (is_exception(done) || !vm_spend(vm, WORK_OF_A_KEY)) return VALUE_EXCEPTION;
    if (to_boolean(done)) return VALUE_TRUE;
    Value key = vm_get(vm, step, vm->heap.names.value);
    if (is_exception(key)) return key;
    key = canonical_key(&vm->heap, key);
    if (!take_key(&vm->heap, operands, key, table_find(&vm->heap, operands->own, key))) break;
  }
  Value close = vm_get_method(vm, iterator, name_key(&vm->heap, "return"));
  return close != VALUE_UNDEFINED && is_exception(call_for_object(vm, close, iterator)) ? VALUE_EXCEPTION : VALUE_FALSE;
}

// https://tc39.es/ecma262/#sec-set.prototype.union, and the six beside it.
Value set_algebra(Vm *vm, Frame *call) {
  if (!is_instance(receiver_of(call), JS_SET_TYPE)) return throw_incompatible_receiver(vm, call, "Set");
  Algebra operation = variant_of(call);
  Operands operands = {.operation = operation, .own = table_of(receiver_of(call))};
  if (is_exception(get_set_record(vm, call, &operands))) return VALUE_EXCEPTION;
  double size = operands.own->count;
  if ((operation == IS_SUBSET && size > operands.size) || (operation == IS_SUPERSET && size < operands.size)) {
    return VALUE_FALSE;
  }

  // Where either operand would do, it goes through the smaller one.
  bool takes_other =
      size > operands.size || operation == UNION || operation == SYMMETRIC_DIFFERENCE || operation == IS_SUPERSET;
  Value iterator = takes_other ? call_for_object(vm, operands.keys, operands.other) : VALUE_UNDEFINED;
  Value next = is_object(iterator) ? vm_get(vm, iterator, vm->heap.names.next) : iterator;
  if (is_exception(next)) return next;

  Value result = VALUE_TRUE;
  if (!only_compares(operation)) {
    result = collection_new_plain(vm, JS_SET_TYPE);
    operands.result = table_of(result);
    TableCursor cursor = {0};
    for (const TableEntry *entry; operation != INTERSECTION && (entry = table_next(operands.own, &cursor));) {
      table_add(&vm->heap, operands.result, entry->key, entry->key);
    }
  }
  if (!vm_spend(vm, operands.result ? operands.result->count * WORK_OF_A_KEY : 0)) return VALUE_EXCEPTION;
  Value answer = takes_other ? take_other_keys(vm, &operands, iterator, next) : take_own_keys(vm, &operands);
  return answer == VALUE_TRUE ? result : answer;
}
