// The internal methods in which arrays and typed arrays differ from ordinary objects.
#include "vm/interpreter/instructions.h"

bool is_past_fixed_length(Vm *vm, Object *object, Key key) {
  return key_is_index(key) && object->cell.type == CELL_ARRAY && key >= ((Array *)object)->length &&
         !array_length_is_writable(&vm->model, (Array *)object);
}

// https://tc39.es/ecma262/#sec-arraysetlength converts the value twice.
static Value to_array_length(Vm *vm, Value value) {
  Value first = vm_to_number(vm, value);
  Value second = is_exception(first) ? first : vm_to_number(vm, value);
  if (is_exception(second)) return second;
  return (uint32_t)value_to_int32(first) == as_number(second) ? second : vm_range_error(vm, "Invalid array length");
}

Value array_write_length(Vm *vm, Array *array, Value value, OnFailure on_failure) {
  if (is_exception(value = to_array_length(vm, value))) return value;
  uint32_t length = (uint32_t)as_number(value);
  if (!array_length_is_writable(&vm->model, array)) {
    return length == array->length ? VALUE_TRUE
                                   : fail(vm, on_failure, "Cannot assign to read only property 'length' of object '%v'",
                                          object_value(array));
  }
  bool grows_store = kind_is_fast(kind_of(&array->object)) && length > array->object.elements->length &&
                     length <= MAX_FAST_ARRAY_LENGTH;
  if (grows_store && !vm_reserve(vm, (uint64_t)length * sizeof(Value))) return VALUE_EXCEPTION;
  if (array_set_length(&vm->model, array, length)) return VALUE_TRUE;
  return fail(vm, on_failure, "Cannot delete property '%u' of %v", array->length - 1, object_value(array));
}

// https://tc39.es/ecma262/#sec-array-exotic-objects-defineownproperty-p-desc
static Value array_define(Vm *vm, Object *array, Key key, const PropertyDescriptor *descriptor, OnFailure on_failure) {
  PropertyDescriptor wanted = *descriptor;
  if (key == vm->heap.names.length && wanted.value != VALUE_HOLE) {
    if (is_exception(wanted.value = to_array_length(vm, wanted.value))) return VALUE_EXCEPTION;
  }
  if (is_past_fixed_length(vm, array, key)) return refuse_extension(vm, key, on_failure);
  return ordinary_define_own_property(vm, array, key, &wanted, on_failure);
}

const InternalMethods array_internal_methods = {.define_own_property = array_define};

// https://tc39.es/ecma262/#sec-typedarray-exotic-objects
// The model finds a typed array's elements. These answer for every other numeric key, which no prototype may supply.

static Value typed_array_get_own(UNUSED Vm *vm, UNUSED Object *array, UNUSED Key key, UNUSED PropertyDescriptor *own) {
  return VALUE_FALSE;
}

static Value typed_array_has(UNUSED Vm *vm, UNUSED Object *array, UNUSED Key key) { return VALUE_FALSE; }

static Value typed_array_get(UNUSED Vm *vm, UNUSED Object *array, UNUSED Key key, UNUSED Value receiver) {
  return VALUE_UNDEFINED;
}

static Value typed_array_set(Vm *vm, Object *array, UNUSED Key key, Value value, Value receiver,
                             UNUSED OnFailure on_failure) {
  return object_value(array) == receiver && is_exception(vm_to_number(vm, value)) ? VALUE_EXCEPTION : VALUE_TRUE;
}

static Value typed_array_delete(UNUSED Vm *vm, UNUSED Object *array, UNUSED Key key, UNUSED OnFailure on_failure) {
  return VALUE_TRUE;
}

static Value typed_array_define(Vm *vm, Object *array, Key key, const PropertyDescriptor *wanted,
                                OnFailure on_failure) {
  Lookup own;
  lookup_own(&vm->model, array, key, &own);
  if (own.state == PROPERTY_EXOTIC) return fail(vm, on_failure, "Invalid typed array index");
  if (!key_is_index(key)) return ordinary_define_own_property(vm, array, key, wanted, on_failure);
  bool restricts = wanted->get != VALUE_HOLE || wanted->set != VALUE_HOLE || wanted->writable == VALUE_FALSE ||
                   wanted->enumerable == VALUE_FALSE || wanted->configurable == VALUE_FALSE;
  if (restricts) return refuse_redefinition(vm, key, on_failure);
  return wanted->value == VALUE_HOLE ? VALUE_TRUE : write_own(vm, &own, wanted->value, on_failure);
}

const InternalMethods typed_array_internal_methods = {
    .get_own_property = typed_array_get_own,
    .has_property = typed_array_has,
    .get = typed_array_get,
    .set = typed_array_set,
    .delete_property = typed_array_delete,
    .define_own_property = typed_array_define,
};
