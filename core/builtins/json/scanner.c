#include "builtins/json/scanner.h"

enum { CONTEXT_LENGTH = 10 };  // V8: JsonParser::kMaxContextCharacters.

static uint32_t position_of(const JsonScanner *scanner) { return (uint32_t)(scanner->at - scanner->start); }
static bool is_at_end(const JsonScanner *scanner) { return position_of(scanner) == scanner->source->length; }
static bool is_digit(char c) { return (unsigned)(c - '0') < 10; }

static Value fail_with_context(JsonScanner *scanner) {
  static const char *const stringified[] = {"undefined", "NaN", "Infinity", "[object Object]"};
  Vm *vm = scanner->vm;
  String *source = scanner->source;
  for (size_t i = 0; i < COUNT_OF(stringified); i++) {
    if (is_named(vm, string_value(source), stringified[i])) {
      return vm_throw_error(vm, SYNTAX_ERROR, "\"%S\" is not valid JSON", source);
    }
  }
  uint32_t position = position_of(scanner);
  bool is_long = source->length > 2 * CONTEXT_LENGTH;
  bool cuts_start = is_long && position >= CONTEXT_LENGTH;
  bool cuts_end = is_long && position + CONTEXT_LENGTH < source->length;
  String *context = string_slice(&vm->heap, source, cuts_start ? position - CONTEXT_LENGTH : 0,
                                 cuts_end ? position + CONTEXT_LENGTH : source->length);
  return vm_throw_error(vm, SYNTAX_ERROR, "Unexpected token '%c', %s\"%S\"%s is not valid JSON",
                        string_at(source, position), cuts_start ? "..." : "", context, cuts_end ? "..." : "");
}

NEVER_INLINE Value json_fail(JsonScanner *scanner, const char *problem) {
  if (!problem) {
    char next = *scanner->at;
    if (is_at_end(scanner)) return vm_throw_error(scanner->vm, SYNTAX_ERROR, "Unexpected end of JSON input");
    if (next != '"' && next != '-' && !is_digit(next)) return fail_with_context(scanner);
    problem = next == '"' ? "Unexpected string in" : "Unexpected number in";
  }
  int line = 1;
  int column = 1;
  for (const char *at = scanner->start; at < scanner->at; at++) {
    bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
    line += ends_line;
    column = ends_line ? 1 : column + 1;
  }
  return vm_throw_error(scanner->vm, SYNTAX_ERROR, "%s JSON at position %u (line %d column %d)", problem,
                        position_of(scanner), line, column);
}

static bool skip_digits(JsonScanner *scanner) {
  const char *first = scanner->at;
  while (is_digit(*scanner->at)) scanner->at++;
  return scanner->at > first;
}

static FLATTEN Value scan_number(JsonScanner *scanner) {
  enum { SMI_DIGITS = 9 };  // In every profile.
  const char *first = scanner->at;
  const char *digits = first + (*first == '-');
  const char *at = digits;
  uint32_t integer = 0;
  for (; is_digit(*at); at++) integer = integer * 10 + (*at - '0');
  scanner->at = at;
  if (at == digits) return json_fail(scanner, "No number after minus sign in");
  if (*digits == '0' && at > digits + 1) {
    scanner->at = digits + 1;
    return json_fail(scanner, NULL);
  }
  if (*at != '.' && (*at | 0x20) != 'e' && at - digits <= SMI_DIGITS && (integer || digits == first)) {
    return smi_value(digits == first ? (int32_t)integer : -(int32_t)integer);
  }
  if (*scanner->at == '.') {
    scanner->at++;
    if (!skip_digits(scanner)) return json_fail(scanner, "Unterminated fractional number in");
  }
  if ((*scanner->at | 0x20) == 'e') {
    scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
    if (!skip_digits(scanner)) return json_fail(scanner, "Exponent part is missing a number in");
  }
  return number_value(&scanner->vm->heap, number_read_decimal(&first, scanner->at));
}

