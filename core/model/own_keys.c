// Listing an object's keys: indices in ascending order, then strings, then symbols, each in the order they were added.
#include <stdlib.h>

#include "model/transitions.h"

static bool passes(Key key, unsigned attributes, unsigned filter) {
  if ((filter & KEYS_ENUMERABLE_ONLY) && (attributes & DONT_ENUM)) return false;
  return is_symbol(key) ? (filter & KEYS_SYMBOLS) && !key_is_private(key) : filter & KEYS_STRINGS;
}

static void add_from_table(Heap *heap, ValueList *keys, const Table *table, unsigned filter) {
  TableCursor cursor = {0};
  for (const TableEntry *entry; (entry = table_next(table, &cursor));) {
    if (passes(entry->key, entry->details, filter)) value_list_add(heap, keys, entry->key);
  }
}

static void add_from_map(Heap *heap, ValueList *keys, const Map *map, unsigned filter) {
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    const Descriptor *descriptor = map_descriptor(map, i);
    if (passes(descriptor->key, descriptor->attributes, filter)) value_list_add(heap, keys, descriptor->key);
  }
}

static int compare_indices(const void *a, const void *b) { return *(const Key *)a < *(const Key *)b ? -1 : 1; }

static void add_indices(Heap *heap, ValueList *keys, const Object *object, unsigned filter) {
  for (uint32_t i = 0, count = implicit_element_count(object); i < count; i++) value_list_add(heap, keys, i);
  if (kind_has_dictionary(kind_of(object))) {
    add_from_table(heap, keys, &object->element_dictionary->table, filter);
    if (keys->count > 1) qsort(keys->array->items, keys->count, sizeof(Key), compare_indices);
    return;
  }
  for (uint32_t i = 0; i < object->elements->length; i++) {
    if (object->elements->items[i] != VALUE_HOLE) value_list_add(heap, keys, i);
  }
}

FixedArray *object_own_keys(Model *model, Object *object, unsigned filter) {
  Heap *heap = &model->heap;
  ValueList keys = {0};
  if ((filter & KEYS_STRINGS) && !(filter & KEYS_WITHOUT_INDICES)) add_indices(heap, &keys, object, filter);
  if (filter & KEYS_AS_ADDED) add_from_map(heap, &keys, object->map, filter);
  for (unsigned type = KEYS_STRINGS; !(filter & KEYS_AS_ADDED) && type <= KEYS_SYMBOLS; type++) {
    if (!(filter & type)) continue;
    unsigned one_type = type | (filter & KEYS_ENUMERABLE_ONLY);
    if (object->map->is_dictionary) {
      add_from_table(heap, &keys, object->dictionary, one_type);
    } else {
      add_from_map(heap, &keys, object->map, one_type);
    }
  }
  return value_list_finish(heap, &keys);
}

FixedArray *map_enum_keys(Model *model, Map *map) {
  if (!map->enum_cache) {
    ValueList keys = {0};
    add_from_map(&model->heap, &keys, map, KEYS_STRINGS | KEYS_ENUMERABLE_ONLY);
    map->enum_cache = value_list_finish(&model->heap, &keys);
  }
  return map->enum_cache;
}
