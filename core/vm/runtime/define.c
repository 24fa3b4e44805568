// Defining properties, and copying them from one object to another.
// https://tc39.es/ecma262/#sec-validateandapplypropertydescriptor
#include "vm/interpreter/instructions.h"

static bool is_given(Value part) { return part != VALUE_HOLE; }
static bool keeps(Value wanted, Value current) { return !is_given(wanted) || wanted == current; }
static Value or_undefined(Value half) { return is_callable(half) ? half : VALUE_UNDEFINED; }

static PropertyDescriptor describe(Vm *vm, const Lookup *lookup) {
  PropertyDescriptor descriptor = {VALUE_HOLE,
                                   VALUE_HOLE,
                                   VALUE_HOLE,
                                   VALUE_HOLE,
                                   boolean_value(!(lookup->attributes & DONT_ENUM)),
                                   boolean_value(!(lookup->attributes & DONT_DELETE))};
  if (lookup->state == PROPERTY_ACCESSOR) {
    descriptor.get = or_undefined(property_accessors(lookup)->getter);
    descriptor.set = or_undefined(property_accessors(lookup)->setter);
  } else {
    descriptor.value = read_or_call(vm, lookup, object_value(lookup->holder));
    descriptor.writable = boolean_value(!(lookup->attributes & READ_ONLY));
  }
  return descriptor;
}

bool vm_get_own_property(Vm *vm, Object *object, Key key, PropertyDescriptor *descriptor) {
  Lookup lookup;
  if (!lookup_own(&vm->model, object, key, &lookup)) return false;
  *descriptor = describe(vm, &lookup);
  return true;
}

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

static bool changes(Heap *heap, Value wanted, Value current) {
  return is_given(wanted) && !same_value(heap, wanted, current);
}

static bool is_allowed(Heap *heap, const PropertyDescriptor *wanted, const PropertyDescriptor *current) {
  if (current->configurable == VALUE_TRUE) return true;
  if (wanted->configurable == VALUE_TRUE || changes(heap, wanted->enumerable, current->enumerable)) return false;
  if (changes(heap, wanted->get, current->get) || changes(heap, wanted->set, current->set)) return false;
  return current->writable == VALUE_TRUE ||
         !(changes(heap, wanted->writable, current->writable) || changes(heap, wanted->value, current->value));
}

// To V8 a value is a store, even if it is the same.
static bool changes_nothing(const PropertyDescriptor *wanted, const PropertyDescriptor *current) {
  return !is_given(wanted->value) && keeps(wanted->get, current->get) && keeps(wanted->set, current->set) &&
         keeps(wanted->writable, current->writable) && keeps(wanted->enumerable, current->enumerable) &&
         keeps(wanted->configurable, current->configurable);
}

static Attributes attribute_unless(Attributes attribute, Value wanted, Value current) {
  return (is_given(wanted) ? wanted : current) == VALUE_TRUE ? 0 : attribute;
}

static Value define_data(Vm *vm, Lookup *own, Value value, Attributes attributes, OnFailure on_failure) {
  Model *model = &vm->model;
  bool keeps_intrinsic = own->state == PROPERTY_INTRINSIC && (own->attributes & DONT_DELETE);
  if (own->state == PROPERTY_ABSENT) {
    property_add(model, own->holder, own->key, value, attributes, ADDED_BY_NAME);
  } else if (keeps_intrinsic) {
    Value outcome = own->attributes & READ_ONLY ? VALUE_TRUE : write_own(vm, own, value, on_failure);
    lookup_own(model, own->holder, own->key, own);
    if (attributes != own->attributes) property_restrict_intrinsic(model, own, attributes);
    return outcome;
  } else if (own->state != PROPERTY_DATA || attributes != own->attributes) {
    property_reconfigure(model, own, value, attributes);
  } else if (own->slot || kind_is_typed(kind_of(own->holder))) {
    return write_own(vm, own, value, on_failure);
  }
  return VALUE_TRUE;
}

