// Invariant: a store holds only what its kind allows, and the hole wherever there is no element.
//
//   SMI     Smis                                DOUBLE      unboxed doubles, in a CELL_DOUBLE_ARRAY
//   OBJECT  any value, HeapNumbers in boxes     DICTIONARY  an ElementDictionary
//
// So `unboxed(store->items[i])` reads any fast or locked kind. Capacity 0 is the heap's shared empty array.
// These are the steps from which array built-ins are made. Single elements go through properties.h.
#ifndef SHAPELAB_MODEL_ELEMENTS_H
#define SHAPELAB_MODEL_ELEMENTS_H

#include "model/properties.h"
#include "model/typed_elements.h"

enum {
  MAX_GAP = 1024,                   // V8: JSObject::kMaxGap. A store this far past capacity makes a dictionary.
  MAX_FAST_ARRAY_LENGTH = 1 << 25,  // V8: JSArray::kMaxFastArrayLength.
  PINNING_INDEX = 1 << 29,          // V8: NumberDictionary::kRequiresSlowElementsLimit, plus 1.
  MIN_ADDED_CAPACITY = 16,          // V8: JSObject::kMinAddedElementsCapacity.
  PREALLOCATED_CAPACITY = 4,        // V8: JSArray::kPreallocatedArrayElements.
};

// V8: JSObject::NewElementsCapacity.
static inline uint32_t grown_capacity(uint32_t needed) {
  enum { SLOTS_THAT_FILL_THE_HEAP = 1 << 25 };  // Such a store ends the run, so more would only waste memory.
  uint32_t grown = needed + needed / 2 + MIN_ADDED_CAPACITY;
  return grown < SLOTS_THAT_FILL_THE_HEAP || needed > SLOTS_THAT_FILL_THE_HEAP ? grown : SLOTS_THAT_FILL_THE_HEAP;
}

// Would a dictionary of `used` elements be so much smaller than this many slots that V8 prefers it?
bool dictionary_is_smaller(uint32_t used, uint32_t capacity);

// Would adding this index to a fast store make it a dictionary? `why` is then the event. V8:
// ShouldConvertToSlowElements.
bool store_would_normalize(const Object *object, uint32_t index, Event *why);

static inline bool store_is_shared(const FixedArray *store) { return store->cell.flags & ARRAY_COPY_ON_WRITE; }

// The narrowest fast kind that holds the value, and all that `kind` holds. The hole makes it HOLEY.
static inline ElementsKind kind_widened(const Model *model, ElementsKind kind, Value value) {
  if (is_smi(value)) return kind;
  if (is_double(value)) return kind_union(kind, PACKED_DOUBLE_ELEMENTS);
  if (value == VALUE_HOLE) return kind_holey(kind);
  bool fits_doubles = value == VALUE_UNDEFINED && model->profile->doubles_hold_undefined && kind < PACKED_ELEMENTS;
  return kind_union(kind, fits_doubles ? HOLEY_DOUBLE_ELEMENTS : PACKED_ELEMENTS);
}

// For values that V8 surveys before it stores any, so that `undefined` makes no holes on the way to OBJECT.
static inline ElementsKind kind_for_values(const Model *model, ElementsKind first, const Value *values,
                                           uint32_t count) {
  ElementsKind kind = first;
  bool is_holey = kind_is_holey(first);
  for (uint32_t i = 0; i < count; i++) {
    kind = kind_widened(model, kind, values[i]);
    is_holey |= values[i] == VALUE_HOLE;
  }
  return kind_is_object(kind) && !is_holey ? PACKED_ELEMENTS : kind;
}

// Does the value fit a fast kind as it is?
static inline bool kind_holds(ElementsKind kind, Value value) {
  return is_smi(value) || kind >= PACKED_ELEMENTS || (is_double(value) && kind >= PACKED_DOUBLE_ELEMENTS);
}

// What a store of this kind holds for a value that fits it. A value that is in a box already keeps that box.
static inline Value element_slot(Model *model, ElementsKind kind, Value value) {
  if (kind_is_double(kind)) return is_smi(value) ? double_value(as_smi(value)) : unboxed(value);
  return boxed(model, value);
}

