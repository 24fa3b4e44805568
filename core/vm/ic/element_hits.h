// Invariant: the handlers for an index have one routine for loads and one for stores, here, which perform a hit and
// count it. The interpreter's loop and the slow path both call them.
//
// A routine gives false, having changed nothing, where it leaves the access to the runtime.
#ifndef SHAPELAB_VM_IC_ELEMENT_HITS_H
#define SHAPELAB_VM_IC_ELEMENT_HITS_H

#include "vm/ic/caches.h"
#include "vm/runtime/array_writes.h"

// A whole HeapNumber is as good an index as a Smi.
ALWAYS_INLINE Value key_as_smi_if_whole(const Vm *vm, Value key) {
  return UNLIKELY(is_double(key)) ? number_value_inline(&vm->heap, as_double(key)) : key;
}

// A megamorphic site takes any map, with no permission for holes.
ALWAYS_INLINE const CacheEntry *element_entry(Site *site, const Map *map) {
  static const CacheEntry any = {.handler = HANDLER_ELEMENT};
  const CacheEntry *entry = cache_find_listed(site, map);
  if (LIKELY(entry)) return entry->handler == HANDLER_ELEMENT ? entry : NULL;
  return site->state == CACHE_MEGAMORPHIC && !map->is_deprecated ? &any : NULL;
}

// An element that is in a fast or locked store.
ALWAYS_INLINE bool hit_present_element(Site *site, const Object *object, uint32_t index, Value *result) {
  const FixedArray *store = object->elements;
  if (!kind_has_flat_store(kind_of(object)) || index >= store->length || store->items[index] == VALUE_HOLE)
    return false;
  *result = unboxed(store->items[index]);
  return count_hit(site);
}

ALWAYS_INLINE bool hit_element_load(Vm *vm, Site *site, const Object *object, uint32_t index, Value *result) {
  const CacheEntry *entry = element_entry(site, object->map);
  if (UNLIKELY(!entry)) return false;
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind_has_flat_store(kind))) {
    if (LIKELY(hit_present_element(site, object, index, result))) return true;
    if ((int32_t)index < 0 || !entry_allows_absence(entry, object, index)) return false;
    *result = VALUE_UNDEFINED;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length) return false;
    *result = typed_read_inline(&vm->heap, kind, typed_bytes(array), index);
  }
  return count_hit(site);
}

// A Smi; or the hole if the index is out of range, or the unit lies deep in a rope. Only a Smi in range is, as a Value,
// less than a length.
ALWAYS_INLINE Value shallow_code_unit(Value string, Value index) {
  if (!is_string(string) || index >= as_string(string)->length) return VALUE_HOLE;
  uint32_t within = (uint32_t)index;
  const String *part = string_part_at(as_string(string), &within);
  return part->cell.type == CELL_STRING ? smi_value(string_at(part, within)) : VALUE_HOLE;
}

ALWAYS_INLINE bool hit_character(Vm *vm, Site *site, Value string, Value index, Value *result, Calls calls) {
  if (!element_entry(site, vm->roots.primitive_maps[PRIMITIVE_STRING])) return false;
  Value unit = shallow_code_unit(string, index);
  String *character = unit <= UINT8_MAX ? vm->heap.characters[unit] : NULL;
  if (UNLIKELY(!character)) {
    if (calls == WITHOUT_CALLS || !is_string(string) || index >= as_string(string)->length) return false;
    character = string_from_unit(&vm->heap, string_unit(&vm->heap, as_string(string), index));
  }
  *result = string_value(character);
  return count_hit(site);
}

// `index` is a Smi.
ALWAYS_INLINE bool hit_indexed_load(Vm *vm, Site *site, Value receiver, Value index, Value *result, Calls calls) {
  return is_object(receiver) ? hit_element_load(vm, site, as_object(receiver), index, result)
                             : hit_character(vm, site, receiver, index, result, calls);
}

// A value that takes an element's place as it is.
ALWAYS_INLINE bool hit_overwrite(Site *site, const Object *object, uint32_t index, Value value) {
  const FixedArray *store = object->elements;
  if (!kind_is_fast(kind_of(object)) || index >= store->length || store_is_shared(store) ||
      store->items[index] == VALUE_HOLE || !try_plain_element_write(object, index, value))
    return false;
  return count_hit(site);
}

ALWAYS_INLINE bool hit_indexed_store(Vm *vm, Site *site, Value receiver, uint32_t index, Value value, Calls calls) {
  if (UNLIKELY(!is_object(receiver))) return false;
  Object *object = as_object(receiver);
  const CacheEntry *entry = element_entry(site, object->map);
  if (UNLIKELY(!entry)) return false;
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind_is_fast(kind))) {
    const FixedArray *store = object->elements;
    if (UNLIKELY(index >= store->length || store_is_shared(store))) return false;
    bool appends = false;
    if (is_hole(store->items[index])) {
      if (!entry->allows_holes && !(site->state == CACHE_MEGAMORPHIC && holes_are_plain(vm, object->map))) return false;
      appends = object->cell.type == CELL_ARRAY && index >= ((Array *)object)->length;
      if (appends && (site->store_mode != STORE_GROWING || index != ((Array *)object)->length)) return false;
    } else if (hit_overwrite(site, object, index, value)) {
      return true;
    }
    if (!kind_holds(kind, value) || !may_box(vm, calls)) return false;
    object->elements->items[index] = element_slot(&vm->model, kind, value);
    if (appends) ((Array *)object)->length++;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length || !is_number(value)) return false;
    typed_write_inline(kind, typed_bytes(array), index, value);
  }
  return count_hit(site);
}

#endif
