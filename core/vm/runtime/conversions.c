// https://tc39.es/ecma262/#sec-type-conversion
#include "text/number.h"
#include "vm/interpreter/instructions.h"

#define MAX_SAFE_INTEGER 9007199254740991.0

static Value throw_no_primitive(Vm *vm) { return vm_type_error(vm, "Cannot convert object to primitive value"); }

Value vm_ordinary_to_primitive(Vm *vm, Value object, Hint hint) {
  const Names *names = &vm->heap.names;
  for (int attempt = 0; attempt < 2; attempt++) {
    Value method = vm_get(vm, object, (hint == HINT_STRING) == (attempt == 0) ? names->toString : names->valueOf);
    if (is_exception(method)) return method;
    Value result = is_callable(method) ? vm_call(vm, method, object, 0, NULL) : object;
    if (!is_object(result)) return result;
  }
  return throw_no_primitive(vm);
}

Value vm_to_primitive(Vm *vm, Value value, Hint hint) {
  if (!is_object(value)) return value;
  const Names *names = &vm->heap.names;
  Value method = vm_get_method(vm, value, names->symbol_toPrimitive);
  if (is_exception(method)) return method;
  if (method == VALUE_UNDEFINED) return vm_ordinary_to_primitive(vm, value, hint);
  Value name = hint == HINT_DEFAULT  ? name_key(&vm->heap, "default")
               : hint == HINT_NUMBER ? names->number
                                     : names->string;
  Value result = vm_call(vm, method, value, 1, &name);
  return is_object(result) ? throw_no_primitive(vm) : result;
}

static double string_to_number(Vm *vm, String *string) {
  string = string_flat(&vm->heap, string);
  heap_burn(&vm->heap, string->length * SCAN_COST);
  uint32_t start = 0;
  uint32_t end = string->length;
  while (start < end && is_white_space(string_at(string, start))) start++;
  while (end > start && is_white_space(string_at(string, end - 1))) end--;
  char *chars = (char *)byte_array_new(&vm->heap, end - start + 1)->bytes;
  for (uint32_t i = start; i < end; i++)
    chars[i - start] = (char)(string_at(string, i) < 0x80 ? string_at(string, i) : '?');
  return start == end ? 0 : number_from_chars(chars, end - start);
}

Value vm_to_number(Vm *vm, Value value) {
  if (is_object(value)) value = vm_to_primitive(vm, value, HINT_NUMBER);
  if (is_number(value) || is_exception(value)) return value;
  if (is_string(value)) return number_value(&vm->heap, string_to_number(vm, as_string(value)));
  if (is_symbol(value)) return vm_type_error(vm, "Cannot convert a Symbol value to a number");
  return value == VALUE_UNDEFINED ? double_value(NAN) : smi_value(value == VALUE_TRUE);
}

bool vm_to_double(Vm *vm, Value value, double *number) {
  if (!is_number(value)) value = vm_to_number(vm, value);
  *number = is_exception(value) ? 0 : as_number(value);
  return !is_exception(value);
}

bool vm_to_integer(Vm *vm, Value value, double *integer) {
  bool is_converted = vm_to_double(vm, value, integer);
  *integer = isnan(*integer) ? 0 : trunc(*integer) + 0.0;  // Adding zero turns -0 into 0.
  return is_converted;
}

static uint64_t clamp(double integer, double most) {
  return (uint64_t)(integer < 0 ? 0 : integer > most ? most : integer);
}

bool vm_to_length(Vm *vm, Value value, uint64_t *length) {
  double integer;
  bool is_converted = vm_to_integer(vm, value, &integer);
  *length = clamp(integer, MAX_SAFE_INTEGER);
  return is_converted;
}

String *vm_to_string(Vm *vm, Value value) {
  if (is_object(value)) value = vm_to_primitive(vm, value, HINT_STRING);
  if (is_string(value)) return as_string(value);
  if (is_number(value)) return string_from_number(&vm->heap, as_number(value));
  if (is_symbol(value)) vm_type_error(vm, "Cannot convert a Symbol value to a string");
  if (is_symbol(value) || is_exception(value)) return NULL;
  if (value == VALUE_UNDEFINED) return as_string(vm->heap.names.undefined);
  return as_string(name_key(&vm->heap, oddball_text(value)));
}

Key vm_to_key(Vm *vm, Value value) {
  if (is_string(value)) return key_from_string(&vm->heap, as_string(value));
  if (is_smi(value) && as_smi(value) >= 0) return value;
  if (is_object(value)) value = vm_to_primitive(vm, value, HINT_STRING);
  if (is_symbol(value) || is_exception(value)) return value;
  return is_number(value) ? key_from_number(&vm->heap, as_number(value))
                          : key_from_string(&vm->heap, vm_to_string(vm, value));
}

Object *vm_to_object(Vm *vm, Value value) {
  if (is_object(value)) return as_object(value);
  if (is_nullish(value)) {
    vm_type_error(vm, "Cannot convert undefined or null to object");
    return NULL;
  }
  Wrapper *wrapper = object_new(&vm->model, ((Function *)vm_map_of(vm, value)->constructor)->initial_map);
  wrapper->value = value;
  return &wrapper->object;
}

Value vm_string_result(Vm *vm, String *string) {
  return string ? string_value(string) : vm_range_error(vm, "Invalid string length");
}
