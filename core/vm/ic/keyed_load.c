// `o[key]` and `key in o`. A name goes on to named_access.c. V8: KeyedLoadIC.
#include "vm/ic/element_hits.h"
#include "vm/ic/keyed_access.h"
#include "vm/optimizer/tiering.h"

// Which absent elements a handler may answer for by itself. V8: KeyedAccessLoadMode.
typedef unsigned Permissions;
enum { READS_HOLES = 1, READS_OUT_OF_BOUNDS = 2 };

static Permissions permissions_of(const CacheEntry *entry) {
  return (entry->allows_holes ? READS_HOLES : 0) | (entry->allows_out_of_bounds ? READS_OUT_OF_BOUNDS : 0);
}

// These two have no holes, and no prototype is searched for their elements.
static bool has_fixed_elements(const Vm *vm, const Map *map) {
  return map == vm->roots.primitive_maps[PRIMITIVE_STRING] || kind_is_typed(map->elements_kind);
}

// V8: GetUpdatedLoadModeForMap.
static Permissions permissions_possible(const Vm *vm, const Map *map) {
  if (has_fixed_elements(vm, map)) return READS_OUT_OF_BOUNDS;
  if (!holes_are_absences(vm, map)) return 0;
  bool is_holey = kind_is_fast(map->elements_kind) && kind_is_holey(map->elements_kind);
  return READS_OUT_OF_BOUNDS | (is_holey ? READS_HOLES : 0);
}

static CacheEntry load_handler(const Vm *vm, Site *site, Map *map, Permissions permissions) {
  // A V8 whose handlers widen arrays lets each keep what it had. An older one forgets, when another map is added.
  const CacheEntry *listed = cache_listed(site, map);
  if (listed && vm->model.profile->warm_loads_widen_arrays) permissions |= permissions_of(listed);
  permissions &= permissions_possible(vm, map);
  return (CacheEntry){.map = map,
                      .handler = HANDLER_ELEMENT,
                      .is_fragile = permissions && !has_fixed_elements(vm, map),
                      .allows_holes = permissions & READS_HOLES,
                      .allows_out_of_bounds = permissions & READS_OUT_OF_BOUNDS};
}

static Permissions permission_needed(Vm *vm, Value receiver, Key index) {
  if (is_string(receiver)) return index < as_string(receiver)->length ? 0 : READS_OUT_OF_BOUNDS;
  if (!is_object(receiver)) return 0;
  Object *object = as_object(receiver);
  ElementsKind kind = kind_of(object);
  // The handlers for aliased arguments and for proxies ask the runtime, and so never miss.
  if (kind_is_aliased(kind) || object_is_opaque(&vm->model, object)) return 0;
  // No handler calls an element's getter, so that is like a hole which none may read.
  Lookup own;
  if (lookup_own(&vm->model, object, index, &own)) return own.state == PROPERTY_ACCESSOR ? READS_HOLES : 0;
  if (kind_is_typed(kind)) return READS_OUT_OF_BOUNDS;
  return !kind_has_flat_store(kind) || index < elements_bound(object) ? READS_HOLES : READS_OUT_OF_BOUNDS;
}

// V8: GetNewKeyedLoadMode.
static Permissions permissions_wanted(const Vm *vm, const Map *map, Value receiver, Key index, Permissions needed) {
  if (map->elements_kind == HOLEY_ELEMENTS) needed |= READS_HOLES;
  if (is_array(receiver) && index >= as_array(receiver)->length) needed |= READS_OUT_OF_BOUNDS;
  return needed & permissions_possible(vm, map);
}

// V8: IsMoreGeneralElementsKindTransition.
static bool ranks_above(ElementsKind kind, ElementsKind listed) {
  if (kind == DICTIONARY_ELEMENTS) return kind_is_smi(listed) || listed == PACKED_DOUBLE_ELEMENTS;
  return kind_is_fast(kind) && kind > listed;
}

// V8: KeyedLoadIC::UpdateLoadElement.
static void learn_load(Vm *vm, Site *site, Value receiver, Key index, Permissions needed) {
  Map *map = vm_map_of(vm, receiver);
  if (is_object(receiver) ? map->instance_type == JS_PRIMITIVE_WRAPPER_TYPE : !is_string(receiver)) {
    cache_give_up(vm, site, map, BY_UNCACHEABLE_ACCESS);
    return;
  }
  Permissions wanted = permissions_wanted(vm, map, receiver, index, needed);
  const CacheEntry *listed = cache_listed(site, map);
  if (site->state == CACHE_MONOMORPHIC && is_object(receiver) &&
      ranks_above(map->elements_kind, site->first.map->elements_kind)) {
    site->entry_count = 0;
  } else if (listed && !(wanted & ~permissions_of(listed))) {
    cache_give_up(vm, site, map, site->name == VALUE_HOLE ? BY_UNCACHEABLE_ACCESS : BY_SECOND_KEY);
    return;
  }
  keyed_list_maps(vm, site, map, map, wanted | (listed ? permissions_of(listed) : 0), load_handler);
}

