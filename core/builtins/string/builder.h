// Invariant: a Builder joins pieces in linear time. Past MAX_STRING_LENGTH it drops them, and its result throws.
//
// It starts as {.vm = vm}, and lives in the heap, so it needs no freeing.
#ifndef SHAPELAB_BUILTINS_STRING_BUILDER_H
#define SHAPELAB_BUILTINS_STRING_BUILDER_H

#include "vm/runtime/operations.h"

typedef struct {
  Vm *vm;
  String *buffer;
  uint32_t length;
  uint32_t narrow_room;  // The buffer's length while it is Latin-1, and then 0.
  bool is_too_long;
} Builder;

// Is there room for this many more characters, in one byte each?
ALWAYS_INLINE bool has_narrow_room(const Builder *builder, uint32_t added) {
  return builder->length + added <= builder->narrow_room;
}

// Where they go. The caller then adds to `length`.
ALWAYS_INLINE uint8_t *narrow_end(const Builder *builder) { return string_bytes(builder->buffer) + builder->length; }

void append_slice(Builder *builder, const String *flat, uint32_t start, uint32_t end);
void append_string(Builder *builder, const String *flat);
void append_code_point(Builder *builder, uint32_t code_point);  // A lone surrogate will do.
void append_ascii(Builder *builder, const char *chars);
void append_number(Builder *builder, double number);
bool append_value(Builder *builder, Value value);  // ToString, and then builder_spend. It passes an exception on.

// For each turn of a loop that appends. False, after throwing, if the string or the run has met its limit.
bool builder_spend(Builder *builder);
Value builder_result(Builder *builder);

#endif
