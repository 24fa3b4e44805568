// The interpreter's short cuts for the elements of arrays, and the characters of strings.
#ifndef SHAPELAB_VM_INTERPRETER_QUICK_ELEMENTS_H
#define SHAPELAB_VM_INTERPRETER_QUICK_ELEMENTS_H

#include "vm/ic/caches.h"

// A whole HeapNumber is as good an index as a Smi.
ALWAYS_INLINE Value quick_key(const Vm *vm, Value key) {
  return UNLIKELY(is_double(key)) ? number_value_inline(&vm->heap, as_double(key)) : key;
}

// A megamorphic site takes any map, with no permission for holes.
ALWAYS_INLINE const CacheEntry *quick_element_entry(Site *site, Value receiver) {
  static const CacheEntry any = {.handler = HANDLER_ELEMENT};
  if (UNLIKELY(!is_object(receiver))) return NULL;
  const CacheEntry *entry = cache_find_listed(site, as_object(receiver)->map);
  if (LIKELY(entry)) return entry->handler == HANDLER_ELEMENT ? entry : NULL;
  return site->state == CACHE_MEGAMORPHIC && !as_object(receiver)->map->is_deprecated ? &any : NULL;
}

ALWAYS_INLINE bool quick_present_element(Site *site, const Object *object, uint32_t index, Value *result) {
  const FixedArray *store = object->elements;
  if (kind_of(object) >= DICTIONARY_ELEMENTS || index >= store->length || store->items[index] == VALUE_HOLE)
    return false;
  *result = unboxed(store->items[index]);
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_element_load(Vm *vm, Site *site, Value receiver, uint32_t index, Value *result) {
  const CacheEntry *entry = quick_element_entry(site, receiver);
  if (UNLIKELY(!entry)) return false;
  const Object *object = as_object(receiver);
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind < DICTIONARY_ELEMENTS)) {
    if (LIKELY(quick_present_element(site, object, index, result))) return true;
    if ((int32_t)index < 0 || !entry_allows_absence(entry, object, index)) return false;
    *result = VALUE_UNDEFINED;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length) return false;
    *result = typed_read_inline(&vm->heap, kind, typed_bytes(array), index);
  }
  site->hits++;
  return true;
}

// Writes a slot of a fast store that is the object's own, if the value goes in as it is.
ALWAYS_INLINE bool quick_fill(const Object *object, uint32_t index, Value value) {
  ElementsKind kind = kind_of(object);
  if (is_double(value) ? !kind_is_double(kind) : !kind_is_object(kind) && !(is_smi(value) && kind_is_smi(kind)))
    return false;
  object->elements->items[index] = value;
  return true;
}

ALWAYS_INLINE bool quick_overwrite(Site *site, const Object *object, uint32_t index, Value value) {
  const FixedArray *store = object->elements;
  if (!kind_is_fast(kind_of(object)) || index >= store->length || store_is_shared(store) ||
      store->items[index] == VALUE_HOLE || !quick_fill(object, index, value))
    return false;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_element_store(Vm *vm, Site *site, Value receiver, uint32_t index, Value value) {
  const CacheEntry *entry = quick_element_entry(site, receiver);
  if (UNLIKELY(!entry)) return false;
  Object *object = as_object(receiver);
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind_is_fast(kind))) {
    const FixedArray *store = object->elements;
    if (UNLIKELY(index >= store->length || store_is_shared(store))) return false;
    bool appends = false;
    if (is_hole(store->items[index])) {
      if (!entry->allows_holes && !(site->state == CACHE_MEGAMORPHIC && holes_are_plain(vm, object->map))) return false;
      appends = object->cell.type == CELL_ARRAY && index >= ((Array *)object)->length;
      if (appends && (site->store_mode != STORE_GROWING || index != ((Array *)object)->length)) return false;
    }
    if (!kind_holds(kind, value) || !heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
    object->elements->items[index] = element_slot(&vm->model, kind, value);
    if (appends) ((Array *)object)->length++;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length || !is_number(value)) return false;
    typed_write_inline(kind, typed_bytes(array), index, value);
  }
  site->hits++;
  return true;
}

// A Smi, or the hole. Only a Smi in range is, as a Value, less than a length.
ALWAYS_INLINE Value quick_code_unit(Value string, Value index) {
  if (!is_string(string) || index >= as_string(string)->length) return VALUE_HOLE;
  uint32_t within = (uint32_t)index;
  const String *part = string_part_at(as_string(string), &within);
  return part->cell.type == CELL_STRING ? smi_value(string_at(part, within)) : VALUE_HOLE;
}

static inline bool site_expects_characters(const Vm *vm, Site *site) {
  return site->state == CACHE_MEGAMORPHIC ||
         (site->name == VALUE_HOLE && cache_find_listed(site, vm->roots.primitive_maps[PRIMITIVE_STRING]));
}

ALWAYS_INLINE bool quick_character(Vm *vm, Site *site, Value string, Value index, Value *result) {
  Value unit = quick_code_unit(string, index);
  if (unit > UINT8_MAX || !vm->heap.characters[unit] || !site_expects_characters(vm, site)) return false;
  *result = string_value(vm->heap.characters[unit]);
  site->hits++;
  return true;
}

#endif
