// Invariant: a buffer never changes its length and is never detached, so a view that fitted it once always does.
#ifndef SHAPELAB_BUILTINS_ARRAY_BUFFER_H
#define SHAPELAB_BUILTINS_ARRAY_BUFFER_H

#include "builtins/native_class.h"

void install_buffers(Vm *vm);  // ArrayBuffer and DataView.
void install_data_view(Vm *vm);

static inline ByteArray *buffer_bytes(const Object *buffer) { return as_pointer(((const Wrapper *)buffer)->value); }

Object *array_buffer_new(Vm *vm, Map *map, uint64_t byte_length);
// A typed array or a DataView. The range must lie in the buffer.
Object *view_new(Vm *vm, Map *map, Object *buffer, uint64_t byte_offset, uint64_t length);

typedef enum { VIEW_BUFFER, VIEW_BYTE_LENGTH, VIEW_BYTE_OFFSET, VIEW_LENGTH } ViewProperty;

NativeFunction view_get;  // A getter. Its operation is a ViewProperty.

// ToIndex, up to a limit. The message of its RangeError may name the value with %v.
bool to_index(Vm *vm, Value value, uint64_t limit, const char *message, uint64_t *index);

extern const char offset_outside_buffer[];

#endif
