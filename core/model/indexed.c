// One element at a time, in any kind of store.
#include "model/transitions.h"

enum {
  MAX_UNCHECKED_CAPACITY = 5000,  // V8: JSObject::kMaxUncheckedFastElementsLength.
  MIN_CHECKED_ON_DELETE = 64,     // V8: kMinLengthForSparsenessCheck.
  DELETES_PER_CHECK_DIVISOR = 16  // V8: kLengthFraction.
};

uint32_t implicit_element_count(const Object *object) {
  if (kind_is_typed(kind_of(object))) return ((const TypedArray *)object)->length;
  return kind_wraps_string(kind_of(object)) ? as_string(((const Wrapper *)object)->value)->length : 0;
}

// Where an aliased `arguments` notes which variable an element stands for; or NULL.
static Value *alias_of(const Object *object, uint32_t index) {
  if (!kind_is_aliased(kind_of(object))) return NULL;
  FixedArray *aliases = as_pointer(((const Arguments *)object)->aliases);
  return index < aliases->length && aliases->items[index] != VALUE_HOLE ? &aliases->items[index] : NULL;
}

static Value *aliased_variable(const Object *object, const Value *alias) {
  return &((FixedArray *)as_pointer(((const Arguments *)object)->context))->items[as_smi(*alias)];
}

bool element_lookup(Model *model, Lookup *lookup) {
  Object *object = lookup->holder;
  ElementsKind kind = kind_of(object);
  uint32_t index = lookup->key;
  if (index < implicit_element_count(object))
    return lookup_found(lookup, NULL, kind_is_typed(kind) ? 0 : READ_ONLY | DONT_DELETE);
  if (kind_is_typed(kind)) {
    lookup->state = PROPERTY_EXOTIC;
    return false;
  }
  if (kind_has_dictionary(kind)) {
    lookup->entry = table_find(&model->heap, &object->element_dictionary->table, index);
    if (!lookup->entry) return false;
    lookup_found(lookup, &lookup->entry->value, lookup->entry->details);
  } else {
    if (index >= object->elements->length || object->elements->items[index] == VALUE_HOLE) return false;
    lookup_found(lookup, &object->elements->items[index], kind_attributes(kind));
  }
  const Value *alias = alias_of(object, index);
  if (alias) lookup->slot = aliased_variable(object, alias);
  return true;
}

static void store_in_fast_slot(Model *model, Object *object, uint32_t index, Value value) {
  ElementsKind kind = kind_of(object);
  if (kind_is_fast(kind)) elements_transition_by_store(model, object, kind_widened(model, kind, value), value);
  elements_unshare(model, object);
  object->elements->items[index] = element_slot(model, kind_of(object), value);
}

void element_write(Model *model, const Lookup *lookup, Value value) {
  Object *object = lookup->holder;
  if (kind_is_typed(kind_of(object))) {
    typed_write(kind_of(object), typed_bytes((TypedArray *)object), lookup->key, value);
  } else if (alias_of(object, lookup->key)) {
    *lookup->slot = value;
  } else if (lookup->entry) {
    *lookup->slot = boxed(model, value);
  } else {
    store_in_fast_slot(model, object, lookup->key, value);
  }
}

bool store_would_normalize(const Object *object, uint32_t index, Event *why) {
  uint32_t capacity = object->elements->length;
  if (index < capacity) return false;
  *why = (Event){.kind = EVENT_SPARSE_BY_GAP, .index = index, .capacity = capacity};
  if (index - capacity >= MAX_GAP) return true;
  if (grown_capacity(index + 1) <= MAX_UNCHECKED_CAPACITY) return false;
  *why = (Event){.kind = EVENT_SPARSE_BY_DENSITY,
                 .index = index,
                 .capacity = grown_capacity(index + 1),
                 .count = elements_count(object)};
  return dictionary_is_smaller(why->count, why->capacity);
}

static void extend_length(Object *object, uint32_t index) {
  if (object->cell.type == CELL_ARRAY && index >= ((Array *)object)->length) ((Array *)object)->length = index + 1;
}

