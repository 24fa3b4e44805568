// The raw numbers of a typed array. V8: TypedElementsAccessor.
#ifndef SHAPELAB_MODEL_TYPED_ELEMENTS_H
#define SHAPELAB_MODEL_TYPED_ELEMENTS_H

#include "model/object.h"
#include "text/number.h"

extern const uint8_t typed_element_sizes[];  // By kind, from INT8_ELEMENTS on.

static inline uint8_t *typed_bytes(const TypedArray *array) { return array->data->bytes + array->byte_offset; }

static inline int32_t value_to_int32(Value number) {
  return LIKELY(is_smi(number)) ? as_smi(number) : number_to_int32(as_double(number));
}

// The inline forms are for the interpreter.
Value typed_read(const Heap *heap, ElementsKind kind, const uint8_t *bytes, uint32_t index);
void typed_write(ElementsKind kind, uint8_t *bytes, uint32_t index, Value number);

ALWAYS_INLINE Value typed_read_inline(const Heap *heap, ElementsKind kind, const uint8_t *bytes, uint32_t index) {
  double number;
  switch (kind) {
    case INT8_ELEMENTS: return smi_value(((const int8_t *)bytes)[index]);
    case INT16_ELEMENTS: return smi_value(((const int16_t *)bytes)[index]);
    case UINT16_ELEMENTS: return smi_value(((const uint16_t *)bytes)[index]);
    case INT32_ELEMENTS: return integer_value(heap, ((const int32_t *)bytes)[index]);
    case UINT32_ELEMENTS: return integer_value(heap, ((const uint32_t *)bytes)[index]);
    case FLOAT32_ELEMENTS: number = ((const float *)bytes)[index]; break;
    case FLOAT64_ELEMENTS: number = ((const double *)bytes)[index]; break;
    default: return smi_value(bytes[index]);
  }
  return double_value(LIKELY(number == number) ? number : NAN);
}

ALWAYS_INLINE void typed_write_inline(ElementsKind kind, uint8_t *bytes, uint32_t index, Value number) {
  switch (kind) {
    case FLOAT64_ELEMENTS: ((double *)bytes)[index] = as_number(number); break;
    case FLOAT32_ELEMENTS: ((float *)bytes)[index] = (float)as_number(number); break;
    case INT32_ELEMENTS:
    case UINT32_ELEMENTS: ((int32_t *)bytes)[index] = value_to_int32(number); break;
    case INT16_ELEMENTS:
    case UINT16_ELEMENTS: ((uint16_t *)bytes)[index] = (uint16_t)value_to_int32(number); break;
    case UINT8_CLAMPED_ELEMENTS:
      bytes[index] = as_number(number) >= UINT8_MAX ? UINT8_MAX
                     : as_number(number) > 0        ? (uint8_t)rint(as_number(number))
                                                    : 0;
      break;
    default: bytes[index] = (uint8_t)value_to_int32(number);
  }
}

#endif
