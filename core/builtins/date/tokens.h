// Cuts a date's text into numbers, words and signs, one token ahead.
#ifndef SHAPELAB_BUILTINS_DATE_TOKENS_H
#define SHAPELAB_BUILTINS_DATE_TOKENS_H

#include "builtins/date/calendar.h"

typedef enum {
  PART_END,
  PART_NUMBER,
  PART_SIGN,  // Punctuation that means something. Its value is the character.
  PART_SPACE,
  PART_OTHER,  // Any other character, or a comment in parentheses.
  PART_WORD,   // One that means nothing.
  PART_MONTH,  // From 1.
  PART_ZONE,   // Its value is in hours.
  PART_HALF,   // AM is 0, and PM 12.
  PART_T,
} PartKind;

typedef struct {
  PartKind kind;
  int value;
  uint32_t length;
} DatePart;

typedef struct {
  const String *text;
  uint32_t at;
  DatePart next;
} DateReader;

DateReader date_reader_new(const String *flat);
DatePart take_part(DateReader *reader);

static inline bool is_sign(DatePart part, char sign) { return part.kind == PART_SIGN && part.value == sign; }
static inline bool is_plus_or_minus(DatePart part) { return is_sign(part, '+') || is_sign(part, '-'); }
static inline bool is_z(DatePart part) { return part.kind == PART_ZONE && part.length == 1; }

static inline bool skip_sign(DateReader *reader, char sign) {
  return is_sign(reader->next, sign) && (take_part(reader), true);
}

#endif
