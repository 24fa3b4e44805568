// Loads and stores by a computed key. A name goes on to named_access.c. V8: KeyedLoadIC, KeyedStoreIC.
#include "vm/caches.h"

static bool widens(const Vm *vm, const Site *site, const Map *from, const Map *to) {
  if (site->info->kind == SITE_SET_KEYED || vm->model.profile->warm_loads_widen_arrays) return true;
  return site->is_guarded && site->code->was_asked &&
         kind_is_double(from->elements_kind) != kind_is_double(to->elements_kind);
}

// A polymorphic site moves each array to the widest listed kind that it can reach.
void keyed_choose_widenings(Vm *vm, Site *site) {
  for (unsigned i = 0; i < site->entry_count; i++) {
    CacheEntry *entry = site_entry(site, i);
    if (entry->handler < HANDLER_ELEMENT) continue;
    Map *widest = entry->map;
    bool is_worth_it = false;
    for (unsigned j = 0; j < site->entry_count; j++) {
      Map *other = site_entry(site, j)->map;
      is_worth_it |= widens(vm, site, entry->map, other);
      if (other->elements_kind > widest->elements_kind && map_widens_to(entry->map, other)) widest = other;
    }
    entry->target = widest;
    entry->handler = is_worth_it && widest != entry->map ? HANDLER_WIDEN_ELEMENTS : HANDLER_ELEMENT;
  }
}

static bool widen_on_hit(Vm *vm, const CacheEntry *entry, Value receiver) {
  if (entry->handler != HANDLER_WIDEN_ELEMENTS) return false;
  elements_transition_by_store(&vm->model, as_object(receiver), entry->target->elements_kind, VALUE_HOLE);
  return true;
}

// Adds a map unless it is listed. Entries for deprecated maps, and for a name, make room. False if it is one too many.
static bool list_element_map(Vm *vm, Site *site, CacheEntry entry) {
  const CacheEntry *listed = cache_listed(site, entry.map);
  if (!listed && site->entry_count >= MAX_POLYMORPHISM) {
    cache_give_up(vm, site, entry.map, BY_TOO_MANY_MAPS);
    return false;
  }
  unsigned kept = 0;
  for (unsigned i = 0; i < site->entry_count; i++) {
    CacheEntry other = *site_entry(site, i);
    if (other.map->is_deprecated || other.map == entry.map) continue;
    if (site->name != VALUE_HOLE) other = (CacheEntry){other.map, HANDLER_ELEMENT, .map = other.map};
    *site_entry(site, kept++) = other;
  }
  site->entry_count = kept;
  site->name = VALUE_HOLE;
  cache_put(vm, site, kept, entry, false);
  keyed_choose_widenings(vm, site);
  return true;
}

static void replace_all(Vm *vm, Site *site, CacheEntry entry) {
  site->name = VALUE_HOLE;
  cache_put(vm, site, 0, entry, true);
}

// What a load needs of its handler, beyond the map.
typedef enum { READS_ELEMENT, READS_HOLE, READS_OUT_OF_BOUNDS } Read;

static Read classify_read(Vm *vm, Value receiver, uint32_t index) {
  if (is_string(receiver)) return index < as_string(receiver)->length ? READS_ELEMENT : READS_OUT_OF_BOUNDS;
  Lookup lookup;
  if (!is_object(receiver) || lookup_own(&vm->model, as_object(receiver), index, &lookup)) return READS_ELEMENT;
  ElementsKind kind = kind_of(as_object(receiver));
  bool is_inside = kind < DICTIONARY_ELEMENTS ? index < elements_bound(as_object(receiver)) : !kind_is_typed(kind);
  return is_inside ? READS_HOLE : READS_OUT_OF_BOUNDS;
}

// V8: IsMoreGeneralElementsKindTransition.
static bool ranks_above(ElementsKind kind, const Map *listed) {
  if (kind == DICTIONARY_ELEMENTS) return listed->elements_kind <= PACKED_DOUBLE_ELEMENTS;
  return kind_is_fast(kind) && kind > listed->elements_kind;
}

