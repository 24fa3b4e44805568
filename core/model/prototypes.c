// An object that serves as a prototype has a map of its own. It waits in dictionary mode while it is being set up,
// and is marked and made fast once something is looked up through it.
#include "model/transitions.h"

void prototype_changed(Model *model, const Map *map) {
  PrototypeInfo *info = map->prototype_info;
  if (!info || !info->is_watched) return;
  info->is_watched = false;
  info->changed_at = model->epoch + 1;
  model_new_epoch(model);
}

static PrototypeInfo *new_info(Model *model) {
  return heap_allocate_zeroed(&model->heap, CELL_PROTOTYPE_INFO, sizeof(PrototypeInfo));
}

static void move_to_own_map(Model *model, Object *object, Map *like) {
  Map *own = map_copy(model, like, ORIGIN_AS_PROTOTYPE);
  own->prototype_info = new_info(model);
  object_move_to_map(model, object, own);
}

Object *object_new_prototype(Model *model, Object *prototype, unsigned inobject) {
  Map *map = map_new_root(model, JS_OBJECT_TYPE, HOLEY_ELEMENTS, inobject, prototype);
  map->prototype_info = new_info(model);
  map->origin = ORIGIN_AS_PROTOTYPE;
  map->is_dictionary = true;
  map->is_stable = false;
  map->unused = 0;
  return object_new(model, map);
}

void object_become_prototype(Model *model, Object *object) {
  Map *from = object->map;
  const PrototypeInfo *info = from->prototype_info;
  if (info && info->should_be_fast) {
    object_make_fast(model, object);
  } else if (info) {
    object_normalize(model, object, EVENT_NORMALIZED_AS_PROTOTYPE, VALUE_HOLE);
  } else if (from->is_dictionary) {
    move_to_own_map(model, object, from);
  } else {
    move_to_own_map(model, object, map_normalized(model, from, from->elements_kind, KEEP_INOBJECT));
    EMIT_MOVE(model, object, from, .kind = EVENT_NORMALIZED_AS_PROTOTYPE, .key = VALUE_HOLE);
  }
}

void object_refasten_prototype(Model *model, Object *object) {
  if (map_is_prototype(object->map) && object->map->prototype_info->should_be_fast) object_make_fast(model, object);
}

void prototypes_make_fast(Model *model, Object *first) {
  for (Object *object = first; object; object = object->map->prototype) {
    PrototypeInfo *info = object->map->prototype_info;
    if (!info) continue;
    if (info->should_be_fast) return;
    info->should_be_fast = true;
    object_make_fast(model, object);
  }
}

void protector_note_elements(Model *model, Object *object) {
  bool is_guarded = object == model->roots.array_prototype || object == model->roots.object_prototype;
  if (!is_guarded || model->prototypes_have_elements) return;
  model->prototypes_have_elements = true;
  model_new_epoch(model);
  EMIT_MOVE(model, object, object->map, .kind = EVENT_ELEMENT_ON_PROTOTYPE);
  if (model->on_dependency_broken) model->on_dependency_broken(model, NULL, DEPENDS_PROPERTY_CELL);
}

void object_set_prototype(Model *model, Object *object, Object *prototype) {
  Map *from = object->map;
  if (from->prototype == prototype) return;
  if (!model->is_booting) protector_note_elements(model, object);
  bool replays = model->profile->prototype_changes_have_parents;
  Map *map =
      replays ? map_replayed(model, from, from->elements_kind, prototype) : map_with_prototype(model, from, prototype);
  object_move_to_map(model, object, map);
  EMIT_MOVE(model, object, from, .kind = EVENT_PROTOTYPE_SET);
}
