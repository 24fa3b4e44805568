// Why two objects have different maps.
#include "inspect/log.h"
#include "inspect/properties.h"
#include "inspect/snapshot.h"

typedef struct {
  Map *map;
  uint32_t id;
  const char *name;
} Side;

// Gives true. So does each `blame` below, if it has found the cause and told it.
static bool tell(Inspector *inspector, DifferenceCause cause, Lesson lesson, const char *format, ...) {
  Text text = text_new(&inspector->scratch);
  va_list arguments;
  va_start(arguments, format);
  say_list(inspector, &text, format, &arguments);
  va_end(arguments);
  json_string(&inspector->out, "cause", difference_cause_name(cause));
  json_string(&inspector->out, "lesson", lesson_slug(lesson));
  add_sentence(inspector, "text", text.bytes);
  return true;
}

static uint32_t line_added(Inspector *inspector, const Side *side, unsigned descriptor) {
  return line_of_descriptor(&inspector->log, side->id, side->map, descriptor);
}

static uint32_t line_made(Inspector *inspector, const Side *side) {
  return line_of_creation(&inspector->log, side->id, side->map);
}

static bool blame_dictionary(Inspector *inspector, const Side *one, const Side *other) {
  return one->map->is_dictionary && !other->map->is_dictionary &&
         tell(inspector, CAUSE_DICTIONARY_MODE, ON_DICTIONARIES, "%s is in dictionary mode%P, and %s is not.",
              one->name, line_of_dictionary(&inspector->log, one->id, one->map), other->name);
}

static bool blame_prototype(Inspector *inspector, const Side *a, const Side *b) {
  return a->map->prototype != b->map->prototype &&
         tell(inspector, CAUSE_PROTOTYPE, ON_TRANSITIONS,
              "The prototype is part of a map, and %s%P has another one than %s%P.", a->name, line_made(inspector, a),
              b->name, line_made(inspector, b));
}

static bool blame_roots(Inspector *inspector, const Side *a, const Side *b) {
  const Map *one = map_root(a->map);
  const Map *other = map_root(b->map);
  return one != other && tell(inspector, CAUSE_ROOT, ON_TRANSITIONS,
                              "They started from different roots: %s from %W%P, and %s from %W%P.", a->name, one,
                              line_made(inspector, a), b->name, other, line_made(inspector, b));
}

static bool blame_extra_key(Inspector *inspector, const Side *one, const Side *other) {
  unsigned at = count_keys_in_step(one->map, other->map);
  if (at == one->map->descriptor_count) return false;
  Key key = map_descriptor(one->map, at)->key;
  return map_find_descriptor(other->map, key) < 0 &&
         tell(inspector, CAUSE_EXTRA_KEY, ON_TRANSITIONS, "%s has `%K`%P, and %s does not.", one->name, key,
              line_added(inspector, one, at), other->name);
}

// Neither has an extra key where the two part.
static bool blame_order(Inspector *inspector, const Side *a, const Side *b) {
  unsigned at = count_keys_in_step(a->map, b->map);
  if (at == a->map->descriptor_count) return false;
  const char *place =
      at ? phrase(inspector, "The order after `%K`", map_descriptor(a->map, at - 1)->key) : "Their first property";
  return tell(inspector, CAUSE_KEY_ORDER, ON_TRANSITIONS, "%s: %s got `%K`%P, %s got `%K`%P.", place, a->name,
              map_descriptor(a->map, at)->key, line_added(inspector, a, at), b->name, map_descriptor(b->map, at)->key,
              line_added(inspector, b, at));
}

static const char *integrity_of(Inspector *inspector, const Map *map) {
  const char *steps = "";
  for (; map && !map->is_extensible; map = map->back_pointer) {
    if (!origin_is_lock(map->origin)) continue;
    steps = phrase(inspector, *steps ? "`%W`%P and %s" : "`%W`%P", map, map->line, steps);
  }
  return phrase(inspector, *steps ? "went through %s" : "is extensible", steps);
}