// V8: JSObject::AddDataElement.
void element_add(Model *model, Object *object, uint32_t index, Value value, Attributes attributes) {
  protector_note_elements(model, object);
  if (attributes) {
    element_redefine(model, object, index, value, attributes);
    return;
  }
  Event why;
  if (kind_has_dictionary(kind_of(object))) {
    sparse_try_to_make_fast(model, object, index, value);
  } else if (store_would_normalize(object, index, &why)) {
    elements_normalize(model, object, &why);
  }
  if (kind_has_dictionary(kind_of(object))) {
    sparse_add(model, object->element_dictionary, index, boxed(model, value), 0);
  } else {
    uint32_t length = object->cell.type == CELL_ARRAY ? ((Array *)object)->length : 0;
    if (object->cell.type != CELL_ARRAY || index > length) {
      elements_make_holey(model, object, &(Event){.kind = EVENT_HOLEY_BY_STORE, .index = index, .length = length});
    }
    if (index >= object->elements->length) {
      elements_resize(model, object, grown_capacity(index + 1));
      // Growing is the runtime's work, and it makes Smis of the whole numbers of a DOUBLE store that it widens.
      ElementsKind kind = kind_of(object);
      if (kind_is_double(kind)) elements_transition(model, object, kind_widened(model, kind, value), value);
    }
    store_in_fast_slot(model, object, index, value);
  }
  extend_length(object, index);
}

void element_redefine(Model *model, Object *object, uint32_t index, Value value, unsigned details) {
  protector_note_elements(model, object);
  ElementDictionary *dictionary =
      elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_ATTRIBUTES, .index = index});
  dictionary->is_pinned |= details != 0;
  TableEntry *entry = table_find(&model->heap, &dictionary->table, index);
  if (entry) {
    entry->value = boxed(model, value);
    entry->details = details;
  } else {
    sparse_add(model, dictionary, index, boxed(model, value), details);
  }
  Value *alias = alias_of(object, index);
  if (alias && !(details & IS_ACCESSOR)) *aliased_variable(object, alias) = value;
  if (alias && (details & (IS_ACCESSOR | READ_ONLY))) *alias = VALUE_HOLE;
  extend_length(object, index);
}

static uint32_t end_of_elements(const FixedArray *store) {
  uint32_t end = store->length;
  while (end > 0 && store->items[end - 1] == VALUE_HOLE) end--;
  return end;
}

// V8: FastElementsAccessor::DeleteCommon.
static void delete_fast(Model *model, Object *object, uint32_t index) {
  bool is_array = object->cell.type == CELL_ARRAY;
  uint32_t capacity = object->elements->length;
  object->elements->items[index] = VALUE_HOLE;
  if (is_array || index + 1 < capacity) {
    // Counting the elements is slow, so it is done only once in a while.
    if (capacity < MIN_CHECKED_ON_DELETE) return;
    if (model->delete_counter++ < (is_array ? ((Array *)object)->length : capacity) / DELETES_PER_CHECK_DIVISOR) return;
    model->delete_counter = 0;
  }
  if (!is_array && end_of_elements(object->elements) <= index) {
    elements_resize(model, object, end_of_elements(object->elements));
    return;
  }
  uint32_t used = elements_count(object);
  if (dictionary_is_smaller(used, capacity))
    elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_DELETES, .count = used, .capacity = capacity});
}

void element_delete(Model *model, const Lookup *lookup) {
  Object *object = lookup->holder;
  uint32_t index = lookup->key;
  if (kind_is_aliased(kind_of(object))) {
    Value *alias = alias_of(object, index);
    if (alias) *alias = VALUE_HOLE;
    elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_DELETES, .capacity = object->elements->length});
  }
  if (kind_has_dictionary(kind_of(object))) {
    ElementDictionary *dictionary = object->element_dictionary;
    sparse_remove(model, dictionary, table_find(&model->heap, &dictionary->table, index));
    return;
  }
  elements_make_holey(model, object, &(Event){.kind = EVENT_HOLEY_BY_DELETE, .index = index});
  elements_unshare(model, object);
  delete_fast(model, object, index);
}
