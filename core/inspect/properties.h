// One way to go through an object's named properties and elements, whatever its mode and kind.
#ifndef SHAPELAB_INSPECT_PROPERTIES_H
#define SHAPELAB_INSPECT_PROPERTIES_H

#include "model/elements.h"

// It starts as {0}.
typedef struct {
  Key key;
  Value value;  // As its slot holds it. An accessor's is an AccessorPair or an Intrinsic.
  Attributes attributes;
  bool is_accessor;
  const Descriptor *descriptor;  // NULL in a dictionary.
  TableCursor cursor;
} Property;

bool next_entry(const Table *table, Property *property);
bool next_property(const Object *object, Property *property);

// How many of a map's keys the other has, and for how many the two agree in order.
unsigned count_shared_keys(const Map *map, const Map *other);
unsigned count_keys_in_step(const Map *map, const Map *other);

// For all kinds but those with a dictionary.
uint32_t element_capacity(const Object *object);
Value element_at(const Heap *heap, const Object *object, uint32_t index);

// V8's name for the class of its elements' store.
const char *store_name(const Object *object);

#endif
