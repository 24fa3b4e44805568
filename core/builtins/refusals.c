// What Node 22 has and we have not. Using one of these ends the run with its name.
#include "builtins/library.h"

static Value refuse(Vm *vm, Frame *call) { return vm_refuse(vm, "%S is not supported yet", callee_of(call)->name); }

// A list that ends with NULL.
typedef const char *const *NameList;
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// Each stands in for its own prototype, so `instanceof` answers false and reading a method refuses.
static void install_each(Vm *vm, Object *holder, const Native *refusal, String *prefix, NameList names) {
  Model *model = &vm->model;
  for (; *names; names++) {
    Key key = name_key(&vm->heap, *names);
    Object *function = &native_new(vm, refusal, string_concat(&vm->heap, prefix, as_string(key)))->object;
    property_add(model, function, vm->heap.names.prototype, object_value(function), CONSTANT_ATTRIBUTES, ADDED_BY_NAME);
    property_add(model, holder, key, object_value(function), DONT_ENUM, ADDED_BY_NAME);
  }
}

typedef struct {
  const char *path[2];  // From the global object to the holder, in as many steps as it takes.
  NameList names;       // That the holder lacks.
} Absent;

// clang-format off
static const Absent absent[] = {
    {{NULL}, NAMES("Promise", "BigInt", "BigInt64Array", "BigUint64Array", "Intl", "Iterator",
       "eval", "require", "setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval",
       "clearImmediate", "queueMicrotask", "WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics",
       "WebAssembly", "structuredClone", "fetch", "Buffer", "URL", "URLSearchParams", "TextEncoder", "TextDecoder",
       "atob", "btoa", "escape", "unescape", "crypto", "AbortController", "Blob", "Event", "EventTarget", "Headers",
       "Request", "Response")},
    {{"Array"}, NAMES("fromAsync")},
    {{"ArrayBuffer", "prototype"}, NAMES("resize", "transfer", "transferToFixedLength")},
    {{"DataView", "prototype"}, NAMES("getBigInt64", "setBigInt64", "getBigUint64", "setBigUint64")},
    {{"JSON"}, NAMES("rawJSON", "isRawJSON")},
    {{"String", "prototype"}, NAMES("anchor", "big", "blink", "bold", "fixed", "fontcolor", "fontsize", "italics",
       "link", "small", "strike", "sub", "sup")},
    {{"performance"}, NAMES("mark", "measure")},
    {{"process"}, NAMES("exit", "nextTick", "memoryUsage", "cpuUsage", "uptime", "on", "stdin")},
    {{"process", "hrtime"}, NAMES("bigint")},
};
// clang-format on

static void install_absent(Vm *vm, const Absent *row, const Native *refusal) {
  Object *holder = vm->roots.global;
  Text prefix = text_new(vm->heap.memory);
  for (size_t i = 0; i < COUNT_OF(row->path) && row->path[i]; i++) {
    holder = as_object(peek_named(vm, holder, row->path[i]));
    text_format(&prefix, "%s.", row->path[i]);
  }
  install_each(vm, holder, refusal, string_from_text(&vm->heap, &prefix), row->names);
}

void install_refusals(Vm *vm) {
  static const Native refusal = {"", refuse, 0, 0, NATIVE_CONSTRUCTOR | NATIVE_UNSUPPORTED};
  for (size_t i = 0; i < COUNT_OF(absent); i++) install_absent(vm, &absent[i], &refusal);
  Object *iterators = vm->roots.array_iterator_map->prototype->map->prototype;
  install_each(
      vm, iterators, &refusal, name_string(vm, "Iterator.prototype."),
      NAMES("map", "filter", "take", "drop", "flatMap", "reduce", "toArray", "forEach", "some", "every", "find"));
}