// Optimised code has the permissions of all the site's handlers. TurboFan's needs none for a hole, unless it is to
// load that from unboxed doubles. Maglev's needs one, unless those can be undefined.
static Permissions permissions_compiled(const Vm *vm, Site *site, const Map *map) {
  bool holds_doubles = kind_is_double(map->elements_kind);
  bool reads_holes = site->code->compiler == COMPILER_MAGLEV
                         ? holds_doubles && vm->model.profile->doubles_hold_undefined
                         : site->info->kind == SITE_HAS_KEYED || !holds_doubles;
  Permissions permissions = reads_holes ? READS_HOLES : 0;
  for (unsigned i = 0; i < site->entry_count; i++) permissions |= permissions_of(site_entry(site, i));
  return permissions & permissions_possible(vm, map);
}

static void meet_index(Vm *vm, Site *site, Value receiver, Key index) {
  const CacheEntry *entry = cache_lookup(vm, site, vm_map_of(vm, receiver), VALUE_HOLE);
  keyed_widen(vm, entry, receiver);
  Permissions needed = permission_needed(vm, receiver, index);
  if (entry && site->is_guarded && index > INT32_MAX) guard_failed_at_site(vm, site, DEOPT_OUT_OF_BOUNDS, VALUE_HOLE);
  bool passes_guard = entry && site->is_guarded && !(needed & ~permissions_compiled(vm, site, vm_map_of(vm, receiver)));
  if ((entry && !(needed & ~permissions_of(entry))) || (passes_guard && site_is_compiled(site))) {
    count_hit(site);
    return;
  }
  DeoptReason reason = !entry                  ? keyed_reason(vm, site, receiver, DEOPT_WRONG_MAP)
                       : needed == READS_HOLES ? DEOPT_HOLE
                                               : DEOPT_OUT_OF_BOUNDS;
  // Code that is merely hot learns even so, so that it hits again.
  if (passes_guard || cache_miss_teaches(vm, site, receiver, reason)) learn_load(vm, site, receiver, index, needed);
}

static Value load(Vm *vm, Site *site, Value receiver, Value key_value) {
  Key key = vm_to_key(vm, key_value);
  if (is_exception(key)) return key;
  KeyClass key_class = keyed_classify(receiver, key_value, key);
  if (key_class == KEY_NAME) return named_load(vm, site, receiver, key);
  if (key_class == KEY_ODD) {
    keyed_meet_odd_key(vm, site, receiver, key_value);
  } else if (keyed_is_cached(site, receiver)) {
    meet_index(vm, site, receiver, key);
  } else {
    count_hit(site);
  }
  Lookup lookup;
  lookup_counted(vm, receiver, key, &lookup);
  if (site->info->kind != SITE_HAS_KEYED) return read_or_call(vm, &lookup, receiver);
  return lookup_has(vm, &lookup);
}

// The field that a for-in loop has just named, if its object's map is the receiver's and has only fields; or NULL.
// V8: AccessorAssembler::TryEnumeratedKeyedLoad.
static const Value *enumerated_field(Vm *vm, const Site *site, Value receiver, Value key) {
  const Value *state = &vm->frame->registers[site->info->for_in_state];
  if (!is_object(receiver) || state[FOR_IN_MAP] != cell_value(as_object(receiver)->map)) return NULL;
  const Map *map = as_object(receiver)->map;
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  if (keys->items[state[FOR_IN_INDEX] - 1] != key) return NULL;
  for (unsigned i = 0; map->field_count < map->descriptor_count && i < map->descriptor_count; i++) {
    if (map_descriptor(map, i)->is_accessor && !(map_descriptor(map, i)->attributes & DONT_ENUM)) return NULL;
  }
  return object_field(as_object(receiver), map_descriptor(map, map_find_descriptor(map, key))->field);
}

Value keyed_load(Vm *vm, Site *site, Value receiver, Value key) {
  const Value *field = site_follows_for_in(vm, site) ? enumerated_field(vm, site, receiver, key) : NULL;
  if (field && count_hit(site)) return unboxed(*field);
  bool is_test = site->info->kind == SITE_HAS_KEYED;
  Value index = key_as_smi_if_whole(vm, key);
  Value result = VALUE_UNDEFINED;
  if (!is_test && is_smi(index) && hit_indexed_load(vm, site, receiver, index, &result, WITH_CALLS)) return result;
  if (is_test ? is_object(receiver) : !is_nullish(receiver)) return load(vm, site, receiver, key);
  // The site learns even from an access that throws.
  if (is_nullish(receiver) || is_object(key)) {
    keyed_meet_odd_key(vm, site, receiver, key);
  } else {
    load(vm, site, receiver, key);
  }
  return is_test ? vm_type_error(vm, "Cannot use 'in' operator to search for '%v' in %v", key, receiver)
                 : throw_nullish_access(vm, receiver, key, false);
}
