#include "builtins/iterators.h"

#include "builtins/array/array_like.h"
#include "builtins/collection/collections.h"
#include "builtins/string/strings.h"

Value iterator_new(Vm *vm, Map *map, Value source, IterationKind kind) {
  Iterator *iterator = object_new(&vm->model, map);
  iterator->source = source;
  iterator->kind = kind;
  iterator->index = iterator->order = 0;
  return object_value(iterator);
}

// https://tc39.es/ecma262/#sec-createarrayiterator
Value array_iterate(Vm *vm, Frame *call) {
  Object *object = this_object(vm, call);
  if (!object) return VALUE_EXCEPTION;
  return iterator_new(vm, vm->roots.array_iterator_map, object_value(object), operation_of(call));
}

// https://tc39.es/ecma262/#sec-string.prototype-%symbol.iterator%
static Value string_iterate(Vm *vm, Frame *call) {
  if (is_nullish(receiver_of(call))) {
    return vm_type_error(vm, "String.prototype[Symbol.iterator] called on null or undefined");
  }
  String *string = flat_string_of(vm, receiver_of(call));
  return string ? iterator_new(vm, vm->roots.string_iterator_map, string_value(string), ITERATE_VALUES)
                : VALUE_EXCEPTION;
}

static NEVER_INLINE Value iteration_result(Vm *vm, const Iterator *iterator, Value key, Value value) {
  if (iterator->kind != ITERATE_ENTRIES) return iterator->kind == ITERATE_KEYS ? key : value;
  return pair_new(vm, key, value);
}

static FLATTEN Value step_array(Vm *vm, Iterator *iterator) {
  Object *object = as_object(iterator->source);
  int64_t index = (int64_t)iterator->index;
  int64_t length = object->cell.type == CELL_ARRAY ? ((Array *)object)->length : own_length(vm, object);
  if (length == THREW) return VALUE_EXCEPTION;
  if (index >= length || index > MAX_ARRAY_INDEX) return VALUE_HOLE;
  iterator->index++;
  bool is_in_store = has_flat_store(object) && index < object->elements->length;
  Value value = is_in_store ? unboxed(object->elements->items[index]) : VALUE_HOLE;
  if (value == VALUE_HOLE && iterator->kind != ITERATE_KEYS) value = element_get(vm, object, index);
  return is_exception(value) ? value : iteration_result(vm, iterator, index_value(vm, index), value);
}

static Value step_string(Vm *vm, Iterator *iterator) {
  String *string = as_string(iterator->source);
  uint32_t index = (uint32_t)iterator->index;
  if (index >= string->length) return VALUE_HOLE;
  iterator->index = index + 1 + (code_point_at(string, index) >= FIRST_ASTRAL);
  return string_value(string_slice(&vm->heap, string, index, (uint32_t)iterator->index));
}

static FLATTEN Value step_collection(Vm *vm, Iterator *iterator) {
  const TableEntry *entry = collection_next(iterator->source, &iterator->index, &iterator->order);
  return entry ? iteration_result(vm, iterator, entry_key(entry), entry->value) : VALUE_HOLE;
}

static NEVER_INLINE Value step_iterator(Vm *vm, Iterator *iterator) {
  if (iterator->source == VALUE_UNDEFINED) return VALUE_HOLE;
  InstanceType type = type_of_object(&iterator->object);
  Value value = type == JS_ARRAY_ITERATOR_TYPE    ? step_array(vm, iterator)
                : type == JS_STRING_ITERATOR_TYPE ? step_string(vm, iterator)
                                                  : step_collection(vm, iterator);
  if (value == VALUE_HOLE) iterator->source = VALUE_UNDEFINED;
  return value;
}

static const char *const iterator_tags[] = {
    [JS_ARRAY_ITERATOR_TYPE] = "Array Iterator",
    [JS_STRING_ITERATOR_TYPE] = "String Iterator",
    [JS_MAP_ITERATOR_TYPE] = "Map Iterator",
    [JS_SET_ITERATOR_TYPE] = "Set Iterator",
};

// https://tc39.es/ecma262/#sec-%arrayiteratorprototype%.next
static Value iterator_next(Vm *vm, Frame *call) {
  InstanceType type = variant_of(call);
  if (!is_instance(receiver_of(call), type)) {
    return throw_incompatible_receiver(vm, call, iterator_tags[type]);
  }
  Value value = step_iterator(vm, as_pointer(receiver_of(call)));
  if (is_exception(value)) return value;
  return object_value(object_new_iterator_result(&vm->model, hole_as_undefined(value), value == VALUE_HOLE));
}

bool iterator_is_plain(Vm *vm, Value iterator) {
  Lookup lookup;
  if (!is_object(iterator) || !lookup_chain(&vm->model, as_object(iterator), vm->heap.names.next, &lookup) ||
      lookup.state != PROPERTY_DATA) {
    return false;
  }
  const Native *native = native_of(property_read(&vm->model, &lookup));
  lookup_chain(&vm->model, as_object(iterator), name_key(&vm->heap, "return"), &lookup);
  return native && native->function == iterator_next && is_instance(iterator, native->variant) &&
         lookup.state == PROPERTY_ABSENT;
}

static const Native iterator_methods[] = {{"@@iterator", return_receiver, 0, 0, 0}, {0}};

bool iterator_drain(Vm *vm, Value iterator, Visitor *visit, void *context) {
  Function *itself = native_new(vm, iterator_methods, as_string(vm->heap.names.empty));
  return vm_iterate(vm, iterator, object_value(itself), visit, context);
}

void install_iterators(Vm *vm) {
  static const Native string_methods[] = {{"@@iterator", string_iterate, 0, 0, 0}, {0}};
  static const Native next_methods[][2] = {
      {{"next", iterator_next, 0, JS_ARRAY_ITERATOR_TYPE, NATIVE_ITERATOR_NEXT}},
      {{"next", iterator_next, 0, JS_STRING_ITERATOR_TYPE, NATIVE_ITERATOR_NEXT}},
      {{"next", iterator_next, 0, JS_MAP_ITERATOR_TYPE, NATIVE_ITERATOR_NEXT}},
      {{"next", iterator_next, 0, JS_SET_ITERATOR_TYPE, NATIVE_ITERATOR_NEXT}},
  };
  VmRoots *roots = &vm->roots;
  Map **maps[] = {&roots->array_iterator_map, &roots->string_iterator_map, &roots->map_iterator_map,
                  &roots->set_iterator_map};

  Object *iterator_prototype = install_object(vm, vm->model.roots.object_prototype);
  install_natives(vm, iterator_prototype, iterator_methods);
  for (unsigned i = 0; i < COUNT_OF(maps); i++) {
    Object *prototype = install_object(vm, iterator_prototype);
    install_natives(vm, prototype, next_methods[i]);
    InstanceType type = next_methods[i]->variant;
    install_tag(vm, prototype, iterator_tags[type]);
    *maps[i] = map_new_root(&vm->model, type, HOLEY_ELEMENTS, 0, prototype);
  }
  install_natives(vm, prototype_of_class(roots->primitive_constructors[PRIMITIVE_STRING]), string_methods);
  vm->step_iterator = step_iterator;
}
