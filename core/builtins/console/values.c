// Prints primitives and keys, and decides how an object is to be printed.
#include "builtins/console/console.h"
#include "builtins/string/strings.h"

enum { MAX_SHOWN_LENGTH = 10000, SHORTEST_SPLIT = 17 };

Printer printer_new(Vm *vm) {
  return (Printer){.vm = vm,
                   .text = text_new(vm->heap.memory),
                   .max_depth = DEFAULT_DEPTH,
                   .max_items = DEFAULT_MAX_ITEMS,
                   .line_length = DEFAULT_LINE_LENGTH};
}

Value printer_check(Printer *printer, Value value) {
  printer->has_failed |= is_exception(value);
  return printer->has_failed ? VALUE_UNDEFINED : value;
}

bool printer_spend(Printer *printer) {
  Vm *vm = printer->vm;
  if (printer->text.length > MAX_OUTPUT_BYTES)
    vm->host.write(vm->host.context, STREAM_OUT, printer->text.bytes, printer->text.length);
  printer->has_failed = printer->has_failed || vm->is_halted || !vm_spend(vm, 1);
  return !printer->has_failed;
}

void print_name(Printer *printer, const char *format, const String *name) {
  vm_format(printer->vm, &printer->text, format, name);
}

void print_indented(Printer *printer, String *string) {
  Text text = text_new(printer->text.memory);
  text_add_string(&text, string);
  for (size_t i = 0; i < text.length; i++) {
    text_add_char(&printer->text, text.bytes[i]);
    if (text.bytes[i] == '\n' && printer_spend(printer)) print_repeated(printer, " ", printer->indentation);
  }
  printer->vm->work_left -= (int64_t)text.length / CHARACTERS_PER_WORK;
  text_free(&text);
}

// The first kind of quote that needs no escape.
static char choose_quote(const String *flat, Span span) {
  bool has_single = false;
  bool has_double = false;
  bool has_backtick = false;
  for (uint32_t i = span.start; i < span.end; i++) {
    uint32_t unit = string_at(flat, i);
    has_single |= unit == '\'';
    has_double |= unit == '"';
    has_backtick |= unit == '`' || (unit == '{' && i > span.start && string_at(flat, i - 1) == '$');
  }
  return !has_single ? '\'' : !has_double ? '"' : !has_backtick ? '`' : '\'';
}

static void print_quoted(Printer *printer, const String *flat, Span span) {
  Text *text = &printer->text;
  char quote = choose_quote(flat, span);
  text_add_char(text, quote);
  for (uint32_t i = span.start; i < span.end; i++) {
    uint32_t c = i + 1 < span.end ? code_point_at(flat, i) : string_at(flat, i);
    i += c > UINT16_MAX;
    if (c == (uint32_t)quote || c == '\\') {
      text_format(text, "\\%c", c);
    } else if (c >= '\b' && c <= '\r' && c != '\v') {
      text_format(text, "\\%c", "btnvfr"[c - '\b']);
    } else if (c < ' ' || (c >= 0x7F && c < 0xA0)) {
      text_format(text, "\\x%x%c", c / 16, "0123456789ABCDEF"[c % 16]);
    } else {
      text_format(text, is_surrogate(c) ? "\\u%x" : "%c", c);
    }
  }
  text_add_char(text, quote);
}

// A string too long for its line is shown as a sum of its lines.
static void print_string(Printer *printer, const String *flat) {
  uint32_t shown = flat->length < MAX_SHOWN_LENGTH ? flat->length : MAX_SHOWN_LENGTH;
  bool is_split = shown >= SHORTEST_SPLIT && shown + printer->indentation + 4 > printer->line_length;
  Span line = {0, 0};
  for (; is_split && line.end + 1 < shown; line.end++) {
    if (string_at(flat, line.end) != '\n') continue;
    print_quoted(printer, flat, (Span){line.start, line.end + 1});
    text_add(&printer->text, " +");
    print_line_break(printer, printer->indentation + INDENT);
    line.start = line.end + 1;
  }
  print_quoted(printer, flat, (Span){line.start, shown});
  uint32_t left = flat->length - shown;
  if (left) text_format(&printer->text, "... %u more character%s", left, left > 1 ? "s" : "");
  printer->vm->work_left -= shown / CHARACTERS_PER_WORK;
}

void print_key(Printer *printer, Key key) {
  Heap *heap = &printer->vm->heap;
  const String *name = as_string(key_to_value(heap, key));
  bool is_word = name->length > 0 && digit_value(string_at(name, 0)) >= 10;
  for (uint32_t i = 0; is_word && i < name->length; i++) {
    is_word = digit_value(string_at(name, i)) < MAX_RADIX || string_at(name, i) == '_';
  }
  if (!is_word) {
    print_quoted(printer, name, (Span){0, name->length});
  } else {
    print_name(printer, key == name_key(heap, "__proto__") ? "['%S']" : "%S", name);
  }
}

// https://nodejs.org/api/util.html#custom-inspection-functions-on-objects
static Value ask_object(Printer *printer, Value object) {
  Vm *vm = printer->vm;
  Key custom = registered_symbol(vm, name_string(vm, "nodejs.util.inspect.custom"));
  Value method = peek_property(vm, as_object(object), custom);
  if (!is_callable(method)) return object;
  Value constructor = peek_property(vm, as_object(object), vm->heap.names.constructor);
  if (is_callable(constructor) && as_function(constructor)->prototype == object) return object;
  Value arguments[] = {integer_value(&vm->heap, printer->max_depth - printer->depth),
                       object_value(object_new_plain(&vm->model))};
  return printer_check(printer, vm_call(vm, method, object, COUNT_OF(arguments), arguments));
}

typedef struct {
  Printer *printer;
  Value object;
} Printing;

static bool print_as_it_asks(UNUSED Vm *vm, void *argument) {
  const Printing *printing = argument;
  Printer *printer = printing->printer;
  Value answer = ask_object(printer, printing->object);
  if (answer == printing->object) {
    print_object(printer, as_object(answer));
  } else if (is_string(answer)) {
    print_indented(printer, as_string(answer));
  } else {
    print_value(printer, answer);
  }
  return !printer->has_failed;
}

void print_value(Printer *printer, Value value) {
  Vm *vm = printer->vm;
  // A proxy shows as its target, and none of its traps runs.
  while (is_proxy(value) && proxy_parts(as_object(value))[PROXY_TARGET] != VALUE_NULL && printer_spend(printer)) {
    value = proxy_parts(as_object(value))[PROXY_TARGET];
  }
  if (!printer_spend(printer)) return;
  if (is_proxy(value)) {
    text_add(&printer->text, "<Revoked Proxy>");
  } else if (is_string(value)) {
    print_string(printer, string_flat(&vm->heap, as_string(value)));
  } else if (is_symbol(value)) {
    text_add_key(&printer->text, value);
  } else if (is_number(value)) {
    text_format(&printer->text, value == double_value(-0.0) ? "-0" : "%g", as_number(value));
  } else if (!is_object(value)) {
    text_add_string(&printer->text, vm_to_string(vm, value));
  } else if (!vm_nest(vm, print_as_it_asks, &(Printing){printer, value})) {
    printer->has_failed = true;
  }
}
