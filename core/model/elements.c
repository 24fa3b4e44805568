// Fast stores: making, growing and widening them, and an array's length.
#include "model/transitions.h"

FixedArray *store_new(Model *model, ElementsKind kind, uint32_t capacity) {
  FixedArray *store = fixed_array_new(&model->heap, capacity);
  if (capacity > 0 && kind_is_double(kind)) store->cell.type = CELL_DOUBLE_ARRAY;
  count_store(model, store);
  return store;
}

FixedArray *store_copy(Model *model, const FixedArray *store, uint32_t capacity) {
  FixedArray *copy = fixed_array_resized(&model->heap, store, capacity);
  count_store(model, copy);
  count_copy(model, store->length, capacity);
  return copy;
}

Array *array_new(Model *model, ElementsKind kind, uint32_t length, uint32_t capacity) {
  Array *array = object_allocate(model, model->roots.array_maps[kind], sizeof(Array));
  array->length = length;
  array->site = NULL;
  if (capacity > 0) array->object.elements = store_new(model, kind, capacity);
  return array;
}

Array *array_from_values(Model *model, ElementsKind kind, const Value *values, uint32_t count) {
  Array *array = array_new(model, kind, count, count);
  for (uint32_t i = 0; i < count; i++) array->object.elements->items[i] = element_slot(model, kind, values[i]);
  return array;
}

Array *array_clone(Model *model, const Array *source) {
  ElementsKind kind = kind_of(&source->object);
  FixedArray *store = source->object.elements;
  Array *clone = array_new(model, kind_is_locked(kind) ? PACKED_ELEMENTS | (kind & 1) : kind, source->length, 0);
  clone->object.elements = store_is_shared(store) ? store : store_copy(model, store, source->length);
  return clone;
}

uint32_t elements_count(const Object *object) {
  if (object->cell.type == CELL_ARRAY && !kind_is_holey(kind_of(object))) return ((const Array *)object)->length;
  uint32_t count = 0;
  for (uint32_t i = 0; i < object->elements->length; i++) count += object->elements->items[i] != VALUE_HOLE;
  return count;
}

// V8: AllocationSite::DigestTransitionFeedback.
void elements_tell_site(Model *model, Object *object) {
  AllocationSite *site = object->cell.type == CELL_ARRAY ? ((Array *)object)->site : NULL;
  if (!site) return;
  ElementsKind known = site->kind;
  ElementsKind kind = kind_is_holey(known) ? kind_holey(kind_of(object)) : kind_of(object);
  if (kind <= known) return;
  site->kind = kind;
  site->has_been_double |= kind_is_double(kind);
  EMIT_MOVE(model, object, object->map, .kind = EVENT_SITE_LEARNED, .old_elements_kind = known, .elements_kind = kind,
            .site_line = site->line);
}

void elements_convert(Model *model, Object *object, ElementsKind kind, uint32_t capacity) {
  const FixedArray *old = object->elements;
  if (kind_is_double(kind) != (old->cell.type == CELL_DOUBLE_ARRAY)) {
    FixedArray *store = store_new(model, kind, capacity);
    for (uint32_t i = 0; i < old->length && i < capacity; i++)
      store->items[i] = element_slot(model, kind, slot_as_runtime_reads(&model->heap, old->items[i]));
    count_copy(model, old->length, capacity);
    object->elements = store;
  } else if (capacity != old->length) {
    object->elements = store_copy(model, old, capacity);
  }
  if (kind != kind_of(object)) object_move_to_map(model, object, map_with_kind(model, object->map, kind));
}

void elements_transition(Model *model, Object *object, ElementsKind kind, Value cause) {
  Map *from = object->map;
  if (kind == from->elements_kind) return;
  elements_convert(model, object, kind, object->elements->length);
  EMIT_MOVE(model, object, from, .kind = EVENT_KIND_WIDENED, .old_elements_kind = from->elements_kind,
            .elements_kind = kind, .value = cause);
  elements_tell_site(model, object);
}

