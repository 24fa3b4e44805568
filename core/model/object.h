// Invariant: in fast mode, the map alone says which slot holds each field.
//
//   +-----+------------+----------+--------------------+---------------------+
//   | map | properties | elements | what its type adds | in-object slots ... |
//   +-----+------------+----------+--------------------+---------------------+
//
// A slot holds a HeapNumber in its box: read it through unboxed. A Double field's box is its own, and is overwritten
// in place. Any other box may be shared, and never changes.
#ifndef SHAPELAB_MODEL_OBJECT_H
#define SHAPELAB_MODEL_OBJECT_H

#include "model/model.h"

// Dictionary elements, with the numbers of V8's NumberDictionary that decide the way back to fast ones.
typedef struct {
  Table table;
  uint32_t v8_capacity;
  uint32_t v8_deleted;
  uint32_t max_index;
  bool is_pinned;  // V8: requires_slow_elements.
} ElementDictionary;

// In both dictionaries, an entry's `details` are its attributes, and IS_ACCESSOR.
struct Object {
  Cell cell;
  uint32_t id;
  Map *map;
  union {
    FixedArray *properties;
    Table *dictionary;
  };
  union {
    FixedArray *elements;  // Every slot past an array's length holds the hole.
    ElementDictionary *element_dictionary;
  };
};

// What an array literal or a `new Array` has learnt. It lives outside the heap.
typedef struct {
  ElementsKind kind;
  uint32_t line;
  bool has_been_double;  // Then its boilerplate is copy-on-write no more.
} AllocationSite;

typedef struct {
  Object object;
  uint32_t length;
  AllocationSite *site;  // Or NULL.
} Array;

// Also a DataView, whose length counts bytes.
typedef struct {
  Object object;
  Object *buffer;
  ByteArray *data;  // The buffer's.
  uint32_t byte_offset;
  uint32_t length;
} TypedArray;

typedef struct {
  Object object;
  void *code;  // The vm's: its Code for a CELL_CLOSURE, its Native for a CELL_NATIVE.
  FixedArray *context;
  String *name;
  Map *initial_map;  // The root of its instances, once it has one.
  Value prototype;   // The hole until it is first asked for.
} Function;

// A primitive's wrapper; a Date; a Map, Set, WeakMap or WeakSet around its Table; an ArrayBuffer around its ByteArray.
typedef struct {
  Object object;
  Value value;
} Wrapper;

typedef struct {
  Object object;
  Value context;  // Of an aliased one: the FixedArray that holds the parameters,
  Value aliases;  // and a FixedArray of each one's index in it, or the hole.
} Arguments;

// Its one field is `lastIndex`.
typedef struct {
  Object object;
  Value source;
  Value flags;    // A Smi.
  Value pattern;  // What the built-ins compiled from those two.
} RegExp;

static inline InstanceType type_of_object(const Object *object) { return object->map->instance_type; }
static inline ElementsKind kind_of(const Object *object) { return object->map->elements_kind; }
static inline bool is_array(Value value) { return is_object(value) && as_object(value)->cell.type == CELL_ARRAY; }
_Static_assert(CELL_CLOSURE + 1 == CELL_NATIVE && CELL_NATIVE + 1 == CELL_TYPE_COUNT, "Functions are the last cells");
static inline bool is_callable(Value value) { return is_object(value) && as_object(value)->cell.type >= CELL_CLOSURE; }
static inline Array *as_array(Value value) { return as_pointer(value); }
static inline Function *as_function(Value value) { return as_pointer(value); }

static inline bool is_instance(Value value, InstanceType type) {
  return is_object(value) && type_of_object(as_object(value)) == type;
}

static inline bool is_proxy(Value value) {
  return is_instance(value, JS_PROXY_TYPE) || is_instance(value, JS_CALLABLE_PROXY_TYPE);
}

enum { PROXY_TARGET, PROXY_HANDLER, PROXY_PART_COUNT };

// A proxy of a function is a native, which has them in its context.
static inline Value *proxy_parts(const Object *proxy) {
  return proxy->cell.type == CELL_NATIVE ? ((Function *)proxy)->context->items : &((Wrapper *)proxy)->value;
}

