// Invariant: a buffer never changes its length and is never detached, so a view that fitted it once always does.
#ifndef SHAPELAB_BUILTINS_BINARY_ARRAY_BUFFER_H
#define SHAPELAB_BUILTINS_BINARY_ARRAY_BUFFER_H

#include "builtins/library.h"

static inline ByteArray *buffer_bytes(const Object *buffer) { return as_pointer(((const Wrapper *)buffer)->value); }

Object *array_buffer_new(Vm *vm, Map *map, int64_t byte_length);
// A typed array or a DataView. The range must lie in the buffer.
Object *view_new(Vm *vm, Map *map, Object *buffer, int64_t byte_offset, int64_t length);

typedef enum { VIEW_BUFFER, VIEW_BYTE_LENGTH, VIEW_BYTE_OFFSET, VIEW_LENGTH } ViewProperty;

NativeFunction view_get;  // A getter. Its operation is a ViewProperty.

// ToIndex, up to a limit. The message of its RangeError may name the argument with %v.
int64_t index_argument(Vm *vm, const Frame *call, uint32_t index, int64_t limit, const char *message);

extern const char offset_outside_buffer[];

#endif
