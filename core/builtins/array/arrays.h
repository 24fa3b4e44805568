// The natives of Array and %TypedArray%, which share most of them, and what their files offer each other.
#ifndef SHAPELAB_BUILTINS_ARRAY_ARRAYS_H
#define SHAPELAB_BUILTINS_ARRAY_ARRAYS_H

#include "builtins/array/array_like.h"
#include "vm/runtime/array_iteration.h"

enum { MAX_REGULAR_OBJECT_SIZE = 1 << 17 };  // V8: kMaxRegularHeapObjectSize. A larger store has pages of its own.

// creation.c

NativeFunction array_construct, array_is_array;

static inline Value array_constructor(const Vm *vm) { return object_value(vm->model.roots.array_constructor); }

// With `length` as its argument, if `count` is 1.
Object *construct_array(Vm *vm, Value constructor, uint32_t count, int64_t length);

// Empty, with exactly the room for `length` elements, so that it stays PACKED as they are created in order.
Object *array_create(Vm *vm, ElementsKind kind, int64_t length);
// ArraySpeciesCreate; or, for a typed array's method, TypedArraySpeciesCreate.
Object *species_create(Vm *vm, const Frame *call, int64_t length);
// For toSorted and its kin: as array_create, or a typed array of the receiver's type.
Object *copy_create(Vm *vm, const Frame *call, ElementsKind kind, int64_t length);
Value species_constructor(Vm *vm, Object *object, Function *fallback);
// The two halves of ArraySpeciesCreate.
Value array_species(Vm *vm, Object *original);
Object *array_of_species(Vm *vm, Value species, int64_t length);

// from.c

NativeFunction array_from, array_of;

// The first steps of either `from`: checks the mapper, and gets the Symbol.iterator of the items.
Value from_iterator_method(Vm *vm, const Frame *call);

// mutation.c

NativeFunction array_push_items, array_pop, array_shift, array_unshift, array_splice;

typedef struct {
  int64_t start;
  int64_t removed;
  const Value *items;
  uint32_t count;
} Splice;

// Gives the receiver's length.
int64_t splice_from_arguments(Vm *vm, Frame *call, Splice *splice);
bool check_new_length(Vm *vm, int64_t length);

// As array_is_resizable, but as V8's runtime sees it: a subclass will do. V8: EnsureJSArrayWithWritableFastElements.
bool runtime_can_add(Model *model, Object *object);
// Moves elements, holes included, in the order that is right where the two ranges overlap.
bool move_elements(Vm *vm, Object *object, int64_t to, int64_t from, int64_t count, bool is_backward);

// overwriting.c

NativeFunction array_fill, array_reverse, array_copy_within;

Value reverse_elements(Vm *vm, Object *object, int64_t length);  // Gives the object.

// copies.c

NativeFunction array_slice, array_concat, array_flat, array_to_reversed, array_to_spliced, array_with;

// One step of FlattenIntoArray: adds the element at `*count`, or its own elements if it is an array and depth is left.
bool flatten_element(Vm *vm, Object *target, uint64_t *count, Value element, int depth);

// search.c

typedef enum { SEARCH_INDEX, SEARCH_INCLUDES } Search;

NativeFunction array_at, array_search;

// join.c

typedef enum { JOIN_PLAINLY, JOIN_BY_LOCALE } Join;

NativeFunction array_join, array_to_string;

// callbacks.c

NativeFunction array_call_back;

// sort.c

typedef enum { SORT_IN_PLACE, SORT_INTO_COPY } Sort;

NativeFunction array_sort;

// typed_arrays.c

Object *typed_array_new(Vm *vm, ElementsKind kind, int64_t length);
Object *typed_species_create(Vm *vm, Object *exemplar, uint32_t count, const Value *arguments);

#endif
