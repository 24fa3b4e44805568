// Finds or builds the map for an object whose own map must change in a way that no single edge describes: a field
// that becomes a Double, new attributes, another elements kind, or a deprecated map. V8: MapUpdater.
//
// It replays the wanted descriptors from the root:
//   1. find the root, and set aside a lock to apply last;
//   2. follow the edges that exist, widening their fields in place. If the whole chain is there, that is the answer;
//   3. merge the wanted descriptors with those of the branch that is in the way;
//   4. deprecate that branch, below the last map that fits: the split map;
//   5. build a new branch there.
#include "model/transitions.h"

typedef struct {
  Model *model;
  Map *old;
  Map *source;             // `old` as it was before any lock.
  int changed;             // The descriptor to replace, or -1,
  Descriptor replacement;  // and what with.
  ElementsKind kind;
  Object *prototype;
} Update;

static const Descriptor *wanted(const Update *update, int index) {
  return index == update->changed ? &update->replacement : map_descriptor(update->source, index);
}

static Map *give_up(const Update *update) {
  Map *slow = map_normalized(update->model, update->old, update->kind, DROP_INOBJECT);
  return slow->prototype == update->prototype ? slow : map_with_prototype(update->model, slow, update->prototype);
}

// A root's own descriptors are shared by every branch, so they can only be widened in place.
static bool update_root_descriptor(const Update *update) {
  const Descriptor *old = map_descriptor(update->source, update->changed);
  if (old->is_accessor || old->attributes != update->replacement.attributes) return false;
  if (field_merged(*old, &update->replacement).representation != old->representation) return false;
  field_generalize(update->model, update->old, update->changed, &update->replacement);
  return true;
}

static Map *find_root(Update *update) {
  Map *root = map_root(update->old);
  ElementsKind kind = update->kind;
  if (root->is_extensible && !update->old->is_extensible) {
    for (; !update->source->is_extensible; update->source = update->source->back_pointer) {
      if (!origin_is_lock(update->source->origin)) return NULL;  // A private field was added after the lock.
    }
    kind = update->source->elements_kind;
    // The path has the attributes from before the seal, unless the change is to make the property read-only.
    if (update->changed >= 0 && update->old->origin != ORIGIN_PREVENT_EXTENSIONS &&
        !(update->replacement.attributes & READ_ONLY)) {
      update->replacement.attributes = map_descriptor(update->source, update->changed)->attributes;
    }
  }
  if (kind < root->elements_kind) return NULL;
  if (update->changed >= 0 && update->changed < root->descriptor_count && !update_root_descriptor(update)) return NULL;
  if (root->prototype != update->prototype) root = map_with_prototype(update->model, root, update->prototype);
  return root_with_kind(update->model, root, kind);
}

static Map *next_on_path(const Update *update, const Map *map) {
  if (map->descriptor_count == update->source->descriptor_count) return NULL;
  const Descriptor *descriptor = wanted(update, map->descriptor_count);
  Map *child = map_find_child(map, descriptor->key, descriptor->is_accessor, descriptor->attributes);
  return child && child->descriptor_count > map->descriptor_count ? child : NULL;
}

static bool has_other_accessor(const Update *update, const Map *map) {
  const Descriptor *last = map_last_descriptor(map);
  return last->is_accessor && last->value != wanted(update, map->descriptor_count - 1)->value;
}

// Gives the split map: the last on the path that fits, or can be made to in place.
static Map *follow_path(const Update *update, Map *map) {
  for (Map *child; (child = next_on_path(update, map)) && !has_other_accessor(update, child); map = child) {
    const Descriptor *existing = map_last_descriptor(child);
    if (existing->is_accessor) continue;
    Descriptor merged = field_merged(*existing, wanted(update, map->descriptor_count));
    if (!representation_changes_in_place(existing->representation, merged.representation)) break;
    field_generalize(update->model, child, map->descriptor_count, &merged);
  }
  return map;
}

// Gives the last map on the path, fitting or not; or NULL if the path holds another accessor under a wanted name.
static Map *find_path_end(const Update *update, Map *map) {
  for (Map *child; (child = next_on_path(update, map)); map = child) {
    if (has_other_accessor(update, child)) return NULL;
  }
  return map;
}

