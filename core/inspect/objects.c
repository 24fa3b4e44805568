// An object's card: its slots at V8's offsets, and its backing store or dictionary.
#include "inspect/bits.h"
#include "inspect/properties.h"
#include "inspect/snapshot.h"

enum {
  MAX_SLOTS = 16,
  MAX_UNUSED_SLOTS = 3,
  STORE_HEADER_SLOTS = 2,  // Its map and its length.
  NO_OFFSET = -1,
};

typedef enum { MAP_SLOT, PROPERTIES_SLOT, ELEMENTS_SLOT, FIRST_OWN_SLOT } HeaderSlot;

static ValueKind kind_of_value(Value plain, ValueKind number_kind) {
  if (is_double(plain) || number_kind == SHOWN_AS_RAW) return number_kind;
  if (is_smi(plain)) return SHOWN_AS_SMI;
  if (is_string(plain)) return SHOWN_AS_STRING;
  if (is_symbol(plain)) return SHOWN_AS_SYMBOL;
  if (is_object(plain)) return is_callable(plain) ? SHOWN_AS_FUNCTION : SHOWN_AS_OBJECT;
  return is_oddball(plain) ? SHOWN_AS_ODDBALL : SHOWN_AS_ACCESSOR;
}

void add_value(Inspector *inspector, Value value, ValueKind number_kind) {
  Text *out = &inspector->out;
  Value plain = unboxed(value);
  bool is_raw = number_kind == SHOWN_AS_RAW;
  json_begin_object(out, "value");
  json_string(out, "kind", value_kind_name(kind_of_value(plain, number_kind)));
  add_value_text(inspector, "text", plain);
  if (is_object(plain)) json_integer(out, "object", as_object(plain)->id);
  if (is_double(plain) || !is_raw) json_string(out, "word", word_of(inspector, plain, is_raw));
  json_end_object(out);
}

// The `value` of a header's slot, which points at nothing that the program can hold.
static void add_pointer(Inspector *inspector, ValueKind kind, const char *words) {
  json_begin_object(&inspector->out, "value");
  json_string(&inspector->out, "kind", value_kind_name(kind));
  add_words(inspector, "text", words);
  json_end_object(&inspector->out);
}

static void add_store(Inspector *inspector, const char *name, bool is_table, uint32_t length) {
  if (is_table || length) {
    add_pointer(inspector, SHOWN_AS_STORE, is_table ? name : phrase(inspector, "%s[%u]", name, length));
  } else {
    add_pointer(inspector, SHOWN_AS_EMPTY, "empty");
  }
}

static void begin_slot(Inspector *inspector, const char *role, const char *label, int64_t offset) {
  json_begin_object(&inspector->out, ITEM);
  json_string(&inspector->out, "role", role);
  add_words(inspector, "label", label);
  if (offset != NO_OFFSET) json_integer(&inspector->out, "offset", offset);
}

static void add_empty_slot(Inspector *inspector, const char *role, const char *label, int64_t offset) {
  begin_slot(inspector, role, label, offset);
  json_end_object(&inspector->out);
}

static const char *property_store_name(const Map *map) {
  return map->is_dictionary ? "NameDictionary" : "PropertyArray";
}

// A proxy has no elements. Its dictionary is for private names alone.
static void add_proxy_parts(Inspector *inspector, const Object *proxy) {
  int64_t slot_size = inspector->vm.model.profile->slot_size;
  begin_slot(inspector, "header", "properties", PROPERTIES_SLOT * slot_size);
  add_store(inspector, "NameDictionary", proxy->map->descriptor_count > 0, 0);
  json_end_object(&inspector->out);
  for (int part = 0; part < PROXY_PART_COUNT; part++) {
    begin_slot(inspector, "header", part == PROXY_TARGET ? "target" : "handler", (ELEMENTS_SLOT + part) * slot_size);
    add_value(inspector, proxy_parts(proxy)[part], SHOWN_AS_NUMBER);
    json_end_object(&inspector->out);
  }
}

static void add_header(Inspector *inspector, const Object *object) {
  Text *out = &inspector->out;
  const Map *map = object->map;
  const Model *model = &inspector->vm.model;
  int64_t slot_size = model->profile->slot_size;
  begin_slot(inspector, "header", "map", MAP_SLOT * slot_size);
  add_pointer(inspector, SHOWN_AS_MAP, phrase(inspector, "%M", map));
  json_end_object(out);

  if (is_proxy(object_value(object))) {
    add_proxy_parts(inspector, object);
    return;
  }
  begin_slot(inspector, "header", "properties", PROPERTIES_SLOT * slot_size);
  add_store(inspector, property_store_name(map), map->is_dictionary, object->properties->length);
  json_end_object(out);

  begin_slot(inspector, "header", "elements", ELEMENTS_SLOT * slot_size);
  add_store(inspector, store_name(object), kind_has_dictionary(kind_of(object)), element_capacity(object));
  json_end_object(out);

  uint32_t offset = FIRST_OWN_SLOT * slot_size;
  if (is_array(object_value(object))) {
    begin_slot(inspector, "header", "length", offset);
    add_value(inspector, integer_value(&model->heap, ((const Array *)object)->length), SHOWN_AS_NUMBER);
    json_end_object(out);
  } else if (map->header_size > offset) {
    add_empty_slot(inspector, "header", phrase(inspector, "%u bytes of internals", map->header_size - offset), offset);
  }
}

