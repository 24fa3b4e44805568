#include "builtins/object/keys.h"

#include "builtins/array/array_like.h"

bool spend_on_properties(Vm *vm, const Object *object) {
  bool is_sparse = kind_has_dictionary(kind_of(object));
  return vm_spend(vm, (is_sparse ? object->element_dictionary->table.count : object->elements->length) +
                          (object->map->is_dictionary ? object->dictionary->count : object->map->descriptor_count));
}

bool reserve_keys(Vm *vm, const Object *object) {
  return vm_reserve_keys(vm, object) && spend_on_properties(vm, object);
}

Object *to_listable(Vm *vm, Value value) {
  Object *object = vm_to_object(vm, value);
  return object && reserve_keys(vm, object) ? object : NULL;
}

static bool has_only_descriptors(const Vm *vm, const Object *object) {
  return !object->map->is_dictionary && object->elements == vm->heap.empty_array && has_flat_store(object) &&
         !object_is_opaque(&vm->model, object);
}

bool key_walk_start(Vm *vm, Object *object, unsigned filter, KeyWalk *walk) {
  *walk = (KeyWalk){.object = object, .map = object->map};
  return has_only_descriptors(vm, object) || (walk->keys = vm_own_keys(vm, object, filter));
}

FLATTEN bool key_walk_next(KeyWalk *walk) {
  walk->value = VALUE_HOLE;
  if (walk->keys) {
    if (walk->index == walk->keys->length) return false;
    walk->key = walk->keys->items[walk->index++];
    return true;
  }
  while (walk->index < walk->map->descriptor_count) {
    const Descriptor *descriptor = map_descriptor(walk->map, walk->index++);
    if (!is_string(descriptor->key) || (descriptor->attributes & DONT_ENUM)) continue;
    walk->key = descriptor->key;
    if (walk->object->map == walk->map && !descriptor->is_accessor) {
      walk->value = unboxed(*object_field(walk->object, descriptor->field));
    }
    return true;
  }
  return false;
}

// A symbol or a property that is not enumerable; or only such a property that is an accessor.
static bool has_hidden_key(const Map *map, bool only_accessors) {
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    const Descriptor *descriptor = map_descriptor(map, i);
    bool is_hidden = is_symbol(descriptor->key) || (descriptor->attributes & DONT_ENUM);
    if (is_hidden && (!only_accessors || (descriptor->is_accessor && is_string(descriptor->key)))) return true;
  }
  return false;
}

Value object_list_keys(Vm *vm, Object *object, unsigned filter, ElementsKind kind) {
  Model *model = &vm->model;
  Map *map = object->map;
  bool is_enumerable_only = filter & KEYS_ENUMERABLE_ONLY;
  bool caches = !map->is_dictionary && !(filter & KEYS_SYMBOLS) && (is_enumerable_only || !has_hidden_key(map, false));
  FixedArray *keys = caches ? map_enum_keys(model, map) : NULL;
  if (!keys || !has_only_descriptors(vm, object)) keys = vm_own_keys(vm, object, filter);
  if (!keys) return VALUE_EXCEPTION;
  Array *array = array_new(model, kind, keys->length, keys->length);
  for (uint32_t i = 0; i < keys->length; i++) {
    Key key = keys->items[i];
    if (key_is_index(key) && !vm_spend(vm, 1)) return VALUE_EXCEPTION;
    array->object.elements->items[i] = key_is_index(key) ? key_to_value(&vm->heap, key) : key;
  }
  return object_value(array);
}

// https://tc39.es/ecma262/#sec-object.keys and https://tc39.es/ecma262/#sec-getownpropertykeys
Value object_keys(Vm *vm, Frame *call) {
  Object *object = to_listable(vm, argument(call, 0));
  unsigned filter = variant_of(call);
  if (!object) return VALUE_EXCEPTION;
  return object_list_keys(vm, object, filter, filter == KEYS_SYMBOLS ? HOLEY_ELEMENTS : PACKED_ELEMENTS);
}

// https://tc39.es/ecma262/#sec-enumerableownproperties
Value object_values(Vm *vm, Frame *call) {
  Object *object = to_listable(vm, argument(call, 0));
  KeyWalk walk;
  if (!object || !key_walk_start(vm, object, KEYS_STRINGS, &walk)) return VALUE_EXCEPTION;
  // Only V8's fast path, which needs the map's keys cached and gives up at an accessor, makes a PACKED array.
  bool is_packed = !walk.keys && object->map->enum_cache &&
                   (object->map->enum_cache->length == 0 || !has_hidden_key(object->map, true));
  uint32_t room = walk.keys ? walk.keys->length : object->map->descriptor_count;
  ValueList values = {fixed_array_new(&vm->heap, room), 0};
  while (key_walk_next(&walk)) {
    Value value = walk.value;
    if (value == VALUE_HOLE) {
      is_packed = false;
      value = vm_get_own(vm, object, walk.key, ENUMERABLE_ONLY);
      if (value == VALUE_HOLE) continue;
      if (is_exception(value) || !vm_spend(vm, 1)) return VALUE_EXCEPTION;
    }
    if (variant_of(call) == ITERATE_ENTRIES) value = pair_new(vm, key_to_value(&vm->heap, walk.key), value);
    values.array->items[values.count++] = value;
  }
  ElementsKind kind = is_packed ? PACKED_ELEMENTS : HOLEY_ELEMENTS;
  return object_value(array_from_values(&vm->model, kind, values.array->items, values.count));
}
