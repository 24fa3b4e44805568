#include "builtins/builtins.h"

#include "builtins/library.h"

static void install_globals(Vm *vm) {
  static const Native json[] = {{"parse", json_parse, 2, 0, 0}, {"stringify", json_stringify, 3, 0, 0}, {0}};
  static const NumberConstant constants[] = {{"Infinity", INFINITY}, {"NaN", NAN}, {0}};
  Object *global = vm->roots.global;
  install_tag(vm, install_namespace(vm, "JSON", json), "JSON");
  install_natives(vm, global, uri_functions);
  install_constants(vm, global, constants);
  install_value(vm, global, "undefined", VALUE_UNDEFINED, CONSTANT_ATTRIBUTES);
  install_value(vm, global, "globalThis", object_value(global), DONT_ENUM);
}

void builtins_install(Vm *vm) {
  install_object_class(vm);
  install_function(vm);
  install_symbol(vm);
  install_errors(vm);
  install_reflect(vm);
  install_number(vm);
  install_boolean(vm);
  install_string(vm);
  install_math(vm);
  install_date(vm);
  install_proxy(vm);
  install_globals(vm);
  install_array(vm);
  install_iterators(vm);
  install_regexp(vm);
  install_collections(vm);
  install_array_buffer(vm);
  install_data_view(vm);
  install_typed_arrays(vm);
  install_console(vm);
  install_host(vm);
  install_refusals(vm);
  install_runtime_functions(vm);

  const Value *installed = vm->installed.array->items;
  for (uint32_t i = 0; i < vm->installed.count; i++) prototypes_make_fast(&vm->model, as_object(installed[i]));
  for (uint32_t i = 0; i < vm->installed.count; i++) object_make_fast(&vm->model, as_object(installed[i]));
  vm->installed = (ValueList){0};
}
