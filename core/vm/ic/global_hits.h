// The hits of a global's cache, which remembers where its name stands in the global object's dictionary. The
// interpreter's loop and the slow path both call these. Each gives false, having changed nothing, where it misses.
#ifndef SHAPELAB_VM_IC_GLOBAL_HITS_H
#define SHAPELAB_VM_IC_GLOBAL_HITS_H

#include "vm/ic/caches.h"

static inline TableEntry *cached_global(const Vm *vm, const Site *site) {
  const Table *globals = vm->roots.global->dictionary;
  if (site->index >= globals->used) return NULL;
  TableEntry *entry = &globals->entries->items[site->index];
  return entry->key == site->name ? entry : NULL;
}

ALWAYS_INLINE bool hit_global_load(const Vm *vm, const Site *site, Value *result) {
  const TableEntry *global = cached_global(vm, site);
  if (UNLIKELY(!global || (global->details & IS_ACCESSOR))) return false;
  *result = unboxed(global->value);
  return true;
}

ALWAYS_INLINE bool hit_global_store(Vm *vm, const Site *site, Value value, Calls calls) {
  TableEntry *global = cached_global(vm, site);
  if (UNLIKELY(!global || (global->details & (IS_ACCESSOR | READ_ONLY)) || !has_held(site->held, value) ||
               !may_box(vm, calls)))
    return false;
  global->value = boxed(&vm->model, value);
  return true;
}

#endif
