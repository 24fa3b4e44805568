#include "model_fixture.h"

static void order_decides_the_map(Fixture *fixture, Model *model) {
  CHECK(object_with(model, "xy")->map == object_with(model, "xy")->map);
  CHECK(object_with(model, "xy")->map != object_with(model, "yx")->map);
  CHECK(fixture->events[EVENT_TRANSITION_MADE] == 4);
  CHECK(fixture->events[EVENT_TRANSITION_FOLLOWED] == 4);
}

static void a_chain_shares_its_descriptors(Fixture *fixture, Model *model) {
  (void)fixture;
  const Map *stem = object_with(model, "x")->map;
  const Map *first = object_with(model, "xy")->map;
  const Map *second = object_with(model, "xz")->map;
  CHECK(stem->descriptors == first->descriptors && !stem->owns_descriptors && first->owns_descriptors);
  CHECK(second->descriptors != stem->descriptors && second->back_pointer == stem);
}

static void the_backing_store_grows_by_three(Fixture *fixture, Model *model) {
  CHECK(object_with(model, "abcd")->properties->length == 0);
  const Object *spilled = object_with(model, "abcde");
  CHECK(spilled->properties->length == 3 && spilled->map->unused == 2);
  CHECK(object_with(model, "abcdefgh")->properties->length == 6);
  CHECK(fixture->events[EVENT_BACKING_GREW] == 3);
}

static void a_double_deprecates_and_siblings_follow_lazily(Fixture *fixture, Model *model) {
  Object *stale = object_with(model, "xy");
  Object *widened = object_with(model, "xy");
  put(model, widened, "x", double_value(1.5));
  CHECK(stale->map->is_deprecated && is_smi(object_slots(stale)[0]));
  CHECK(is_box(object_slots(widened)[0]) && fixture->events[EVENT_BRANCH_DEPRECATED] == 1);
  object_migrate(model, stale);
  CHECK(stale->map == widened->map && get(model, stale, "x") == double_value(0));

  Value box = object_slots(widened)[0];
  put(model, widened, "x", smi_value(7));
  CHECK(object_slots(widened)[0] == box && get(model, widened, "x") == double_value(7));
}

static void other_widenings_are_in_place(Fixture *fixture, Model *model) {
  (void)fixture;
  Object *object = object_with(model, "x");
  const Map *map = object->map;
  const Map *child = object_with(model, "xy")->map;
  CHECK(map_descriptor(child, 0)->is_const);
  put(model, object, "x", VALUE_NULL);
  CHECK(object->map == map && map_descriptor(child, 0)->representation == REP_TAGGED);
  CHECK(!map_descriptor(child, 0)->is_const && map_descriptor(child, 1)->is_const);
}

static void deleting_or_many_keys_make_a_dictionary(Fixture *fixture, Model *model) {
  Object *deleted = object_with(model, "xy");
  remove_key(model, deleted, name_key(&model->heap, "y"));
  CHECK(deleted->map->is_dictionary && get(model, deleted, "x") == smi_value(0));
  CHECK(!object_with(model, "abcdefghijklmnopqrs")->map->is_dictionary);
  CHECK(object_with(model, "abcdefghijklmnopqrst")->map == deleted->map);
  CHECK(fixture->events[EVENT_NORMALIZED_BY_DELETE] == 1 && fixture->events[EVENT_NORMALIZED_BY_KEYED_STORES] == 1);
}

static void slack_tracking_shrinks_the_tree(Fixture *fixture, Model *model) {
  (void)fixture;
  Function *constructor = object_new(model, model->roots.native_map);
  Map *root = function_make_initial_map(model, constructor, model->roots.literal_maps[0], 1, false);
  Object *first = object_new(model, root);
  put(model, first, "x", smi_value(1));
  for (int i = 0; i < 5; i++) object_new(model, root);
  CHECK(first->map->inobject == 9 && root->counter == 1);
  object_new(model, root);
  CHECK(first->map->inobject == 1 && root->inobject == 1 && get(model, first, "x") == smi_value(1));
}

static void each_lock_has_its_own_edge(Fixture *fixture, Model *model) {
  (void)fixture;
  Object *direct = object_with(model, "x");
  Object *stepwise = object_with(model, "x");
  object_lock(model, direct, LEVEL_FROZEN);
  object_lock(model, stepwise, LEVEL_SEALED);
  CHECK(!object_is_locked(model, stepwise, LEVEL_FROZEN));
  object_lock(model, stepwise, LEVEL_FROZEN);
  CHECK(object_is_locked(model, stepwise, LEVEL_FROZEN) && direct->map != stepwise->map);
  CHECK(!direct->map->is_dictionary && kind_of(direct) == HOLEY_FROZEN_ELEMENTS);
}

static void a_prototype_is_slow_until_marked(Fixture *fixture, Model *model) {
  (void)fixture;
  Object *prototype = object_with(model, "x");
  Object *child = object_new(model, map_for_object_create(model, prototype));
  CHECK(prototype->map->is_dictionary && map_is_prototype(prototype->map));
  prototypes_make_fast(model, child);
  Lookup lookup = {0};
  CHECK(!prototype->map->is_dictionary && lookup_chain(model, child, name_key(&model->heap, "x"), &lookup));
  CHECK(lookup.holder == prototype);
}

static void sizes_follow_the_profile(Fixture *fixture, Model *model) {
  (void)fixture;
  CHECK(map_instance_size(model, object_new_plain(model)->map) == 28);
  CHECK(is_smi(number_value(&model->heap, (1 << 30) - 1)) && is_double(number_value(&model->heap, 1 << 30)));
}

int main(void) {
  with_model("node22", order_decides_the_map);
  with_model("node22", a_chain_shares_its_descriptors);
  with_model("node22", the_backing_store_grows_by_three);
  with_model("node22", a_double_deprecates_and_siblings_follow_lazily);
  with_model("node22", other_widenings_are_in_place);
  with_model("node22", deleting_or_many_keys_make_a_dictionary);
  with_model("node22", slack_tracking_shrinks_the_tree);
  with_model("node22", each_lock_has_its_own_edge);
  with_model("node22", a_prototype_is_slow_until_marked);
  with_model("chrome", sizes_follow_the_profile);
  return check_report();
}
