// %TypedArray% and its nine constructors. Most of their methods are Array's, in the variant ON_TYPED.
#include "builtins/array/arrays.h"
#include "builtins/binary/array_buffer.h"
#include "builtins/iterators.h"

static const char invalid_length[] = "Invalid typed array length: %v";

static Function *constructor_of(const Vm *vm, ElementsKind kind) {
  return vm->roots.typed_array_constructors[kind - INT8_ELEMENTS];
}

// https://tc39.es/ecma262/#sec-allocatetypedarray
static Object *allocate(Vm *vm, Map *map, int64_t length) {
  Object *buffer =
      array_buffer_new(vm, vm->roots.array_buffer->initial_map, length * typed_element_size(map->elements_kind));
  return buffer ? view_new(vm, map, buffer, 0, length) : NULL;
}

Object *typed_array_new(Vm *vm, ElementsKind kind, int64_t length) {
  return allocate(vm, constructor_of(vm, kind)->initial_map, length);
}

// https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer
static Value construct_over_buffer(Vm *vm, const Frame *call, Map *map) {
  static const char misaligned[] = "%s of %s should be a multiple of %u";
  const char *name = native_name(call);
  Object *buffer = as_object(argument(call, 0));
  uint32_t size = typed_element_size(map->elements_kind);
  uint32_t byte_length = buffer_bytes(buffer)->length;
  int64_t length;
  int64_t offset = index_argument(vm, call, 1, MAX_SAFE_LENGTH, offset_outside_buffer);
  if (offset == THREW) return VALUE_EXCEPTION;
  if (offset % size != 0) return vm_range_error(vm, misaligned, "start offset", name, size);
  if (argument(call, 2) == VALUE_UNDEFINED) {
    if (byte_length % size != 0) return vm_range_error(vm, misaligned, "byte length", name, size);
    if (offset > byte_length) return vm_range_error(vm, offset_outside_buffer, index_value(vm, offset));
    length = (byte_length - offset) / size;
  } else {
    length = index_argument(vm, call, 2, MAX_SAFE_LENGTH, invalid_length);
    if (length == THREW) return VALUE_EXCEPTION;
    if (offset + length * size > byte_length) return vm_range_error(vm, invalid_length, index_value(vm, length));
  }
  return object_value(view_new(vm, map, buffer, offset, length));
}

static bool add_to_list(Vm *vm, Value value, void *list) {
  return element_create(vm, list, ((Array *)list)->length, value);
}

// What a typed array is filled from: the iterated values if there is a method, or else the items as an array-like.
static Object *source_list(Vm *vm, Value items, Value method) {
  if (is_exception(method)) return NULL;
  if (is_nullish(method)) return vm_to_object(vm, items);
  if (vm_iterates_plainly(vm, items)) return (Object *)vm_spread(vm, items);
  Object *list = &array_new(&vm->model, PACKED_SMI_ELEMENTS, 0, 0)->object;
  return vm_iterate(vm, items, method, add_to_list, list) ? list : NULL;
}

// https://tc39.es/ecma262/#sec-typedarray
static Value typed_construct(Vm *vm, Frame *call) {
  Value first = argument(call, 0);
  if (!require_new(vm, call)) return VALUE_EXCEPTION;
  int64_t length = is_object(first) ? 0 : index_argument(vm, call, 0, MAX_SAFE_LENGTH, invalid_length);
  Map *map = length == THREW ? NULL : map_for_construct(vm, call);
  if (!map) return VALUE_EXCEPTION;
  if (!is_object(first)) return object_result(allocate(vm, map, length));
  if (is_instance(first, JS_ARRAY_BUFFER_TYPE)) return construct_over_buffer(vm, call, map);

  Object *source = as_object(first);
  if (!kind_is_typed(kind_of(source)))
    source = source_list(vm, first, vm_get_method(vm, first, vm->heap.names.symbol_iterator));
  length = source ? own_length(vm, source) : THREW;
  return length == THREW ? VALUE_EXCEPTION : filled_from(vm, allocate(vm, map, length), source, length);
}

static Value abstract_construct(Vm *vm, Frame *call) {
  (void)call;
  return vm_type_error(vm, "Abstract class TypedArray not directly constructable");
}

// https://tc39.es/ecma262/#sec-typedarraycreatefromctor
static Object *create_from_constructor(Vm *vm, Value constructor, uint32_t count, const Value *arguments) {
  Value result = is_exception(constructor) ? constructor : vm_construct(vm, constructor, constructor, count, arguments);
  if (is_exception(result)) return NULL;
  if (!is_instance(result, JS_TYPED_ARRAY_TYPE)) {
    vm_type_error(vm, "this is not a typed array.");
  } else if (count == 1 && ((TypedArray *)as_object(result))->length < as_number(arguments[0])) {
    vm_type_error(vm, "Derived TypedArray constructor created an array which was too small");
  } else {
    return as_object(result);
  }
  return NULL;
}

