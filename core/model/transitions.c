// The edges of a transition tree. There is one function for each way to get from a map to the next.
#include "model/transitions.h"

enum {
  MAX_PROTOTYPE_TRANSITIONS = 256,  // V8: TransitionArray::kMaxCachedPrototypeTransitions.
  MAX_SHARED_DICTIONARY_MAPS = 64,  // V8: NormalizedMapCache::kEntries, though here for each prototype.
  KEYED_FIELD_LIMIT = 12,           // V8: --fast-properties-soft-limit.
  NAMED_FIELD_LIMIT = 128,          // V8: --max-fast-properties.
};

// A property's edge is keyed by its name, and any other by its origin.
static Value edge_key(const Map *child) {
  return child->origin == ORIGIN_PROPERTY ? map_last_descriptor(child)->key : smi_value(child->origin);
}

static int find_edge(const Map *map, Value key, bool is_accessor, Attributes attributes) {
  for (int i = 0; i < map->transition_count; i++) {
    if (map->transitions->items[i * 2] != key) continue;
    if (is_smi(key)) return i;
    const Descriptor *added = map_last_descriptor(map_child(map, i));
    if (added->is_accessor == is_accessor && added->attributes == attributes) return i;
  }
  return -1;
}

FLATTEN Map *map_find_child(const Map *map, Key key, bool is_accessor, Attributes attributes) {
  int edge = find_edge(map, key, is_accessor, attributes);
  return edge < 0 ? NULL : map_child(map, edge);
}

Map *map_find_special_child(const Map *map, MapOrigin edge) { return map_find_child(map, smi_value(edge), false, 0); }

bool map_can_have_more_children(const Map *map) {
  return !map->is_dictionary && map->transition_count < MAX_TRANSITIONS;
}

// Makes sure that a list which ends in holes has a slot at `index`.
static Value *list_slot(Model *model, FixedArray **list, uint32_t index) {
  if (!*list) *list = model->heap.empty_array;
  if (index >= (*list)->length) *list = fixed_array_resized(&model->heap, *list, index * 2 + 2);
  return &(*list)->items[index];
}

// A child takes the place of one with the same edge, which is deprecated by then. V8: Map::ConnectTransition.
void map_connect(Model *model, Map *parent, Map *child) {
  if (parent->back_pointer) parent->owns_descriptors = false;
  if (map_is_detached(parent)) return;
  child->back_pointer = parent;
  const Descriptor *added = child->origin == ORIGIN_PROPERTY ? map_last_descriptor(child) : &(Descriptor){0};
  int edge = find_edge(parent, edge_key(child), added->is_accessor, added->attributes);
  if (edge < 0) edge = parent->transition_count++;
  Value *pair = list_slot(model, &parent->transitions, edge * 2);
  pair[0] = edge_key(child);
  pair[1] = cell_value(child);
}

// A child that owns this new descriptor array. V8: Map::CopyReplaceDescriptors.
static Map *child_with_descriptors(Model *model, Map *map, DescriptorArray *descriptors, MapOrigin edge) {
  Map *child = map_copy_bare(model, map, edge);
  map_take_descriptors(child, descriptors, descriptors->count);
  if (map_is_prototype(map)) return child;
  if (map_can_have_more_children(map)) {
    map_connect(model, map, child);
  } else {
    descriptors_make_tagged(descriptors);  // Nothing could tell it of a later widening.
  }
  return child;
}

// V8: Map::EnsureDescriptorSlack.
static void grow_shared_descriptors(Model *model, Map *owner) {
  DescriptorArray *full = owner->descriptors;
  unsigned spare = full->count < 4 ? 1 : full->count / 4;
  DescriptorArray *grown = descriptors_copy(model, full, full->count, full->count + spare);
  owner->descriptors = grown;
  for (Map *map = owner->back_pointer; full->count > 0 && map->back_pointer && map->descriptors == full;
       map = map->back_pointer) {
    map->descriptors = grown;
  }
}

// V8: Map::CopyAddDescriptor, Map::ShareDescriptor.
Map *map_add_descriptor(Model *model, Map *map, Descriptor descriptor) {
  unsigned count = map->descriptor_count;
  bool shares = map->owns_descriptors && map->back_pointer && map_can_have_more_children(map);
  if (shares && map->descriptors->room == count) grow_shared_descriptors(model, map);
  DescriptorArray *descriptors =
      shares ? map->descriptors : descriptors_copy(model, map->descriptors, count, count + 1);
  descriptors->items[descriptors->count++] = descriptor;
  return child_with_descriptors(model, map, descriptors, ORIGIN_PROPERTY);
}

