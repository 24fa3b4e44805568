// The console's methods and format strings: https://nodejs.org/docs/latest-v22.x/api/console.html
#include "builtins/console/console.h"

static Value *group_depth(Vm *vm) { return library_slot(vm, TABLE_SINGLES, smi_value(GROUP_DEPTH), smi_value(0)); }

// Ends the line, indents it by the open groups, and writes it.
static Value finish(Printer *printer, Stream stream) {
  Vm *vm = printer->vm;
  printer->indentation = as_smi(*group_depth(vm)) * INDENT;
  if (printer->indentation && printer_spend(printer)) {
    String *lines = string_from_text(&vm->heap, &printer->text);
    print_repeated(printer, " ", printer->indentation);
    print_indented(printer, lines);
  }
  text_add_char(&printer->text, '\n');
  if (!printer->has_failed) return host_write(vm, stream, &printer->text) ? VALUE_UNDEFINED : VALUE_EXCEPTION;
  text_free(&printer->text);
  return VALUE_EXCEPTION;
}

static String *checked_string(Printer *printer, Value value) {
  String *string = printer->has_failed ? NULL : flat_string_of(printer->vm, value);
  printer->has_failed = !string;
  return string ? string : as_string(printer->vm->heap.names.empty);
}

static bool has_own_conversion(Vm *vm, Object *object) {
  Value to_string = peek_property(vm, object, vm->heap.names.toString);
  return type_of_object(object) == JS_TYPED_ARRAY_TYPE ||
         is_callable(peek_property(vm, object, vm->heap.names.symbol_toPrimitive)) ||
         (is_object(to_string) && as_object(to_string)->cell.type == CELL_CLOSURE);
}

static void print_as_string(Printer *printer, Value value) {
  if (is_string(value) || is_callable(value) ||
      (is_object(value) && has_own_conversion(printer->vm, as_object(value)))) {
    text_add_string(&printer->text, checked_string(printer, value));
  } else {
    printer->max_depth = 0;
    print_value(printer, value);
  }
}

static Value number_for(Printer *printer, uint32_t letter, Value value) {
  if (is_symbol(value)) return double_value(NAN);
  if (letter == 'd') return printer_check(printer, vm_to_number(printer->vm, value));
  String *string = checked_string(printer, value);
  return double_value(letter == 'i' ? parse_integer(printer->vm, string, 0) : parse_float(printer->vm, string));
}

static void print_directive(Printer *printer, uint32_t letter, Value value) {
  Vm *vm = printer->vm;
  if (letter == 's') {
    print_as_string(printer, value);
  } else if (letter == 'j') {
    Value json = json_text(vm, value, VALUE_UNDEFINED, VALUE_UNDEFINED, name_key(&vm->heap, "[Circular]"));
    print_as_string(printer, printer_check(printer, json));
  } else if (letter == 'o') {
    printer->shows_hidden = true;
    printer->max_depth = 2 * DEFAULT_DEPTH;
    print_value(printer, value);
  } else if (letter != 'c') {
    print_value(printer, letter == 'O' ? value : number_for(printer, letter, value));
  }
  printer->shows_hidden = false;
  printer->max_depth = DEFAULT_DEPTH;
  printer->cycles.count = 0;
}

// Gives how many of the values it used.
static uint32_t print_format(Printer *printer, String *format, const Value *values, uint32_t count) {
  Heap *heap = &printer->vm->heap;
  uint32_t used = 0;
  uint32_t start = 0;
  for (uint32_t at = 0; at + 1 < format->length && !printer->has_failed; at++) {
    if (string_at(format, at) != '%') continue;
    uint32_t letter = string_at(format, ++at);
    bool is_directive = used < count && is_among("sdifjoOc", letter);
    if (!is_directive && letter != '%') continue;
    text_add_string(&printer->text, string_slice(heap, format, start, at - is_directive));
    if (is_directive) print_directive(printer, letter, values[used++]);
    start = at + 1;
  }
  text_add_string(&printer->text, string_slice(heap, format, start, format->length));
  return used;
}

