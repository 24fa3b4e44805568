// A new kind of object needs only a table of internal methods. This one forwards each to a target, as a Proxy with no
// traps does. So every operation must give what it gives on the target, with cold caches and with warm ones.
#include <stdlib.h>

#include "api/engine.h"
#include "check.h"
#include "vm/runtime/operations.h"

// It borrows a type whose objects hold one Value.
#define FORWARDER_TYPE JS_WEAK_SET_TYPE

// One that has no target throws at every use.
static Object *target_of(Vm *vm, const Object *forwarder) {
  Value target = ((const Wrapper *)forwarder)->value;
  if (is_object(target)) return as_object(target);
  vm_type_error(vm, "revoked");
  return NULL;
}

#define FORWARD(call)                     \
  Object *target = target_of(vm, object); \
  return target ? (call) : VALUE_EXCEPTION

static Value get_own_property(Vm *vm, Object *object, Key key, PropertyDescriptor *descriptor) {
  FORWARD(vm_get_own_property(vm, target, key, descriptor));
}

static Value has_property(Vm *vm, Object *object, Key key) { FORWARD(vm_has(vm, target, key)); }

static Value get(Vm *vm, Object *object, Key key, Value receiver) {
  FORWARD(vm_get_with_receiver(vm, target, key, receiver));
}

static Value set(Vm *vm, Object *object, Key key, Value value, Value receiver, OnFailure on_failure) {
  FORWARD(vm_set_with_receiver(vm, target, key, value, receiver, on_failure));
}

static Value delete_property(Vm *vm, Object *object, Key key, OnFailure on_failure) {
  FORWARD(vm_delete(vm, target, key, on_failure));
}

static Value define(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor, OnFailure on_failure) {
  FORWARD(vm_define_own_property(vm, target, key, descriptor, on_failure));
}

static FixedArray *own_property_keys(Vm *vm, Object *object) {
  Object *target = target_of(vm, object);
  return target ? vm_own_keys(vm, target, KEYS_STRINGS | KEYS_SYMBOLS) : NULL;
}

static Value get_prototype_of(Vm *vm, Object *object) { FORWARD(vm_get_prototype_of(vm, target)); }

static Value set_prototype_of(Vm *vm, Object *object, Object *prototype, OnFailure on_failure) {
  FORWARD(vm_set_prototype(vm, target, prototype, on_failure));
}

static Value is_extensible(Vm *vm, Object *object) { FORWARD(vm_is_extensible(vm, target)); }

static Value prevent_extensions(Vm *vm, Object *object, OnFailure on_failure) {
  FORWARD(vm_prevent_extensions(vm, target, on_failure));
}

static const InternalMethods forwarding = {
    get_own_property,
    has_property,
    get,
    set,
    delete_property,
    define,
    own_property_keys,
    get_prototype_of,
    set_prototype_of,
    is_extensible,
    prevent_extensions,
};

static Value new_forwarder(Vm *vm, Frame *call) {
  Wrapper *forwarder = object_new(&vm->model, callee_of(call)->initial_map);
  forwarder->value = argument(call, 0);
  return object_value(forwarder);
}

static void install_forwarder(Vm *vm) {
  static const Native native = {"forwarder", new_forwarder, 1, 0, 0};
  vm_set_internal_methods(vm, FORWARDER_TYPE, &forwarding);
  Key name = name_key(&vm->heap, native.name);
  Function *function = native_new(vm, &native, as_string(name));
  function->initial_map = map_new_root(&vm->model, FORWARDER_TYPE, HOLEY_ELEMENTS, 0, NULL);
  vm_create_data_property(vm, vm->roots.global, name, object_value(function), THROW_ON_FAILURE);
}

