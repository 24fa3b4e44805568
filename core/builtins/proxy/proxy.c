// The Proxy constructor, and the way from an internal method to its trap.
#include "builtins/proxy/proxy.h"

static bool find_trap(Vm *vm, Operation *operation) {
  const Value *parts = proxy_parts(operation->proxy);
  if (parts[PROXY_HANDLER] == VALUE_NULL) {
    vm_type_error(vm, "Cannot perform '%s' on a proxy that has been revoked", operation->name);
    return false;
  }
  operation->target = as_object(parts[PROXY_TARGET]);
  operation->handler = parts[PROXY_HANDLER];
  Value trap = get_named(vm, operation->handler, operation->name);
  operation->trap = is_nullish(trap) ? VALUE_UNDEFINED : trap;
  if (is_exception(trap) || is_nullish(trap) || is_callable(trap))
    return !is_exception(trap) && vm_spend(vm, WORK_OF_A_KEY);
  vm_type_error(vm, "'%v' returned for property '%s' of object '%v' is not a function", trap, operation->name,
                operation->handler);
  return false;
}

Value call_trap(Vm *vm, const Operation *operation, uint32_t count, const Value *more) {
  Value arguments[4] = {object_value(operation->target)};
  for (uint32_t i = 0; i < count; i++) arguments[i + 1] = more[i];
  return vm_call(vm, operation->trap, operation->handler, count + 1, arguments);
}

static bool run_operation(Vm *vm, void *argument) {
  Operation *operation = argument;
  operation->result = find_trap(vm, operation) ? operation->perform(vm, operation) : VALUE_EXCEPTION;
  return !is_exception(operation->result);
}

// A target, a handler or a prototype may be a proxy in turn, without end.
static Value perform(Vm *vm, Operation *operation) {
  return vm_nest(vm, run_operation, operation) ? operation->result : VALUE_EXCEPTION;
}

static Value get_own_property(Vm *vm, Object *proxy, Key key, PropertyDescriptor *descriptor) {
  Operation operation = {"getOwnPropertyDescriptor", proxy_get_own_property, proxy, .key = key};
  Value exists = perform(vm, &operation);
  *descriptor = operation.descriptor;
  return exists;
}

static Value has_property(Vm *vm, Object *proxy, Key key) {
  return perform(vm, &(Operation){"has", proxy_has, proxy, .key = key});
}

static Value get(Vm *vm, Object *proxy, Key key, Value receiver) {
  return perform(vm, &(Operation){"get", proxy_get, proxy, .key = key, .receiver = receiver});
}

static Value set(Vm *vm, Object *proxy, Key key, Value value, Value receiver, OnFailure on_failure) {
  return perform(vm, &(Operation){"set", proxy_set, proxy, key, value, receiver, .on_failure = on_failure});
}

static Value delete_property(Vm *vm, Object *proxy, Key key, OnFailure on_failure) {
  return perform(vm, &(Operation){"deleteProperty", proxy_delete, proxy, key, .on_failure = on_failure});
}

static Value define_own_property(Vm *vm, Object *proxy, Key key, const PropertyDescriptor *descriptor,
                                 OnFailure on_failure) {
  Operation operation = {"defineProperty",        proxy_define, proxy, key, .descriptor = *descriptor,
                         .on_failure = on_failure};
  return perform(vm, &operation);
}

static FixedArray *own_property_keys(Vm *vm, Object *proxy) {
  Value keys = perform(vm, &(Operation){"ownKeys", proxy_own_keys, .proxy = proxy});
  return is_exception(keys) ? NULL : as_pointer(keys);
}

static Value get_prototype_of(Vm *vm, Object *proxy) {
  return perform(vm, &(Operation){"getPrototypeOf", proxy_get_prototype, .proxy = proxy});
}

static Value set_prototype_of(Vm *vm, Object *proxy, Object *prototype, OnFailure on_failure) {
  Value value = object_or_null(prototype);
  return perform(vm,
                 &(Operation){"setPrototypeOf", proxy_set_prototype, proxy, .value = value, .on_failure = on_failure});
}

static Value is_extensible(Vm *vm, Object *proxy) {
  return perform(vm, &(Operation){"isExtensible", proxy_is_extensible, .proxy = proxy});
}

static Value prevent_extensions(Vm *vm, Object *proxy, OnFailure on_failure) {
  return perform(vm, &(Operation){"preventExtensions", proxy_prevent_extensions, proxy, .on_failure = on_failure});
}

