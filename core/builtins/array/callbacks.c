// The methods that call back for each element. They are one resumable loop, so a run can pause inside a callback.
#include "builtins/array/arrays.h"
#include "vm/optimizer/inlined_builtins.h"

// V8's fast map keeps its results as they come, and chooses their kind at the end. V8: FastArrayMap.
static bool maps_into_bare_store(const Vm *vm, const Object *object) {
  const Model *model = &vm->model;
  return object->cell.type == CELL_ARRAY && has_flat_store(object) && !model->array_species_changed &&
         object->map->prototype == model->roots.array_prototype && !model->prototypes_have_elements;
}

// If the callback moved the receiver to another map, V8 went on generically, in a HOLEY result.
static FLATTEN NEVER_INLINE Value finish_fast_map(Model *model, FixedArray *store, bool has_moved) {
  ElementsKind kind = has_moved ? HOLEY_SMI_ELEMENTS : PACKED_SMI_ELEMENTS;
  kind = kind_for_values(model, kind, store->items, store->length);
  for (uint32_t k = 0; k < store->length && !kind_is_smi(kind); k++) {
    store->items[k] = element_slot(model, kind, store->items[k]);
  }
  if (kind_is_double(kind)) store->cell.type = CELL_DOUBLE_ARRAY;
  return array_around(model, kind, store);
}

static Value first_result(Vm *vm, const Frame *call, int64_t length) {
  Object *object = object_of(call);
  IteratingMethod method = operation_of(call);
  if (method == METHOD_MAP && maps_into_bare_store(vm, object)) {
    return cell_value(store_new(&vm->model, HOLEY_ELEMENTS, (uint32_t)length));
  }
  if (method == METHOD_FILTER && (is_typed_method(call) || array_is_copyable(vm, object))) {
    return object_value(array_new(&vm->model, is_typed_method(call) ? PACKED_SMI_ELEMENTS : kind_of(object), 0, 0));
  }
  switch (method) {
    case METHOD_MAP:
    case METHOD_FILTER:
    case METHOD_FLAT_MAP: return object_result(species_create(vm, call, method == METHOD_MAP ? length : 0));
    case METHOD_REDUCE: return call->count > 1 ? argument(call, 1) : VALUE_HOLE;
    case METHOD_EVERY: return VALUE_TRUE;
    case METHOD_SOME: return VALUE_FALSE;
    case METHOD_FIND_INDEX: return smi_value(-1);
    default: return VALUE_UNDEFINED;
  }
}

static NEVER_INLINE bool start(Vm *vm, Frame *call, ArrayIteration *state) {
  int64_t length = this_length(vm, call);
  if (length == THREW) return false;
  if (!is_callable(argument(call, 0))) {
    bool omits_type = variant_of(call) == (METHOD_MAP | ON_TYPED);
    throw_about(vm, omits_type ? "%v is not a function" : "%t is not a function", argument(call, 0));
    return false;
  }
  bool is_backward = variant_of(call) & BACKWARD;
  state->object = receiver_of(call);
  state->method = operation_of(call);
  state->end = is_backward ? smi_value(-1) : index_value(vm, length);
  state->index = is_backward ? index_value(vm, length) : smi_value(-1);
  state->count = 0;
  state->receiver_map = cell_value(object_of(call)->map);
  state->result = first_result(vm, call, length);
  return !is_exception(state->result);
}

// Deals with an answer that is not simple. Gives the method's result, or the hole to go on.
static Value take_answer(Vm *vm, IteratingMethod method, ArrayIteration *state, Value answer) {
  if (method == METHOD_FIND) return state->element;
  if (method == METHOD_FIND_INDEX) return state->index;
  if (method == METHOD_EVERY || method == METHOD_SOME) return boolean_value(method == METHOD_SOME);
  Object *result = as_object(state->result);
  bool is_taken = method == METHOD_FILTER ? element_create(vm, result, state->count++, state->element)
                  : method == METHOD_MAP  ? element_create(vm, result, as_index(state->index), answer)
                                          : flatten_element(vm, result, &state->count, answer, 1);
  return is_taken ? VALUE_HOLE : VALUE_EXCEPTION;
}

static NEVER_INLINE Value finish(Vm *vm, const Frame *call, const ArrayIteration *state) {
  Value result = state->result;
  if (result == VALUE_HOLE) {
    builtin_fail_on_array(vm, call, DEOPT_NO_INITIAL_ELEMENT);
    return vm_type_error(vm, "Reduce of empty array with no initial value");
  }
  if (state->method == METHOD_MAP && !is_object(result)) {
    return finish_fast_map(&vm->model, as_pointer(result), state->receiver_map == VALUE_HOLE);
  }
  if (!is_typed_method(call) || operation_of(call) != METHOD_FILTER) return result;
  uint32_t count = as_array(result)->length;
  return filled_from(vm, species_create(vm, call, count), as_object(result), count);
}

// https://tc39.es/ecma262/#sec-array.prototype.foreach, and the same for map, filter, flatMap, every, some, reduce,
// reduceRight and the four that find.
FLATTEN Value array_call_back(Vm *vm, Frame *call) {
  ArrayIteration *state = (ArrayIteration *)native_state(call, sizeof(ArrayIteration) / sizeof(Value));
  unsigned variant = variant_of(call);
  IteratingMethod method = variant & OPERATION_MASK;
  if (call->is_resumed) {
    Value answer = native_result(call);
    Value result = try_taking_answer(state, answer) ? VALUE_HOLE : take_answer(vm, method, state, answer);
    if (result != VALUE_HOLE) return result;
  } else if (!start(vm, call, state)) {
    return VALUE_EXCEPTION;
  }

  HolePolicy holes = method_skips_holes(method) ? SKIP_HOLES : READ_HOLES;
  int64_t step = variant & BACKWARD ? -1 : 1;
  for (int64_t k = as_index(state->index) + step; k != as_index(state->end); k += step) {
    Object *object = as_object(state->object);
    if (cell_value(object->map) != state->receiver_map && state->receiver_map != VALUE_HOLE) {
      state->receiver_map = VALUE_HOLE;
      builtin_fail_on_array(vm, call, DEOPT_WRONG_MAP);
    }
    Value element = state->receiver_map == VALUE_HOLE ? element_look_up(vm, object, k, holes)
                                                      : element_if_present(vm, object, k, holes);
    if (UNLIKELY(is_oddball(element))) {
      if (is_exception(element)) return element;
      if (is_array(state->object) && k >= as_array(state->object)->length)
        builtin_fail_on_array(vm, call, DEOPT_ARRAY_SHRANK);
      if (element == VALUE_HOLE && holes == SKIP_HOLES) continue;
      element = hole_as_undefined(element);
    }
    bool is_reduce = method == METHOD_REDUCE;
    if (is_reduce && state->result == VALUE_HOLE) {
      state->result = element;
      continue;
    }
    state->index = index_value(vm, k);
    state->element = element;
    Value receiver = is_reduce ? VALUE_UNDEFINED : argument(call, 1);
    Value outcome = vm_call_and_resume(vm, arguments_of(call)[0], receiver, 3 + is_reduce,
                                       is_reduce ? &state->result : &state->element);
    if (outcome == VALUE_CALLING && step > 0) vm->frame->resume = array_iteration_code;
    return outcome;
  }
  return finish(vm, call, state);
}