Value vm_define_own_property(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                             OnFailure on_failure) {
  PropertyDescriptor wanted = *descriptor;
  if (object->cell.type == CELL_ARRAY && key == vm->heap.names.length && is_given(wanted.value)) {
    if (is_exception(wanted.value = to_array_length(vm, wanted.value))) return VALUE_EXCEPTION;
  }
  Lookup own;
  PropertyDescriptor current = {VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE};
  bool wants_data = is_given(wanted.value) || is_given(wanted.writable);
  bool wants_accessor = is_given(wanted.get) || is_given(wanted.set);
  if (lookup_own(&vm->model, object, key, &own)) {
    current = describe(vm, &own);
    bool is_typed = !own.slot && kind_is_typed(kind_of(object));
    bool restricts = wants_accessor || wanted.writable == VALUE_FALSE || wanted.enumerable == VALUE_FALSE ||
                     wanted.configurable == VALUE_FALSE;
    if (is_typed ? restricts : !is_allowed(&vm->heap, &wanted, &current))
      return fail(vm, on_failure, "Cannot redefine property: %k", key);
    if (changes_nothing(&wanted, &current)) return VALUE_TRUE;
  } else if (own.state == PROPERTY_OUT_OF_RANGE) {
    return fail(vm, on_failure, "Invalid typed array index");
  } else if (!object->map->is_extensible || is_past_fixed_length(vm, object, key)) {
    return fail(vm, on_failure, "Cannot define property %k, object is not extensible", key);
  }

  Attributes attributes = attribute_unless(DONT_ENUM, wanted.enumerable, current.enumerable) |
                          attribute_unless(DONT_DELETE, wanted.configurable, current.configurable);
  if (wants_accessor || (!wants_data && own.state == PROPERTY_ACCESSOR)) {
    const AccessorPair *old = own.state == PROPERTY_ACCESSOR ? property_accessors(&own) : NULL;
    Value getter = is_given(wanted.get) ? wanted.get : old ? current.get : VALUE_NULL;
    Value setter = is_given(wanted.set) ? wanted.set : old ? current.set : VALUE_NULL;
    property_define_accessor(&vm->model, object, key, getter, setter, attributes);
    return VALUE_TRUE;
  }
  Value value = is_given(wanted.value) ? wanted.value : is_given(current.value) ? current.value : VALUE_UNDEFINED;
  return define_data(vm, &own, value, attributes | attribute_unless(READ_ONLY, wanted.writable, current.writable),
                     on_failure);
}

Value vm_create_data_property(Vm *vm, Object *object, Key key, Value value, OnFailure on_failure) {
  Lookup own;
  bool exists = lookup_own(&vm->model, object, key, &own);
  bool is_ordinary =
      exists ? own.state == PROPERTY_DATA && own.attributes == 0
             : own.state == PROPERTY_ABSENT && object->map->is_extensible && !is_past_fixed_length(vm, object, key);
  if (is_ordinary) return define_data(vm, &own, value, 0, on_failure);
  PropertyDescriptor descriptor = {value, VALUE_HOLE, VALUE_HOLE, VALUE_TRUE, VALUE_TRUE, VALUE_TRUE};
  return vm_define_own_property(vm, object, key, &descriptor, on_failure);
}

bool vm_reserve_keys(Vm *vm, const Object *object) {
  uint64_t implicit = implicit_element_count(object);
  return !implicit || vm_reserve(vm, implicit * 2 * sizeof(Value));
}

// https://tc39.es/ecma262/#sec-copydataproperties. V8: JSReceiver::SetOrCopyDataProperties.
bool vm_copy_properties(Vm *vm, Object *target, Value source, CopyMode mode, const Key *excluded, uint32_t count) {
  if (is_nullish(source)) return true;
  Object *from = vm_to_object(vm, source);
  if (!vm_reserve_keys(vm, from)) return false;
  bool is_simple = !from->map->is_dictionary && from->elements == vm->heap.empty_array;
  unsigned order = mode == COPY_BY_CLONING && is_simple ? KEYS_AS_ADDED : 0;
  const FixedArray *keys = object_own_keys(&vm->model, from, KEYS_STRINGS | KEYS_SYMBOLS | order);
  if (!vm_spend(vm, keys->length)) return false;
  for (uint32_t i = 0; i < keys->length; i++) {
    Key key = keys->items[i];
    uint32_t match = 0;
    while (match < count && excluded[match] != key) match++;
    Lookup own;
    if (match < count || !lookup_own(&vm->model, from, key, &own) || (own.attributes & DONT_ENUM)) continue;
    Value value = vm_read(vm, &own, object_value(from));
    if (is_exception(value)) return false;
    if (mode == COPY_BY_STORING && target->map->is_deprecated) object_migrate(&vm->model, target);
    Value outcome = mode == COPY_BY_STORING ? vm_set(vm, object_value(target), key, value, THROW_ON_FAILURE)
                                            : vm_create_data_property(vm, target, key, value, THROW_ON_FAILURE);
    if (is_exception(outcome)) return false;
  }
  return true;
}
