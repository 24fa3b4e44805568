// Invariant: a map describes its objects by the first `descriptor_count` entries of a descriptor array. The maps of
// one chain share that array, and only the last of them, its owner, may append to it.
//
//   root --x--> map --y--> map         A map points at its children through `transitions`, and they at it.
//                 \         | (own)
//                  +--> [ x | y ]
#ifndef SHAPELAB_MODEL_MAP_H
#define SHAPELAB_MODEL_MAP_H

#include "heap/table.h"
#include "model/kinds.h"

typedef struct Map Map;
typedef struct Model Model;

// Name, how %DebugPrint titles the object, V8's header size in slots and in further bytes, and the number of Values
// that our struct adds to Object.
// clang-format off
#define INSTANCE_TYPES(X)                                  \
  X(OBJECT, "JS_OBJECT_TYPE", 3, 0, 0)                     \
  X(ARRAY, "JSArray", 4, 0, 0)                             \
  X(FUNCTION, "Function", 8, 0, 0)                         \
  X(METHOD, "Function", 7, 0, 0)                           \
  X(NATIVE, "Function", 7, 0, 0)                           \
  X(ERROR, "JS_ERROR_TYPE", 3, 0, 0)                       \
  X(ARGUMENTS, "JS_ARGUMENTS_OBJECT_TYPE", 3, 0, 2)        \
  X(PRIMITIVE_WRAPPER, "JSPrimitiveWrapper", 4, 0, 1)      \
  X(DATE, "JSDate", 11, 8, 1)                              \
  X(PROXY, "JSProxy", 4, 0, 2)                             \
  X(CALLABLE_PROXY, "JSProxy", 4, 0, 0)                    \
  X(MAP, "JSMap", 4, 0, 1)                                 \
  X(SET, "JSSet", 4, 0, 1)                                 \
  X(WEAK_MAP, "JSWeakMap", 4, 0, 1)                        \
  X(WEAK_SET, "JSWeakSet", 4, 0, 1)                        \
  X(ARRAY_BUFFER, "JSArrayBuffer", 4, 56, 1)               \
  X(TYPED_ARRAY, "JSTypedArray", 5, 56, 0)                 \
  X(DATA_VIEW, "JSDataView", 4, 48, 0)                     \
  X(ARRAY_ITERATOR, "JSArrayIterator", 6, 0, 4)            \
  X(STRING_ITERATOR, "JSStringIterator", 5, 0, 4)          \
  X(MAP_ITERATOR, "JSMapIterator", 5, 0, 4)                \
  X(SET_ITERATOR, "JSSetIterator", 5, 0, 4)                \
  X(REG_EXP, "JSRegExp", 6, 0, 3)                          \
  X(REG_EXP_STRING_ITERATOR, "JSRegExpStringIterator", 6, 0, 3) \
  X(GLOBAL, "JSGlobalProxy", 3, 0, 0)
// clang-format on

#define AS_INSTANCE_TYPE(name, title, slots, bytes, values) JS_##name##_TYPE,
typedef enum { INSTANCE_TYPES(AS_INSTANCE_TYPE) INSTANCE_TYPE_COUNT } InstanceType;

enum {
  MAX_DESCRIPTORS = 1020,   // V8: kMaxNumberOfDescriptors.
  MAX_INOBJECT = 252,       // V8: JSObject::kMaxInObjectProperties.
  MAX_TRANSITIONS = 1536,   // V8: TransitionsAccessor::kMaxNumberOfTransitions.
  FIELDS_ADDED = 3,         // V8: JSObject::kFieldsAdded. The property array grows by this many slots.
  SLACK_COUNTER_START = 7,  // V8: Map::kSlackTrackingCounterStart.
  NO_MAP_NUMBER = -1,
};

// V8's PropertyAttributes: 0 is an ordinary property.
typedef unsigned Attributes;
enum { READ_ONLY = 1, DONT_ENUM = 2, DONT_DELETE = 4, ALL_ATTRIBUTES = 7, IS_ACCESSOR = 8 };

