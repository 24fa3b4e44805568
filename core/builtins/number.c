// Number, and the global functions on numbers.
#include <float.h>

#include "builtins/string/strings.h"

#define MAX_SAFE_INTEGER (0x1p53 - 1)

// https://tc39.es/ecma262/#sec-number-constructor-number-value
static Value number_constructor(Vm *vm, Frame *call) {
  return primitive_result(vm, call, call->count ? vm_to_number(vm, argument(call, 0)) : smi_value(0));
}

enum { IS_FINITE, IS_INTEGER, IS_NAN, IS_SAFE_INTEGER, CONVERTS_FIRST };

// https://tc39.es/ecma262/#sec-number.isfinite and its like, and https://tc39.es/ecma262/#sec-isfinite-number
static FLATTEN Value test_number(Vm *vm, Frame *call) {
  unsigned test = variant_of(call) % CONVERTS_FIRST;
  Value value = variant_of(call) & CONVERTS_FIRST ? vm_to_number(vm, argument(call, 0)) : argument(call, 0);
  if (!is_number(value)) return is_exception(value) ? value : VALUE_FALSE;
  double number = as_number(value);
  if (test == IS_NAN) return boolean_value(is_nan(number));
  double limit = test == IS_SAFE_INTEGER ? MAX_SAFE_INTEGER : DBL_MAX;
  return boolean_value(fabs(number) <= limit && (test == IS_FINITE || number == trunc(number)));
}

// The characters after any white space. A wide string is narrowed into `scratch`.
static const char *start_of_number(String *flat, Text *scratch, const char **end) {
  if (string_is_wide(flat)) text_add_narrowed(scratch, flat);
  const char *chars = string_is_wide(flat) ? text_chars(scratch) : (const char *)string_bytes(flat);
  *end = chars + flat->length;
  return chars + trimmed_span((StringView){flat, 0, flat->length}, AT_START).start;
}

// https://tc39.es/ecma262/#sec-parsefloat-string
double parse_float(Vm *vm, String *flat) {
  Text scratch = text_new(vm->heap.memory);
  const char *end;
  const char *at = start_of_number(flat, &scratch, &end);
  double number = number_read_decimal(&at, end);
  text_free(&scratch);
  return number;
}

// https://tc39.es/ecma262/#sec-parseint-string-radix
double parse_integer(Vm *vm, String *flat, int32_t radix) {
  if (radix < 0 || radix == 1 || radix > MAX_RADIX) return NAN;
  Text scratch = text_new(vm->heap.memory);
  const char *end;
  const char *at = start_of_number(flat, &scratch, &end);
  bool is_negative = at < end && (*at == '-' || *at == '+') && *at++ == '-';
  if ((radix == 0 || radix == 16) && end - at >= 2 && at[0] == '0' && (at[1] | 0x20) == 'x') {
    radix = 16;
    at += 2;
  }
  double number = number_read_integer(&at, end, radix ? radix : 10);
  text_free(&scratch);
  return is_negative ? -number : number;
}

enum { PARSE_FLOAT, PARSE_INTEGER };

// As much of a long string's start as could be a number, flat. A parser may well pass all the rest of its input.
static String *numeric_start(Heap *heap, String *string) {
  enum { LONG_STRING = 64 };
  if (string->length < LONG_STRING) return string_flat(heap, string);
  StringView view = string_view(heap, string);
  uint32_t end = trimmed_span(view, AT_START).start;
  for (; end < view.length; end++) {
    uint32_t unit = view_at(&view, end);
    if (unit - '0' > 9 && (unit | 0x20) - 'a' > 'z' - 'a' && !is_among("+-.", unit)) break;
  }
  return string_flat(heap, string_cut_out(heap, string, 0, end));
}

static Value parse_number(Vm *vm, Frame *call) {
  String *string = vm_to_string(vm, argument(call, 0));
  if (string) string = numeric_start(&vm->heap, string);
  if (!string || !spend_on_characters(vm, string->length)) return VALUE_EXCEPTION;
  if (variant_of(call) == PARSE_FLOAT) return number_value(&vm->heap, parse_float(vm, string));
  double radix = call->count > 1 ? integer_argument(vm, call, 1) : 0;
  if (is_nan(radix)) return VALUE_EXCEPTION;
  return number_value(&vm->heap, parse_integer(vm, string, number_to_int32(radix)));
}

static Value ascii_result(Vm *vm, const char *chars, const char *end) {
  String *string = string_allocate(&vm->heap, (uint32_t)(end - chars), false);
  for (uint8_t *bytes = string_bytes(string); chars < end;) *bytes++ = (uint8_t)*chars++;
  return string_value(string);
}