void elements_transition_by_store(Model *model, Object *object, ElementsKind kind, Value cause) {
  const FixedArray *old = object->elements;
  elements_transition(model, object, kind, cause);
  if (old->cell.type != CELL_DOUBLE_ARRAY || kind_is_double(kind)) return;
  Value *slots = object->elements->items;
  for (uint32_t i = 0; i < old->length; i++) {
    if (is_smi(slots[i])) slots[i] = boxed(model, old->items[i]);
  }
}

void elements_make_holey(Model *model, Object *object, Event *why) {
  Map *from = object->map;
  if (!kind_has_flat_store(from->elements_kind) || kind_is_holey(from->elements_kind)) return;
  elements_convert(model, object, kind_holey(from->elements_kind), object->elements->length);
  emit_move(model, why, object, from);
  if (kind_is_fast(from->elements_kind)) elements_tell_site(model, object);
}

void elements_resize(Model *model, Object *object, uint32_t capacity) {
  uint32_t old = object->elements->length;
  if (capacity == old) {
    elements_unshare(model, object);
    return;
  }
  elements_convert(model, object, kind_of(object), capacity);
  EMIT_MOVE(model, object, object->map, .kind = EVENT_ELEMENTS_RESIZED, .old_capacity = old, .capacity = capacity);
}

void elements_unshare(Model *model, Object *object) {
  if (!store_is_shared(object->elements)) return;
  object->elements = store_copy(model, object->elements, object->elements->length);
  EMIT_MOVE(model, object, object->map, .kind = EVENT_ELEMENTS_UNSHARED, .capacity = object->elements->length);
}

void array_push(Model *model, Array *array, const Value *values, uint32_t count) {
  Object *object = &array->object;
  for (uint32_t i = 0; i < count; i++) {
    ElementsKind kind = kind_widened(model, kind_of(object), values[i]);
    if (kind != kind_of(object)) elements_transition_by_store(model, object, kind, values[i]);
  }
  uint32_t length = array->length + count;
  if (length > object->elements->length) elements_resize(model, object, grown_capacity(length));
  for (uint32_t i = 0; i < count; i++)
    object->elements->items[array->length++] = element_slot(model, kind_of(object), values[i]);
}

bool array_length_is_writable(Model *model, Array *array) {
  const Map *map = array->object.map;
  if (!map->is_dictionary) return !(map_descriptor(map, 0)->attributes & READ_ONLY);
  return !(table_find(&model->heap, array->object.dictionary, model->heap.names.length)->details & READ_ONLY);
}

// V8: ElementsAccessorBase::SetLengthImpl.
static uint32_t capacity_for_length(const Model *model, const Array *array, uint32_t length) {
  uint32_t capacity = array->object.elements->length;
  if (length == 0) return 0;
  if (length > capacity) {
    bool is_exact = capacity == 0 && model->profile->first_length_is_exact;
    return is_exact || length > grown_capacity(capacity) ? length : grown_capacity(capacity);
  }
  if (2 * length + MIN_ADDED_CAPACITY > capacity) return capacity;
  return length + 1 == array->length ? (capacity + length) / 2 : length;  // After a pop, a push may follow.
}

bool array_set_length(Model *model, Array *array, uint32_t length) {
  Object *object = &array->object;
  if (kind_is_locked(kind_of(object))) {
    if (length == array->length) return true;
    elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_LOCK})->is_pinned = true;
  } else if (length > MAX_FAST_ARRAY_LENGTH) {
    elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_LENGTH, .length = length});
  }
  if (kind_has_dictionary(kind_of(object))) return sparse_set_length(model, array, length);

  if (length > array->length)
    elements_make_holey(model, object,
                        &(Event){.kind = EVENT_HOLEY_BY_LENGTH, .length = length, .old_length = array->length});
  elements_resize(model, object, capacity_for_length(model, array, length));
  for (uint32_t i = length; i < array->length && i < object->elements->length; i++)
    object->elements->items[i] = VALUE_HOLE;
  array->length = length;
  return true;
}
