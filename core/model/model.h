// Invariant: the model never runs JavaScript. A lookup hands back an accessor, and the vm calls it.
//
// It speaks to the layers above only through the hooks below.
#ifndef SHAPELAB_MODEL_MODEL_H
#define SHAPELAB_MODEL_MODEL_H

#include "model/events.h"
#include "model/profile.h"

enum { LITERAL_ROOT_COUNT = 128 };  // V8: JSObject::kMapCacheSize.

// What optimised code can rely on without checking. The names are V8's.
// clang-format off
#define DEPENDENCY_GROUPS(X)                                                                             \
  X(FIELD_CONST, "field-const") X(FIELD_REPRESENTATION, "field-representation") X(FIELD_TYPE, "field-type") \
  X(PROTOTYPE_CHECK, "prototype-check") X(TRANSITION, "transition") X(INITIAL_MAP, "initial-map-changed") \
  X(PROPERTY_CELL, "property-cell-changed") X(CONST_LET, "const-tracking-let-changed")
// clang-format on

#define AS_DEPENDENCY_GROUP(group, name) DEPENDS_##group,
typedef enum { DEPENDENCY_GROUPS(AS_DEPENDENCY_GROUP) } DependencyGroup;

// Pointers only: the collector traces them as one run.
typedef struct {
  Object *object_prototype;
  Object *array_prototype;
  Object *function_prototype;
  Object *array_iterator_prototype;  // Once the built-ins have made it.
  Object *object_constructor;        // These two have no code until the built-ins give them some.
  Object *array_constructor;
  Object *regexp_constructor;  // These two, once the built-ins have made them.
  Object *regexp_prototype;
  DescriptorArray *empty_descriptors;
  Map *literal_maps[LITERAL_ROOT_COUNT];
  Map *array_maps[FAST_KIND_COUNT];
  Map *iterator_result_map;
  Map *null_prototype_map;  // Of Object.create(null).
  Map *large_literal_map;   // A dictionary's.
  Map *native_map;          // Of a built-in function.
  FixedArray *null_prototype_dictionary_maps;
} ModelRoots;

struct Model {
  Heap heap;
  const Profile *profile;
  ModelRoots roots;

  uint32_t line;     // Of the code that is running, for events, costs and new maps.
  LineCosts *costs;  // A row for each line; or NULL, and nothing is counted.

  bool is_booting;                // Built-ins are being made: their maps get no numbers, and no event is sent.
  bool prototypes_have_elements;  // Array.prototype or Object.prototype ever had one. V8: the no-elements protector.
  bool array_species_changed;     // An array's `constructor`, or Array[Symbol.species], was ever touched.
  bool concat_spreadable_used;    // Something was ever given Symbol.isConcatSpreadable.
  bool has_instance_used;         // Or Symbol.hasInstance.
  bool array_iteration_changed;   // An array's Symbol.iterator, or the `next` of array iterators, was ever touched.
  bool regexps_changed;           // RegExp.prototype, or RegExp[Symbol.species], was ever touched.
  uint32_t epoch;                 // Goes up whenever a cached handler may have gone stale.
  uint32_t delete_counter;        // V8: Isolate::elements_deletion_counter.
  int32_t next_map_number;
  bool is_opaque_type[INSTANCE_TYPE_COUNT];  // See object_is_opaque.

  // Each may be NULL.
  void (*on_event)(Model *model, const Event *event);
  void (*on_new_epoch)(Model *model);
  void (*on_dependency_broken)(Model *model, Map *map, DependencyGroup group);  // No map: the no-elements protector.
};

void model_init(Model *model, Memory *memory, const Profile *profile, size_t heap_limit);
void model_trace_roots(Heap *heap);

void model_emit(Model *model, const Event *event);

// Sends an event whose members are given as designators: EMIT(model, LOCKED, .object = object, .level = level).
#define EMIT(model, name, ...) \
  ((model)->on_event ? model_emit(model, &(Event){.kind = EVENT_##name, __VA_ARGS__}) : (void)0)

static inline void model_count(Model *model, Cost cost, uint32_t amount) {
  if (UNLIKELY(model->costs)) model->costs[model->line][cost] += amount;
}

// As V8 has it in the model's profile.
static inline unsigned map_instance_size(const Model *model, const Map *map) {
  return map->header_size + map->inobject * model->profile->slot_size;
}

static inline Value box_new(Model *model, Value number) {
  HeapNumber *box = heap_allocate(&model->heap, CELL_HEAP_NUMBER, sizeof(HeapNumber));
  box->number = number;
  if (UNLIKELY(model->costs)) {
    model_count(model, COST_BOXES, 1);
    model_count(model, COST_BYTES, model->profile->slot_size + sizeof(double));
  }
  return pointer_value(TAG_BOX, box);
}

// What a tagged slot holds for this value.
static inline Value boxed(Model *model, Value value) { return is_double(value) ? box_new(model, value) : value; }

#endif