// clang-format off
static const char source[] =
  "class Base { get self() { return this; } }\n"
  "const plain = () => Object.assign(Object.create(Base.prototype, { hidden: { value: 1 } }),\n"
  "                                  { 0: 'x', 1: 'y', length: 2, value: 3, cause: 4, [Symbol.for('s')]: 5 });\n"
  "const child = (o) => Object.setPrototypeOf({ own: 1, value: 0 }, o);\n"
  "const keysIn = (o) => { const keys = []; for (const key in o) keys.push(key); return keys; };\n"
  "const operations = [\n"
  "  (o) => [o.value, o.absent, o[1], o[7], o.self === o],\n"
  "  (o) => ['value' in o, 'absent' in o, 0 in o, 7 in o, 'self' in o],\n"
  "  (o) => { o.value = 8; o.added = 9; o[5] = 1; o.hidden = 2; },\n"
  "  (o) => [delete o.value, delete o[0], delete o.hidden],\n"
  "  (o) => [Object.keys(o), Object.entries(o), Reflect.ownKeys(o).length, Object.getOwnPropertySymbols(o).length],\n"
  "  (o) => [Object.hasOwn(o, 'hidden'), {}.propertyIsEnumerable.call(o, 'hidden'), {}.hasOwnProperty.call(o, 'self')],\n"
  "  (o) => Object.getOwnPropertyDescriptors(o),\n"
  "  (o) => Object.defineProperty(o, 'added', { value: 1, enumerable: true }),\n"
  "  (o) => Object.defineProperty({}, 'key', o).key,\n"
  "  (o) => [o instanceof Base, o instanceof Array, Base.prototype.isPrototypeOf(o)],\n"
  "  (o) => Object.getPrototypeOf(o) === Base.prototype,\n"
  "  (o) => Object.setPrototypeOf(o, { other: 1 }).other,\n"
  "  (o) => [Object.isExtensible(o), Reflect.preventExtensions(o), Object.isExtensible(o), Object.isSealed(o)],\n"
  "  (o) => [Object.isSealed(Object.seal(o)), Object.isFrozen(o), Object.isFrozen(Object.freeze(o))],\n"
  "  (o) => [{ ...o }, { first: 1, ...o }],\n"
  "  (o) => { const { value, ...rest } = o; return [value, rest]; },\n"
  "  (o) => Object.assign(o, { added: 1 }),\n"
  "  (o) => JSON.stringify(o),\n"
  "  (o) => JSON.parse('[1, 2]', function (key, value) { if (value === 1) this[1] = o; return value; })[1] === o,\n"
  "  keysIn,\n"
  "  (o) => [[].map.call(o, (x) => x + x), [].push.call(o, 'z'), [].reverse.call(o), Array.from(o)],\n"
  "  (o) => new Error('message', o).cause,\n"
  "  (o) => typeof {}.__lookupGetter__.call(o, 'self'),\n"
  "  (o) => Reflect.set({}, 'value', 6, o) && Reflect.set({}, 'added', 7, o),\n"
  "  (o) => { const c = child(o); return [c.cause, c[0], 'cause' in c, c.self === c, c instanceof Base, keysIn(c)]; },\n"
  "  (o) => { const c = child(o); c.cause = 1; c.hidden = 1; c[0] = 1; return Object.keys(c); },\n"
  "  (o) => Object.setPrototypeOf([, , 3], o).length + [].join.call(Object.setPrototypeOf([, , 3], o)),\n"
  "  (o) => { const c = Object.setPrototypeOf({ up() { return super.self; } }, o); return c.up() === c; },\n"
  "];\n"
  "function outcome(operation, wrap) {\n"
  "  const target = plain();\n"
  "  const result = operation(wrap(target));\n"
  "  return JSON.stringify([result, Object.getOwnPropertyDescriptors(target), Object.isExtensible(target)]);\n"
  "}\n"
  "for (const operation of operations) {\n"
  "  for (let turn = 0; turn < 12; turn++) {\n"
  "    const [wanted, got] = [outcome(operation, (o) => o), outcome(operation, forwarder)];\n"
  "    if (got !== wanted) throw new Error(`${operation}: ${got} is not ${wanted}`);\n"
  "    let thrown;\n"
  "    try { operation(forwarder(null)); } catch (error) { thrown = error.message; }\n"
  "    if (thrown !== 'revoked') throw new Error(`${operation} does not pass on an exception`);\n"
  "  }\n"
  "}\n"
  "class Stamp extends function (o) { return o; } { #mark = 1; static read(o) { return o.#mark; } }\n"
  "if (Stamp.read(new Stamp(forwarder(null))) !== 1) throw new Error('A private name is not its own');\n";
// clang-format on

static void give_up(UNUSED void *data) { abort(); }

int main(void) {
  ShapelabHost host = {.out_of_memory = give_up};
  Shapelab *engine = shapelab_new(&host, &(ShapelabOptions){0}, source, sizeof source - 1);
  install_forwarder(&engine->inspector.vm);
  ShapelabStatus status = SHAPELAB_PAUSED;
  while (status == SHAPELAB_PAUSED) status = shapelab_run(engine, SHAPELAB_NO_PAUSE);
  CHECK(status == SHAPELAB_FINISHED);
  if (status != SHAPELAB_FINISHED) puts(engine->fault.report.bytes);
  shapelab_free(engine);
  return check_report();
}
