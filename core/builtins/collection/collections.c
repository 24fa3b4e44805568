#include "builtins/collection/collections.h"

#include "builtins/array/array_like.h"
#include "builtins/iterators.h"

// The low bits of a native's variant, below its operation. The order is that of the instance types.
typedef enum { MAP, SET, WEAK_MAP, WEAK_SET } Collection;
enum { IS_SET = 1, IS_WEAK = 2, COLLECTION_MASK = 3, OPERATION_SHIFT = 2 };

static const InstanceType instance_types[] = {
    [MAP] = JS_MAP_TYPE, [SET] = JS_SET_TYPE, [WEAK_MAP] = JS_WEAK_MAP_TYPE, [WEAK_SET] = JS_WEAK_SET_TYPE};

static NativeFunction collection_construct;

static const Native constructors[] = {
    {"Map", collection_construct, 0, MAP, NATIVE_CONSTRUCTOR},
    {"Set", collection_construct, 0, SET, NATIVE_CONSTRUCTOR},
    {"WeakMap", collection_construct, 0, WEAK_MAP, NATIVE_CONSTRUCTOR},
    {"WeakSet", collection_construct, 0, WEAK_SET, NATIVE_CONSTRUCTOR},
};

static NEVER_INLINE Table *refuse_receiver(Vm *vm, const Frame *call) {
  throw_incompatible_receiver(vm, call, constructors[variant_of(call) & COLLECTION_MASK].name);
  return NULL;
}

static inline FLATTEN Table *this_table(Vm *vm, const Frame *call) {
  bool fits = is_instance(receiver_of(call), instance_types[variant_of(call) & COLLECTION_MASK]);
  return LIKELY(fits) ? table_of(receiver_of(call)) : refuse_receiver(vm, call);
}

Value canonical_number(const Heap *heap, Value key) {
  return is_nan(as_double(key)) ? double_value(NAN) : number_value(heap, as_double(key) + 0.0);
}

// https://tc39.es/ecma262/#sec-canbeheldweakly
static bool can_be_held_weakly(Vm *vm, Value key) {
  return is_object(key) || (is_symbol(key) && !symbol_is_registered(vm, key));
}