// Moves up to the next quote, backslash or control character.
static FLATTEN Span scan_plain_run(JsonScanner *scanner) {
  uint32_t start = position_of(scanner);
  const char *at = scanner->at;
  while (*at != '"' && *at != '\\' && (uint8_t)*at >= ' ') at++;
  scanner->at = at;
  return (Span){start, position_of(scanner)};
}

const JsonEscape json_escapes[] = {{'"', '"'},  {'\\', '\\'}, {'/', '/'},  {'b', '\b'},
                                   {'f', '\f'}, {'n', '\n'},  {'r', '\r'}, {'t', '\t'}};

// From just after the backslash. Gives the unit as a Smi.
static Value scan_escape(JsonScanner *scanner) {
  if (is_at_end(scanner) || string_at(scanner->source, position_of(scanner)) > UINT8_MAX) {
    return json_fail(scanner, NULL);
  }
  for (const JsonEscape *escape = json_escapes; escape < json_escapes + JSON_ESCAPE_COUNT; escape++) {
    if (escape->letter == *scanner->at) return scanner->at++, smi_value(escape->character);
  }
  if (*scanner->at != 'u') return json_fail(scanner, "Bad escaped character in");
  int32_t unit = 0;
  for (int i = 0; i < 4; i++) {
    int digit = digit_value(*++scanner->at);
    if (digit >= 16) return json_fail(scanner, "Bad Unicode escape in");
    unit = unit * 16 + digit;
  }
  scanner->at++;
  return smi_value(unit);
}

// Given the string's first run.
static NEVER_INLINE Value finish_string(JsonScanner *scanner, Span run) {
  Builder builder = {.vm = scanner->vm};
  for (; *scanner->at == '\\'; run = scan_plain_run(scanner)) {
    scanner->at++;
    Value unit = scan_escape(scanner);
    if (is_exception(unit)) return unit;
    append_slice(&builder, scanner->source, run.start, run.end);
    append_code_point(&builder, as_smi(unit));
  }
  if (*scanner->at != '"') {
    return json_fail(scanner,
                     is_at_end(scanner) ? "Unterminated string in" : "Bad control character in string literal in");
  }
  scanner->at++;
  if (!builder.length) return string_value(string_slice(&scanner->vm->heap, scanner->source, run.start, run.end));
  append_slice(&builder, scanner->source, run.start, run.end);
  return builder_result(&builder);
}

FLATTEN Key json_scan_key(JsonScanner *scanner) {
  const char *chars = ++scanner->at;
  Span run = scan_plain_run(scanner);
  uint32_t length = run.end - run.start;
  String **recent =
      &scanner->recent_keys[((uint8_t)chars[0] * 5 + (uint8_t)scanner->at[-1] + length * 9) % RECENT_KEYS];
  if (*recent && (*recent)->length == length && *scanner->at == '"') {
    uint32_t same = 0;
    while (same < length && string_at(*recent, same) == string_at(scanner->source, run.start + same)) same++;
    if (same == length) return scanner->at++, string_value(*recent);
  }
  Value name = finish_string(scanner, run);
  Key key = is_exception(name) ? name : key_from_string(&scanner->vm->heap, as_string(name));
  if (is_string(key)) *recent = as_string(key);
  return key;
}

static Value scan_word(JsonScanner *scanner, const char *word, Value value) {
  for (; *word; word++, scanner->at++) {
    if (*scanner->at != *word) return json_fail(scanner, NULL);
  }
  return value;
}

Value json_scan_primitive(JsonScanner *scanner) {
  switch (*scanner->at) {
    case '"': scanner->at++; return finish_string(scanner, scan_plain_run(scanner));
    case 't': return scan_word(scanner, "true", VALUE_TRUE);
    case 'f': return scan_word(scanner, "false", VALUE_FALSE);
    case 'n': return scan_word(scanner, "null", VALUE_NULL);
    default: return *scanner->at == '-' || is_digit(*scanner->at) ? scan_number(scanner) : json_fail(scanner, NULL);
  }
}
