// String, and the methods that take a string apart or put one together.
#include "builtins/array/array_like.h"
#include "builtins/string/strings.h"

enum { LAST_CODE_POINT = 0x10FFFF, REPLACEMENT_CHARACTER = 0xFFFD };

FLATTEN NEVER_INLINE String *this_string(Vm *vm, const Frame *call) {
  if (!is_nullish(receiver_of(call))) return flat_string_of(vm, receiver_of(call));
  throw_about_native(vm, "String.prototype.%s called on null or undefined", call);
  return NULL;
}

FLATTEN NEVER_INLINE uint32_t code_point_at(const String *flat, uint32_t index) {
  uint32_t unit = string_at(flat, index);
  bool is_pair = is_lead_surrogate(unit) && index + 1 < flat->length && is_trail_surrogate(string_at(flat, index + 1));
  return is_pair ? join_surrogates(unit, string_at(flat, index + 1)) : unit;
}

void text_add_narrowed(Text *text, const String *flat) {
  size_t start = text->length;
  text_add_bytes(text, (const char *)string_bytes(flat), flat->length);
  for (uint32_t i = 0; string_is_wide(flat) && i < flat->length; i++) {
    text->bytes[start + i] = (char)(string_units(flat)[i] > UINT8_MAX ? UINT8_MAX : string_units(flat)[i]);
  }
}

String *this_rope(Vm *vm, const Frame *call) {
  return is_string(receiver_of(call)) ? as_string(receiver_of(call)) : this_string(vm, call);
}

static Value slice_result(Vm *vm, String *string, uint32_t start, uint32_t end) {
  return string_value(string_cut_out(&vm->heap, string, start, end));
}

// https://tc39.es/ecma262/#sec-string-constructor-string-value
static Value string_constructor(Vm *vm, Frame *call) {
  Value value = call->count ? argument(call, 0) : vm->heap.names.empty;
  if (is_symbol(value) && !call->is_construct) return formatted_string(vm, "%v", value, 0);
  String *string = call->is_construct ? flat_string_of(vm, value) : vm_to_string(vm, value);
  return string ? primitive_result(vm, call, string_value(string)) : VALUE_EXCEPTION;
}

enum { CODE_UNIT, CODE_POINT, CHARACTER, RELATIVE_CHARACTER };

// https://tc39.es/ecma262/#sec-string.fromcharcode and https://tc39.es/ecma262/#sec-string.fromcodepoint
static Value string_from_codes(Vm *vm, Frame *call) {
  const Value *codes = arguments_of(call);
  // Only Smis are small as Values.
  if (call->count == 1 && codes[0] < FIRST_ASTRAL) return string_value(string_from_unit(&vm->heap, codes[0]));
  Builder builder = {.vm = vm};
  for (uint32_t i = 0; i < call->count; i++) {
    uint32_t code = (uint32_t)codes[i];
    if (codes[i] >= FIRST_ASTRAL) {
      double number;
      if (!vm_to_double(vm, codes[i], &number)) return VALUE_EXCEPTION;
      code = number_to_int32(number);
      if (variant_of(call) == CODE_UNIT) {
        code %= FIRST_ASTRAL;
      } else if (code != number || code > LAST_CODE_POINT) {
        return vm_range_error(vm, "Invalid code point %g", number);
      }
    }
    append_code_point(&builder, code);
  }
  return builder_result(&builder);
}

// https://tc39.es/ecma262/#sec-string.raw
static Value string_raw(Vm *vm, Frame *call) {
  Object *cooked = vm_to_object(vm, argument(call, 0));
  Value raw = cooked ? vm_get(vm, object_value(cooked), vm->heap.names.raw) : VALUE_EXCEPTION;
  Object *literals = is_exception(raw) ? NULL : vm_to_object(vm, raw);
  int64_t count = literals ? length_of(vm, literals) : THREW;
  if (count == THREW) return VALUE_EXCEPTION;
  Builder builder = {.vm = vm};
  for (int64_t i = 0; i < count; i++) {
    if (i > 0 && i < call->count && !append_value(&builder, arguments_of(call)[i])) return VALUE_EXCEPTION;
    if (!append_value(&builder, element_get(vm, literals, i))) return VALUE_EXCEPTION;
  }
  return builder_result(&builder);
}

