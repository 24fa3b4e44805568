// What follows a backslash, and the names of groups.
#include "regexp/parser.h"
#include "regexp/unicode.h"

enum { NO_NUMBER = -1, CONTROL_MASK = 0x1F };

bool is_decimal_digit(int32_t character) { return character >= '0' && character <= '9'; }
static bool is_octal_digit(int32_t character) { return character >= '0' && character <= '7'; }
static bool is_letter(int32_t character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }

int32_t read_decimal(PatternParser *parser) {
  int64_t number = 0;
  while (is_decimal_digit(pattern_peek(parser, 0))) {
    number = number * 10 + (pattern_take(parser) - '0');
    if (number > UNBOUNDED) number = UNBOUNDED;
  }
  return (int32_t)number;
}

static int32_t hex_value(int32_t character) {
  if (is_decimal_digit(character)) return character - '0';
  return is_one_of(character, "abcdefABCDEF") ? (character | 0x20) - 'a' + 10 : NO_NUMBER;
}

// Takes that many digits, or none.
static int32_t read_hex(PatternParser *parser, uint32_t count) {
  int32_t number = 0;
  for (uint32_t i = 0; i < count; i++) {
    int32_t digit = hex_value(pattern_peek(parser, i));
    if (digit == NO_NUMBER || (number = number * 16 + digit) >= CODE_POINT_END) return NO_NUMBER;
  }
  parser->at += count;
  return number;
}

// After the u.
static int32_t read_unicode_escape(PatternParser *parser, bool is_unicode) {
  if (is_unicode && pattern_accept(parser, "{")) {
    uint32_t count = 0;
    while (hex_value(pattern_peek(parser, count)) != NO_NUMBER) count++;
    int32_t code_point = count ? read_hex(parser, count) : NO_NUMBER;
    return pattern_accept(parser, "}") ? code_point : NO_NUMBER;
  }
  int32_t unit = read_hex(parser, 4);
  uint32_t end = parser->at;
  if (is_unicode && is_lead_surrogate(unit) && pattern_accept(parser, "\\u")) {
    int32_t trail = read_hex(parser, 4);
    if (is_trail_surrogate(trail)) return (int32_t)join_surrogates(unit, trail);
    parser->at = end;
  }
  return unit;
}

static int32_t read_control_escape(PatternParser *parser, EscapePlace place) {
  int32_t letter = pattern_peek(parser, 0);
  if (is_letter(letter)) return pattern_take(parser) & CONTROL_MASK;
  if (parser->is_unicode) pattern_fail(parser, "Invalid Unicode escape");
  if (place == INSIDE_CLASS && (is_decimal_digit(letter) || letter == '_')) return pattern_take(parser) & CONTROL_MASK;
  parser->at--;  // The backslash and the c are plain characters.
  return '\\';
}

static int32_t read_octal_escape(PatternParser *parser, int32_t number, EscapePlace place) {
  if (number == 0 && !is_decimal_digit(pattern_peek(parser, 0))) return 0;
  if (parser->is_unicode)
    pattern_fail(parser, place == INSIDE_CLASS ? "Invalid class escape" : "Invalid decimal escape");
  for (int digits = 1; digits < 3 && number < 040 && is_octal_digit(pattern_peek(parser, 0)); digits++) {
    number = number * 8 + (pattern_take(parser) - '0');
  }
  return number;
}

static bool can_be_escaped(const PatternParser *parser, int32_t character, EscapePlace place) {
  if (!parser->is_unicode) return character != 'k' || !parser->has_named_groups;
  return is_one_of(character, "^$\\.*+?()[]{}|/") ||
         (place == INSIDE_CLASS && is_one_of(character, parser->has_sets ? "&-!#%,:;<=>@`~" : "-"));
}

int32_t read_character_escape(PatternParser *parser, EscapePlace place) {
  int32_t character = pattern_take(parser);
  int32_t number = NO_NUMBER;
  switch (character) {
    case END_OF_PATTERN: pattern_fail(parser, "\\ at end of pattern"); return 0;
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'v': return '\v';
    case 'c': return read_control_escape(parser, place);
    case 'x': number = read_hex(parser, 2); break;
    case 'u': number = read_unicode_escape(parser, parser->is_unicode); break;
    default:
      if (is_octal_digit(character)) return read_octal_escape(parser, character - '0', place);
  }
  if (number != NO_NUMBER) return number;
  if (!can_be_escaped(parser, character, place)) {
    pattern_fail(parser, character == 'u' ? "Invalid Unicode escape" : "Invalid escape");
  }
  return character;
}

