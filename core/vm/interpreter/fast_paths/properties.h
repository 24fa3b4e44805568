// The interpreter's fast paths for properties: finding a cache's entry, for the routines in vm/ic to run.
#ifndef SHAPELAB_VM_INTERPRETER_FAST_PATHS_PROPERTIES_H
#define SHAPELAB_VM_INTERPRETER_FAST_PATHS_PROPERTIES_H

#include "vm/frames.h"
#include "vm/ic/element_hits.h"
#include "vm/ic/named_hits.h"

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

// Is it an accessor's entry, whose getter or setter can be called from a draft?
ALWAYS_INLINE bool may_enter_accessor(const Vm *vm, const CacheEntry *entry) {
  const Function *accessor = as_function(entry->value);
  return entry->handler == HANDLER_ACCESSOR &&
         (may_enter(vm, vm->frame, accessor, 1) || may_enter_native(vm, vm->frame, accessor, 1));
}

#endif
