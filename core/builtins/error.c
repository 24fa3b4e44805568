// The error constructors, and the `stack` accessor.
//
// An error's hidden first field starts as a cell that lists the calls. As in V8, the "Name: message" line is added when
// `stack` is first read, so it shows a name that a subclass sets after `super()`.
#include "builtins/library.h"

enum { ERROR_INOBJECT = 3, STACK_TRACE_LIMIT = 10 };

static Key stack_key(const Vm *vm) { return symbol_value(vm->roots.error_stack); }

static Value define_hidden(Vm *vm, Object *object, Key key, Value value) {
  PropertyDescriptor descriptor = {value, VALUE_HOLE, VALUE_HOLE, VALUE_TRUE, VALUE_FALSE, VALUE_TRUE};
  return is_exception(value) ? value : vm_define_own_property(vm, object, key, &descriptor, THROW_ON_FAILURE);
}

// https://tc39.es/ecma262/#sec-error-message and https://tc39.es/ecma262/#sec-aggregate-error
static Value error_constructor(Vm *vm, Frame *call) {
  bool is_aggregate = variant_of(call) == AGGREGATE_ERROR;
  Value given = argument(call, is_aggregate);
  Value options = argument(call, is_aggregate + 1);
  Map *map = map_for_construct(vm, call);
  String *message = NULL;
  if (!map || (given != VALUE_UNDEFINED && !(message = vm_to_string(vm, given)))) return VALUE_EXCEPTION;
  Object *error = vm_new_error(vm, map, message);

  if (is_object(options)) {
    Key key = name_key(&vm->heap, "cause");
    Value exists = vm_has(vm, as_object(options), key);
    Value done = exists == VALUE_TRUE ? define_hidden(vm, error, key, vm_get(vm, options, key)) : exists;
    if (is_exception(done)) return done;
  }
  if (is_aggregate) {
    Value errors = object_result(vm_spread(vm, argument(call, 0)));
    if (is_exception(define_hidden(vm, error, name_key(&vm->heap, "errors"), errors))) return VALUE_EXCEPTION;
  }
  return object_value(error);
}

static String *string_property(Vm *vm, Value object, Key key, const char *fallback) {
  Value value = vm_get(vm, object, key);
  if (is_exception(value)) return NULL;
  return vm_to_string(vm, value == VALUE_UNDEFINED ? name_key(&vm->heap, fallback) : value);
}

// https://tc39.es/ecma262/#sec-error.prototype.tostring
Value error_to_string(Vm *vm, Value error) {
  if (!is_object(error)) {
    return throw_about(vm, "Method Error.prototype.toString called on incompatible receiver %v", error);
  }
  String *name = string_property(vm, error, vm->heap.names.name, "Error");
  String *message = name ? string_property(vm, error, vm->heap.names.message, "") : NULL;
  if (!message) return VALUE_EXCEPTION;
  return formatted_string(vm, name->length && message->length ? "%k: %k" : "%k%k", string_value(name),
                          string_value(message));
}

static Value to_string(Vm *vm, Frame *call) { return error_to_string(vm, receiver_of(call)); }

static bool find_stack(Vm *vm, Value value, Lookup *stack) {
  for (Object *object = is_object(value) ? as_object(value) : NULL; object; object = object->map->prototype) {
    if (lookup_own(&vm->model, object, stack_key(vm), stack)) return true;
  }
  return false;
}

// Writes one pointer over another, which no map needs to hear of.
static Value replace_stack(Vm *vm, Value object, Value value) {
  Lookup stack;
  if (!is_exception(value) && find_stack(vm, object, &stack)) *stack.slot = value;
  return value;
}

static Value get_stack(Vm *vm, Frame *call) {
  Lookup stack;
  if (!find_stack(vm, receiver_of(call), &stack)) return VALUE_UNDEFINED;
  Value calls = unboxed(*stack.slot);
  if (tag_of(calls) != TAG_CELL) return calls;
  Value error = object_value(stack.holder);
  Value header = error_to_string(vm, error);
  if (is_exception(header)) return header;
  return replace_stack(vm, error, vm_string_result(vm, string_concat(&vm->heap, as_string(header), as_pointer(calls))));
}