static FLATTEN NEVER_INLINE bool put(Vm *vm, Table *table, Collection collection, Value key, Value value) {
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
static FLATTEN Value collection_put(Vm *vm, Frame *call) {
  Table *table = this_table(vm, call);
  return table && put(vm, table, variant_of(call), argument(call, 0), argument(call, 1)) ? receiver_of(call)
                                                                                         : VALUE_EXCEPTION;
}

enum { GET, HAS, DELETE };

// https://tc39.es/ecma262/#sec-map.prototype.get, has and delete.
static FLATTEN Value collection_find(Vm *vm, Frame *call) {
  Table *table = this_table(vm, call);
  if (!table) return VALUE_EXCEPTION;
  TableEntry *entry = table_find(&vm->heap, table, canonical_key(&vm->heap, argument(call, 0)));
  unsigned operation = variant_of(call) >> OPERATION_SHIFT;
  if (operation == GET) return entry ? entry->value : VALUE_UNDEFINED;
  if (operation == DELETE && entry) table_remove(&vm->heap, table, entry);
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
  return iterator_new(vm, map, receiver_of(call), variant_of(call) >> OPERATION_SHIFT);
}

// https://tc39.es/ecma262/#sec-map.prototype.foreach
static FLATTEN Value collection_for_each(Vm *vm, Frame *call) {
  Value *cursor = native_state(call, 2);
  if (!call->is_resumed) {
    if (!this_table(vm, call) || !require_callback(vm, argument(call, 0))) return VALUE_EXCEPTION;
    cursor[0] = cursor[1] = 0;
  }
  const TableEntry *entry = collection_next(receiver_of(call), &cursor[0], &cursor[1]);
  if (!entry) return VALUE_UNDEFINED;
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
  if (!is_set && !read_entry(vm, item, entry)) return false;
  if (filling->adder == VALUE_HOLE) return put(vm, table_of(filling->target), filling->collection, entry[0], entry[1]);
  return !is_exception(vm_call(vm, filling->adder, filling->target, is_set ? 1 : 2, entry));
}

static Value collection_new(Vm *vm, Map *map) {
  Table *table = table_new(&vm->heap, sizeof(Table), 0);
  if (map->instance_type == JS_WEAK_MAP_TYPE || map->instance_type == JS_WEAK_SET_TYPE) table->cell.flags |= TABLE_WEAK;
  Wrapper *wrapper = object_new(&vm->model, map);
  wrapper->value = cell_value(table);
  return object_value(wrapper);
}

Value collection_new_plain(Vm *vm, InstanceType type) {
  return collection_new(vm, as_pointer(*library_slot(vm, TABLE_SINGLES, smi_value(type), VALUE_UNDEFINED)));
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

#define DOING(collection, operation) (collection | operation << OPERATION_SHIFT)

static const Native map_methods[] = {
    {"get", collection_find, 1, DOING(MAP, GET), 0},
    {"set", collection_put, 2, MAP, 0},
    {"has", collection_find, 1, DOING(MAP, HAS), 0},
    {"delete", collection_find, 1, DOING(MAP, DELETE), 0},
    {"clear", collection_clear, 0, MAP, 0},
    {"entries", collection_iterate, 0, DOING(MAP, ITERATE_ENTRIES), 0},
    ALSO_AS("@@iterator"),
    {"forEach", collection_for_each, 1, MAP, 0},
    {"keys", collection_iterate, 0, DOING(MAP, ITERATE_KEYS), 0},
    {"get size", collection_size, 0, MAP, 0},
    {"values", collection_iterate, 0, DOING(MAP, ITERATE_VALUES), 0},
    {0},
};

static const Native set_methods[] = {
    {"has", collection_find, 1, DOING(SET, HAS), 0},
    {"add", collection_put, 1, SET, 0},
    {"delete", collection_find, 1, DOING(SET, DELETE), 0},
    {"clear", collection_clear, 0, SET, 0},
    {"entries", collection_iterate, 0, DOING(SET, ITERATE_ENTRIES), 0},
    {"forEach", collection_for_each, 1, SET, 0},
    {"get size", collection_size, 0, SET, 0},
    {"values", collection_iterate, 0, DOING(SET, ITERATE_VALUES), 0},
    ALSO_AS("keys"),
    ALSO_AS("@@iterator"),
    {"union", set_algebra, 1, UNION, 0},
    {"intersection", set_algebra, 1, INTERSECTION, 0},
    {"difference", set_algebra, 1, DIFFERENCE, 0},
    {"symmetricDifference", set_algebra, 1, SYMMETRIC_DIFFERENCE, 0},
    {"isSubsetOf", set_algebra, 1, IS_SUBSET, 0},
    {"isSupersetOf", set_algebra, 1, IS_SUPERSET, 0},
    {"isDisjointFrom", set_algebra, 1, IS_DISJOINT, 0},
    {0},
};

static const Native weak_map_methods[] = {
    {"delete", collection_find, 1, DOING(WEAK_MAP, DELETE), 0},
    {"get", collection_find, 1, DOING(WEAK_MAP, GET), 0},
    {"set", collection_put, 2, WEAK_MAP, 0},
    {"has", collection_find, 1, DOING(WEAK_MAP, HAS), 0},
    {0},
};

static const Native weak_set_methods[] = {
    {"delete", collection_find, 1, DOING(WEAK_SET, DELETE), 0},
    {"has", collection_find, 1, DOING(WEAK_SET, HAS), 0},
    {"add", collection_put, 1, WEAK_SET, 0},
    {0},
};

void install_collections(Vm *vm) {
  static const Native map_statics[] = {{"groupBy", group_by, 2, JS_MAP_TYPE, 0}, SPECIES_GETTER, {0}};
  static const Native set_statics[] = {SPECIES_GETTER, {0}};
  static const Native *const members[][2] = {
      {map_statics, map_methods}, {set_statics, set_methods}, {NULL, weak_map_methods}, {NULL, weak_set_methods}};
  for (Collection i = MAP; i <= WEAK_SET; i++) {
    Function *constructor = install_tagged_class(vm, &constructors[i], instance_types[i], members[i][0], members[i][1]);
    library_slot(vm, TABLE_SINGLES, smi_value(instance_types[i]), cell_value(constructor->initial_map));
  }
}
