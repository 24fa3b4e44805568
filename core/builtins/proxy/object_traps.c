// The traps about an object as a whole. None may contradict a target that is not extensible.
#include "builtins/array/array_like.h"
#include "builtins/proxy/proxy.h"

// Gives `answer`, unless the target is closed and has another prototype.
static Value check_prototype(Vm *vm, Object *target, Value prototype, Value answer, const char *message) {
  Value is_extensible = vm_is_extensible(vm, target);
  if (is_extensible != VALUE_FALSE) return is_exception(is_extensible) ? is_extensible : answer;
  Value actual = vm_get_prototype_of(vm, target);
  if (is_exception(actual)) return actual;
  return actual == prototype ? answer : vm_type_error(vm, message);
}

Value proxy_get_prototype(Vm *vm, Operation *operation) {
  if (operation->trap == VALUE_UNDEFINED) return vm_get_prototype_of(vm, operation->target);
  Value answer = call_trap(vm, operation, 0, NULL);
  if (is_exception(answer)) return answer;
  if (!is_object(answer) && answer != VALUE_NULL) {
    return vm_type_error(vm, "'getPrototypeOf' on proxy: trap returned neither object nor null");
  }
  return check_prototype(
      vm, operation->target, answer, answer,
      "'getPrototypeOf' on proxy: proxy target is non-extensible but the trap did not return its actual prototype");
}

Value proxy_set_prototype(Vm *vm, Operation *operation) {
  Value prototype = operation->value;
  if (operation->trap == VALUE_UNDEFINED) {
    return vm_set_prototype(vm, operation->target, is_object(prototype) ? as_object(prototype) : NULL,
                            operation->on_failure);
  }
  Value answer = call_trap(vm, operation, 1, &prototype);
  if (is_exception(answer)) return answer;
  if (!to_boolean(answer)) {
    if (operation->on_failure == FAIL_QUIETLY) return VALUE_FALSE;
    return vm_type_error(vm, "'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
  }
  return check_prototype(
      vm, operation->target, prototype, VALUE_TRUE,
      "'setPrototypeOf' on proxy: trap returned truish for setting a new prototype on the non-extensible proxy target");
}

Value proxy_is_extensible(Vm *vm, Operation *operation) {
  if (operation->trap == VALUE_UNDEFINED) return vm_is_extensible(vm, operation->target);
  Value answer = call_trap(vm, operation, 0, NULL);
  Value actual = is_exception(answer) ? answer : vm_is_extensible(vm, operation->target);
  if (is_exception(actual) || actual == boolean_value(to_boolean(answer))) return actual;
  return vm_type_error(
      vm, "'isExtensible' on proxy: trap result does not reflect extensibility of proxy target (which is '%v')",
      actual);
}

Value proxy_prevent_extensions(Vm *vm, Operation *operation) {
  if (operation->trap == VALUE_UNDEFINED) return vm_prevent_extensions(vm, operation->target, operation->on_failure);
  Value answer = call_trap(vm, operation, 0, NULL);
  if (is_exception(answer)) return answer;
  if (!to_boolean(answer)) {
    if (operation->on_failure == FAIL_QUIETLY) return VALUE_FALSE;
    return vm_type_error(vm, "'preventExtensions' on proxy: trap returned falsish");
  }
  Value is_extensible = vm_is_extensible(vm, operation->target);
  if (is_extensible != VALUE_TRUE) return is_exception(is_extensible) ? is_extensible : VALUE_TRUE;
  return vm_type_error(vm, "'preventExtensions' on proxy: trap returned truish but the proxy target is extensible");
}

static FixedArray *all_keys(Vm *vm, Object *object) {
  FixedArray *keys = vm_reserve_keys(vm, object) ? vm_own_keys(vm, object, KEYS_STRINGS | KEYS_SYMBOLS) : NULL;
  return keys && vm_spend(vm, keys->length) ? keys : NULL;
}

// The trap's answer as Keys, which `seen` then holds too. NULL if that threw.
static FixedArray *read_keys(Vm *vm, Value answer, Table *seen) {
  ValueList given;
  if (!list_from_array_like(vm, answer, &given) || !vm_spend(vm, given.count * WORK_OF_A_KEY)) return NULL;
  FixedArray *keys = fixed_array_new(&vm->heap, given.count);
  for (uint32_t i = 0; i < given.count; i++) {
    Value name = given.array->items[i] == VALUE_HOLE ? VALUE_UNDEFINED : unboxed(given.array->items[i]);
    if (!is_string(name) && !is_symbol(name)) return throw_about(vm, "%v is not a valid property name", name), NULL;
    keys->items[i] = vm_to_key(vm, name);
  }
  for (uint32_t i = 0; i < keys->length; i++) {
    if (*table_slot(vm, seen, keys->items[i], smi_value((int32_t)i)) == smi_value((int32_t)i)) continue;
    return vm_type_error(vm, "'ownKeys' on proxy: trap returned duplicate entries"), NULL;
  }
  return keys;
}

Value proxy_own_keys(Vm *vm, Operation *operation) {
  Object *target = operation->target;
  if (operation->trap == VALUE_UNDEFINED) {
    const FixedArray *keys = all_keys(vm, target);
    return keys ? cell_value(keys) : VALUE_EXCEPTION;
  }
  Value answer = call_trap(vm, operation, 0, NULL);
  if (is_exception(answer)) return answer;
  Table *seen = table_new(&vm->heap, sizeof(Table), 0);
  const FixedArray *told = read_keys(vm, answer, seen);
  Value is_extensible = told ? vm_is_extensible(vm, target) : VALUE_EXCEPTION;
  const FixedArray *actual = is_exception(is_extensible) ? NULL : all_keys(vm, target);
  if (!actual) return VALUE_EXCEPTION;

  Key missing = VALUE_HOLE;
  for (uint32_t i = 0; i < actual->length; i++) {
    PropertyDescriptor descriptor;
    Value exists = vm_get_own_property(vm, target, actual->items[i], &descriptor);
    if (is_exception(exists)) return exists;
    bool is_required = is_extensible == VALUE_FALSE || (exists == VALUE_TRUE && descriptor.configurable == VALUE_FALSE);
    if (is_required && missing == VALUE_HOLE && *table_slot(vm, seen, actual->items[i], VALUE_NULL) == VALUE_NULL) {
      missing = actual->items[i];
    }
  }
  if (missing != VALUE_HOLE) return vm_type_error(vm, "'ownKeys' on proxy: trap result did not include '%k'", missing);
  if (is_extensible == VALUE_FALSE && told->length > actual->length) {
    return vm_type_error(vm, "'ownKeys' on proxy: trap returned extra keys but proxy target is non-extensible");
  }
  return cell_value(told);
}
