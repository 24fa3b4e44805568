#include "builtins/install.h"

#include "builtins/library.h"

Value return_receiver(Vm *vm, Frame *call) {
  (void)vm;
  return receiver_of(call);
}

Value return_undefined(Vm *vm, Frame *call) {
  (void)vm;
  (void)call;
  return VALUE_UNDEFINED;
}

NamePrefix accessor_prefix(const char *name) {
  if (strncmp(name, "get ", ACCESSOR_PREFIX_LENGTH) == 0) return PREFIX_GET;
  return strncmp(name, "set ", ACCESSOR_PREFIX_LENGTH) == 0 ? PREFIX_SET : PREFIX_NONE;
}

// Notes the object, so that it is made fast at the end.
static Object *open_for_filling(Vm *vm, Object *object) {
  object_normalize(&vm->model, object, EVENT_NORMALIZED_AS_PROTOTYPE, VALUE_HOLE);
  ValueList *installed = &vm->installed;
  if (installed->count == 0 || installed->array->items[installed->count - 1] != object_value(object)) {
    value_list_add(&vm->heap, installed, object_value(object));
  }
  return object;
}

void install_value(Vm *vm, Object *object, const char *name, Value value, Attributes attributes) {
  Key key = name_key(&vm->heap, name);
  Lookup old;
  if (lookup_own(&vm->model, open_for_filling(vm, object), key, &old)) {
    property_reconfigure(&vm->model, &old, value, attributes);
  } else {
    property_add(&vm->model, object, key, value, attributes, ADDED_BY_NAME);
  }
}

void install_natives(Vm *vm, Object *object, const Native *table) {
  open_for_filling(vm, object);
  Function *function = NULL;
  for (const Native *native = table; native && native->name; native++) {
    NamePrefix prefix = accessor_prefix(native->name);
    Key key = name_key(&vm->heap, native->name + (prefix ? ACCESSOR_PREFIX_LENGTH : 0));
    if (native->function) {
      function = native_new(vm, native, is_string(key) ? as_string(key) : NULL);
      if (prefix || !is_string(key)) name_function(vm, function, key, prefix);
    }
    if (prefix == PREFIX_NONE) {
      property_add(&vm->model, object, key, object_value(function), DONT_ENUM, ADDED_BY_NAME);
    } else {
      Value getter = prefix == PREFIX_GET ? object_value(function) : VALUE_NULL;
      Value setter = prefix == PREFIX_SET ? object_value(function) : VALUE_NULL;
      property_define_accessor(&vm->model, object, key, getter, setter, DONT_ENUM);
    }
  }
}

void install_constants(Vm *vm, Object *object, const NumberConstant *table) {
  for (; table->name; table++) install_value(vm, object, table->name, double_value(table->value), CONSTANT_ATTRIBUTES);
}

void install_tag(Vm *vm, Object *object, const char *tag) {
  install_value(vm, object, "@@toStringTag", name_key(&vm->heap, tag), READ_ONLY | DONT_ENUM);
}

Object *install_object(Vm *vm, Object *prototype) {
  return open_for_filling(
      vm, object_new(&vm->model, map_new_root(&vm->model, JS_OBJECT_TYPE, HOLEY_ELEMENTS, 0, prototype)));
}

Object *install_namespace(Vm *vm, const char *name, const Native *table) {
  Object *object = install_object(vm, vm->model.roots.object_prototype);
  install_natives(vm, object, table);
  install_value(vm, vm->roots.global, name, object_value(object), DONT_ENUM);
  return object;
}

Map *install_record_map(Vm *vm, const Key *keys, unsigned count) {
  Model *model = &vm->model;
  Map *map = map_new_root(model, JS_OBJECT_TYPE, HOLEY_ELEMENTS, count, model->roots.object_prototype);
  for (unsigned i = 0; i < count; i++) map_root_add_field(model, map, keys[i], 0);
  return map;
}

static Function *new_constructor(Vm *vm, Function *parent, InstanceType type, ElementsKind kind, unsigned inobject) {
  Model *model = &vm->model;
  Function *constructor = object_new(model, model->roots.native_map);
  Object *above = parent ? prototype_of_class(parent) : model->roots.object_prototype;
  // Every function needs Function.prototype long before it is installed.
  Object *prototype = type == JS_NATIVE_TYPE ? model->roots.function_prototype : object_new_prototype(model, above, 0);
  if (parent) object_set_prototype(model, open_for_filling(vm, &constructor->object), &parent->object);
  constructor->prototype = object_value(prototype);
  constructor->initial_map = map_new_root(model, type, kind, inobject, prototype);
  constructor->initial_map->constructor = &constructor->object;
  return constructor;
}

Function *install_constructor(Vm *vm, const Native *native, Function *parent, InstanceType type, ElementsKind kind,
                              unsigned inobject) {
  // The model has made Object and Array. The other class of plain objects is abstract, and has no global.
  bool is_object_class = strcmp(native->name, "Object") == 0;
  Function *constructor = is_object_class         ? (Function *)vm->model.roots.object_constructor
                          : type == JS_ARRAY_TYPE ? (Function *)vm->model.roots.array_constructor
                                                  : new_constructor(vm, parent, type, kind, inobject);
  constructor->code = (void *)native;
  constructor->name = name_string(vm, native->name);
  install_value(vm, &constructor->object, "prototype", constructor->prototype, ALL_ATTRIBUTES);
  install_value(vm, prototype_of_class(constructor), "constructor", object_value(constructor), DONT_ENUM);
  if (is_object_class || type != JS_OBJECT_TYPE)
    install_value(vm, vm->roots.global, native->name, object_value(constructor), DONT_ENUM);
  return constructor;
}

void install_members(Vm *vm, Function *constructor, const Native *statics, const Native *methods) {
  install_natives(vm, &constructor->object, statics);
  install_natives(vm, prototype_of_class(constructor), methods);
}

Function *install_class(Vm *vm, const Native *native, InstanceType type, const Native *statics, const Native *methods) {
  Function *constructor = install_constructor(vm, native, NULL, type, HOLEY_ELEMENTS, 0);
  install_members(vm, constructor, statics, methods);
  return constructor;
}

Function *install_tagged_class(Vm *vm, const Native *native, InstanceType type, const Native *statics,
                               const Native *methods) {
  Function *constructor = install_class(vm, native, type, NULL, NULL);
  install_tag(vm, prototype_of_class(constructor), native->name);
  install_members(vm, constructor, statics, methods);
  return constructor;
}
