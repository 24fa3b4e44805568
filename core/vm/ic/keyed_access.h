// Invariant: a keyed site lists maps either for one name, as a named site does, or for elements. All its element
// handlers are made for one mode: a load's Permissions, or a StoreMode.
//
// Private to keyed_access.c, keyed_load.c and keyed_store.c.
#ifndef SHAPELAB_VM_IC_KEYED_ACCESS_H
#define SHAPELAB_VM_IC_KEYED_ACCESS_H

#include "vm/ic/caches.h"

// An odd key, such as -1, 0.5 or an object, is never cached. To a typed array, -1 is an index that is out of bounds.
typedef enum { KEY_INDEX, KEY_NAME, KEY_ODD } KeyClass;

ALWAYS_INLINE KeyClass keyed_classify(Value receiver, Value key_value, Key key) {
  bool is_text = is_string(key_value) || is_symbol(key_value);
  if (key_is_index(key) && (is_text || is_number(key_value))) return KEY_INDEX;
  if (is_text) return KEY_NAME;
  return is_smi(key_value) && is_instance(receiver, JS_TYPED_ARRAY_TYPE) ? KEY_INDEX : KEY_ODD;
}

void keyed_meet_odd_key(Vm *vm, Site *site, Value receiver, Value key);

// Does an access go through the site's list? A megamorphic site has none, but still misses on a deprecated map.
bool keyed_is_cached(const Site *site, Value receiver);

// Optimised code checks the name, then the map, and only then whatever fails `for_key`.
DeoptReason keyed_reason(Vm *vm, Site *site, Value receiver, DeoptReason for_key);

typedef CacheEntry (*HandlerMaker)(const Vm *vm, Site *site, Map *map, unsigned mode);

// Adds two maps, which may be the same, drops the deprecated ones, and makes every handler anew. Or gives up.
void keyed_list_maps(Vm *vm, Site *site, Map *first, Map *second, unsigned mode, HandlerMaker make_handler);

// Moves the receiver to a wider kind if the entry, which may be NULL, says so.
bool keyed_widen(Vm *vm, const CacheEntry *entry, Value receiver);

#endif
