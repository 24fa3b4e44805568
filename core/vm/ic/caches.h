// Invariant: an entry whose `guard` is the receiver's map can be used with no further check of maps or prototypes.
//
// What a handler assumes about prototypes, transitions and Double fields is not checked on a hit. Instead the model
// starts a new epoch whenever one of those may have changed, and every fragile entry loses its guard. The next access
// looks closer, and either arms the entry again, which is still a hit, or misses. V8: prototype validity cells.
#ifndef SHAPELAB_VM_IC_CACHES_H
#define SHAPELAB_VM_IC_CACHES_H

#include "vm/interpreter/instructions.h"

enum { STUB_CACHE_SIZE = 1024 };

typedef struct {
  CacheEntry entry;
  Key name;
  SiteKind kind;
} StubRow;

// What megamorphic sites share. V8 empties its own in a collection, but ours must not show.
struct StubCache {
  StubRow rows[STUB_CACHE_SIZE];
};

static inline unsigned stub_row(const Map *map, Key name, SiteKind kind) {
  return ((map->id * 0x9E3779B1U >> 16) + key_hash(name) + kind) & (STUB_CACHE_SIZE - 1);
}

// The interpreter's loop calls nothing. So for it the routine of a hit declines what would take a call, and the slow
// path then runs the same routine WITH_CALLS.
typedef enum { WITHOUT_CALLS, WITH_CALLS } Calls;

ALWAYS_INLINE bool may_box(const Vm *vm, Calls calls) {
  return calls == WITH_CALLS || heap_has_free(&vm->heap, sizeof(HeapNumber));
}

// Gives true. An access that a handler leaves to the runtime is a hit too.
ALWAYS_INLINE bool count_hit(Site *site) {
  site->hits++;
  return true;
}

// V8: KeyedLoadIC_Megamorphic, KeyedStoreIC_Megamorphic.
ALWAYS_INLINE bool skips_stub_cache(const Site *site, const Map *map) {
  return site->searches_dictionaries && map->is_dictionary;
}

// Once for each access by name that a site finishes.
static inline void count_stub_lookup(Vm *vm, const Site *site, const Map *map) {
  if (UNLIKELY(vm->model.costs) && site->state == CACHE_MEGAMORPHIC && !skips_stub_cache(site, map))
    model_count(&vm->model, COST_HASH_LOOKUPS, 1);
}

ALWAYS_INLINE CacheEntry *cache_find_listed(Site *site, const Map *map) {
  if (LIKELY(site->first.guard == map)) return &site->first;
  for (int i = 0; i < site->entry_count - 1; i++) {
    if (site->more[i].guard == map) return &site->more[i];
  }
  return NULL;
}

// The armed entry for a name, or NULL.
ALWAYS_INLINE const CacheEntry *cache_find(const Vm *vm, Site *site, const Map *map, Key name) {
  static const CacheEntry any_dictionary = {.handler = HANDLER_DICTIONARY};
  if (site->state != CACHE_MEGAMORPHIC) return LIKELY(site->name == name) ? cache_find_listed(site, map) : NULL;
  if (skips_stub_cache(site, map)) return &any_dictionary;
  SiteKind kind = site->stub_kind;
  StubRow *row = &vm->stub_cache->rows[stub_row(map, name, kind)];
  bool is_current =
      row->entry.guard == map && row->name == name && row->kind == kind && row->entry.epoch == vm->model.epoch;
  return is_current ? &row->entry : NULL;
}

static inline bool site_is_named(const Site *site) { return site_family(site->info->kind) == SITES_NAMED; }
static inline bool site_is_warm(const Site *site) { return site->code->tier != TIER_COLD; }

// Would V8 run optimised code here, and not the cache?
static inline bool site_is_compiled(const Site *site) { return site->is_guarded && site->code->was_asked; }

// Such a load needs no cache while it reads the object that the loop lists.
static inline bool site_follows_for_in(const Vm *vm, const Site *site) {
  return site->info->for_in_state && vm->model.profile->for_in_loads_skip_caches;
}

// A warm loop runs its full protocol until the site that reads `value` has seen a result, as V8's feedback would.
static inline bool may_skip_protocol(Value iterator, Value next, const Site *value_site) {
  return is_built_in_iterator(iterator, next) &&
         (value_site->state != CACHE_UNINITIALIZED || !site_is_warm(value_site));
}

static inline bool handler_stores_field(const CacheEntry *entry) {
  return entry->handler == HANDLER_STORE_FIELD || entry->handler == HANDLER_FILL_FIELD ||
         entry->handler == HANDLER_ADD_FIELD;
}

// Can a hole in an object of this map only mean that there is no such element anywhere on its chain?
static inline bool holes_are_absences(const Vm *vm, const Map *map) {
  const ModelRoots *roots = &vm->model.roots;
  bool is_guarded = map->prototype == roots->array_prototype || map->prototype == roots->object_prototype;
  return is_guarded && !vm->model.prototypes_have_elements && !map_is_prototype(map);
}

