// Invariant: each handler for a name has one routine, here, which performs a hit and counts it. The interpreter's loop
// and the slow path both call it.
//
// A routine gives false, having changed nothing, where it leaves the access to the runtime.
#ifndef SHAPELAB_VM_IC_NAMED_HITS_H
#define SHAPELAB_VM_IC_NAMED_HITS_H

#include "vm/ic/caches.h"

static inline Value *slot_at(const void *cell, const CacheEntry *entry) {
  return (Value *)((char *)cell + entry->offset);
}

static inline Value *entry_slot(const Object *object, const CacheEntry *entry) {
  return slot_at(LIKELY(entry->is_in_object) ? (const void *)object : object->properties, entry);
}

// An own data property that has none of the `refused` attributes; or NULL.
ALWAYS_INLINE Value *dictionary_slot(Vm *vm, const Object *object, Key name, Attributes refused) {
  TableEntry *own = table_find_name(object->dictionary, name);
  if (!own || (own->details & (IS_ACCESSOR | refused))) return NULL;
  model_count(&vm->model, COST_HASH_LOOKUPS, 1);
  return &own->value;
}

// FIELD, BACKING_FIELD, CONSTANT, PROTOTYPE_FIELD, ABSENT, ARRAY_LENGTH and STRING_LENGTH.
ALWAYS_INLINE bool hit_load(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Value *result) {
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
  return count_hit(site);
}

ALWAYS_INLINE bool hit_dictionary_load(Vm *vm, Site *site, const Object *object, Key name, Value *result) {
  const Value *slot = dictionary_slot(vm, object, name, 0);
  if (!slot) return false;
  *result = unboxed(*slot);
  return count_hit(site);
}

// Any handler of a load but ACCESSOR.
ALWAYS_INLINE bool hit_named_load(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Key name,
                                  Value *result) {
  return UNLIKELY(entry->handler == HANDLER_DICTIONARY)
             ? hit_dictionary_load(vm, site, as_object(receiver), name, result)
             : hit_load(vm, site, entry, receiver, result);
}

// STORE_FIELD and ADD_FIELD, where the value goes into the object as it is.
ALWAYS_INLINE bool hit_plain_store(Site *site, const CacheEntry *entry, Object *object, Value value) {
  unsigned tag = tag_of(value);
  if (UNLIKELY(!(entry->plain_tags >> (tag < TAG_DOUBLE ? tag : TAG_DOUBLE) & 1))) return false;
  *slot_at(object, entry) = value;
  object->map = entry->target;
  return count_hit(site);
}

// STORE_FIELD, where a double overwrites a Double field's box.
ALWAYS_INLINE bool hit_box_store(Site *site, const CacheEntry *entry, const Object *object, Value value) {
  if (entry->handler != HANDLER_STORE_FIELD || entry->representation != REP_DOUBLE || !is_double(value)) return false;
  Value box = *entry_slot(object, entry);
  if (UNLIKELY(!is_box(box))) return false;
  ((HeapNumber *)as_pointer(box))->number = value;
  return count_hit(site);
}

static inline bool needs_more_backing(const Object *object, const CacheEntry *entry) {
  return !entry->is_in_object && entry->offset >= sizeof(FixedArray) + object->properties->length * sizeof(Value);
}

// STORE_FIELD, FILL_FIELD and ADD_FIELD, for any value that fits the field.
ALWAYS_INLINE bool hit_field_store(Vm *vm, Site *site, const CacheEntry *entry, Object *object, Value value,
                                   Calls calls) {
  if (UNLIKELY(!handler_stores_field(entry) || !representation_holds(entry->representation, entry->value, value)))
    return false;
  if (entry->handler == HANDLER_ADD_FIELD && needs_more_backing(object, entry)) {
    if (calls == WITHOUT_CALLS) return false;
    backing_resize(&vm->model, object, object->properties->length + FIELDS_ADDED);
  }
  Value *slot = entry_slot(object, entry);
  if (entry->handler == HANDLER_FILL_FIELD && *slot != VALUE_PLACEHOLDER) return false;
  if (LIKELY(entry->representation != REP_DOUBLE && !is_double(value))) {
    *slot = value;
  } else {
    // No widening shows that a HeapObject field has begun to box numbers, so the model has to tell of the store.
    if (!may_box(vm, calls) || (entry->representation == REP_HEAP_OBJECT && vm->model.on_event)) return false;
    field_store(&vm->model, slot, entry->representation, value);
  }
  object->map = entry->target;
  return count_hit(site);
}

ALWAYS_INLINE bool hit_dictionary_store(Vm *vm, Site *site, const Object *object, Key name, Value value, Calls calls) {
  // Optimised code and the protectors may depend on a property of any other object.
  bool is_plain = object->cell.type == CELL_OBJECT && object != vm->roots.global && !map_is_prototype(object->map);
  if (!is_plain || site_defines(site) || !may_box(vm, calls)) return false;
  Value *slot = dictionary_slot(vm, object, name, READ_ONLY);
  if (!slot) return false;
  *slot = boxed(&vm->model, value);
  return count_hit(site);
}

// Any handler of a store but ACCESSOR.
ALWAYS_INLINE bool hit_named_store(Vm *vm, Site *site, const CacheEntry *entry, Object *object, Key name, Value value,
                                   Calls calls) {
  if (entry->handler == HANDLER_DICTIONARY) return hit_dictionary_store(vm, site, object, name, value, calls);
  return hit_plain_store(site, entry, object, value) || hit_box_store(site, entry, object, value) ||
         hit_field_store(vm, site, entry, object, value, calls);
}

// ACCESSOR: gives the getter or setter, for the caller to give it a frame.
ALWAYS_INLINE Value hit_accessor(Site *site, const CacheEntry *entry) {
  count_hit(site);
  return entry->value;
}

#endif
