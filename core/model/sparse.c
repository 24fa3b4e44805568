// Dictionary elements. Our Table holds them; beside it we keep the size that V8's own table would have, because that
// size decides when they turn fast again.
#include "model/transitions.h"

enum {
  ENTRY_SLOTS = 3,           // V8: NumberDictionary::kEntrySize.
  PREFER_FAST_FACTOR = 3,    // V8: NumberDictionary::kPreferFastElementsSizeFactor.
  MIN_SHRUNK_CAPACITY = 16,  // V8: HashTable::kMinShrinkCapacity.
};

// V8: HashTableBase::ComputeCapacity.
static uint32_t table_capacity(uint32_t count) {
  uint32_t capacity = 4;
  while (capacity < count + count / 2) capacity *= 2;
  return capacity;
}

bool dictionary_is_smaller(uint32_t used, uint32_t capacity) {
  return (uint64_t)PREFER_FAST_FACTOR * ENTRY_SLOTS * table_capacity(used) <= capacity;
}

static void resize(Model *model, ElementDictionary *dictionary, uint32_t count) {
  dictionary->v8_capacity = table_capacity(count);
  dictionary->v8_deleted = 0;
  model_count(model, COST_BYTES, dictionary->v8_capacity * ENTRY_SLOTS * model->profile->slot_size);
}

void sparse_add(Model *model, ElementDictionary *dictionary, uint32_t index, Value slot, unsigned details) {
  table_add(&model->heap, &dictionary->table, index, slot)->details = details;
  uint32_t count = dictionary->table.count;
  uint32_t capacity = dictionary->v8_capacity;
  if (count >= capacity || count + count / 2 > capacity || dictionary->v8_deleted > (capacity - count) / 2)
    resize(model, dictionary, count);
  if (index > dictionary->max_index) dictionary->max_index = index;
  dictionary->is_pinned |= index >= PINNING_INDEX;
  model_count(model, COST_HASH_LOOKUPS, 1);
}

void sparse_remove(Model *model, ElementDictionary *dictionary, TableEntry *entry) {
  table_remove(&model->heap, &dictionary->table, entry);
  dictionary->v8_deleted++;
  uint32_t count = dictionary->table.count;
  if (count <= dictionary->v8_capacity / 4 && table_capacity(count) >= MIN_SHRUNK_CAPACITY)
    resize(model, dictionary, count);
}

ElementDictionary *sparse_from_store(Model *model, const Object *object) {
  const FixedArray *store = object->elements;
  uint32_t used = store->length ? elements_count(object) : 0;
  ElementDictionary *dictionary = table_new(&model->heap, sizeof(ElementDictionary), used);
  resize(model, dictionary, used);
  for (uint32_t i = 0; i < store->length; i++) {
    if (store->items[i] != VALUE_HOLE)
      sparse_add(model, dictionary, i, boxed(model, slot_as_runtime_reads(&model->heap, store->items[i])),
                 kind_attributes(kind_of(object)));
  }
  return dictionary;
}

// V8: JSObject::NormalizeElements.
ElementDictionary *elements_normalize(Model *model, Object *object, Event *why) {
  Map *from = object->map;
  if (!kind_has_dictionary(from->elements_kind)) {
    object->element_dictionary = sparse_from_store(model, object);
    object_move_to_map(model, object, map_with_kind(model, from, kind_as_dictionary(from->elements_kind)));
    emit_move(model, why, object, from);
  }
  return object->element_dictionary;
}

// V8: ShouldConvertToFastElements, BestFittingFastElementsKind.
void sparse_try_to_make_fast(Model *model, Object *object, uint32_t added_index, Value added) {
  const ElementDictionary *dictionary = object->element_dictionary;
  if (dictionary->is_pinned || kind_of(object) != DICTIONARY_ELEMENTS || type_of_object(object) == JS_ARGUMENTS_TYPE)
    return;
  bool is_array = object->cell.type == CELL_ARRAY;
  uint32_t capacity = is_array ? ((Array *)object)->length : dictionary->max_index + 1;
  if (capacity <= added_index) capacity = added_index + 1;
  if ((uint64_t)2 * ENTRY_SLOTS * dictionary->v8_capacity < capacity) return;

  ElementsKind kind = kind_widened(model, is_array ? HOLEY_SMI_ELEMENTS : HOLEY_ELEMENTS, added);
  TableCursor cursor = {0};
  for (const TableEntry *entry; (entry = table_next(&dictionary->table, &cursor));)
    kind = kind_widened(model, kind, unboxed(entry->value));
  FixedArray *store = store_new(model, kind, capacity);
  cursor = (TableCursor){0};
  for (const TableEntry *entry; (entry = table_next(&dictionary->table, &cursor));)
    store->items[entry->key] = element_slot(model, kind, entry->value);
  Map *from = object->map;
  object->elements = store;
  object_move_to_map(model, object, map_with_kind(model, from, kind));
  EMIT_MOVE(model, object, from, .kind = EVENT_ELEMENTS_MADE_FAST, .capacity = capacity,
            .old_capacity = dictionary->v8_capacity);
}

static void remove_from_index(Model *model, ElementDictionary *dictionary, uint32_t start, uint32_t end) {
  Table *table = &dictionary->table;
  uint32_t before = table->count;
  // Walks whichever is shorter, so that popping a sparse array is not quadratic.
  if (end - start < table->count) {
    for (uint32_t index = start; index < end; index++) {
      TableEntry *entry = table_find(&model->heap, table, index);
      if (entry) table_remove(&model->heap, table, entry);
    }
  } else {
    TableCursor cursor = {0};
    for (TableEntry *entry; (entry = table_next(table, &cursor));) {
      if (entry->key >= start) table_remove(&model->heap, table, entry);
    }
  }
  dictionary->v8_deleted += before - table->count;
}

// V8: DictionaryElementsAccessor::SetLengthImpl.
bool sparse_set_length(Model *model, Array *array, uint32_t length) {
  ElementDictionary *dictionary = array->object.element_dictionary;
  uint32_t reached = length;
  if (length < array->length) {
    TableCursor cursor = {0};
    for (const TableEntry *entry; dictionary->is_pinned && (entry = table_next(&dictionary->table, &cursor));) {
      if (entry->key >= reached && (entry->details & DONT_DELETE)) reached = entry->key + 1;
    }
    remove_from_index(model, dictionary, reached, array->length);
    if (reached == 0) *dictionary = (ElementDictionary){.table = dictionary->table, .v8_capacity = 1};
  }
  array->length = reached;
  return reached == length;
}
