// Looking up, adding, writing, redefining and deleting properties. Indices are passed on to indexed.c.
#include "model/transitions.h"
#include "text/number.h"

enum { SHALLOW_CHAIN = 16 };  // A search of more prototypes than this is work to pay for.

// CanonicalNumericIndexString, for a key that is no array index.
static NEVER_INLINE bool is_numeric_name(Key key) {
  if (!is_string(key) || as_string(key)->length >= NUMBER_TEXT_SIZE) return false;
  const String *name = as_string(key);
  char chars[NUMBER_TEXT_SIZE] = {0};
  char canonical[NUMBER_TEXT_SIZE];
  for (uint32_t i = 0; i < name->length; i++) chars[i] = (char)(string_at(name, i) < 0x80 ? string_at(name, i) : '?');
  if (!strchr("-0123456789IN", chars[0])) return false;
  size_t length = number_to_chars(number_from_chars(chars, name->length), canonical);
  return strcmp(chars, "-0") == 0 || (length == name->length && memcmp(chars, canonical, length) == 0);
}

bool lookup_found(Lookup *lookup, Value *slot, unsigned details) {
  lookup->slot = slot;
  lookup->attributes = details & ALL_ATTRIBUTES;
  lookup->state = PROPERTY_DATA;
  if (details & IS_ACCESSOR) lookup->state = is_smi(*slot) ? PROPERTY_INTRINSIC : PROPERTY_ACCESSOR;
  return true;
}

static bool lookup_failed(const Model *model, Lookup *lookup) {
  if (UNLIKELY(object_is_opaque(model, lookup->holder)) && !key_is_private(lookup->key))
    lookup->state = PROPERTY_EXOTIC;
  return false;
}

bool lookup_own(Model *model, Object *object, Key key, Lookup *lookup) {
  *lookup = (Lookup){.holder = object, .key = key, .descriptor = -1};
  if (key_is_index(key)) return element_lookup(model, lookup) || lookup_failed(model, lookup);
  if (object->map->is_dictionary) {
    lookup->entry = table_find_name(object->dictionary, key);
    if (lookup->entry) return lookup_found(lookup, &lookup->entry->value, lookup->entry->details);
  } else if ((object->map->key_filter & key_bit(key)) &&
             (lookup->descriptor = map_find_descriptor(object->map, key)) >= 0) {
    Descriptor *found = map_descriptor(object->map, lookup->descriptor);
    if (found->is_accessor) return lookup_found(lookup, &found->value, found->attributes | IS_ACCESSOR);
    return lookup_found(lookup, object_field(object, found->field), found->attributes);
  }
  if (kind_is_typed(kind_of(object)) && is_numeric_name(key)) lookup->state = PROPERTY_EXOTIC;
  return lookup_failed(model, lookup);
}

FLATTEN bool lookup_chain(Model *model, Object *object, Key key, Lookup *lookup) {
  for (unsigned depth = 0; !lookup_own(model, object, key, lookup);) {
    object = object->map->prototype;
    if (++depth > SHALLOW_CHAIN) heap_burn(&model->heap, BYTES_PER_FUEL);
    if (!object || lookup->state == PROPERTY_EXOTIC || key_is_private(key)) return false;
  }
  return true;
}

Value property_read(Model *model, const Lookup *data) {
  if (data->slot) return unboxed(*data->slot);
  ElementsKind kind = kind_of(data->holder);
  if (kind_is_typed(kind)) return typed_read(&model->heap, kind, typed_bytes((TypedArray *)data->holder), data->key);
  return string_value(
      string_slice(&model->heap, as_string(((Wrapper *)data->holder)->value), data->key, data->key + 1));
}

AccessorPair *accessor_pair_merged(Model *model, const AccessorPair *pair, Value getter, Value setter) {
  AccessorPair *merged = heap_allocate(&model->heap, CELL_ACCESSOR_PAIR, sizeof(AccessorPair));
  merged->getter = pair && getter == VALUE_NULL ? pair->getter : getter;
  merged->setter = pair && setter == VALUE_NULL ? pair->setter : setter;
  return merged;
}

AccessorPair *accessor_pair_new(Model *model, Value getter, Value setter) {
  return accessor_pair_merged(model, NULL, getter, setter);
}

// Built-ins skip some lookups until a program first touches these keys. V8: LookupIterator::UpdateProtector.
static void update_protectors(Model *model, const Object *object, Key key) {
  const Names *names = &model->heap.names;
  if (model->is_booting) return;
  model->concat_spreadable_used |= key == names->symbol_isConcatSpreadable;
  model->has_instance_used |= key == names->symbol_hasInstance;
  model->array_iteration_changed |= (key == names->symbol_iterator && object->cell.type == CELL_ARRAY) ||
                                    (key == names->next && object == model->roots.array_iterator_prototype);
  model->regexps_changed |= object == model->roots.regexp_prototype ||
                            (key == names->symbol_species && object == model->roots.regexp_constructor);
  model->array_species_changed |= (key == names->constructor && object->cell.type == CELL_ARRAY) ||
                                  (key == names->symbol_species && object == model->roots.array_constructor);
}

