#include "model/typed_elements.h"

#define AS_SIZE(kind, Name, Type) sizeof(Type),
const uint8_t typed_element_sizes[] = {TYPED_KINDS(AS_SIZE)};

Value typed_read(const Heap *heap, ElementsKind kind, const uint8_t *bytes, uint32_t index) {
  return typed_read_inline(heap, kind, bytes, index);
}

void typed_write(ElementsKind kind, uint8_t *bytes, uint32_t index, Value number) {
  typed_write_inline(kind, bytes, index, number);
}