// V8: KeyedLoadIC::UpdateLoadElement.
static void learn_load(Vm *vm, Site *site, Value receiver, Read read) {
  Map *map = vm_map_of(vm, receiver);
  ElementsKind kind = map->elements_kind;
  const CacheEntry *listed = site->name == VALUE_HOLE ? cache_listed(site, map) : NULL;
  CacheEntry entry = {.map = map, .handler = HANDLER_ELEMENT};
  if (is_string(receiver) || kind_is_typed(kind)) {
    entry.allows_out_of_bounds = read == READS_OUT_OF_BOUNDS;
  } else if (kind < DICTIONARY_ELEMENTS && holes_are_absences(vm, map)) {
    entry.allows_out_of_bounds = read == READS_OUT_OF_BOUNDS || (listed && listed->allows_out_of_bounds);
    entry.allows_holes =
        read == READS_HOLE || kind == HOLEY_SMI_ELEMENTS || kind == HOLEY_ELEMENTS || (listed && listed->allows_holes);
    entry.is_fragile = entry.allows_holes || entry.allows_out_of_bounds;
  }
  bool gains = !listed || listed->is_outside_guard || !listed->guard || entry.allows_holes > listed->allows_holes ||
               entry.allows_out_of_bounds > listed->allows_out_of_bounds;
  if (listed && !listed->guard && read != READS_ELEMENT && !entry.is_fragile) gains = false;
  bool is_wider = site->state == CACHE_MONOMORPHIC && is_object(receiver) && ranks_above(kind, site->first.map);
  if (site->state == CACHE_UNINITIALIZED || is_wider) {
    replace_all(vm, site, entry);
  } else if (!gains || (site->name != VALUE_HOLE && cache_listed(site, map))) {
    cache_give_up(vm, site, map, listed ? BY_UNCACHEABLE_ACCESS : BY_SECOND_KEY);
  } else {
    list_element_map(vm, site, entry);
  }
}

static Value element_load(Vm *vm, Site *site, Value receiver, uint32_t index) {
  Map *map = vm_map_of(vm, receiver);
  if (site->state != CACHE_MEGAMORPHIC || map->is_deprecated) {
    const CacheEntry *entry = cache_lookup(vm, site, map, VALUE_HOLE);
    Read read = classify_read(vm, receiver, index);
    bool is_allowed = entry && (read == READS_ELEMENT || site->info->kind == SITE_HAS_KEYED ||
                                (read == READS_HOLE ? entry->allows_holes : entry->allows_out_of_bounds));
    DeoptReason reason = !entry ? DEOPT_WRONG_MAP : read == READS_HOLE ? DEOPT_HOLE : DEOPT_OUT_OF_BOUNDS;
    if (is_allowed) {
      site->hits++;
      widen_on_hit(vm, entry, receiver);
    } else if (!cache_miss(vm, site, receiver, site->name == VALUE_HOLE ? reason : DEOPT_WRONG_NAME) &&
               site_is_warm(site)) {
      learn_load(vm, site, receiver, read);
    }
  }
  Lookup lookup;
  lookup_counted(vm, receiver, index, &lookup);
  if (site->info->kind != SITE_HAS_KEYED) return read_or_call(vm, &lookup, receiver);
  return boolean_value(lookup.state != PROPERTY_ABSENT && lookup.state != PROPERTY_OUT_OF_RANGE);
}

// A key that is neither an index nor a name as it stands, such as -1 or an object, is never cached.
static void meet_odd_key(Vm *vm, Site *site, Value receiver, Value key) {
  if (site->state == CACHE_MEGAMORPHIC && !(is_object(receiver) && as_object(receiver)->map->is_deprecated)) return;
  DeoptReason reason = is_smi(key)      ? DEOPT_OUT_OF_BOUNDS
                       : is_double(key) ? DEOPT_LOST_PRECISION_OR_NAN
                                        : DEOPT_NOT_AN_INDEX;
  if (!cache_miss(vm, site, receiver, reason) && site_is_warm(site))
    cache_give_up(vm, site, vm_map_of(vm, receiver), BY_ODD_KEY);
}

