// The elements on an object's card: a window of its cells, and its path through the lattice of kinds.
#include "inspect/properties.h"
#include "inspect/snapshot.h"

enum { MAX_CELLS = 24, MAX_SINGLE_HOLES = 3 };

static void begin_cell(Text *out, const char *role, uint32_t index, uint32_t count) {
  json_begin_object(out, ITEM);
  json_string(out, "role", role);
  json_integer(out, "index", index);
  json_integer(out, "count", count);
}

static void add_run(Inspector *inspector, const char *role, uint32_t index, uint32_t count) {
  if (!count) return;
  begin_cell(&inspector->out, role, index, count);
  json_end_object(&inspector->out);
}

static void add_cell(Inspector *inspector, uint32_t index, Value value, ValueKind number_kind) {
  begin_cell(&inspector->out, "value", index, 1);
  add_value(inspector, value, number_kind);
  json_end_object(&inspector->out);
}

static void add_fast_cells(Inspector *inspector, const Object *object, uint32_t length, uint32_t index) {
  const Heap *heap = &inspector->vm.heap;
  ValueKind number_kind =
      kind_is_double(kind_of(object)) || kind_is_typed(kind_of(object)) ? SHOWN_AS_RAW : SHOWN_AS_NUMBER;
  if (index >= length) index = 0;
  add_run(inspector, "folded", 0, index);
  for (int shown = 0; index < length && shown < MAX_CELLS; shown++) {
    uint32_t holes = 0;
    while (index + holes < length && element_at(heap, object, index + holes) == VALUE_HOLE) holes++;
    if (holes) {
      add_run(inspector, "hole", index, holes = holes > MAX_SINGLE_HOLES ? holes : 1);
    } else {
      add_cell(inspector, index, element_at(heap, object, index), number_kind);
    }
    index += holes ? holes : 1;
  }
  add_run(inspector, "folded", index, length - index);
  add_run(inspector, "spare", length, element_capacity(object) - length);
}

// The table is in the order of addition, so each next index is searched for.
static void add_dictionary_cells(Inspector *inspector, const Table *table, uint32_t from) {
  for (int shown = 0;; shown++) {
    Property least = {.key = UINT64_MAX};
    uint32_t left = 0;
    for (Property entry = {0}; next_entry(table, &entry);) {
      if (entry.key < from) continue;
      left++;
      if (entry.key < least.key) least = entry;
    }
    if (!shown) add_run(inspector, "folded", 0, table->count - left);
    if (!left || shown == MAX_CELLS) {
      add_run(inspector, "folded", (uint32_t)least.key, left);
      return;
    }
    add_cell(inspector, least.key, least.value, SHOWN_AS_NUMBER);
    from = least.key + 1;
  }
}

static void add_lattice_point(Text *out, ElementsKind kind, ElementsKind *last) {
  if (!kind_is_fast(kind) || kind == *last) return;
  *last = kind;
  json_begin_object(out, ITEM);
  json_string(out, "type", element_type_name(kind));
  json_bool(out, "holey", kind_is_holey(kind));
  json_end_object(out);
}

static void add_path(Inspector *inspector, const Object *object) {
  Text *out = &inspector->out;
  ElementsKind last = DICTIONARY_ELEMENTS;
  json_begin_array(out, "path");
  for (uint32_t i = 0; i < inspector->log.entries.count; i++) {
    const Entry *entry = inspector->log.entries.items[i];
    if (entry->object != object->id || !entry->event.from || !entry->event.to) continue;
    add_lattice_point(out, entry->event.from->elements_kind, &last);
    add_lattice_point(out, entry->event.to->elements_kind, &last);
  }
  add_lattice_point(out, kind_of(object), &last);
  json_end_array(out);
}

void add_elements(Inspector *inspector, const Object *object, uint32_t window) {
  Text *out = &inspector->out;
  ElementsKind kind = kind_of(object);
  bool is_dictionary = kind_has_dictionary(kind);
  bool is_list = is_array(object_value(object));
  uint32_t capacity = is_dictionary ? object->element_dictionary->v8_capacity : element_capacity(object);
  uint32_t length = is_list ? ((const Array *)object)->length : capacity;
  bool has_length = is_list || kind_is_typed(kind);
  if (!has_length && !(is_dictionary ? object->element_dictionary->table.count : capacity)) return;
  json_begin_object(out, "elements");
  json_string(out, "kind", kind_names[kind]);
  json_integer(out, "capacity", capacity);
  json_bool(out, "copyOnWrite", !is_dictionary && store_is_shared(object->elements));
  json_bool(out, "dictionary", is_dictionary);
  json_bool(out, "inLattice", kind_is_fast(kind));
  if (has_length) json_integer(out, "length", length);
  json_begin_array(out, "cells");
  if (is_dictionary) {
    add_dictionary_cells(inspector, &object->element_dictionary->table, window);
  } else {
    add_fast_cells(inspector, object, length < capacity ? length : capacity, window);
  }
  json_end_array(out);
  add_path(inspector, object);
  json_end_object(out);
}
