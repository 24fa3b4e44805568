#include "inspect/narration.h"

#include "inspect/phrase.h"
#include "inspect/template.h"
#include "vm/interpreter/instructions.h"

// Cases of an event that need words of their own.
enum {
  CREATED_ON_ROOT = EVENT_KIND_COUNT,
  CREATED_WHILE_TRACKING,
  CREATED_ON_NEW_MAP,
  CREATED_ALONE,
  CREATED_AS_DICTIONARY,
  FIELD_MADE_MUTABLE,
  FIELD_FILLED_WITH_DOUBLE,
  FIELD_ADDED_AS_DOUBLE,
  NUMBER_BOXED_AFRESH,
  KIND_WIDENED_BY_BUILT_IN,
  ELEMENTS_FIRST_STORE,
  ELEMENTS_TRIMMED,
  CACHE_FIRST_MAP,
  CACHE_ONE_PLACE,
  CACHE_TOO_MANY_MAPS,
  CACHE_ANOTHER_PLACE,
  CACHE_DICTIONARY_MISS,
  CACHE_SECOND_KEY,
  CACHE_ODD_KEY,
  CACHE_UNCACHEABLE_ACCESS,
  OPTIMIZED_UNASKED,
  OPTIMIZED_IN_LOOP,
  RULE_COUNT
};

#define TO_DICTIONARY ", so {object} went into dictionary mode: its properties now live in a hash table."
#define TO_SPARSE ", so {object} now keeps its elements in a hash table."
#define TO_HOLEY ", which left a hole: {object} is now {to kind}."
#define ON_ANOTHER_THREAD "Real V8 compiles on another thread, so its code is ready a little later."
#define TO_MEGAMORPHIC "It is now megamorphic: it stops listing maps, and takes a slower, general path."