// [[Call]] and [[Construct]]. They leave C, as a bound function's do.
static Value call_proxy(Vm *vm, Frame *call) {
  if (call->is_resumed) {
    Value result = native_result(call);
    return !call->is_construct || is_object(result)
               ? result
               : throw_about(vm, "'construct' on proxy: trap returned non-object ('%v')", result);
  }
  Operation operation = {call->is_construct ? "construct" : "apply", .proxy = &callee_of(call)->object};
  if (!find_trap(vm, &operation)) return VALUE_EXCEPTION;
  Value target = object_value(operation.target);
  if (operation.trap == VALUE_UNDEFINED) {
    return call->is_construct
               ? vm_construct_and_resume(vm, target, new_target_of(call), call->count, arguments_of(call))
               : vm_call_and_resume(vm, target, receiver_of(call), call->count, arguments_of(call));
  }
  Value list = object_value(array_from_values(&vm->model, PACKED_ELEMENTS, arguments_of(call), call->count));
  const Value of_call[] = {target, receiver_of(call), list};
  const Value of_construct[] = {target, list, new_target_of(call)};
  return vm_call_and_resume(vm, operation.trap, operation.handler, COUNT_OF(of_call),
                            call->is_construct ? of_construct : of_call);
}

// https://tc39.es/ecma262/#sec-proxycreate
static Value proxy_create(Vm *vm, Value target, Value handler) {
  static const Native calls[] = {{"", call_proxy, 0, 0, 0}, {"", call_proxy, 0, 0, NATIVE_CONSTRUCTOR}};
  if (!is_object(target) || !is_object(handler)) {
    return vm_type_error(vm, "Cannot create proxy with a non-object as target or handler");
  }
  Object *proxy = object_new(&vm->model, vm->roots.proxy_maps[is_callable(target) + is_constructor(target)]);
  if (is_callable(target)) {
    Function *function = (Function *)proxy;
    function->code = (void *)&calls[is_constructor(target)];
    function->name = as_string(vm->heap.names.empty);
    function->context = fixed_array_new(&vm->heap, PROXY_PART_COUNT);
  }
  proxy_parts(proxy)[PROXY_TARGET] = target;
  proxy_parts(proxy)[PROXY_HANDLER] = handler;
  return object_value(proxy);
}

static Value proxy_constructor(Vm *vm, Frame *call) {
  return require_new(vm, call) ? proxy_create(vm, argument(call, 0), argument(call, 1)) : VALUE_EXCEPTION;
}

static Value revoke(UNUSED Vm *vm, Frame *call) {
  Value *parts = proxy_parts(as_object(callee_of(call)->context->items[0]));
  parts[PROXY_TARGET] = parts[PROXY_HANDLER] = VALUE_NULL;
  return VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-proxy.revocable
static Value proxy_revocable(Vm *vm, Frame *call) {
  static const Native revoker = {"", revoke, 0, 0, 0};
  Value proxy = proxy_create(vm, argument(call, 0), argument(call, 1));
  if (is_exception(proxy)) return proxy;
  Function *function = named_native(vm, &revoker, "");
  function->context = fixed_array_new(&vm->heap, 1);
  function->context->items[0] = proxy;
  Object *result = object_new(&vm->model, vm->roots.revocable_map);
  object_slots(result)[0] = proxy;
  object_slots(result)[1] = object_value(function);
  return object_value(result);
}

// https://tc39.es/ecma262/#sec-isarray
Value is_array_or_its_proxy(Vm *vm, Value value) {
  while (is_proxy(value)) {
    value = proxy_parts(as_object(value))[PROXY_TARGET];
    if (value == VALUE_NULL) return vm_type_error(vm, "Cannot perform 'IsArray' on a proxy that has been revoked");
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  }
  return boolean_value(is_array(value));
}

void install_proxy(Vm *vm) {
  static const InternalMethods methods = {
      get_own_property,
      has_property,
      get,
      set,
      delete_property,
      define_own_property,
      own_property_keys,
      get_prototype_of,
      set_prototype_of,
      is_extensible,
      prevent_extensions,
  };
  static const Native constructor = {"Proxy", proxy_constructor, 2, 0, NATIVE_CONSTRUCTOR};
  static const Native statics[] = {{"revocable", proxy_revocable, 2, 0, 0}, {0}};
  Function *function = named_native(vm, &constructor, constructor.name);
  vm_set_internal_methods(vm, JS_PROXY_TYPE, &methods);
  vm_set_internal_methods(vm, JS_CALLABLE_PROXY_TYPE, &methods);
  for (size_t i = 0; i < COUNT_OF(vm->roots.proxy_maps); i++) {
    vm->roots.proxy_maps[i] =
        map_new_root(&vm->model, i ? JS_CALLABLE_PROXY_TYPE : JS_PROXY_TYPE, HOLEY_ELEMENTS, 0, NULL);
    vm->roots.proxy_maps[i]->constructor = &function->object;
  }
  const Key keys[] = {name_key(&vm->heap, "proxy"), name_key(&vm->heap, "revoke")};
  vm->roots.revocable_map = install_record_map(vm, keys, COUNT_OF(keys));
  install_natives(vm, &function->object, statics);
  install_value(vm, vm->roots.global, constructor.name, object_value(function), DONT_ENUM);
}