// V8's runtime makes a Smi of a whole number that it takes from a DOUBLE store. Its generated code boxes every one.
static inline Value slot_as_runtime_reads(const Heap *heap, Value slot) {
  return is_double(slot) ? number_value(heap, as_double(slot)) : slot;
}

FixedArray *store_new(Model *model, ElementsKind kind, uint32_t capacity);  // Full of holes.

FixedArray *store_copy(Model *model, const FixedArray *store, uint32_t capacity);

static inline void count_store(Model *model, const FixedArray *store) {
  if (!model->costs || store->length == 0) return;
  unsigned slot = model->profile->slot_size;
  model_count(model, COST_BYTES, 2 * slot + store->length * (store->cell.type == CELL_DOUBLE_ARRAY ? 8 : slot));
}

static inline void count_copy(Model *model, uint32_t from, uint32_t to) {
  model_count(model, COST_STORES_COPIED, from > 0 && to > 0);
  model_count(model, COST_SLOTS_COPIED, from < to ? from : to);
}

// As store_copy with the same capacity, for the interpreter. The store is not empty.
ALWAYS_INLINE FixedArray *store_clone(Model *model, const FixedArray *store) {
  FixedArray *clone = heap_allocate(&model->heap, store->cell.type, store->cell.size);
  clone->length = store->length;
  for (uint32_t i = 0; i < store->length; i++) clone->items[i] = store->items[i];
  count_store(model, clone);
  count_copy(model, store->length, store->length);
  return clone;
}

// A plain array of holes. A PACKED one must be filled before JavaScript sees it.
Array *array_new(Model *model, ElementsKind kind, uint32_t length, uint32_t capacity);
// Exactly sized. The values, or slots of another store, must fit the kind.
Array *array_from_values(Model *model, ElementsKind kind, const Value *values, uint32_t count);
// Shares a copy-on-write store, or else copies `length` slots. A locked array gives OBJECT. V8: CloneFastJSArray.
Array *array_clone(Model *model, const Array *source);

// Moves to a wider fast kind, with the same capacity, and tells the allocation site. `cause` is a value or the hole.
void elements_transition(Model *model, Object *object, ElementsKind kind, Value cause);
// Moves to any fast kind that holds the elements, with no event, and tells no site.
void elements_convert(Model *model, Object *object, ElementsKind kind, uint32_t capacity);
// The same for `a[i] = value` and push, which V8 does in generated code.
void elements_transition_by_store(Model *model, Object *object, ElementsKind kind, Value cause);
void elements_tell_site(Model *model, Object *object);  // Of the kind that it has now.
// Gives a fast object a store of its own with this capacity. Shrinking drops what does not fit.
void elements_resize(Model *model, Object *object, uint32_t capacity);
void elements_unshare(Model *model, Object *object);  // V8: JSObject::EnsureWritableFastElements.
// `why` is the event to send, with its kind and numbers set.
ElementDictionary *elements_normalize(Model *model, Object *object, Event *why);

// As `push` on a fast array: widens, grows once, and never checks for sparseness.
void array_push(Model *model, Array *array, const Value *values, uint32_t count);
// As `length = n` where that is writable. Gives false if an element could not be deleted.
bool array_set_length(Model *model, Array *array, uint32_t length);
bool array_length_is_writable(Model *model, Array *array);

// An array of a fast kind whose holes can only mean undefined: its prototype is Array.prototype, and no prototype
// has had elements.
static inline bool array_is_fast(const Model *model, const Object *object) {
  return object->cell.type == CELL_ARRAY && kind_is_fast(kind_of(object)) &&
         object->map->prototype == model->roots.array_prototype && !model->prototypes_have_elements;
}

// And with a length that is surely writable. V8: EnsureArrayPushable.
static inline bool array_is_resizable(const Model *model, const Object *object) {
  return array_is_fast(model, object) && !object->map->is_dictionary;
}

// Then taking an element off the end trims the store too. V8: ArrayPrototypePop.
static inline bool store_is_mostly_unused(const FixedArray *store, uint32_t length) {
  return (uint64_t)length * 2 + MIN_ADDED_CAPACITY < store->length;
}

#endif
