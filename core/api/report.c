// Puts a failure into words: its place, the source line with a caret, the message and the call stack.
#include "api/engine.h"
#include "inspect/phrase.h"

// How much of a long line is shown on each side of the caret, in characters.
enum { CONTEXT_WIDTH = 80 };

enum { MAX_MESSAGE_BYTES = 10 * 1000 };

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

static bool ends_line(uint32_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }

// What takes as much room in a terminal. It knows the common wide and combining characters, not all.
static const char *blank_for(uint32_t c) {
  if (c == '\t') return "\t";
  if ((c >= 0x300 && c < 0x370) || (c >= 0x200B && c <= 0x200D) || (c >= 0xFE00 && c <= 0xFE0F)) return "";
  bool is_wide = (c >= 0x2E80 && c < 0xD7A4) || (c >= 0xFF01 && c <= 0xFF60) || (c >= 0x1F300 && c < 0x40000);
  return is_wide ? "  " : " ";
}

// Sets the fault's line and column, and gives the start of that line.
static const char *locate(Shapelab *engine, const char *place, const char *end) {
  Fault *fault = &engine->fault;
  const char *first = engine->source.text + fault->file->span.start;
  const char *line = first;
  fault->line = fault->column = 1;
  for (const char *at = first; at < place;) {
    bool is_first = at == first;
    uint32_t c = utf8_next(&at, end);
    if (c == '\r' && *at == '\n') continue;
    fault->column += c > 0xFFFF && c != INVALID_UTF8 ? 2 : 1;
    if (ends_line(c) || (is_first && c == BYTE_ORDER_MARK)) {
      fault->line += c != BYTE_ORDER_MARK;
      fault->column = 1;
      line = at;
    }
  }
  return line;
}

static void add_source_line(Shapelab *engine, uint32_t offset) {
  Fault *fault = &engine->fault;
  const char *place = engine->source.text + offset;
  const char *end = engine->source.text + fault->file->span.end;
  const char *at = locate(engine, place, end);
  Text *report = &fault->report;
  Text caret = text_new(&engine->inspector.scratch);
  text_format(report, "%s:%u:%u\n", fault->file->name, fault->line, fault->column);
  if (fault->column > 2 * CONTEXT_WIDTH) {
    while (place - at > CONTEXT_WIDTH) utf8_next(&at, end);
    text_add(report, "…");
    text_add(&caret, " ");
  }
  for (int after = 0; at<end; after += at> place) {
    bool is_before = at < place;
    uint32_t c = utf8_next(&at, end);
    if (ends_line(c)) break;
    if (after == CONTEXT_WIDTH) {
      text_add(report, "…");
      break;
    }
    bool is_printable =
        c == '\t' || (c >= ' ' && c < 0x7F) || (c >= 0xA0 && c < 0xD800) || (c > 0xDFFF && c != INVALID_UTF8);
    text_add_code_point(report, is_printable ? c : REPLACEMENT_CHARACTER);
    if (is_before) text_add(&caret, blank_for(c));
  }
  text_format(report, "\n%s^\n", text_chars(&caret));
}

// The message has been written. A fault of the source as a whole has no file.
static void fail(Shapelab *engine, FaultKind kind, const SourceFile *file, uint32_t offset) {
  Fault *fault = &engine->fault;
  engine->status = SHAPELAB_FAILED;
  fault->kind = kind;
  fault->file = file;
  clip(&fault->message, MAX_MESSAGE_BYTES);
  if (file && !file->is_hidden) {
    add_source_line(engine, offset);
  } else {
    text_format(&fault->report, file ? "%s, in its hidden code\n" : "%s\n", engine->inspector.options.file_name);
  }
  text_add(&fault->report, text_chars(&fault->message));
}

static bool check_encoding(Shapelab *engine, const SourceFile *file) {
  const char *first = engine->source.text + file->span.start;
  const char *end = engine->source.text + file->span.end;
  for (const char *at = first; at < end;) {
    const char *start = at;
    if (utf8_next(&at, end) != INVALID_UTF8) continue;
    uint8_t byte = *start;
    bool is_utf16 = start == first && byte + (uint8_t)start[1] == 0xFF + 0xFE;
    text_format(&engine->fault.message, "SyntaxError: This file is not UTF-8: %s. Save it as UTF-8.",
                is_utf16 ? "it is UTF-16" : phrase(&engine->inspector, "the byte 0x%x cannot stand here", byte));
    fail(engine, FAULT_SYNTAX, file, start - engine->source.text);
    return false;
  }
  return true;
}

bool check_source(Shapelab *engine) {
  uint32_t count = engine->source.file_count;
  if (engine->source.files[count - 1].span.end > MAX_SOURCE_BYTES) {
    text_format(&engine->fault.message, "Limit: the source is longer than %u MB.", MAX_SOURCE_BYTES >> 20);
    fail(engine, FAULT_LIMIT, NULL, 0);
    return false;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (!check_encoding(engine, &engine->source.files[i])) return false;
  }
  return true;
}

// Any other host has options of its own, or none that its reader can reach.
static void advise_option(Shapelab *engine, const char *advice) {
  if (engine->is_command) text_add(&engine->fault.message, advice);
}

