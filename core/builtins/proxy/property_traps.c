// The traps that take a key. None may contradict what the target can no longer change.
#include "builtins/proxy/proxy.h"

// What the target has under the key, as the trap has left it.
typedef struct {
  bool exists;
  bool is_fixed;  // It exists and is not configurable.
  PropertyDescriptor descriptor;
} Actual;

static bool read_actual(Vm *vm, const Operation *operation, Actual *actual) {
  Value exists = vm_get_own_property(vm, operation->target, operation->key, &actual->descriptor);
  actual->exists = exists == VALUE_TRUE;
  actual->is_fixed = actual->exists && actual->descriptor.configurable == VALUE_FALSE;
  return !is_exception(exists);
}

static Value call_with_key(Vm *vm, const Operation *operation, uint32_t count, Value second, Value third) {
  return call_trap(vm, operation, count, (Value[]){key_to_value(&vm->heap, operation->key), second, third});
}

// `format` names the key.
static Value contradiction(Vm *vm, const Operation *operation, const char *format) {
  return vm_type_error(vm, format, operation->key);
}

// For a trap that has answered no.
static Value refusal(Vm *vm, const Operation *operation) {
  if (operation->on_failure == FAIL_QUIETLY) return VALUE_FALSE;
  return vm_type_error(vm, "'%s' on proxy: trap returned falsish for property '%k'", operation->name, operation->key);
}

// A trap says that a property is not there. Gives `answer` if the target could lack it.
static Value check_absence(Vm *vm, const Operation *operation, const Actual *actual, Value answer, const char *if_fixed,
                           const char *if_closed) {
  if (!actual->exists) return answer;
  if (actual->is_fixed) return contradiction(vm, operation, if_fixed);
  Value is_extensible = vm_is_extensible(vm, operation->target);
  if (is_exception(is_extensible)) return is_extensible;
  return is_extensible == VALUE_TRUE ? answer : contradiction(vm, operation, if_closed);
}

// https://tc39.es/ecma262/#sec-completepropertydescriptor
static void complete(PropertyDescriptor *descriptor) {
  bool is_accessor = descriptor->get != VALUE_HOLE || descriptor->set != VALUE_HOLE;
  if (is_accessor && descriptor->get == VALUE_HOLE) descriptor->get = VALUE_UNDEFINED;
  if (is_accessor && descriptor->set == VALUE_HOLE) descriptor->set = VALUE_UNDEFINED;
  if (!is_accessor && descriptor->value == VALUE_HOLE) descriptor->value = VALUE_UNDEFINED;
  if (!is_accessor && descriptor->writable == VALUE_HOLE) descriptor->writable = VALUE_FALSE;
  if (descriptor->enumerable == VALUE_HOLE) descriptor->enumerable = VALUE_FALSE;
  if (descriptor->configurable == VALUE_HOLE) descriptor->configurable = VALUE_FALSE;
}

Value proxy_get_own_property(Vm *vm, Operation *operation) {
  PropertyDescriptor *told = &operation->descriptor;
  if (operation->trap == VALUE_UNDEFINED) return vm_get_own_property(vm, operation->target, operation->key, told);
  Value answer = call_with_key(vm, operation, 1, 0, 0);
  if (is_exception(answer)) return answer;
  if (!is_object(answer) && answer != VALUE_UNDEFINED) {
    return contradiction(
        vm, operation,
        "'getOwnPropertyDescriptor' on proxy: trap returned neither object nor undefined for property '%k'");
  }
  Actual actual;
  if (!read_actual(vm, operation, &actual)) return VALUE_EXCEPTION;
  if (answer == VALUE_UNDEFINED) {
    return check_absence(vm, operation, &actual, VALUE_FALSE,
                         "'getOwnPropertyDescriptor' on proxy: trap returned undefined for property '%k' which is "
                         "non-configurable in the proxy target",
                         "'getOwnPropertyDescriptor' on proxy: trap returned undefined for property '%k' which exists "
                         "in the non-extensible proxy target");
  }
  Value is_extensible = vm_is_extensible(vm, operation->target);
  if (is_exception(is_extensible) || !to_property_descriptor(vm, answer, told)) return VALUE_EXCEPTION;
  complete(told);
  if (actual.exists ? !descriptor_is_compatible(&vm->heap, told, &actual.descriptor) : is_extensible == VALUE_FALSE) {
    return contradiction(vm, operation,
                         "'getOwnPropertyDescriptor' on proxy: trap returned descriptor for property '%k' that is "
                         "incompatible with the existing property in the proxy target");
  }
  if (told->configurable == VALUE_TRUE) return VALUE_TRUE;
  if (!actual.is_fixed) {
    return contradiction(vm, operation,
                         "'getOwnPropertyDescriptor' on proxy: trap reported non-configurability for property '%k' "
                         "which is either non-existent or configurable in the proxy target");
  }
  if (told->writable == VALUE_FALSE && actual.descriptor.writable == VALUE_TRUE) {
    return contradiction(vm, operation,
                         "'getOwnPropertyDescriptor' on proxy: trap reported non-configurable and non-writable for "
                         "property '%k' which is non-configurable, writable in the proxy target");
  }
  return VALUE_TRUE;
}

