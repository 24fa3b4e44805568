#include "builtins/arguments.h"

#include "builtins/install.h"
#include "text/number.h"

Value throw_about(Vm *vm, const char *format, Value value) { return vm_type_error(vm, format, value); }

Value throw_about_native(Vm *vm, const char *format, const Frame *call) {
  return vm_type_error(vm, format, native_name(call));
}

Value throw_incompatible_receiver(Vm *vm, const Frame *call, const char *class_name) {
  const char *name = native_name(call);
  int prefix = accessor_prefix(name) ? ACCESSOR_PREFIX_LENGTH : 0;
  return vm_type_error(vm, "Method %.*s%s.prototype.%s called on incompatible receiver %v", prefix, name, class_name,
                       name + prefix, receiver_of(call));
}

bool require_new(Vm *vm, const Frame *call) {
  if (!call->is_construct) throw_about_native(vm, "Constructor %s requires 'new'", call);
  return call->is_construct;
}

bool require_callback(Vm *vm, Value value) {
  if (is_callable(value)) return true;
  throw_about(vm, "%t is not a function", value);
  return false;
}

bool require_prototype(Vm *vm, Value value) {
  if (is_object(value) || value == VALUE_NULL) return true;
  throw_about(vm, "Object prototype may only be an Object or null: %v", value);
  return false;
}

Map *map_for_construct(Vm *vm, const Frame *call) {
  return vm_map_for_new_target(vm, callee_of(call), new_target_of(call));
}

Object *construct_instance(Vm *vm, const Frame *call) {
  Map *map = map_for_construct(vm, call);
  return map ? object_new(&vm->model, map) : NULL;
}

FLATTEN String *flat_string_of(Vm *vm, Value value) {
  String *string = is_string(value) ? as_string(value) : vm_to_string(vm, value);
  return string ? string_flat(&vm->heap, string) : NULL;
}

FLATTEN String *string_argument(Vm *vm, const Frame *call, uint32_t index) {
  return flat_string_of(vm, argument(call, index));
}

static NEVER_INLINE double to_integer(Vm *vm, Value value) {
  double integer;
  return vm_to_integer(vm, value, &integer) ? integer : NAN;
}

FLATTEN double integer_argument(Vm *vm, const Frame *call, uint32_t index) {
  Value value = argument(call, index);
  return is_smi(value) ? as_smi(value) : to_integer(vm, value);
}

// `origin` is what a negative position counts back from.
static FLATTEN NEVER_INLINE int64_t position_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length,
                                                      int64_t fallback, int64_t origin) {
  Value value = argument(call, index);
  if (length == THREW) return THREW;
  if (value == VALUE_UNDEFINED) return fallback;
  int64_t position = as_smi(value);
  if (!is_smi(value)) {
    double integer = to_integer(vm, value);
    if (is_nan(integer)) return THREW;
    position = integer > 0x1p53 ? length : integer < -0x1p53 ? 0 : (int64_t)integer;
  }
  if (position < 0) position += origin;
  return position < 0 ? 0 : position < length ? position : length;
}

int64_t clamped_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length, int64_t fallback) {
  return position_argument(vm, call, index, length, fallback, 0);
}

int64_t start_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length) {
  return position_argument(vm, call, index, length, 0, length);
}

int64_t end_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length, int64_t start) {
  int64_t end = start == THREW ? THREW : position_argument(vm, call, index, length, length, length);
  return end == THREW || end > start ? end : start;
}