// https://tc39.es/ecma262/#sec-number.prototype.tostring
static Value number_to_string(Vm *vm, Frame *call) {
  Value number = this_primitive(vm, call, PRIMITIVE_NUMBER);
  int64_t radix = is_exception(number) ? THREW : clamped_argument(vm, call, 0, MAX_RADIX + 1, 10);
  if (radix == THREW) return VALUE_EXCEPTION;
  if (radix == 10) return string_value(string_from_number(&vm->heap, as_number(number)));
  if (radix < 2 || radix > MAX_RADIX) return vm_range_error(vm, "toString() radix argument must be between 2 and 36");
  char chars[LONG_NUMBER_TEXT_SIZE];
  return ascii_result(vm, chars, number_write_in_radix(chars, as_number(number), (int)radix));
}

// https://tc39.es/ecma262/#sec-number.prototype.tofixed, toExponential and toPrecision.
static Value number_to_rounded(Vm *vm, Frame *call) {
  Notation notation = variant_of(call);
  Value number = this_primitive(vm, call, PRIMITIVE_NUMBER);
  double digits = is_exception(number) ? NAN : integer_argument(vm, call, 0);
  if (is_nan(digits)) return VALUE_EXCEPTION;
  int fewest = notation == NOTATION_PRECISION;
  if (notation != NOTATION_FIXED && (argument(call, 0) == VALUE_UNDEFINED || !is_finite(as_number(number)))) {
    digits = -1;
  } else if (digits < fewest || digits > MAX_NUMBER_PRECISION) {
    return vm_range_error(vm, "%s() %sargument must be between %d and 100", native_name(call),
                          notation == NOTATION_FIXED ? "digits " : "", fewest);
  }
  char chars[LONG_NUMBER_TEXT_SIZE];
  return ascii_result(vm, chars, number_write_rounded(chars, as_number(number), notation, (int)digits));
}

// https://tc39.es/ecma402/#sup-number.prototype.tolocalestring
static Value number_to_locale_string(Vm *vm, Frame *call) {
  Value number = this_primitive(vm, call, PRIMITIVE_NUMBER);
  if (is_exception(number) || !require_default_locale(vm, call, 0)) return VALUE_EXCEPTION;
  char chars[LONG_NUMBER_TEXT_SIZE];
  return string_value(string_from_utf8(&vm->heap, chars, number_write_grouped(chars, as_number(number)) - chars));
}

void install_number(Vm *vm) {
  static const Native constructor = {"Number", number_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native parsers[] = {
      {"parseFloat", parse_number, 1, PARSE_FLOAT, 0}, {"parseInt", parse_number, 2, PARSE_INTEGER, 0}, {0}};
  static const Native globals[] = {
      {"isFinite", test_number, 1, IS_FINITE | CONVERTS_FIRST, 0},
      {"isNaN", test_number, 1, IS_NAN | CONVERTS_FIRST, 0},
      {0},
  };
  static const Native statics[] = {
      {"isFinite", test_number, 1, IS_FINITE, 0},
      {"isInteger", test_number, 1, IS_INTEGER, 0},
      {"isNaN", test_number, 1, IS_NAN, 0},
      {"isSafeInteger", test_number, 1, IS_SAFE_INTEGER, 0},
      {0},
  };
  static const Native methods[] = {
      {"toExponential", number_to_rounded, 1, NOTATION_EXPONENTIAL, 0},
      {"toFixed", number_to_rounded, 1, NOTATION_FIXED, 0},
      {"toPrecision", number_to_rounded, 1, NOTATION_PRECISION, 0},
      {"toString", number_to_string, 1, 0, 0},
      {"valueOf", primitive_value_of, 0, PRIMITIVE_NUMBER, 0},
      {"toLocaleString", number_to_locale_string, 0, 0, 0},
      {0},
  };
  static const NumberConstant constants[] = {
      {"MAX_VALUE", DBL_MAX},
      {"MIN_VALUE", DBL_TRUE_MIN},
      {"NaN", NAN},
      {"NEGATIVE_INFINITY", -INFINITY},
      {"POSITIVE_INFINITY", INFINITY},
      {"MAX_SAFE_INTEGER", MAX_SAFE_INTEGER},
      {"MIN_SAFE_INTEGER", -MAX_SAFE_INTEGER},
      {"EPSILON", DBL_EPSILON},
      {0},
  };
  Object *number = &install_primitive_class(vm, PRIMITIVE_NUMBER, &constructor, statics, methods)->object;
  install_natives(vm, vm->roots.global, globals);
  for (const Native *parser = parsers; parser->name; parser++) {
    Value function = object_value(named_native(vm, parser, parser->name));
    install_value(vm, number, parser->name, function, DONT_ENUM);
    install_value(vm, vm->roots.global, parser->name, function, DONT_ENUM);
  }
  install_constants(vm, number, constants);
}
