// The methods that call back for each element. They are one resumable loop, so a run can pause inside a callback.
#include "builtins/arrays.h"
#include "vm/frames.h"

enum {
  END,
  COUNT,         // Of the elements that filter and flatMap have added.
  MAPPED_KIND,   // These two are a fast map's: what its results need so far,
  RECEIVER_MAP,  // and the map that its receiver started on.
  RESULT,        // The array that is being filled, a fast map's store, or reduce's accumulator.
  ELEMENT,
  INDEX,
  OBJECT,
  STATE_SIZE
};

// V8's fast map keeps its results as they come, and chooses their kind at the end. V8: FastArrayMap.
static bool maps_quickly(const Vm *vm, const Object *object) {
  const Model *model = &vm->model;
  return object->cell.type == CELL_ARRAY && has_flat_store(object) && !model->array_species_changed &&
         object->map->prototype == model->roots.array_prototype && !model->prototypes_have_elements;
}

static Value finish_fast_map(Model *model, FixedArray *store, ElementsKind kind) {
  Array *array = array_new(model, kind, 0, 0);
  if (store->length == 0) return object_value(array);
  if (!kind_is_smi(kind)) {
    for (uint32_t k = 0; k < store->length; k++) store->items[k] = element_slot(model, kind, store->items[k]);
  }
  if (kind_is_double(kind)) store->cell.type = CELL_DOUBLE_ARRAY;
  array->object.elements = store;
  array->length = store->length;
  return object_value(array);
}

static Value first_result(Vm *vm, const Frame *call, Value *state, Object *object, uint64_t length) {
  switch (operation_of(call)) {
    case VISIT_MAP:
      if (!maps_quickly(vm, object)) return object_result(species_create(vm, call, object, length));
      state[MAPPED_KIND] = PACKED_SMI_ELEMENTS;
      state[RECEIVER_MAP] = cell_value(object->map);
      return cell_value(store_new(&vm->model, HOLEY_ELEMENTS, (uint32_t)length));
    case VISIT_FILTER:
      if (is_typed_method(call)) return object_value(array_new(&vm->model, PACKED_SMI_ELEMENTS, 0, 0));
      if (array_is_copyable(vm, object)) return object_value(array_new(&vm->model, kind_of(object), 0, 0));
      return object_result(species_create(vm, call, object, 0));
    case VISIT_FLAT_MAP: return object_result(species_create(vm, call, object, 0));
    case VISIT_REDUCE: return call->count > 1 ? argument(call, 1) : VALUE_HOLE;
    case VISIT_EVERY: return VALUE_TRUE;
    case VISIT_SOME: return VALUE_FALSE;
    case VISIT_FIND_INDEX: return smi_value(-1);
    default: return VALUE_UNDEFINED;
  }
}

static NEVER_INLINE bool start(Vm *vm, const Frame *call, Value *state) {
  uint64_t length;
  Object *object = this_array_like(vm, call, &length);
  if (!object || !require_callback(vm, argument(call, 0))) return false;
  bool is_backward = variant_of(call) & BACKWARD;
  state[OBJECT] = object_value(object);
  state[INDEX] = is_backward ? index_value(vm, length) : smi_value(-1);
  state[END] = is_backward ? smi_value(-1) : index_value(vm, length);
  state[COUNT] = smi_value(0);
  state[RESULT] = first_result(vm, call, state, object, length);
  return !is_exception(state[RESULT]);
}

static bool take_mapped(Vm *vm, Value *state, Value mapped) {
  if (is_object(state[RESULT])) return element_create(vm, as_object(state[RESULT]), as_index(state[INDEX]), mapped);
  FixedArray *store = as_pointer(state[RESULT]);
  uint32_t index = (uint32_t)state[INDEX];
  store->items[index] = mapped;
  ElementsKind kind = kind_widened(&vm->model, (ElementsKind)state[MAPPED_KIND], mapped);
  // If the callback moved the receiver to another map, V8 goes on generically, in a HOLEY result.
  bool has_moved = cell_value(as_object(state[OBJECT])->map) != state[RECEIVER_MAP] && index + 1 < store->length;
  state[MAPPED_KIND] = has_moved ? kind_holey(kind) : kind;
  return true;
}

static bool append(Vm *vm, Value *state, Value value, double depth) {
  uint64_t count = as_index(state[COUNT]);
  bool is_done = flatten_element(vm, as_object(state[RESULT]), &count, value, depth);
  state[COUNT] = index_value(vm, count);
  return is_done;
}

