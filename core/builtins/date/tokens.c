#include "builtins/date/tokens.h"

enum { PREFIX_LENGTH = 3, MAX_DIGITS = 9 };

static const struct {
  char word[PREFIX_LENGTH + 1];
  PartKind kind;
  int value;
} words[] = {
    {"am", PART_HALF, 0},   {"pm", PART_HALF, 12},  {"t", PART_T, 0},       {"z", PART_ZONE, 0},
    {"ut", PART_ZONE, 0},   {"utc", PART_ZONE, 0},  {"gmt", PART_ZONE, 0},  {"edt", PART_ZONE, -4},
    {"est", PART_ZONE, -5}, {"cdt", PART_ZONE, -5}, {"cst", PART_ZONE, -6}, {"mdt", PART_ZONE, -6},
    {"mst", PART_ZONE, -7}, {"pdt", PART_ZONE, -7}, {"pst", PART_ZONE, -8},
};

static uint32_t unit_here(const DateReader *reader) {
  return reader->at < reader->text->length ? string_at(reader->text, reader->at) : 0;
}

static bool is_in_word(uint32_t unit) { return unit >= 'A' && !is_white_space(unit); }

// Digits past the ninth that counts are dropped.
static DatePart read_number(DateReader *reader) {
  DatePart part = {PART_NUMBER, 0, 0};
  for (int counted = 0; digit_value(unit_here(reader)) < 10; reader->at++, part.length++) {
    if (counted < MAX_DIGITS) part.value = part.value * 10 + digit_value(unit_here(reader));
    counted += part.value > 0;
  }
  return part;
}

// A month is known by its first three letters, and any other word only as a whole.
static DatePart read_word(DateReader *reader) {
  char prefix[PREFIX_LENGTH + 1] = "";
  uint32_t length = 0;
  for (uint32_t unit; is_in_word(unit = unit_here(reader)); reader->at++, length++) {
    if (length < PREFIX_LENGTH) prefix[length] = (char)(unit < 0x80 ? unit | 0x20 : '?');
  }
  for (int month = 0; month < (int)COUNT_OF(month_names); month++) {
    const char *name = month_names[month];
    if ((name[0] | 0x20) == prefix[0] && !strcmp(name + 1, prefix + 1))
      return (DatePart){PART_MONTH, month + 1, length};
  }
  for (size_t i = 0; i < COUNT_OF(words) && length <= PREFIX_LENGTH; i++) {
    if (!strcmp(words[i].word, prefix)) return (DatePart){words[i].kind, words[i].value, length};
  }
  return (DatePart){PART_WORD, 0, length};
}

static DatePart read_part(DateReader *reader) {
  uint32_t unit = unit_here(reader);
  if (!unit) return (DatePart){PART_END, 0, 0};
  if (digit_value(unit) < 10) return read_number(reader);
  if (is_in_word(unit)) return read_word(reader);
  reader->at++;
  if (is_among(":-+.)", unit)) return (DatePart){PART_SIGN, (int)unit, 1};
  for (uint32_t depth = unit == '('; depth > 0 && unit_here(reader); reader->at++) {
    depth += (unit_here(reader) == '(') - (unit_here(reader) == ')');
  }
  return (DatePart){is_white_space(unit) ? PART_SPACE : PART_OTHER, 0, 1};
}

DateReader date_reader_new(const String *flat) {
  DateReader reader = {.text = flat};
  reader.next = read_part(&reader);
  return reader;
}

DatePart take_part(DateReader *reader) {
  DatePart part = reader->next;
  reader->next = read_part(reader);
  return part;
}
