// The states of a site, and how its list of maps changes on a miss.
#include "vm/ic/caches.h"

#include "vm/optimizer/tiering.h"

void caches_disarm(Model *model) {
  Vm *vm = (Vm *)model;
  for (Site *site = vm->fragile_sites; site; site = site->next_fragile) {
    site->is_listed_fragile = false;
    for (unsigned i = 0; i < site->entry_count; i++) {
      if (site_entry(site, i)->is_fragile) site_entry(site, i)->guard = NULL;
    }
  }
  vm->fragile_sites = NULL;
}

// Only a named load hits on a deprecated map. Every other site checks for one first, and misses.
static bool takes_deprecated(const Site *site) { return site->info->kind == SITE_GET_NAMED; }

void caches_disarm_deprecated(Vm *vm, const Map *map) {
  for (Site *site = vm->loaded.sites; site < vm->loaded.sites + vm->loaded.program->sites.count; site++) {
    CacheEntry *entry = takes_deprecated(site) ? NULL : cache_listed(site, map);
    if (entry) entry->guard = NULL;
  }
}

static void arm(Vm *vm, Site *site, CacheEntry *entry) {
  entry->guard = site && entry->map->is_deprecated && !takes_deprecated(site) ? NULL : entry->map;
  entry->epoch = vm->model.epoch;
  if (!entry->is_fragile) return;
  for (const Object *prototype = entry->map->prototype; prototype; prototype = prototype->map->prototype) {
    PrototypeInfo *info = prototype->map->prototype_info;
    if (info->chain_watched_at > vm->model.epoch) break;
    info->chain_watched_at = vm->model.epoch + 1;
    info->is_watched = true;
  }
  if (!site || site->is_listed_fragile) return;
  site->is_listed_fragile = true;
  site->next_fragile = vm->fragile_sites;
  vm->fragile_sites = site;
}

static bool still_holds(const CacheEntry *entry, Key name) {
  if (handler_stores_field(entry)) {
    const Map *map = entry->handler == HANDLER_ADD_FIELD ? entry->target : entry->map;
    bool is_double = map_descriptor(map, map_find_descriptor(map, name))->representation == REP_DOUBLE;
    if (entry->representation == REP_DOUBLE && !is_double) return false;
    if (entry->handler != HANDLER_ADD_FIELD) return true;
    if (map->is_deprecated) return false;
  }
  for (const Object *prototype = entry->map->prototype; prototype; prototype = prototype->map->prototype) {
    if (prototype->map->prototype_info->changed_at > entry->epoch) return false;
  }
  return true;
}

CacheEntry *cache_listed(Site *site, const Map *map) {
  for (unsigned i = 0; i < site->entry_count; i++) {
    if (site_entry(site, i)->map == map) return site_entry(site, i);
  }
  return NULL;
}

// A named load from the receiver itself outlives the epoch in which it was cached.
static const CacheEntry *stub_lookup(Vm *vm, Site *site, Map *map, Key name) {
  count_stub_lookup(vm, site, map);
  StubRow *row = &vm->stub_cache->rows[stub_row(map, name, site->stub_kind)];
  bool is_own_load =
      row->entry.guard == map && row->name == name && row->kind == SITE_GET_NAMED && !row->entry.is_fragile;
  if (is_own_load && map->is_deprecated && takes_deprecated(site)) return &row->entry;
  if (is_own_load && !map->is_deprecated) row->entry.epoch = vm->model.epoch;
  return cache_find(vm, site, map, name);
}

const CacheEntry *cache_lookup(Vm *vm, Site *site, Map *map, Key name) {
  if (site->state == CACHE_MEGAMORPHIC) return name == VALUE_HOLE ? NULL : stub_lookup(vm, site, map, name);
  if (site->state == CACHE_HOMOMORPHIC) return homomorphic_lookup(vm, site, map);
  CacheEntry *entry = site->name == name ? cache_listed(site, map) : NULL;
  if (!entry || entry->guard) return entry;
  if (entry->is_outside_guard && (site->migrates || vm->model.profile->failed_guards_migrate)) return NULL;
  if (entry->is_outside_guard) guard_failed_at_site(vm, site, DEOPT_WRONG_MAP, VALUE_HOLE);
  if (map->is_deprecated && !takes_deprecated(site) && !site_is_compiled(site)) return NULL;
  if (name == VALUE_HOLE && entry->is_fragile && !holes_are_absences(vm, map))
    entry->allows_holes = entry->allows_out_of_bounds = false;
  // An element load outlives any change to a prototype.
  if ((name != VALUE_HOLE || site->info->kind == SITE_SET_KEYED) && !still_holds(entry, name)) {
    // Optimised code that stores an element does not look at the handler.
    return name == VALUE_HOLE && site_is_compiled(site) ? entry : NULL;
  }
  arm(vm, site, entry);
  return entry;
}

