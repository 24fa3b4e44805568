// The states of a site, and how its list of maps changes on a miss.
#include "vm/caches.h"

#include "vm/tiering.h"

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

static void arm(Vm *vm, Site *site, CacheEntry *entry) {
  entry->guard = entry->map;
  entry->epoch = vm->model.epoch;
  if (!entry->is_fragile) return;
  for (const Object *prototype = entry->map->prototype; prototype; prototype = prototype->map->prototype) {
    prototype->map->prototype_info->is_watched = true;
  }
  if (!site || site->is_listed_fragile) return;
  site->is_listed_fragile = true;
  site->next_fragile = vm->fragile_sites;
  vm->fragile_sites = site;
}

static bool still_holds(const Vm *vm, const CacheEntry *entry, Key name) {
  if (entry->is_outside_guard) return false;
  if (handler_stores_field(entry)) {
    const Map *map = entry->handler == HANDLER_ADD_FIELD ? entry->target : entry->map;
    bool is_double = map_descriptor(map, map_find_descriptor(map, name))->representation == REP_DOUBLE;
    if (entry->representation == REP_DOUBLE && !is_double) return false;
    if (entry->handler != HANDLER_ADD_FIELD) return true;
    if (map->is_deprecated) return false;
  }
  if (name == VALUE_HOLE && (entry->allows_holes || entry->allows_out_of_bounds) && !holes_are_absences(vm, entry->map))
    return false;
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

CacheEntry *cache_lookup(Vm *vm, Site *site, Map *map, Key name) {
  if (site->state == CACHE_MEGAMORPHIC)
    return name == VALUE_HOLE ? NULL : cache_find(vm, site, map, name, site->stub_kind);
  CacheEntry *entry = site->name == name ? cache_listed(site, map) : NULL;
  if (!entry || entry->guard) return entry;
  if (!still_holds(vm, entry, name)) return NULL;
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

// Optimised code guards the replacement of a map that was deprecated when it was compiled.
static bool guard_expects(Site *site, Map *map) {
  for (unsigned i = 0; i < site->entry_count; i++) {
    const CacheEntry *entry = site_entry(site, i);
    if (!entry->is_outside_guard || map->is_deprecated || map->elements_kind != entry->map->elements_kind) continue;
    if (maps_have_same_path(entry->map, map)) return true;
  }
  return false;
}

static void check_guard(Vm *vm, Site *site, Value receiver, DeoptReason reason) {
  if (site->state == CACHE_UNINITIALIZED) {
    guard_failed(vm, site->code, site->info->kind <= SITE_DEFINE_NAMED ? DEOPT_UNSEEN_NAMED : DEOPT_UNSEEN_KEYED);
  } else if (reason != DEOPT_WRONG_MAP) {
    guard_failed(vm, site->code, reason);
  } else if (is_smi(receiver)) {
    guard_failed(vm, site->code, DEOPT_SMI);
  } else {
    Map *map = vm_map_of(vm, receiver);
    if (map && (cache_find_listed(site, map) || guard_expects(site, map))) return;
    guard_failed(vm, site->code, reason);
  }
}

bool cache_miss(Vm *vm, Site *site, Value receiver, DeoptReason reason) {
  if (site_is_warm(site)) {
    site->misses++;
    count_at_site(vm, site, COST_CACHE_MISSES);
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
  if (state != old) EMIT(&vm->model, CACHE_CHANGED, .a = old, .b = state, .c = cause, .to = met, .subject = site);
}

void cache_put(Vm *vm, Site *site, unsigned index, CacheEntry entry, bool stands_alone) {
  if (stands_alone) index = site->entry_count = 0;
  if (index > 0 && !site->more)
    site->more = memory_allocate(vm->heap.memory, (MAX_CACHE_ENTRIES - 1) * sizeof(CacheEntry));
  if (index == site->entry_count) site->entry_count++;
  *site_entry(site, index) = entry;
  arm(vm, site, site_entry(site, index));
  set_state(vm, site, site->entry_count == 1 ? CACHE_MONOMORPHIC : CACHE_POLYMORPHIC, entry.map, 0);
}

void cache_give_up(Vm *vm, Site *site, Map *met, MegamorphicCause cause) {
  if (!vm->stub_cache) vm->stub_cache = memory_allocate(vm->heap.memory, sizeof(StubCache));
  set_state(vm, site, CACHE_MEGAMORPHIC, met, cause);  // Its listener can still see the old entries.
  site->entry_count = 0;
  site->first.guard = NULL;
  site->store_mode = STORE_GROWING;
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
    cache_give_up(vm, site, entry.map, BY_TOO_MANY_MAPS);
  } else {
    cache_put(vm, site, replaced >= 0 ? replaced : site->entry_count, entry, live == 0);
  }
}

void cache_learn_named(Vm *vm, Site *site, Key name, CacheEntry entry) {
  if (site->state == CACHE_UNINITIALIZED) site->name = name;
  if (site->state != CACHE_MEGAMORPHIC && site->name != name) cache_give_up(vm, site, entry.map, BY_SECOND_KEY);
  if (site->state != CACHE_MEGAMORPHIC) add_to_list(vm, site, entry);
  if (site->state != CACHE_MEGAMORPHIC || name == VALUE_HOLE) return;
  StubRow *row = &vm->stub_cache->rows[stub_row(entry.map, name, site->stub_kind)];
  *row = (StubRow){entry, name, site->stub_kind};
  arm(vm, NULL, &row->entry);
}

void cache_learn_callee(Vm *vm, Site *site, Value callee, bool is_construct) {
  bool is_first = site->state == CACHE_UNINITIALIZED;
  DeoptReason unseen = is_construct ? DEOPT_UNSEEN_CONSTRUCT : DEOPT_UNSEEN_CALL;
  if (site->is_guarded) guard_failed(vm, site->code, is_first ? unseen : DEOPT_WRONG_CALL_TARGET);
  site->state = is_first ? CACHE_MONOMORPHIC : CACHE_MEGAMORPHIC;
  site->target = is_first ? callee : VALUE_HOLE;
  site->watches_target = is_first;
}
