#include "builtins/collections.h"

#include "builtins/array_like.h"
#include "builtins/iterators.h"

// The low bits of a native's variant. The order is that of the instance types.
typedef enum { MAP, SET, WEAK_MAP, WEAK_SET } Collection;
enum { IS_SET = 1, IS_WEAK = 2, COLLECTION_MASK = 3, ITERATION_SHIFT = 2 };

static const char *const collection_names[] = {"Map", "Set", "WeakMap", "WeakSet"};

ALWAYS_INLINE Table *this_table(Vm *vm, const Frame *call) {
  Collection collection = variant_of(call) & COLLECTION_MASK;
  if (LIKELY(is_instance(receiver_of(call), JS_MAP_TYPE + collection))) return table_of(receiver_of(call));
  throw_incompatible_receiver(vm, call, collection_names[collection]);
  return NULL;
}

// https://tc39.es/ecma262/#sec-canbeheldweakly
static bool can_be_held_weakly(Vm *vm, Value key) {
  return is_object(key) || (is_symbol(key) && !symbol_is_registered(vm, key));
}

static bool put(Vm *vm, Table *table, Collection collection, Value key, Value value) {
  if ((collection & IS_WEAK) && !can_be_held_weakly(vm, key)) {
    vm_type_error(vm, collection & IS_SET ? "Invalid value used in weak set" : "Invalid value used as weak map key");
    return false;
  }
  Value canonical = canonical_key(&vm->heap, key);
  TableEntry *entry = table_find(&vm->heap, table, canonical);
  if (!entry) {
    entry = table_add(&vm->heap, table, canonical, value);
    entry->details = is_smi(canonical) && is_double(key) && canonical != smi_value(0);
  }
  entry->value = collection & IS_SET ? entry_key(entry) : value;
  return true;
}

// https://tc39.es/ecma262/#sec-map.prototype.set
// https://tc39.es/ecma262/#sec-set.prototype.add
static Value collection_put(Vm *vm, Frame *call) {
  Table *table = this_table(vm, call);
  return table && put(vm, table, variant_of(call), argument(call, 0), argument(call, 1)) ? receiver_of(call)
                                                                                         : VALUE_EXCEPTION;
}

static TableEntry *find_argument(Vm *vm, const Frame *call, const Table *table) {
  return table_find(&vm->heap, table, canonical_key(&vm->heap, argument(call, 0)));
}