static DescriptorArray *merge_descriptors(const Update *update, const Map *path_end) {
  const Map *source = update->source;
  DescriptorArray *merged =
      descriptors_copy(update->model, source->descriptors, source->descriptor_count, source->descriptors->count);
  for (int i = 0; i < merged->count; i++) {
    Descriptor *descriptor = &merged->items[i];
    *descriptor = *wanted(update, i);
    if (i < path_end->descriptor_count && !descriptor->is_accessor)
      *descriptor = field_merged(*descriptor, map_descriptor(path_end, i));
  }
  return merged;
}

static unsigned deprecate_branch(Model *model, Map *map) {
  unsigned count = 1;
  for (unsigned i = 0; i < map->transition_count; i++) count += deprecate_branch(model, map_child(map, i));
  map->is_deprecated = true;
  map_break_dependency(model, map, DEPENDS_TRANSITION);
  map_destabilize(model, map);
  return count;
}

// The maps that survive above the new branch join its array. V8: Map::ReplaceDescriptors.
static void share_upwards(Map *split, DescriptorArray *descriptors) {
  if (split->descriptor_count == 0 || !split->back_pointer) return;
  const DescriptorArray *replaced = split->descriptors;
  for (Map *map = split; map->back_pointer && map->descriptors == replaced; map = map->back_pointer) {
    map->descriptors = descriptors;
    map->enum_cache = NULL;
  }
}

static Map *build_branch(const Update *update, Map *split, DescriptorArray *descriptors) {
  Model *model = update->model;
  const Descriptor *first = &descriptors->items[split->descriptor_count];
  Map *in_the_way = map_find_child(split, first->key, first->is_accessor, first->attributes);
  if (!in_the_way && !map_can_have_more_children(split)) return NULL;
  if (in_the_way) {
    unsigned count = deprecate_branch(model, in_the_way);
    model_new_epoch(model);
    EMIT(model, BRANCH_DEPRECATED, .from = in_the_way, .count = count);
  }
  Map *map = split;
  while (map->descriptor_count < descriptors->count) {
    Map *child = map_copy_bare(model, map, ORIGIN_PROPERTY);
    map_take_descriptors(child, descriptors, map->descriptor_count + 1);
    map_connect(model, map, child);
    map = child;
  }
  share_upwards(split, descriptors);
  if (update->changed >= 0 && !map_descriptor(update->source, update->changed)->is_accessor) {
    emit_generalized(model, map_field_owner(map, update->changed), map_descriptor(update->source, update->changed),
                     &descriptors->items[update->changed], descriptors->count - split->descriptor_count);
  }
  if (update->old->enum_cache) map_enum_keys(model, map);
  return map;
}

static Map *replay_lock(const Update *update, Map *map) {
  if (update->source == update->old) return map;
  Map *locked = map_find_special_child(map, update->old->origin);
  if (locked || !map_can_have_more_children(map)) return locked;
  return map_with_lock(update->model, map, update->old->origin, update->old->elements_kind == DICTIONARY_ELEMENTS);
}

static Map *run(Update *update) {
  Map *map = find_root(update);
  if (map) map = follow_path(update, map);
  if (map && map->descriptor_count < update->source->descriptor_count) {
    Map *path_end = find_path_end(update, map);
    map = path_end ? build_branch(update, map, merge_descriptors(update, path_end)) : NULL;
  }
  if (map) map = replay_lock(update, map);
  if (map != update->old) map_destabilize(update->model, update->old);
  return map ? map : give_up(update);
}

Map *map_replayed(Model *model, Map *map, ElementsKind kind, Object *prototype) {
  return run(&(Update){model, map, map, .changed = -1, .kind = kind, .prototype = prototype});
}

Map *map_update(Model *model, Map *map) {
  return map->is_deprecated ? map_replayed(model, map, map->elements_kind, map->prototype) : map;
}

// V8: MapUpdater::ReconfigureToDataField.
Map *map_with_field(Model *model, Map *map, unsigned descriptor, Descriptor wanted) {
  const Descriptor *old = map_descriptor(map, descriptor);
  if (!old->is_accessor) wanted = field_merged(wanted, old);
  if (!map->is_deprecated && !old->is_accessor && old->attributes == wanted.attributes &&
      representation_changes_in_place(old->representation, wanted.representation)) {
    field_generalize(model, map, descriptor, &wanted);
    return map;
  }
  return run(&(Update){model, map, map, (int)descriptor, wanted, map->elements_kind, map->prototype});
}