static bool is_odd_key(Value key_value, Key key) {
  return !is_string(key_value) && !is_symbol(key_value) && !(is_number(key_value) && key_is_index(key));
}

Value keyed_load(Vm *vm, Site *site, Value receiver, Value key_value) {
  if (site->info->kind == SITE_HAS_KEYED && !is_object(receiver)) {
    return vm_type_error(vm, "Cannot use 'in' operator to search for '%v' in %v", key_value, receiver);
  }
  if (is_nullish(receiver)) return throw_nullish_access(vm, receiver, key_value, false);
  Key key = vm_to_key(vm, key_value);
  if (is_exception(key)) return key;
  if (is_odd_key(key_value, key)) meet_odd_key(vm, site, receiver, key_value);
  return key_is_index(key) ? element_load(vm, site, receiver, key) : named_load(vm, site, receiver, key);
}

// V8: GetStoreMode.
static StoreMode mode_for_store(const Object *object, uint32_t index) {
  ElementsKind kind = kind_of(object);
  if (kind_is_typed(kind)) return index < ((const TypedArray *)object)->length ? STORE_PLAIN : STORE_GROWING;
  if (kind >= DICTIONARY_ELEMENTS) return STORE_PLAIN;
  bool is_past_end = object->cell.type == CELL_ARRAY && index >= elements_bound(object);
  if (is_past_end && !store_would_normalize(object, index, &(Event){0})) return STORE_GROWING;
  return store_is_shared(object->elements) ? STORE_COPYING : STORE_PLAIN;
}

// Gives the reason why a listed map's handler cannot make this store, or DEOPT_REASON_COUNT if it can.
static DeoptReason store_obstacle(const Vm *vm, const Site *site, const CacheEntry *entry, Value receiver,
                                  uint32_t index, Value value) {
  if (entry->handler == HANDLER_SLOW) return DEOPT_REASON_COUNT;
  const Object *object = as_object(receiver);
  ElementsKind kind = entry->handler == HANDLER_WIDEN_ELEMENTS ? entry->target->elements_kind : kind_of(object);
  StoreMode needed = mode_for_store(object, index);
  if (needed > site->store_mode) return needed == STORE_COPYING ? DEOPT_WRONG_FIELD_MAP : DEOPT_OUT_OF_BOUNDS;
  if (kind_is_typed(kind)) return DEOPT_REASON_COUNT;
  if (index >= elements_bound(object) &&
      (needed != STORE_GROWING || (index > elements_bound(object) && !kind_is_holey(kind)))) {
    return DEOPT_OUT_OF_BOUNDS;
  }
  if (kind_is_fast(kind) && kind_widened(&vm->model, kind, value) != kind)
    return kind_is_smi(kind) ? DEOPT_NOT_A_SMI : DEOPT_NOT_A_NUMBER;
  return DEOPT_REASON_COUNT;
}

static CacheEntry store_entry(const Vm *vm, Map *map) {
  ElementsKind kind = map->elements_kind;
  bool has_stub = kind < PACKED_FROZEN_ELEMENTS || kind_is_typed(kind);
  return (CacheEntry){.map = map,
                      .handler = has_stub ? HANDLER_ELEMENT : HANDLER_SLOW,
                      .is_fragile = true,
                      .allows_holes = holes_are_plain(vm, map)};
}

