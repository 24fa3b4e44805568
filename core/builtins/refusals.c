// What Node 22 has and we have not. Using one of these ends the run with its name.
#include "builtins/library.h"

static Value refuse(Vm *vm, Frame *call) { return vm_refuse(vm, "%S is not supported yet", callee_of(call)->name); }

static Value refuse_date(Vm *vm, Frame *call) {
  (void)call;
  return vm_refuse(vm, "Date objects are not supported yet (Date.now is)");
}

// Each stands in for its own prototype, so `instanceof` answers false and reading a method refuses.
static void install_each(Vm *vm, Object *holder, const Native *refusal, const char *path, const char *names) {
  Model *model = &vm->model;
  String *prefix = name_string(vm, path);
  while (*names) {
    Key key = next_word(vm, &names);
    Object *function = &native_new(vm, refusal, string_concat(&vm->heap, prefix, as_string(key)))->object;
    property_add(model, function, vm->heap.names.prototype, object_value(function), CONSTANT_ATTRIBUTES, ADDED_BY_NAME);
    property_add(model, holder, key, object_value(function), DONT_ENUM, ADDED_BY_NAME);
  }
}

// The path from the global object to a holder, and the names that it lacks.
static const char *const absent[][2] = {
    {"",
     "Promise RegExp Proxy BigInt BigInt64Array BigUint64Array Intl Iterator eval require setTimeout setInterval "
     "setImmediate clearTimeout clearInterval clearImmediate queueMicrotask WeakRef FinalizationRegistry "
     "SharedArrayBuffer Atomics WebAssembly structuredClone fetch Buffer URL URLSearchParams TextEncoder TextDecoder "
     "atob btoa escape unescape crypto AbortController Blob Event EventTarget Headers Request Response "},
    {"Array.", "fromAsync "},
    {"ArrayBuffer.prototype.", "resize transfer transferToFixedLength "},
    {"DataView.prototype.", "getBigInt64 setBigInt64 getBigUint64 setBigUint64 "},
    {"JSON.", "rawJSON isRawJSON "},
    {"String.prototype.", "anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup "},
    {"performance.", "mark measure "},
    {"process.", "exit nextTick memoryUsage cpuUsage uptime on stdin "},
    {"process.hrtime.", "bigint "},
};

void install_refusals(Vm *vm) {
  static const Native refusal = {"", refuse, 0, 0, NATIVE_CONSTRUCTOR | NATIVE_UNSUPPORTED};
  static const Native date = {"", refuse_date, 7, 0, NATIVE_CONSTRUCTOR | NATIVE_UNSUPPORTED};
  static const Native date_statics[] = {{"now", date_now, 0, 0, 0}, {0}};
  Object *global = vm->roots.global;
  for (size_t i = 0; i < COUNT_OF(absent); i++) {
    Object *holder = global;
    for (const char *path = absent[i][0]; *path;) holder = as_object(peek_property(vm, holder, next_word(vm, &path)));
    install_each(vm, holder, &refusal, absent[i][0], absent[i][1]);
  }
  Object *iterators = vm->roots.array_iterator_map->prototype->map->prototype;
  install_each(vm, iterators, &refusal, "Iterator.prototype.",
               "map filter take drop flatMap reduce toArray forEach some every find ");
  install_each(vm, global, &date, "", "Date ");
  install_natives(vm, as_object(peek_named(vm, global, "Date")), date_statics);
}
