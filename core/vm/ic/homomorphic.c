// A named load that has met too many maps to list, all with the property in one place. It checks each new map's
// descriptor for itself, and remembers the latest. V8: IC::UpdateHomomorphicIC, AccessorAssembler::TryHomomorphicCase.
#include "vm/ic/caches.h"

// V8's header is not ours, so `offset` will not do.
static unsigned place_in_v8(const Vm *vm, const Map *map, const Descriptor *field) {
  return field->field < map->inobject ? map->header_size + field->field * vm->model.profile->slot_size
                                      : field->field - map->inobject;
}

// Does V8 describe both loads by the same handler?
static bool load_alike(const Vm *vm, Key name, const CacheEntry *a, const CacheEntry *b) {
  if (a->handler != b->handler) return false;
  if (a->handler == HANDLER_ARRAY_LENGTH) return true;
  if (a->handler != HANDLER_FIELD && a->handler != HANDLER_BACKING_FIELD) return false;
  int index = map_find_descriptor(a->map, name);
  return index == map_find_descriptor(b->map, name) &&
         (a->representation == REP_DOUBLE) == (b->representation == REP_DOUBLE) &&
         place_in_v8(vm, a->map, map_descriptor(a->map, index)) ==
             place_in_v8(vm, b->map, map_descriptor(b->map, index));
}

bool homomorphic_admits(const Vm *vm, Site *site, const CacheEntry *entry) {
  if (!vm->model.profile->has_homomorphic_loads || site->info->kind != SITE_GET_NAMED) return false;
  for (unsigned i = 0; i < site->entry_count; i++) {
    if (!load_alike(vm, site->name, site_entry(site, i), entry)) return false;
  }
  return true;
}

CacheEntry *homomorphic_remember(Vm *vm, Site *site, CacheEntry entry) {
  unsigned index = 0;
  while (index < site->entry_count && site_entry(site, index)->map != entry.map) index++;
  if (index == MAX_CACHE_ENTRIES) index = entry.map->id % MAX_CACHE_ENTRIES;
  if (index == site->entry_count) site->entry_count++;
  entry.is_fragile = entry.representation == REP_DOUBLE;  // It may turn Tagged in place.
  cache_set_entry(vm, site, index, entry);
  return site_entry(site, index);
}

const CacheEntry *homomorphic_lookup(Vm *vm, Site *site, Map *map) {
  CacheEntry entry = {.map = map};
  int index = map_find_descriptor(map, site->name);
  if (map->instance_type == JS_ARRAY_TYPE && site->name == vm->heap.names.length) {
    entry.handler = HANDLER_ARRAY_LENGTH;
  } else if (index >= 0 && !map_descriptor(map, index)->is_accessor) {
    entry = own_field_handler(map, map_descriptor(map, index));
  }
  return load_alike(vm, site->name, &site->first, &entry) ? homomorphic_remember(vm, site, entry) : NULL;
}