// Its internal methods answer for all its keys and for its prototype, as a Proxy's do. So its map has no prototype, and
// it holds only private names. V8: a special receiver.
static inline bool object_is_opaque(const Model *model, const Object *object) {
  return model->is_opaque_type[type_of_object(object)];
}

static inline Value *object_slots(const Object *object) {
  return (Value *)((char *)object + object->map->slots_offset);
}

static inline Value *object_field(const Object *object, unsigned field) {
  unsigned inobject = object->map->inobject;
  return field < inobject ? &object_slots(object)[field] : &object->properties->items[field - inobject];
}

// `type` is the field's. A HeapNumber is a heap object too. V8: Object::FitsRepresentation, FieldType::NowContains.
static inline bool representation_holds(Representation representation, Value type, Value value) {
  if (representation == REP_SMI) return is_smi(value);
  if (representation == REP_DOUBLE) return is_number(value);
  if (!is_oddball(type)) return is_object(value) && as_object(value)->map == as_pointer(type);
  return representation == REP_TAGGED || (representation == REP_HEAP_OBJECT && !is_smi(value));
}

// What a field holds for a value that fits it. In a Double field even a Smi gets a box.
static inline Value field_slot(Model *model, Representation representation, Value value) {
  return boxed(model, representation == REP_DOUBLE && is_smi(value) ? double_value(as_smi(value)) : value);
}

static inline void field_store(Model *model, Value *slot, Representation representation, Value value) {
  if (representation == REP_DOUBLE && is_box(*slot) && is_number(value)) {
    ((HeapNumber *)as_pointer(*slot))->number = double_value(as_number(value));
  } else {
    *slot = field_slot(model, representation, value);
  }
}

// Everything after the header is undefined: a type that adds anything but Values must set it.
static inline void *object_allocate(Model *model, Map *map, size_t header_size) {
  Object *object = heap_allocate(&model->heap, map->cell_type, map->object_size);
  object->id = model->heap.next_id++;
  object->map = map;
  object->properties = object->elements = model->heap.empty_array;
  Value *end = (Value *)((char *)object + map->object_size);
  for (Value *slot = (Value *)((char *)object + header_size); slot < end; slot++) *slot = VALUE_UNDEFINED;
  if (UNLIKELY(model->costs)) model_count(model, COST_BYTES, map_instance_size(model, map));
  return object;
}

// An object of any type and mode, empty. If `map` is a constructor's root, this counts for slack tracking.
void *object_new(Model *model, Map *map);
Object *object_new_plain(Model *model);  // {}
Object *object_new_iterator_result(Model *model, Value value, bool done);

// A copy on the same map. Only copy-on-write elements and immutable boxes are shared.
Object *object_copy(Model *model, const Object *source);

void backing_resize(Model *model, Object *object, unsigned length);

// Moves an object off a deprecated map, as a cache's miss does. V8: JSObject::MigrateInstance.
void object_migrate(Model *model, Object *object);

// `rule` is the event that says why.
void object_normalize(Model *model, Object *object, EventKind rule, Key key);
void object_make_fast(Model *model, Object *object);  // V8: JSObject::MigrateSlowToFast.

// prototypes.c

// The caller has checked that it is extensible, and that no cycle results. `prototype` may be NULL.
void object_set_prototype(Model *model, Object *object, Object *prototype);
// Marks `first` and the prototypes above it, and makes them fast. V8: JSObject::MakePrototypesFast.
void prototypes_make_fast(Model *model, Object *first);
// An empty, unmarked prototype in dictionary mode.
Object *object_new_prototype(Model *model, Object *prototype, unsigned inobject);

// slack.c

// Makes the root for a constructor's instances, and starts slack tracking. `base` is the root of the built-in that
// it extends, or the map of {}. V8: JSFunction::EnsureHasInitialMap, JSFunction::GetDerivedMap.
Map *function_make_initial_map(Model *model, Function *function, Map *base, unsigned expected_properties,
                               bool is_derived);
Value function_prototype(Model *model, Function *function);
void function_set_prototype(Model *model, Function *function, Value prototype);

// integrity.c

typedef enum { LEVEL_NONEXTENSIBLE, LEVEL_SEALED, LEVEL_FROZEN } IntegrityLevel;

void object_lock(Model *model, Object *object, IntegrityLevel level);
bool object_is_locked(Model *model, Object *object, IntegrityLevel level);

#endif
