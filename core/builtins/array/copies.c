// The methods that make a new array without calling back.
#include "builtins/array/arrays.h"

// V8 copies the store of an arguments object that is as it was made.
static bool is_pristine_arguments(const Vm *vm, const Object *object) {
  const VmRoots *roots = &vm->roots;
  const Map *map = object->map;
  return map == roots->strict_arguments_map || map == roots->sloppy_arguments_map ||
         map == roots->aliased_arguments_map;
}

// https://tc39.es/ecma262/#sec-array.prototype.slice
Value array_slice(Vm *vm, Frame *call) {
  Model *model = &vm->model;
  int64_t length = this_length(vm, call);
  int64_t start = start_argument(vm, call, 0, length);
  int64_t end = end_argument(vm, call, 1, length, start);
  if (end == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  int64_t count = end - start;

  if (array_is_copyable(vm, object) && end <= ((Array *)object)->length) {
    if (!spend_in_bulk(vm, (uint32_t)count)) return VALUE_EXCEPTION;
    Value first = argument(call, 0);
    if ((first == VALUE_UNDEFINED || first == smi_value(0)) && argument(call, 1) == VALUE_UNDEFINED) {
      return object_value(array_clone(model, (Array *)object));
    }
    return object_value(array_from_values(model, kind_of(object), object->elements->items + start, (uint32_t)count));
  }

  Object *result = is_pristine_arguments(vm, object) && end <= object->elements->length
                       ? &array_new(model, HOLEY_ELEMENTS, (uint32_t)count, (uint32_t)count)->object
                       : species_create(vm, call, count);
  if (!result || !elements_copy(vm, result, 0, object, start, count, SKIP_HOLES)) return VALUE_EXCEPTION;
  return is_typed_method(call) ? object_value(result) : with_length(vm, result, count);
}

// What V8 learns about the items of a concat before it copies any.
typedef struct {
  int64_t length;
  int64_t present;
  ElementsKind kind_of_arrays;  // Empty ones included.
  ElementsKind kind_of_values;  // PACKED, and loose values included.
  bool has_only_simple_arrays;
  bool has_smi_hole;
  bool has_proxy;
} Survey;

// Or is one. It may then answer for any key, and be as long as it likes.
static bool inherits_from_proxy(const Object *object) {
  while (object->map->prototype) object = object->map->prototype;
  return is_proxy(object_value(object));
}

static void survey_item(Model *model, Survey *survey, Value item) {
  survey->has_proxy |= is_object(item) && inherits_from_proxy(as_object(item));
  if (!is_array(item)) {
    survey->length++;
    survey->present++;
    survey->kind_of_values = kind_widened_for_all(model, survey->kind_of_values, &item, 1);
    survey->has_only_simple_arrays = false;
    return;
  }
  Object *object = as_object(item);
  ElementsKind kind = kind_is_fast(kind_of(object)) ? kind_of(object) : PACKED_ELEMENTS;
  survey->length += as_array(item)->length;
  uint32_t present = count_present_elements(as_array(item));
  survey->present += present;
  survey->has_smi_hole |= kind_is_smi(kind) && present < as_array(item)->length;
  survey->kind_of_arrays = kind_union(survey->kind_of_arrays, kind);
  if (as_array(item)->length > 0) survey->kind_of_values = kind_union(survey->kind_of_values, kind_packed(kind));
  // V8: IsSimpleArray. Its one descriptor is `length`.
  survey->has_only_simple_arrays &= kind == kind_of(object) && object->map->descriptor_count == 1 &&
                                    object->map->prototype == model->roots.array_prototype &&
                                    inherits_no_elements(model, object);
}

// V8: Fast_ArrayConcat, Slow_ArrayConcat.
static ElementsKind concat_kind(Model *model, const Value *items, uint32_t count, Survey *survey) {
  for (uint32_t i = 0; i < count; i++) survey_item(model, survey, items[i]);
  if (model->concat_spreadable_used || survey->has_proxy) return DICTIONARY_ELEMENTS;
  if (survey->has_only_simple_arrays) return survey->kind_of_arrays;
  if (survey->present * 2 < survey->length) return DICTIONARY_ELEMENTS;
  if (survey->kind_of_values != PACKED_DOUBLE_ELEMENTS) return HOLEY_ELEMENTS;
  if (survey->present == survey->length) return PACKED_DOUBLE_ELEMENTS;
  const Profile *profile = model->profile;
  bool keeps_doubles = profile->concat_keeps_holey_doubles && !model->prototypes_have_elements &&
                       (!survey->has_smi_hole || profile->doubles_hold_undefined);
  return keeps_doubles ? HOLEY_DOUBLE_ELEMENTS : HOLEY_ELEMENTS;
}

static Object *concat_result(Vm *vm, const Value *items, uint32_t count) {
  Model *model = &vm->model;
  Survey survey = {.has_only_simple_arrays = true};
  ElementsKind kind = concat_kind(model, items, count, &survey);
  if (survey.length > UINT32_MAX) return vm_range_error(vm, "Invalid array length"), NULL;
  if (kind != DICTIONARY_ELEMENTS) {
    uint32_t length = (uint32_t)survey.length;
    if (!vm_reserve(vm, survey.length * sizeof(Value))) return NULL;
    return &array_new(model, kind, kind_is_holey(kind) ? length : 0, length)->object;
  }
  Array *array = array_new(model, HOLEY_ELEMENTS, 0, 0);
  Event why = {.kind = EVENT_SPARSE_BY_DENSITY,
               .index = (uint32_t)survey.length - 1,
               .capacity = (uint32_t)survey.length,
               .count = (uint32_t)survey.present};
  elements_normalize(model, &array->object, &why)->is_pinned = true;  // Until it is filled.
  return &array->object;
}

// https://tc39.es/ecma262/#sec-isconcatspreadable
static Value is_concat_spreadable(Vm *vm, Value item) {
  if (!is_object(item) || (!vm->model.concat_spreadable_used && !inherits_from_proxy(as_object(item))))
    return boolean_value(is_array(item));
  Value spreadable = vm_get(vm, item, vm->heap.names.symbol_isConcatSpreadable);
  if (is_exception(spreadable)) return spreadable;
  return spreadable == VALUE_UNDEFINED ? is_array_or_its_proxy(vm, item) : boolean_value(to_boolean(spreadable));
}

static bool concat_item(Vm *vm, Object *result, int64_t *count, Value item) {
  Value spreadable = is_concat_spreadable(vm, item);
  if (spreadable != VALUE_TRUE) return spreadable == VALUE_FALSE && element_create(vm, result, (*count)++, item);
  int64_t at = *count;
  int64_t length = length_of(vm, as_object(item));
  *count += length;
  return length != THREW && check_new_length(vm, *count) &&
         elements_copy(vm, result, at, as_object(item), 0, length, SKIP_HOLES);
}

static bool is_clonable(const Vm *vm, Value item) {
  return is_object(item) && array_is_copyable(vm, as_object(item)) && !vm->model.concat_spreadable_used;
}

// https://tc39.es/ecma262/#sec-array.prototype.concat
Value array_concat(Vm *vm, Frame *call) {
  _Static_assert(THIS_REGISTER + 1 == FIRST_PARAMETER_REGISTER, "The receiver is the first item");
  Object *object = this_object(vm, call);
  if (!object) return VALUE_EXCEPTION;
  Value *items = &call->registers[THIS_REGISTER];
  items[0] = object_value(object);
  if (call->count <= 1 && is_clonable(vm, items[0]) && is_clonable(vm, items[call->count]) &&
      (call->count == 0 || as_array(items[0])->length == 0)) {
    const Array *only = as_array(items[call->count]);
    return spend_in_bulk(vm, only->length) ? object_value(array_clone(&vm->model, only)) : VALUE_EXCEPTION;
  }

  Value species = array_species(vm, object);
  bool is_plain = species == object_value(vm->model.roots.array_constructor);
  Object *result = is_plain ? concat_result(vm, items, call->count + 1) : array_of_species(vm, species, 0);
  if (!result) return VALUE_EXCEPTION;
  bool is_pinned = is_plain && !has_flat_store(result);
  int64_t count = 0;
  for (uint32_t i = 0; i <= call->count; i++) {
    if (!concat_item(vm, result, &count, items[i])) return VALUE_EXCEPTION;
  }
  if (is_pinned) result->element_dictionary->is_pinned = false;
  return is_plain && ((Array *)result)->length == count ? object_value(result) : with_length(vm, result, count);
}

typedef struct {
  Object *target;
  uint64_t *count;
  Object *source;
  int64_t length;
  int depth;
} Flattening;

static bool flatten_level(Vm *vm, void *argument) {
  const Flattening *level = argument;
  for (int64_t k = 0; k < level->length; k++) {
    Value element = element_if_present(vm, level->source, k, SKIP_HOLES);
    if (element == VALUE_HOLE) continue;
    if (is_exception(element) || !flatten_element(vm, level->target, level->count, element, level->depth)) return false;
  }
  return vm_spend(vm, 1);
}

// https://tc39.es/ecma262/#sec-flattenintoarray
// NOLINTNEXTLINE(readability-non-const-parameter): flatten_level counts in it.
static NEVER_INLINE bool flatten_into_array(Vm *vm, Object *target, uint64_t *count, Object *source, int64_t length,
                                            int depth) {
  return vm_nest(vm, flatten_level, &(Flattening){target, count, source, length, depth});
}

bool flatten_element(Vm *vm, Object *target, uint64_t *count, Value element, int depth) {
  Value is_list = depth > 0 ? is_array_or_its_proxy(vm, element) : VALUE_FALSE;
  if (is_list != VALUE_TRUE) return is_list == VALUE_FALSE && element_create(vm, target, (int64_t)(*count)++, element);
  int64_t length = length_of(vm, as_object(element));
  return length != THREW && flatten_into_array(vm, target, count, as_object(element), length, depth - 1);
}

// https://tc39.es/ecma262/#sec-array.prototype.flat
Value array_flat(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  int64_t depth = clamped_argument(vm, call, 0, length == THREW ? THREW : INT32_MAX, 1);
  Object *object = object_of(call);
  Object *result = depth == THREW ? NULL : species_create(vm, call, 0);
  uint64_t count = 0;
  if (!result || !flatten_into_array(vm, result, &count, object, length, (int)depth)) return VALUE_EXCEPTION;
  if (!vm->model.profile->flat_is_packed || !array_is_copyable(vm, object) || !array_is_fast(&vm->model, result))
    return object_value(result);
  const Value *slots = result->elements->items;
  ElementsKind kind = kind_widened_for_all(&vm->model, kind_packed(kind_of(result)), slots, (uint32_t)count);
  return object_value(array_from_values(&vm->model, kind, slots, (uint32_t)count));
}

// Where V8 has no fast path, a copy starts as SMI; and as HOLEY if it is too long to allocate inline.
// V8: JSArray::kInitialMaxFastElementArray, which leaves room for 8 slots of headers.
static ElementsKind generic_kind(const Model *model, int64_t length) {
  return length < (MAX_REGULAR_OBJECT_SIZE - 8 * model->profile->slot_size) / (int)sizeof(double) ? PACKED_SMI_ELEMENTS
                                                                                                  : HOLEY_SMI_ELEMENTS;
}

// The kind in which toReversed starts its copy. V8: TryFastPackedArrayToReversed.
static ElementsKind reversed_kind(const Model *model, const Object *object, int64_t length) {
  if (!array_is_fast(model, object)) return generic_kind(model, length);
  return kind_is_holey(kind_of(object)) ? PACKED_ELEMENTS : kind_of(object);
}

// https://tc39.es/ecma262/#sec-array.prototype.toreversed
Value array_to_reversed(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  Object *object = object_of(call);
  Object *result = length == THREW ? NULL : copy_create(vm, call, reversed_kind(&vm->model, object, length), length);
  if (!result) return VALUE_EXCEPTION;
  if (is_typed_method(call) || is_packed_array(&vm->model, object)) {
    return is_exception(filled_from(vm, result, object, length)) ? VALUE_EXCEPTION
                                                                 : reverse_elements(vm, result, length);
  }
  for (int64_t k = 0; k < length; k++) {
    Value element = hole_as_undefined(element_if_present(vm, object, length - 1 - k, READ_HOLES));
    if (is_exception(element) || !element_create(vm, result, k, element)) return VALUE_EXCEPTION;
  }
  return object_value(result);
}

// The steps that end toSpliced and with. Only a PACKED receiver passes its kind on.
static Value copy_with_splice(Vm *vm, const Frame *call, int64_t length, const Splice *splice) {
  Object *object = object_of(call);
  int64_t from = splice->start + splice->removed;
  int64_t to = splice->start + splice->count;
  bool is_with = function_native(callee_of(call))->function == array_with;
  ElementsKind kind = generic_kind(&vm->model, length - from + to);
  if (is_packed_array(&vm->model, object)) {
    kind = is_with ? kind_widened(&vm->model, kind_of(object), *splice->items)
                   : kind_widened_for_all(&vm->model, kind_of(object), splice->items, splice->count);
  }
  Object *result = copy_create(vm, call, kind, length - from + to);
  if (is_exception(filled_from(vm, result, object, splice->start))) return VALUE_EXCEPTION;
  for (uint32_t k = 0; k < splice->count; k++) {
    if (!element_create(vm, result, splice->start + k, splice->items[k])) return VALUE_EXCEPTION;
  }
  return elements_copy(vm, result, to, object, from, length - from, READ_HOLES) ? object_value(result)
                                                                                : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-array.prototype.tospliced
Value array_to_spliced(Vm *vm, Frame *call) {
  Splice splice;
  int64_t length = splice_from_arguments(vm, call, &splice);
  return length == THREW ? VALUE_EXCEPTION : copy_with_splice(vm, call, length, &splice);
}

// https://tc39.es/ecma262/#sec-array.prototype.with
Value array_with(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  double relative = length == THREW ? NAN : integer_argument(vm, call, 0);
  if (is_nan(relative)) return VALUE_EXCEPTION;
  Value value = is_typed_method(call) ? vm_to_number(vm, argument(call, 1)) : argument(call, 1);
  if (is_exception(value)) return value;
  double index = relative < 0 ? (double)length + relative : relative;
  if (index < 0 || index >= (double)length) {
    return vm_range_error(vm, is_typed_method(call) ? "Invalid typed array index" : "Invalid index : %v",
                          argument(call, 0));
  }
  return copy_with_splice(vm, call, length, &(Splice){(int64_t)index, 1, &value, 1});
}
