// The methods that need Unicode's tables. Ours cover the common alphabets, and any other letter is refused.
#include "builtins/string/strings.h"

enum { CAPITAL_DOTTED_I = 0x130, SHARP_S = 0xDF, CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2, COMBINING_DOT = 0x307 };

enum { FARTHEST_BACK = 121 };  // No small letter comes further before its capital.

// A run of capitals, each `distance` before its small letter. At distance 1 the two alternate.
typedef struct {
  uint16_t first;
  uint16_t last;
  int16_t distance;
} Capitals;

static const Capitals capitals[] = {
    {'A', 'Z', 32},       {0xC0, 0xD6, 32},    {0xD8, 0xDE, 32},     {0x100, 0x12E, 1},    {0x132, 0x136, 1},
    {0x139, 0x147, 1},    {0x14A, 0x176, 1},   {0x178, 0x178, -121}, {0x179, 0x17D, 1},    {0x1A0, 0x1A4, 1},
    {0x1AF, 0x1AF, 1},    {0x1CD, 0x1DB, 1},   {0x1F8, 0x21E, 1},    {0x386, 0x386, 38},   {0x388, 0x38A, 37},
    {0x38C, 0x38C, 64},   {0x38E, 0x38F, 63},  {0x391, 0x3A1, 32},   {0x3A3, 0x3AB, 32},   {0x400, 0x40F, 80},
    {0x410, 0x42F, 32},   {0x460, 0x480, 1},   {0x48A, 0x4BE, 1},    {0x4C1, 0x4CD, 1},    {0x4D0, 0x52E, 1},
    {0x531, 0x556, 48},   {0x1E00, 0x1E94, 1}, {0x1EA0, 0x1EFE, 1},  {0x2160, 0x216F, 16}, {0x24B6, 0x24CF, 26},
    {0xFF21, 0xFF3A, 32},
};

// Where the letters with a case that `capitals` leaves out lie.
static const Span other_cased_blocks[] = {
    {0x149, 0x14A},   {0x17F, 0x2A0},     {0x345, 0x346},     {0x370, 0x400},     {0x4C0, 0x4D0},   {0x587, 0x588},
    {0x10A0, 0x1100}, {0x13A0, 0x1400},   {0x1C80, 0x2000},   {0x2126, 0x2185},   {0x2C00, 0x2D2E}, {0xA640, 0xABC0},
    {0xFB00, 0xFB18}, {0x10400, 0x118E0}, {0x16E40, 0x16EE0}, {0x1E900, 0x1E944},
};

// The letter in the wanted case; or 0 if `capitals` does not list it.
static uint32_t listed_case(uint32_t letter, bool is_upper) {
  for (const Capitals *run = capitals; run < capitals + COUNT_OF(capitals) && run->first <= letter + FARTHEST_BACK;
       run++) {
    for (int is_small = 0; is_small < 2; is_small++) {
      uint32_t capital = letter - is_small * run->distance;
      if (capital < run->first || capital > run->last || (run->distance == 1 && (capital - run->first) % 2)) continue;
      return is_upper ? capital : capital + run->distance;
    }
  }
  return 0;
}

static bool is_letter_at(const String *string, uint32_t index) {
  return index < string->length && listed_case(string_at(string, index), false);
}

// Gives false for a letter that we have no table for.
static NEVER_INLINE bool add_in_case(Builder *builder, const String *string, uint32_t index, bool is_upper) {
  enum { MICRO = 0xB5, CAPITAL_MU = 0x39C, DOTLESS_I = 0x131 };
  uint32_t letter = code_point_at(string, index);
  uint32_t changed = listed_case(letter, is_upper);
  if (letter == FINAL_SIGMA) changed = is_upper ? CAPITAL_SIGMA : letter;
  if (is_upper && (letter == MICRO || letter == DOTLESS_I)) changed = letter == MICRO ? CAPITAL_MU : 'I';
  if (letter == (is_upper ? SHARP_S : CAPITAL_DOTTED_I)) {
    append_code_point(builder, is_upper ? 'S' : 'i');
    changed = is_upper ? 'S' : COMBINING_DOT;
  }
  if (!is_upper && letter == CAPITAL_SIGMA && is_letter_at(string, index - 1) && !is_letter_at(string, index + 1)) {
    changed = FINAL_SIGMA;
  }
  if (!changed && spans_hold(other_cased_blocks, COUNT_OF(other_cased_blocks), letter)) return false;
  append_code_point(builder, changed ? changed : string_at(string, index));
  return true;
}

static NEVER_INLINE Value refuse_character(Vm *vm, const Frame *call, uint32_t code_point) {
  return vm_refuse(vm, "String.prototype.%s is not supported yet for \"%c\"", native_name(call), code_point);
}

NEVER_INLINE bool require_default_locale(Vm *vm, const Frame *call, uint32_t index) {
  Value locale = argument(call, index);
  bool is_english = locale == VALUE_UNDEFINED || is_named(vm, locale, "en-US") || is_named(vm, locale, "en");
  if (is_english && argument(call, index + 1) == VALUE_UNDEFINED) return true;
  vm_refuse(vm, "%s with a locale or options needs Intl, which is not supported yet", native_name(call));
  return false;
}