static Value set_stack(Vm *vm, Frame *call) {
  Lookup stack;
  if (find_stack(vm, receiver_of(call), &stack)) property_write(&vm->model, &stack, argument(call, 0));
  return VALUE_UNDEFINED;
}

// Leaves out the innermost call of this function, and those made from it.
static String *calls_outside(Vm *vm, Value function) {
  Frame *running = vm->frame;
  for (Frame *frame = running; frame > vm->frames && vm->frame == running; frame--) {
    if (object_value(callee_of(frame)) == function) vm->frame = frame - 1;
  }
  Text text = text_new(vm->heap.memory);
  vm_add_call_stack(vm, &text);
  vm->frame = running;
  return string_from_text(&vm->heap, &text);
}

// https://v8.dev/docs/stack-trace-api
static Value capture_stack_trace(Vm *vm, Frame *call) {
  Value object = argument(call, 0);
  if (!is_object(object)) return throw_about(vm, "Invalid argument %v", object);
  const AccessorPair *pair = as_pointer(map_last_descriptor(vm->roots.error_constructors[ERROR]->initial_map)->value);
  PropertyDescriptor accessor = {VALUE_HOLE, pair->getter, pair->setter, VALUE_HOLE, VALUE_FALSE, VALUE_TRUE};
  Key name = vm->heap.names.stack;
  Lookup stack;
  if (lookup_own(&vm->model, as_object(object), name, &stack) && !(stack.attributes & DONT_DELETE)) {
    // V8 redefines it even when nothing changes, which makes a dictionary of an error that has a message.
    property_define_accessor(&vm->model, as_object(object), name, pair->getter, pair->setter, DONT_ENUM);
  } else if (is_exception(vm_define_own_property(vm, as_object(object), name, &accessor, THROW_ON_FAILURE))) {
    return VALUE_EXCEPTION;
  }

  String *calls = calls_outside(vm, argument(call, 1));
  if (!lookup_own(&vm->model, as_object(object), stack_key(vm), &stack)) {
    property_add(&vm->model, as_object(object), stack_key(vm), string_value(calls), DONT_ENUM, ADDED_BY_NAME);
  }
  replace_stack(vm, object, cell_value(calls));
  return VALUE_UNDEFINED;
}

void install_errors(Vm *vm) {
#define AS_CONSTRUCTOR(type, name) {#name, error_constructor, 1 + (type == AGGREGATE_ERROR), type, NATIVE_CONSTRUCTOR},
  static const Native constructors[] = {ERROR_TYPES(AS_CONSTRUCTOR)};
  static const Native statics[] = {{"captureStackTrace", capture_stack_trace, 2, 0, 0}, {0}};
  static const Native methods[] = {{"toString", to_string, 0, 0, 0}, {0}};
  static const Native getter = {"", get_stack, 0, 0, 0};
  static const Native setter = {"", set_stack, 1, 0, 0};
  Model *model = &vm->model;
  AccessorPair *stack = accessor_pair_new(model, object_value(named_native(vm, &getter, "")),
                                          object_value(named_native(vm, &setter, "")));
  Symbol *message = symbol_new(&vm->heap, name_string(vm, "(error_message_symbol)"), SYMBOL_PRIVATE);
  Function **errors = vm->roots.error_constructors;
  for (ErrorType type = ERROR; type < ERROR_TYPE_COUNT; type++) {
    Function *error =
        install_constructor(vm, &constructors[type], errors[ERROR], JS_ERROR_TYPE, HOLEY_ELEMENTS, ERROR_INOBJECT);
    errors[type] = error;
    install_value(vm, prototype_of_class(error), "name", string_value(error->name), DONT_ENUM);
    install_value(vm, prototype_of_class(error), "message", vm->heap.names.empty, DONT_ENUM);
    map_root_add_field(model, error->initial_map, stack_key(vm), DONT_ENUM);
    if (model->profile->errors_hold_message)
      map_root_add_field(model, error->initial_map, symbol_value(message), DONT_ENUM);
    map_root_add_accessor(model, error->initial_map, vm->heap.names.stack, cell_value(stack), DONT_ENUM);
  }
  install_members(vm, errors[ERROR], statics, methods);
  install_value(vm, &errors[ERROR]->object, "stackTraceLimit", smi_value(STACK_TRACE_LIMIT), 0);
}
