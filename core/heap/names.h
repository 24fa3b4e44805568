// The keys that the engine uses often, made once. Any other can be had from name_key.
#ifndef SHAPELAB_HEAP_NAMES_H
#define SHAPELAB_HEAP_NAMES_H

#include "heap/value.h"

// clang-format off
#define COMMON_NAMES(X)                                                                                       \
  X(length) X(name) X(prototype) X(constructor) X(message) X(stack) X(value) X(done) X(next) X(get) X(set)    \
  X(writable) X(enumerable) X(configurable) X(toString) X(valueOf) X(toJSON) X(callee) X(raw) X(undefined)    \
  X(object) X(boolean) X(number) X(string) X(symbol) X(function) X(lastIndex)

#define WELL_KNOWN_SYMBOLS(X)                                                                                 \
  X(asyncIterator) X(hasInstance) X(isConcatSpreadable) X(iterator) X(match) X(matchAll) X(replace) X(search) \
  X(species) X(split) X(toPrimitive) X(toStringTag) X(unscopables)
// clang-format on

#define AS_NAME_MEMBER(name) Key name;
#define AS_SYMBOL_MEMBER(name) Key symbol_##name;

typedef struct {
  Key empty;
  COMMON_NAMES(AS_NAME_MEMBER)
  WELL_KNOWN_SYMBOLS(AS_SYMBOL_MEMBER)
} Names;

#endif
