#include "builtins/native_class.h"

Function *install_tagged_class(Vm *vm, const Native *constructor, InstanceType type, const Native *statics,
                               const Native *methods) {
  ClassInfo info = {constructor, type, HOLEY_ELEMENTS, .statics = statics, .methods = methods};
  Function *function = install_class(vm, &info);
  install_tag(vm, prototype_of_class(function), constructor->name);
  return function;
}

Value return_receiver(Vm *vm, Frame *call) {
  (void)vm;
  return receiver_of(call);
}

bool require_new(Vm *vm, const Frame *call) {
  if (!call->is_construct) vm_type_error(vm, "Constructor %s requires 'new'", native_name(call));
  return call->is_construct;
}

bool require_callback(Vm *vm, Value value) {
  if (!is_callable(value)) vm_type_error(vm, "%t is not a function", value);
  return is_callable(value);
}

Value throw_incompatible_receiver(Vm *vm, const Frame *call, const char *class_name) {
  const char *name = native_name(call);
  int prefix = strncmp(name, "get ", strlen("get ")) == 0 ? strlen("get ") : 0;
  return vm_type_error(vm, "Method %.*s%s.prototype.%s called on incompatible receiver %v", prefix, name, class_name,
                       name + prefix, receiver_of(call));
}
