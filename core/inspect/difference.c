// Why two objects have different maps.
#include "inspect/narration.h"
#include "inspect/snapshot.h"

typedef struct {
  Map *map;
  uint32_t id;
  const char *name;
} Side;

typedef struct {
  const char *cause;
  Lesson lesson;
  const char *text;
} Difference;

static const char *where(Inspector *inspector, uint32_t line) { return line ? phrase(inspector, " (%L)", line) : ""; }
static const char *where_made(Inspector *inspector, const Map *map) { return where(inspector, map->line); }

// Where this object got a descriptor, or went into dictionary mode; or else where the first object did.
static const char *where_added(Inspector *inspector, const Side *side, unsigned index) {
  bool is_dictionary = side->map->is_dictionary;
  uint32_t line = (is_dictionary ? side->map : map_field_owner(side->map, index))->line;
  for (uint32_t i = inspector->log.entries.count; i--;) {
    const Entry *entry = inspector->log.entries.items[i];
    const Map *map = entry->object == side->id ? entry->event.to : NULL;
    if (map && (is_dictionary ? map->is_dictionary : map->descriptor_count > index)) line = entry->line;
  }
  return where(inspector, line);
}

static int first_extra_key(const Map *map, const Map *other) {
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    if (map_find_descriptor(other, map_descriptor(map, i)->key) < 0) return (int)i;
  }
  return -1;
}

static Difference compare_keys(Inspector *inspector, const Side *a, const Side *b) {
  unsigned at = 0;
  unsigned common =
      a->map->descriptor_count < b->map->descriptor_count ? a->map->descriptor_count : b->map->descriptor_count;
  while (at < common && map_descriptor(a->map, at)->key == map_descriptor(b->map, at)->key) at++;
  for (int turn = 0; turn < 2; turn++) {
    const Side *one = turn ? b : a;
    const Side *other = turn ? a : b;
    if (first_extra_key(one->map, other->map) != (int)at) continue;
    return (Difference){"extra-key", ON_TRANSITIONS,
                        phrase(inspector, "%s has `%K`%s, and %s does not.", one->name,
                               map_descriptor(one->map, at)->key, where_added(inspector, one, at), other->name)};
  }
  if (at == common) return (Difference){0};
  const char *place =
      at ? phrase(inspector, "The order after `%K`", map_descriptor(a->map, at - 1)->key) : "Their first property";
  return (Difference){
      "key-order", ON_TRANSITIONS,
      phrase(inspector, "%s: %s got `%K`%s, %s got `%K`%s.", place, a->name, map_descriptor(a->map, at)->key,
             where_added(inspector, a, at), b->name, map_descriptor(b->map, at)->key, where_added(inspector, b, at))};
}

static const char *integrity_of(Inspector *inspector, const Map *map) {
  const char *steps = "";
  for (; map && !map->is_extensible; map = map->parent) {
    if (map->origin < ORIGIN_PREVENT_EXTENSIONS || map->origin > ORIGIN_FREEZE) continue;
    steps = phrase(inspector, "`%W`%s%s%s", map, where_made(inspector, map), *steps ? " and " : "", steps);
  }
  return *steps ? phrase(inspector, "went through %s", steps) : "is extensible";
}

static const char *attributes_of(Inspector *inspector, const Descriptor *descriptor) {
  return phrase(inspector, "%s `%s`", descriptor->is_accessor ? "an accessor with" : "a value with",
                attribute_letters(descriptor->attributes));
}

// The maps have the same keys in the same order.
static Difference compare_details(Inspector *inspector, const Side *a, const Side *b) {
  Map *one = a->map;
  Map *other = b->map;
  if (one->is_extensible != other->is_extensible ||
      (!one->is_extensible &&
       (one->origin != other->origin ||
        (one->parent && other->parent && one->parent->is_extensible != other->parent->is_extensible)))) {
    return (Difference){"integrity-level", ON_DICTIONARIES,
                        phrase(inspector, "%s %s, and %s %s.", a->name, integrity_of(inspector, one), b->name,
                               integrity_of(inspector, other))};
  }
  for (unsigned i = 0; i < one->descriptor_count; i++) {
    const Descriptor *left = map_descriptor(one, i);
    const Descriptor *right = map_descriptor(other, i);
    if (left->attributes == right->attributes && left->is_accessor == right->is_accessor) continue;
    return (Difference){
        "attributes", ON_DESCRIPTORS,
        phrase(inspector,
               "`%K` is %s in %s%s, but %s in %s%s. W, E and C stand for writable, enumerable and configurable.",
               left->key, attributes_of(inspector, left), a->name, where_made(inspector, map_field_owner(one, i)),
               attributes_of(inspector, right), b->name, where_made(inspector, map_field_owner(other, i)))};
  }
  if (one->elements_kind != other->elements_kind) {
    return (Difference){"elements-kind", ON_KINDS,
                        phrase(inspector, "The elements kind is part of a map: %s is `%s`, and %s is `%s`.", a->name,
                               kind_names[one->elements_kind], b->name, kind_names[other->elements_kind])};
  }
  return (Difference){0};
}