//   None --> Smi --> Double --> Tagged
//      \---> HeapObject -------/
// Each has V8's name, and its letter in traces.
// clang-format off
#define REPRESENTATIONS(X) \
  X(NONE, "None", 'v') X(SMI, "Smi", 's') X(DOUBLE, "Double", 'd') \
  X(HEAP_OBJECT, "HeapObject", 'h') X(TAGGED, "Tagged", 't')
// clang-format on

#define AS_REPRESENTATION(name, words, letter) REP_##name,
typedef enum { REPRESENTATIONS(AS_REPRESENTATION) } Representation;

// A field's type is one of these, or the one map (a cell_value) that all its values have had.
#define FIELD_TYPE_NONE VALUE_NULL
#define FIELD_TYPE_ANY VALUE_UNDEFINED

// An accessor that the engine provides, and that JavaScript sees as a data property. V8: AccessorInfo.
typedef enum {
  INTRINSIC_ARRAY_LENGTH,
  INTRINSIC_STRING_LENGTH,
  INTRINSIC_FUNCTION_LENGTH,
  INTRINSIC_FUNCTION_NAME,
  INTRINSIC_FUNCTION_PROTOTYPE,
  INTRINSIC_NULL,  // A sloppy function's `arguments` and `caller`.
  INTRINSIC_ARGUMENTS_ITERATOR,
} Intrinsic;

typedef struct {
  Cell cell;
  Value getter;  // Null if it was never given.
  Value setter;
} AccessorPair;

typedef struct {
  Key key;
  Value value;  // A field's type. For an accessor, its AccessorPair (a cell_value) or Intrinsic (a Smi).
  uint16_t field;
  uint8_t attributes;
  uint8_t representation;
  bool is_accessor;
  bool is_const;
} Descriptor;

typedef struct {
  Cell cell;
  uint32_t id;
  uint16_t count;
  uint16_t room;
  Descriptor items[];
} DescriptorArray;

// What belongs to an object because it is a prototype. It passes from each of the object's maps to the next.
typedef struct {
  Cell cell;
  Map *object_create_map;
  FixedArray *dictionary_maps;  // Those that its children share. V8: NormalizedMapCache.
  uint32_t changed_at;          // The model's epoch when it last changed while watched.
  uint32_t chain_watched_at;    // 1 more than the last epoch in which it, and all above it, were found watched.
  bool is_watched;              // A cache has relied on it since it changed.
  bool should_be_fast;          // The mark.
} PrototypeInfo;

// How a map came to be, and so what its edge from its parent stands for.
typedef enum {
  ORIGIN_BUILT_IN,
  ORIGIN_LITERAL,
  ORIGIN_CONSTRUCTOR,
  ORIGIN_OBJECT_CREATE,
  ORIGIN_PROPERTY,  // Its last descriptor.
  ORIGIN_ELEMENTS_KIND,
  ORIGIN_PREVENT_EXTENSIONS,
  ORIGIN_SEAL,
  ORIGIN_FREEZE,
  ORIGIN_SET_PROTOTYPE,
  ORIGIN_NORMALIZED,
  ORIGIN_AS_PROTOTYPE,
  ORIGIN_MADE_FAST,
} MapOrigin;

static inline bool origin_is_lock(MapOrigin origin) {
  return origin == ORIGIN_PREVENT_EXTENSIONS || origin == ORIGIN_SEAL || origin == ORIGIN_FREEZE;
}

static inline bool origin_is_root(MapOrigin origin) {
  return origin == ORIGIN_BUILT_IN || origin == ORIGIN_LITERAL || origin == ORIGIN_CONSTRUCTOR ||
         origin == ORIGIN_OBJECT_CREATE;
}

