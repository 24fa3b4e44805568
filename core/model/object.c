// Making objects, and moving them from one map to another.
#include "heap/origin.h"
#include "model/transitions.h"

void *object_new(Model *model, Map *map) {
  Object *object = object_allocate(model, map, sizeof(Object));
  if (map->cell_type != CELL_OBJECT) memset(object + 1, 0, map->slots_offset - sizeof(Object));
  if (map_is_callable(map)) {
    ((Function *)object)->name = as_string(model->heap.names.empty);
    ((Function *)object)->prototype = VALUE_HOLE;
  }
  if (map->is_dictionary) object->dictionary = table_new(&model->heap, sizeof(Table), 0);
  if (kind_has_dictionary(map->elements_kind)) object->element_dictionary = sparse_from_store(model, object);
  if (map->number == NO_MAP_NUMBER) map_give_number(model, map);
  if (map->counter > 0 && map->origin == ORIGIN_CONSTRUCTOR) slack_tracking_step(model, map);
  return object;
}

Object *object_new_plain(Model *model) { return object_new(model, model->roots.literal_maps[0]); }

Object *object_new_iterator_result(Model *model, Value value, bool done) {
  Object *result = object_allocate(model, model->roots.iterator_result_map, sizeof(Object));
  object_slots(result)[0] = boxed(model, value);
  object_slots(result)[1] = boolean_value(done);
  return result;
}

static Table *table_copy(Heap *heap, const Table *source) {
  Table *copy = table_new(heap, size_without_origin(&source->cell), source->count);
  memcpy(copy + 1, source + 1, size_without_origin(&source->cell) - sizeof(Table));
  TableCursor cursor = {0};
  for (const TableEntry *entry; (entry = table_next(source, &cursor));) {
    table_add(heap, copy, entry->key, entry->value)->details = entry->details;
  }
  return copy;
}

Object *object_copy(Model *model, const Object *source) {
  Map *map = source->map;
  Object *copy = object_allocate(model, map, map->object_size);
  for (size_t i = 0; i < (map->object_size - sizeof(Object)) / sizeof(Value); i++) {
    ((Value *)(copy + 1))[i] = ((const Value *)(source + 1))[i];
  }
  copy->properties = source->properties;
  copy->elements = source->elements;
  if (map->is_dictionary) {
    copy->dictionary = table_copy(&model->heap, source->dictionary);
  } else if (source->properties->length > 0) {
    backing_resize(model, copy, source->properties->length);
  }
  if (kind_has_dictionary(map->elements_kind)) {
    copy->element_dictionary = (ElementDictionary *)table_copy(&model->heap, &source->element_dictionary->table);
  } else if (source->elements->length > 0 && !store_is_shared(source->elements)) {
    copy->elements = store_copy(model, source->elements, source->elements->length);
  }
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    if (map_descriptor(map, i)->representation != REP_DOUBLE) continue;
    Value *field = object_field(copy, map_descriptor(map, i)->field);
    *field = boxed(model, unboxed(*field));
  }
  return copy;
}

void backing_resize(Model *model, Object *object, unsigned length) {
  object->properties = store_copy(model, object->properties, length);
}

static unsigned backing_length(const Map *map) {
  return map->field_count > map->inobject ? map->field_count - map->inobject + map->unused : 0;
}

static void set_map(Model *model, Object *object, Map *map) {
  prototype_changed(model, object->map);
  object->map = map;
  map_give_number(model, map);
}

static void clear_slots(Object *object) {
  for (unsigned i = 0; i < object->map->inobject; i++) object_slots(object)[i] = VALUE_UNDEFINED;
}

static Value slot_of_descriptor(const Object *object, const Descriptor *descriptor) {
  return descriptor->is_accessor ? descriptor->value : *object_field(object, descriptor->field);
}

static void move_to_dictionary(Model *model, Object *object, Map *map) {
  Table *dictionary = table_new(&model->heap, sizeof(Table), object->map->descriptor_count + 1);
  for (unsigned i = 0; i < object->map->descriptor_count; i++) {
    const Descriptor *descriptor = map_descriptor(object->map, i);
    TableEntry *entry = table_add(&model->heap, dictionary, descriptor->key, slot_of_descriptor(object, descriptor));
    entry->details = descriptor->attributes | (descriptor->is_accessor ? IS_ACCESSOR : 0);
  }
  model_count(model, COST_SLOTS_COPIED, dictionary->count);
  clear_slots(object);
  object->dictionary = dictionary;
  set_map(model, object, map);
}