bool maps_have_same_path(Map *a, Map *b) {
  if (a->descriptor_count != b->descriptor_count || a->prototype != b->prototype ||
      a->is_extensible != b->is_extensible)
    return false;
  for (unsigned i = 0; i < a->descriptor_count; i++) {
    const Descriptor *mine = map_descriptor(a, i);
    if (mine->key != map_descriptor(b, i)->key || mine->attributes != map_descriptor(b, i)->attributes) return false;
  }
  return map_root(a) == map_root(b);
}

bool map_widens_to(Map *from, Map *to) {
  ElementsKind kind = to->elements_kind;
  return kind_is_fast(kind) && kind > from->elements_kind && kind_union(from->elements_kind, kind) == kind &&
         maps_have_same_path(from, to);
}

static bool is_compiled_in(const Site *site, const Map *map) {
  return site->constant_map && site->constant_map == map->id;
}

// Optimised code guards the replacement of a map that was deprecated when it was compiled.
static bool guard_expects(Site *site, Map *map) {
  if (site->state == CACHE_HOMOMORPHIC) return false;  // It expects only what hits.
  if (map && is_compiled_in(site, map)) return true;
  for (unsigned i = 0; map && i < site->entry_count; i++) {
    const CacheEntry *entry = site_entry(site, i);
    if (!entry->is_outside_guard) {
      if (entry->map == map) return true;
    } else if (!map->is_deprecated && map->elements_kind == entry->map->elements_kind) {
      if (maps_have_same_path(entry->map, map)) return true;
    }
  }
  return false;
}

// A site that has met only strings, or only numbers, checks for those and not for a map.
static DeoptReason reason_for_receiver(const Vm *vm, const Site *site, Value receiver) {
  const Map *only = site->state == CACHE_MONOMORPHIC ? site->first.map : NULL;
  if (is_smi(receiver) && (!only || site->code->compiler == COMPILER_TURBOFAN)) return DEOPT_SMI;
  if (only == vm->roots.primitive_maps[PRIMITIVE_STRING]) return DEOPT_NOT_A_STRING;
  return only == vm->roots.primitive_maps[PRIMITIVE_NUMBER] ? DEOPT_NOT_A_NUMBER : DEOPT_WRONG_MAP;
}

static void check_guard(Vm *vm, Site *site, Value receiver, DeoptReason reason) {
  bool is_expected = guard_expects(site, vm_map_of(vm, receiver));
  if (site_lacks_feedback(site)) {
    bool is_named = site_is_named(site) || site->info->kind == SITE_HAS_KEYED;
    guard_failed_at_site(vm, site, is_named ? DEOPT_UNSEEN_NAMED : DEOPT_UNSEEN_KEYED, VALUE_HOLE);
  } else if (reason != DEOPT_WRONG_NAME && !is_expected) {
    guard_failed_on_receiver(vm, site, reason_for_receiver(vm, site, receiver), receiver);
  } else if (reason != DEOPT_WRONG_MAP) {
    guard_failed_at_site(vm, site, reason, VALUE_HOLE);
  }
}

bool cache_miss(Vm *vm, Site *site, Value receiver, DeoptReason reason) {
  if (site_is_warm(site)) {
    site->misses++;
    if (site->info->line) model_count(&vm->model, COST_CACHE_MISSES, 1);
  }
  bool is_stale = is_object(receiver) && as_object(receiver)->map->is_deprecated;
  if (site->is_guarded && !(is_stale && site->migrates)) check_guard(vm, site, receiver, reason);
  if (is_stale) object_migrate(&vm->model, as_object(receiver));
  if (is_stale && site->is_guarded) check_guard(vm, site, receiver, reason);
  return is_stale;
}

static void set_state(Vm *vm, Site *site, CacheState state, Map *met, MegamorphicCause cause) {
  CacheState old = site->state;
  site->state = state;
  code_note_cache_change(site->code);
  if (state != old)
    EMIT(&vm->model, CACHE_CHANGED, .old_state = old, .state = state, .cause = cause, .to = met, .subject = site);
}

void cache_set_entry(Vm *vm, Site *site, unsigned index, CacheEntry entry) {
  if (index > 0 && !site->more)
    site->more = memory_allocate(vm->heap.memory, (MAX_CACHE_ENTRIES - 1) * sizeof(CacheEntry));
  *site_entry(site, index) = entry;
  entry.map->has_dependents |= !takes_deprecated(site);
  arm(vm, site, site_entry(site, index));
}

void cache_set_count(Vm *vm, Site *site, unsigned count, Map *met) {
  site->entry_count = count;
  set_state(vm, site, count == 1 ? CACHE_MONOMORPHIC : CACHE_POLYMORPHIC, met, 0);
}