struct Map {
  Cell cell;
  Object *prototype;    // NULL for null.
  Object *constructor;  // For a derived class, the class itself.
  Map *back_pointer;    // The map that it is a child of. NULL for a root.
  DescriptorArray *descriptors;
  FixedArray *transitions;            // Pairs of an edge's key and its child, then holes. See map_child.
  FixedArray *prototype_transitions;  // The maps that setPrototypeOf made from this one, then holes.
  PrototypeInfo *prototype_info;      // Set exactly when it is a prototype's map.
  FixedArray *enum_cache;             // Its enumerable string keys, once something has listed them.

  uint32_t id;
  uint32_t key_filter;  // The key_bit of each of its descriptors, so that most absent keys need no search.
  int32_t number;       // The 2 of "M2": given when a program's object first takes this map or one below it.
  uint32_t line;        // Where it was made; 0 for a built-in map.

  uint16_t object_size;  // Of our own cell, in bytes.
  uint16_t descriptor_count;
  uint16_t field_count;
  uint16_t transition_count;
  uint8_t header_size;   // V8's, in bytes.
  uint8_t slots_offset;  // Where the in-object slots start in our own cell.
  uint8_t cell_type;
  uint8_t instance_type;
  uint8_t elements_kind;
  uint8_t inobject;
  uint8_t unused;   // Free in-object slots while there are any, and then free slots of the property array.
  uint8_t counter;  // Of slack tracking.
  uint8_t origin;

  bool is_dictionary : 1;
  bool is_deprecated : 1;
  bool is_extensible : 1;
  bool owns_descriptors : 1;
  bool is_stable : 1;  // No object has left it, as far as V8 has noticed.
  bool is_migration_target : 1;
  bool has_dependents : 1;
};

static inline bool map_is_prototype(const Map *map) { return map->prototype_info != NULL; }
static inline bool map_is_callable(const Map *map) {
  return map->cell_type == CELL_CLOSURE || map->cell_type == CELL_NATIVE;
}
static inline Descriptor *map_descriptor(const Map *map, unsigned index) { return &map->descriptors->items[index]; }
static inline Descriptor *map_last_descriptor(const Map *map) { return map_descriptor(map, map->descriptor_count - 1); }
static inline Map *map_child(const Map *map, unsigned index) {
  return as_pointer(map->transitions->items[index * 2 + 1]);
}

// Its children are never recorded. V8: Map::IsDetached.
static inline bool map_is_detached(const Map *map) {
  return map_is_prototype(map) ||
         (map->instance_type == JS_OBJECT_TYPE && map->descriptor_count > 0 && !map->back_pointer);
}

ALWAYS_INLINE uint32_t key_bit(Key name) { return 1U << (key_hash(name) & 31); }

int map_find_descriptor(const Map *map, Key key);                                       // Or -1.
Map *map_find_child(const Map *map, Key key, bool is_accessor, Attributes attributes);  // Or NULL.
Map *map_root(Map *map);
Map *map_field_owner(Map *map, unsigned descriptor);  // The map that introduced it.

// A root for a built-in type. It is given its descriptors, if any, before its first use.
Map *map_new_root(Model *model, InstanceType type, ElementsKind kind, unsigned inobject, Object *prototype);
Map *map_new_function_root(Model *model, InstanceType type, Object *prototype);    // With `length` and `name`.
void map_root_add_field(Model *model, Map *root, Key key, Attributes attributes);  // Tagged and mutable.
void map_root_add_accessor(Model *model, Map *root, Key key, Value accessor, Attributes attributes);

// The root for literals with this many slots, which is 127 at the most. V8: Factory::ObjectLiteralMapFromCache.
Map *map_for_literal(Model *model, unsigned slots);
Map *map_for_object_create(Model *model, Object *prototype);  // The prototype may be NULL.

Map *map_with_prototype(Model *model, Map *map, Object *prototype);  // V8: Map::TransitionToPrototype.

// The map that has taken a deprecated one's place, built if need be. Any other map is its own answer.
Map *map_update(Model *model, Map *map);

#endif
