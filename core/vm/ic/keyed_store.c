// `o[key] = value`, and the keyed definitions of literals and classes. A name goes on to named_access.c.
// V8: KeyedStoreIC.
#include "vm/ic/element_hits.h"
#include "vm/ic/keyed_access.h"
#include "vm/optimizer/tiering.h"

// For a typed array, to grow is to ignore the store. V8: GetStoreMode.
static StoreMode mode_for_store(const Object *object, Key index) {
  ElementsKind kind = kind_of(object);
  if (kind_is_typed(kind)) return index < ((const TypedArray *)object)->length ? STORE_PLAIN : STORE_GROWING;
  if (!kind_has_flat_store(kind)) return STORE_PLAIN;
  bool is_past_end = object->cell.type == CELL_ARRAY && index >= elements_bound(object);
  if (is_past_end && !store_would_normalize(object, index, &(Event){0})) return STORE_GROWING;
  return store_is_shared(object->elements) ? STORE_COPYING : STORE_PLAIN;
}

// Why a listed map's handler cannot make this store, in the order in which optimised code checks; or NO_DEOPT.
static DeoptReason store_obstacle(const Vm *vm, const Site *site, const Object *object, Key index, Value value) {
  ElementsKind kind = kind_of(object);
  StoreMode needed = mode_for_store(object, index);
  if (kind_has_flat_store(kind) && store_is_shared(object->elements) && site->store_mode == STORE_PLAIN)
    return DEOPT_WRONG_FIELD_MAP;
  if (needed > site->store_mode) return DEOPT_OUT_OF_BOUNDS;
  if (kind_is_typed(kind)) return NO_DEOPT;
  uint32_t bound = elements_bound(object);
  if (kind_is_locked(kind) && (index >= bound || object->elements->items[index] == VALUE_HOLE))
    return DEOPT_OUT_OF_BOUNDS;
  bool can_grow = site->store_mode == STORE_GROWING && (index == bound || kind_is_holey(kind));
  if (index >= bound && (!can_grow || store_would_normalize(object, index, &(Event){0}))) return DEOPT_OUT_OF_BOUNDS;
  if (!kind_is_fast(kind) || kind_widened(&vm->model, kind, value) == kind) return NO_DEOPT;
  return kind_is_smi(kind) ? DEOPT_NOT_A_SMI : DEOPT_NOT_A_DOUBLE;
}

static CacheEntry store_handler(const Vm *vm, Site *site, Map *map, unsigned mode) {
  site->store_mode = mode;
  ElementsKind kind = map->elements_kind;
  bool is_opaque = vm->model.is_opaque_type[map->instance_type];
  bool has_stub = kind_has_flat_store(kind) ? kind_packed(kind) != PACKED_FROZEN_ELEMENTS : kind_is_typed(kind);
  return (CacheEntry){.map = map,
                      .handler = has_stub && !is_opaque ? HANDLER_ELEMENT : HANDLER_SLOW,
                      .is_fragile = true,
                      .allows_holes = holes_are_plain(vm, map)};
}

// V8: JSArray::MayHaveReadOnlyLength.
static bool may_have_fixed_length(const Map *map) {
  return map->instance_type == JS_ARRAY_TYPE &&
         (map->is_dictionary || (map_descriptor(map, 0)->attributes & READ_ONLY));
}

static bool is_cacheable(const Vm *vm, Value receiver, Key index) {
  if (!is_object(receiver)) return false;
  const Object *object = as_object(receiver);
  InstanceType type = type_of_object(object);
  if (type == JS_ARGUMENTS_TYPE || type == JS_PRIMITIVE_WRAPPER_TYPE || type == JS_GLOBAL_TYPE) return false;
  if (object == vm->model.roots.array_prototype || object == vm->model.roots.object_prototype) return false;
  return object->map->is_dictionary || !may_have_fixed_length(object->map) ||
         mode_for_store(object, index) != STORE_GROWING;
}

// Only the plain mode serves both typed arrays and others, or an array whose length may be read-only.
static bool can_share_mode(Site *site, const Map *map, StoreMode mode) {
  if (mode == STORE_PLAIN) return true;
  if (may_have_fixed_length(map) || (site->store_mode != STORE_PLAIN && mode != site->store_mode)) return false;
  for (unsigned i = 0; i < site->entry_count; i++) {
    const Map *listed = site_entry(site, i)->map;
    if (may_have_fixed_length(listed) || kind_is_typed(listed->elements_kind) != kind_is_typed(map->elements_kind))
      return false;
  }
  return true;
}

// The replacement of a deprecated map if there is one already, or else NULL. V8: Map::TryUpdate.
static Map *current_map(Map *map) {
  if (!map->is_deprecated) return map;
  const Map *parent = map->origin == ORIGIN_PROPERTY && map->back_pointer ? current_map(map->back_pointer) : NULL;
  if (!parent) return NULL;
  const Descriptor *last = map_last_descriptor(map);
  return map_find_child(parent, last->key, last->is_accessor, last->attributes);
}

static void update_listed_maps(Site *site) {
  unsigned kept = 0;
  for (unsigned i = 0; i < site->entry_count; i++) {
    Map *map = current_map(site_entry(site, i)->map);
    if (map) *site_entry(site, kept++) = (CacheEntry){.map = map};
  }
  site->entry_count = kept;
}

