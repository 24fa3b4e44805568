// Invariant: these operations take any object, and look at it afresh each time. So a loop made of them stays right
// when a callback, a getter or valueOf changes the object under it.
#ifndef SHAPELAB_BUILTINS_ARRAY_ARRAY_LIKE_H
#define SHAPELAB_BUILTINS_ARRAY_ARRAY_LIKE_H

#include "builtins/library.h"

#define MAX_SAFE_LENGTH ((INT64_C(1) << 53) - 1)

// The high bits of an array method's variant.
enum {
  ON_TYPED = 0x80,  // It is %TypedArray%.prototype's.
  BACKWARD = 0x40,
  NAMED = 0x20,  // V8 names the method when it refuses the receiver.
  OPERATION_MASK = 0x1F,
};

static inline bool is_typed_method(const Frame *call) { return variant_of(call) & ON_TYPED; }
static inline unsigned operation_of(const Frame *call) { return variant_of(call) & OPERATION_MASK; }

static inline Value index_value(const Vm *vm, int64_t index) { return integer_value(&vm->heap, index); }
int64_t large_index(Value index);  // Out of line, or the compiler converts every Smi as a double too.
ALWAYS_INLINE int64_t as_index(Value index) { return LIKELY(is_smi(index)) ? as_smi(index) : large_index(index); }
static inline Value hole_as_undefined(Value value) { return value == VALUE_HOLE ? VALUE_UNDEFINED : value; }

static inline uint32_t typed_element_size(ElementsKind kind) { return typed_element_sizes[kind - INT8_ELEMENTS]; }

// Its elements are the slots of a FixedArray.
static inline bool has_flat_store(const Object *object) { return kind_has_flat_store(kind_of(object)); }

// Fast, and nothing has changed what ArraySpeciesCreate would make. V8: FastJSArrayForCopy.
static inline bool array_is_copyable(const Vm *vm, const Object *object) {
  return array_is_fast(&vm->model, object) && !vm->model.array_species_changed;
}

static inline bool is_packed_array(const Model *model, const Object *object) {
  return array_is_fast(model, object) && !kind_is_holey(kind_of(object));
}

// Moving slots in bulk is much cheaper than going through them one by one.
static inline bool spend_in_bulk(Vm *vm, uint32_t slots) { return vm_spend(vm, slots / 8); }

// ToObject(this); or, for a typed array's method, ValidateTypedArray.
Object *this_object(Vm *vm, const Frame *call);
// The same, and then its length. The object is left as the call's receiver.
int64_t this_length(Vm *vm, Frame *call);
static inline Object *object_of(const Frame *call) { return as_object(receiver_of(call)); }

int64_t length_of(Vm *vm, Object *object);   // LengthOfArrayLike.
int64_t own_length(Vm *vm, Object *object);  // The same, but a typed array's is its real one.
// Sets `length`, and gives the object.
Value with_length(Vm *vm, Object *object, int64_t length);

// Whether a method asks HasProperty before Get, which only a proxy can tell.
typedef enum { SKIP_HOLES, READ_HOLES } HolePolicy;

// Gives the hole for an absent element; or with READ_HOLES perhaps undefined. A whole number in a DOUBLE store comes as
// a Smi, as from V8's runtime.
NEVER_INLINE Value element_look_up(Vm *vm, Object *object, int64_t index, HolePolicy holes);

// The same, for a loop that has a fast path in V8 too: there a number from a fast DOUBLE array is no Smi. It spends no
// work on an element that is in a flat store.
static inline FLATTEN Value element_if_present(Vm *vm, Object *object, int64_t index, HolePolicy holes) {
  if (has_flat_store(object) && index < object->elements->length) {
    Value slot = object->elements->items[index];
    if (is_double(slot) ? array_is_fast(&vm->model, object) : slot != VALUE_HOLE) return unboxed(slot);
  }
  return element_look_up(vm, object, index, holes);
}

// Each of these spends work, and throws where it fails. A value may be in its box.
Value element_get(Vm *vm, Object *object, int64_t index);
bool element_set(Vm *vm, Object *object, int64_t index, Value value);     // For the hole, DeletePropertyOrThrow.
bool element_create(Vm *vm, Object *object, int64_t index, Value value);  // CreateDataPropertyOrThrow.

// Creates `count` elements of `target`, from `at` on.
bool elements_copy(Vm *vm, Object *target, int64_t at, Object *source, int64_t from, int64_t count, HolePolicy holes);

// Copies the first elements of `source`, and gives the target. That is NULL if making it threw.
Value filled_from(Vm *vm, Object *target, Object *source, int64_t count);

// CreateListFromArrayLike. The items may be boxes or holes, as vm_call allows, and `array` may be an array's own store.
bool list_from_array_like(Vm *vm, Value value, ValueList *list);

// The key and the value of an item, as Map and Object.fromEntries read them.
bool read_entry(Vm *vm, Value item, Value entry[2]);

Value pair_new(Vm *vm, Value key, Value value);

// An array whose elements are the whole of this store.
Value array_around(Model *model, ElementsKind kind, FixedArray *store);

// As kind_widened, except that in no profile does a DOUBLE store take `undefined`.
ElementsKind kind_widened_for_all(const Model *model, ElementsKind kind, const Value *values, uint32_t count);
uint32_t count_present_elements(const Array *array);
bool inherits_no_elements(const Model *model, const Object *object);  // V8: JSObject::PrototypeHasNoElements.

#endif
