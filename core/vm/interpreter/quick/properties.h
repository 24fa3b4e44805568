// The interpreter's short cuts for named properties: the hits of their inline caches.
#ifndef SHAPELAB_VM_INTERPRETER_QUICK_PROPERTIES_H
#define SHAPELAB_VM_INTERPRETER_QUICK_PROPERTIES_H

#include "vm/frames.h"
#include "vm/ic/caches.h"

// The name of an index is interned too.
static inline bool is_name(Value key) {
  return is_symbol(key) ||
         (is_string(key) && (as_string(key)->cell.flags & (STRING_INTERNED | STRING_INDEX)) == STRING_INTERNED);
}

ALWAYS_INLINE bool is_first_map(const Site *site, Value receiver) {
  return is_object(receiver) && site->first.guard == as_object(receiver)->map;
}

ALWAYS_INLINE bool is_first_hit(const Site *site, Value receiver, HandlerKind handler) {
  return is_first_map(site, receiver) && site->first.handler == handler;
}

ALWAYS_INLINE bool site_takes_dictionary(Site *site, const Object *object, Key name) {
  if (!object->map->is_dictionary || object->cell.type != CELL_OBJECT || key_is_private(name)) return false;
  if (site->state == CACHE_MEGAMORPHIC) return true;
  const CacheEntry *entry = site->name == name ? cache_find_listed(site, object->map) : NULL;
  return entry && entry->handler == HANDLER_DICTIONARY;
}

static inline Value *slot_at(const void *cell, const CacheEntry *entry) {
  return (Value *)((char *)cell + entry->offset);
}

static inline Value *entry_slot(const Object *object, const CacheEntry *entry) {
  return slot_at(LIKELY(entry->is_in_object) ? (const void *)object : object->properties, entry);
}

ALWAYS_INLINE bool quick_load(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Value *result) {
  if (LIKELY(entry->handler == HANDLER_FIELD)) {
    *result = unboxed(*slot_at(as_object(receiver), entry));
  } else if (entry->handler == HANDLER_CONSTANT) {
    *result = entry->value;
  } else {
    switch (entry->handler) {
      case HANDLER_ARRAY_LENGTH: *result = integer_value(&vm->heap, as_array(receiver)->length); break;
      case HANDLER_BACKING_FIELD: *result = unboxed(*slot_at(as_object(receiver)->properties, entry)); break;
      case HANDLER_PROTOTYPE_FIELD: *result = unboxed(*entry_slot(entry->holder, entry)); break;
      case HANDLER_ABSENT: *result = VALUE_UNDEFINED; break;
      case HANDLER_STRING_LENGTH: *result = smi_value((int32_t)as_string(receiver)->length); break;
      default: return false;
    }
  }
  site->hits++;
  return true;
}

static inline bool needs_more_backing(const Object *object, const CacheEntry *entry) {
  return !entry->is_in_object && entry->offset >= sizeof(FixedArray) + object->properties->length * sizeof(Value);
}

ALWAYS_INLINE bool quick_plain_store(Site *site, const CacheEntry *entry, Object *object, Value value) {
  unsigned tag = tag_of(value);
  if (UNLIKELY(!(entry->plain_tags >> (tag < TAG_DOUBLE ? tag : TAG_DOUBLE) & 1))) return false;
  *slot_at(object, entry) = value;
  object->map = entry->target;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_box_store(Site *site, const CacheEntry *entry, const Object *object, Value value) {
  if (entry->handler != HANDLER_STORE_FIELD || entry->representation != REP_DOUBLE || !is_double(value)) return false;
  Value box = *entry_slot(object, entry);
  if (UNLIKELY(!is_box(box))) return false;
  ((HeapNumber *)as_pointer(box))->number = value;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_store(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Value value) {
  if (UNLIKELY(!handler_stores_field(entry) || !representation_holds(entry->representation, entry->value, value)))
    return false;
  Object *object = as_object(receiver);
  Value *slot = entry_slot(object, entry);
  if (entry->handler == HANDLER_ADD_FIELD ? needs_more_backing(object, entry)
                                          : entry->handler == HANDLER_FILL_FIELD && *slot != VALUE_PLACEHOLDER) {
    return false;
  }
  if (LIKELY(entry->representation != REP_DOUBLE && !is_double(value))) {
    *slot = value;
  } else {
    if (!heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
    field_store(&vm->model, slot, entry->representation, value);
  }
  object->map = entry->target;
  site->hits++;
  return true;
}

// A data property of an object in dictionary mode, if the site would look there with no miss. Counts the hit.
ALWAYS_INLINE Value *quick_dictionary_slot(Vm *vm, Site *site, const Object *object, Key name, Attributes refused) {
  if (!site_takes_dictionary(site, object, name)) return NULL;
  TableEntry *own = table_find_name(object->dictionary, name);
  if (!own || (own->details & (IS_ACCESSOR | refused))) return NULL;
  model_count(&vm->model, COST_HASH_LOOKUPS, 1);
  site->hits++;
  return &own->value;
}

ALWAYS_INLINE bool quick_dictionary_load(Vm *vm, Site *site, const Object *object, Key name, Value *result) {
  const Value *slot = quick_dictionary_slot(vm, site, object, name, 0);
  if (slot) *result = unboxed(*slot);
  return slot;
}

// Optimised code and the protectors may depend on a property of the global object, or of a prototype.
static inline bool may_store_in_dictionary(const Vm *vm, const Site *site, const Object *object) {
  return !site_defines(site) && object != vm->roots.global && !map_is_prototype(object->map);
}

ALWAYS_INLINE bool quick_dictionary_store(Vm *vm, Site *site, const Object *object, Key name, Value value) {
  if (!may_store_in_dictionary(vm, site, object) || !heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
  Value *slot = quick_dictionary_slot(vm, site, object, name, READ_ONLY);
  if (slot) *slot = boxed(&vm->model, value);
  return slot;
}

// Counts the hit if the entry's getter or setter can be called from a draft.
ALWAYS_INLINE bool quick_accessor(Vm *vm, Site *site, const CacheEntry *entry) {
  const Function *accessor = as_function(entry->value);
  if (entry->handler != HANDLER_ACCESSOR ||
      !(may_enter(vm, vm->frame, accessor, 1) || may_enter_native(vm, vm->frame, accessor, 1)))
    return false;
  count_stub_lookup(vm, site);
  site->hits++;
  return true;
}

#endif
