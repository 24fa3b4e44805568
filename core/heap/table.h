// Invariant: a Table keeps its entries in the order they were added, and finds them by hash.
//
//   buckets --> entries[i] --next--> entries[j] ...      A removed entry's key is the hole until the next rebuild.
//
// It serves dictionary properties, dictionary elements, Map and Set. The Table cell itself stays as its parts grow,
// but an entry's address holds only until the next addition or removal.
#ifndef SHAPELAB_HEAP_TABLE_H
#define SHAPELAB_HEAP_TABLE_H

#include "heap/string.h"

typedef struct {
  Value key;
  Value value;
  uint32_t order;  // Counts additions from 1. V8: the enumeration index.
  uint32_t next : 28;
  uint32_t details : 4;  // The owner's.
} TableEntry;

typedef struct {
  Cell cell;
  TableEntry items[];
} TableEntries;

enum { TABLE_WEAK = FIRST_TYPE_FLAG };  // An entry goes when nothing else holds its key.

typedef struct Table {
  Cell cell;
  TableEntries *entries;
  ByteArray *buckets;
  uint32_t count;
  uint32_t used;   // Entries, removed ones included.
  uint32_t first;  // The entries before it are all removed, as they soon are in a queue.
  uint32_t room;   // A power of two.
  uint32_t last_order;
} Table;

// `size` is sizeof(Table), or that of a struct which starts with one and adds no reference.
void *table_new(Heap *heap, size_t size, uint32_t expected_count);

// Keys are the same if their bits are, or if they are equal strings. So pass a number in one form only.
TableEntry *table_find(Heap *heap, const Table *table, Value key);
TableEntry *table_add(Heap *heap, Table *table, Value key, Value value);  // The key must be absent.
void table_remove(Heap *heap, Table *table, TableEntry *entry);
void table_clear(Heap *heap, Table *table);

// Neighbouring indices and ids get neighbouring buckets, which spares a large table most of its cache misses.
static inline uint32_t hash_of_bits(uint64_t bits) {
  const uint64_t golden = 0x9E3779B97F4A7C15U;
  uint64_t mixed = (bits >> 4 ^ bits >> 32) * golden;  // Once alone would crowd some strides together.
  return (uint32_t)((mixed ^ mixed >> 32) * golden >> 32) + (uint32_t)(bits & 15);
}

// A bucket or a `next` holds an entry's index plus 1, so that 0 ends a chain.
static inline uint32_t *table_bucket(const Table *table, uint32_t hash) {
  return (uint32_t *)table->buckets->bytes + (hash & (table->room - 1));
}

// As table_find, where every key is a name. Equal names have equal bits.
ALWAYS_INLINE TableEntry *table_find_name(const Table *table, Key name) {
  uint32_t link = *table_bucket(table, is_string(name) ? as_string(name)->hash : hash_of_bits(as_symbol(name)->id));
  TableEntry *items = table->entries->items;
  while (link && items[link - 1].key != name) link = items[link - 1].next;
  return link ? &items[link - 1] : NULL;
}

// A place in a table that survives changes to it. It starts as {0}.
typedef struct {
  uint32_t index;
  uint32_t order;
} TableCursor;

TableEntry *table_next(const Table *table, TableCursor *cursor);  // NULL at the end.

// What a table hashes an object by, so that no hash depends on an address.
typedef struct {
  Cell cell;
  uint32_t id;
} Identified;

#endif
