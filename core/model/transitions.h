// Invariant: these functions find or make maps, and never touch an object's slots. Only the model uses them.
//
// Where a tree cannot hold what is asked, the answer is a dictionary's map, and the object is then normalized.
#ifndef SHAPELAB_MODEL_TRANSITIONS_H
#define SHAPELAB_MODEL_TRANSITIONS_H

#include "model/elements.h"

// map.c

Map *map_allocate(Model *model, InstanceType type, ElementsKind kind, unsigned inobject);
void map_set_inobject(Map *map, unsigned inobject);
void map_set_prototype(Model *model, Map *map, Object *prototype);
void map_give_number(Model *model, Map *map);

// Like `map`, with no descriptors, parent or children. V8: Map::CopyDropDescriptors.
Map *map_copy_bare(Model *model, Map *map, MapOrigin origin);
// Unshared and parentless, with all its fields Tagged. V8: Map::Copy.
Map *map_copy(Model *model, Map *map, MapOrigin origin);
// A new root like this one, with other in-object slots. V8: Map::CopyInitialMap.
Map *map_copy_root(Model *model, const Map *root, unsigned inobject, MapOrigin origin);

DescriptorArray *descriptors_copy(Model *model, const DescriptorArray *source, unsigned count, unsigned room);
static inline Descriptor accessor_descriptor(Key key, Value accessor, Attributes attributes) {
  return (Descriptor){
      key, accessor, .attributes = attributes, .representation = REP_TAGGED, .is_accessor = true, .is_const = true};
}

void descriptors_make_tagged(DescriptorArray *descriptors);
// Lets the map see the first `count` descriptors, and gives each new field its slot.
void map_take_descriptors(Map *map, DescriptorArray *descriptors, unsigned count);

void map_break_dependency(Model *model, Map *map, DependencyGroup group);
void map_destabilize(Model *model, Map *map);  // V8: Map::NotifyLeafMapLayoutChange.
void model_new_epoch(Model *model);

// transitions.c

Map *map_find_special_child(const Map *map, MapOrigin edge);
bool map_can_have_more_children(const Map *map);
void map_connect(Model *model, Map *parent, Map *child);

Map *map_add_descriptor(Model *model, Map *map, Descriptor descriptor);
Map *map_with_accessor(Model *model, Map *map, Key key, Value getter, Value setter, Attributes attributes);
Map *map_with_kind(Model *model, Map *map, ElementsKind kind);    // V8: Map::TransitionElementsTo.
Map *root_with_kind(Model *model, Map *root, ElementsKind kind);  // V8: Map::AsElementsKind.
Map *map_with_lock(Model *model, Map *map, MapOrigin edge, bool has_dictionary_elements);

typedef enum { DROP_INOBJECT, KEEP_INOBJECT } Normalization;
Map *map_normalized(Model *model, Map *map, ElementsKind kind, Normalization mode);

// Must an object go to dictionary mode rather than get a new child? If so, `why` is the event that says it.
bool map_is_too_wide(const Model *model, const Map *map, Addition addition, Event *why);

// A prototype keeps its slots, since it will soon be made fast again.
static inline Normalization normalization_of(const Map *map) {
  return map_is_prototype(map) ? KEEP_INOBJECT : DROP_INOBJECT;
}

// What a lock adds to a property's attributes.
Attributes lock_attributes(MapOrigin edge, bool is_accessor);

// representation.c

Descriptor field_for_value(const Map *map, Key key, Value value, Attributes attributes);
bool field_can_hold(const Descriptor *field, Value value);
Descriptor field_merged(Descriptor field, const Descriptor *other);  // The least that holds the values of both.
bool representation_changes_in_place(Representation from, Representation to);
// Widens a field in place, in its owner and all below. V8: MapUpdater::GeneralizeField.
void field_generalize(Model *model, Map *map, unsigned descriptor, const Descriptor *wanted);

void emit_generalized(Model *model, Map *owner, const Descriptor *old, const Descriptor *now, unsigned new_maps);

// Its tree has a branch for each elements kind, which a widening could not reach. So its fields start Tagged.
static inline bool map_changes_kind(const Map *map) {
  InstanceType type = map->instance_type;
  return type == JS_ARRAY_TYPE || type == JS_ARGUMENTS_TYPE || type == JS_PRIMITIVE_WRAPPER_TYPE;
}

// updater.c

Map *map_with_field(Model *model, Map *map, unsigned descriptor, Descriptor wanted);
Map *map_replayed(Model *model, Map *map, ElementsKind kind, Object *prototype);

// object.c

// Moves the fields to where the new map wants them. V8: JSObject::MigrateToMap.
void object_move_to_map(Model *model, Object *object, Map *map);
// Sends the event for an object that has just left the map `from`.
void emit_move(Model *model, Event *event, Object *object, Map *from);
#define EMIT_MOVE(model, object, from, ...) \
  ((model)->on_event ? emit_move(model, &(Event){__VA_ARGS__}, object, from) : (void)0)

// prototypes.c

void object_become_prototype(Model *model, Object *object);    // V8: JSObject::OptimizeAsPrototype.
void object_refasten_prototype(Model *model, Object *object);  // V8: JSObject::ReoptimizeIfPrototype.
void prototype_changed(Model *model, const Map *map);          // Does nothing for another kind of map.
void protector_note_elements(Model *model, Object *object);

// properties.c

bool lookup_found(Lookup *lookup, Value *slot, unsigned details);  // Gives true.
// A copy of `pair`, or an empty one for NULL, with the halves that are not null replaced.
AccessorPair *accessor_pair_merged(Model *model, const AccessorPair *pair, Value getter, Value setter);

// The halves of properties.h for indices: indexed.c

bool element_lookup(Model *model, Lookup *lookup);
void element_add(Model *model, Object *object, uint32_t index, Value value, Attributes attributes);
void element_write(Model *model, const Lookup *lookup, Value value);
void element_delete(Model *model, const Lookup *lookup);
// `details` are attributes, and IS_ACCESSOR if the value is an AccessorPair.
void element_redefine(Model *model, Object *object, uint32_t index, Value value, unsigned details);

// elements.c

void elements_make_holey(Model *model, Object *object, Event *why);
uint32_t elements_count(const Object *object);  // Of a fast store.

static inline Attributes kind_attributes(ElementsKind kind) {
  if (kind_packed(kind) == PACKED_FROZEN_ELEMENTS) return lock_attributes(ORIGIN_FREEZE, false);
  return kind_packed(kind) == PACKED_SEALED_ELEMENTS ? lock_attributes(ORIGIN_SEAL, false) : 0;
}

// sparse.c

ElementDictionary *sparse_from_store(Model *model, const Object *object);
void sparse_add(Model *model, ElementDictionary *dictionary, uint32_t index, Value slot, unsigned details);
void sparse_remove(Model *model, ElementDictionary *dictionary, TableEntry *entry);
void sparse_try_to_make_fast(Model *model, Object *object, uint32_t added_index, Value added);
bool sparse_set_length(Model *model, Array *array, uint32_t length);

// slack.c

void slack_tracking_step(Model *model, Map *root);

#endif
