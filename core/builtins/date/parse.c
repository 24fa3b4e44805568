// Date.parse reads the language's own format as far as that goes. The rest is read as V8 reads it: loose numbers are
// the day's, in an order guessed from their sizes, and numbers with colons the clock's.
#include "builtins/date/tokens.h"

enum { NONE = -1, DAY_NUMBERS = 3, CLOCK_NUMBERS = 4 };

typedef struct {
  DateReader reader;
  int day[DAY_NUMBERS];
  int day_count;
  int named_month;  // Or 0.
  bool is_iso;      // Then the year is first, and is not short for another.
  int clock[CLOCK_NUMBERS];
  int clock_count;
  int half;       // The hours that AM or PM adds, or NONE.
  int zone_sign;  // 0 for local time.
  int zone_hours;
  int zone_minutes;  // Either is NONE until it is read.
} Reading;

static bool is_in(int value, int least, int most) { return value >= least && value <= most; }

static bool take_fixed(DateReader *reader, uint32_t digits, int least, int most, int *value) {
  DatePart part = reader->next;
  if (part.kind != PART_NUMBER || part.length != digits || !is_in(part.value, least, most)) return false;
  *value = take_part(reader).value;
  return true;
}

// The first three digits of a fraction.
static int milliseconds_of(DatePart fraction) {
  enum { MOST_DIGITS = 9 };
  int value = fraction.value;
  uint32_t digits = fraction.length < MOST_DIGITS ? fraction.length : MOST_DIGITS;
  for (; digits < 3; digits++) value *= 10;
  for (; digits > 3; digits--) value /= 10;
  return value;
}

static void set_zone(Reading *reading, int hours) {
  reading->zone_sign = hours < 0 ? -1 : 1;
  reading->zone_hours = hours * reading->zone_sign;
  reading->zone_minutes = 0;
}

static bool read_iso_zone(Reading *reading) {
  DateReader *reader = &reading->reader;
  if (is_z(reader->next)) set_zone(reading, take_part(reader).value);
  if (reading->zone_sign || !is_plus_or_minus(reader->next)) return true;
  reading->zone_sign = take_part(reader).value == '+' ? 1 : -1;
  int both;
  if (take_fixed(reader, 4, 0, 2359, &both)) {
    reading->zone_hours = both / 100;
    reading->zone_minutes = both % 100;
    return reading->zone_minutes < 60;
  }
  return take_fixed(reader, 2, 0, 23, &reading->zone_hours) && skip_sign(reader, ':') &&
         take_fixed(reader, 2, 0, 59, &reading->zone_minutes);
}

// After a T, nothing else will do.
static bool read_iso_clock(Reading *reading) {
  DateReader *reader = &reading->reader;
  int *clock = reading->clock;
  reading->clock_count = CLOCK_NUMBERS;
  if (!take_fixed(reader, 2, 0, 24, clock) || !skip_sign(reader, ':') || !take_fixed(reader, 2, 0, 59, clock + 1))
    return false;
  if (skip_sign(reader, ':')) {
    if (!take_fixed(reader, 2, 0, 59, clock + 2)) return false;
    if (skip_sign(reader, '.')) {
      if (reader->next.kind != PART_NUMBER || (clock[0] == 24 && reader->next.value > 0)) return false;
      clock[3] = milliseconds_of(take_part(reader));
    }
  }
  return read_iso_zone(reading) && reader->next.kind == PART_END;
}

// Leaves the reader at the first part that is not of the language's format. False if no other format can follow.
static bool read_iso(Reading *reading) {
  DateReader *reader = &reading->reader;
  DateReader start = *reader;
  int *day = reading->day;
  int sign = is_plus_or_minus(reader->next) ? (take_part(reader).value == '+' ? 1 : -1) : 0;
  if (!take_fixed(reader, sign ? 6 : 4, 0, INT32_MAX, day)) {
    *reader = start;
    return true;
  }
  if (sign < 0 && (day[0] = -day[0]) == 0) return true;
  for (reading->day_count = 1; reading->day_count < DAY_NUMBERS && skip_sign(reader, '-'); reading->day_count++) {
    if (!take_fixed(reader, 2, 1, reading->day_count == 1 ? 12 : 31, day + reading->day_count)) return true;
  }
  if (reader->next.kind == PART_END) set_zone(reading, 0);
  reading->is_iso = reader->next.kind == PART_END || reader->next.kind == PART_T;
  return reader->next.kind != PART_T || (take_part(reader), read_iso_clock(reading));
}

static bool add_to_clock(Reading *reading, int number) {
  if (reading->clock_count == CLOCK_NUMBERS) return false;
  reading->clock[reading->clock_count++] = number;
  return true;
}

static bool clock_expects(const Reading *reading, int number) {
  return reading->clock_count > 0 && reading->clock_count < CLOCK_NUMBERS &&
         number < (reading->clock_count == 3 ? 1000 : 60);
}

static void end_clock(Reading *reading, int number) {
  add_to_clock(reading, number);
  reading->clock_count = CLOCK_NUMBERS;
}

