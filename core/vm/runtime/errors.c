// Throwing, and the words of an error.
#include "vm/interpreter/instructions.h"

enum { LONGEST_FUNCTION_TEXT = 128 };

// An error takes as long as many steps do, and so does each line of its stack, and each C call that an overflow leaves.
enum { WORK_OF_AN_ERROR = 40, WORK_OF_A_STACK_LINE = 40, WORK_OF_A_NESTED_LEVEL = 100 };

// Reads a property only if that runs no code.
static Value peek(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  return lookup_chain(&vm->model, object, key, &lookup) && lookup.state == PROPERTY_DATA && lookup.slot
             ? unboxed(*lookup.slot)
             : VALUE_UNDEFINED;
}

static void add_function(Vm *vm, Text *text, const Function *function) {
  if (function->object.cell.type == CELL_NATIVE) {
    vm_format(vm, text, "function %S() { [native code] }", function->name);
    return;
  }
  Span span = function_code(function)->info->source;
  const char *source = vm->loaded.program->source.text + span.start;
  int length = (int)(span.end - span.start);
  if (length <= LONGEST_FUNCTION_TEXT) {
    text_add_bytes(text, source, length);
  } else {
    text_format(text, "%.*s...<omitted>...%.*s", 111, source, 2, source + length - 2);
  }
}

static void add_class_name(Vm *vm, Text *text, Object *object) {
  Value constructor = peek(vm, object, vm->heap.names.constructor);
  if (is_callable(constructor) && as_function(constructor)->name->length > 0) {
    text_add_string(text, as_function(constructor)->name);
  } else {
    text_add(text, "Object");
  }
}

// V8: Object::NoSideEffectsToString.
static void add_object(Vm *vm, Text *text, Object *object) {
  const Names *names = &vm->heap.names;
  while (is_proxy(object_value(object)) && is_object(proxy_parts(object)[PROXY_TARGET])) {
    object = as_object(proxy_parts(object)[PROXY_TARGET]);
  }
  if (is_callable(object_value(object))) {
    add_function(vm, text, (Function *)object);
  } else if (type_of_object(object) == JS_ERROR_TYPE) {
    Value name = peek(vm, object, names->name);
    Value message = peek(vm, object, names->message);
    if (is_string(name)) text_add_string(text, as_string(name));
    if (is_string(message) && as_string(message)->length > 0) vm_format(vm, text, ": %v", message);
  } else {
    Value to_string = peek(vm, object, names->toString);
    bool is_plain = to_string == peek(vm, vm->model.roots.object_prototype, names->toString);
    text_add(text, is_plain ? "#<" : "[object ");
    if (is_plain || type_of_object(object) != JS_OBJECT_TYPE) {
      add_class_name(vm, text, object);
    } else {
      text_add(text, "Object");
    }
    text_add(text, is_plain ? ">" : "]");
  }
}

