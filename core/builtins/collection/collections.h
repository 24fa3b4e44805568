// Invariant: a Map, Set, WeakMap or WeakSet is a Wrapper around a Table. A set's entry holds its key as its value too.
#ifndef SHAPELAB_BUILTINS_COLLECTION_COLLECTIONS_H
#define SHAPELAB_BUILTINS_COLLECTION_COLLECTIONS_H

#include "builtins/library.h"

// The next entry after a TableCursor whose two numbers are kept as Values. NULL at the end.
static inline TableEntry *collection_next(Value collection, Value *index, Value *order) {
  TableCursor cursor = {(uint32_t)*index, (uint32_t)*order};
  TableEntry *entry = table_next(table_of(collection), &cursor);
  *index = cursor.index;
  *order = cursor.order;
  return entry;
}

// A table compares bits, so each number needs one form. https://tc39.es/ecma262/#sec-canonicalizekeyedcollectionkey
NEVER_INLINE Value canonical_number(const Heap *heap, Value key);
ALWAYS_INLINE Value canonical_key(const Heap *heap, Value key) {
  return UNLIKELY(is_double(key)) ? canonical_number(heap, key) : key;
}

// The key as it was given. `details` marks a whole number that was no Smi.
static inline Value entry_key(const TableEntry *entry) {
  return entry->details ? double_value(as_smi(entry->key)) : entry->key;
}

Value collection_new_plain(Vm *vm, InstanceType type);  // A Map or a Set.

typedef enum { UNION, INTERSECTION, DIFFERENCE, SYMMETRIC_DIFFERENCE, IS_SUBSET, IS_SUPERSET, IS_DISJOINT } Algebra;

NativeFunction set_algebra;  // Its variant is an Algebra.

#endif
