// A constructor's root starts with more in-object slots than it seems to need. After seven instances, every map in
// its tree loses the slots that none of them uses.
#include "model/transitions.h"

enum { SPARE_SLOTS = 8 };  // V8: JSFunction::CalculateExpectedNofProperties.

static unsigned free_slots(const Map *map) {
  return map->inobject > map->field_count ? map->inobject - map->field_count : 0;
}

// Gives the fewest free slots of any map in the tree. Each map first loses `shrink` of them, if `ends_tracking`.
static unsigned visit_tree(Map *map, bool ends_tracking, unsigned shrink) {
  if (ends_tracking) {
    if (shrink > 0) map_set_inobject(map, map->inobject - shrink);
    map->counter = 0;
  }
  unsigned fewest = free_slots(map);
  uint32_t others = map->prototype_transitions ? map->prototype_transitions->length : 0;
  for (unsigned i = 0; i < map->transition_count + others; i++) {
    Value child = i < others ? map->prototype_transitions->items[i] : cell_value(map_child(map, i - others));
    unsigned slots = child == VALUE_HOLE ? fewest : visit_tree(as_pointer(child), ends_tracking, shrink);
    if (slots < fewest) fewest = slots;
  }
  return fewest;
}

static void end_tracking(Model *model, Map *root) {
  unsigned slack = visit_tree(root, false, 0);
  visit_tree(root, true, slack);
  EMIT(model, SLACK_TRACKING_ENDED, .to = root, .count = slack);
}

void slack_tracking_step(Model *model, Map *root) {
  if (--root->counter == 0) end_tracking(model, root);
}

// V8: Factory::NewFunctionPrototype.
Value function_prototype(Model *model, Function *function) {
  if (function->prototype == VALUE_HOLE) {
    Object *prototype =
        object_new_prototype(model, model->roots.object_prototype, model->roots.literal_maps[0]->inobject);
    property_add(model, prototype, model->heap.names.constructor, object_value(function), DONT_ENUM, ADDED_BY_NAME);
    function->prototype = object_value(prototype);
  }
  return function->prototype;
}

void function_set_prototype(Model *model, Function *function, Value prototype) {
  if (is_object(prototype) && model->profile->prototypes_keep_their_slack)
    object_become_prototype(model, as_object(prototype));
  if (function->initial_map && function->initial_map->counter > 0) end_tracking(model, function->initial_map);
  function->initial_map = NULL;
  function->prototype = prototype;
  if (is_object(prototype)) object_become_prototype(model, as_object(prototype));
}

Map *function_make_initial_map(Model *model, Function *function, Map *base, unsigned expected_properties,
                               bool is_derived) {
  unsigned inobject = expected_properties + SPARE_SLOTS;
  unsigned most = MAX_INOBJECT + 3 - base->header_size / model->profile->slot_size;
  Map *root = map_copy_root(model, base, inobject < most ? inobject : most, ORIGIN_CONSTRUCTOR);
  root->constructor = &function->object;
  root->counter = SLACK_COUNTER_START;
  Value prototype = function_prototype(model, function);
  if (is_object(prototype)) root->prototype = as_object(prototype);
  // V8 sets a derived root's prototype in a way that starts the prototype's set-up afresh.
  if (is_derived) object_become_prototype(model, root->prototype);
  map_give_number(model, root);
  EMIT(model, SLACK_TRACKING_STARTED, .to = root, .count = expected_properties, .capacity = root->inobject);
  return function->initial_map = root;
}
