#include "heap/table.h"

#include "heap/origin.h"
#include "text/sorted.h"

enum { LEAST_ROOM = 4, LAST_ENTRIES = 4096 };

ALWAYS_INLINE uint32_t *bucket_of(Heap *heap, const Table *table, Value key) {
  if (is_string(key))
    return table_bucket(table, as_string(key)->hash ? as_string(key)->hash : string_hash(heap, as_string(key)));
  return table_bucket(table, hash_of_bits(is_pointer(key) ? ((Identified *)as_pointer(key))->id : key));
}

ALWAYS_INLINE TableEntry *append(Heap *heap, Table *table, TableEntry entry) {
  uint32_t *bucket = bucket_of(heap, table, entry.key);
  TableEntry *added = &table->entries->items[table->used];
  entry.next = *bucket;
  *added = entry;
  *bucket = ++table->used;
  return added;
}

static void rebuild(Heap *heap, Table *table, uint32_t count) {
  const TableEntries *old = table->entries;
  uint32_t old_used = table->used;
  for (table->room = LEAST_ROOM; table->room < count;) table->room *= 2;
  table->entries =
      heap_allocate_zeroed(heap, CELL_TABLE_ENTRIES, sizeof(TableEntries) + table->room * sizeof(TableEntry));
  table->buckets = byte_array_new(heap, table->room * sizeof(uint32_t));
  table->used = table->first = 0;
  for (uint32_t i = 0; i < old_used; i++) {
    if (old->items[i].key != VALUE_HOLE) append(heap, table, old->items[i]);
  }
  table->entries->cell.flags |= table->cell.flags & TABLE_WEAK;
}

void *table_new(Heap *heap, size_t size, uint32_t expected_count) {
  Table *table = heap_allocate_zeroed(heap, CELL_TABLE, size + origin_room(heap));
  origin_record(heap, &table->cell);
  rebuild(heap, table, expected_count);
  return table;
}

TableEntry *table_find(Heap *heap, const Table *table, Value key) {
  for (uint32_t link = *bucket_of(heap, table, key); link;) {
    TableEntry *entry = &table->entries->items[link - 1];
    if (entry->key == key) return entry;
    if (is_string(key) && is_string(entry->key) && as_string(key)->hash == as_string(entry->key)->hash &&
        string_equals(heap, as_string(key), as_string(entry->key))) {
      return entry;
    }
    link = entry->next;
  }
  return NULL;
}

TableEntry *table_add(Heap *heap, Table *table, Value key, Value value) {
  // A table that must soon double to more than the heap's limit ends the run while it need not.
  if (UNLIKELY(table->count + LAST_ENTRIES == table->room) &&
      !heap_has_room(heap, 2 * (uint64_t)table->entries->cell.size))
    heap_exhaust(heap);
  if (table->used == table->room) rebuild(heap, table, table->count + table->count / 2 + 1);
  table->entries->cell.flags |= table->cell.flags & TABLE_WEAK;
  table->count++;
  return append(heap, table, (TableEntry){.key = key, .value = value, .order = ++table->last_order});
}

void table_remove(Heap *heap, Table *table, TableEntry *entry) {
  // Unlinked, or one key that is added and removed again and again would grow its chain without bound.
  uint32_t *bucket = bucket_of(heap, table, entry->key);
  TableEntry *items = table->entries->items;
  if (&items[*bucket - 1] == entry) {
    *bucket = entry->next;
  } else {
    TableEntry *before = &items[*bucket - 1];
    while (&items[before->next - 1] != entry) before = &items[before->next - 1];
    before->next = entry->next;
  }
  entry->key = entry->value = VALUE_HOLE;
  while (table->first < table->used && items[table->first].key == VALUE_HOLE) table->first++;
  if (--table->count < table->room / 8 && table->room > 4 * LEAST_ROOM) rebuild(heap, table, table->count * 2);
}

void table_clear(Heap *heap, Table *table) {
  table->count = table->used = 0;
  rebuild(heap, table, 0);
}

TableEntry *table_next(const Table *table, TableCursor *cursor) {
  TableEntry *items = table->entries->items;
  uint32_t index = cursor->index;
  if (index > table->used || (index > 0 && items[index - 1].order != cursor->order)) {
    // It was rebuilt. Orders only rise, so search for the first that is past the cursor's.
    index = COUNT_UP_TO(TableEntry, items, table->used, order, cursor->order);
  }
  for (index = index > table->first ? index : table->first; index < table->used; index++) {
    if (items[index].key == VALUE_HOLE) continue;
    *cursor = (TableCursor){index + 1, items[index].order};
    return &items[index];
  }
  return NULL;
}