static const Rule rules[RULE_COUNT] = {
    [EVENT_CREATED] = {ON_HIDDEN_CLASSES, GUTTER_MAP,
                       "The new object has the same keys as an earlier one, in the same order, so it shares {to}."},
    [CREATED_ON_NEW_MAP] =
        {ON_HIDDEN_CLASSES, GUTTER_MAP,
         "The new object is the first with this layout, so V8 made a map for it, {to}, under the root {root}."},
    [CREATED_ALONE] = {ON_HIDDEN_CLASSES, GUTTER_MAP, "The new object gets a map outside any transition tree, {to}."},
    [CREATED_ON_ROOT] = {ON_TRANSITIONS, GUTTER_MAP, "The new object starts empty, on the root map {root}."},
    [CREATED_WHILE_TRACKING] =
        {ON_SLACK, GUTTER_MAP,
         "The new {to class} starts empty on its root map, {to}, whose construction counter drops to {counter}."},
    [CREATED_AS_DICTIONARY] = {ON_DICTIONARIES, GUTTER_DICTIONARY,
                               "The new object starts in dictionary mode: its properties live in a hash table."},
    [EVENT_TRANSITION_MADE] =
        {ON_TRANSITIONS, GUTTER_MOVE,
         "{from} had no transition for {key}, so V8 made one and moved {object} to a new map, {to}."},
    [EVENT_TRANSITION_FOLLOWED] = {ON_TRANSITIONS, GUTTER_MOVE,
                                   "{from} already has a transition for {key}, so {object} followed it to {to}."},
    [EVENT_TRANSITION_UNRECORDED] = {ON_TRANSITIONS, GUTTER_MOVE,
                                     "Adding {key} moved {object} to {to}, which no other object will share: {from} is "
                                     "outside any tree, or has 1,536 transitions already."},
    [EVENT_BACKING_GREW] =
        {ON_STORAGE, GUTTER_NONE,
         "No slot was free for {key}, so the backing store of {object} grew from {old_capacity} to {capacity slots}."},
    [EVENT_FIELD_NEEDS_NEW_MAP] =
        {ON_MIGRATION, GUTTER_MOVE,
         "{key} held only small integers. {value} needs a box, so {object} moved to {to}, where {key} is a "
         "{representation}. Its old map {from} is deprecated: {neighbour} stays on it until it is next used."},
    [FIELD_FILLED_WITH_DOUBLE] =
        {ON_REPRESENTATIONS, GUTTER_MAP,
         "{value} needs a box, so {object} moves on to {to}, where {key} is a Double. That leaves {from} deprecated."},
    [FIELD_ADDED_AS_DOUBLE] = {ON_MIGRATION, GUTTER_MAP,
                               "Earlier objects held only small integers in {key}. {value} needs a box, so V8 "
                               "deprecated their branch and started another at {to}, where {key} is a Double."},
    [EVENT_NUMBER_STORED] = {ON_REPRESENTATIONS, GUTTER_NONE,
                             "{key} is a Double field, so {value} was written into the box that it already has."},
    [NUMBER_BOXED_AFRESH] = {ON_REPRESENTATIONS, GUTTER_NONE,
                             "{key} is {representation}, and such a field never reuses a box: it now points at "
                             "another HeapNumber, for {value}."},
    [EVENT_KIND_RESET] = {ON_KINDS, GUTTER_KIND,
                          "`fill` replaced every element, so {object} starts afresh as {elements_kind}."},
    [EVENT_SPARSE_BY_LITERAL] = {ON_HOLES, GUTTER_NONE,
                                 "The literal has {count elements} but reaches index {index}" TO_SPARSE},
    [EVENT_MIGRATED] = {ON_MIGRATION, GUTTER_MOVE,
                        "{object} was still on the deprecated {from}. Using it migrated it to {to}."},
    [EVENT_RECONFIGURED] = {ON_DESCRIPTORS, GUTTER_MOVE,
                            "Attributes are part of a map. Those of {key} changed, so {object} moved to {to}."},
    [EVENT_PROTOTYPE_SET] = {ON_TRANSITIONS, GUTTER_MOVE,
                             "The prototype is part of a map, so changing it moved {object} to {to}."},
    [EVENT_LOCKED] = {ON_DICTIONARIES, GUTTER_MOVE,
                      "{object} is now {level}. Its map records that, so it moved to {to}."},
    [EVENT_MADE_FAST] = {ON_DICTIONARIES, GUTTER_NONE, "{object} left dictionary mode for a fast map of its own."},
    [EVENT_NORMALIZED_BY_DELETE] = {ON_DICTIONARIES, GUTTER_DICTIONARY,
                                    "No transition removes a property. {key} was deleted" TO_DICTIONARY},
    [EVENT_NORMALIZED_BY_KEYED_STORES] =
        {ON_DICTIONARIES, GUTTER_DICTIONARY,
         "A computed key, {key}, met a full backing store of {count fields}, where such "
         "keys are allowed {limit}" TO_DICTIONARY},
    [EVENT_NORMALIZED_BY_FIELD_COUNT] = {ON_DICTIONARIES, GUTTER_DICTIONARY,
                                         "Adding {key} found {count fields} where V8 allows {limit}" TO_DICTIONARY},
    [EVENT_NORMALIZED_BY_ACCESSOR] = {ON_DICTIONARIES, GUTTER_DICTIONARY,
                                      "No transition fits this accessor for {key}" TO_DICTIONARY},
    [EVENT_NORMALIZED_BY_ATTRIBUTES] = {ON_DICTIONARIES, GUTTER_DICTIONARY,
                                        "The attributes of {key} changed on a map with no parent" TO_DICTIONARY},
    [EVENT_NORMALIZED_AS_PROTOTYPE] =
        {ON_DICTIONARIES, GUTTER_NONE,
         "V8 expects more properties on a prototype that is not yet in use" TO_DICTIONARY},
    [EVENT_NORMALIZED_WITH_NO_PATH] =
        {ON_DICTIONARIES, GUTTER_DICTIONARY,
         "The tree of {from} cannot hold the branch that this change needs" TO_DICTIONARY},
    [EVENT_KIND_WIDENED] = {ON_KINDS, GUTTER_KIND,
                            "{value} does not fit {old_elements_kind}, so {object} is now {elements_kind}."},
    [KIND_WIDENED_BY_BUILT_IN] = {ON_KINDS, GUTTER_KIND, "{object} went from {old_elements_kind} to {elements_kind}."},
    [EVENT_HOLEY_BY_STORE] = {ON_HOLES, GUTTER_HOLEY, "Index {index} is past length {length}" TO_HOLEY},
    [EVENT_HOLEY_BY_LENGTH] = {ON_HOLES, GUTTER_HOLEY, "The length rose from {old_length} to {length}" TO_HOLEY},
    [EVENT_HOLEY_BY_DELETE] = {ON_HOLES, GUTTER_HOLEY, "Index {index} was deleted" TO_HOLEY},
    [EVENT_SPARSE_BY_GAP] = {ON_HOLES, GUTTER_DICTIONARY,
                             "Index {index} is 1,024 or more past capacity {capacity}" TO_SPARSE},
    [EVENT_SPARSE_BY_DENSITY] = {ON_HOLES, GUTTER_DICTIONARY,
                                 "Index {index} would need {capacity slots} for only {count elements}" TO_SPARSE},
    [EVENT_SPARSE_BY_LENGTH] = {ON_HOLES, GUTTER_DICTIONARY, "Length {length} is above 33,554,432" TO_SPARSE},
    [EVENT_SPARSE_BY_ATTRIBUTES] = {ON_HOLES, GUTTER_DICTIONARY,
                                    "A plain store has no room for the attributes of index {index}" TO_SPARSE},
    [EVENT_SPARSE_BY_DELETES] = {ON_HOLES, GUTTER_DICTIONARY,
                                 "Deleting left {count elements} in {capacity slots}" TO_SPARSE},
    [EVENT_SPARSE_BY_LOCK] = {ON_HOLES, GUTTER_DICTIONARY,
                              "The length of a non-extensible array was written" TO_SPARSE},
    [EVENT_ELEMENTS_MADE_FAST] =
        {ON_HOLES, GUTTER_KIND,
         "A hash table would now save too little against {capacity slots}, so {object} is {to kind} again."},
    [EVENT_ELEMENTS_RESIZED] =
        {ON_KINDS, GUTTER_RESIZED,
         "{object} outgrew its {old_capacity slots}, so its elements were copied to a store of {capacity}."},
    [ELEMENTS_FIRST_STORE] = {ON_KINDS, GUTTER_RESIZED,
                              "{object} had no room for elements, so it got a store of {capacity slots}."},
    [ELEMENTS_TRIMMED] = {ON_KINDS, GUTTER_RESIZED,
                          "The store of {object} was trimmed from {old_capacity} to {capacity slots}."},
    [EVENT_ELEMENTS_UNSHARED] =
        {ON_KINDS, GUTTER_NONE,
         "{object} shared a read-only store with its literal. Writing to it copied the {capacity slots}."},
    [EVENT_SITE_LEARNED] = {ON_KINDS, GUTTER_NONE,
                            "The allocation site on {site_line} took note: its next arrays start as {elements_kind}."},
    [EVENT_ELEMENT_ON_PROTOTYPE] = {ON_HOLES, GUTTER_NONE,
                                    "`Array.prototype` or `Object.prototype` now has an element. From here on, reading "
                                    "any hole searches the prototypes."},
    [EVENT_FIELD_GENERALIZED] =
        {ON_REPRESENTATIONS, GUTTER_WIDENED,
         "This value does not fit the {old_representation} field {key}, so the field widened to "
         "{representation}. That happens in place, in {to} and every map below it."},
    [FIELD_MADE_MUTABLE] = {ON_DEOPTIMISATION, GUTTER_MUTABLE,
                            "{key} was overwritten for the first time, so {to} now marks it mutable instead of const."},
    [EVENT_SLACK_TRACKING_STARTED] =
        {ON_SLACK, GUTTER_NONE,
         "This is the first {to class}. V8 expects {count fields}, gives it {capacity in-object slots} to "
         "be safe, and starts slack tracking."},
    [EVENT_SLACK_TRACKING_ENDED] =
        {ON_SLACK, GUTTER_SHRUNK,
         "Slack tracking of {to class} is over. Its instances give up the {count slots} that none of them used."},
    [EVENT_WARMED] = {ON_CACHES, GUTTER_NONE,
                      "{function} is now warm: it has a feedback vector, and its inline caches start to learn."},
    [CACHE_FIRST_MAP] = {ON_CACHES, GUTTER_NONE, "The cache of {site} now expects {to}: it is monomorphic."},
    [EVENT_CACHE_CHANGED] = {ON_CACHES, GUTTER_CACHE,
                             "{site} met another map, {to}, and added it to its cache, which is polymorphic."},
    [CACHE_TOO_MANY_MAPS] = {ON_CACHES, GUTTER_CACHE,
                             "{site} met {to}, and a cache holds only four maps. " TO_MEGAMORPHIC},
    [CACHE_ONE_PLACE] = {ON_CACHES, GUTTER_CACHE,
                         "{site} met {to}, a map too many for its list. But they all keep the property in the same "
                         "place, so it is now homomorphic: it takes any map that does, and stays fast."},
    [CACHE_ANOTHER_PLACE] = {ON_CACHES, GUTTER_CACHE,
                             "{site} met {to}, which does not keep the property as its other maps do. " TO_MEGAMORPHIC},
    [CACHE_DICTIONARY_MISS] = {ON_CACHES, GUTTER_CACHE,
                               "{site} met a dictionary on a map that it knows, and found the property missing, or "
                               "otherwise not as before. " TO_MEGAMORPHIC},
    [CACHE_SECOND_KEY] = {ON_CACHES, GUTTER_CACHE,
                          "{site} met a second key, and a cache holds only one name. " TO_MEGAMORPHIC},
    [CACHE_ODD_KEY] = {ON_CACHES, GUTTER_CACHE,
                       "{site} met a key that is neither a name nor an index. " TO_MEGAMORPHIC},
    [CACHE_UNCACHEABLE_ACCESS] = {ON_CACHES, GUTTER_CACHE,
                                  "{site} met an access that its cache cannot cover. " TO_MEGAMORPHIC},
    [EVENT_OPTIMIZED] = {ON_DEOPTIMISATION, GUTTER_OPTIMISED,
                         "{function} is now optimised by {compiler}: its code assumes what its caches have seen."},
    [OPTIMIZED_UNASKED] = {ON_DEOPTIMISATION, GUTTER_OPTIMISED,
                           "{function} is hot, so {compiler} has optimised it. " ON_ANOTHER_THREAD},
    [OPTIMIZED_IN_LOOP] =
        {ON_DEOPTIMISATION, GUTTER_OPTIMISED,
         "This loop is hot, so {compiler} has optimised {function} while it runs. " ON_ANOTHER_THREAD},
    [EVENT_GUARD_FAILED] = {ON_DEOPTIMISATION, GUTTER_DEOPTIMISED,
                            "A guard failed ({reason}), so {function} lost its optimised code.{evidence}"},
    [EVENT_DEPENDENCY_BROKEN] =
        {ON_DEOPTIMISATION, GUTTER_DEOPTIMISED,
         "{function} relied on {premise}. That no longer holds, so it lost its optimised code."},
};

