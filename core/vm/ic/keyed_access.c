// What keyed loads and keyed stores share: their list of maps, and the keys that no cache takes.
#include "vm/ic/keyed_access.h"

static bool widening_pays(const Vm *vm, const Site *site, const Map *from, const Map *to) {
  if (site->info->kind == SITE_SET_KEYED) return true;
  if (!site_is_compiled(site)) return vm->model.profile->warm_loads_widen_arrays;
  return kind_is_double(from->elements_kind) != kind_is_double(to->elements_kind);
}

// The kinds are tried in order, so one that is holey rules out any later one that is packed.
// V8: Map::FindElementsKindTransitionedMap.
static Map *widest_listed(Site *site, Map *map) {
  for (ElementsKind kind = map->elements_kind + 1; kind_is_fast(kind); kind++) {
    for (unsigned i = 0; i < site->entry_count; i++) {
      Map *other = site_entry(site, i)->map;
      if (other->elements_kind == kind && map_widens_to(map, other)) map = other;
    }
  }
  return map;
}

void keyed_choose_widenings(Vm *vm, Site *site) {
  for (unsigned i = 0; i < site->entry_count; i++) {
    CacheEntry *entry = site_entry(site, i);
    if (entry->handler != HANDLER_ELEMENT && entry->handler != HANDLER_WIDEN_ELEMENTS) continue;
    bool pays = false;
    for (unsigned j = 0; j < site->entry_count; j++)
      pays |= widening_pays(vm, site, entry->map, site_entry(site, j)->map);
    entry->target = widest_listed(site, entry->map);
    entry->handler = pays && entry->target != entry->map ? HANDLER_WIDEN_ELEMENTS : HANDLER_ELEMENT;
  }
}

bool keyed_widen(Vm *vm, const CacheEntry *entry, Value receiver) {
  if (!entry || entry->handler != HANDLER_WIDEN_ELEMENTS) return false;
  elements_transition_by_store(&vm->model, as_object(receiver), entry->target->elements_kind, VALUE_HOLE);
  return true;
}

void keyed_list_maps(Vm *vm, Site *site, Map *first, Map *second, unsigned mode, HandlerMaker make_handler) {
  Map *maps[MAX_CACHE_ENTRIES + 2];
  unsigned count = 0;
  for (; count < site->entry_count; count++) maps[count] = site_entry(site, count)->map;
  if (!cache_listed(site, first)) maps[count++] = first;
  if (second != first && !cache_listed(site, second)) maps[count++] = second;
  if (count > MAX_POLYMORPHISM) {
    cache_give_up(vm, site, first, BY_TOO_MANY_MAPS);
    return;
  }
  unsigned kept = 0;
  for (unsigned i = 0; i < count; i++) {
    // The store that is being learnt may itself have deprecated its map.
    if (!maps[i]->is_deprecated || maps[i] == first)
      cache_set_entry(vm, site, kept++, make_handler(vm, site, maps[i], mode));
  }
  site->name = VALUE_HOLE;
  cache_set_count(vm, site, kept, first);
  keyed_choose_widenings(vm, site);
}

DeoptReason keyed_reason(Vm *vm, Site *site, Value receiver, DeoptReason for_key) {
  if (site->name != VALUE_HOLE) return DEOPT_WRONG_NAME;
  return cache_listed(site, vm_map_of(vm, receiver)) ? for_key : DEOPT_WRONG_MAP;
}

bool keyed_is_cached(const Site *site, Value receiver) {
  return site->state != CACHE_MEGAMORPHIC || (is_object(receiver) && as_object(receiver)->map->is_deprecated);
}

void keyed_meet_odd_key(Vm *vm, Site *site, Value receiver, Value key) {
  if (!keyed_is_cached(site, receiver)) return;
  DeoptReason reason = is_smi(key)      ? DEOPT_OUT_OF_BOUNDS
                       : is_double(key) ? DEOPT_LOST_PRECISION_OR_NAN
                                        : DEOPT_NOT_A_KEY;
  if (cache_miss_teaches(vm, site, receiver, keyed_reason(vm, site, receiver, reason)))
    cache_give_up(vm, site, vm_map_of(vm, receiver), BY_ODD_KEY);
}