// Deals with what the callback gave. Gives the method's result, or the hole to go on.
ALWAYS_INLINE Value take_answer(Vm *vm, Visit visit, Value *state, Value answer) {
  switch (visit) {
    case VISIT_FOR_EACH: break;
    case VISIT_MAP: return take_mapped(vm, state, answer) ? VALUE_HOLE : VALUE_EXCEPTION;
    case VISIT_FILTER:
      return !to_boolean(answer) || append(vm, state, state[ELEMENT], 0) ? VALUE_HOLE : VALUE_EXCEPTION;
    case VISIT_FLAT_MAP: return append(vm, state, answer, 1) ? VALUE_HOLE : VALUE_EXCEPTION;
    case VISIT_REDUCE: state[RESULT] = answer; break;
    case VISIT_EVERY: return to_boolean(answer) ? VALUE_HOLE : VALUE_FALSE;
    case VISIT_SOME: return to_boolean(answer) ? VALUE_TRUE : VALUE_HOLE;
    case VISIT_FIND: return to_boolean(answer) ? state[ELEMENT] : VALUE_HOLE;
    case VISIT_FIND_INDEX: return to_boolean(answer) ? state[INDEX] : VALUE_HOLE;
  }
  return VALUE_HOLE;
}

// The arguments are the last three registers of the state, or for reduce the last four.
ALWAYS_INLINE Value call_back(Vm *vm, Frame *call, const Value *state, bool is_reduce) {
  Value callback = arguments_of(call)[0];
  Value receiver = is_reduce ? VALUE_UNDEFINED : argument(call, 1);
  uint32_t count = 3 + is_reduce;
  if (UNLIKELY(!is_plain_closure(as_object(callback)) ||
               !has_room(vm, call, function_code(as_function(callback))->register_count + count))) {
    return vm_call_and_resume(vm, callback, receiver, count, state + STATE_SIZE - count);
  }
  Value *passed = call->top + FIRST_PARAMETER_REGISTER;
  if (is_reduce) *passed++ = state[RESULT];
  passed[0] = state[ELEMENT];
  passed[1] = state[INDEX];
  passed[2] = state[OBJECT];
  call->is_resumed = true;
  return_to(open_closure_frame(vm, call, callback, receiver, count), native_code, &call->registers[CONTEXT_REGISTER]);
  return VALUE_CALLING;
}

static NEVER_INLINE Value finish(Vm *vm, const Frame *call, const Value *state) {
  Value result = state[RESULT];
  if (result == VALUE_HOLE) return vm_type_error(vm, "Reduce of empty array with no initial value");
  if (state[MAPPED_KIND] != VALUE_UNDEFINED) {
    return finish_fast_map(&vm->model, as_pointer(result), (ElementsKind)state[MAPPED_KIND]);
  }
  if (!is_typed_method(call) || operation_of(call) != VISIT_FILTER) return result;
  uint32_t count = as_array(result)->length;
  Object *typed = species_create(vm, call, as_object(state[OBJECT]), count);
  return typed && elements_copy(vm, typed, 0, as_object(result), 0, count, READ_HOLES) ? object_value(typed)
                                                                                       : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.foreach, and the same for map, filter, flatMap, every, some, reduce,
// reduceRight and the four that find.
Value array_visit(Vm *vm, Frame *call) {
  Value *state = native_state(call, STATE_SIZE);
  unsigned variant = variant_of(call);
  Visit visit = variant & OPERATION_MASK;
  if (call->is_resumed) {
    Value result = take_answer(vm, visit, state, native_result(call));
    if (result != VALUE_HOLE) return result;
  } else if (!start(vm, call, state)) {
    return VALUE_EXCEPTION;
  }

  int64_t step = variant & BACKWARD ? -1 : 1;
  for (int64_t k = as_index(state[INDEX]) + step; k != as_index(state[END]); k += step) {
    Value element = element_if_present(vm, as_object(state[OBJECT]), k);
    if (is_exception(element) || !vm_spend(vm, 1)) return VALUE_EXCEPTION;
    if (element == VALUE_HOLE) {
      if (state[MAPPED_KIND] != VALUE_UNDEFINED) state[MAPPED_KIND] = kind_holey((ElementsKind)state[MAPPED_KIND]);
      if (visit < VISIT_FIND) continue;
      element = VALUE_UNDEFINED;
    }
    if (state[RESULT] == VALUE_HOLE) {
      state[RESULT] = element;
      continue;
    }
    state[INDEX] = index_value(vm, k);
    state[ELEMENT] = element;
    return call_back(vm, call, state, visit == VISIT_REDUCE);
  }
  return finish(vm, call, state);
}