static Difference compare_roots(Inspector *inspector, const Side *a, const Side *b) {
  const Map *one = map_root(a->map);
  const Map *other = map_root(b->map);
  if (one == other) return (Difference){0};
  return (Difference){"root", ON_TRANSITIONS,
                      phrase(inspector, "They started from different roots: %s from %W%s, and %s from %W%s.", a->name,
                             one, where_made(inspector, one), b->name, other, where_made(inspector, other))};
}

static Difference compare(Inspector *inspector, const Side *a, const Side *b) {
  if (a->map == b->map)
    return (Difference){"none", ON_HIDDEN_CLASSES, phrase(inspector, "They do not: both have %M.", a->map)};
  if (a->map->is_dictionary != b->map->is_dictionary) {
    const Side *slow = a->map->is_dictionary ? a : b;
    return (Difference){"dictionary-mode", ON_DICTIONARIES,
                        phrase(inspector, "%s is in dictionary mode%s, and %s is not.", slow->name,
                               where_added(inspector, slow, 0), (slow == a ? b : a)->name)};
  }
  if (a->map->prototype != b->map->prototype && a->map->constructor == b->map->constructor) {
    return (Difference){
        "prototype", ON_TRANSITIONS,
        phrase(inspector, "The prototype is part of a map, and %s%s has another one than %s%s.", a->name,
               where_made(inspector, map_root(a->map)), b->name, where_made(inspector, map_root(b->map)))};
  }
  Difference found = {0};
  if (a->map->constructor != b->map->constructor) found = compare_roots(inspector, a, b);
  if (!found.cause) found = compare_keys(inspector, a, b);
  if (!found.cause) found = compare_details(inspector, a, b);
  if (found.cause) return found;
  bool is_alone = map_is_detached(a->map) || map_is_detached(b->map) || a->map->is_dictionary;
  if (!is_alone && (found = compare_roots(inspector, a, b)).cause) return found;
  const Side *stale = a->map->is_deprecated ? a : b;
  if (stale->map->is_deprecated) {
    return (Difference){"deprecated", ON_MIGRATION,
                        phrase(inspector, "%s is still on the deprecated %M. It migrates when it is next used.",
                               stale->name, stale->map)};
  }
  return (Difference){
      "unshared", ON_TRANSITIONS,
      phrase(inspector,
             "They look alike, but no transition leads to both %M%s and %M%s: one was made for its object alone.",
             a->map, where_made(inspector, a->map), b->map, where_made(inspector, b->map))};
}

// How surprising it is that these differ. A deprecated map explains itself.
static int likeness(const Object *a, const Object *b) {
  const Map *one = a->map;
  const Map *other = b->map;
  if (one == other || one->instance_type != other->instance_type || map_is_prototype(one) || map_is_prototype(other))
    return 0;
  int score = 0;
  for (unsigned i = 0; i < one->descriptor_count; i++) {
    Key key = map_descriptor(one, i)->key;
    score += map_find_descriptor(other, key) >= 0 ? 8 : 0;
  }
  return score - (one->descriptor_count + other->descriptor_count - score / 4) * 3 - one->is_deprecated -
         other->is_deprecated;
}

void add_difference(Census *census) {
  Inspector *inspector = census->inspector;
  const Found *pair[2] = {0};
  int best = 0;
  for (uint32_t i = 0; i < census->cards.count; i++) {
    for (uint32_t j = i + 1; j < census->cards.count; j++) {
      int score = likeness(census->cards.items[i]->object, census->cards.items[j]->object);
      if (score <= best) continue;
      best = score;
      pair[0] = census->cards.items[i];
      pair[1] = census->cards.items[j];
    }
  }
  for (size_t i = 0; i < census->request_count; i++) {
    if (census->requests[i].kind != SHAPELAB_COMPARE) continue;
    pair[0] = census_find(census, census->requests[i].id);
    pair[1] = census_find(census, census->requests[i].argument);
  }
  if (!pair[0] || !pair[1]) return;
  Side sides[2];
  for (int i = 0; i < 2; i++) {
    sides[i] = (Side){pair[i]->object->map, pair[i]->object->id, phrase(inspector, "`%s`", path_of(census, pair[i]))};
  }
  Difference difference = compare(inspector, &sides[0], &sides[1]);
  json(inspector, "difference:{objects:[%u%u] cause:%s lesson:%s text:<%s>}", sides[0].id, sides[1].id,
       difference.cause, lesson_slug(difference.lesson), difference.text);
}
