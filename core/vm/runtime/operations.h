// The abstract operations of ECMAScript, under their own names. Any of them may run JavaScript, through vm_call.
//
// Those that give a truth give VALUE_TRUE, VALUE_FALSE or VALUE_EXCEPTION.
#ifndef SHAPELAB_VM_RUNTIME_OPERATIONS_H
#define SHAPELAB_VM_RUNTIME_OPERATIONS_H

#include "vm/runtime/calls.h"
#include "vm/runtime/internal_methods.h"

// For what gives NULL after throwing.
static inline Value object_result(const void *object) { return object ? object_value(object) : VALUE_EXCEPTION; }
static inline Value string_result(const String *string) { return string ? string_value(string) : VALUE_EXCEPTION; }

// conversions.c

typedef enum { HINT_DEFAULT, HINT_NUMBER, HINT_STRING } Hint;

static inline bool to_boolean(Value value) {
  if (is_oddball(value)) return (uint32_t)value == (uint32_t)VALUE_TRUE;
  if (is_smi(value)) return as_smi(value) != 0;
  if (is_string(value)) return as_string(value)->length > 0;
  return !is_double(value) || fabs(as_double(value)) > 0;
}

Value vm_to_primitive(Vm *vm, Value value, Hint hint);
Value vm_ordinary_to_primitive(Vm *vm, Value object, Hint hint);
Value vm_to_number(Vm *vm, Value value);  // A number keeps its tag.
bool vm_to_double(Vm *vm, Value value, double *number);
bool vm_to_integer(Vm *vm, Value value, double *integer);  // ToIntegerOrInfinity.
bool vm_to_length(Vm *vm, Value value, uint64_t *length);
String *vm_to_string(Vm *vm, Value value);
Key vm_to_key(Vm *vm, Value value);
Object *vm_to_object(Vm *vm, Value value);
Value vm_string_result(Vm *vm, String *string);  // Throws "Invalid string length" for NULL.

// NULL for undefined and null.
static inline Map *vm_map_of(Vm *vm, Value value) {
  if (is_object(value)) return as_object(value)->map;
  if (is_string(value)) return vm->roots.primitive_maps[PRIMITIVE_STRING];
  if (is_number(value)) return vm->roots.primitive_maps[PRIMITIVE_NUMBER];
  return is_nullish(value) ? NULL : vm->roots.primitive_maps[is_symbol(value) ? PRIMITIVE_SYMBOL : PRIMITIVE_BOOLEAN];
}

static inline Value vm_type_of(Vm *vm, Value value) {
  const Names *names = &vm->heap.names;
  if (is_number(value)) return names->number;
  if (is_string(value)) return names->string;
  if (is_object(value)) return is_callable(value) ? names->function : names->object;
  if (is_nullish(value)) return value == VALUE_NULL ? names->object : names->undefined;
  return is_symbol(value) ? names->symbol : names->boolean;
}

// operators.c

bool strict_equals(Heap *heap, Value a, Value b);
bool same_value(Heap *heap, Value a, Value b);
bool same_value_zero(Heap *heap, Value a, Value b);
Value vm_instance_of(Vm *vm, Value value, Value constructor);
Value vm_ordinary_has_instance(Vm *vm, Value constructor, Value value);

// access.c

Value vm_get(Vm *vm, Value target, Key key);
Value vm_get_method(Vm *vm, Value target, Key key);                              // Undefined for a nullish one.
Value vm_set(Vm *vm, Value target, Key key, Value value, OnFailure on_failure);  // As a keyed store.
Value vm_read(Vm *vm, const Lookup *lookup, Value receiver);                     // The rest of a [[Get]].
bool vm_length_of(Vm *vm, Object *object, uint64_t *length);                     // LengthOfArrayLike.

// define.c

// May a property with the `current` descriptor be given the `wanted` one?
bool descriptor_is_compatible(Heap *heap, const PropertyDescriptor *wanted, const PropertyDescriptor *current);
Value vm_create_data_property(Vm *vm, Object *object, Key key, Value value, OnFailure on_failure);

// object_operations.c

typedef enum { ENUMERABLE_OR_NOT, ENUMERABLE_ONLY } Enumerability;

Value vm_has_own(Vm *vm, Object *object, Key key, Enumerability wanted);
// These two are HasOwnProperty or HasProperty, and then Get. They give the hole for an absent property.
Value vm_get_own(Vm *vm, Object *object, Key key, Enumerability wanted);
Value vm_get_if_present(Vm *vm, Object *object, Key key);
Value vm_inherits_from(Vm *vm, Object *object, const Object *prototype);
Value vm_set_integrity_level(Vm *vm, Object *object, IntegrityLevel level);
Value vm_test_integrity_level(Vm *vm, Object *object, IntegrityLevel level);

// Object.assign stores; a spread or a rest pattern defines, and leaves out some keys.
typedef enum { COPY_BY_STORING, COPY_BY_DEFINING, COPY_BY_CLONING } CopyMode;
bool vm_copy_properties(Vm *vm, Object *target, Value source, CopyMode mode, const Key *excluded, uint32_t count);
// A string or a typed array can have more keys than the heap has room to list.
bool vm_reserve_keys(Vm *vm, const Object *object);

// iteration.c

// Gives false after throwing; the iterator is then closed. Garbage is collected between visits, so `context` may hold
// only cells that were made before the iteration began.
typedef bool Visitor(Vm *vm, Value value, void *context);
bool vm_iterate(Vm *vm, Value iterable, Value method, Visitor *visit, void *context);  // `method` may be the hole.

// `[...iterable]`, with V8's kind and capacity. V8: IterableToListWithSymbolLookup.
Array *vm_spread(Vm *vm, Value iterable);
// Would iterating it, with its Symbol.iterator method, only read its elements in order?
bool vm_iterates_plainly(Vm *vm, Value iterable);

#endif
