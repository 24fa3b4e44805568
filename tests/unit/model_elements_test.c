#include "model_fixture.h"

static Array *one_two_three(Model *model) {
  return array_from_values(model, PACKED_SMI_ELEMENTS, (Value[]){smi_value(1), smi_value(2), smi_value(3)}, 3);
}

static void kinds_only_widen(Fixture *fixture, Model *model) {
  Array *array = one_two_three(model);
  put_key(model, array, 0, double_value(0.5));
  CHECK(kind_of(&array->object) == PACKED_DOUBLE_ELEMENTS && get_key(model, array, 1) == double_value(2));
  put_key(model, array, 1, VALUE_NULL);
  CHECK(kind_of(&array->object) == PACKED_ELEMENTS && is_box(array->object.elements->items[0]));
  put_key(model, array, 1, smi_value(2));
  CHECK(kind_of(&array->object) == PACKED_ELEMENTS && fixture->events[EVENT_KIND_WIDENED] == 2);
}

static void capacity_grows_by_half_and_sixteen(Fixture *fixture, Model *model) {
  Array *array = array_new(model, PACKED_SMI_ELEMENTS, 0, 0);
  for (int i = 0; i < 83; i++) array_push(model, array, &(Value){smi_value(i)}, 1);
  CHECK(array->object.elements->length == 140 && fixture->events[EVENT_ELEMENTS_RESIZED] == 4);
  array_set_length(model, array, 10);
  CHECK(array->object.elements->length == 10 && kind_of(&array->object) == PACKED_SMI_ELEMENTS);
}

static void a_gap_makes_holes_and_a_wide_one_a_dictionary(Fixture *fixture, Model *model) {
  Array *near = one_two_three(model);
  Array *far = one_two_three(model);
  put_key(model, near, 1026, smi_value(4));
  put_key(model, far, 1027, smi_value(4));
  CHECK(kind_of(&near->object) == HOLEY_SMI_ELEMENTS && get_key(model, near, 3) == VALUE_HOLE);
  CHECK(kind_of(&far->object) == DICTIONARY_ELEMENTS && far->length == 1028);
  CHECK(fixture->events[EVENT_SPARSE_BY_GAP] == 1);
  for (uint32_t i = 3; kind_of(&far->object) == DICTIONARY_ELEMENTS; i++) put_key(model, far, i, smi_value(0));
  CHECK(kind_of(&far->object) == HOLEY_SMI_ELEMENTS && far->object.elements->length == 1028);
  CHECK(!far->object.map->back_pointer && get_key(model, far, 1027) == smi_value(4));
}

static void a_shared_store_is_copied_on_write(Fixture *fixture, Model *model) {
  (void)fixture;
  Array *array = one_two_three(model);
  array->object.elements->cell.flags |= ARRAY_COPY_ON_WRITE;
  Array *clone = array_clone(model, array);
  CHECK(clone->object.elements == array->object.elements);
  put_key(model, clone, 0, smi_value(9));
  CHECK(get_key(model, array, 0) == smi_value(1) && get_key(model, clone, 0) == smi_value(9));
}

static void a_site_hears_of_widening(Fixture *fixture, Model *model) {
  (void)fixture;
  AllocationSite site = {.kind = HOLEY_SMI_ELEMENTS, .line = 1};
  Array *array = one_two_three(model);
  array->site = &site;
  put_key(model, array, 0, double_value(0.5));
  CHECK(site.kind == HOLEY_DOUBLE_ELEMENTS);
}

int main(void) {
  with_model("node22", kinds_only_widen);
  with_model("node22", capacity_grows_by_half_and_sixteen);
  with_model("node22", a_gap_makes_holes_and_a_wide_one_a_dictionary);
  with_model("node22", a_shared_store_is_copied_on_write);
  with_model("node22", a_site_hears_of_widening);
  return check_report();
}
