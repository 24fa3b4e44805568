// The transition trees and their descriptor arrays. Maps that matter are pinned; the chains between them may fold.
#include "inspect/snapshot.h"

enum {
  MAX_PINNED = 14,
  MAX_UNFOLDED = 30,  // A forest of this many maps is shown whole.
  SHORT_CHAIN = 2,
  MAPS_PER_OPENING = 24,
  MAX_DESCRIPTORS_SHOWN = 24,
  DESCRIPTORS_PER_OPENING = 200,
};

typedef struct {
  Census *census;
  uint32_t size;
  uint32_t pinned;
  LIST(MapTally *) shown;  // By id, so that a parent comes before its children.
} Forest;

static bool is_built_in(const Map *map) { return map->number == NO_MAP_NUMBER; }

static MapTally *parent_of(Forest *forest, const MapTally *tally) {
  Map *parent = tally->map->back_pointer;
  return parent && !is_built_in(tally->map) ? tally_of(forest->census, parent) : NULL;
}

static bool is_opened(const Forest *forest, const Map *map) {
  return request_for(forest->census, SHAPELAB_OPEN_MAP, map->id);
}

static void plant(Forest *forest, MapTally *tally) {
  while (tally && !tally->is_in_tree) {
    tally->is_in_tree = true;
    forest->size++;
    tally = parent_of(forest, tally);
    if (tally) tally->branches++;
  }
}

static void pin(Forest *forest, MapTally *tally) {
  forest->pinned += !tally->is_pinned;
  tally->is_pinned = true;
  plant(forest, tally);
}

static void pin_event(Forest *forest, const Event *event) {
  Map *maps[] = {event->from, event->to};
  for (int i = 0; i < 2; i++) {
    if (maps[i] && !is_built_in(maps[i])) pin(forest, tally_of(forest->census, maps[i]));
  }
}

static void choose_maps(Forest *forest) {
  Census *census = forest->census;
  const Log *log = &census->inspector->log;
  const Story *story = &census->story;
  for (uint32_t i = 0; i < story->others.count; i++) pin_event(forest, &story->others.items[i].event);
  for (uint32_t i = 0; i < story->own.count; i++) pin_event(forest, &story->own.items[i].event);
  for (uint32_t i = 0; i < census->cards.count; i++) pin(forest, census->cards.items[i]->tally);
  for (uint32_t i = 0; i < census->maps.count && forest->pinned < MAX_PINNED; i++) {
    MapTally *tally = census->maps.items[i];
    if (tally->objects && !is_built_in(tally->map)) pin(forest, tally);
  }
  // Only the log still knows a deprecated branch that every object has left, or a tree whose objects are gone.
  for (uint32_t i = 0; i < log->entries.count && forest->size < MAX_UNFOLDED / 2; i++) {
    const Entry *entry = log->entries.items[i];
    if (entry->event.kind != EVENT_FIELD_NEEDS_NEW_MAP || entry->event.old_representation != REP_NONE)
      pin_event(forest, &entry->event);
  }
}

static void plant_children(Forest *forest) {
  Census *census = forest->census;
  // The list grows as children join it. One that was met early, and joins the tree late, needs the second pass.
  for (int pass = 0; pass < 2; pass++) {
    for (uint32_t i = 0; i < census->maps.count; i++) {
      MapTally *tally = census->maps.items[i];
      const Map *map = tally->map;
      bool is_open = is_opened(forest, map);
      if (is_open) pin(forest, tally);
      for (unsigned j = 0; tally->is_in_tree && j < map->transition_count; j++) {
        if (is_open ? tally->branches >= MAPS_PER_OPENING * 2 : forest->size >= MAX_UNFOLDED) break;
        if (!is_built_in(map_child(map, j))) plant(forest, tally_of(census, map_child(map, j)));
      }
    }
  }
}

static void show(Forest *forest, MapTally *tally) {
  tally->is_shown = true;
  MapTally **place = LIST_ADD(&forest->census->inspector->scratch, forest->shown);
  for (; place > forest->shown.items && place[-1]->map->id > tally->map->id; place--) *place = place[-1];
  *place = tally;
}

static bool is_joint(Forest *forest, const MapTally *tally) {
  return tally->is_pinned || tally->branches != 1 || !parent_of(forest, tally);
}

// Shows a joint, and as much of the plain chain above it as there is room for.
static void show_chain(Forest *forest, MapTally *tally) {
  uint32_t length = 0;
  MapTally *top = parent_of(forest, tally);
  for (; top && !is_joint(forest, top); top = parent_of(forest, top)) length++;
  bool fits = forest->size <= MAX_UNFOLDED || length <= SHORT_CHAIN;
  uint32_t allowed = fits ? length : is_opened(forest, tally->map) ? MAPS_PER_OPENING : 0;
  show(forest, tally);
  for (; length && allowed; length--, allowed--) {
    tally = tally->shown_parent = tally_of(forest->census, tally->map->back_pointer);
    show(forest, tally);
  }
  tally->shown_parent = top;
  tally->skipped = length;
}