static bool blame_integrity(Inspector *inspector, const Side *a, const Side *b) {
  const Map *one = a->map;
  const Map *other = b->map;
  bool is_locked_otherwise =
      one->origin != other->origin || (one->back_pointer && other->back_pointer &&
                                       one->back_pointer->is_extensible != other->back_pointer->is_extensible);
  return (one->is_extensible != other->is_extensible || (!one->is_extensible && is_locked_otherwise)) &&
         tell(inspector, CAUSE_INTEGRITY_LEVEL, ON_DICTIONARIES, "%s %s, and %s %s.", a->name,
              integrity_of(inspector, one), b->name, integrity_of(inspector, other));
}

static const char *attributes_in(Inspector *inspector, const Side *side, unsigned index) {
  const Descriptor *descriptor = map_descriptor(side->map, index);
  return phrase(inspector, "%s with `%s` in %s%P", descriptor->is_accessor ? "an accessor" : "a value",
                attribute_letters(descriptor->attributes), side->name, map_field_owner(side->map, index)->line);
}

// The maps have the same keys in the same order.
static bool blame_attributes(Inspector *inspector, const Side *a, const Side *b) {
  for (unsigned i = 0; i < a->map->descriptor_count; i++) {
    const Descriptor *left = map_descriptor(a->map, i);
    const Descriptor *right = map_descriptor(b->map, i);
    if (left->attributes == right->attributes && left->is_accessor == right->is_accessor) continue;
    return tell(inspector, CAUSE_ATTRIBUTES, ON_DESCRIPTORS,
                "`%K` is %s, but %s. W, E and C stand for writable, enumerable and configurable.", left->key,
                attributes_in(inspector, a, i), attributes_in(inspector, b, i));
  }
  return false;
}

static bool blame_kinds(Inspector *inspector, const Side *a, const Side *b) {
  return a->map->elements_kind != b->map->elements_kind &&
         tell(inspector, CAUSE_ELEMENTS_KIND, ON_KINDS,
              "The elements kind is part of a map: %s is `%s`, and %s is `%s`.", a->name,
              kind_names[a->map->elements_kind], b->name, kind_names[b->map->elements_kind]);
}

static bool blame_deprecation(Inspector *inspector, const Side *one) {
  return one->map->is_deprecated &&
         tell(inspector, CAUSE_DEPRECATED, ON_MIGRATION,
              "%s is still on the deprecated %M. It migrates when it is next used.", one->name, one->map);
}

static bool tell_first_cause(Inspector *inspector, const Side *a, const Side *b) {
  const Map *one = a->map;
  const Map *other = b->map;
  if (one == other) return tell(inspector, CAUSE_NONE, ON_HIDDEN_CLASSES, "They do not: both have %M.", one);
  bool is_alone = map_is_detached(one) || map_is_detached(other) || one->is_dictionary;
  return blame_dictionary(inspector, a, b) || blame_dictionary(inspector, b, a) ||
         (one->constructor == other->constructor ? blame_prototype(inspector, a, b) : blame_roots(inspector, a, b)) ||
         blame_extra_key(inspector, a, b) || blame_extra_key(inspector, b, a) || blame_order(inspector, a, b) ||
         blame_integrity(inspector, a, b) || blame_attributes(inspector, a, b) || blame_kinds(inspector, a, b) ||
         (!is_alone && blame_roots(inspector, a, b)) || blame_deprecation(inspector, a) ||
         blame_deprecation(inspector, b) ||
         tell(inspector, CAUSE_UNSHARED, ON_TRANSITIONS,
              "They look alike, but no transition leads to both %M%P and %M%P: one was made for its object alone.", one,
              one->line, other, other->line);
}

// How surprising it is that these differ. A deprecated map explains itself.
static int likeness(const Object *a, const Object *b) {
  const Map *one = a->map;
  const Map *other = b->map;
  if (one == other || one->instance_type != other->instance_type || map_is_prototype(one) || map_is_prototype(other))
    return 0;
  int shared = (int)count_shared_keys(one, other);
  int unshared = one->descriptor_count + other->descriptor_count - 2 * shared;
  return 8 * shared - 3 * unshared - one->is_deprecated - other->is_deprecated;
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
  Text *out = &inspector->out;
  json_begin_object(out, "difference");
  json_begin_array(out, "objects");
  for (int i = 0; i < 2; i++) json_integer(out, ITEM, sides[i].id);
  json_end_array(out);
  tell_first_cause(inspector, &sides[0], &sides[1]);
  json_end_object(out);
}
