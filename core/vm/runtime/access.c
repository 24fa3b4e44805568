// The language's rules for getting and setting a property, on top of the model's lookups.
// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"

void count_lookup(Model *model, const Object *first, const Lookup *lookup) {
  for (const Object *object = first; object; object = object->map->prototype) {
    bool is_hashed = key_is_index(lookup->key) ? kind_has_dictionary(kind_of(object)) : object->map->is_dictionary;
    model_count(model, COST_HASH_LOOKUPS, is_hashed);
    if (object == lookup->holder) return;
    model_count(model, COST_PROTOTYPE_STEPS, 1);
  }
}

void lookup_counted(Vm *vm, Value target, Key key, Lookup *lookup) {
  Object *first;
  if (is_object(target)) {
    first = as_object(target);
  } else {
    // Only a string has properties of its own.
    bool is_own =
        is_string(target) && (key_is_index(key) ? key < as_string(target)->length : key == vm->heap.names.length);
    first = is_own ? vm_to_object(vm, target) : vm_map_of(vm, target)->prototype;
  }
  // While the protector holds, a hole needs no search.
  if (key_is_index(key) && holes_are_plain(vm, first->map)) {
    lookup_own(&vm->model, first, key, lookup);
  } else {
    lookup_chain(&vm->model, first, key, lookup);
  }
  if (UNLIKELY(vm->model.costs)) count_lookup(&vm->model, first, lookup);
}

Value throw_nullish_access(Vm *vm, Value target, Value key, bool is_store) {
  const char *verb = is_store ? "set" : "read";
  if (is_object(key)) return vm_type_error(vm, "Cannot %s properties of %v", verb, target);
  return vm_type_error(vm, "Cannot %s properties of %v (%sing '%v')", verb, target, is_store ? "sett" : verb, key);
}

static Value function_length(Vm *vm, const Function *function) {
  if (function->object.cell.type == CELL_CLOSURE)
    return integer_value(&vm->heap, function_code(function)->info->length);
  const Native *native = function_native(function);
  return native->flags & NATIVE_BOUND ? function->context->items[BOUND_LENGTH] : smi_value(native->length);
}

static Value read_intrinsic(Vm *vm, const Lookup *lookup) {
  Object *holder = lookup->holder;
  switch (property_intrinsic(lookup)) {
    case INTRINSIC_ARRAY_LENGTH: return integer_value(&vm->heap, ((Array *)holder)->length);
    case INTRINSIC_STRING_LENGTH: return integer_value(&vm->heap, as_string(((Wrapper *)holder)->value)->length);
    case INTRINSIC_FUNCTION_LENGTH: return function_length(vm, (Function *)holder);
    case INTRINSIC_FUNCTION_NAME: return string_value(((Function *)holder)->name);
    case INTRINSIC_FUNCTION_PROTOTYPE: return function_prototype(&vm->model, (Function *)holder);
    case INTRINSIC_ARGUMENTS_ITERATOR: return object_value(vm->roots.array_values);
    default: return VALUE_NULL;
  }
}

Value read_or_call(Vm *vm, const Lookup *lookup, Value receiver) {
  if (lookup->state == PROPERTY_DATA) return property_read(&vm->model, lookup);
  if (lookup->state == PROPERTY_INTRINSIC) return read_intrinsic(vm, lookup);
  if (lookup->state == PROPERTY_ACCESSOR) {
    Value getter = property_accessors(lookup)->getter;
    return is_callable(getter) ? push_call(vm, getter, receiver, VALUE_UNDEFINED, 0, NULL) : VALUE_UNDEFINED;
  }
  if (lookup->state == PROPERTY_EXOTIC)
    return methods_of(vm, lookup->holder)->get(vm, lookup->holder, lookup->key, receiver);
  bool is_native = is_object(receiver) && as_object(receiver)->cell.type == CELL_NATIVE;
  if (is_native && is_string(lookup->key) && (function_native(as_function(receiver))->flags & NATIVE_UNSUPPORTED)) {
    return vm_call(vm, receiver, VALUE_UNDEFINED, 0, NULL);  // It refuses, in its own words.
  }
  return VALUE_UNDEFINED;
}

Value vm_read(Vm *vm, const Lookup *lookup, Value receiver) {
  Value result = read_or_call(vm, lookup, receiver);
  return result == VALUE_CALLING ? finish_call(vm, result) : result;
}

Value vm_get(Vm *vm, Value target, Key key) {
  if (is_nullish(target)) return throw_nullish_access(vm, target, key_to_value(&vm->heap, key), false);
  Lookup lookup;
  lookup_counted(vm, target, key, &lookup);
  return vm_read(vm, &lookup, target);
}

Value vm_get_method(Vm *vm, Value target, Key key) {
  Value method = vm_get(vm, target, key);
  if (is_callable(method) || is_exception(method)) return method;
  return is_nullish(method) ? VALUE_UNDEFINED : vm_type_error(vm, "%v is not a function", method);
}

bool vm_length_of(Vm *vm, Object *object, uint64_t *length) {
  if (object->cell.type == CELL_ARRAY) {
    *length = ((Array *)object)->length;
    return true;
  }
  Value value = vm_get(vm, object_value(object), vm->heap.names.length);
  return !is_exception(value) && vm_to_length(vm, value, length);
}