// https://tc39.es/ecma262/#sec-map.prototype.get
static Value collection_get(Vm *vm, Frame *call) {
  const Table *table = this_table(vm, call);
  if (!table) return VALUE_EXCEPTION;
  const TableEntry *entry = find_argument(vm, call, table);
  return entry ? entry->value : VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-map.prototype.has
static Value collection_has(Vm *vm, Frame *call) {
  const Table *table = this_table(vm, call);
  return table ? boolean_value(find_argument(vm, call, table)) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-map.prototype.delete
static Value collection_delete(Vm *vm, Frame *call) {
  Table *table = this_table(vm, call);
  if (!table) return VALUE_EXCEPTION;
  TableEntry *entry = find_argument(vm, call, table);
  if (entry) table_remove(&vm->heap, table, entry);
  return boolean_value(entry);
}

// https://tc39.es/ecma262/#sec-map.prototype.clear
static Value collection_clear(Vm *vm, Frame *call) {
  Table *table = this_table(vm, call);
  if (!table) return VALUE_EXCEPTION;
  table_clear(&vm->heap, table);
  return VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-get-map.prototype.size
static Value collection_size(Vm *vm, Frame *call) {
  const Table *table = this_table(vm, call);
  return table ? smi_value((int32_t)table->count) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-createmapiterator
static Value collection_iterate(Vm *vm, Frame *call) {
  if (!this_table(vm, call)) return VALUE_EXCEPTION;
  Map *map = variant_of(call) & IS_SET ? vm->roots.set_iterator_map : vm->roots.map_iterator_map;
  return iterator_new(vm, map, receiver_of(call), variant_of(call) >> ITERATION_SHIFT);
}

// https://tc39.es/ecma262/#sec-map.prototype.foreach
static Value collection_for_each(Vm *vm, Frame *call) {
  Value *cursor = native_state(call, 2);
  if (!call->is_resumed) {
    if (!this_table(vm, call) || !require_callback(vm, argument(call, 0))) return VALUE_EXCEPTION;
    cursor[0] = cursor[1] = 0;
  }
  const TableEntry *entry = collection_next(receiver_of(call), &cursor[0], &cursor[1]);
  if (!entry) return VALUE_UNDEFINED;
  if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  Value arguments[] = {entry->value, entry_key(entry), receiver_of(call)};
  return vm_call_and_resume(vm, argument(call, 0), argument(call, 1), 3, arguments);
}

typedef struct {
  Value target;
  Value adder;  // The hole if it is the built-in one.
  Collection collection;
} Filling;

// https://tc39.es/ecma262/#sec-add-entries-from-iterable
static bool add_item(Vm *vm, Value item, void *context) {
  const Filling *filling = context;
  bool is_set = filling->collection & IS_SET;
  Value entry[] = {item, item};
  if (!is_set && !is_object(item)) return vm_type_error(vm, "Iterator value %v is not an entry object", item), false;
  for (unsigned k = 0; k < 2 && !is_set; k++) {
    if (is_exception(entry[k] = hole_as_undefined(element_if_present(vm, as_object(item), k)))) return false;
  }
  if (filling->adder == VALUE_HOLE) return put(vm, table_of(filling->target), filling->collection, entry[0], entry[1]);
  return !is_exception(vm_call(vm, filling->adder, filling->target, is_set ? 1 : 2, entry));
}

static Value collection_new(Vm *vm, Map *map) {
  Table *table = table_new(&vm->heap, sizeof(Table), 0);
  if (map->instance_type >= JS_WEAK_MAP_TYPE) table->cell.flags |= TABLE_WEAK;
  Wrapper *wrapper = object_new(&vm->model, map);
  wrapper->value = cell_value(table);
  return object_value(wrapper);
}

static Key root_key(Vm *vm, InstanceType type) { return name_key(&vm->heap, collection_names[type - JS_MAP_TYPE]); }

static void keep_root(Vm *vm, Map *root) {
  table_add(&vm->heap, vm->roots.library_state->dictionary, root_key(vm, root->instance_type), cell_value(root));
}

Value collection_new_plain(Vm *vm, InstanceType type) {
  return collection_new(
      vm, as_pointer(table_find(&vm->heap, vm->roots.library_state->dictionary, root_key(vm, type))->value));
}

// https://tc39.es/ecma262/#sec-map-iterable
static Value collection_construct(Vm *vm, Frame *call) {
  Collection collection = variant_of(call);
  Map *map = require_new(vm, call) ? map_for_construct(vm, call) : NULL;
  if (!map) return VALUE_EXCEPTION;
  Value target = collection_new(vm, map);
  if (is_nullish(argument(call, 0))) return target;

  Key name = collection & IS_SET ? name_key(&vm->heap, "add") : vm->heap.names.set;
  Value adder = vm_get(vm, target, name);
  if (is_exception(adder)) return adder;
  if (!is_callable(adder)) {
    return vm_type_error(vm, "'%v' returned for property '%k' of object '%v' is not a function", adder, name, target);
  }
  const Native *native = native_of(adder);
  bool is_built_in = native && native->function == collection_put && native->variant == collection;
  Filling filling = {target, is_built_in ? VALUE_HOLE : adder, collection};
  return vm_iterate(vm, argument(call, 0), VALUE_HOLE, add_item, &filling) ? target : VALUE_EXCEPTION;
}

typedef struct {
  Table *groups;
  Value callback;
  uint32_t index;
} Grouping;

static bool add_to_group(Vm *vm, Value value, void *context) {
  Grouping *grouping = context;
  Value key = vm_call(vm, grouping->callback, VALUE_UNDEFINED, 2, (Value[]){value, index_value(vm, grouping->index++)});
  if (is_exception(key)) return false;
  key = canonical_key(&vm->heap, key);
  TableEntry *group = table_find(&vm->heap, grouping->groups, key);
  if (!group)
    group = table_add(&vm->heap, grouping->groups, key, object_value(array_new(&vm->model, PACKED_ELEMENTS, 0, 1)));
  array_push(&vm->model, as_array(group->value), &value, 1);
  return true;
}

// https://tc39.es/ecma262/#sec-map.groupby
static Value map_group_by(Vm *vm, Frame *call) {
  if (is_nullish(argument(call, 0))) return vm_type_error(vm, "Map.groupBy called on null or undefined");
  if (!require_callback(vm, argument(call, 1))) return VALUE_EXCEPTION;
  Value map = collection_new_plain(vm, JS_MAP_TYPE);
  Grouping grouping = {table_of(map), argument(call, 1), 0};
  if (!vm_iterate(vm, argument(call, 0), VALUE_HOLE, add_to_group, &grouping)) return VALUE_EXCEPTION;
  TableCursor cursor = {0};
  for (const TableEntry *group; (group = table_next(grouping.groups, &cursor));) {
    elements_resize(&vm->model, as_object(group->value), as_array(group->value)->length);
  }
  return map;
}

#define ITERATING(collection, kind) (collection | kind << ITERATION_SHIFT)

static const Native map_methods[] = {
    {"get", collection_get, 1, MAP, 0},
    {"set", collection_put, 2, MAP, 0},
    {"has", collection_has, 1, MAP, 0},
    {"delete", collection_delete, 1, MAP, 0},
    {"clear", collection_clear, 0, MAP, 0},
    {"entries", collection_iterate, 0, ITERATING(MAP, ITERATE_ENTRIES), 0},
    {"forEach", collection_for_each, 1, MAP, 0},
    {"keys", collection_iterate, 0, ITERATING(MAP, ITERATE_KEYS), 0},
    {"get size", collection_size, 0, MAP, 0},
    {"values", collection_iterate, 0, ITERATING(MAP, ITERATE_VALUES), 0},
    {0},
};

static const Native set_methods[] = {
    {"has", collection_has, 1, SET, 0},
    {"add", collection_put, 1, SET, 0},
    {"delete", collection_delete, 1, SET, 0},
    {"clear", collection_clear, 0, SET, 0},
    {"entries", collection_iterate, 0, ITERATING(SET, ITERATE_ENTRIES), 0},
    {"forEach", collection_for_each, 1, SET, 0},
    {"get size", collection_size, 0, SET, 0},
    {"values", collection_iterate, 0, ITERATING(SET, ITERATE_VALUES), 0},
    {0},
};

static const Native weak_map_methods[] = {
    {"delete", collection_delete, 1, WEAK_MAP, 0},
    {"get", collection_get, 1, WEAK_MAP, 0},
    {"set", collection_put, 2, WEAK_MAP, 0},
    {"has", collection_has, 1, WEAK_MAP, 0},
    {0},
};

static const Native weak_set_methods[] = {
    {"delete", collection_delete, 1, WEAK_SET, 0},
    {"has", collection_has, 1, WEAK_SET, 0},
    {"add", collection_put, 1, WEAK_SET, 0},
    {0},
};

void install_collections(Vm *vm) {
  static const Native map_statics[] = {{"groupBy", map_group_by, 2, 0, 0}, SPECIES_GETTER, {0}};
  static const Native set_statics[] = {SPECIES_GETTER, {0}};
  static const Native constructors[] = {
      {"Map", collection_construct, 0, MAP, NATIVE_CONSTRUCTOR},
      {"Set", collection_construct, 0, SET, NATIVE_CONSTRUCTOR},
      {"WeakMap", collection_construct, 0, WEAK_MAP, NATIVE_CONSTRUCTOR},
      {"WeakSet", collection_construct, 0, WEAK_SET, NATIVE_CONSTRUCTOR},
  };
  Function *map = install_tagged_class(vm, &constructors[MAP], JS_MAP_TYPE, map_statics, map_methods);
  install_alias(vm, prototype_of_class(map), "@@iterator", "entries");
  keep_root(vm, map->initial_map);

  Function *set = install_tagged_class(vm, &constructors[SET], JS_SET_TYPE, set_statics, set_methods);
  install_alias(vm, prototype_of_class(set), "keys", "values");
  install_alias(vm, prototype_of_class(set), "@@iterator", "values");
  install_natives(vm, prototype_of_class(set), set_algebra_methods);
  keep_root(vm, set->initial_map);

  install_tagged_class(vm, &constructors[WEAK_MAP], JS_WEAK_MAP_TYPE, NULL, weak_map_methods);
  install_tagged_class(vm, &constructors[WEAK_SET], JS_WEAK_SET_TYPE, NULL, weak_set_methods);
}