static void add_value(Vm *vm, Text *text, Value value) {
  if (is_number(value)) {
    text_format(text, "%g", as_number(value));
  } else if (is_object(value)) {
    add_object(vm, text, as_object(value));
  } else if (is_pointer(value)) {
    if (is_string(value)) heap_burn(&vm->heap, as_string(value)->length * SCAN_COST * 4);
    text_add_key(text, value);
  } else {
    text_add(text, oddball_text(value));
  }
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller started the list.
static void add_argument(Text *text, char letter, va_list *arguments, void *vm) {
  if (letter == 'S') {
    text_add_string(text, va_arg(*arguments, const String *));
  } else if (letter == 'k') {
    text_add_key(text, va_arg(*arguments, Key));
  } else if (letter == 'v') {
    add_value(vm, text, va_arg(*arguments, Value));
  } else {
    Value value = va_arg(*arguments, Value);
    bool is_shown = !is_object(value) && !is_symbol(value) && value != VALUE_UNDEFINED;
    vm_format(vm, text, !is_shown ? "%v" : is_string(value) ? "%v \"%v\"" : "%v %v", vm_type_of(vm, value), value);
  }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void vm_format(Vm *vm, Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(text, format, &arguments, add_argument, vm);
  va_end(arguments);
}

static String *format_message(Vm *vm, const char *format, va_list *arguments) {
  Text text = text_new(vm->heap.memory);
  text_format_list(&text, format, arguments, add_argument, vm);
  return string_from_text(&vm->heap, &text);
}

static void add_frame(Vm *vm, Text *text, const Frame *frame) {
  const FunctionInfo *info = code_of_frame(frame)->info;
  Location location = locate_instruction(&vm->loaded, frame_pc(frame));
  const String *name =
      info->inferred_name == NO_INDEX ? callee_of(frame)->name : as_string(vm->loaded.constants[info->inferred_name]);
  if (frame->is_construct) name = callee_of(frame)->name;
  text_add(text, frame->is_construct ? "\n    at new " : "\n    at ");
  uint32_t column = source_column(&vm->loaded.program->source, location.offset);
  heap_burn(&vm->heap, WORK_OF_A_STACK_LINE * BYTES_PER_FUEL + (column + name->length) * SCAN_COST * 2);
  vm_format(vm, text, name->length ? "%S (%s:%u:%u)" : "%S%s:%u:%u", name, location.place.file->name,
            location.place.line, column);
}

void vm_add_call_stack(Vm *vm, Text *text) {
  Value limit = peek(vm, &vm->roots.error_constructors[ERROR]->object, name_key(&vm->heap, "stackTraceLimit"));
  double most = is_number(limit) ? as_number(limit) : 0;
  unsigned count = 0;
  for (const Frame *frame = vm->frame; frame > vm->frames && count + 1 <= most; frame--) {
    if (!code_of_frame(frame) || line_of(frame_pc(frame)) == 0) continue;
    // The constructors of the error that is being made are left out.
    bool makes_error =
        frame->is_construct && count == 0 && receiver_of(frame) == VALUE_HOLE && !code_of_frame(vm->frame);
    if (makes_error) continue;
    add_frame(vm, text, frame);
    count++;
  }
}

Object *vm_new_error(Vm *vm, Map *map, String *message) {
  Object *error = object_new(&vm->model, map);
  heap_burn(&vm->heap, WORK_OF_AN_ERROR * BYTES_PER_FUEL);
  Text stack = text_new(vm->heap.memory);
  vm_add_call_stack(vm, &stack);
  *object_field(error, 0) = cell_value(string_from_text(&vm->heap, &stack));
  if (message) property_add(&vm->model, error, vm->heap.names.message, string_value(message), DONT_ENUM, ADDED_BY_NAME);
  return error;
}

Value vm_throw(Vm *vm, Value exception) {
  if (vm->is_halted) return VALUE_EXCEPTION;
  vm->exception = exception;
  vm->throw_pc = vm_current_pc(vm);
  return VALUE_EXCEPTION;
}

static Value throw_formatted(Vm *vm, ErrorType type, const char *format, va_list *arguments) {
  String *message = format_message(vm, format, arguments);
  return vm_throw(vm, object_value(vm_new_error(vm, vm->roots.error_constructors[type]->initial_map, message)));
}

Value vm_throw_error(Vm *vm, ErrorType type, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Value outcome = throw_formatted(vm, type, format, &arguments);
  va_end(arguments);
  return outcome;
}

Value vm_throw_stack_overflow(Vm *vm) {
  if (++vm->stack_overflows > MAX_STACK_OVERFLOWS) return vm_halt(vm, RUN_OUT_OF_OVERFLOWS);
  heap_burn(&vm->heap, vm->nesting * WORK_OF_A_NESTED_LEVEL * BYTES_PER_FUEL);
  return vm_range_error(vm, "Maximum call stack size exceeded");
}

Value fail(Vm *vm, OnFailure on_failure, const char *format, ...) {
  if (on_failure == FAIL_QUIETLY) return VALUE_FALSE;
  va_list arguments;
  va_start(arguments, format);
  Value outcome = throw_formatted(vm, TYPE_ERROR, format, &arguments);
  va_end(arguments);
  return outcome;
}

Value vm_refuse(Vm *vm, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vm_throw(vm, string_value(format_message(vm, format, &arguments)));
  va_end(arguments);
  return vm_halt(vm, RUN_UNSUPPORTED);
}