static const CharSet *members_of(PatternParser *parser, int32_t property) {
  Term *known = parser->properties;
  while (known && known->group != property) known = known->next;
  if (known) return &known->set;
  known = term_new(parser, TERM_SET);
  known->group = property;
  known->next = parser->properties;
  parser->properties = known;
  set_toggle_property(&parser->shop, &known->set, property);
  return &known->set;
}

static void read_property(PatternParser *parser, Term *term, bool is_negated, EscapePlace place) {
  Text *word = &parser->word;
  text_truncate(word, 0);
  bool has_brace = pattern_accept(parser, "{");
  while (is_letter(pattern_peek(parser, 0)) || is_one_of(pattern_peek(parser, 0), "0123456789_=")) {
    text_add_char(word, (char)pattern_take(parser));
  }
  int32_t property =
      has_brace && pattern_accept(parser, "}") ? property_named(&parser->shop, text_chars(word)) : NO_PROPERTY;
  if (property == PROPERTY_OF_STRINGS && parser->has_sets && !is_negated) {
    term->may_have_strings = true;
    Text *message = &parser->compilation->message;
    if (!message->length) text_format(message, "\\p{%s} is", word->bytes);
  } else if (property < 0) {
    pattern_fail(parser, place == INSIDE_CLASS ? "Invalid property name in character class" : "Invalid property name");
  } else if (!parser->compilation->is_only_checked) {
    set_combine(&parser->shop, &term->set, SET_UNITE, members_of(parser, property));
  }
}

Term *parse_class_escape(PatternParser *parser, EscapePlace place) {
  static const char spaces[] =
      "\t\r  \u00A0\u00A0\u1680\u1680\u2000\u200A\u2028\u2029\u202F\u202F\u205F\u205F\u3000\u3000\uFEFF\uFEFF";
  if (!is_one_of(pattern_peek(parser, 0), parser->is_unicode ? "dDsSwWpP" : "dDsSwW")) return NULL;
  int32_t letter = pattern_take(parser);
  bool is_negated = letter < 'a';
  Term *term = term_new(parser, TERM_SET);
  switch (letter | 0x20) {
    case 'd': add_ranges(parser, term, "09"); break;
    case 's': add_ranges(parser, term, spaces); break;
    case 'w':
      add_ranges(parser, term, "09AZ__az");
      add_other_cases(parser, term);
      break;
    default:
      read_property(parser, term, is_negated, place);
      // With the u flag \P{Ll} takes in the other cases of what is left, and so lower case too. With v it does not.
      if (is_negated && !parser->has_sets) {
        set_invert(&parser->shop, &term->set);
        is_negated = false;
      }
      add_other_cases(parser, term);
  }
  if (is_negated) set_invert(&parser->shop, &term->set);
  return term;
}

static bool fits_name(PatternParser *parser, int32_t character, bool is_first) {
  enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D };
  if (character < 0x80) return is_letter(character) || is_one_of(character, is_first ? "$_" : "$_0123456789");
  bool fits = set_has(members_of(parser, property_named(&parser->shop, is_first ? "IDS" : "IDC")), character);
  return fits || (!is_first && (character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER));
}

// A name is read as under the u flag.
void read_group_name(PatternParser *parser) {
  text_truncate(&parser->word, 0);
  do {
    int32_t character = pattern_take(parser);
    if (character == '\\' && pattern_accept(parser, "u")) {
      character = read_unicode_escape(parser, true);
      if (character == NO_NUMBER) pattern_fail(parser, "Invalid Unicode escape");
    } else if (is_lead_surrogate(character) && is_trail_surrogate(pattern_peek(parser, 0))) {
      character = (int32_t)join_surrogates(character, pattern_take(parser));
    }
    if (!fits_name(parser, character, parser->word.length == 0)) {
      pattern_fail(parser, "Invalid capture group name");
      return;
    }
    text_add_code_point(&parser->word, character);
  } while (!pattern_accept(parser, ">"));
}
