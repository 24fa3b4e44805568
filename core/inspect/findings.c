#include "inspect/findings.h"

#include "inspect/log.h"
#include "inspect/narration.h"
#include "inspect/phrase.h"
#include "inspect/properties.h"

enum {
  MAX_FINDINGS = 20,
  MAX_CANDIDATES = 200,  // A cheaper finding than these is forgotten at once.
  MAX_UNJUDGED = 40,
  FEW_KEYED_LOOKUPS = 50,  // Computed keys are meant to vary, so this many are not worth a finding.
};

#define AS_FINDING_INFO(name, slug, title, unit, lesson) [FINDING_##name] = {slug, title, unit, lesson},
static const FindingInfo finding_infos[] = {FINDINGS(AS_FINDING_INFO)};

#define AS_IS_TIMING(reason, text, is_timing) is_timing,

// Unasked, the moment of optimising depends on another thread. What only that moment decides is not the reader's fault.
static FindingKind finding_for_deopt(const Event *event) {
  static const bool timing_reasons[] = {DEOPT_REASONS(AS_IS_TIMING)};
  bool is_timing = event->kind == EVENT_GUARD_FAILED
                       ? timing_reasons[event->reason]
                       : event->group == DEPENDS_PROPERTY_CELL || event->group == DEPENDS_CONST_LET;
  const Code *code = event->subject;
  return code->was_asked || (!is_timing && code->info->kind != FUNCTION_SCRIPT) ? FINDING_DEOPTIMISATION : NO_FINDING;
}

FindingKind finding_for(const Event *event) {
  const Object *object = event->object;
  EventKind kind = event->kind;
  EventFamily family = event_family(event);
  if (family == FAMILY_DEOPTIMIZATION) return finding_for_deopt(event);
  if (kind == EVENT_CACHE_CHANGED) return event->state == CACHE_MEGAMORPHIC ? FINDING_MEGAMORPHIC_SITE : NO_FINDING;
  // A HeapObject field takes a box without widening.
  if (kind == EVENT_NUMBER_STORED) return event->representation == REP_HEAP_OBJECT ? FINDING_BOXING_FIELD : NO_FINDING;
  if (kind == EVENT_FIELD_GENERALIZED)
    return event->old_representation != REP_TAGGED && event->representation == REP_TAGGED ? FINDING_BOXING_FIELD
                                                                                          : NO_FINDING;
  if (!object || map_is_prototype(object->map) || is_callable(object_value(object))) return NO_FINDING;
  if (family == FAMILY_TO_DICTIONARY)
    return kind == EVENT_NORMALIZED_AS_PROTOTYPE ? NO_FINDING : FINDING_DICTIONARY_MODE;
  if (!is_array(object_value(object))) return NO_FINDING;
  if (family == FAMILY_TO_HOLEY) return FINDING_HOLEY_ARRAY;
  if (family == FAMILY_TO_SPARSE) return FINDING_SPARSE_ARRAY;
  // An empty array that gets its first object has lost nothing.
  bool held_numbers =
      kind == EVENT_KIND_WIDENED && ((const Array *)object)->length && is_number(unboxed(object->elements->items[0]));
  return held_numbers && event->value != VALUE_HOLE && kind_is_object(event->elements_kind) ? FINDING_WIDENED_ARRAY
                                                                                            : NO_FINDING;
}

static bool is_caused_by_maps(const Event *event) {
  return event->cause == BY_TOO_MANY_MAPS || event->cause == BY_ANOTHER_PLACE;
}

static const char *fix_for_guard(DeoptReason reason) {
  switch (reason) {
    case DEOPT_OUT_OF_BOUNDS:
      return "Compare the index with the length first, and do not rely on what lies past the end.";
    case DEOPT_ARRAY_SHRANK:
    case DEOPT_LENGTH_CHANGED: return "Leave the array as it is while its callback runs.";
    default: return "Give the function the same kinds of values from its first call on.";
  }
}