// Adds or replaces an entry of a dictionary-mode object.
static void set_entry(Model *model, Object *object, Key key, Value slot, unsigned details) {
  TableEntry *entry = table_find_name(object->dictionary, key);
  if (!entry) entry = table_add(&model->heap, object->dictionary, key, slot);
  entry->value = slot;
  entry->details = details;
  model_count(model, COST_HASH_LOOKUPS, 1);
  prototype_changed(model, object->map);
}

// Gives the map on which a field can hold the value. V8: Map::PrepareForDataProperty.
static Map *map_holding(Model *model, Map *map, unsigned descriptor, Value value, bool stays_const) {
  const Descriptor *field = map_descriptor(map, descriptor);
  // A placeholder keeps a field's representation, but is not of the one map that its values have had.
  bool ends_type =
      value == VALUE_PLACEHOLDER && is_pointer(field->value) && !model->profile->placeholders_keep_field_types;
  if (!ends_type && field_can_hold(field, value) && (stays_const || !field->is_const)) return map;
  Descriptor wanted = field_for_value(map, field->key, value, field->attributes);
  if (ends_type) wanted.value = FIELD_TYPE_ANY;
  wanted.is_const = stays_const;
  return map_with_field(model, map, descriptor, wanted);
}

// Moves to a map in which `key` is a field or an entry, and stores the value there.
static void move_and_store(Model *model, Object *object, Map *map, Key key, Value value, Attributes attributes) {
  object_move_to_map(model, object, map);
  if (map->is_dictionary) {
    set_entry(model, object, key, boxed(model, value), attributes);
  } else {
    const Descriptor *last = map_last_descriptor(map);
    const Descriptor *field = last->key == key ? last : map_descriptor(map, map_find_descriptor(map, key));
    field_store(model, object_field(object, field->field), field->representation, value);
  }
}

// The quiet migration of a runtime function, which --trace-migration does not report.
static NEVER_INLINE void migrate_quietly(Model *model, Object *object) {
  Map *from = object->map;
  object_move_to_map(model, object, map_update(model, from));
  EMIT_MOVE(model, object, from, .kind = EVENT_MIGRATED);
}

static void leave_deprecated_map(Model *model, Object *object) {
  if (object->map->is_deprecated) migrate_quietly(model, object);
}

// V8: Map::TransitionToDataProperty.
FLATTEN void property_add(Model *model, Object *object, Key key, Value value, Attributes attributes,
                          Addition addition) {
  if (key_is_index(key)) {
    element_add(model, object, key, value, attributes);
    return;
  }
  update_protectors(model, object, key);
  leave_deprecated_map(model, object);
  Map *from = object->map;
  if (from->is_dictionary) {
    set_entry(model, object, key, boxed(model, value), attributes);
    return;
  }
  Event event = {.kind = EVENT_TRANSITION_FOLLOWED};
  Map *map = map_find_child(from, key, false, attributes);
  if (map) {
    Representation before = map_last_descriptor(map)->representation;
    Map *child = map;
    if (addition == ADDED_IN_BULK && before == REP_HEAP_OBJECT && is_double(value)) {
      Descriptor any_pointer = field_for_value(from, key, VALUE_NULL, attributes);
      field_generalize(model, child, from->descriptor_count, &any_pointer);
    }
    map = map_holding(model, child, from->descriptor_count, value, true);
    if (map != child)
      event = (Event){.kind = EVENT_FIELD_NEEDS_NEW_MAP, .old_representation = before, .representation = REP_DOUBLE};
  } else if (map_is_too_wide(model, from, addition, &event)) {
    map = map_normalized(model, from, from->elements_kind, DROP_INOBJECT);
  } else {
    map = map_add_descriptor(model, from, field_for_value(from, key, value, attributes));
    event = (Event){.kind = map->back_pointer ? EVENT_TRANSITION_MADE : EVENT_TRANSITION_UNRECORDED};
  }
  uint32_t backing = object->properties->length;
  move_and_store(model, object, map, key, value, attributes);
  event.key = key;
  event.value = value;
  if (!model->on_event) return;
  emit_move(model, &event, object, from);
  if (!map->is_dictionary && object->properties->length > backing) {
    EMIT_MOVE(model, object, from, .kind = EVENT_BACKING_GREW, .old_capacity = backing,
              .capacity = object->properties->length, .key = key);
  }
}