static bool read_loose_number(Reading *reading, int number) {
  DateReader *reader = &reading->reader;
  if (skip_sign(reader, ':')) {
    if (skip_sign(reader, ':'))
      return reading->clock_count == 0 && add_to_clock(reading, number) && add_to_clock(reading, 0);
    skip_sign(reader, '.');
    return add_to_clock(reading, number);
  }
  if (skip_sign(reader, '.') && clock_expects(reading, number)) {
    add_to_clock(reading, number);
    if (reader->next.kind != PART_NUMBER) return false;
    end_clock(reading, milliseconds_of(take_part(reader)));
  } else if (reading->zone_hours != NONE && reading->zone_minutes == NONE && number < 60) {
    reading->zone_minutes = number;
  } else if (clock_expects(reading, number)) {
    end_clock(reading, number);
    DatePart next = reader->next;
    return next.kind == PART_END || next.kind == PART_SPACE || is_z(next) || is_plus_or_minus(next);
  } else {
    if (reading->day_count == DAY_NUMBERS) return false;
    reading->day[reading->day_count++] = number;
    skip_sign(reader, '-');
  }
  return true;
}

// As in GMT+1, +0130 or -01:30.
static bool read_loose_offset(Reading *reading, DatePart sign) {
  DateReader *reader = &reading->reader;
  DatePart number = reader->next.kind == PART_NUMBER ? take_part(reader) : (DatePart){0};
  bool has_colon = is_sign(reader->next, ':');
  bool has_minutes = !has_colon && number.length > 2;
  reading->zone_sign = sign.value == '+' ? 1 : -1;
  reading->zone_hours = has_minutes ? number.value / 100 : number.value;
  reading->zone_minutes = has_colon ? NONE : has_minutes ? number.value % 100 : 0;
  return has_colon || is_in((int)number.length, 1, 4);
}

static bool read_loose_word(Reading *reading, DatePart word, bool follows_number) {
  if (word.kind == PART_HALF && reading->clock_count > 0) {
    reading->half = word.value;
  } else if (word.kind == PART_MONTH) {
    reading->named_month = word.value;
    skip_sign(&reading->reader, '-');
  } else if (word.kind == PART_ZONE && follows_number) {
    set_zone(reading, word.value);
  } else {
    // Other words may only come first, as a weekday's name does.
    return !follows_number && reading->reader.next.kind != PART_NUMBER;
  }
  return true;
}

static bool read_loosely(Reading *reading) {
  bool follows_number = reading->day_count > 0;
  for (DatePart part; (part = take_part(&reading->reader)).kind != PART_END;) {
    bool is_utc = reading->zone_hours == 0 && reading->zone_minutes == 0;
    bool is_offset = is_plus_or_minus(part) && (is_utc || reading->clock_count > 0);
    bool is_read;
    switch (part.kind) {
      case PART_NUMBER: is_read = read_loose_number(reading, part.value); break;
      case PART_SPACE:
      case PART_OTHER: is_read = true; break;
      case PART_SIGN:
        is_read = is_offset ? read_loose_offset(reading, part) : !follows_number || is_among(":.", part.value);
        break;
      default: is_read = read_loose_word(reading, part, follows_number);
    }
    if (!is_read) return false;
    follows_number |= part.kind == PART_NUMBER || is_offset;
  }
  return true;
}

static bool settle_day(Reading *reading, double *of) {
  int *numbers = reading->day;
  if (reading->day_count == 0) return false;
  while (reading->day_count < DAY_NUMBERS) numbers[reading->day_count++] = 1;
  bool is_year_first = reading->is_iso || !is_in(numbers[0], 1, 31);
  const int *rest = numbers + is_year_first;
  int month = reading->named_month ? reading->named_month : *rest++;
  int day = *rest++;
  int year = is_year_first ? numbers[0] : *rest;
  if (!reading->is_iso && is_in(year, 0, 99)) year += year < 50 ? 2000 : 1900;
  of[YEAR] = year;
  of[MONTH] = month - 1;
  of[DAY] = day;
  return is_in(month, 1, 12) && is_in(day, 1, 31);
}

static bool settle_clock(Reading *reading, double *of) {
  int *clock = reading->clock;
  if (reading->half != NONE) {
    if (clock[0] > 12) return false;
    clock[0] = clock[0] % 12 + reading->half;
  }
  for (int i = 0; i < CLOCK_NUMBERS; i++) of[HOURS + i] = clock[i];
  if (clock[0] == 24) return clock[1] == 0 && clock[2] == 0 && clock[3] == 0;
  return clock[0] < 24 && clock[1] < 60 && clock[2] < 60 && clock[3] < 1000;
}

double date_parse(Vm *vm, const String *flat) {
  Reading reading = {date_reader_new(flat), .half = NONE, .zone_hours = NONE, .zone_minutes = NONE};
  DateFields fields;
  if (!read_iso(&reading) || !read_loosely(&reading) || !settle_day(&reading, fields.of) ||
      !settle_clock(&reading, fields.of)) {
    return NAN;
  }
  double time = time_of_fields(&fields);
  if (!reading.zone_sign) return time_clip(time_of_local(vm, time));
  double minutes = reading.zone_hours * 60.0 + (reading.zone_minutes == NONE ? 0 : reading.zone_minutes);
  return time_clip(time - reading.zone_sign * minutes * MILLISECONDS_PER_MINUTE);
}