static void share_entry(Vm *vm, const Site *site, Key name, CacheEntry entry) {
  StubRow *row = &vm->stub_cache->rows[stub_row(entry.map, name, site->stub_kind)];
  *row = (StubRow){entry, name, site->stub_kind};
  arm(vm, NULL, &row->entry);
}

void cache_give_up(Vm *vm, Site *site, Map *met, MegamorphicCause cause) {
  if (!vm->stub_cache) vm->stub_cache = memory_allocate(vm->heap.memory, sizeof(StubCache));
  set_state(vm, site, CACHE_MEGAMORPHIC, met, cause);  // Its listener can still see the old entries.
  // V8: IC::CopyICToMegamorphicCache.
  for (unsigned i = 0; site_is_named(site) && i < site->entry_count; i++) {
    const CacheEntry *entry = site_entry(site, i);
    if (entry->guard && (!entry->map->is_deprecated || takes_deprecated(site)))
      share_entry(vm, site, site->name, *entry);
  }
  site->entry_count = 0;
  site->first.guard = NULL;
  site->store_mode = STORE_GROWING;
  site->searches_dictionaries = !site_is_named(site);
}

static void outgrow_list(Vm *vm, Site *site, CacheEntry entry) {
  if (!homomorphic_admits(vm, site, &entry)) {
    cache_give_up(vm, site, entry.map, BY_TOO_MANY_MAPS);
    return;
  }
  for (unsigned i = 0; i < site->entry_count; i++) homomorphic_remember(vm, site, *site_entry(site, i));
  homomorphic_remember(vm, site, entry);
  set_state(vm, site, CACHE_HOMOMORPHIC, entry.map, 0);
}

// V8: IC::UpdatePolymorphicIC.
static void add_to_list(Vm *vm, Site *site, CacheEntry entry) {
  int replaced = -1;
  int deprecated = 0;
  for (int i = 0; i < site->entry_count; i++) {
    Map *listed = site_entry(site, i)->map;
    if (listed == entry.map || (replaced < 0 && !listed->is_deprecated && map_widens_to(listed, entry.map))) {
      replaced = i;
    } else if (listed->is_deprecated) {
      deprecated++;
    }
  }
  int live = site->entry_count - deprecated - (replaced >= 0);
  if (live >= MAX_POLYMORPHISM || deprecated >= MAX_POLYMORPHISM) {
    outgrow_list(vm, site, entry);
    return;
  }
  unsigned count = live == 0 ? 1 : site->entry_count + (replaced < 0);
  cache_set_entry(vm, site, live > 0 && replaced >= 0 ? (unsigned)replaced : count - 1, entry);
  cache_set_count(vm, site, count, entry.map);
}

void cache_learn_named(Vm *vm, Site *site, Key name, CacheEntry entry) {
  if (is_compiled_in(site, entry.map)) return;
  if (site->state == CACHE_UNINITIALIZED) site->name = name;
  if (site->state != CACHE_MEGAMORPHIC && site->name != name) cache_give_up(vm, site, entry.map, BY_SECOND_KEY);
  if (site->state == CACHE_HOMOMORPHIC) cache_give_up(vm, site, entry.map, BY_ANOTHER_PLACE);
  if (vm->model.profile->dictionary_handlers_are_final && entry.map->is_dictionary && cache_listed(site, entry.map))
    cache_give_up(vm, site, entry.map, BY_DICTIONARY_MISS);
  if (site->state != CACHE_MEGAMORPHIC) add_to_list(vm, site, entry);
  if (site->state != CACHE_MEGAMORPHIC || name == VALUE_HOLE) return;
  share_entry(vm, site, name, entry);
}

static bool is_closure(Value value) { return is_object(value) && as_object(value)->cell.type == CELL_CLOSURE; }

void cache_learn_target(Vm *vm, Site *site, Value function, DeoptReason if_unseen) {
  if (site->is_guarded) guard_meet_target(vm, site, function, if_unseen);
  bool is_first = site->state == CACHE_UNINITIALIZED;
  // V8: CollectCallFeedback, which keeps the feedback cell that such closures share.
  bool is_sibling = if_unseen == DEOPT_UNSEEN_CALL && site->state == CACHE_MONOMORPHIC && is_closure(function) &&
                    is_closure(site->target) && as_function(function)->code == as_function(site->target)->code;
  site->state = is_first ? CACHE_MONOMORPHIC : is_sibling ? CACHE_POLYMORPHIC : CACHE_MEGAMORPHIC;
  site->target = is_first ? function : VALUE_HOLE;
  site->target_code = is_sibling ? function_code(as_function(function)) : NULL;
  site->watches_target = is_first || is_sibling;
}