// https://tc39.es/ecma262/#typedarray-species-create
Object *typed_species_create(Vm *vm, Object *exemplar, uint32_t count, const Value *arguments) {
  Value constructor = species_constructor(vm, exemplar, constructor_of(vm, kind_of(exemplar)));
  if (count == 1 && constructor == object_value(constructor_of(vm, kind_of(exemplar)))) {
    return typed_array_new(vm, kind_of(exemplar), as_index(arguments[0]));
  }
  return create_from_constructor(vm, constructor, count, arguments);
}

typedef enum { FROM_ITEMS, FROM_ARGUMENTS } Origin;

// https://tc39.es/ecma262/#sec-%typedarray%.from
// https://tc39.es/ecma262/#sec-%typedarray%.of
static Value typed_from(Vm *vm, Frame *call) {
  Value constructor = receiver_of(call);
  if (!is_constructor(constructor)) return throw_about(vm, "%v is not a constructor", constructor);
  Value mapper = VALUE_UNDEFINED;
  Object *source;
  if (variant_of(call) == FROM_ARGUMENTS) {
    source = &array_from_values(&vm->model, PACKED_ELEMENTS, arguments_of(call), call->count)->object;
  } else {
    mapper = argument(call, 1);
    source = source_list(vm, argument(call, 0), from_iterator_method(vm, call));
  }
  int64_t length = source ? length_of(vm, source) : THREW;
  Object *array =
      length == THREW ? NULL : create_from_constructor(vm, constructor, 1, (Value[]){index_value(vm, length)});
  if (!array) return VALUE_EXCEPTION;
  HeapMark mark = heap_mark(&vm->heap);
  for (int64_t k = 0; k < length; k++) {
    drop_garbage(vm, &mark, NULL);
    Value value = element_get(vm, source, k);
    if (mapper != VALUE_UNDEFINED && !is_exception(value)) {
      value = vm_call(vm, mapper, argument(call, 2), 2, (Value[]){value, index_value(vm, k)});
    }
    if (is_exception(value) || !element_set(vm, array, k, value)) return VALUE_EXCEPTION;
  }
  return object_value(array);
}