// https://nodejs.org/api/util.html#utilformatformat-args
static void print_arguments(Printer *printer, const Frame *call, uint32_t first, bool has_format) {
  const Value *values = arguments_of(call);
  for (uint32_t i = first; i < call->count && printer_spend(printer); i++) {
    if (i > first) text_add_char(&printer->text, ' ');
    if (has_format && i == first && i + 1 < call->count && is_string(values[i])) {
      i += print_format(printer, checked_string(printer, values[i]), values + i + 1, call->count - i - 1);
    } else {
      print_directive(printer, is_string(values[i]) ? 's' : 'O', values[i]);
    }
  }
}

static Value log_to(Vm *vm, const Frame *call, Stream stream) {
  Printer printer = printer_new(vm);
  print_arguments(&printer, call, 0, true);
  return finish(&printer, stream);
}

static Value console_log(Vm *vm, Frame *call) { return log_to(vm, call, variant_of(call)); }

static Value console_trace(Vm *vm, Frame *call) {
  Printer printer = printer_new(vm);
  text_add(&printer.text, call->count ? "Trace: " : "Trace");
  print_arguments(&printer, call, 0, true);
  vm_add_call_stack(vm, &printer.text);
  return finish(&printer, STREAM_ERROR);
}

static Value console_assert(Vm *vm, Frame *call) {
  if (to_boolean(argument(call, 0))) return VALUE_UNDEFINED;
  Printer printer = printer_new(vm);
  bool has_message = is_string(argument(call, 1));
  text_format(&printer.text, "Assertion failed%s", has_message ? ": " : call->count > 1 ? " " : "");
  print_arguments(&printer, call, 1, has_message);
  return finish(&printer, STREAM_ERROR);
}

// Null lifts the limit.
static uint32_t limit_option(Vm *vm, Value options, const char *name, uint32_t usual) {
  Value value = is_object(options) ? peek_named(vm, as_object(options), name) : VALUE_UNDEFINED;
  if (!is_number(value)) return value == VALUE_NULL ? INT32_MAX : usual;
  return as_number(value) < INT32_MAX ? (uint32_t)(as_number(value) > 0 ? as_number(value) : 0) : INT32_MAX;
}

static Value console_dir(Vm *vm, Frame *call) {
  Printer printer = printer_new(vm);
  Value options = argument(call, 1);
  printer.max_depth = (int)limit_option(vm, options, "depth", DEFAULT_DEPTH);
  printer.max_items = limit_option(vm, options, "maxArrayLength", DEFAULT_MAX_ITEMS);
  printer.line_length = limit_option(vm, options, "breakLength", DEFAULT_LINE_LENGTH);
  print_value(&printer, argument(call, 0));
  return finish(&printer, STREAM_OUT);
}

static Value console_table(Vm *vm, Frame *call) {
  Printer printer = printer_new(vm);
  Value data = argument(call, 0);
  if (is_object(data) && !is_callable(data)) {
    print_table(&printer, as_object(data), argument(call, 1));
  } else {
    print_directive(&printer, is_string(data) ? 's' : 'O', data);
  }
  return finish(&printer, STREAM_OUT);
}

enum { START, REPORT, END };

static Value console_group(Vm *vm, Frame *call) {
  bool starts = variant_of(call) == START;
  if (starts && call->count && is_exception(log_to(vm, call, STREAM_OUT))) return VALUE_EXCEPTION;
  Value *depth = group_depth(vm);
  *depth = smi_value(as_smi(*depth) + (starts ? 1 : as_smi(*depth) ? -1 : 0));
  return VALUE_UNDEFINED;
}

static String *label_of(Vm *vm, const Frame *call) {
  return flat_string_of(vm, argument(call, 0) == VALUE_UNDEFINED ? name_key(&vm->heap, "default") : argument(call, 0));
}

