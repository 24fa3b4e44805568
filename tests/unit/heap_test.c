#include "model_fixture.h"

static String *text(Model *model, const char *chars) { return string_from_utf8(&model->heap, chars, strlen(chars)); }

static void a_collection_moves_cells_and_keeps_ids(Fixture *fixture, Model *model) {
  Object *before = object_with(model, "xy");
  put(model, before, "self", object_value(before));
  uint32_t id = before->id;
  fixture->kept[0] = object_value(before);
  heap_collect(&model->heap);
  Object *after = as_object(fixture->kept[0]);
  CHECK(after != before && after->id == id);
  CHECK(get(model, after, "self") == fixture->kept[0] && get(model, after, "y") == smi_value(1));
}

static void garbage_is_freed(Fixture *fixture, Model *model) {
  (void)fixture;
  heap_collect(&model->heap);
  size_t idle = model->heap.size;
  for (int i = 0; i < 2000; i++) fixed_array_new(&model->heap, i * 3);
  CHECK(model->heap.wants_collection);
  heap_collect(&model->heap);
  CHECK(model->heap.size == idle && !model->heap.wants_collection);
}

static void pinned_cells_stay_and_keep_newer_ones(Fixture *fixture, Model *model) {
  (void)fixture;
  Object *held_by_c = object_with(model, "x");
  uint32_t outer = heap_pin(&model->heap);
  for (int i = 0; i < 100; i++) fixed_array_new(&model->heap, 500);  // So that the next cell is in a new chunk.
  Value newer = object_value(object_with(model, "xy"));
  put(model, held_by_c, "x", newer);
  heap_collect(&model->heap);
  heap_unpin(&model->heap, outer);
  CHECK(get(model, held_by_c, "x") != newer && get(model, as_object(get(model, held_by_c, "x")), "y") == smi_value(1));
}

static void a_trimmed_large_array_survives(Fixture *fixture, Model *model) {
  FixedArray *array = fixed_array_new(&model->heap, 5000);
  array->items[2] = string_value(text(model, "third"));
  fixture->kept[0] = cell_value(fixed_array_drop_first(&model->heap, fixed_array_drop_first(&model->heap, array)));
  heap_collect(&model->heap);
  array = as_pointer(fixture->kept[0]);
  CHECK(array->length == 4998 && string_equals(&model->heap, as_string(array->items[0]), text(model, "third")));
}

static void ropes_read_as_flat_strings(Fixture *fixture, Model *model) {
  (void)fixture;
  String *rope = text(model, "");
  for (int i = 0; i < 100000; i++) rope = string_concat(&model->heap, rope, text(model, i == 7 ? "\xE2\x82\xAC" : "a"));
  const String *flat = string_flat(&model->heap, rope);
  CHECK(flat->length == 100000 && string_at(flat, 7) == 0x20AC && string_at(flat, 99999) == 'a');
  while (rope && rope->length <= MAX_STRING_LENGTH) rope = string_concat(&model->heap, rope, rope);
  CHECK(!rope);
}

static void keys_are_canonical(Fixture *fixture, Model *model) {
  Heap *heap = &model->heap;
  CHECK(name_key(heap, "7") == 7 && name_key(heap, "4294967294") == MAX_ARRAY_INDEX &&
        key_from_number(heap, -0.0) == 0);
  CHECK(is_string(name_key(heap, "07")) && is_string(name_key(heap, "4294967295")));
  fixture->kept[0] = name_key(heap, "kept");
  heap_collect(heap);
  uint32_t count = heap->interned_count;
  name_key(heap, "dropped");
  heap_collect(heap);
  CHECK(heap->interned_count == count && name_key(heap, "kept") == fixture->kept[0]);
}

static void a_cursor_survives_a_rebuild(Fixture *fixture, Model *model) {
  (void)fixture;
  Heap *heap = &model->heap;
  Table *table = table_new(heap, sizeof(Table), 0);
  for (int i = 0; i < 100; i++) table_add(heap, table, smi_value(i), smi_value(-i));
  TableCursor cursor = {0};
  for (int i = 0; i < 50; i++) table_next(table, &cursor);
  for (int i = 0; i < 95; i++) table_remove(heap, table, table_find(heap, table, smi_value(i)));
  CHECK(table->room < 100 && table_next(table, &cursor)->key == smi_value(95));
  CHECK(!table_find(heap, table, smi_value(3)) && table_find(heap, table, smi_value(99))->value == smi_value(-99));
}

