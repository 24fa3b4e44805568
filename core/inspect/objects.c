// An object's card: its slots at V8's offsets, its backing store or dictionary, and a window of its elements.
#include "inspect/properties.h"
#include "inspect/snapshot.h"

enum {
  MAX_SLOTS = 16,
  MAX_UNUSED_SLOTS = 3,
  MAX_CELLS = 24,
  MAX_SINGLE_HOLES = 3,
  STORE_HEADER_SLOTS = 2,  // Its map and its length.
};

static void add_word(Inspector *inspector, char letter, Value number) {
  Value bits = number - TAGGED(TAG_DOUBLE, 0);
  json(inspector, "word:'%c%x.%x'", letter, (uint32_t)(bits >> 32), (uint32_t)bits);
}

static void add_tagged(Inspector *inspector, Value value, const char *number_kind) {
  Value plain = unboxed(value);
  const char *kind = is_double(plain) || *number_kind == 'r' ? number_kind
                     : is_callable(plain)                    ? "function"
                                          : word_at("smi\0oddball\0object\0string\0symbol\0\0accessor", tag_of(plain));
  json(inspector, "value:{kind:%s text:'%V'", kind, plain);
  if (is_object(plain)) json(inspector, "object:%u", as_object(plain)->id);
  if (is_double(plain)) {
    add_word(inspector, *number_kind == 'r' ? 'r' : 'd', plain);
  } else if (*number_kind != 'r') {
    json(inspector, is_smi(plain) ? "word:'n%d'" : "word:'p'", as_smi(plain));
  }
  json(inspector, "}");
}

void add_value(Inspector *inspector, Value value, bool is_raw) {
  add_tagged(inspector, value, is_raw ? "raw" : "number");
}

static void add_header_store(Inspector *inspector, unsigned slot, const char *name, uint32_t length) {
  json(inspector, "{role:'header' label:%s offset:%u value:", slot == 1 ? "properties" : "elements",
       slot * inspector->vm.model.profile->slot_size);
  bool is_table = name[0] == 'N';
  json(inspector,
       is_table ? "{kind:'store' text:%s}}"
       : length ? "{kind:'store' text:'%s[%u]'}}"
                : "{kind:'empty' text:'empty'}}",
       name, length);
}

static void add_header(Inspector *inspector, const Object *object) {
  const Map *map = object->map;
  const Model *model = &inspector->vm.model;
  unsigned slot_size = model->profile->slot_size;
  json(inspector, "{role:'header' label:'map' offset:%u value:{kind:'map' text:'%M'}}", 0, map);
  add_header_store(inspector, 1, map->is_dictionary ? "NameDictionary" : "PropertyArray", object->properties->length);
  add_header_store(inspector, 2, store_name(object), element_capacity(object));
  unsigned rest = map->header_size - 3 * slot_size;
  if (is_array(object_value(object))) {
    json(inspector, "{role:'header' label:'length' offset:%u", 3 * slot_size);
    add_value(inspector, integer_value(&model->heap, ((const Array *)object)->length), false);
    json(inspector, "}");
  } else if (rest) {
    json(inspector, "{role:'header' label:'%u bytes of internals' offset:%u}", rest, 3 * slot_size);
  }
}

static void add_folded_slots(Inspector *inspector, uint32_t count) {
  if (count) json(inspector, "{role:'folded' label:'%n more'}", count);
}

// The fields from `first` up to `end` lie in a row from `offset` on. In a dictionary, every property counts as one.
static void add_fields(Inspector *inspector, const Object *object, uint32_t first, uint32_t end, uint32_t offset,
                       uint32_t window) {
  unsigned slot_size = inspector->vm.model.profile->slot_size;
  uint32_t used = 0;
  uint32_t shown = 0;
  uint32_t folded = 0;
  for (Property property = {0}; next_property(object, &property);) {
    const Descriptor *descriptor = property.descriptor;
    if (descriptor && (descriptor->is_accessor || descriptor->field < first || descriptor->field >= end)) continue;
    if (first + used++ < window || shown == MAX_SLOTS) {
      folded++;
      continue;
    }
    add_folded_slots(inspector, folded);
    folded = 0;
    shown++;
    json(inspector, "{role:'field' label:'%K'", property.key);
    if (descriptor) json(inspector, "offset:%u", offset + (descriptor->field - first) * slot_size);
    bool is_intrinsic = property.is_accessor && is_smi(property.value);
    add_tagged(inspector, is_intrinsic ? cell_value(object) : property.value,
               descriptor && descriptor->representation == REP_DOUBLE ? "box" : "number");
    json(inspector, "}");
  }
  add_folded_slots(inspector, folded);
  for (; first + used < end; used++) {
    uint32_t left = end - first - used;
    json(inspector, "{offset:%u role:'unused'", offset + used * slot_size);
    json(inspector, left > MAX_UNUSED_SLOTS ? "label:'%n unused'}" : "label:'unused'}", left);
    if (left > MAX_UNUSED_SLOTS) break;
  }
}

static void add_run(Inspector *inspector, const char *role, uint32_t index, uint32_t count) {
  if (count) json(inspector, "{role:%s index:%u count:%u}", role, index, count);
}

static void add_cell(Inspector *inspector, uint32_t index, Value value, bool is_raw) {
  json(inspector, "{role:'value' index:%u count:%u", index, 1);
  add_value(inspector, value, is_raw);
  json(inspector, "}");
}