// https://tc39.es/ecma262/#sec-string.prototype.charcodeat, codePointAt, charAt and at.
static FLATTEN Value string_read(Vm *vm, Frame *call) {
  unsigned what = variant_of(call);
  Value index = argument(call, 0);
  String *string = this_rope(vm, call);
  if (!string) return VALUE_EXCEPTION;
  // Only a Smi in range is this small as a Value.
  if (UNLIKELY(index >= string->length)) {
    double position = integer_argument(vm, call, 0);
    if (is_nan(position)) return VALUE_EXCEPTION;
    if (position < 0 && what == RELATIVE_CHARACTER) position += string->length;
    if (position < 0 || position >= string->length) {
      return what == CODE_UNIT ? double_value(NAN) : what == CHARACTER ? vm->heap.names.empty : VALUE_UNDEFINED;
    }
    index = (uint32_t)position;
  }
  uint16_t unit = string_unit(&vm->heap, string, index);
  if (what == CODE_POINT && is_lead_surrogate(unit) && index + 1 < string->length) {
    uint16_t next = string_unit(&vm->heap, string, index + 1);
    if (is_trail_surrogate(next)) return smi_value((int32_t)join_surrogates(unit, next));
  }
  return what <= CODE_POINT ? smi_value(unit) : string_value(string_from_unit(&vm->heap, unit));
}

// https://tc39.es/ecma262/#sec-string.prototype.concat
static Value string_concatenate(Vm *vm, Frame *call) {
  String *result = this_rope(vm, call);
  for (uint32_t i = 0; result && i < call->count; i++) {
    String *next = vm_to_string(vm, argument(call, i));
    if (!next) return VALUE_EXCEPTION;
    if (!(result = string_concat(&vm->heap, result, next))) return vm_string_result(vm, NULL);
  }
  return string_result(result);
}

enum { SLICE, SUBSTRING, SUBSTR };

// https://tc39.es/ecma262/#sec-string.prototype.slice, substring and substr.
static Value string_cut(Vm *vm, Frame *call) {
  unsigned method = variant_of(call);
  String *string = this_rope(vm, call);
  int64_t length = string ? (int64_t)string->length : THREW;
  int64_t start = method == SUBSTRING ? clamped_argument(vm, call, 0, length, 0) : start_argument(vm, call, 0, length);
  if (start == THREW) return VALUE_EXCEPTION;
  int64_t origin = method == SUBSTR ? start : 0;  // Of the second argument.
  int64_t end = method == SLICE ? end_argument(vm, call, 1, length, start)
                                : clamped_argument(vm, call, 1, length - origin, length - origin);
  if (end == THREW) return VALUE_EXCEPTION;
  end += origin;
  return slice_result(vm, string, start < end ? start : end, start < end ? end : start);
}

// Fills by doubling, so that long results are made of a few large copies.
static void fill_with(String *result, uint32_t at, uint32_t length, const String *filler) {
  uint32_t done = filler->length < length ? filler->length : length;
  string_copy(result, at, filler, 0, done);
  for (; done < length; done *= 2)
    string_copy(result, at + done, result, at, done < length - done ? done : length - done);
}

// `string` with copies of `filler` before or after it, up to this length.
static Value padded(Vm *vm, const String *string, const String *filler, double length, bool is_at_start) {
  if (length > MAX_STRING_LENGTH) return vm_string_result(vm, NULL);
  uint32_t total = (uint32_t)length;
  bool is_wide = string_is_wide(string) || string_is_wide(filler);
  if (!vm_reserve(vm, total << is_wide) || !spend_on_characters(vm, total)) return VALUE_EXCEPTION;
  String *result = string_allocate(&vm->heap, total, is_wide);
  uint32_t padding = total - string->length;
  string_copy(result, is_at_start ? padding : 0, string, 0, string->length);
  fill_with(result, is_at_start ? 0 : string->length, padding, filler);
  return string_value(result);
}

// https://tc39.es/ecma262/#sec-stringpaddingbuiltinsimpl
static Value string_pad(Vm *vm, Frame *call) {
  String *string = this_string(vm, call);
  if (!string) return VALUE_EXCEPTION;
  double length = integer_argument(vm, call, 0);
  if (is_nan(length)) return VALUE_EXCEPTION;
  if (length <= string->length) return string_value(string);
  Value given = argument(call, 1);
  String *filler = given == VALUE_UNDEFINED ? string_from_unit(&vm->heap, ' ') : flat_string_of(vm, given);
  if (!filler) return VALUE_EXCEPTION;
  return filler->length ? padded(vm, string, filler, length, variant_of(call) == AT_START) : string_value(string);
}

