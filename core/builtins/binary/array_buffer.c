// ArrayBuffer, and what typed arrays and DataView have in common as views of one.
#include "builtins/binary/array_buffer.h"

#include "builtins/array/arrays.h"

const char offset_outside_buffer[] = "Start offset %v is outside the bounds of the buffer";

// https://tc39.es/ecma262/#sec-toindex
int64_t index_argument(Vm *vm, const Frame *call, uint32_t index, int64_t limit, const char *message) {
  double integer = integer_argument(vm, call, index);
  if (integer >= 0 && integer <= (double)limit) return (int64_t)integer;
  if (!is_nan(integer)) vm_range_error(vm, message, argument(call, index));
  return THREW;
}

// https://tc39.es/ecma262/#sec-allocatearraybuffer
Object *array_buffer_new(Vm *vm, Map *map, int64_t byte_length) {
  if (byte_length > UINT32_MAX) return vm_range_error(vm, "Array buffer allocation failed"), NULL;
  if (!vm_reserve(vm, byte_length) || !spend_in_bulk(vm, (uint32_t)byte_length / sizeof(Value))) return NULL;
  Wrapper *buffer = object_new(&vm->model, map);
  buffer->value = cell_value(byte_array_new(&vm->heap, (uint32_t)byte_length));
  return &buffer->object;
}

Object *view_new(Vm *vm, Map *map, Object *buffer, int64_t byte_offset, int64_t length) {
  TypedArray *view = object_new(&vm->model, map);
  view->buffer = buffer;
  view->data = buffer_bytes(buffer);
  view->byte_offset = (uint32_t)byte_offset;
  view->length = (uint32_t)length;
  return &view->object;
}

Value view_get(Vm *vm, Frame *call) {
  bool is_typed = is_typed_method(call);
  if (!is_instance(receiver_of(call), is_typed ? JS_TYPED_ARRAY_TYPE : JS_DATA_VIEW_TYPE)) {
    return throw_incompatible_receiver(vm, call, is_typed ? "TypedArray" : "DataView");
  }
  const TypedArray *view = as_pointer(receiver_of(call));
  ViewProperty property = operation_of(call);
  if (property == VIEW_BUFFER) return object_value(view->buffer);
  if (property == VIEW_BYTE_OFFSET) return index_value(vm, view->byte_offset);
  uint32_t size = property == VIEW_LENGTH ? 1 : typed_element_size(kind_of(&view->object));
  return index_value(vm, view->length * size);
}

// https://tc39.es/ecma262/#sec-arraybuffer-length
static Value buffer_construct(Vm *vm, Frame *call) {
  int64_t length =
      require_new(vm, call) ? index_argument(vm, call, 0, MAX_SAFE_LENGTH, "Invalid array buffer length") : THREW;
  if (length == THREW) return VALUE_EXCEPTION;
  if (is_object(argument(call, 1))) {
    Value most = get_named(vm, argument(call, 1), "maxByteLength");
    if (most != VALUE_UNDEFINED)
      return is_exception(most) ? most : vm_refuse(vm, "A resizable ArrayBuffer is not supported yet");
  }
  Map *map = map_for_construct(vm, call);
  return object_result(map ? array_buffer_new(vm, map, length) : NULL);
}

// https://tc39.es/ecma262/#sec-arraybuffer.isview
static Value buffer_is_view(Vm *vm, Frame *call) {
  (void)vm;
  Value value = argument(call, 0);
  return boolean_value(is_instance(value, JS_TYPED_ARRAY_TYPE) || is_instance(value, JS_DATA_VIEW_TYPE));
}

static const ByteArray *this_bytes(Vm *vm, const Frame *call) {
  if (is_instance(receiver_of(call), JS_ARRAY_BUFFER_TYPE)) return buffer_bytes(as_object(receiver_of(call)));
  throw_incompatible_receiver(vm, call, "ArrayBuffer");
  return NULL;
}

enum { BUFFER_LENGTH, BUFFER_ABILITY };  // No buffer here is resizable or detached.

static Value buffer_get(Vm *vm, Frame *call) {
  const ByteArray *bytes = this_bytes(vm, call);
  if (!bytes) return VALUE_EXCEPTION;
  return variant_of(call) == BUFFER_LENGTH ? index_value(vm, bytes->length) : VALUE_FALSE;
}

// https://tc39.es/ecma262/#sec-arraybuffer.prototype.slice
static Value buffer_slice(Vm *vm, Frame *call) {
  const ByteArray *from = this_bytes(vm, call);
  if (!from) return VALUE_EXCEPTION;
  int64_t start = start_argument(vm, call, 0, from->length);
  int64_t end = end_argument(vm, call, 1, from->length, start);
  if (end == THREW) return VALUE_EXCEPTION;
  Value constructor = species_constructor(vm, as_object(receiver_of(call)), vm->roots.array_buffer);
  if (is_exception(constructor)) return constructor;
  Value result = vm_construct(vm, constructor, constructor, 1, (Value[]){index_value(vm, end - start)});
  if (is_exception(result)) return result;
  if (!is_instance(result, JS_ARRAY_BUFFER_TYPE)) {
    return throw_about(vm, "Method ArrayBuffer.prototype.slice called on incompatible receiver %v", result);
  }
  ByteArray *to = buffer_bytes(as_object(result));
  if (to == from) return vm_type_error(vm, "ArrayBuffer subclass returned this from species constructor");
  if (to->length < end - start) {
    return vm_type_error(vm, "Derived ArrayBuffer constructor created a buffer which was too small");
  }
  memcpy(to->bytes, from->bytes + start, end - start);
  return spend_on_characters(vm, (uint32_t)(end - start)) ? result : VALUE_EXCEPTION;
}

void install_array_buffer(Vm *vm) {
  static const Native constructor = {"ArrayBuffer", buffer_construct, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native statics[] = {{"isView", buffer_is_view, 1, 0, 0}, SPECIES_GETTER, {0}};
  static const Native methods[] = {
      {"get byteLength", buffer_get, 0, BUFFER_LENGTH, 0},    {"slice", buffer_slice, 2, 0, 0},
      {"get maxByteLength", buffer_get, 0, BUFFER_LENGTH, 0}, {"get resizable", buffer_get, 0, BUFFER_ABILITY, 0},
      {"get detached", buffer_get, 0, BUFFER_ABILITY, 0},     {0},
  };
  vm->roots.array_buffer = install_tagged_class(vm, &constructor, JS_ARRAY_BUFFER_TYPE, statics, methods);
}
