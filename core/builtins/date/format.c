// Dates as text. The locale is American English.
#include "builtins/date/calendar.h"

static const char *const weekday_names[] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};

// After `prefix`, the size of a number in at least so many digits.
static void add_padded(Text *text, const char *prefix, double number, int digits) {
  text_add(text, prefix);
  uint32_t size = (uint32_t)fabs(number);
  for (uint32_t least = 10; --digits > 0; least *= 10) {
    if (size < least) text_add_char(text, '0');
  }
  text_format(text, "%u", size);
}

static void add_year(Text *text, double year) { add_padded(text, year < 0 ? " -" : " ", year, 4); }

static void add_clock(Text *text, const double *of, double hours, int hour_digits) {
  add_padded(text, "", hours, hour_digits);
  add_padded(text, ":", of[MINUTES], 2);
  add_padded(text, ":", of[SECONDS], 2);
}

static void add_iso(Text *text, const double *of) {
  bool is_short = of[YEAR] >= 0 && of[YEAR] <= 9999;
  add_padded(text, is_short ? "" : of[YEAR] < 0 ? "-" : "+", of[YEAR], is_short ? 4 : 6);
  add_padded(text, "-", of[MONTH] + 1, 2);
  add_padded(text, "-", of[DAY], 2);
  text_add_char(text, 'T');
  add_clock(text, of, of[HOURS], 2);
  add_padded(text, ".", of[MILLISECONDS], 3);
  text_add_char(text, 'Z');
}

static void add_utc(Text *text, const double *of) {
  text_add(text, weekday_names[(int)of[WEEKDAY]]);
  add_padded(text, ", ", of[DAY], 2);
  text_format(text, " %s", month_names[(int)of[MONTH]]);
  add_year(text, of[YEAR]);
  text_add_char(text, ' ');
  add_clock(text, of, of[HOURS], 2);
  text_add(text, " GMT");
}

static void add_day(Text *text, const double *of) {
  text_format(text, "%s %s", weekday_names[(int)of[WEEKDAY]], month_names[(int)of[MONTH]]);
  add_padded(text, " ", of[DAY], 2);
  add_year(text, of[YEAR]);
}

static void add_zone(Vm *vm, Text *text, double time) {
  char name[ZONE_NAME_SIZE] = "";
  int minutes = (int)(vm->host.zone_at(vm->host.context, time, name) / MILLISECONDS_PER_MINUTE);
  int as_digits = minutes / 60 * 100 + minutes % 60;
  add_padded(text, minutes < 0 ? " GMT-" : " GMT+", as_digits, 4);
  text_format(text, " (%s)", name);
}

void text_add_date(Vm *vm, Text *text, double time, DateFormat format) {
  if (is_nan(time)) {
    text_add(text, "Invalid Date");
    return;
  }
  const DateFields fields = fields_of_time(format == AS_UTC || format == AS_ISO ? time : time + zone_offset(vm, time));
  const double *of = fields.of;
  if (format == AS_ISO) add_iso(text, of);
  if (format == AS_UTC) add_utc(text, of);
  if (format == AS_FULL || format == AS_DAY) add_day(text, of);
  if (format == AS_FULL) text_add_char(text, ' ');
  if (format == AS_FULL || format == AS_CLOCK) {
    add_clock(text, of, of[HOURS], 2);
    add_zone(vm, text, time);
  }
  if (format == AS_LOCALE_FULL || format == AS_LOCALE_DAY) {
    text_format(text, "%g/%g/%g", of[MONTH] + 1, of[DAY], of[YEAR] > 0 ? of[YEAR] : 1 - of[YEAR]);
  }
  if (format == AS_LOCALE_FULL) text_add(text, ", ");
  if (format == AS_LOCALE_FULL || format == AS_LOCALE_CLOCK) {
    add_clock(text, of, fmod(of[HOURS] + 11, 12) + 1, 1);
    text_add(text, of[HOURS] < 12 ? " AM" : " PM");
  }
}