// https://tc39.es/ecma262/#sec-string.prototype.repeat
static Value string_repeat(Vm *vm, Frame *call) {
  String *string = this_string(vm, call);
  if (!string) return VALUE_EXCEPTION;
  double count = integer_argument(vm, call, 0);
  if (is_nan(count)) return VALUE_EXCEPTION;
  if (count < 0 || count == INFINITY) return vm_range_error(vm, "Invalid count value: %v", argument(call, 0));
  return count == 0 ? vm->heap.names.empty : padded(vm, string, string, count * string->length, false);
}

Span trimmed_span(StringView view, unsigned sides) {
  Span span = {0, view.length};
  while ((sides & AT_START) && span.start < span.end && is_white_space(view_at(&view, span.start))) span.start++;
  while ((sides & AT_END) && span.start < span.end && is_white_space(view_at(&view, span.end - 1))) span.end--;
  return span;
}

// https://tc39.es/ecma262/#sec-trimstring
static Value string_trim(Vm *vm, Frame *call) {
  String *string = this_rope(vm, call);
  if (!string) return VALUE_EXCEPTION;
  Span span = trimmed_span(string_view(&vm->heap, string), variant_of(call));
  if (!spend_on_characters(vm, string->length - (span.end - span.start))) return VALUE_EXCEPTION;
  return slice_result(vm, string, span.start, span.end);
}

enum { TEST_FORM, REPAIR_FORM };

// https://tc39.es/ecma262/#sec-string.prototype.iswellformed and toWellFormed.
static Value string_well_formed(Vm *vm, Frame *call) {
  String *string = this_string(vm, call);
  if (!string) return VALUE_EXCEPTION;
  Builder builder = {.vm = vm};
  vm->work_left -= string->length;
  bool is_well_formed = true;
  while (builder.length < string->length) {
    uint32_t code_point = code_point_at(string, builder.length);
    is_well_formed &= !is_surrogate(code_point);
    append_code_point(&builder, is_surrogate(code_point) ? REPLACEMENT_CHARACTER : code_point);
  }
  Value repaired = builder_result(&builder);
  return variant_of(call) == REPAIR_FORM || is_exception(repaired) ? repaired : boolean_value(is_well_formed);
}

void install_string(Vm *vm) {
  static const Native constructor = {"String", string_constructor, 1, 0, NATIVE_CONSTRUCTOR};
  static const Native statics[] = {
      {"fromCharCode", string_from_codes, 1, CODE_UNIT, 0},
      {"fromCodePoint", string_from_codes, 1, CODE_POINT, 0},
      {"raw", string_raw, 1, 0, 0},
      {0},
  };
  static const Native methods[] = {
      {"at", string_read, 1, RELATIVE_CHARACTER, 0},
      {"charAt", string_read, 1, CHARACTER, 0},
      {"charCodeAt", string_read, 1, CODE_UNIT, IN_LOOP_CODE_UNIT},
      {"codePointAt", string_read, 1, CODE_POINT, 0},
      {"concat", string_concatenate, 1, 0, 0},
      {"isWellFormed", string_well_formed, 0, TEST_FORM, 0},
      {"toWellFormed", string_well_formed, 0, REPAIR_FORM, 0},
      {"padEnd", string_pad, 1, AT_END, 0},
      {"padStart", string_pad, 1, AT_START, 0},
      {"repeat", string_repeat, 1, 0, 0},
      {"slice", string_cut, 2, SLICE, 0},
      {"substr", string_cut, 2, SUBSTR, 0},
      {"substring", string_cut, 2, SUBSTRING, 0},
      {"trim", string_trim, 0, AT_START | AT_END, 0},
      {"trimStart", string_trim, 0, AT_START, 0},
      ALSO_AS("trimLeft"),
      {"trimEnd", string_trim, 0, AT_END, 0},
      ALSO_AS("trimRight"),
      {"toString", primitive_value_of, 0, PRIMITIVE_STRING, 0},
      {"valueOf", primitive_value_of, 0, PRIMITIVE_STRING, 0},
      {0},
  };
  Function *string = install_primitive_class(vm, PRIMITIVE_STRING, &constructor, statics, methods);
  Object *prototype = prototype_of_class(string);
  map_root_add_accessor(&vm->model, string->initial_map, vm->heap.names.length, smi_value(INTRINSIC_STRING_LENGTH),
                        CONSTANT_ATTRIBUTES);
  install_value(vm, prototype, "length", smi_value(0), CONSTANT_ATTRIBUTES);
  install_natives(vm, prototype, string_search_methods);
  install_natives(vm, prototype, string_locale_methods);
}