static Value warn(Vm *vm, const Frame *call, const char *format, String *label) {
  Printer printer = printer_new(vm);
  vm_format(vm, &printer.text, format, label, native_name(call));
  return finish(&printer, STREAM_ERROR);
}

static Value console_count(Vm *vm, Frame *call) {
  String *label = label_of(vm, call);
  if (!label) return VALUE_EXCEPTION;
  Value *count = library_slot(vm, TABLE_COUNTERS, string_value(label), smi_value(0));
  if (variant_of(call) == END) {
    if (*count == smi_value(0)) return warn(vm, call, "Warning: Count for '%S' does not exist", label);
    *count = smi_value(0);
    return VALUE_UNDEFINED;
  }
  *count = double_value(as_number(*count) + 1);
  Printer printer = printer_new(vm);
  vm_format(vm, &printer.text, "%S: %g", label, as_number(*count));
  return finish(&printer, STREAM_OUT);
}

static Value console_time(Vm *vm, Frame *call) {
  String *label = label_of(vm, call);
  if (!label) return VALUE_EXCEPTION;
  double now = host_elapsed(vm);
  Value *start = library_slot(vm, TABLE_TIMERS, string_value(label), VALUE_UNDEFINED);
  if (variant_of(call) == START) {
    if (is_number(*start)) return warn(vm, call, "Warning: Label '%S' already exists for console.%s()", label);
    *start = double_value(now);
    return VALUE_UNDEFINED;
  }
  if (!is_number(*start)) return warn(vm, call, "Warning: No such label '%S' for console.%s()", label);
  double milliseconds = now - as_double(*start);
  if (variant_of(call) == END) *start = VALUE_UNDEFINED;

  Printer printer = printer_new(vm);
  vm_format(vm, &printer.text, milliseconds < 1000 ? "%S: %gms" : "%S: ", label,
            floor(milliseconds * 1000 + 0.5) / 1000);
  if (milliseconds >= 1000) {
    char chars[LONG_NUMBER_TEXT_SIZE];
    char *end = number_write_rounded(chars, milliseconds / 1000, NOTATION_FIXED, 3);
    text_format(&printer.text, "%.*ss", (int)(end - chars), chars);
  }
  if (variant_of(call) == REPORT && call->count > 1) {
    text_add_char(&printer.text, ' ');
    print_arguments(&printer, call, 1, false);
  }
  return finish(&printer, STREAM_OUT);
}

void install_console(Vm *vm) {
  static const Native methods[] = {
      {"log", console_log, 0, STREAM_OUT, 0},
      {"info", console_log, 0, STREAM_OUT, 0},
      {"debug", console_log, 0, STREAM_OUT, 0},
      {"dirxml", console_log, 0, STREAM_OUT, 0},
      {"warn", console_log, 0, STREAM_ERROR, 0},
      {"error", console_log, 0, STREAM_ERROR, 0},
      {"dir", console_dir, 0, 0, 0},
      {"time", console_time, 0, START, 0},
      {"timeLog", console_time, 0, REPORT, 0},
      {"timeEnd", console_time, 0, END, 0},
      {"trace", console_trace, 0, 0, 0},
      {"assert", console_assert, 0, 0, 0},
      {"count", console_count, 0, REPORT, 0},
      {"countReset", console_count, 0, END, 0},
      {"group", console_group, 0, START, 0},
      {"groupCollapsed", console_group, 0, START, 0},
      {"groupEnd", console_group, 0, END, 0},
      {"table", console_table, 0, 0, 0},
      // These do nothing in Node either, unless it runs in a terminal or under a debugger.
      {"clear", return_undefined, 0, 0, 0},
      {"profile", return_undefined, 0, 0, 0},
      {"profileEnd", return_undefined, 0, 0, 0},
      {"timeStamp", return_undefined, 0, 0, 0},
      {0},
  };
  install_tag(vm, install_namespace(vm, "console", methods), "console");
}