static bool is_pair_of(Value accessor, Value getter, Value setter) {
  if (is_smi(accessor)) return false;
  const AccessorPair *pair = as_pointer(accessor);
  return pair->getter == getter && pair->setter == setter;
}

// Adding the missing half of the newest accessor is the only change to one that keeps a map fast.
static Map *map_with_completed_pair(Model *model, Map *map, unsigned index, Value getter, Value setter,
                                    Attributes attributes) {
  const Descriptor *old = map_descriptor(map, index);
  if (index + 1 != map->descriptor_count || !old->is_accessor || old->attributes != attributes || is_smi(old->value))
    return NULL;
  if (is_pair_of(old->value, getter, setter)) return map;
  const AccessorPair *pair = as_pointer(old->value);
  if (getter != VALUE_NULL && pair->getter != VALUE_NULL && getter != pair->getter) return NULL;
  if (setter != VALUE_NULL && pair->setter != VALUE_NULL && setter != pair->setter) return NULL;
  DescriptorArray *descriptors = descriptors_copy(model, map->descriptors, index + 1, index + 1);
  descriptors->items[index].value = cell_value(accessor_pair_merged(model, pair, getter, setter));
  return child_with_descriptors(model, map, descriptors, ORIGIN_PROPERTY);
}

// Gives NULL where the object must become a dictionary. V8: Map::TransitionToAccessorProperty.
Map *map_with_accessor(Model *model, Map *map, Key key, Value getter, Value setter, Attributes attributes) {
  Map *child = map_find_child(map, key, true, attributes);
  if (child) return is_pair_of(map_last_descriptor(child)->value, getter, setter) ? child : NULL;
  int index = map_find_descriptor(map, key);
  if (index >= 0) return map_with_completed_pair(model, map, index, getter, setter, attributes);
  if (map_is_too_wide(model, map, ADDED_BY_NAME, &(Event){0})) return NULL;
  return map_add_descriptor(model, map,
                            accessor_descriptor(key, cell_value(accessor_pair_new(model, getter, setter)), attributes));
}

// V8: Map::CopyAsElementsKind.
static Map *child_with_kind(Model *model, Map *map, ElementsKind kind) {
  Map *child;
  if (map_is_detached(map) || !map_can_have_more_children(map) || map_find_special_child(map, ORIGIN_ELEMENTS_KIND)) {
    child = map_copy(model, map, ORIGIN_ELEMENTS_KIND);
  } else {
    unsigned count = map->descriptor_count;
    child = map_copy_bare(model, map, ORIGIN_ELEMENTS_KIND);
    map_take_descriptors(
        child, map->owns_descriptors ? map->descriptors : descriptors_copy(model, map->descriptors, count, count),
        count);
    map->owns_descriptors = false;
    map_connect(model, map, child);
  }
  child->elements_kind = kind;
  return child;
}

// A root has one chain of kinds: the fast ones in order, and then a dictionary.
Map *root_with_kind(Model *model, Map *root, ElementsKind kind) {
  Map *map = root;
  for (Map *next; map->elements_kind != kind && (next = map_find_special_child(map, ORIGIN_ELEMENTS_KIND));) map = next;
  while (map->elements_kind != kind) {
    bool has_next = map->elements_kind < HOLEY_ELEMENTS && !map_is_detached(map);
    map = child_with_kind(model, map, has_next ? map->elements_kind + 1U : kind);
  }
  return map;
}

Map *map_with_kind(Model *model, Map *map, ElementsKind kind) {
  ElementsKind from = map->elements_kind;
  if (from == kind) return map;
  if (kind_is_fast(from) && kind_is_fast(kind) && map == model->roots.array_maps[from])
    return model->roots.array_maps[kind];
  bool is_onward = kind > from && (kind_is_fast(from) || !(kind_is_locked(from) || kind_has_dictionary(from)));
  if (is_onward) return map_replayed(model, map, kind, map->prototype);
  Map *unshared = map_copy(model, map, ORIGIN_ELEMENTS_KIND);
  unshared->elements_kind = kind;
  return unshared;
}

Attributes lock_attributes(MapOrigin edge, bool is_accessor) {
  if (edge == ORIGIN_PREVENT_EXTENSIONS) return 0;
  return edge == ORIGIN_FREEZE && !is_accessor ? DONT_DELETE | READ_ONLY : DONT_DELETE;
}

