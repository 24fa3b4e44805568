// join, toLocaleString and toString.
#include "builtins/array/arrays.h"

// As in every browser, an array that holds itself joins as nothing there.
static bool is_being_joined(const Vm *vm, const Frame *call) {
  if (vm->nesting == 0) return false;
  for (const Frame *outer = call - 1; outer > vm->frames + 1; outer--) {
    const Native *native = native_of(outer->registers[CALLEE_REGISTER]);
    if (receiver_of(outer) == receiver_of(call) && native && native->function == array_join && outer->is_joining)
      return true;
  }
  return false;
}

// Invoke(element, "toLocaleString"), with the locales and options that were passed.
static Value localized(Vm *vm, const Frame *call, Value element) {
  Value method = get_named(vm, element, "toLocaleString");
  if (is_exception(method)) return method;
  return vm_call(vm, method, element, call->count < 2 ? call->count : 2, arguments_of(call));
}

// https://tc39.es/ecma262/#sec-array.prototype.join
// https://tc39.es/ecma262/#sec-array.prototype.tolocalestring
Value array_join(Vm *vm, Frame *call) {
  call->is_joining = false;  // Until its length and separator are known, which may take a join of the same array.
  bool is_by_locale = operation_of(call) == JOIN_BY_LOCALE;
  int64_t length = this_length(vm, call);
  if (length == THREW) return VALUE_EXCEPTION;
  if (length > UINT32_MAX) return vm_type_error(vm, "Invalid array length");
  bool has_separator = !is_by_locale && argument(call, 0) != VALUE_UNDEFINED;
  String *separator = has_separator ? string_argument(vm, call, 0) : string_from_unit(&vm->heap, ',');
  if (!separator) return VALUE_EXCEPTION;
  if (is_being_joined(vm, call)) return vm->heap.names.empty;
  call->is_joining = true;
  if ((length - 1) * separator->length > MAX_STRING_LENGTH) return vm_string_result(vm, NULL);

  Builder builder = {.vm = vm};
  HeapMark mark = heap_mark(&vm->heap);
  for (int64_t k = 0; k < length; k++) {
    if (k > 0 && separator->length > 0) append_string(&builder, separator);
    Value element = element_if_present(vm, object_of(call), k, READ_HOLES);
    if (is_oddball(element) && !is_boolean(element)) {
      if (is_exception(element) || !builder_spend(&builder)) return VALUE_EXCEPTION;
    } else if (!append_value(&builder, is_by_locale ? localized(vm, call, element) : element)) {
      return VALUE_EXCEPTION;
    }
    if (is_object(element)) drop_garbage(vm, &mark, &builder);
  }
  return builder_result(&builder);
}

// https://tc39.es/ecma262/#sec-array.prototype.tostring
Value array_to_string(Vm *vm, Frame *call) {
  Object *object = this_object(vm, call);
  Value join = object ? get_named(vm, object_value(object), "join") : VALUE_EXCEPTION;
  if (is_exception(join)) return join;
  return is_callable(join) ? vm_call(vm, join, object_value(object), 0, NULL) : object_to_string(vm, call);
}
