// `{ ...source }`, which copies the source whole where the clone can keep its map. V8: CloneObjectIC.
#include "vm/ic/caches.h"

// V8: GetCloneModeForMap.
static bool clone_keeps_map(const Model *model, const Map *map) {
  if (map->constructor != model->roots.object_constructor || map->prototype != model->roots.object_prototype)
    return false;
  if (map->instance_type != JS_OBJECT_TYPE || map->is_dictionary || map_is_prototype(map) ||
      map->elements_kind != HOLEY_ELEMENTS)
    return false;
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    if (map_descriptor(map, i)->attributes || map_descriptor(map, i)->is_accessor) return false;
  }
  return true;
}

// Could the slots be copied as they are, now and after any widening? V8: CanFastCloneObjectWithDifferentMaps.
static bool clone_has_same_layout(const Map *source, const Map *clone) {
  if (source->is_dictionary || source->counter > 0 || source->descriptor_count != clone->descriptor_count) return false;
  if (source->instance_type != JS_OBJECT_TYPE || source->elements_kind != HOLEY_ELEMENTS) return false;
  for (unsigned i = 0; i < clone->descriptor_count; i++) {
    if (map_descriptor(source, i)->is_accessor || map_descriptor(clone, i)->representation != REP_TAGGED) return false;
  }
  return true;
}

// V8: CloneObjectSlowPath.
static Value clone_key_by_key(Vm *vm, Value source) {
  const Map *map = is_object(source) ? as_object(source)->map : NULL;
  unsigned slots = 0;
  if (map && !map->is_dictionary) slots = map->field_count < map->inobject ? map->field_count : map->inobject;
  Object *clone = object_new(
      &vm->model, slots < LITERAL_ROOT_COUNT ? map_for_literal(&vm->model, slots) : vm->model.roots.large_literal_map);
  EMIT(&vm->model, CREATED, .object = clone, .to = clone->map);
  return vm_copy_properties(vm, clone, source, COPY_BY_CLONING, NULL, 0) ? object_value(clone) : VALUE_EXCEPTION;
}

Value clone_object(Vm *vm, Site *site, Value source) {
  if (!is_object(source)) return clone_key_by_key(vm, source);
  Map *map = as_object(source)->map;
  const CacheEntry *entry = cache_find_listed(site, map);
  if (entry) {
    count_hit(site);
    return entry->handler == HANDLER_CLONE ? object_value(object_copy(&vm->model, as_object(source)))
                                           : clone_key_by_key(vm, source);
  }
  if ((site->state == CACHE_MEGAMORPHIC && !map->is_deprecated) || cache_miss(vm, site, source, DEOPT_WRONG_MAP))
    return clone_key_by_key(vm, source);
  bool keeps_map = clone_keeps_map(&vm->model, map);
  Value clone = keeps_map ? object_value(object_copy(&vm->model, as_object(source))) : clone_key_by_key(vm, source);
  if (keeps_map) EMIT(&vm->model, CREATED, .object = as_object(clone), .to = map);
  if (is_exception(clone) || !site_is_warm(site)) return clone;
  bool is_always_cached = keeps_map || (vm->model.profile->clones_cache_any_fast_source && !map->is_dictionary);
  if (is_always_cached || clone_has_same_layout(map, as_object(clone)->map)) {
    cache_learn_named(vm, site, VALUE_HOLE,
                      (CacheEntry){.map = map, .handler = keeps_map ? HANDLER_CLONE : HANDLER_SLOW});
  } else {
    cache_give_up(vm, site, map, BY_UNCACHEABLE_ACCESS);
  }
  return clone;
}
