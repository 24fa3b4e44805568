// What Node adds to the language: clocks, `process` and `module`.
#include "builtins/array/array_like.h"
#include "builtins/builtins.h"

double host_elapsed(Vm *vm) {
  double now = vm->host.now(vm->host.context);
  // Times count from the first reading, so a run that reads no clock never asks the host for one.
  return now - as_double(*library_slot(vm, TABLE_SINGLES, smi_value(TIME_ORIGIN), double_value(now)));
}

// https://w3c.github.io/hr-time/#now-method
static Value performance_now(Vm *vm, Frame *call) {
  (void)call;
  return double_value(host_elapsed(vm));
}

// https://nodejs.org/api/process.html#processhrtimetime
static Value process_hrtime(Vm *vm, Frame *call) {
  double nanoseconds = floor(host_elapsed(vm) * 1e6);
  for (Key i = 0; i < 2 && is_array(argument(call, 0)); i++) {
    Value part = vm_get(vm, argument(call, 0), i);
    double earlier;
    if (is_exception(part) || !vm_to_double(vm, part, &earlier)) return VALUE_EXCEPTION;
    nanoseconds -= i ? earlier : earlier * 1e9;
  }
  double seconds = floor(nanoseconds / 1e9);
  Value parts[] = {number_value(&vm->heap, seconds), number_value(&vm->heap, nanoseconds - seconds * 1e9)};
  ElementsKind kind = is_smi(parts[0] | parts[1]) ? PACKED_SMI_ELEMENTS : PACKED_DOUBLE_ELEMENTS;
  return object_value(array_from_values(&vm->model, kind, parts, COUNT_OF(parts)));
}

static Value *exit_code(Vm *vm) { return library_slot(vm, TABLE_SINGLES, smi_value(EXIT_CODE), VALUE_UNDEFINED); }

int builtins_exit_code(Vm *vm) {
  Value code = *exit_code(vm);
  return is_number(code) ? (uint8_t)number_to_int32(as_number(code)) : 0;
}

static Value get_exit_code(Vm *vm, Frame *call) {
  (void)call;
  return *exit_code(vm);
}

// https://nodejs.org/api/process.html#processexitcode_1
static Value set_exit_code(Vm *vm, Frame *call) {
  Value given = argument(call, 0);
  if (is_nullish(given)) return *exit_code(vm) = VALUE_UNDEFINED;
  Value code = is_string(given) && as_string(given)->length > 0 ? vm_to_number(vm, given) : given;
  if (is_exception(code)) return code;
  if (!is_number(code) || (is_string(given) && is_nan(as_number(code)))) {
    return throw_about(vm, "The \"code\" argument must be of type number. Received %v", given);
  }
  if (!is_finite(as_number(code)) || as_number(code) != floor(as_number(code))) {
    return vm_range_error(vm, "The value of \"code\" is out of range. It must be an integer. Received %v", given);
  }
  return *exit_code(vm) = code;
}

static Value stream_write(Vm *vm, Frame *call) {
  Value chunk = argument(call, 0);
  if (!is_string(chunk)) return throw_about(vm, "The \"chunk\" argument must be of type string. Received %v", chunk);
  Text text = text_new(vm->heap.memory);
  text_add_string(&text, as_string(chunk));
  return host_write(vm, variant_of(call), &text) ? VALUE_TRUE : VALUE_EXCEPTION;
}

bool host_write(Vm *vm, Stream stream, Text *text) {
  vm->host.write(vm->host.context, stream, text_chars(text), text->length);
  uint32_t work = text->length / CHARACTERS_PER_WORK;
  text_free(text);
  return !vm->is_halted && vm_spend(vm, work);
}

static Object *install_part(Vm *vm, Object *holder, const char *name) {
  Object *part = install_object(vm, vm->model.roots.object_prototype);
  install_value(vm, holder, name, object_value(part), holder == vm->roots.global ? DONT_ENUM : 0);
  return part;
}

static void install_process(Vm *vm) {
  static const Native functions[] = {
      {"hrtime", process_hrtime, 1, 0, 0},
      {"get exitCode", get_exit_code, 0, 0, 0},
      {"set exitCode", set_exit_code, 1, 0, 0},
      {0},
  };
  static const Native streams[][2] = {{{"write", stream_write, 1, STREAM_OUT, 0}, {0}},
                                      {{"write", stream_write, 1, STREAM_ERROR, 0}, {0}}};
  const Profile *profile = vm->model.profile;
  Heap *heap = &vm->heap;
  Object *process = install_namespace(vm, "process", functions);
  Object *versions = install_part(vm, process, "versions");
  if (*profile->node_version) {
    install_value(vm, process, "version", name_key(heap, profile->node_version), READ_ONLY);
    install_value(vm, versions, "node", name_key(heap, profile->node_version + strlen("v")), READ_ONLY);
  }
  install_value(vm, versions, "v8", name_key(heap, profile->v8_version), READ_ONLY);
  install_value(vm, process, "argv", pair_new(vm, name_key(heap, "node"), heap->names.empty), 0);
  install_part(vm, process, "env");
  install_natives(vm, install_part(vm, process, "stdout"), streams[STREAM_OUT]);
  install_natives(vm, install_part(vm, process, "stderr"), streams[STREAM_ERROR]);
}

void install_host(Vm *vm) {
  static const Native performance[] = {{"now", performance_now, 0, 0, 0}, {0}};
  Object *global = vm->roots.global;
  install_process(vm);
  install_namespace(vm, "performance", performance);
  install_value(vm, global, "global", object_value(global), DONT_ENUM);
  // A file that ends by exporting what it made should still run.
  Object *exports = install_part(vm, install_part(vm, global, "module"), "exports");
  install_value(vm, global, "exports", object_value(exports), DONT_ENUM);
}