static unsigned case_of_creation(const Map *map, bool is_new) {
  if (map->is_dictionary) return CREATED_AS_DICTIONARY;
  if (origin_is_root(map->origin) && !map->descriptor_count)
    return map->counter ? CREATED_WHILE_TRACKING : CREATED_ON_ROOT;
  return !is_new ? EVENT_CREATED : map->back_pointer ? CREATED_ON_NEW_MAP : CREATED_ALONE;
}

enum { SILENT = EVENT_BRANCH_DEPRECATED };  // The store that causes it tells of it.

// Is it a stage in the making of something that the program cannot see yet?
static bool is_backstage(Inspector *inspector, const Event *event) {
  Vm *vm = &inspector->vm;
  const Frame *frame = vm->frame;
  EventKind kind = event->kind;
  EventFamily family = event_family(event);
  Value object = object_value(event->object);
  Lookup lookup;
  if (!event->object || kind == EVENT_CREATED || kind == EVENT_FIELD_NEEDS_NEW_MAP) return false;
  if (map_is_prototype(event->object->map) && (family == FAMILY_TO_FAST || family == FAMILY_TO_DICTIONARY)) {
    return lookup_own(&vm->model, event->object, vm->heap.names.constructor, &lookup);
  }
  if (callee_of(frame)->object.cell.type == CELL_NATIVE) {
    bool is_result = object != receiver_of(frame) && object != argument(frame, 0);
    return is_result && type_of_object(event->object) != JS_OBJECT_TYPE;
  }
  switch (opcode_of(frame->pc)) {
    case OP_NEW_OBJECT:
    case OP_NEW_ARRAY: return family == FAMILY_ADDITION || family == FAMILY_TO_FAST;
    case OP_INIT_ELEMENT:
    case OP_APPEND:
    case OP_SPREAD_ARRAY:
    case OP_TEMPLATE_OBJECT:
    case OP_NEW_CLASS:
    case OP_DEFINE_METHOD:
    case OP_FINISH_CLASS: return true;
    default: return false;
  }
}