// And may a store simply fill one? The length of an array in dictionary mode may be read-only.
static inline bool holes_are_plain(const Vm *vm, const Map *map) {
  return holes_are_absences(vm, map) && !(map->is_dictionary && map->instance_type == JS_ARRAY_TYPE);
}

// For a fast or locked kind.
static inline uint32_t elements_bound(const Object *object) {
  return object->cell.type == CELL_ARRAY ? ((const Array *)object)->length : object->elements->length;
}

static inline bool entry_allows_absence(const CacheEntry *entry, const Object *object, uint32_t index) {
  return index < elements_bound(object) ? entry->allows_holes : entry->allows_out_of_bounds;
}

static inline bool is_number_or_oddball(Value value) { return is_number(value) || is_oddball(value); }

// caches.c

void caches_disarm(Model *model);
void caches_disarm_deprecated(Vm *vm, const Map *map);
// As cache_find, but it arms a disarmed entry if that still holds. `name` is the hole for an element.
const CacheEntry *cache_lookup(Vm *vm, Site *site, Map *map, Key name);

// The same for a name, with no call if the entry is armed. `map` is NULL for undefined and null.
ALWAYS_INLINE const CacheEntry *cache_lookup_name(Vm *vm, Site *site, Map *map, Key name) {
  if (!map) return NULL;
  const CacheEntry *armed = cache_find(vm, site, map, name);
  if (!armed) return cache_lookup(vm, site, map, name);
  count_stub_lookup(vm, site, map);
  return armed;
}

CacheEntry *cache_listed(Site *site, const Map *map);  // Armed or not.

// Counts a miss, and fails the site's guard if it has one. Then migrates a deprecated receiver, and gives whether
// it did. V8: IC::MigrateDeprecated.
bool cache_miss(Vm *vm, Site *site, Value receiver, DeoptReason reason);

// As cache_miss, but gives whether the site is to learn. It is not if optimised code has let the receiver pass.
static inline bool cache_miss_teaches(Vm *vm, Site *site, Value receiver, DeoptReason reason) {
  return !cache_miss(vm, site, receiver, reason) && site_is_warm(site) && !site_is_compiled(site);
}

void cache_learn_named(Vm *vm, Site *site, Key name, CacheEntry entry);  // V8: IC::SetCache.
// These two rewrite the list. The count sets the state, and `met` is the map that made it change.
void cache_set_entry(Vm *vm, Site *site, unsigned index, CacheEntry entry);
void cache_set_count(Vm *vm, Site *site, unsigned count, Map *met);
void cache_give_up(Vm *vm, Site *site, Map *met, MegamorphicCause cause);
// At a call, a `new` or an `instanceof`, which `if_unseen` tells apart.
void cache_learn_target(Vm *vm, Site *site, Value function, DeoptReason if_unseen);

// Do the two differ only by an elements kind that `from` can move to? V8: Map::FindElementsKindTransitionedMap.
bool map_widens_to(Map *from, Map *to);
bool maps_have_same_path(Map *a, Map *b);

// homomorphic.c

bool homomorphic_admits(const Vm *vm, Site *site, const CacheEntry *entry);  // Is it like every listed one?
CacheEntry *homomorphic_remember(Vm *vm, Site *site, CacheEntry entry);
const CacheEntry *homomorphic_lookup(Vm *vm, Site *site, Map *map);  // Or NULL, which is a miss.

// named_access.c

CacheEntry own_field_handler(Map *map, const Descriptor *field);  // For a load.
// For `super.name` the lookup starts at a prototype, and the cache is keyed by that one's map. V8: LoadSuperIC.
Value named_load_from(Vm *vm, Site *site, Value start, Value receiver, Key name);

static inline Value named_load(Vm *vm, Site *site, Value receiver, Key name) {
  return named_load_from(vm, site, receiver, receiver, name);
}

Value named_store(Vm *vm, Site *site, Value receiver, Key name, Value value);

// clone.c

Value clone_object(Vm *vm, Site *site, Value source);

// keyed_load.c, keyed_store.c and keyed_access.c

Value keyed_load(Vm *vm, Site *site, Value receiver, Value key);
Value keyed_store(Vm *vm, Site *site, Value receiver, Value key, Value value);
// A polymorphic site may move each array to the widest listed kind that it can reach.
void keyed_choose_widenings(Vm *vm, Site *site);

static inline OnFailure failure_of(const Site *site) { return site->info->is_strict ? THROW_ON_FAILURE : FAIL_QUIETLY; }

static inline bool site_defines(const Site *site) {
  SiteKind kind = site->info->kind;
  return kind == SITE_DEFINE_NAMED || kind == SITE_DEFINE_KEYED || kind == SITE_DEFINE_IN_LITERAL;
}

#endif
