// Object and array literals. A cold one is built from scratch each time. A warm one keeps a boilerplate and copies it.
// V8: CreateLiteral, in runtime-literals.cc.
#include "vm/interpreter/instructions.h"
#include "vm/optimizer/tiering.h"

enum {
  MAX_DENSE_LITERAL_INDEX = 32,   // V8: ObjectLiteralBoilerplateBuilder::InitDepthAndFlags.
  MAX_LEARNING_LENGTH = 8 * 1024  // V8: AllocationSite::kMaximumArrayBytesToPretransition.
};

static const LiteralItem *items_of(const Vm *vm, const Literal *literal) {
  return vm->loaded.program->items.items + literal->info->first_item;
}

static Key key_of(Vm *vm, const LiteralItem *item) { return vm_to_key(vm, vm->loaded.constants[item->key]); }

// What a nested literal makes and costs is put down to its own line. Gives the line to go back to.
static uint32_t enter_line_of(Vm *vm, const Literal *literal) {
  uint32_t outer_line = vm->model.line;
  vm->model.line = literal->info->line;
  return outer_line;
}

static Object *build(Vm *vm, Literal *literal, bool is_boilerplate);

static Value value_of(Vm *vm, const LiteralItem *item, Value placeholder, bool is_boilerplate) {
  if (item->type == ITEM_LITERAL) return object_value(build(vm, &vm->loaded.literals[item->value], is_boilerplate));
  return item->type == ITEM_CONSTANT ? vm->loaded.constants[item->value] : placeholder;
}

static Object *build_array(Vm *vm, Literal *literal, bool is_boilerplate) {
  uint32_t count = literal->info->item_count;
  FixedArray *values = fixed_array_new(&vm->heap, count);
  ElementsKind kind = PACKED_SMI_ELEMENTS;
  bool is_constant = count > 0 && !literal->info->has_spread;
  for (uint32_t i = 0; i < count; i++) {
    const LiteralItem *item = &items_of(vm, literal)[i];
    values->items[i] = value_of(vm, item, smi_value(0), is_boilerplate);
    kind = kind_widened(&vm->model, kind, values->items[i]);
    is_constant &= item->type == ITEM_CONSTANT;
  }
  Object *array = &array_from_values(&vm->model, kind, values->items, count)->object;
  if (is_constant && !kind_is_double(kind)) array->elements->cell.flags |= ARRAY_COPY_ON_WRITE;
  if (is_boilerplate) literal->allocation.kind = kind;
  return array;
}

static bool is_built_like_json(const Vm *vm, const Literal *literal) {
  return vm->model.profile->literals_are_built_like_json && !literal->info->has_null_prototype;
}

static Object *start_object(Vm *vm, const Literal *literal) {
  Model *model = &vm->model;
  uint32_t indices = 0;
  Key largest = 0;
  for (uint32_t i = 0; i < literal->info->item_count; i++) {
    Key key = key_of(vm, &items_of(vm, literal)[i]);
    indices += key_is_index(key);
    if (key_is_index(key) && key > largest) largest = key;
  }
  uint32_t slots = literal->info->entry_count - indices;
  Map *map = literal->info->has_null_prototype ? model->roots.null_prototype_map
             : slots < LITERAL_ROOT_COUNT      ? map_for_literal(model, slots)
                                               : model->roots.large_literal_map;
  Object *object = object_new(model, map);
  if (largest > MAX_DENSE_LITERAL_INDEX && largest > 2 * (Key)indices) {
    elements_normalize(model, object, &(Event){.kind = EVENT_SPARSE_BY_LITERAL, .index = largest, .count = indices})
        ->is_pinned = is_built_like_json(vm, literal);
  } else if (indices && is_built_like_json(vm, literal)) {
    elements_resize(model, object, largest + 1);
  }
  return object;
}

static Object *build_object(Vm *vm, Literal *literal, bool is_boilerplate) {
  Object *object = start_object(vm, literal);
  for (uint32_t i = 0; i < literal->info->item_count; i++) {
    const LiteralItem *item = &items_of(vm, literal)[i];
    Key key = key_of(vm, item);
    Value value = value_of(vm, item, key_is_index(key) ? smi_value(0) : VALUE_PLACEHOLDER, is_boilerplate);
    if (is_built_like_json(vm, literal)) {
      property_add(&vm->model, object, key, value, 0, ADDED_IN_BULK);
    } else {
      vm_create_data_property(vm, object, key, value, FAIL_QUIETLY);
    }
  }
  if (kind_has_dictionary(kind_of(object)))
    object->element_dictionary->is_pinned = object->element_dictionary->max_index >= PINNING_INDEX;
  if (!literal->info->has_null_prototype && !vm->model.profile->large_literals_stay_dictionaries)
    object_make_fast(&vm->model, object);
  if (!is_boilerplate) EMIT(&vm->model, CREATED, .object = object, .to = object->map);
  return object;
}

static Object *build(Vm *vm, Literal *literal, bool is_boilerplate) {
  uint32_t outer_line = enter_line_of(vm, literal);
  Object *object = (literal->info->type == LITERAL_ARRAY ? build_array : build_object)(vm, literal, is_boilerplate);
  if (is_boilerplate) literal->boilerplate = object;
  vm->model.line = outer_line;
  return object;
}

// The slot in which a nested literal stands; or NULL if a repeat of its key has replaced it.
static Value *nested_slot(Vm *vm, const Literal *literal, Object *object, uint32_t item) {
  if (literal->info->type == LITERAL_ARRAY) return &object->elements->items[item];
  const LiteralItem *items = items_of(vm, literal);
  Key key = key_of(vm, &items[item]);
  bool may_repeat = object->map->descriptor_count < literal->info->item_count;
  for (uint32_t later = item + 1; may_repeat && later < literal->info->item_count; later++) {
    if (key_of(vm, &items[later]) == key) return NULL;
  }
  Lookup lookup;
  lookup_own(&vm->model, object, key, &lookup);
  return lookup.slot;
}

