// join, toLocaleString and toString.
#include "builtins/arrays.h"
#include "text/number.h"

// As in every browser, an array that holds itself joins as nothing there.
static bool is_being_joined(const Vm *vm, const Frame *call) {
  if (vm->nesting == 0) return false;
  for (const Frame *outer = call - 1; outer > vm->frames + 1; outer--) {
    const Native *native = native_of(outer->registers[CALLEE_REGISTER]);
    if (receiver_of(outer) == receiver_of(call) && native && native->function == array_join) {
      return true;
    }
  }
  return false;
}

// Invoke(element, "toLocaleString"), with the locales and options that were passed.
static Value localized(Vm *vm, const Frame *call, Value element) {
  Value method = vm_get(vm, element, name_key(&vm->heap, "toLocaleString"));
  if (is_exception(method)) return method;
  return vm_call(vm, method, element, call->count < 2 ? call->count : 2, arguments_of(call));
}

static bool add_element(Vm *vm, StringBuilder *builder, Value element) {
  if (is_number(element)) {
    char digits[NUMBER_TEXT_SIZE];
    builder_add_ascii(&vm->heap, builder, digits, number_to_chars(as_number(element), digits));
    return true;
  }
  String *string = is_string(element) ? as_string(element) : is_exception(element) ? NULL : vm_to_string(vm, element);
  if (string) builder_add(&vm->heap, builder, string);
  return string;
}

// https://tc39.es/ecma262/#sec-array.prototype.join
// https://tc39.es/ecma262/#sec-array.prototype.tolocalestring
Value array_join(Vm *vm, Frame *call) {
  Heap *heap = &vm->heap;
  bool is_by_locale = operation_of(call) == JOIN_BY_LOCALE;
  uint64_t length;
  Object *object = this_array_like(vm, call, &length);
  if (!object) return VALUE_EXCEPTION;
  if (length > UINT32_MAX) return vm_type_error(vm, "Invalid array length");
  bool has_separator = !is_by_locale && argument(call, 0) != VALUE_UNDEFINED;
  String *separator = has_separator ? vm_to_string(vm, argument(call, 0)) : string_from_unit(heap, ',');
  if (!separator) return VALUE_EXCEPTION;
  if (length == 0 || is_being_joined(vm, call)) return heap->names.empty;
  if ((length - 1) * separator->length > MAX_STRING_LENGTH) return vm_string_result(vm, NULL);

  StringBuilder builder = {0};
  for (uint64_t k = 0; k < length && !builder.is_too_long; k++) {
    if (k > 0 && separator->length > 0) builder_add(heap, &builder, separator);
    Value element = vm_spend(vm, 1) ? element_if_present(vm, object, k) : VALUE_EXCEPTION;
    if (is_nullish(element) || element == VALUE_HOLE) continue;
    if (is_by_locale && !is_exception(element)) element = localized(vm, call, element);
    if (!add_element(vm, &builder, element)) return VALUE_EXCEPTION;
  }
  return builder_result(vm, &builder);
}

// https://tc39.es/ecma262/#sec-array.prototype.tostring
Value array_to_string(Vm *vm, Frame *call) {
  Object *object = this_object(vm, call);
  Value join = object ? vm_get(vm, object_value(object), name_key(&vm->heap, "join")) : VALUE_EXCEPTION;
  if (is_exception(join)) return join;
  return is_callable(join) ? vm_call(vm, join, object_value(object), 0, NULL) : object_to_string(vm, call);
}