Value proxy_define(Vm *vm, Operation *operation) {
  const PropertyDescriptor *wanted = &operation->descriptor;
  if (operation->trap == VALUE_UNDEFINED) {
    return vm_define_own_property(vm, operation->target, operation->key, wanted, operation->on_failure);
  }
  Value answer = call_with_key(vm, operation, 2, descriptor_as_object(vm, wanted), 0);
  if (is_exception(answer)) return answer;
  if (!to_boolean(answer)) return refusal(vm, operation);
  Actual actual;
  Value is_extensible = read_actual(vm, operation, &actual) ? vm_is_extensible(vm, operation->target) : VALUE_EXCEPTION;
  if (is_exception(is_extensible)) return is_extensible;
  if (!actual.exists && is_extensible == VALUE_FALSE) {
    return contradiction(
        vm, operation,
        "'defineProperty' on proxy: trap returned truish for adding property '%k'  to the non-extensible proxy target");
  }
  if (actual.exists && !descriptor_is_compatible(&vm->heap, wanted, &actual.descriptor)) {
    return contradiction(vm, operation,
                         "'defineProperty' on proxy: trap returned truish for adding property '%k'  that is "
                         "incompatible with the existing property in the proxy target");
  }
  if (wanted->configurable == VALUE_FALSE && !actual.is_fixed) {
    return contradiction(vm, operation,
                         "'defineProperty' on proxy: trap returned truish for defining non-configurable property '%k' "
                         "which is either non-existent or configurable in the proxy target");
  }
  if (actual.is_fixed && actual.descriptor.writable == VALUE_TRUE && wanted->writable == VALUE_FALSE) {
    return contradiction(vm, operation,
                         "'defineProperty' on proxy: trap returned truish for defining non-configurable property '%k' "
                         "which cannot be non-writable, unless there exists a corresponding non-configurable, "
                         "non-writable own property of the target object.");
  }
  return VALUE_TRUE;
}

Value proxy_has(Vm *vm, Operation *operation) {
  if (operation->trap == VALUE_UNDEFINED) return vm_has(vm, operation->target, operation->key);
  Value answer = call_with_key(vm, operation, 1, 0, 0);
  if (is_exception(answer)) return answer;
  if (to_boolean(answer)) return VALUE_TRUE;
  Actual actual;
  if (!read_actual(vm, operation, &actual)) return VALUE_EXCEPTION;
  return check_absence(
      vm, operation, &actual, VALUE_FALSE,
      "'has' on proxy: trap returned falsish for property '%k' which exists in the proxy target as non-configurable",
      "'has' on proxy: trap returned falsish for property '%k' but the proxy target is not extensible");
}

Value proxy_get(Vm *vm, Operation *operation) {
  Key key = operation->key;
  if (operation->trap == VALUE_UNDEFINED) return vm_get_with_receiver(vm, operation->target, key, operation->receiver);
  Value answer = call_with_key(vm, operation, 2, operation->receiver, 0);
  Actual actual;
  if (is_exception(answer) || !read_actual(vm, operation, &actual)) return VALUE_EXCEPTION;
  if (!actual.is_fixed) return answer;
  if (actual.descriptor.writable == VALUE_FALSE && !same_value(&vm->heap, answer, actual.descriptor.value)) {
    return vm_type_error(vm,
                         "'get' on proxy: property '%k' is a read-only and non-configurable data property on the proxy "
                         "target but the proxy did not return its actual value (expected '%v' but got '%v')",
                         key, actual.descriptor.value, answer);
  }
  if (actual.descriptor.get == VALUE_UNDEFINED && answer != VALUE_UNDEFINED) {
    return vm_type_error(vm,
                         "'get' on proxy: property '%k' is a non-configurable accessor property on the proxy target "
                         "and does not have a getter function, but the trap did not return 'undefined' (got '%v')",
                         key, answer);
  }
  return answer;
}

Value proxy_set(Vm *vm, Operation *operation) {
  Value value = operation->value;
  if (operation->trap == VALUE_UNDEFINED) {
    return vm_set_with_receiver(vm, operation->target, operation->key, value, operation->receiver,
                                operation->on_failure);
  }
  Value answer = call_with_key(vm, operation, 3, value, operation->receiver);
  if (is_exception(answer)) return answer;
  if (!to_boolean(answer)) return refusal(vm, operation);
  Actual actual;
  if (!read_actual(vm, operation, &actual)) return VALUE_EXCEPTION;
  if (!actual.is_fixed) return VALUE_TRUE;
  if (actual.descriptor.writable == VALUE_FALSE && !same_value(&vm->heap, value, actual.descriptor.value)) {
    return contradiction(vm, operation,
                         "'set' on proxy: trap returned truish for property '%k' which exists in the proxy target as a "
                         "non-configurable and non-writable data property with a different value");
  }
  if (actual.descriptor.set == VALUE_UNDEFINED) {
    return contradiction(vm, operation,
                         "'set' on proxy: trap returned truish for property '%k' which exists in the proxy target as a "
                         "non-configurable and non-writable accessor property without a setter");
  }
  return VALUE_TRUE;
}

Value proxy_delete(Vm *vm, Operation *operation) {
  if (operation->trap == VALUE_UNDEFINED)
    return vm_delete(vm, operation->target, operation->key, operation->on_failure);
  Value answer = call_with_key(vm, operation, 1, 0, 0);
  if (is_exception(answer)) return answer;
  if (!to_boolean(answer)) return refusal(vm, operation);
  Actual actual;
  if (!read_actual(vm, operation, &actual)) return VALUE_EXCEPTION;
  return check_absence(
      vm, operation, &actual, VALUE_TRUE,
      "'deleteProperty' on proxy: trap returned truish for property '%k' which is non-configurable in the proxy target",
      "'deleteProperty' on proxy: trap returned truish for property '%k' but the proxy target is non-extensible");
}