static unsigned case_of_cache(const Event *event) {
  static const uint8_t megamorphic_cases[] = {
      [BY_TOO_MANY_MAPS] = CACHE_TOO_MANY_MAPS,
      [BY_ANOTHER_PLACE] = CACHE_ANOTHER_PLACE,
      [BY_DICTIONARY_MISS] = CACHE_DICTIONARY_MISS,
      [BY_SECOND_KEY] = CACHE_SECOND_KEY,
      [BY_ODD_KEY] = CACHE_ODD_KEY,
      [BY_UNCACHEABLE_ACCESS] = CACHE_UNCACHEABLE_ACCESS,
  };
  SiteKind kind = ((const Site *)event->subject)->info->kind;
  if (!site_is_shown(kind)) return SILENT;
  if (event->state == CACHE_MEGAMORPHIC) return megamorphic_cases[event->cause];
  if (event->state == CACHE_HOMOMORPHIC) return CACHE_ONE_PLACE;
  if (event->state != CACHE_MONOMORPHIC) return event->kind;
  return kind != SITE_DEFINE_NAMED && event->to && event->to->number != NO_MAP_NUMBER ? CACHE_FIRST_MAP : SILENT;
}

static unsigned case_of(Inspector *inspector, const Event *event, bool is_new) {
  if (is_backstage(inspector, event)) return SILENT;
  switch (event->kind) {
    case EVENT_CREATED: return case_of_creation(event->to, is_new);
    case EVENT_TRANSITION_UNRECORDED: return map_is_prototype(event->to) ? SILENT : event->kind;
    case EVENT_FIELD_NEEDS_NEW_MAP:
      if (event->to->descriptor_count > event->from->descriptor_count)
        return event->old_representation == REP_NONE ? EVENT_TRANSITION_MADE : FIELD_ADDED_AS_DOUBLE;
      return event->old_representation == REP_NONE ? FIELD_FILLED_WITH_DOUBLE : event->kind;
    case EVENT_NUMBER_STORED: return event->representation == REP_DOUBLE ? event->kind : NUMBER_BOXED_AFRESH;
    case EVENT_KIND_WIDENED: return event->value == VALUE_HOLE ? KIND_WIDENED_BY_BUILT_IN : event->kind;
    case EVENT_ELEMENTS_RESIZED:
      return !event->old_capacity                    ? ELEMENTS_FIRST_STORE
             : event->capacity < event->old_capacity ? ELEMENTS_TRIMMED
                                                     : event->kind;
    case EVENT_FIELD_GENERALIZED:
      if (event->old_representation == REP_NONE || event->count) return SILENT;
      if (event->old_representation != event->representation) return event->kind;
      return event->was_const && !event->is_const ? FIELD_MADE_MUTABLE : SILENT;
    case EVENT_CACHE_CHANGED: return case_of_cache(event);
    case EVENT_OPTIMIZED:
      return event->was_asked ? event->kind : event->is_running ? OPTIMIZED_IN_LOOP : OPTIMIZED_UNASKED;
    default: return event->kind;
  }
}