static const char *fix_for(const Event *event) {
  switch (event->kind) {
    case EVENT_NORMALIZED_BY_DELETE:
      return "Store `undefined` or `null` instead of deleting. If keys come and go, use a `Map`.";
    case EVENT_NORMALIZED_BY_KEYED_STORES:
    case EVENT_NORMALIZED_BY_FIELD_COUNT:
      return "If the keys are data, use a `Map`. If they are fixed, list them all in one literal.";
    case EVENT_NORMALIZED_BY_ACCESSOR: return "Define the accessor once, in a class.";
    case EVENT_NORMALIZED_BY_ATTRIBUTES:
    case EVENT_NORMALIZED_WITH_NO_PATH: return "Give the object its prototype and attributes when it is made.";
    case EVENT_KIND_WIDENED: return "Keep numbers in an array of their own, and mark a missing one with `NaN` or `-1`.";
    case EVENT_HOLEY_BY_DELETE:
    case EVENT_SPARSE_BY_DELETES: return "Remove elements with `splice` or `pop`.";
    case EVENT_HOLEY_BY_STORE:
    case EVENT_HOLEY_BY_LENGTH: return "Fill the array in order, with `push`. Holes cost little, so measure first.";
    case EVENT_SPARSE_BY_ATTRIBUTES:
    case EVENT_SPARSE_BY_LOCK: return "Leave the elements plain. Even a frozen array is slow to read in a busy loop.";
    case EVENT_CACHE_CHANGED:
      if (event->cause == BY_DICTIONARY_MISS) return "Keep these objects out of dictionary mode, or use a `Map`.";
      if (is_caused_by_maps(event))
        return "Make the objects that come here in one way: one constructor or literal, with the same keys in the same "
               "order.";
      return event->cause == BY_SECOND_KEY ? "Write each name out, as in `o.x`. If the keys are data, use a `Map`."
                                           : "Use only whole indices that lie inside the array.";
    case EVENT_GUARD_FAILED: return fix_for_guard(event->reason);
    case EVENT_DEPENDENCY_BROKEN: return "Make this change before the function gets hot, or not at all.";
    default: return "Use indices that start at 0 and leave no gaps, or a `Map`.";
  }
}

typedef struct {
  Census *census;
  Findings findings;
  Index widenings;  // By field, the place in the log of the entry since which it boxes, from 1.
} Search;

// One finding stands for all of its kind on its line.
static void report(Search *search, FindingKind kind, Finding finding) {
  Findings *findings = &search->findings;
  finding.info = &finding_infos[kind];
  uint32_t at = 0;
  while (at < findings->count && (findings->items[at].info != finding.info || findings->items[at].line != finding.line))
    at++;
  if (at < findings->count) {
    findings->items[at].count += finding.count;
    finding = findings->items[at];
  } else {
    (void)LIST_ADD(&search->census->inspector->scratch, *findings);
  }
  for (; at && findings->items[at - 1].count < finding.count; at--) findings->items[at] = findings->items[at - 1];
  findings->items[at] = finding;
  if (findings->count > MAX_CANDIDATES) findings->count--;
}

// Like keys have neighbouring hashes, whose sums would often be equal.
static uint32_t scattered_hash(Key key) {
  uint32_t hash = key_hash(key) * 0x9E3779B1U;
  return (hash ^ hash >> 15) * 0x85EBCA6BU;
}

static uint32_t *widening_slot(Search *search, Map *map, Key key) {
  return index_slot(search->census->inspector, &search->widenings, (scattered_hash(key) + map_root(map)->id) * 2 + 1);
}

// Why the field that this site stores to never reuses a box; or NULL.
static const char *cause_of_boxing(Search *search, Site *site) {
  Inspector *inspector = search->census->inspector;
  // A constructor's store makes the one box that a Double field would need too.
  if (site->info->kind != SITE_SET_NAMED || function_is_class(site->code->info->kind)) return NULL;
  for (unsigned i = 0; i < site->entry_count; i++) {
    Map *map = site_entry(site, i)->map;
    int index = map_find_descriptor(map, site->name);
    uint32_t place = *widening_slot(search, map, site->name);
    const Entry *entry = place ? inspector->log.entries.items[place - 1] : NULL;
    if (!entry || entry->event.key != site->name || index < 0) continue;
    Representation representation = map_descriptor(map, index)->representation;
    if (representation != REP_TAGGED && representation != REP_HEAP_OBJECT) continue;
    const char *history =
        entry->event.kind == EVENT_NUMBER_STORED
            ? "`%K` held something other than a number before it got one on %L, so it is no Double field."
            : "`%K` became Tagged on %L, by holding both a number and something else.";
    return phrase(inspector,
                  "%s Now each fraction stored in it needs a new HeapNumber, where a Double field would reuse its box.",
                  phrase(inspector, history, site->name, entry->line));
  }
  return NULL;
}

static void find_boxing(Search *search) {
  Inspector *inspector = search->census->inspector;
  const Vm *vm = &inspector->vm;
  for (uint32_t i = 0; i < vm->loaded.program->sites.count; i++) {
    Site *site = &vm->loaded.sites[i];
    uint32_t line = site->info->line;
    uint64_t boxes = vm->model.costs[line][COST_BOXES];
    uint64_t stores = site->hits + site->misses;
    const char *cause = line && boxes ? cause_of_boxing(search, site) : NULL;
    if (!cause) continue;
    Key key = site->name;
    report(
        search, FINDING_BOXING_FIELD,
        (Finding){
            .line = line,
            .count = boxes < stores ? boxes : stores,
            .cause = cause,
            .fix = phrase(
                inspector,
                "Keep `%K` a number from the start: `0` or `NaN`, never `null` or `undefined`. A "
                "class field with no initial value starts as `undefined`, even in TypeScript unless it has `declare`.",
                key)});
  }
}