void report_compile_error(Shapelab *engine, const CompileError *error) {
  static const struct {
    FaultKind kind;
    const char *heading;
  } faults[] = {
      [COMPILE_SYNTAX_ERROR] = {FAULT_SYNTAX, "SyntaxError"},
      [COMPILE_UNSUPPORTED] = {FAULT_UNSUPPORTED, "Unsupported"},
      [COMPILE_LIMIT] = {FAULT_LIMIT, "Limit"},
      [COMPILE_TYPES_IN_JAVASCRIPT] = {FAULT_SYNTAX, "SyntaxError"},
  };
  text_format(&engine->fault.message, "%s: %s", faults[error->fault].heading, text_chars(&error->message));
  engine->fault.needs_typescript = error->fault == COMPILE_TYPES_IN_JAVASCRIPT;
  if (engine->fault.needs_typescript) advise_option(engine, ". Use a .ts file or --language=ts");
  fail(engine, faults[error->fault].kind, error->file, error->span.start);
}

// Runs no getter.
static Value data_property(Vm *vm, Value holder, Key key) {
  Lookup lookup;
  bool is_there = is_object(holder) && lookup_chain(&vm->model, as_object(holder), key, &lookup);
  return is_there && lookup.state == PROPERTY_DATA ? property_read(&vm->model, &lookup) : VALUE_UNDEFINED;
}

static const String *string_property(Vm *vm, Value holder, Key key) {
  Value value = data_property(vm, holder, key);
  return is_string(value) && as_string(value)->length ? as_string(value) : NULL;
}

static void describe_exception(Shapelab *engine, Value exception) {
  Vm *vm = &engine->inspector.vm;
  Text *text = &engine->fault.message;
  const String *message = string_property(vm, exception, vm->heap.names.message);
  const String *name =
      message || is_instance(exception, JS_ERROR_TYPE) ? string_property(vm, exception, vm->heap.names.name) : NULL;
  if (name) {
    // Like Node, name a subclass that has not named itself.
    bool is_plain = name == vm->roots.error_constructors[ERROR]->name;
    const String *class_name = function_name(as_object(exception)->map->constructor);
    text_add_string(text, is_plain && class_name && class_name->length ? class_name : name);
  } else if (is_string(exception)) {
    vm_format(vm, text, "Uncaught %S", as_string(exception));
  } else {
    add_plain(text, phrase(&engine->inspector, "Uncaught %V", exception));
  }
  if (message) vm_format(vm, text, ": %S", message);
}

// An error knows the calls under which it was made, which a `finally` may have unwound since.
static void add_call_stack(Shapelab *engine, Value exception) {
  Vm *vm = &engine->inspector.vm;
  Text stack = text_new(&engine->inspector.scratch);
  Value recorded =
      is_instance(exception, JS_ERROR_TYPE) ? data_property(vm, exception, symbol_value(vm->roots.error_stack)) : 0;
  if (is_string(recorded) || tag_of(recorded) == TAG_CELL) text_add_string(&stack, as_string(recorded));
  const char *calls = strstr(text_chars(&stack), "\n    at ");
  if (calls) {
    text_add(&engine->fault.report, calls);
  } else {
    vm_add_call_stack(vm, &engine->fault.report);
  }
}

// Where it happened, or else the reader's call that led into hidden code.
static uint32_t offset_of_fault(Shapelab *engine) {
  Vm *vm = &engine->inspector.vm;
  Location location = locate_instruction(&vm->loaded, vm->throw_pc);
  for (const Frame *frame = vm->frame; !location.place.file && frame > vm->frames; frame--) {
    if (callee_of(frame)->object.cell.type == CELL_CLOSURE) location = locate_instruction(&vm->loaded, frame_pc(frame));
  }
  return location.offset;
}

void report_run_error(Shapelab *engine, RunStatus status) {
  Inspector *inspector = &engine->inspector;
  Vm *vm = &inspector->vm;
  Text *message = &engine->fault.message;
  switch (status) {
    case RUN_THREW: describe_exception(engine, vm->exception); break;
    case RUN_UNSUPPORTED: vm_format(vm, message, "Unsupported: %S", as_string(vm->exception)); break;
    case RUN_OUT_OF_STEPS:
      say(inspector, message, "Limit: the run used up its budget of %N step%~. Is a loop endless?", vm->max_steps);
      advise_option(engine, " If not, raise --max-steps.");
      break;
    case RUN_OUT_OF_WORK:
      text_add(message, "Limit: built-in functions used up the run's budget of steps.");
      advise_option(engine, " Raise --max-steps to give them more.");
      break;
    case RUN_OUT_OF_HEAP: text_format(message, "Limit: the heap would pass %u MB.", MAX_HEAP_BYTES >> 20); break;
    case RUN_OUT_OF_OVERFLOWS:
      say(inspector, message, "Limit: the call stack overflowed %n times. Does a catch or finally retry the recursion?",
          MAX_STACK_OVERFLOWS);
      break;
    default:
      say(inspector, message, "Limit: the console output passed %n messages or %u MB.", MAX_OUTPUT_WRITES,
          MAX_OUTPUT_BYTES >> 20);
  }
  engine->fault.is_over_budget = status == RUN_OUT_OF_STEPS || status == RUN_OUT_OF_WORK;
  uint32_t offset = offset_of_fault(engine);
  fail(engine,
       status == RUN_THREW         ? FAULT_EXCEPTION
       : status == RUN_UNSUPPORTED ? FAULT_UNSUPPORTED
                                   : FAULT_LIMIT,
       source_file_at(&engine->source, offset), offset);
  add_call_stack(engine, status == RUN_THREW ? vm->exception : VALUE_UNDEFINED);
}
