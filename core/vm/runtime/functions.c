// What a function has besides its code: its map, its name, its class's prototype and its `arguments`.
#include "vm/interpreter/instructions.h"

static Map *new_function_map(Vm *vm, InstanceType type, bool is_sloppy, Attributes prototype_attributes) {
  Model *model = &vm->model;
  Map *map = map_new_function_root(model, type, model->roots.function_prototype);
  if (is_sloppy) {
    map_root_add_accessor(model, map, name_key(&vm->heap, "arguments"), smi_value(INTRINSIC_NULL), ALL_ATTRIBUTES);
    map_root_add_accessor(model, map, name_key(&vm->heap, "caller"), smi_value(INTRINSIC_NULL), ALL_ATTRIBUTES);
  }
  if (type == JS_FUNCTION_TYPE)
    map_root_add_accessor(model, map, vm->heap.names.prototype, smi_value(INTRINSIC_FUNCTION_PROTOTYPE),
                          prototype_attributes);
  return map;
}

static Value throw_restricted(Vm *vm, Frame *call) {
  (void)call;
  return vm_type_error(vm,
                       "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or "
                       "the arguments objects for calls to them");
}

static Map *new_arguments_map(Vm *vm, ElementsKind kind, bool is_strict) {
  static const Native thrower = {"", throw_restricted, .length = 0};
  Model *model = &vm->model;
  const Names *names = &vm->heap.names;
  Map *map = map_new_root(model, JS_ARGUMENTS_TYPE, kind, is_strict ? 1 : 2, model->roots.object_prototype);
  map_root_add_field(model, map, names->length, DONT_ENUM);
  if (is_strict) {
    Value function = object_value(native_new(vm, &thrower, as_string(names->empty)));
    map_root_add_accessor(model, map, names->callee, cell_value(accessor_pair_new(model, function, function)),
                          DONT_ENUM | DONT_DELETE);
  } else {
    map_root_add_field(model, map, names->callee, DONT_ENUM);
  }
  map_root_add_accessor(model, map, names->symbol_iterator, smi_value(INTRINSIC_ARGUMENTS_ITERATOR), DONT_ENUM);
  return map;
}

void make_function_maps(Vm *vm) {
  VmRoots *roots = &vm->roots;
  Map **maps = roots->function_maps;
  maps[FUNCTION_SCRIPT] = maps[FUNCTION_ARROW] = maps[FUNCTION_METHOD] = new_function_map(vm, JS_METHOD_TYPE, false, 0);
  maps[FUNCTION_NORMAL] = new_function_map(vm, JS_FUNCTION_TYPE, false, DONT_ENUM | DONT_DELETE);
  maps[FUNCTION_BASE_CONSTRUCTOR] = maps[FUNCTION_DERIVED_CONSTRUCTOR] =
      new_function_map(vm, JS_FUNCTION_TYPE, false, ALL_ATTRIBUTES);
  // In V8, built-in functions have taken transitions from these two.
  maps[FUNCTION_METHOD]->is_stable = maps[FUNCTION_NORMAL]->is_stable = false;
  roots->sloppy_function_map = new_function_map(vm, JS_FUNCTION_TYPE, true, DONT_ENUM | DONT_DELETE);
  roots->strict_arguments_map = new_arguments_map(vm, PACKED_ELEMENTS, true);
  roots->sloppy_arguments_map = new_arguments_map(vm, PACKED_ELEMENTS, false);
  roots->aliased_arguments_map = new_arguments_map(vm, FAST_SLOPPY_ARGUMENTS_ELEMENTS, false);
}

// https://tc39.es/ecma262/#sec-setfunctionname
void name_function(Vm *vm, Function *function, Key key, NamePrefix prefix) {
  Text name = text_new(vm->heap.memory);
  text_add(&name, prefix == PREFIX_GET ? "get " : prefix == PREFIX_SET ? "set " : "");
  if (!is_symbol(key) || key_is_private(key)) {
    text_add_key(&name, key);
  } else if (as_symbol(key)->description) {
    vm_format(vm, &name, "[%S]", as_symbol(key)->description);
  }
  function->name = string_from_text(&vm->heap, &name);
}

// V8 lays out a class and its prototype in one go. We fill two dictionaries and make them fast, and those steps of
// ours are nothing to tell the reader.
typedef void Listener(Model *model, const Event *event);

