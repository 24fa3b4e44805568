// Invariant: each of these throws V8's error, in V8's words, for a receiver or an argument that will not do.
#ifndef SHAPELAB_BUILTINS_ARGUMENTS_H
#define SHAPELAB_BUILTINS_ARGUMENTS_H

#include "vm/runtime/operations.h"

// In place of a length or an index. Passed as a length to a function here, it comes straight back, so calls can chain.
enum { THREW = -1 };

static inline const char *native_name(const Frame *call) { return function_native(callee_of(call))->name; }

// TypeErrors whose format names one thing.
Value throw_about(Vm *vm, const char *format, Value value);
Value throw_about_native(Vm *vm, const char *format, const Frame *call);
Value throw_incompatible_receiver(Vm *vm, const Frame *call, const char *class_name);

bool require_new(Vm *vm, const Frame *call);
bool require_callback(Vm *vm, Value value);
bool require_prototype(Vm *vm, Value value);

// The root for what a built-in constructor makes in this call, and an object on it.
Map *map_for_construct(Vm *vm, const Frame *call);
Object *construct_instance(Vm *vm, const Frame *call);

// ToString, flattened. An exception gives NULL too.
String *flat_string_of(Vm *vm, Value value);
String *string_argument(Vm *vm, const Frame *call, uint32_t index);

// ToIntegerOrInfinity. It gives NaN after throwing.
double integer_argument(Vm *vm, const Frame *call, uint32_t index);

// A position in something this long: kept within it, and `fallback` if undefined.
int64_t clamped_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length, int64_t fallback);
// The same, as slice's first: counted from the end if negative, and 0 if undefined.
int64_t start_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length);
// As slice's second. It is never below `start`.
int64_t end_argument(Vm *vm, const Frame *call, uint32_t index, int64_t length, int64_t start);

#endif
