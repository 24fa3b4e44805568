// The interpreter's fast paths for properties: finding a cache's entry, for the routines in vm/ic to run.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_PROPERTIES_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_PROPERTIES_H

#include "vm/ic/element_hits.h"
#include "vm/ic/named_hits.h"
#include "vm/interpreter/fast_paths/calls.h"

// The name of an index is interned too.
static inline bool is_name(Value key) {
  return is_symbol(key) ||
         (is_string(key) && (as_string(key)->cell.flags & (STRING_INTERNED | STRING_INDEX)) == STRING_INTERNED);
}

ALWAYS_INLINE bool is_first_map(const Site *site, Value receiver) {
  return is_object(receiver) && site->first.guard == as_object(receiver)->map;
}

// Most sites meet one map. These run the first entry's handler with no search, and the commonest with no switch.

ALWAYS_INLINE bool is_first_hit(const Site *site, Value receiver, HandlerKind handler) {
  return is_first_map(site, receiver) && site->first.handler == handler;
}

ALWAYS_INLINE bool try_first_field_load(Vm *vm, Site *site, Value receiver, Value *result) {
  return is_first_hit(site, receiver, HANDLER_FIELD) && hit_load(vm, site, &site->first, receiver, result);
}

ALWAYS_INLINE bool try_first_load(Vm *vm, Site *site, Value receiver, Value *result) {
  return is_first_map(site, receiver) && hit_load(vm, site, &site->first, receiver, result);
}

ALWAYS_INLINE bool try_first_store(Site *site, Value receiver, Value value) {
  return is_first_map(site, receiver) && (LIKELY(hit_plain_store(site, &site->first, as_object(receiver), value)) ||
                                          hit_box_store(site, &site->first, as_object(receiver), value));
}

ALWAYS_INLINE bool try_first_element_load(Site *site, Value receiver, Value key, Value *result) {
  return is_smi(key) && is_first_hit(site, receiver, HANDLER_ELEMENT) &&
         hit_present_element(site, as_object(receiver), key, result);
}

ALWAYS_INLINE bool try_first_element_store(Site *site, Value receiver, Value key, Value value) {
  return is_smi(key) && is_first_hit(site, receiver, HANDLER_ELEMENT) &&
         hit_overwrite(site, as_object(receiver), key, value);
}

// What a named and a keyed instruction have in common. The last operand of either is its site, and a store's value
// comes before that.
typedef struct {
  Key name;
  const Word *next;  // The instruction after it.
} NamedAccess;

ALWAYS_INLINE Site *site_of_access(const Word *pc, NamedAccess access) {
  return (Site *)((char *)pc + access.next[-1]);
}
ALWAYS_INLINE Value value_of_store(Value *registers, NamedAccess access) {
  return *register_at(registers, access.next[-2]);
}

// These two set `entry` to the one that they found, or to NULL.
ALWAYS_INLINE bool try_named_load(Vm *vm, const Word *pc, Value *registers, NamedAccess access,
                                  const CacheEntry **entry) {
  Site *site = site_of_access(pc, access);
  const Map *map = vm_map_of(vm, REGISTER(2));
  *entry = map ? cache_find(vm, site, map, access.name) : NULL;
  if (UNLIKELY(!*entry || !hit_named_load(vm, site, *entry, REGISTER(2), access.name, &REGISTER(1)))) return false;
  count_stub_lookup(vm, site, map);
  return true;
}

ALWAYS_INLINE bool try_named_store(Vm *vm, const Word *pc, Value *registers, NamedAccess access,
                                   const CacheEntry **entry) {
  Site *site = site_of_access(pc, access);
  Object *object = as_object(REGISTER(1));
  *entry = is_object(REGISTER(1)) ? cache_find(vm, site, object->map, access.name) : NULL;
  if (UNLIKELY(!*entry || !hit_named_store(vm, site, *entry, object, access.name, value_of_store(registers, access),
                                           WITHOUT_CALLS)))
    return false;
  count_stub_lookup(vm, site, object->map);
  return true;
}

ALWAYS_INLINE bool try_drafting_accessor(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, uint32_t count,
                                         Call *call) {
  if (!entry || entry->handler != HANDLER_ACCESSOR) return false;
  const Function *accessor = as_function(entry->value);
  if (!may_enter(vm, vm->frame, accessor, count) && !may_enter_native(vm, vm->frame, accessor, count)) return false;
  count_stub_lookup(vm, site, entry->map);
  *call = (Call){draft_frame(vm->frame, hit_accessor(site, entry), receiver, count), accessor, count};
  return true;
}

ALWAYS_INLINE bool try_drafting_getter(Vm *vm, const Word *pc, Value *registers, NamedAccess access,
                                       const CacheEntry *entry, Call *call) {
  if (!try_drafting_accessor(vm, site_of_access(pc, access), entry, REGISTER(2), 0, call)) return false;
  return_to(call->draft, access.next, &REGISTER(1));
  return true;
}

ALWAYS_INLINE bool try_drafting_setter(Vm *vm, const Word *pc, Value *registers, NamedAccess access,
                                       const CacheEntry *entry, Call *call) {
  if (!try_drafting_accessor(vm, site_of_access(pc, access), entry, REGISTER(1), 1, call)) return false;
  arguments_of(return_to(call->draft, access.next, &vm->discarded))[0] = value_of_store(registers, access);
  return true;
}

#endif