// Every plain array has only `length`, which its card shows.
static bool shows_descriptors(const Map *map) {
  return map->descriptor_count && !(is_built_in(map) && map->instance_type == JS_ARRAY_TYPE);
}

static void add_map(Forest *forest, const MapTally *tally) {
  Inspector *inspector = forest->census->inspector;
  Map *map = tally->map;
  uint32_t hidden = 0;
  for (unsigned i = 0; i < map->transition_count; i++) {
    Map *child = map_child(map, i);
    hidden += !is_built_in(child) && !tally_of(forest->census, child)->is_in_tree;
  }
  const char *note = map->is_deprecated ? tally->objects ? "deprecated: migrates on its next use" : "deprecated"
                     : map->line        ? phrase(inspector, "made on %L", map->line)
                                        : "";
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  json_integer(out, "id", map->id);
  add_map_name(inspector, "name", map);
  json_integer(out, "skipped", tally->skipped);
  json_integer(out, "hiddenChildren", hidden);
  add_words(inspector, "label", phrase(inspector, "%W", map));
  add_words(inspector, "note", note);
  add_place(inspector, map->line);
  json_bool(out, "builtIn", is_built_in(map));
  json_bool(out, "deprecated", map->is_deprecated);
  json_bool(out, "dictionary", map->is_dictionary);
  json_integer(out, "objects", tally->objects);
  json_integer(out, "size", map_instance_size(&inspector->vm.model, map));
  json_integer(out, "inObject", map->inobject);
  json_integer(out, "unused", map->unused);
  json_integer(out, "counter", map->counter);
  json_string(out, "elementsKind", kind_names[map->elements_kind]);
  if (tally->shown_parent) json_integer(out, "parent", tally->shown_parent->map->id);
  if (shows_descriptors(map)) {
    json_begin_object(out, "descriptors");
    json_integer(out, "array", map->descriptors->id);
    json_integer(out, "count", map->descriptor_count);
    json_bool(out, "owner", map->owns_descriptors);
    json_end_object(out);
  }
  json_end_object(out);
}

static void add_descriptor(Inspector *inspector, Map *map, unsigned index) {
  const Model *model = &inspector->vm.model;
  const Descriptor *descriptor = map_descriptor(map, index);
  unsigned field = descriptor->field;
  const char *location = descriptor->is_accessor ? "descriptor"
                         : field < map->inobject ? phrase(inspector, "in-object, offset %u",
                                                          map->header_size + field * model->profile->slot_size)
                                                 : phrase(inspector, "properties[%u]", field - map->inobject);
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  add_key_name(inspector, "name", descriptor->key);
  json_string(out, "attributes", attribute_letters(descriptor->attributes));
  json_string(out, "representation",
              descriptor->is_accessor ? "accessor" : representation_name(descriptor->representation));
  json_string(out, "constness", descriptor->is_const || descriptor->is_accessor ? "const" : "mutable");
  json_string(out, "location", location);
  add_place(inspector, index < map->descriptor_count ? map_field_owner(map, index)->line : 0);
  json_end_object(out);
}

static void add_descriptor_array(Forest *forest, const DescriptorArray *array, uint32_t number) {
  Inspector *inspector = forest->census->inspector;
  Map *longest = NULL;
  uint32_t limit = MAX_DESCRIPTORS_SHOWN;
  for (uint32_t i = 0; i < forest->shown.count; i++) {
    Map *map = forest->shown.items[i]->map;
    if (map->descriptors != array) continue;
    if (!longest || map->descriptor_count > longest->descriptor_count) longest = map;
    if (is_opened(forest, map)) limit = DESCRIPTORS_PER_OPENING;
  }
  if (limit > array->count) limit = array->count;
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  json_integer(out, "id", array->id);
  json_string(out, "name", phrase(inspector, "D%u", number));
  json_integer(out, "hidden", array->count - limit);
  json_integer(out, "spare", array->room - array->count);
  json_begin_array(out, "entries");
  for (unsigned i = 0; longest && i < limit; i++) add_descriptor(inspector, longest, i);
  json_end_array(out);
  json_end_object(out);
}

void add_maps(Census *census) {
  Inspector *inspector = census->inspector;
  Forest forest = {.census = census};
  choose_maps(&forest);
  plant_children(&forest);
  for (uint32_t i = 0; i < census->maps.count; i++) {
    MapTally *tally = census->maps.items[i];
    if (tally->is_in_tree && is_joint(&forest, tally)) show_chain(&forest, tally);
  }
  json_begin_array(&inspector->out, "maps");
  for (uint32_t i = 0; i < forest.shown.count; i++) add_map(&forest, forest.shown.items[i]);
  json_end_array(&inspector->out);
  json_begin_array(&inspector->out, "descriptorArrays");
  Index seen = {0};
  for (uint32_t i = 0; i < forest.shown.count; i++) {
    const Map *map = forest.shown.items[i]->map;
    if (!shows_descriptors(map)) continue;
    if (!(*index_slot(inspector, &seen, (uintptr_t)map->descriptors))++)
      add_descriptor_array(&forest, map->descriptors, seen.count);
  }
  json_end_array(&inspector->out);
}