// V8: KeyedStoreIC::UpdateStoreElement.
static void learn_store(Vm *vm, Site *site, Map *before, Map *after, StoreMode mode) {
  update_listed_maps(site);
  Map *only = site->state == CACHE_MONOMORPHIC && site->entry_count ? site->first.map : NULL;
  bool gains_mode = only == before && before == after && mode != site->store_mode && mode != STORE_PLAIN &&
                    can_share_mode(site, before, mode);
  bool follows_only = only && map_widens_to(only, after);
  if (!follows_only && !map_widens_to(before, after)) after = before;
  if (site->entry_count == 0 || follows_only || gains_mode) {
    site->entry_count = 0;
    before = after;
  } else {
    if (mode == STORE_PLAIN) mode = site->store_mode;
    if ((cache_listed(site, before) && cache_listed(site, after)) || !can_share_mode(site, before, mode)) {
      cache_give_up(vm, site, before, BY_UNCACHEABLE_ACCESS);
      return;
    }
  }
  keyed_list_maps(vm, site, before, after, mode, store_handler);
}

// The interpreter's handlers that end in the runtime never miss, whatever the key and value: the slow one, and one
// that widens. V8: ElementsTransitionAndStoreIC_Miss.
static bool leaves_to_runtime(Vm *vm, Site *site, Value receiver) {
  if (site->state == CACHE_MEGAMORPHIC) return false;
  const CacheEntry *entry = cache_lookup(vm, site, vm_map_of(vm, receiver), VALUE_HOLE);
  if (!entry) return false;
  bool has_widened = keyed_widen(vm, entry, receiver);
  return entry->handler == HANDLER_SLOW || (has_widened && !site->is_guarded);
}

// Gives whether the site is to learn from this store.
static bool meet_index(Vm *vm, Site *site, Value receiver, Value key_value, Key index, Value value) {
  DeoptReason obstacle = keyed_reason(vm, site, receiver, DEOPT_WRONG_MAP);
  if (is_object(receiver) && cache_lookup(vm, site, as_object(receiver)->map, VALUE_HOLE)) {
    obstacle = store_obstacle(vm, site, as_object(receiver), index, value);
    // Only the interpreter turns any value into a number, and only optimised code turns "0" into an index.
    if (site->is_guarded && obstacle == NO_DEOPT && is_instance(receiver, JS_TYPED_ARRAY_TYPE) &&
        !is_number_or_oddball(value))
      guard_failed_at_site(vm, site, DEOPT_NOT_A_NUMBER_OR_ODDBALL, value);
    if (is_string(key_value) && !site->is_guarded) obstacle = DEOPT_NOT_AN_INDEX;
  }
  if (obstacle == NO_DEOPT) {
    count_hit(site);
    return false;
  }
  if (!cache_miss_teaches(vm, site, receiver, obstacle)) return false;
  if (is_cacheable(vm, receiver, index)) return true;
  cache_give_up(vm, site, vm_map_of(vm, receiver), BY_UNCACHEABLE_ACCESS);
  return false;
}

static Value store(Vm *vm, Site *site, Value receiver, Key key, Value value) {
  if (site_defines(site)) return vm_create_data_property(vm, as_object(receiver), key, value, THROW_ON_FAILURE);
  Lookup lookup;
  lookup_counted(vm, receiver, key, &lookup);
  return write_or_call(vm, &lookup, value, receiver, ADDED_BY_KEY, failure_of(site));
}

static Value store_and_learn(Vm *vm, Site *site, Object *object, Key index, Value value) {
  Map *before = object->map;
  prototypes_make_fast(&vm->model, before->prototype);
  StoreMode mode = mode_for_store(object, index);
  Value outcome = store(vm, site, object_value(object), index, value);
  if (is_exception(outcome)) cache_give_up(vm, site, before, BY_UNCACHEABLE_ACCESS);
  if (site->state != CACHE_MEGAMORPHIC) learn_store(vm, site, before, object->map, mode);
  return outcome;
}

Value keyed_store(Vm *vm, Site *site, Value receiver, Value key_value, Value value) {
  Value index = key_as_smi_if_whole(vm, key_value);
  if (is_smi(index) && hit_indexed_store(vm, site, receiver, index, value, WITH_CALLS)) return VALUE_TRUE;
  if (is_nullish(receiver)) {
    keyed_meet_odd_key(vm, site, receiver, key_value);
    return throw_nullish_access(vm, receiver, key_value, true);
  }
  Key key = vm_to_key(vm, key_value);
  if (is_exception(key)) return key;
  if (leaves_to_runtime(vm, site, receiver)) {
    count_hit(site);
    return store(vm, site, receiver, key, value);
  }
  KeyClass key_class = keyed_classify(receiver, key_value, key);
  if (key_class == KEY_NAME) return named_store(vm, site, receiver, key, value);
  if (key_class == KEY_ODD) {
    keyed_meet_odd_key(vm, site, receiver, key_value);
  } else if (site_defines(site) || !keyed_is_cached(site, receiver)) {
    count_hit(site);
  } else if (meet_index(vm, site, receiver, key_value, key, value)) {
    return store_and_learn(vm, site, as_object(receiver), key, value);
  }
  return store(vm, site, receiver, key, value);
}