enum { TO_UPPER = 1, TAKES_LOCALE = 2 };

// https://tc39.es/ecma262/#sec-string.prototype.tolowercase and its like.
static FLATTEN Value string_to_case(Vm *vm, Frame *call) {
  bool is_upper = variant_of(call) & TO_UPPER;
  String *string = this_string(vm, call);
  if (!string || ((variant_of(call) & TAKES_LOCALE) && !require_default_locale(vm, call, 0))) return VALUE_EXCEPTION;
  if (!spend_on_characters(vm, string->length)) return VALUE_EXCEPTION;
  String *ascii = string_allocate(&vm->heap, string->length, false);
  uint32_t first = is_upper ? 'a' : 'A';
  uint32_t done = 0;
  for (uint32_t unit; done < string->length && (unit = string_at(string, done)) < 0x80; done++) {
    string_bytes(ascii)[done] = unit ^ (unit - first < 26) << 5;
  }
  if (done == string->length) return string_value(ascii);

  Builder builder = {.vm = vm};
  append_slice(&builder, ascii, 0, done);
  for (; done < string->length; done++) {
    if (!builder_spend(&builder)) return VALUE_EXCEPTION;
    if (!add_in_case(&builder, string, done, is_upper)) {
      return refuse_character(vm, call, code_point_at(string, done));
    }
  }
  return builder_result(&builder);
}

// https://tc39.es/ecma262/#sec-string.prototype.normalize
// ASCII is the same in every form.
static Value string_normalize(Vm *vm, Frame *call) {
  String *string = this_string(vm, call);
  if (!string || !spend_on_characters(vm, string->length)) return VALUE_EXCEPTION;
  if (argument(call, 0) != VALUE_UNDEFINED) {
    static const char forms[][5] = {"NFC", "NFD", "NFKC", "NFKD"};
    String *form = vm_to_string(vm, argument(call, 0));
    if (!form) return VALUE_EXCEPTION;
    size_t i = 0;
    while (i < COUNT_OF(forms) && !is_named(vm, string_value(form), forms[i])) i++;
    if (i == COUNT_OF(forms))
      return vm_range_error(vm, "The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  }
  for (uint32_t i = 0; i < string->length; i++) {
    if (string_at(string, i) >= 0x80) return refuse_character(vm, call, code_point_at(string, i));
  }
  return string_value(string);
}

// ICU's root collation compares letters first, then their accents, and then their case.
typedef enum { BY_LETTER, BY_ACCENT, BY_CASE, COLLATION_LEVELS } CollationLevel;

// From 1. It is 0 for a character that we cannot place.
static int collation_weight(uint32_t unit, CollationLevel level) {
  static const char signs[] = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
  // For Latin-1 from 0xC0 and from 0xE0. The accents rank: acute, grave, circumflex, ring, umlaut, tilde, stroke,
  // cedilla.
  static const char bases[] = "aaaaaa ceeeeiiii nooooo ouuuuy  ";
  static const char accents[] = "324765 932463246 732476 832462  ";
  bool is_accented = unit >= 0xC0 && unit <= UINT8_MAX;
  uint32_t letter = is_accented ? (uint32_t)bases[unit % 32] : unit | 0x20;
  if (letter - 'a' < 26) {
    if (level == BY_LETTER) return (int)letter;
    return level == BY_CASE ? 2 - (int)(unit >> 5 & 1) : is_accented ? accents[unit % 32] : 1;
  }
  if (unit - '0' < 10) return (int)unit;
  int rank = sizeof signs - 1;
  while (rank && (uint32_t)signs[rank - 1] != unit) rank--;
  return rank;
}

// https://tc39.es/ecma402/#sup-String.prototype.localeCompare
static Value string_locale_compare(Vm *vm, Frame *call) {
  String *a = this_string(vm, call);
  String *b = a ? string_argument(vm, call, 0) : NULL;
  if (!b || !require_default_locale(vm, call, 1)) return VALUE_EXCEPTION;
  if (!vm_spend(vm, a->length < b->length ? a->length : b->length)) return VALUE_EXCEPTION;
  for (CollationLevel level = BY_LETTER; level < COLLATION_LEVELS; level++) {
    for (uint32_t i = 0; i < a->length || i < b->length; i++) {
      if (i < a->length && i < b->length && string_at(a, i) == string_at(b, i)) continue;
      int left = i < a->length ? collation_weight(string_at(a, i), level) : -1;
      int right = i < b->length ? collation_weight(string_at(b, i), level) : -1;
      if (!left || !right) return refuse_character(vm, call, code_point_at(left ? b : a, i));
      if (left != right) return smi_value(left < right ? -1 : 1);
    }
  }
  return smi_value(0);
}

const Native string_locale_methods[] = {
    {"localeCompare", string_locale_compare, 1, 0, 0},
    {"normalize", string_normalize, 0, 0, 0},
    {"toLocaleLowerCase", string_to_case, 0, TAKES_LOCALE, 0},
    {"toLocaleUpperCase", string_to_case, 0, TO_UPPER | TAKES_LOCALE, 0},
    {"toLowerCase", string_to_case, 0, 0, 0},
    {"toUpperCase", string_to_case, 0, TO_UPPER, 0},
    {0},
};
