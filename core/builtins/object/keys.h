// Listing an object's own keys, values and entries.
#ifndef SHAPELAB_BUILTINS_OBJECT_KEYS_H
#define SHAPELAB_BUILTINS_OBJECT_KEYS_H

#include "builtins/library.h"

NativeFunction object_keys;    // Its variant is a filter for vm_own_keys.
NativeFunction object_values;  // Its variant is an IterationKind.

bool spend_on_properties(Vm *vm, const Object *object);
Object *to_listable(Vm *vm, Value value);  // ToObject, and then reserve_keys.

// Call it before listing an object's keys: a string or typed array has far more of them than it takes memory.
bool reserve_keys(Vm *vm, const Object *object);

// A walk over an object's own string keys that reads fields directly for as long as its map stays the same.
typedef struct {
  Object *object;
  const Map *map;
  const FixedArray *keys;  // NULL if the map's descriptors list them all.
  uint32_t index;
  Key key;
  Value value;  // The hole if the caller must look it up.
} KeyWalk;

bool key_walk_start(Vm *vm, Object *object, unsigned filter, KeyWalk *walk);  // False if that threw.
bool key_walk_next(KeyWalk *walk);

Value object_list_keys(Vm *vm, Object *object, unsigned filter, ElementsKind kind);

#endif
