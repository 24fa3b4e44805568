// Object.preventExtensions, seal and freeze. V8: JSObject::PreventExtensionsWithTransition.
#include "model/transitions.h"

static MapOrigin edge_of(IntegrityLevel level) {
  return level == LEVEL_FROZEN ? ORIGIN_FREEZE : level == LEVEL_SEALED ? ORIGIN_SEAL : ORIGIN_PREVENT_EXTENSIONS;
}

static Attributes attributes_for_entry(const TableEntry *entry, MapOrigin edge) {
  bool is_pair = (entry->details & IS_ACCESSOR) && !is_smi(entry->value);
  return key_is_private(entry->key) ? 0 : lock_attributes(edge, is_pair);
}

static void lock_table(Table *table, MapOrigin edge) {
  TableCursor cursor = {0};
  for (TableEntry *entry; (entry = table_next(table, &cursor));) entry->details |= attributes_for_entry(entry, edge);
}

bool object_is_locked(Model *model, Object *object, IntegrityLevel level) {
  if (object->map->is_extensible) return false;
  if (level == LEVEL_NONEXTENSIBLE) return true;
  // V8 takes a typed array's elements for sealed, though each says that it is configurable.
  uint32_t typed_elements = kind_is_typed(kind_of(object)) ? ((TypedArray *)object)->length : 0;
  if (typed_elements > 0 && level == LEVEL_FROZEN) return false;
  const FixedArray *keys = object_own_keys(model, object, KEYS_STRINGS | KEYS_SYMBOLS);
  for (uint32_t i = typed_elements; i < keys->length; i++) {
    Lookup lookup;
    lookup_own(model, object, keys->items[i], &lookup);
    // V8 passes over its own accessors when it tests a fast map for writable properties.
    bool is_accessor = lookup.state == PROPERTY_ACCESSOR || (lookup.state == PROPERTY_INTRINSIC && !lookup.entry);
    if (lock_attributes(edge_of(level), is_accessor) & ~lookup.attributes) return false;
  }
  return true;
}

static Map *locked_map(Model *model, Object *object, MapOrigin edge) {
  Map *map = map_update(model, object->map);
  Map *child = map_find_special_child(map, edge);
  if (child) return child;
  if (map_can_have_more_children(map)) return map_with_lock(model, map, edge, false);
  if (!object->map->is_dictionary) {
    object_move_to_map(model, object, map_normalized(model, object->map, kind_of(object), DROP_INOBJECT));
  }
  lock_table(object->dictionary, edge);
  return map_with_lock(model, object->map, edge, true);
}

// A frozen element no longer follows its parameter.
static void drop_aliases(Model *model, Object *arguments) {
  FixedArray *aliases = as_pointer(((Arguments *)arguments)->aliases);
  for (uint32_t i = 0; i < aliases->length; i++) {
    Lookup lookup;
    if (!lookup_own(model, arguments, i, &lookup) || lookup.state != PROPERTY_DATA) continue;
    element_redefine(model, arguments, i, property_read(model, &lookup), lookup.attributes | READ_ONLY);
  }
}

void object_lock(Model *model, Object *object, IntegrityLevel level) {
  if (object_is_locked(model, object, level)) return;
  ElementsKind kind = kind_of(object);
  if (kind_is_fast(kind)) elements_transition(model, object, kind_union(kind, PACKED_ELEMENTS), VALUE_HOLE);
  if (kind_is_aliased(kind) && level == LEVEL_FROZEN) drop_aliases(model, object);

  Map *from = object->map;
  Map *map = locked_map(model, object, edge_of(level));
  if (kind_has_dictionary(map->elements_kind)) {
    if (!kind_has_dictionary(kind_of(object))) object->element_dictionary = sparse_from_store(model, object);
    object->element_dictionary->is_pinned = true;
    lock_table(&object->element_dictionary->table, edge_of(level));
  }
  object_move_to_map(model, object, map);
  EMIT_MOVE(model, object, from, .kind = EVENT_LOCKED, .level = level);
}