// Later rows of a constant can deprecate the map of earlier ones. V8: DeepWalk.
static void migrate_deeply(Vm *vm, const Literal *literal, Object *object) {
  uint32_t outer_line = enter_line_of(vm, literal);
  if (object->map->is_deprecated) object_migrate(&vm->model, object);
  vm->model.line = outer_line;
  for (uint32_t i = 0; i < literal->info->item_count; i++) {
    const LiteralItem *item = &items_of(vm, literal)[i];
    const Value *slot = item->type == ITEM_LITERAL ? nested_slot(vm, literal, object, i) : NULL;
    if (slot) migrate_deeply(vm, &vm->loaded.literals[item->value], as_object(*slot));
  }
}

static bool holds_array(const Vm *vm, const Literal *literal) {
  for (uint32_t i = 0; literal->info->type != LITERAL_ARRAY && i < literal->info->item_count; i++) {
    const LiteralItem *item = &items_of(vm, literal)[i];
    if (item->type == ITEM_LITERAL && holds_array(vm, &vm->loaded.literals[item->value])) return true;
  }
  return literal->info->type == LITERAL_ARRAY;
}

static bool is_flat(const Literal *literal) {
  const Object *boilerplate = literal->boilerplate;
  if (literal->info->type == LITERAL_ARRAY)
    return !literal->has_nested && literal->info->item_count <= MAX_LEARNING_LENGTH;
  if (boilerplate->cell.type != CELL_OBJECT || kind_of(boilerplate) != HOLEY_ELEMENTS ||
      boilerplate->map->is_dictionary)
    return false;
  for (unsigned i = 0; i < boilerplate->map->inobject; i++) {
    if (is_box(object_slots(boilerplate)[i]) || is_object(object_slots(boilerplate)[i])) return false;
  }
  return boilerplate->properties->length == 0 && boilerplate->elements->length == 0;
}

// V8: DeepCopy.
static Object *copy(Vm *vm, Literal *literal) {
  uint32_t outer_line = enter_line_of(vm, literal);
  Object *boilerplate = literal->boilerplate;
  bool is_array = literal->info->type == LITERAL_ARRAY;
  if (boilerplate->map->is_deprecated) {
    object_migrate(&vm->model, boilerplate);
    literal->is_flat = is_flat(literal);
  }
  if (is_array && kind_of(boilerplate) != literal->allocation.kind) {
    if (literal->allocation.has_been_double) elements_unshare(&vm->model, boilerplate);
    elements_convert(&vm->model, boilerplate, literal->allocation.kind, boilerplate->elements->length);
  }
  Object *object = object_copy(&vm->model, boilerplate);
  if (is_array && literal->info->item_count <= MAX_LEARNING_LENGTH) ((Array *)object)->site = &literal->allocation;
  for (uint32_t i = 0; literal->has_nested && i < literal->info->item_count; i++) {
    const LiteralItem *item = &items_of(vm, literal)[i];
    Value *slot = item->type == ITEM_LITERAL ? nested_slot(vm, literal, object, i) : NULL;
    if (slot) *slot = object_value(copy(vm, &vm->loaded.literals[item->value]));
  }
  vm->model.line = outer_line;
  return object;
}

Value literal_evaluate(Vm *vm, Literal *literal) {
  if (!literal->boilerplate) {
    if (code_is_by(literal->code, COMPILER_MAGLEV))
      guard_failed(vm, literal->code, literal->info->type == LITERAL_ARRAY ? DEOPT_UNSEEN_ARRAY : DEOPT_UNSEEN_OBJECT);
    bool is_warm = literal->code->tier != TIER_COLD;
    bool keeps = is_warm && (literal->has_run_warm || holds_array(vm, literal));
    literal->has_run_warm = is_warm;
    Object *object = build(vm, literal, keeps);
    if (keeps || !vm->model.profile->literals_are_built_like_json) migrate_deeply(vm, literal, object);
    if (!keeps) return object_value(object);
    literal->is_flat = is_flat(literal);
  }
  return object_value(copy(vm, literal));
}

Value literal_template(Vm *vm, Literal *literal) {
  if (!literal->boilerplate) {
    uint32_t count = literal->info->item_count / 2;
    Object *cooked = &array_new(&vm->model, PACKED_ELEMENTS, count, count)->object;
    Object *raw = &array_new(&vm->model, PACKED_ELEMENTS, count, count)->object;
    for (uint32_t i = 0; i < count; i++) {
      cooked->elements->items[i] = vm->loaded.constants[items_of(vm, literal)[i].value];
      raw->elements->items[i] = vm->loaded.constants[items_of(vm, literal)[count + i].value];
    }
    object_lock(&vm->model, raw, LEVEL_FROZEN);
    property_add(&vm->model, cooked, vm->heap.names.raw, object_value(raw), ALL_ATTRIBUTES, ADDED_BY_NAME);
    object_lock(&vm->model, cooked, LEVEL_FROZEN);
    literal->boilerplate = cooked;
  }
  return object_value(literal->boilerplate);
}

void array_append(Vm *vm, Array *array, Value value) {
  if (value == VALUE_HOLE) {
    array_set_length(&vm->model, array, array->length + 1);
  } else {
    elements_unshare(&vm->model, &array->object);
    array_push(&vm->model, array, &value, 1);
  }
}
