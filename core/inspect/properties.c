#include "inspect/properties.h"

bool next_entry(const Table *table, Property *property) {
  const TableEntry *entry = table_next(table, &property->cursor);
  if (!entry) return false;
  property->key = entry->key;
  property->value = entry->value;
  property->attributes = entry->details;
  property->is_accessor = entry->details & IS_ACCESSOR;
  return true;
}

bool next_property(const Object *object, Property *property) {
  if (object->map->is_dictionary) return next_entry(object->dictionary, property);
  if (property->cursor.index == object->map->descriptor_count) return false;
  const Descriptor *descriptor = map_descriptor(object->map, property->cursor.index++);
  property->descriptor = descriptor;
  property->key = descriptor->key;
  property->value = descriptor->is_accessor ? descriptor->value : *object_field(object, descriptor->field);
  property->attributes = descriptor->attributes;
  property->is_accessor = descriptor->is_accessor;
  return true;
}

unsigned count_shared_keys(const Map *map, const Map *other) {
  unsigned count = 0;
  for (unsigned i = 0; i < map->descriptor_count; i++)
    count += map_find_descriptor(other, map_descriptor(map, i)->key) >= 0;
  return count;
}

unsigned count_keys_in_step(const Map *map, const Map *other) {
  unsigned at = 0;
  while (at < map->descriptor_count && at < other->descriptor_count &&
         map_descriptor(map, at)->key == map_descriptor(other, at)->key)
    at++;
  return at;
}

uint32_t element_capacity(const Object *object) {
  return kind_is_typed(kind_of(object)) ? ((const TypedArray *)object)->length : object->elements->length;
}

Value element_at(const Heap *heap, const Object *object, uint32_t index) {
  ElementsKind kind = kind_of(object);
  if (kind_is_typed(kind)) return typed_read(heap, kind, typed_bytes((const TypedArray *)object), index);
  return object->elements->items[index];
}

const char *store_name(const Object *object) {
  ElementsKind kind = kind_of(object);
  if (kind_has_dictionary(kind)) return "NumberDictionary";
  if (kind_is_typed(kind)) return "ByteArray";
  return kind_is_double(kind) && object->elements->length ? "FixedDoubleArray" : "FixedArray";
}
