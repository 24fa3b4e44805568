#include "model/model.h"

#include "model/transitions.h"

enum { EMPTY_OBJECT_SLOTS = 4 };  // V8: JSObject::kInitialGlobalObjectUnusedPropertiesCount.

void model_emit(Model *model, const Event *event) {
  if (!model->is_booting) model->on_event(model, event);
}

void model_new_epoch(Model *model) {
  model->epoch++;
  if (model->on_new_epoch) model->on_new_epoch(model);
}

void model_trace_roots(Heap *heap) { heap_trace_pointers(heap, &((Model *)heap)->roots, sizeof(ModelRoots)); }

static void define_layouts(Layout *layouts) {
  const unsigned header = POINTER_AT(Object, map) | POINTER_AT(Object, properties) | POINTER_AT(Object, elements);
  layouts[CELL_OBJECT] = (Layout){header, .values = sizeof(Object)};
  layouts[CELL_ARRAY] = (Layout){header, .values = sizeof(Array)};
  layouts[CELL_TYPED_ARRAY] =
      (Layout){header | POINTER_AT(TypedArray, buffer) | POINTER_AT(TypedArray, data), .values = sizeof(TypedArray)};
  layouts[CELL_CLOSURE] = layouts[CELL_NATIVE] = (Layout){
      header | POINTER_AT(Function, context) | POINTER_AT(Function, name) | POINTER_AT(Function, initial_map),
      .values = offsetof(Function, prototype),
  };
  layouts[CELL_MAP].pointers = POINTER_AT(Map, id) - POINTER_AT(Map, prototype);  // All those in between.
  layouts[CELL_DESCRIPTOR_ARRAY] = (Layout){.values = offsetof(DescriptorArray, items), .has_records = true};
  layouts[CELL_ACCESSOR_PAIR].values = offsetof(AccessorPair, getter);
  layouts[CELL_PROTOTYPE_INFO].pointers =
      POINTER_AT(PrototypeInfo, object_create_map) | POINTER_AT(PrototypeInfo, dictionary_maps);
}

static Object *new_prototype(Model *model, Map *map) {
  Object *prototype = object_new(model, map);
  object_become_prototype(model, prototype);
  return prototype;
}

Map *map_new_function_root(Model *model, InstanceType type, Object *prototype) {
  Map *map = map_new_root(model, type, HOLEY_ELEMENTS, 0, prototype);
  const Names *names = &model->heap.names;
  map_root_add_accessor(model, map, names->length, smi_value(INTRINSIC_FUNCTION_LENGTH), READ_ONLY | DONT_ENUM);
  map_root_add_accessor(model, map, names->name, smi_value(INTRINSIC_FUNCTION_NAME), READ_ONLY | DONT_ENUM);
  return map;
}

static Map *new_array_map(Model *model, ElementsKind kind, Object *prototype) {
  Map *map = map_new_root(model, JS_ARRAY_TYPE, kind, 0, prototype);
  map_root_add_accessor(model, map, model->heap.names.length, smi_value(INTRINSIC_ARRAY_LENGTH),
                        DONT_ENUM | DONT_DELETE);
  return map;
}

static Object *new_constructor(Model *model, Map *initial_map) {
  Function *constructor = object_new(model, model->roots.native_map);
  constructor->initial_map = initial_map;
  constructor->prototype = object_value(initial_map->prototype);
  return initial_map->constructor = &constructor->object;
}

static Map *add_tagged_field(Model *model, Map *map, const char *name) {
  Descriptor field = {name_key(&model->heap, name), FIELD_TYPE_ANY, .representation = REP_TAGGED, .is_const = true};
  return map_add_descriptor(model, map, field);
}

static void make_object_maps(Model *model) {
  ModelRoots *roots = &model->roots;
  Map *empty = map_new_root(model, JS_OBJECT_TYPE, HOLEY_ELEMENTS, EMPTY_OBJECT_SLOTS, roots->object_prototype);
  empty->origin = ORIGIN_LITERAL;
  empty->is_stable = false;  // V8's own built-ins have taken transitions from it.
  roots->literal_maps[0] = roots->literal_maps[EMPTY_OBJECT_SLOTS] = empty;
  roots->object_constructor = new_constructor(model, empty);

  // V8 starts with these chains, so a program's own literals can meet them.
  roots->iterator_result_map =
      add_tagged_field(model, add_tagged_field(model, map_for_literal(model, 2), "value"), "done");
  Map *resolvers = add_tagged_field(model, map_for_literal(model, 3), "promise");
  add_tagged_field(model, add_tagged_field(model, resolvers, "resolve"), "reject");

  Map *slow = map_normalized(model, map_copy_root(model, empty, 0, ORIGIN_BUILT_IN), HOLEY_ELEMENTS, DROP_INOBJECT);
  roots->large_literal_map = map_copy(model, slow, ORIGIN_LITERAL);
  roots->null_prototype_map = map_copy(model, slow, ORIGIN_OBJECT_CREATE);
  roots->null_prototype_map->prototype = NULL;
}

static void make_array_maps(Model *model) {
  ModelRoots *roots = &model->roots;
  roots->array_prototype = new_prototype(model, new_array_map(model, HOLEY_ELEMENTS, roots->object_prototype));
  Map *root = new_array_map(model, PACKED_SMI_ELEMENTS, roots->array_prototype);
  roots->array_constructor = new_constructor(model, root);
  for (int kind = 0; kind < FAST_KIND_COUNT; kind++) roots->array_maps[kind] = root_with_kind(model, root, kind);
}

void model_init(Model *model, Memory *memory, const Profile *profile, size_t heap_limit) {
  *model = (Model){.profile = profile, .is_booting = true};
  heap_init(&model->heap, memory, profile->smi_bits, heap_limit);
  model->heap.trace_roots = model_trace_roots;
  define_layouts(model->heap.layouts);

  ModelRoots *roots = &model->roots;
  roots->empty_descriptors = descriptors_copy(model, NULL, 0, 0);
  roots->object_prototype =
      new_prototype(model, map_new_root(model, JS_OBJECT_TYPE, HOLEY_ELEMENTS, EMPTY_OBJECT_SLOTS, NULL));
  roots->function_prototype =
      new_prototype(model, map_new_function_root(model, JS_NATIVE_TYPE, roots->object_prototype));
  roots->native_map = map_new_function_root(model, JS_NATIVE_TYPE, roots->function_prototype);
  make_object_maps(model);
  make_array_maps(model);
  model->is_booting = false;
}