static void add_fast_cells(Inspector *inspector, const Object *object, uint32_t length, uint32_t index) {
  const Heap *heap = &inspector->vm.heap;
  bool is_raw = kind_is_double(kind_of(object)) || kind_is_typed(kind_of(object));
  if (index >= length) index = 0;
  add_run(inspector, "folded", 0, index);
  for (int shown = 0; index < length && shown < MAX_CELLS; shown++) {
    uint32_t holes = 0;
    while (index + holes < length && element_at(heap, object, index + holes) == VALUE_HOLE) holes++;
    if (holes) {
      add_run(inspector, "hole", index, holes = holes > MAX_SINGLE_HOLES ? holes : 1);
    } else {
      add_cell(inspector, index, element_at(heap, object, index), is_raw);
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
    add_cell(inspector, least.key, least.value, false);
    from = least.key + 1;
  }
}

static void add_lattice_point(Inspector *inspector, ElementsKind kind, ElementsKind *last) {
  if (!kind_is_fast(kind) || kind == *last) return;
  *last = kind;
  json(inspector, "{type:%s holey:%b}", word_at("SMI\0DOUBLE\0ANY", kind / 2), kind_is_holey(kind));
}

static void add_elements(Inspector *inspector, const Object *object, uint32_t window) {
  ElementsKind kind = kind_of(object);
  bool is_dictionary = kind_has_dictionary(kind);
  bool is_list = is_array(object_value(object));
  uint32_t capacity = is_dictionary ? object->element_dictionary->v8_capacity : element_capacity(object);
  uint32_t length = is_list ? ((const Array *)object)->length : capacity;
  bool has_length = is_list || kind_is_typed(kind);
  if (!has_length && !(is_dictionary ? object->element_dictionary->table.count : capacity)) return;
  json(inspector, "elements:{kind:%s capacity:%u copyOnWrite:%b dictionary:%b inLattice:%b", kind_names[kind], capacity,
       !is_dictionary && store_is_shared(object->elements), is_dictionary, kind_is_fast(kind));
  json(inspector, has_length ? "length:%u cells:[" : "cells:[", length);
  if (is_dictionary) {
    add_dictionary_cells(inspector, &object->element_dictionary->table, window);
  } else {
    add_fast_cells(inspector, object, length < capacity ? length : capacity, window);
  }
  json(inspector, "] path:[");
  ElementsKind last = DICTIONARY_ELEMENTS;
  for (uint32_t i = 0; i < inspector->log.entries.count; i++) {
    const Entry *entry = inspector->log.entries.items[i];
    if (entry->object != object->id || !entry->event.from || !entry->event.to) continue;
    add_lattice_point(inspector, entry->event.from->elements_kind, &last);
    add_lattice_point(inspector, entry->event.to->elements_kind, &last);
  }
  add_lattice_point(inspector, kind, &last);
  json(inspector, "]}");
}

static void add_card(Census *census, const Found *found, uint32_t similar) {
  Inspector *inspector = census->inspector;
  const Model *model = &inspector->vm.model;
  const Object *object = found->object;
  const Map *map = object->map;
  Value value = object_value(object);
  const ShapelabRequest *request = request_for(census, SHAPELAB_OPEN_OBJECT, object->id);
  uint32_t window = request ? request->argument : 0;
  bool is_list = is_array(value) || kind_is_typed(kind_of(object));
  json(inspector, "{id:%u kind:%s name:'%s' className:'%C' map:%u size:%u similar:%u slots:[", object->id,
       is_list                 ? "array"
       : is_callable(value)    ? "function"
       : map_is_prototype(map) ? "prototype"
                               : "object",
       path_of(census, found), map, map->id, map_instance_size(model, map), similar);
  add_header(inspector, object);
  uint32_t field_window = is_list ? 0 : window;
  if (!map->is_dictionary) add_fields(inspector, object, 0, map->inobject, map->header_size, field_window);
  if (map->is_dictionary || object->properties->length) {
    json(inspector, "] properties:{kind:%s slots:[", map->is_dictionary ? "NameDictionary" : "PropertyArray");
    uint32_t first = map->is_dictionary ? 0 : map->inobject;
    add_fields(inspector, object, first, map->is_dictionary ? 0 : first + object->properties->length,
               STORE_HEADER_SLOTS * model->profile->slot_size, field_window);
    json(inspector, "]}");
  } else {
    json(inspector, "]");
  }
  add_elements(inspector, object, window);
  json(inspector, "}");
}

void add_objects(Census *census) {
  uint32_t hidden = 0;
  for (uint32_t i = 0; i < census->maps.count; i++) {
    const MapTally *tally = census->maps.items[i];
    bool is_data = tally->map->cell_type < CELL_CLOSURE && !map_is_prototype(tally->map);
    if (is_data && !tally->cards) hidden += tally->objects;
  }
  json(census->inspector, "hiddenObjects:%u objects:[", hidden);
  Index seen = {0};
  for (uint32_t i = 0; i < census->cards.count; i++) {
    const Found *found = census->cards.items[i];
    const MapTally *tally = found->tally;
    bool is_last = ++*index_slot(census->inspector, &seen, (uintptr_t)tally) == tally->cards;
    add_card(census, found, is_last ? tally->objects - tally->cards : 0);
  }
  json(census->inspector, "]");
}