// V8: Map::CopyForPreventExtensions.
Map *map_with_lock(Model *model, Map *map, MapOrigin edge, bool has_dictionary_elements) {
  DescriptorArray *descriptors =
      descriptors_copy(model, map->descriptors, map->descriptor_count, map->descriptor_count);
  for (Descriptor *descriptor = descriptors->items; descriptor < descriptors->items + descriptors->count;
       descriptor++) {
    if (key_is_private(descriptor->key)) continue;
    descriptor->attributes |= lock_attributes(edge, descriptor->is_accessor && !is_smi(descriptor->value));
  }
  Map *child = child_with_descriptors(model, map, descriptors, edge);
  child->is_extensible = false;
  ElementsKind kind = map->elements_kind;
  if (!has_dictionary_elements && (kind_is_object(kind) || kind_is_locked(kind))) {
    ElementsKind packed = edge == ORIGIN_FREEZE ? PACKED_FROZEN_ELEMENTS
                          : edge == ORIGIN_SEAL ? PACKED_SEALED_ELEMENTS
                                                : PACKED_NONEXTENSIBLE_ELEMENTS;
    child->elements_kind = kind_is_holey(kind) ? kind_holey(packed) : packed;
  } else {
    child->elements_kind = kind_as_dictionary(kind);
  }
  return child;
}

Map *map_with_prototype(Model *model, Map *map, Object *prototype) {
  uint32_t count = 0;
  for (FixedArray *known = map->prototype_transitions;
       known && count < known->length && known->items[count] != VALUE_HOLE; count++) {
    Map *target = as_pointer(known->items[count]);
    if (target->prototype == prototype) return target;
  }
  Map *target = map_copy(model, map, ORIGIN_SET_PROTOTYPE);
  map_set_prototype(model, target, prototype);
  if (map_is_prototype(map)) return target;
  // No edge leads here for a store to follow, so no field can be promised to stay const.
  for (unsigned i = 0; i < target->descriptor_count; i++)
    map_descriptor(target, i)->is_const = map_descriptor(target, i)->is_accessor;
  bool has_parent = model->profile->prototype_changes_have_parents;
  if (!map->is_dictionary && count < MAX_PROTOTYPE_TRANSITIONS && !(has_parent && map_is_detached(map))) {
    *list_slot(model, &map->prototype_transitions, count) = cell_value(target);
    if (has_parent) target->back_pointer = map;
  }
  return target;
}

// V8: Map::Normalize, with NormalizedMapCache.
Map *map_normalized(Model *model, Map *map, ElementsKind kind, Normalization mode) {
  unsigned inobject = mode == KEEP_INOBJECT ? map->inobject : 0;
  FixedArray **cache = map->prototype ? &map->prototype->map->prototype_info->dictionary_maps
                                      : &model->roots.null_prototype_dictionary_maps;
  map_destabilize(model, map);
  uint32_t count = 0;
  for (; !map_is_prototype(map) && *cache && count < (*cache)->length && (*cache)->items[count] != VALUE_HOLE;
       count++) {
    Map *shared = as_pointer((*cache)->items[count]);
    if (shared->constructor == map->constructor && shared->instance_type == map->instance_type &&
        shared->elements_kind == kind && shared->is_extensible == map->is_extensible && shared->inobject == inobject) {
      return shared;
    }
  }
  Map *slow = map_copy_bare(model, map, ORIGIN_NORMALIZED);
  slow->field_count = slow->counter = 0;
  map_set_inobject(slow, inobject);
  slow->unused = 0;
  slow->elements_kind = kind;
  slow->is_dictionary = true;
  slow->is_stable = false;
  if (!map_is_prototype(map)) *list_slot(model, cache, count % MAX_SHARED_DICTIONARY_MAPS) = cell_value(slow);
  return slow;
}

// V8: Map::TooManyFastProperties.
bool map_is_too_wide(const Model *model, const Map *map, Addition addition, Event *why) {
  *why = (Event){.kind = EVENT_NORMALIZED_BY_FIELD_COUNT, .count = map->descriptor_count + 1, .limit = MAX_DESCRIPTORS};
  if (map->descriptor_count >= MAX_DESCRIPTORS) return true;
  if (map->unused > 0 || map_is_prototype(map)) return false;
  unsigned counted = map->field_count;
  if (addition == ADDED_BY_KEY) {
    why->kind = EVENT_NORMALIZED_BY_KEYED_STORES;
    why->limit = KEYED_FIELD_LIMIT;
  } else {
    if (model->profile->named_additions_stay_fast || counted <= NAMED_FIELD_LIMIT) return false;
    for (unsigned i = 0; i < map->descriptor_count; i++)
      counted -= map_descriptor(map, i)->is_const && !map_descriptor(map, i)->is_accessor;
    why->limit = NAMED_FIELD_LIMIT;
  }
  if (why->limit < map->inobject) why->limit = map->inobject;
  why->count = counted > map->inobject ? counted - map->inobject : 0;
  return why->count > why->limit;
}
