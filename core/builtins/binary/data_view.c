// DataView.
#include "builtins/array/array_like.h"
#include "builtins/binary/array_buffer.h"

enum { WRITES = 0x80 };  // In a method's variant, beside its typed kind.

// https://tc39.es/ecma262/#sec-dataview-buffer-byteoffset-bytelength
static Value data_view_construct(Vm *vm, Frame *call) {
  Value buffer = argument(call, 0);
  if (!require_new(vm, call)) return VALUE_EXCEPTION;
  if (!is_instance(buffer, JS_ARRAY_BUFFER_TYPE)) {
    return vm_type_error(vm, "First argument to DataView constructor must be an ArrayBuffer");
  }
  int64_t length = buffer_bytes(as_object(buffer))->length;
  int64_t offset = index_argument(vm, call, 1, length, offset_outside_buffer);
  if (offset == THREW) return VALUE_EXCEPTION;
  length -= offset;
  if (argument(call, 2) != VALUE_UNDEFINED) length = index_argument(vm, call, 2, length, "Invalid DataView length %v");
  Map *map = length == THREW ? NULL : map_for_construct(vm, call);
  return map ? object_value(view_new(vm, map, as_object(buffer), offset, length)) : VALUE_EXCEPTION;
}

// Every machine that we build for is little-endian, as WebAssembly is.
static void copy_in_order(uint8_t *to, const uint8_t *from, uint32_t size, bool is_little_endian) {
  for (uint32_t i = 0; i < size; i++) to[i] = from[is_little_endian ? i : size - 1 - i];
}

// https://tc39.es/ecma262/#sec-getviewvalue
// https://tc39.es/ecma262/#sec-setviewvalue
static Value data_view_access(Vm *vm, Frame *call) {
  static const char outside[] = "Offset is outside the bounds of the DataView";
  if (!is_instance(receiver_of(call), JS_DATA_VIEW_TYPE)) return throw_incompatible_receiver(vm, call, "DataView");
  const TypedArray *view = as_pointer(receiver_of(call));
  bool writes = variant_of(call) & WRITES;
  ElementsKind kind = variant_of(call) & ~WRITES;
  uint32_t size = typed_element_size(kind);
  int64_t index = index_argument(vm, call, 0, MAX_SAFE_LENGTH, outside);
  if (index == THREW) return VALUE_EXCEPTION;
  Value number = writes ? vm_to_number(vm, argument(call, 1)) : VALUE_UNDEFINED;
  if (is_exception(number)) return number;
  if (index + size > view->length) return vm_range_error(vm, outside);

  bool is_little_endian = to_boolean(argument(call, 1 + writes));
  _Alignas(double) uint8_t element[sizeof(double)];
  if (!writes) {
    copy_in_order(element, typed_bytes(view) + index, size, is_little_endian);
    return number_value(&vm->heap, as_number(typed_read(&vm->heap, kind, element, 0)));
  }
  typed_write(kind, element, 0, number);
  copy_in_order(typed_bytes(view) + index, element, size, is_little_endian);
  return VALUE_UNDEFINED;
}

#define ACCESSORS(Name, kind) \
  {"get" #Name, data_view_access, 1, kind, 0}, { "set" #Name, data_view_access, 2, kind | WRITES, 0 }

static const Native data_view_methods[] = {
    {"get buffer", view_get, 0, VIEW_BUFFER, 0},
    {"get byteLength", view_get, 0, VIEW_LENGTH, 0},
    {"get byteOffset", view_get, 0, VIEW_BYTE_OFFSET, 0},
    ACCESSORS(Int8, INT8_ELEMENTS),
    ACCESSORS(Uint8, UINT8_ELEMENTS),
    ACCESSORS(Int16, INT16_ELEMENTS),
    ACCESSORS(Uint16, UINT16_ELEMENTS),
    ACCESSORS(Int32, INT32_ELEMENTS),
    ACCESSORS(Uint32, UINT32_ELEMENTS),
    ACCESSORS(Float32, FLOAT32_ELEMENTS),
    ACCESSORS(Float64, FLOAT64_ELEMENTS),
    {0},
};

void install_data_view(Vm *vm) {
  static const Native constructor = {"DataView", data_view_construct, 1, 0, NATIVE_CONSTRUCTOR};
  vm->roots.data_view_prototype =
      prototype_of_class(install_tagged_class(vm, &constructor, JS_DATA_VIEW_TYPE, NULL, data_view_methods));
}
