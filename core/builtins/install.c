#include "builtins/install.h"

#include "builtins/builtins.h"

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
  for (const Native *native = table; native && native->name; native++) {
    NamePrefix prefix = strncmp(native->name, "get ", 4) == 0   ? PREFIX_GET
                        : strncmp(native->name, "set ", 4) == 0 ? PREFIX_SET
                                                                : PREFIX_NONE;
    Key key = name_key(&vm->heap, prefix ? native->name + 4 : native->name);
    Function *function = native_new(vm, native, is_string(key) ? as_string(key) : NULL);
    if (prefix || !function->name) name_function(vm, function, key, prefix);
    if (prefix == PREFIX_NONE) {
      property_add(&vm->model, object, key, object_value(function), DONT_ENUM, ADDED_BY_NAME);
    } else {
      Value getter = prefix == PREFIX_GET ? object_value(function) : VALUE_NULL;
      Value setter = prefix == PREFIX_SET ? object_value(function) : VALUE_NULL;
      property_define_accessor(&vm->model, object, key, getter, setter, DONT_ENUM);
    }
  }
}

void install_alias(Vm *vm, Object *object, const char *alias, const char *name) {
  install_value(vm, object, alias, vm_get(vm, object_value(object), name_key(&vm->heap, name)), DONT_ENUM);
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

// The model made Object and Array, and every function needs Function.prototype, long before they are installed.
static Function *constructor_for(Vm *vm, const ClassInfo *info) {
  Model *model = &vm->model;
  const char *name = info->constructor->name;
  if (strcmp(name, "Object") == 0) return (Function *)model->roots.object_constructor;
  if (strcmp(name, "Array") == 0) return (Function *)model->roots.array_constructor;
  Function *constructor = object_new(model, model->roots.native_map);
  Object *prototype = model->roots.function_prototype;
  if (strcmp(name, "Function") != 0) {
    prototype =
        object_new_prototype(model, info->parent ? prototype_of_class(info->parent) : model->roots.object_prototype, 0);
  }
  if (info->parent) object_set_prototype(model, open_for_filling(vm, &constructor->object), &info->parent->object);
  constructor->prototype = object_value(prototype);
  constructor->initial_map = map_new_root(model, info->type, info->kind, info->inobject, prototype);
  constructor->initial_map->constructor = &constructor->object;
  return constructor;
}

Function *install_class(Vm *vm, const ClassInfo *info) {
  Function *constructor = constructor_for(vm, info);
  constructor->code = (void *)info->constructor;
  constructor->name = as_string(name_key(&vm->heap, info->constructor->name));
  install_value(vm, &constructor->object, "prototype", constructor->prototype, ALL_ATTRIBUTES);
  install_natives(vm, &constructor->object, info->statics);
  install_value(vm, prototype_of_class(constructor), "constructor", object_value(constructor), DONT_ENUM);
  install_natives(vm, prototype_of_class(constructor), info->methods);
  if (!info->is_hidden)
    install_value(vm, vm->roots.global, info->constructor->name, object_value(constructor), DONT_ENUM);
  return constructor;
}

static Value return_undefined(Vm *vm, Frame *call) {
  (void)vm;
  (void)call;
  return VALUE_UNDEFINED;
}

void builtins_install(Vm *vm) {
  static const Native function_prototype = {"", return_undefined, .length = 0};
  Model *model = &vm->model;
  ((Function *)model->roots.function_prototype)->code = (void *)&function_prototype;
  install_fundamentals(vm);
  install_primitives(vm);
  install_arrays(vm);
  install_host(vm);
  install_runtime_functions(vm);

  for (size_t i = 0; i < COUNT_OF(vm->roots.primitive_maps); i++) {
    Function *constructor = vm->roots.primitive_constructors[i];
    vm->roots.primitive_maps[i] =
        map_new_root(model, JS_PRIMITIVE_WRAPPER_TYPE, HOLEY_ELEMENTS, 0, prototype_of_class(constructor));
    vm->roots.primitive_maps[i]->constructor = &constructor->object;
  }
  for (uint32_t i = 0; i < vm->installed.count; i++)
    prototypes_make_fast(model, as_object(vm->installed.array->items[i]));
  for (uint32_t i = 0; i < vm->installed.count; i++) object_make_fast(model, as_object(vm->installed.array->items[i]));
  vm->installed = (ValueList){0};
}