// https://tc39.es/ecma262/#sec-%typedarray%.prototype.set
static Value typed_set(Vm *vm, Frame *call) {
  static const char out_of_bounds[] = "offset is out of bounds";
  int64_t length = this_length(vm, call);
  int64_t offset = length == THREW ? THREW : index_argument(vm, call, 1, MAX_SAFE_LENGTH, out_of_bounds);
  Object *source = offset == THREW ? NULL : vm_to_object(vm, argument(call, 0));
  int64_t count = source ? own_length(vm, source) : THREW;
  if (count == THREW) return VALUE_EXCEPTION;
  if (offset + count > length) return vm_range_error(vm, out_of_bounds);
  Object *target = object_of(call);
  // Elements of another size would overwrite those that are still to be read.
  ElementsKind kind = kind_of(source);
  if (kind_is_typed(kind) && kind != kind_of(target) && ((TypedArray *)source)->data == ((TypedArray *)target)->data) {
    Value copy = filled_from(vm, typed_array_new(vm, kind, count), source, count);
    if (is_exception(copy)) return copy;
    source = as_object(copy);
  }
  return elements_copy(vm, target, offset, source, 0, count, READ_HOLES) ? VALUE_UNDEFINED : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-%typedarray%.prototype.subarray
static Value typed_subarray(Vm *vm, Frame *call) {
  int64_t length = this_length(vm, call);
  int64_t start = start_argument(vm, call, 0, length);
  int64_t end = end_argument(vm, call, 1, length, start);
  if (end == THREW) return VALUE_EXCEPTION;
  Object *object = object_of(call);
  const TypedArray *array = (TypedArray *)object;
  int64_t offset = array->byte_offset + start * typed_element_size(kind_of(object));
  Value arguments[] = {object_value(array->buffer), index_value(vm, offset), index_value(vm, end - start)};
  return object_result(typed_species_create(vm, object, 3, arguments));
}

#define AS_CONSTRUCTOR(kind, Name, Type) {#Name "Array", typed_construct, 3, 0, NATIVE_CONSTRUCTOR},
static const Native constructors[] = {TYPED_KINDS(AS_CONSTRUCTOR)};

// https://tc39.es/ecma262/#sec-get-%typedarray%.prototype-%symbol.tostringtag%
static Value typed_tag(Vm *vm, Frame *call) {
  if (!is_instance(receiver_of(call), JS_TYPED_ARRAY_TYPE)) return VALUE_UNDEFINED;
  return name_key(&vm->heap, constructors[kind_of(as_object(receiver_of(call))) - INT8_ELEMENTS].name);
}

static const Native typed_statics[] = {
    {"of", typed_from, 0, FROM_ARGUMENTS, 0},
    {"from", typed_from, 1, FROM_ITEMS, 0},
    SPECIES_GETTER,
    {0},
};

static const Native typed_methods[] = {
    {"get buffer", view_get, 0, VIEW_BUFFER | ON_TYPED, 0},
    {"get byteLength", view_get, 0, VIEW_BYTE_LENGTH | ON_TYPED, 0},
    {"get byteOffset", view_get, 0, VIEW_BYTE_OFFSET | ON_TYPED, 0},
    {"get length", view_get, 0, VIEW_LENGTH | ON_TYPED, IN_LOOP_TYPED_LENGTH},
    {"entries", array_iterate, 0, ITERATE_ENTRIES | ON_TYPED, 0},
    {"keys", array_iterate, 0, ITERATE_KEYS | ON_TYPED, 0},
    {"values", array_iterate, 0, ITERATE_VALUES | ON_TYPED, 0},
    ALSO_AS("@@iterator"),
    {"at", array_at, 1, ON_TYPED | NAMED, 0},
    {"copyWithin", array_copy_within, 2, ON_TYPED, 0},
    {"every", array_call_back, 1, METHOD_EVERY | ON_TYPED, 0},
    {"fill", array_fill, 1, ON_TYPED, 0},
    {"filter", array_call_back, 1, METHOD_FILTER | ON_TYPED, 0},
    {"find", array_call_back, 1, METHOD_FIND | ON_TYPED, 0},
    {"findIndex", array_call_back, 1, METHOD_FIND_INDEX | ON_TYPED, 0},
    {"findLast", array_call_back, 1, METHOD_FIND | BACKWARD | ON_TYPED, 0},
    {"findLastIndex", array_call_back, 1, METHOD_FIND_INDEX | BACKWARD | ON_TYPED, 0},
    {"forEach", array_call_back, 1, METHOD_FOR_EACH | ON_TYPED, 0},
    {"includes", array_search, 1, SEARCH_INCLUDES | ON_TYPED, 0},
    {"indexOf", array_search, 1, SEARCH_INDEX | ON_TYPED, 0},
    {"join", array_join, 1, JOIN_PLAINLY | ON_TYPED | NAMED, 0},
    {"lastIndexOf", array_search, 1, SEARCH_INDEX | BACKWARD | ON_TYPED, 0},
    {"map", array_call_back, 1, METHOD_MAP | ON_TYPED, 0},
    {"reverse", array_reverse, 0, ON_TYPED, 0},
    {"reduce", array_call_back, 1, METHOD_REDUCE | ON_TYPED, 0},
    {"reduceRight", array_call_back, 1, METHOD_REDUCE | BACKWARD | ON_TYPED, 0},
    {"set", typed_set, 1, ON_TYPED, 0},
    {"slice", array_slice, 2, ON_TYPED | NAMED, 0},
    {"some", array_call_back, 1, METHOD_SOME | ON_TYPED, 0},
    {"sort", array_sort, 1, SORT_IN_PLACE | ON_TYPED | NAMED, 0},
    {"subarray", typed_subarray, 2, ON_TYPED | NAMED, 0},
    {"toReversed", array_to_reversed, 0, ON_TYPED | NAMED, 0},
    {"toSorted", array_sort, 1, SORT_INTO_COPY | ON_TYPED | NAMED, 0},
    {"with", array_with, 2, ON_TYPED, 0},
    {"toLocaleString", array_join, 0, JOIN_BY_LOCALE | ON_TYPED | NAMED, 0},
    {"get @@toStringTag", typed_tag, 0, 0, 0},
    {0},
};

void install_typed_arrays(Vm *vm) {
  static const Native abstract = {"TypedArray", abstract_construct, 0, 0, NATIVE_CONSTRUCTOR};
  Function *parent = install_constructor(vm, &abstract, NULL, JS_OBJECT_TYPE, HOLEY_ELEMENTS, 0);
  install_members(vm, parent, typed_statics, typed_methods);
  Value to_string = peek_property(vm, vm->model.roots.array_prototype, vm->heap.names.toString);
  install_value(vm, prototype_of_class(parent), "toString", to_string, DONT_ENUM);

  for (unsigned i = 0; i < COUNT_OF(constructors); i++) {
    Function *constructor =
        install_constructor(vm, &constructors[i], parent, JS_TYPED_ARRAY_TYPE, INT8_ELEMENTS + i, 0);
    vm->roots.typed_array_constructors[i] = constructor;
    Value size = smi_value(typed_element_sizes[i]);
    install_value(vm, &constructor->object, "BYTES_PER_ELEMENT", size, ALL_ATTRIBUTES);
    install_value(vm, prototype_of_class(constructor), "BYTES_PER_ELEMENT", size, ALL_ATTRIBUTES);
  }
}