// V8: LookupIterator::PrepareForDataProperty, WriteDataValue.
void property_write(Model *model, const Lookup *data, Value value) {
  Object *object = data->holder;
  if (key_is_index(data->key)) {
    element_write(model, data, value);
    return;
  }
  update_protectors(model, object, data->key);
  if (data->entry) {
    *data->slot = boxed(model, value);
    return;
  }
  // Even the same value ends constness. Only a literal's placeholder does not count as a value.
  bool stays_const = *data->slot == VALUE_PLACEHOLDER || value == VALUE_PLACEHOLDER;
  leave_deprecated_map(model, object);
  Map *from = object->map;
  // V8's placeholder in a Double field is a NaN, which only a number may replace. V8: LookupIterator::CanStayConst.
  if (!from->is_dictionary && map_descriptor(from, data->descriptor)->representation == REP_DOUBLE)
    stays_const &= is_number(value) || value == VALUE_PLACEHOLDER;
  Map *map = from->is_dictionary ? from : map_holding(model, from, data->descriptor, value, stays_const);
  if (map == from && !map->is_dictionary) {
    const Descriptor *field = map_descriptor(map, data->descriptor);
    field_store(model, object_field(object, field->field), field->representation, value);
    if (is_double(value) && !stays_const)
      EMIT_MOVE(model, object, from, .kind = EVENT_NUMBER_STORED, .representation = field->representation,
                .key = data->key, .value = value);
    return;
  }
  move_and_store(model, object, map, data->key, value, data->attributes);
  if (map == from) return;
  EventKind rule = map->is_dictionary ? EVENT_NORMALIZED_WITH_NO_PATH : EVENT_FIELD_NEEDS_NEW_MAP;
  Representation before = map_descriptor(from, data->descriptor)->representation;
  EMIT_MOVE(model, object, from, .kind = rule, .old_representation = before, .representation = REP_DOUBLE,
            .key = data->key, .value = value);
}

void property_delete(Model *model, const Lookup *lookup) {
  if (key_is_index(lookup->key)) {
    element_delete(model, lookup);
    return;
  }
  Object *object = lookup->holder;
  update_protectors(model, object, lookup->key);
  object_normalize(model, object, EVENT_NORMALIZED_BY_DELETE, lookup->key);
  table_remove(&model->heap, object->dictionary, table_find_name(object->dictionary, lookup->key));
  model_count(model, COST_HASH_LOOKUPS, 1);
  prototype_changed(model, object->map);
  object_refasten_prototype(model, object);
}

// V8: LookupIterator::ReconfigureDataProperty, MapUpdater::ReconfigureExistingProperty.
void property_reconfigure(Model *model, const Lookup *lookup, Value value, Attributes attributes) {
  Object *object = lookup->holder;
  if (key_is_index(lookup->key)) {
    element_redefine(model, object, lookup->key, value, attributes);
    return;
  }
  update_protectors(model, object, lookup->key);
  Map *from = object->map;
  Map *map = from;
  if (!from->is_dictionary && !from->back_pointer) {
    map = map_normalized(model, from, from->elements_kind, DROP_INOBJECT);
  } else if (!from->is_dictionary) {
    Descriptor wanted = field_for_value(from, lookup->key, VALUE_PLACEHOLDER, attributes);
    wanted.is_const = false;
    map = map_with_field(model, from, lookup->descriptor, wanted);
    if (!map->is_dictionary) map = map_holding(model, map, lookup->descriptor, value, false);
  }
  move_and_store(model, object, map, lookup->key, value, attributes);
  EventKind rule = map->is_dictionary && !from->is_dictionary ? EVENT_NORMALIZED_BY_ATTRIBUTES : EVENT_RECONFIGURED;
  EMIT_MOVE(model, object, from, .kind = rule, .key = lookup->key);
}

void property_define_accessor(Model *model, Object *object, Key key, Value getter, Value setter,
                              Attributes attributes) {
  update_protectors(model, object, key);
  if (!key_is_index(key)) leave_deprecated_map(model, object);
  Map *from = object->map;
  Map *map =
      key_is_index(key) || from->is_dictionary ? NULL : map_with_accessor(model, from, key, getter, setter, attributes);
  if (map) {
    bool is_new = map->number == NO_MAP_NUMBER;
    object_move_to_map(model, object, map);
    EventKind rule = !map->back_pointer ? EVENT_TRANSITION_UNRECORDED
                     : is_new           ? EVENT_TRANSITION_MADE
                                        : EVENT_TRANSITION_FOLLOWED;
    if (map != from) EMIT_MOVE(model, object, from, .kind = rule, .key = key, .value = VALUE_HOLE);
    return;
  }
  Lookup old;
  lookup_own(model, object, key, &old);
  const AccessorPair *old_pair = old.state == PROPERTY_ACCESSOR ? property_accessors(&old) : NULL;
  Value pair = cell_value(accessor_pair_merged(model, old_pair, getter, setter));
  if (key_is_index(key)) {
    element_redefine(model, object, key, pair, attributes | IS_ACCESSOR);
    return;
  }
  object_normalize(model, object, EVENT_NORMALIZED_BY_ACCESSOR, key);
  set_entry(model, object, key, pair, attributes | IS_ACCESSOR);
  object_refasten_prototype(model, object);
}

void property_restrict_intrinsic(Model *model, const Lookup *intrinsic, Attributes attributes) {
  Value accessor = *intrinsic->slot;
  object_normalize(model, intrinsic->holder, EVENT_NORMALIZED_BY_ATTRIBUTES, intrinsic->key);
  set_entry(model, intrinsic->holder, intrinsic->key, accessor, attributes | IS_ACCESSOR);
  object_refasten_prototype(model, intrinsic->holder);
}