// V8: Map::InstancesNeedRewriting.
static bool layouts_differ(const Map *from, const Map *to) {
  if (from->inobject != to->inobject && from->field_count > to->inobject) return true;
  for (unsigned i = 0; from->descriptors != to->descriptors && i < from->descriptor_count; i++) {
    const Descriptor *old = map_descriptor(from, i);
    const Descriptor *now = map_descriptor(to, i);
    if (old->is_accessor != now->is_accessor) return true;
    if (now->representation == REP_DOUBLE && old->representation != REP_DOUBLE) return true;
  }
  return false;
}

static void rewrite_fields(Model *model, Object *object, Map *map) {
  const Map *from = object->map;
  FixedArray *values = fixed_array_new(&model->heap, map->descriptor_count);
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    bool was_field = i < from->descriptor_count && !map_descriptor(from, i)->is_accessor;
    values->items[i] = was_field ? slot_of_descriptor(object, map_descriptor(from, i)) : VALUE_PLACEHOLDER;
  }
  clear_slots(object);
  object->properties = store_new(model, HOLEY_ELEMENTS, backing_length(map));
  set_map(model, object, map);
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    const Descriptor *field = map_descriptor(map, i);
    if (!field->is_accessor)
      *object_field(object, field->field) = field_slot(model, field->representation, unboxed(values->items[i]));
  }
  model_count(model, COST_SLOTS_COPIED, map->field_count);
}

void object_move_to_map(Model *model, Object *object, Map *map) {
  Map *from = object->map;
  if (from == map) return;
  if (map_is_prototype(from) && !from->is_dictionary && !map->is_dictionary) from->owns_descriptors = false;
  if (from->is_dictionary) {
    set_map(model, object, map);
  } else if (map->is_dictionary) {
    move_to_dictionary(model, object, map);
  } else if (layouts_differ(from, map)) {
    rewrite_fields(model, object, map);
  } else {
    if (backing_length(map) > object->properties->length) backing_resize(model, object, backing_length(map));
    set_map(model, object, map);
  }
}

void object_migrate(Model *model, Object *object) {
  Map *from = object->map;
  Map *map = map_update(model, from);
  map->is_migration_target = true;
  object_move_to_map(model, object, map);
  EMIT(model, MIGRATED, .object = object, .from = from, .to = map, .is_traced = true);
}

void object_normalize(Model *model, Object *object, EventKind rule, Key key) {
  Map *from = object->map;
  if (from->is_dictionary) return;
  object_move_to_map(model, object, map_normalized(model, from, from->elements_kind, normalization_of(from)));
  EMIT_MOVE(model, object, from, .kind = rule, .key = key);
}

void emit_move(Model *model, Event *event, Object *object, Map *from) {
  if (!model->on_event) return;
  event->object = object;
  event->from = from;
  event->to = object->map;
  model_emit(model, event);
}

void object_make_fast(Model *model, Object *object) {
  Map *from = object->map;
  if (!from->is_dictionary || from->instance_type == JS_GLOBAL_TYPE || object->dictionary->count > MAX_DESCRIPTORS)
    return;
  const Table *dictionary = object->dictionary;
  Map *map = map_copy_bare(model, from, ORIGIN_MADE_FAST);
  map->is_dictionary = false;
  map->is_stable = true;
  DescriptorArray *descriptors = descriptors_copy(model, from->descriptors, 0, dictionary->count);
  TableCursor cursor = {0};
  for (const TableEntry *entry; (entry = table_next(dictionary, &cursor));) {
    Descriptor *descriptor = &descriptors->items[descriptors->count++];
    *descriptor = accessor_descriptor(entry->key, entry->value, entry->details & ALL_ATTRIBUTES);
    if (entry->details & IS_ACCESSOR) continue;
    descriptor->is_accessor = false;
    descriptor->is_const = map->elements_kind >= HOLEY_ELEMENTS;
    descriptor->value = FIELD_TYPE_ANY;
  }
  map_take_descriptors(map, descriptors, descriptors->count);
  map_set_inobject(map, map->inobject);  // The property array gets no spare room.

  object->properties = store_new(model, HOLEY_ELEMENTS, backing_length(map));
  set_map(model, object, map);
  cursor = (TableCursor){0};
  unsigned field = 0;
  for (const TableEntry *entry; (entry = table_next(dictionary, &cursor));) {
    if (!(entry->details & IS_ACCESSOR)) *object_field(object, field++) = entry->value;
  }
  EMIT_MOVE(model, object, from, .kind = EVENT_MADE_FAST);
}
