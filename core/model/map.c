// Making and copying maps and descriptor arrays.
#include "model/transitions.h"

#define AS_KIND_NAME(kind) #kind "_ELEMENTS",
#define AS_TYPED_KIND_NAME(kind, Name, Type) #kind "ELEMENTS",
const char *const kind_names[ELEMENTS_KIND_COUNT] = {ORDINARY_KINDS(AS_KIND_NAME) TYPED_KINDS(AS_TYPED_KIND_NAME)};

#define AS_HEADER(name, title, slots, bytes, values) {slots, bytes, values},
static const struct { uint8_t slots, bytes, values; } headers[] = {INSTANCE_TYPES(AS_HEADER)};

int map_find_descriptor(const Map *map, Key key) {
  for (int i = 0; i < map->descriptor_count; i++) {
    if (map_descriptor(map, i)->key == key) return i;
  }
  return -1;
}

Map *map_root(Map *map) {
  while (map->back_pointer) map = map->back_pointer;
  return map;
}

Map *map_field_owner(Map *map, unsigned descriptor) {
  while (map->back_pointer && map->back_pointer->descriptor_count > descriptor) map = map->back_pointer;
  return map;
}

void map_break_dependency(Model *model, Map *map, DependencyGroup group) {
  if (map->has_dependents && model->on_dependency_broken) model->on_dependency_broken(model, map, group);
}

void map_destabilize(Model *model, Map *map) {
  if (!map->is_stable) return;
  map->is_stable = false;
  map_break_dependency(model, map, DEPENDS_PROTOTYPE_CHECK);
}

// The maps of functions, prototypes and plain built-in types are named in words instead.
void map_give_number(Model *model, Map *map) {
  if (map->number != NO_MAP_NUMBER || model->is_booting || map_is_prototype(map)) return;
  if (map_is_callable(map) || (map->instance_type != JS_OBJECT_TYPE && map->line == 0)) return;
  if (map->back_pointer) map_give_number(model, map->back_pointer);
  map->number = model->next_map_number++;
}

DescriptorArray *descriptors_copy(Model *model, const DescriptorArray *source, unsigned count, unsigned room) {
  if (source && room == 0) return model->roots.empty_descriptors;
  DescriptorArray *copy =
      heap_allocate_zeroed(&model->heap, CELL_DESCRIPTOR_ARRAY, sizeof(DescriptorArray) + room * sizeof(Descriptor));
  copy->id = model->heap.next_id++;
  copy->count = count;
  copy->room = room;
  if (source) memcpy(copy->items, source->items, count * sizeof(Descriptor));
  return copy;
}

void descriptors_make_tagged(DescriptorArray *descriptors) {
  for (Descriptor *descriptor = descriptors->items; descriptor < descriptors->items + descriptors->count;
       descriptor++) {
    descriptor->representation = REP_TAGGED;
    if (!descriptor->is_accessor) descriptor->value = FIELD_TYPE_ANY;
  }
}

void map_take_descriptors(Map *map, DescriptorArray *descriptors, unsigned count) {
  map->descriptors = descriptors;
  map->descriptor_count = count;
  unsigned fields = 0;
  for (unsigned i = 0; i < count; i++) {
    map->key_filter |= key_bit(descriptors->items[i].key);
    if (!descriptors->items[i].is_accessor) descriptors->items[i].field = fields++;
  }
  // V8: Map::AccountAddedPropertyField.
  for (; map->field_count < fields; map->field_count++) map->unused = (map->unused ? map->unused : FIELDS_ADDED) - 1;
}

void map_set_inobject(Map *map, unsigned inobject) {
  map->inobject = inobject;
  map->object_size = map->slots_offset + inobject * sizeof(Value);
  map->unused = inobject > map->field_count ? inobject - map->field_count : 0;
}

void map_set_prototype(Model *model, Map *map, Object *prototype) {
  if (prototype) object_become_prototype(model, prototype);
  map->prototype = prototype;
}

