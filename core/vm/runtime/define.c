// Defining a property of an ordinary object.
// https://tc39.es/ecma262/#sec-validateandapplypropertydescriptor
#include "vm/interpreter/instructions.h"

static bool is_given(Value part) { return part != VALUE_HOLE; }
static bool keeps(Value wanted, Value current) { return !is_given(wanted) || wanted == current; }
static Value or_undefined(Value half) { return is_callable(half) ? half : VALUE_UNDEFINED; }

PropertyDescriptor describe_property(Vm *vm, const Lookup *own) {
  PropertyDescriptor descriptor = {VALUE_HOLE,
                                   VALUE_HOLE,
                                   VALUE_HOLE,
                                   VALUE_HOLE,
                                   boolean_value(!(own->attributes & DONT_ENUM)),
                                   boolean_value(!(own->attributes & DONT_DELETE))};
  if (own->state == PROPERTY_ACCESSOR) {
    descriptor.get = or_undefined(property_accessors(own)->getter);
    descriptor.set = or_undefined(property_accessors(own)->setter);
  } else {
    descriptor.value = read_or_call(vm, own, object_value(own->holder));
    descriptor.writable = boolean_value(!(own->attributes & READ_ONLY));
  }
  return descriptor;
}

static bool changes(Heap *heap, Value wanted, Value current) {
  return is_given(wanted) && !same_value(heap, wanted, current);
}

bool descriptor_is_compatible(Heap *heap, const PropertyDescriptor *wanted, const PropertyDescriptor *current) {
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
  } else if (own->slot) {
    return write_own(vm, own, value, on_failure);
  }
  return VALUE_TRUE;
}

Value refuse_redefinition(Vm *vm, Key key, OnFailure on_failure) {
  return fail(vm, on_failure, "Cannot redefine property: %k", key);
}

Value refuse_extension(Vm *vm, Key key, OnFailure on_failure) {
  return fail(vm, on_failure, "Cannot define property %k, object is not extensible", key);
}

Value ordinary_define_own_property(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                                   OnFailure on_failure) {
  PropertyDescriptor wanted = *descriptor;
  Lookup own;
  PropertyDescriptor current = {VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE};
  bool wants_data = is_given(wanted.value) || is_given(wanted.writable);
  bool wants_accessor = is_given(wanted.get) || is_given(wanted.set);
  if (lookup_own(&vm->model, object, key, &own)) {
    current = describe_property(vm, &own);
    if (!descriptor_is_compatible(&vm->heap, &wanted, &current)) return refuse_redefinition(vm, key, on_failure);
    if (changes_nothing(&wanted, &current)) return VALUE_TRUE;
  } else if (!object->map->is_extensible) {
    return refuse_extension(vm, key, on_failure);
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
      exists ? own.state == PROPERTY_DATA && own.attributes == 0 && own.slot
             : own.state == PROPERTY_ABSENT && object->map->is_extensible && !is_past_fixed_length(vm, object, key);
  if (is_ordinary) return define_data(vm, &own, value, 0, on_failure);
  PropertyDescriptor descriptor = {value, VALUE_HOLE, VALUE_HOLE, VALUE_TRUE, VALUE_TRUE, VALUE_TRUE};
  return vm_define_own_property(vm, object, key, &descriptor, on_failure);
}