const Rule *rule_for(Inspector *inspector, const Event *event, bool is_new) {
  const Rule *rule = &rules[case_of(inspector, event, is_new)];
  return rule->text ? rule : NULL;
}

const char *narrate_rule(Inspector *inspector, const Event *event, const Rule *rule) {
  char *text = narrate(inspector, event, rule->text);
  if (*text >= 'a' && *text <= 'z') *text += 'A' - 'a';
  return text;
}

// Only what the kind gained: an array that turned holey and kept its type is "now holey".
static const char *tag_for_kind(Inspector *inspector, const Event *event) {
  ElementsKind from = event->from->elements_kind;
  ElementsKind to = event->to->elements_kind;
  if (kind_is_fast(from) && kind_is_fast(to) && from != to && kind_packed(from) == kind_packed(to))
    return kind_is_holey(to) ? "now holey" : "now packed";
  return phrase(inspector, "now %s", element_type_name(to));
}

const char *gutter_text(Inspector *inspector, const Entry *entry) {
  static const char *const templates[] = {
      [GUTTER_RESIZED] = "{capacity slots}",
      [GUTTER_MUTABLE] = "now mutable",
      [GUTTER_MAP] = "{to}",
      [GUTTER_WIDENED] = "now {representation}",
      [GUTTER_MOVE] = "{from} → {to}",
      [GUTTER_HOLEY] = "now holey",
      [GUTTER_SHRUNK] = "shrunk",
      [GUTTER_DICTIONARY] = "dictionary",
      [GUTTER_OPTIMISED] = "optimised",
      [GUTTER_DEOPTIMISED] = "deoptimised",
  };
  const Event *event = &entry->event;
  Gutter gutter = entry->rule->gutter;
  if (gutter == GUTTER_CACHE)
    return event->state == CACHE_MEGAMORPHIC   ? "megamorphic"
           : event->state == CACHE_HOMOMORPHIC ? "homomorphic"
                                               : "polymorphic";
  if (gutter == GUTTER_KIND) return tag_for_kind(inspector, event);
  return narrate(inspector, event, templates[gutter]);
}