Map *map_allocate(Model *model, InstanceType type, ElementsKind kind, unsigned inobject) {
  Map *map = heap_allocate_zeroed(&model->heap, CELL_MAP, sizeof(Map));
  map->constructor = model->roots.object_constructor;
  map->descriptors = model->roots.empty_descriptors;
  map->id = model->heap.next_id++;
  map->number = NO_MAP_NUMBER;
  map->line = model->line;
  map->instance_type = type;
  map->header_size = headers[type].slots * model->profile->slot_size + headers[type].bytes;
  if (type == JS_ARRAY_BUFFER_TYPE) map->header_size += model->profile->extra_buffer_bytes;
  if (type == JS_TYPED_ARRAY_TYPE || type == JS_DATA_VIEW_TYPE) map->header_size += model->profile->extra_view_bytes;
  if (type == JS_REG_EXP_TYPE && model->profile->regexps_are_smaller) map->header_size -= model->profile->slot_size;
  map->elements_kind = kind;
  map->is_extensible = map->owns_descriptors = map->is_stable = true;
  if (type == JS_ARRAY_TYPE) {
    map->cell_type = CELL_ARRAY;
    map->slots_offset = sizeof(Array);
  } else if (type == JS_TYPED_ARRAY_TYPE || type == JS_DATA_VIEW_TYPE) {
    map->cell_type = CELL_TYPED_ARRAY;
    map->slots_offset = sizeof(TypedArray);
  } else if (type == JS_FUNCTION_TYPE || type == JS_NATIVE_TYPE || type == JS_METHOD_TYPE ||
             type == JS_CALLABLE_PROXY_TYPE) {
    map->cell_type = type == JS_FUNCTION_TYPE || type == JS_METHOD_TYPE ? CELL_CLOSURE : CELL_NATIVE;
    map->slots_offset = sizeof(Function);
  } else {
    map->cell_type = CELL_OBJECT;
    map->slots_offset = sizeof(Object) + headers[type].values * sizeof(Value);
  }
  map_set_inobject(map, inobject);
  model_count(model, COST_MAPS, 1);
  return map;
}

static Map *map_like(Model *model, const Map *source, unsigned inobject, MapOrigin origin) {
  Map *map = map_allocate(model, source->instance_type, source->elements_kind, inobject);
  map->origin = origin;
  map->constructor = source->constructor;
  map->prototype_info = source->prototype_info;
  map->counter = source->counter;
  map->is_extensible = source->is_extensible;
  map->is_dictionary = source->is_dictionary;
  map->is_stable = !source->is_dictionary;
  map_set_prototype(model, map, source->prototype);
  return map;
}

Map *map_copy_bare(Model *model, Map *map, MapOrigin origin) {
  Map *copy = map_like(model, map, map->inobject, origin);
  copy->field_count = map->field_count;
  copy->unused = map->unused;
  map_destabilize(model, map);
  return copy;
}

Map *map_copy(Model *model, Map *map, MapOrigin origin) {
  Map *copy = map_copy_bare(model, map, origin);
  unsigned count = map->descriptor_count;
  map_take_descriptors(copy, descriptors_copy(model, map->descriptors, count, count), count);
  if (!map_is_prototype(map)) descriptors_make_tagged(copy->descriptors);
  return copy;
}

Map *map_copy_root(Model *model, const Map *root, unsigned inobject, MapOrigin origin) {
  Map *copy = map_like(model, root, inobject, origin);
  unsigned count = root->descriptor_count;
  map_take_descriptors(copy, descriptors_copy(model, root->descriptors, count, count), count);
  return copy;
}

Map *map_new_root(Model *model, InstanceType type, ElementsKind kind, unsigned inobject, Object *prototype) {
  Map *map = map_allocate(model, type, kind, inobject);
  map_set_prototype(model, map, prototype);
  return map;
}

static void root_append(Model *model, Map *root, Descriptor descriptor) {
  DescriptorArray *descriptors =
      descriptors_copy(model, root->descriptors, root->descriptor_count, root->descriptor_count + 1);
  descriptors->items[descriptors->count++] = descriptor;
  map_take_descriptors(root, descriptors, descriptors->count);
}

void map_root_add_field(Model *model, Map *root, Key key, Attributes attributes) {
  root_append(model, root, (Descriptor){key, FIELD_TYPE_ANY, .attributes = attributes, .representation = REP_TAGGED});
}

void map_root_add_accessor(Model *model, Map *root, Key key, Value accessor, Attributes attributes) {
  root_append(model, root, accessor_descriptor(key, accessor, attributes));
}

Map *map_for_literal(Model *model, unsigned slots) {
  Map **maps = model->roots.literal_maps;
  if (!maps[slots]) maps[slots] = map_copy_root(model, maps[0], slots, ORIGIN_LITERAL);
  return maps[slots];
}

Map *map_for_object_create(Model *model, Object *prototype) {
  Map *empty = model->roots.literal_maps[0];
  if (!prototype) return model->roots.null_prototype_map;
  if (prototype == empty->prototype) return empty;
  if (!map_is_prototype(prototype->map)) object_become_prototype(model, prototype);
  PrototypeInfo *info = prototype->map->prototype_info;
  if (!info->object_create_map) {
    info->object_create_map = map_copy_root(model, empty, empty->inobject, ORIGIN_OBJECT_CREATE);
    map_set_prototype(model, info->object_create_map, prototype);
  }
  return info->object_create_map;
}