static void a_weak_entry_lives_as_long_as_its_key(Fixture *fixture, Model *model) {
  Heap *heap = &model->heap;
  Table *table = table_new(heap, sizeof(Table), 0);
  table->cell.flags |= TABLE_WEAK;
  Value held_by_a_value = object_value(object_new_plain(model));
  Value held_by_itself = object_value(object_new_plain(model));
  fixture->kept[0] = cell_value(table);
  fixture->kept[1] = object_value(object_new_plain(model));
  table_add(heap, table, held_by_a_value, smi_value(1));
  table_add(heap, table, held_by_itself, held_by_itself);
  table_add(heap, table, fixture->kept[1], held_by_a_value);
  heap_collect(heap);
  table = as_pointer(fixture->kept[0]);
  CHECK(table->count == 2 &&
        table_find(heap, table, table_find(heap, table, fixture->kept[1])->value)->value == smi_value(1));
}

static void a_chain_of_weak_keys_in_two_tables_keeps_its_ids(Fixture *fixture, Model *model) {
  enum { LINKS = 1000 };
  Heap *heap = &model->heap;
  FixedArray *tables = fixed_array_new(heap, 2);
  Value key = object_value(object_new_plain(model));
  for (int i = 0; i < 2; i++) {
    tables->items[i] = cell_value(table_new(heap, sizeof(Table), 0));
    ((Cell *)as_pointer(tables->items[i]))->flags |= TABLE_WEAK;
  }
  for (int link = 0; link < LINKS; link++) {
    Value earlier = key;
    key = object_value(object_new_plain(model));
    table_add(heap, as_pointer(tables->items[0]), key, earlier);
    table_add(heap, as_pointer(tables->items[1]), key, smi_value((int32_t)as_object(key)->id));
  }
  fixture->kept[0] = cell_value(tables);
  fixture->kept[1] = key;
  heap_collect(heap);
  tables = as_pointer(fixture->kept[0]);
  int found = 0;
  key = fixture->kept[1];
  for (const TableEntry *link; (link = table_find(heap, as_pointer(tables->items[0]), key)); key = link->value) {
    const TableEntry *id = table_find(heap, as_pointer(tables->items[1]), key);
    found += id && id->value == as_object(key)->id;
  }
  CHECK(found == LINKS);
}

static void a_loop_that_pins_each_turn_keeps_no_garbage(Fixture *fixture, Model *model) {
  (void)fixture;
  Heap *heap = &model->heap;
  Object *held_by_c = object_with(model, "x");
  HeapMark mark = heap_mark(heap);
  size_t most = 0;
  for (int turn = 0; turn < 20000; turn++) {
    heap_collect_since(heap, &mark);
    uint32_t outer = heap_pin(heap);
    fixed_array_new(heap, 500);
    if (heap->wants_collection) heap_collect(heap);
    heap_unpin(heap, outer);
    if (heap->size > most) most = heap->size;
  }
  CHECK(most < 12 * 1024 * 1024 && get(model, held_by_c, "x") == smi_value(0));
}

int main(void) {
  with_model("node22", a_collection_moves_cells_and_keeps_ids);
  with_model("node22", garbage_is_freed);
  with_model("node22", pinned_cells_stay_and_keep_newer_ones);
  with_model("node22", a_trimmed_large_array_survives);
  with_model("node22", ropes_read_as_flat_strings);
  with_model("node22", keys_are_canonical);
  with_model("node22", a_cursor_survives_a_rebuild);
  with_model("node22", a_weak_entry_lives_as_long_as_its_key);
  with_model("node22", a_chain_of_weak_keys_in_two_tables_keeps_its_ids);
  with_model("node22", a_loop_that_pins_each_turn_keeps_no_garbage);
  return check_report();
}