static void compare_orders(Search *search, const MapTally *one, const MapTally *other) {
  Inspector *inspector = search->census->inspector;
  unsigned count = one->map->descriptor_count;
  if (count != other->map->descriptor_count || one->map->prototype != other->map->prototype) return;
  unsigned at = count_keys_in_step(one->map, other->map);
  if (at == count || count_shared_keys(one->map, other->map) < count) return;
  uint32_t line = line_of_descriptor(&inspector->log, 0, other->map, at);
  if (!line) return;
  report(
      search, FINDING_ORDER_SPLIT,
      (Finding){
          .line = line,
          .count = other->made > other->objects ? other->made : other->objects,
          .cause = phrase(inspector,
                          "%M has the same keys as %M, but `%K` comes before `%K`. Code that reads both kinds of "
                          "object meets two maps.",
                          other->map, one->map, map_descriptor(other->map, at)->key, map_descriptor(one->map, at)->key),
          .fix = "Add the keys in one order everywhere, for example in one function that makes these objects."});
}

// Each map that objects have had is compared with the first that has the same set of keys.
static void find_order_splits(Search *search) {
  Census *census = search->census;
  Inspector *inspector = census->inspector;
  Index firsts = {0};
  for (uint32_t i = 0; i < census->maps.count; i++) {
    const MapTally *tally = census->maps.items[i];
    const Map *map = tally->map;
    // A literal passes through a map that is then deprecated, and would be counted twice.
    bool was_used = tally->objects || (tally->made && !map->is_deprecated);
    if (map->descriptor_count < 2 || map->number == NO_MAP_NUMBER || !was_used) continue;
    uint32_t signature = map->prototype ? map->prototype->id : 0;
    for (unsigned j = 0; j < map->descriptor_count; j++) signature += scattered_hash(map_descriptor(map, j)->key);
    uint32_t *first = index_slot(inspector, &firsts, signature | 1);
    if (!*first) *first = i + 1;
    const MapTally *other = census->maps.items[*first - 1];
    bool is_later = map->id > other->map->id;
    compare_orders(search, is_later ? other : tally, is_later ? tally : other);
  }
}

Findings findings_of(Census *census) {
  Search search = {.census = census};
  const Entries *entries = &census->inspector->log.entries;
  for (uint32_t i = 0; i < entries->count; i++) {
    const Entry *entry = entries->items[i];
    const Event *event = &entry->event;
    uint64_t count = entry->count + entry->others;
    bool is_arrival = event->kind == EVENT_CREATED || event->kind == EVENT_TRANSITION_MADE ||
                      event->kind == EVENT_TRANSITION_FOLLOWED;
    if (is_arrival) tally_of(census, event->to)->made += entry->count;
    if (entry->finding == FINDING_MEGAMORPHIC_SITE) {
      const Site *site = event->subject;
      count = site->hits + site->misses;
      if (!is_caused_by_maps(event) && count < FEW_KEYED_LOOKUPS) continue;
    }
    if (entry->finding == FINDING_BOXING_FIELD) {
      uint32_t *first = widening_slot(&search, event->to, event->key);
      if (!*first) *first = i + 1;
    } else if (entry->finding && entry->line) {
      report(&search, entry->finding, (Finding){NULL, entry->line, count, entry->text, fix_for(event)});
    }
  }
  if (search.widenings.count) find_boxing(&search);
  find_order_splits(&search);
  if (search.findings.count > MAX_FINDINGS) search.findings.count = MAX_FINDINGS;
  return search.findings;
}

static bool is_unjudged(const Code *code) {
  if (!code->info->line || code->info->kind == FUNCTION_SCRIPT || code->tier != TIER_COLD) return false;
  for (uint32_t i = 0; i < code->sites.count; i++) {
    if (site_lists_maps(code->sites.items[i]->info->kind)) return true;
  }
  return !code->has_run;
}

Codes unjudged_functions(Inspector *inspector) {
  const LoadedProgram *loaded = &inspector->vm.loaded;
  Codes codes = {0};
  for (uint32_t i = 0; inspector->log.lines && i < loaded->program->functions.count; i++) {
    const Code *code = &loaded->functions[i];
    if (!is_unjudged(code)) continue;
    const Code **place = LIST_ADD(&inspector->scratch, codes);
    for (; place > codes.items && place[-1]->info->line > code->info->line; place--) *place = place[-1];
    *place = code;
    if (codes.count > MAX_UNJUDGED) codes.count--;
  }
  return codes;
}