static Value refuse_read_only(Vm *vm, OnFailure on_failure, Key key, Value receiver) {
  return fail(vm, on_failure, "Cannot assign to read only property '%k' of %v '%v'", key, vm_type_of(vm, receiver),
              receiver);
}

Value write_own(Vm *vm, const Lookup *own, Value value, OnFailure on_failure) {
  if (own->state == PROPERTY_INTRINSIC) {
    Intrinsic intrinsic = property_intrinsic(own);
    if (intrinsic == INTRINSIC_ARRAY_LENGTH) return array_write_length(vm, (Array *)own->holder, value, on_failure);
    if (intrinsic == INTRINSIC_FUNCTION_PROTOTYPE) {
      assumptions_break_on_key(vm, object_value(own->holder), DEPENDS_INITIAL_MAP);
      function_set_prototype(&vm->model, (Function *)own->holder, value);
    } else {
      property_reconfigure(&vm->model, own, value, own->attributes);
    }
    return VALUE_TRUE;
  }
  if (!own->slot && is_exception(value = vm_to_number(vm, value))) return value;
  if (own->holder == vm->roots.global && own->entry)
    global_will_change(vm, own->key, unboxed(own->entry->value), value);
  property_write(&vm->model, own, value);
  return VALUE_TRUE;
}

// The last steps of OrdinarySetWithOwnDescriptor, for a receiver that answers for the key itself.
static Value write_to_exotic(Vm *vm, Object *receiver, Key key, Value value, OnFailure on_failure) {
  PropertyDescriptor own;
  Value exists = vm_get_own_property(vm, receiver, key, &own);
  if (exists != VALUE_TRUE)
    return is_exception(exists) ? exists : vm_create_data_property(vm, receiver, key, value, on_failure);
  if (own.writable == VALUE_HOLE) return refuse_redefinition(vm, key, on_failure);
  if (own.writable == VALUE_FALSE) return refuse_read_only(vm, on_failure, key, object_value(receiver));
  PropertyDescriptor only_value = {value, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE, VALUE_HOLE};
  return vm_define_own_property(vm, receiver, key, &only_value, on_failure);
}

// https://tc39.es/ecma262/#sec-ordinarysetwithowndescriptor
Value write_or_call(Vm *vm, const Lookup *lookup, Value value, Value receiver, Addition addition,
                    OnFailure on_failure) {
  Key key = lookup->key;
  bool is_own = object_value(lookup->holder) == receiver;
  if (lookup->state == PROPERTY_EXOTIC)
    return methods_of(vm, lookup->holder)->set(vm, lookup->holder, key, value, receiver, on_failure);
  if (lookup->state == PROPERTY_ACCESSOR) {
    Value setter = property_accessors(lookup)->setter;
    if (is_callable(setter)) return push_call(vm, setter, receiver, VALUE_UNDEFINED, 1, &value);
    return fail(vm, on_failure, "Cannot set property %k of %v which has only a getter", key,
                object_value(lookup->holder));
  }
  if (lookup->attributes & READ_ONLY) return refuse_read_only(vm, on_failure, key, receiver);
  if (!is_object(receiver))
    return fail(vm, on_failure, "Cannot create property '%k' on %v '%v'", key, vm_type_of(vm, receiver), receiver);
  if (is_own && lookup->state != PROPERTY_ABSENT) return write_own(vm, lookup, value, on_failure);

  Object *object = as_object(receiver);
  Lookup own;
  if (!is_own && lookup_own(&vm->model, object, key, &own)) {
    if (own.state == PROPERTY_ACCESSOR) return refuse_redefinition(vm, key, on_failure);
    return own.attributes & READ_ONLY ? refuse_read_only(vm, on_failure, key, receiver)
                                      : write_own(vm, &own, value, on_failure);
  }
  if (!is_own && own.state == PROPERTY_EXOTIC) return write_to_exotic(vm, object, key, value, on_failure);
  if (!object->map->is_extensible) return fail(vm, on_failure, "Cannot add property %k, object is not extensible", key);
  if (is_past_fixed_length(vm, object, key)) return refuse_read_only(vm, on_failure, vm->heap.names.length, receiver);
  property_add(&vm->model, object, key, value, 0, addition);
  return VALUE_TRUE;
}

Value finish_write(Vm *vm, const Lookup *lookup, Value value, Value receiver, OnFailure on_failure) {
  Value outcome = write_or_call(vm, lookup, value, receiver, ADDED_BY_KEY, on_failure);
  if (outcome != VALUE_CALLING) return outcome;
  return is_exception(finish_call(vm, outcome)) ? VALUE_EXCEPTION : VALUE_TRUE;
}

Value vm_set(Vm *vm, Value target, Key key, Value value, OnFailure on_failure) {
  if (is_nullish(target)) return throw_nullish_access(vm, target, key_to_value(&vm->heap, key), true);
  Lookup lookup;
  lookup_counted(vm, target, key, &lookup);
  return finish_write(vm, &lookup, value, target, on_failure);
}
