// Invariant: a proxy has a target and a handler, which are both objects until it is revoked, and then both null.
// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
#ifndef SHAPELAB_BUILTINS_PROXY_PROXY_H
#define SHAPELAB_BUILTINS_PROXY_PROXY_H

#include "builtins/library.h"

// One use of an internal method. It has the arguments that its method takes.
typedef struct Operation {
  const char *name;  // Of its trap.
  Value (*perform)(Vm *vm, struct Operation *operation);
  Object *proxy;
  Key key;
  Value value;
  Value receiver;
  PropertyDescriptor descriptor;
  OnFailure on_failure;

  // Read before the trap runs, since that may revoke the proxy.
  Object *target;
  Value handler;
  Value trap;  // Or undefined.

  Value result;
} Operation;

typedef Value ProxyMethod(Vm *vm, Operation *operation);

// Calls the trap with the target and then these, which are at most three.
Value call_trap(Vm *vm, const Operation *operation, uint32_t count, const Value *more);

// property_traps.c
ProxyMethod proxy_get_own_property, proxy_define, proxy_has, proxy_get, proxy_set, proxy_delete;

// object_traps.c
ProxyMethod proxy_get_prototype, proxy_set_prototype, proxy_is_extensible, proxy_prevent_extensions;
ProxyMethod proxy_own_keys;  // Gives a FixedArray, as a cell_value.

#endif