static void add_folded_slots(Inspector *inspector, uint32_t count) {
  if (count) add_empty_slot(inspector, "folded", phrase(inspector, "%n more", count), NO_OFFSET);
}

static void add_field(Inspector *inspector, const Object *object, const Property *property, int64_t offset) {
  bool is_intrinsic = property->is_accessor && is_smi(property->value);
  bool has_own_box = property->descriptor && property->descriptor->representation == REP_DOUBLE;
  begin_slot(inspector, "field", phrase(inspector, "%K", property->key), offset);
  add_value(inspector, is_intrinsic ? cell_value(object) : property->value,
            has_own_box ? SHOWN_AS_BOX : SHOWN_AS_NUMBER);
  json_end_object(&inspector->out);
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
    add_field(inspector, object, &property,
              descriptor ? (int64_t)(offset + (descriptor->field - first) * slot_size) : NO_OFFSET);
  }
  add_folded_slots(inspector, folded);
  for (; first + used < end; used++) {
    uint32_t left = end - first - used;
    add_empty_slot(inspector, "unused", phrase(inspector, left > MAX_UNUSED_SLOTS ? "%n unused" : "unused", left),
                   offset + used * slot_size);
    if (left > MAX_UNUSED_SLOTS) break;
  }
}

static void add_property_store(Inspector *inspector, const Object *object, uint32_t window) {
  Text *out = &inspector->out;
  const Map *map = object->map;
  uint32_t first = map->is_dictionary ? 0 : map->inobject;
  uint32_t end = map->is_dictionary ? 0 : first + object->properties->length;
  json_begin_object(out, "properties");
  json_string(out, "kind", property_store_name(map));
  json_begin_array(out, "slots");
  add_fields(inspector, object, first, end, STORE_HEADER_SLOTS * inspector->vm.model.profile->slot_size, window);
  json_end_array(out);
  json_end_object(out);
}

static void add_card(Census *census, const Found *found, uint32_t similar) {
  Inspector *inspector = census->inspector;
  Text *out = &inspector->out;
  const Object *object = found->object;
  const Map *map = object->map;
  const ShapelabRequest *request = request_for(census, SHAPELAB_OPEN_OBJECT, object->id);
  uint32_t window = request ? request->argument : 0;
  bool is_list = is_array(object_value(object)) || kind_is_typed(kind_of(object));
  uint32_t field_window = is_list ? 0 : window;
  json_begin_object(out, ITEM);
  json_integer(out, "id", object->id);
  json_string(out, "kind",
              is_list                                                   ? "array"
              : map_is_callable(map) && !is_proxy(object_value(object)) ? "function"
              : map_is_prototype(map)                                   ? "prototype"
                                                                        : "object");
  add_words(inspector, "name", path_of(census, found));
  add_words(inspector, "className", phrase(inspector, "%C", map));
  json_integer(out, "map", map->id);
  json_integer(out, "size", map_instance_size(&inspector->vm.model, map));
  json_integer(out, "similar", similar);
  json_begin_array(out, "slots");
  add_header(inspector, object);
  if (!map->is_dictionary) add_fields(inspector, object, 0, map->inobject, map->header_size, field_window);
  json_end_array(out);
  if (map->is_dictionary || object->properties->length) add_property_store(inspector, object, field_window);
  add_elements(inspector, object, window);
  json_end_object(out);
}

void add_objects(Census *census) {
  Text *out = &census->inspector->out;
  uint32_t hidden = 0;
  for (uint32_t i = 0; i < census->maps.count; i++) {
    const MapTally *tally = census->maps.items[i];
    bool is_data = !map_is_callable(tally->map) && !map_is_prototype(tally->map);
    if (is_data && !tally->cards) hidden += tally->objects;
  }
  json_integer(out, "hiddenObjects", hidden);
  json_begin_array(out, "objects");
  Index seen = {0};
  for (uint32_t i = 0; i < census->cards.count; i++) {
    const Found *found = census->cards.items[i];
    const MapTally *tally = found->tally;
    bool is_last = ++*index_slot(census->inspector, &seen, (uintptr_t)tally) == tally->cards;
    add_card(census, found, is_last ? tally->objects - tally->cards : 0);
  }
  json_end_array(out);
}