// V8: KeyedStoreIC::UpdateStoreElement.
static void learn_store(Vm *vm, Site *site, Map *before, Map *after, StoreMode mode) {
  bool has_widened = map_widens_to(before, after);
  bool stays_alone =
      site->state == CACHE_MONOMORPHIC &&
      (map_widens_to(site->first.map, after) ||
       (site->first.map == before && before == after && site->store_mode == STORE_PLAIN && mode != STORE_PLAIN));
  if (site->state == CACHE_UNINITIALIZED || stays_alone) {
    site->store_mode = mode;
    replace_all(vm, site, store_entry(vm, has_widened || stays_alone ? after : before));
    return;
  }
  bool has_new_map = !cache_listed(site, before) || (has_widened && !cache_listed(site, after));
  if (!has_new_map || (mode != STORE_PLAIN && site->store_mode != STORE_PLAIN && mode != site->store_mode)) {
    cache_give_up(vm, site, before, BY_UNCACHEABLE_ACCESS);
    return;
  }
  if (mode != STORE_PLAIN) site->store_mode = mode;
  if (list_element_map(vm, site, store_entry(vm, before)) && has_widened)
    list_element_map(vm, site, store_entry(vm, after));
}

static Value element_store(Vm *vm, Site *site, Value receiver, uint32_t index, Value value) {
  if (site_defines(site)) return vm_create_data_property(vm, as_object(receiver), index, value, THROW_ON_FAILURE);
  Map *before = vm_map_of(vm, receiver);
  bool learns = false;
  if (site->state != CACHE_MEGAMORPHIC || before->is_deprecated) {
    const CacheEntry *entry = cache_lookup(vm, site, before, VALUE_HOLE);
    DeoptReason obstacle = entry                      ? store_obstacle(vm, site, entry, receiver, index, value)
                           : site->name == VALUE_HOLE ? DEOPT_WRONG_MAP
                                                      : DEOPT_WRONG_NAME;
    if (obstacle == DEOPT_REASON_COUNT) {
      site->hits++;
      widen_on_hit(vm, entry, receiver);
    } else {
      // A handler that widens has a miss of its own, which teaches nothing. V8: ElementsTransitionAndStoreIC_Miss.
      bool has_widened = entry && widen_on_hit(vm, entry, receiver);
      learns = !cache_miss(vm, site, receiver, obstacle) && site_is_warm(site) && !has_widened;
    }
  }
  if (learns && (!is_object(receiver) || before->instance_type == JS_ARGUMENTS_TYPE)) {
    cache_give_up(vm, site, before, BY_UNCACHEABLE_ACCESS);
    learns = false;
  }
  if (learns) prototypes_make_fast(&vm->model, before->prototype);
  StoreMode mode = learns ? mode_for_store(as_object(receiver), index) : STORE_PLAIN;
  Lookup lookup;
  lookup_counted(vm, receiver, index, &lookup);
  Value outcome = write_or_call(vm, &lookup, value, receiver, ADDED_BY_KEY, failure_of(site));
  if (learns && site->state != CACHE_MEGAMORPHIC) learn_store(vm, site, before, as_object(receiver)->map, mode);
  return outcome;
}

Value keyed_store(Vm *vm, Site *site, Value receiver, Value key_value, Value value) {
  if (is_nullish(receiver)) return throw_nullish_access(vm, receiver, key_value, true);
  Key key = vm_to_key(vm, key_value);
  if (is_exception(key)) return key;
  // The element handlers that fall back on the runtime, and do not miss, take any key.
  const CacheEntry *entry = site->name == VALUE_HOLE ? cache_find_listed(site, vm_map_of(vm, receiver)) : NULL;
  if (entry && !key_is_index(key) && !site_defines(site) && !site->is_guarded &&
      (entry->handler == HANDLER_SLOW || widen_on_hit(vm, entry, receiver)))
    return vm_set(vm, receiver, key, value, failure_of(site));
  if (is_odd_key(key_value, key)) meet_odd_key(vm, site, receiver, key_value);
  return key_is_index(key) ? element_store(vm, site, receiver, key, value)
                           : named_store(vm, site, receiver, key, value);
}