static Listener *mute(Model *model) {
  Listener *listener = model->on_event;
  model->on_event = NULL;
  return listener;
}

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation. V8: DefineClass.
Value class_start(Vm *vm, Function *constructor, Value superclass) {
  Model *model = &vm->model;
  Value parent = superclass == VALUE_HOLE ? object_value(model->roots.object_prototype) : superclass;
  if (superclass != VALUE_HOLE && superclass != VALUE_NULL) {
    if (!is_constructor(superclass))
      return vm_type_error(vm, "Class extends value %v is not a constructor or null", superclass);
    if (is_exception(parent = vm_get(vm, superclass, vm->heap.names.prototype))) return parent;
    if (!is_object(parent) && parent != VALUE_NULL)
      return vm_type_error(vm, "Class extends value does not have valid prototype property %v", parent);
  }
  Object *prototype = object_new_prototype(model, is_object(parent) ? as_object(parent) : NULL, 0);
  property_add(model, prototype, vm->heap.names.constructor, object_value(constructor), DONT_ENUM, ADDED_BY_NAME);
  constructor->prototype = object_value(prototype);

  Listener *listener = mute(model);
  object_normalize(model, &constructor->object, EVENT_NORMALIZED_BY_ATTRIBUTES, VALUE_HOLE);
  if (is_object(superclass)) {
    object_set_prototype(model, &constructor->object, as_object(superclass));
    prototypes_make_fast(model, as_object(superclass));
  }
  model->on_event = listener;
  return constructor->prototype;
}

Value class_define_method(Vm *vm, Object *home, Key key, Value method) {
  if (key == vm->heap.names.prototype && (home->cell.flags & FUNCTION_IS_CLASS)) {
    return vm_type_error(vm, "Classes may not have a static property named 'prototype'");
  }
  Listener *listener = mute(&vm->model);
  PropertyDescriptor descriptor = {method, VALUE_HOLE, VALUE_HOLE, VALUE_TRUE, VALUE_FALSE, VALUE_TRUE};
  vm_define_own_property(vm, home, key, &descriptor, FAIL_QUIETLY);
  vm->model.on_event = listener;
  return VALUE_UNDEFINED;
}

void class_finish(Vm *vm, Function *constructor, bool has_computed_keys) {
  Listener *listener = mute(&vm->model);
  if (!has_computed_keys) {
    Object *prototype = as_object(constructor->prototype);
    object_make_fast(&vm->model, prototype);
    for (unsigned i = 0; i < prototype->map->descriptor_count; i++)
      map_descriptor(prototype->map, i)->representation = REP_HEAP_OBJECT;
  }
  object_make_fast(&vm->model, &constructor->object);
  vm->model.on_event = listener;
}

void gather_arguments(Vm *vm, Frame *frame, Value *arguments, Value *rest) {
  Model *model = &vm->model;
  const Code *code = code_of_frame(frame);
  uint32_t named = frame->count < code->parameter_count ? frame->count : code->parameter_count;
  // Both are made before either is stored, since their registers may still hold arguments.
  const Array *others =
      rest ? array_from_values(model, PACKED_ELEMENTS, arguments_of(frame) + named, frame->count - named) : NULL;
  if (arguments) {
    bool is_sloppy = !code->info->is_strict && !rest && code->info->length == code->parameter_count;
    Object *object = object_new(model, is_sloppy ? vm->roots.sloppy_arguments_map : vm->roots.strict_arguments_map);
    object->elements = store_new(model, PACKED_ELEMENTS, frame->count);
    for (uint32_t i = 0; i < frame->count; i++) object->elements->items[i] = boxed(model, arguments_of(frame)[i]);
    object_slots(object)[0] = integer_value(&vm->heap, frame->count);
    if (is_sloppy) object_slots(object)[1] = frame->registers[CALLEE_REGISTER];
    *arguments = object_value(object);
  }
  if (rest) *rest = object_value(others);
}

void alias_argument(Vm *vm, Arguments *arguments, Value context, uint32_t index, uint32_t slot) {
  if (arguments->context == VALUE_UNDEFINED) {
    uint32_t passed = arguments->object.elements->length;
    uint32_t declared = code_of_frame(vm->frame)->parameter_count;
    arguments->object.map = vm->roots.aliased_arguments_map;
    arguments->context = context;
    arguments->aliases = cell_value(fixed_array_new(&vm->heap, passed < declared ? passed : declared));
  }
  FixedArray *aliases = as_pointer(arguments->aliases);
  if (index < aliases->length) aliases->items[index] = smi_value((int32_t)(CONTEXT_FIRST_SLOT + slot));
}
