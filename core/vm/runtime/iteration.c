// The iterator protocol, for C. A for-of loop runs its own in bytecode.
// https://tc39.es/ecma262/#sec-operations-on-iterator-objects
#include "vm/interpreter/instructions.h"

// Gives the next value, or the hole at the end.
static Value step(Vm *vm, Value iterator, Value next) {
  if (is_built_in_iterator(iterator, next)) return vm->step_iterator(vm, as_pointer(iterator));
  Value result = vm_call(vm, next, iterator, 0, NULL);
  if (is_exception(result)) return result;
  if (!is_object(result)) return vm_type_error(vm, "Iterator result %v is not an object", result);
  Value done = vm_get(vm, result, vm->heap.names.done);
  if (is_exception(done)) return done;
  return to_boolean(done) ? VALUE_HOLE : vm_get(vm, result, vm->heap.names.value);
}

// The pending exception wins over any that closing throws.
static void close_after_throw(Vm *vm, Value iterator) {
  Value exception = vm->exception;
  const Word *throw_pc = vm->throw_pc;
  Value method = vm->is_halted ? VALUE_UNDEFINED : vm_get(vm, iterator, name_key(&vm->heap, "return"));
  if (is_callable(method)) vm_call(vm, method, iterator, 0, NULL);
  if (vm->is_halted) return;
  vm->exception = exception;
  vm->throw_pc = throw_pc;
}

static Value throw_not_iterable(Vm *vm, Value value) {
  if (code_of_frame(vm->frame) && opcode_of(vm->frame->pc) == OP_SPREAD_ARRAY)
    return throw_about_subject(vm, value, "iterable");
  if (code_of_frame(vm->frame))
    return vm_type_error(vm, "Spread syntax requires ...iterable[Symbol.iterator] to be a function");
  return vm_type_error(vm, "%t is not iterable (cannot read property Symbol(Symbol.iterator))", value);
}

bool vm_iterate(Vm *vm, Value iterable, Value method, Visitor *visit, void *context) {
  if (method == VALUE_HOLE && !is_nullish(iterable)) method = vm_get(vm, iterable, vm->heap.names.symbol_iterator);
  if (is_exception(method)) return false;
  Value iterator = is_callable(method) ? vm_call(vm, method, iterable, 0, NULL) : throw_not_iterable(vm, iterable);
  if (is_exception(iterator)) return false;
  Value next = is_object(iterator) ? vm_get(vm, iterator, vm->heap.names.next)
                                   : vm_type_error(vm, "Result of the Symbol.iterator method is not an object");
  HeapMark mark = heap_mark(&vm->heap);
  while (!is_exception(next) && vm_spend(vm, 1)) {
    heap_collect_since(&vm->heap, &mark);
    Value value = step(vm, iterator, next);
    if (value == VALUE_HOLE || is_exception(value)) return value == VALUE_HOLE;
    if (!visit(vm, value, context)) {
      close_after_throw(vm, iterator);
      break;
    }
  }
  return false;
}

bool vm_iterates_plainly(Vm *vm, Value iterable) {
  const Model *model = &vm->model;
  return is_array(iterable) && kind_has_flat_store(kind_of(as_object(iterable))) && !model->prototypes_have_elements &&
         as_object(iterable)->map->prototype == model->roots.array_prototype && !model->array_iteration_changed;
}

// The list's own array may move between two visits, so an older cell holds it.
typedef struct {
  FixedArray *holder;
  uint32_t count;
} Gathered;

static bool gather(Vm *vm, Value value, void *context) {
  Gathered *gathered = context;
  ValueList list = {as_pointer(gathered->holder->items[0]), gathered->count++};
  value_list_add(&vm->heap, &list, value);
  gathered->holder->items[0] = cell_value(list.array);
  return true;
}

static bool has_hole(const Array *array) {
  for (uint32_t i = 0; kind_is_holey(kind_of(&array->object)) && i < array->length; i++) {
    if (array->object.elements->items[i] == VALUE_HOLE) return true;
  }
  return false;
}

Array *vm_spread(Vm *vm, Value iterable) {
  if (vm_iterates_plainly(vm, iterable) && !has_hole(as_array(iterable))) {
    if (!vm_spend(vm, as_array(iterable)->length / 8)) return NULL;
    Array *clone = array_clone(&vm->model, as_array(iterable));
    if (kind_is_locked(kind_of(as_object(iterable)))) clone->object.map = vm->model.roots.array_maps[PACKED_ELEMENTS];
    return clone;
  }
  Gathered gathered = {fixed_array_new(&vm->heap, 1), 0};
  gathered.holder->items[0] = cell_value(vm->heap.empty_array);
  if (!vm_iterate(vm, iterable, VALUE_HOLE, gather, &gathered)) return NULL;
  const FixedArray *values = as_pointer(gathered.holder->items[0]);
  return array_from_values(&vm->model, PACKED_ELEMENTS, values->items, gathered.count);
}
