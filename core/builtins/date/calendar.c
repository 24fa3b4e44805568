// The Gregorian calendar, counted in years that begin with March, so that a leap day is a year's last.
#include "builtins/date/calendar.h"

#define MAX_TIME 8.64e15

enum {
  MILLISECONDS_PER_DAY = 24 * 60 * MILLISECONDS_PER_MINUTE,
  DAYS_IN_400_YEARS = 146097,
  DAYS_BEFORE_1970 = 719468,  // From 1 March of the year 0.
  THURSDAY = 4,
  MAX_YEARS = 1000 * 1000,  // V8 gives up beyond these.
  MAX_MONTHS = 10 * 1000 * 1000,
};

const char *const month_names[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

static int64_t floor_divide(int64_t dividend, int64_t divisor) { return dividend / divisor - (dividend % divisor < 0); }

static int64_t days_before_year(int64_t year) {
  return 365 * year + floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
}

// From March on, each five months have 153 days.
static int64_t days_before_month(int64_t month) { return (153 * month + 2) / 5; }

DateFields fields_of_time(double time) {
  int64_t days = floor_divide((int64_t)time, MILLISECONDS_PER_DAY);
  int32_t clock = (int32_t)((int64_t)time - days * MILLISECONDS_PER_DAY);
  int64_t day = days + DAYS_BEFORE_1970;
  int64_t year = floor_divide(day * 400, DAYS_IN_400_YEARS) + 1;
  while (days_before_year(year) > day) year--;
  day -= days_before_year(year);
  int64_t month = (5 * day + 2) / 153;
  const int64_t counts[DATE_FIELD_COUNT] = {
      [YEAR] = year + (month >= 10),
      [MONTH] = (month + 2) % 12,
      [DAY] = day - days_before_month(month) + 1,
      [HOURS] = clock / MILLISECONDS_PER_MINUTE / 60,
      [MINUTES] = clock / MILLISECONDS_PER_MINUTE % 60,
      [SECONDS] = clock / 1000 % 60,
      [MILLISECONDS] = clock % 1000,
      [WEEKDAY] = days + THURSDAY - 7 * floor_divide(days + THURSDAY, 7),
  };
  DateFields fields;
  for (int i = 0; i < DATE_FIELD_COUNT; i++) fields.of[i] = (double)counts[i];
  return fields;
}

double time_of_fields(const DateFields *fields) {
  const double *of = fields->of;
  if (!(fabs(of[YEAR]) <= MAX_YEARS && fabs(of[MONTH]) <= MAX_MONTHS)) return NAN;
  int64_t months = (int64_t)of[YEAR] * 12 + (int64_t)of[MONTH] - 2;
  int64_t year = floor_divide(months, 12);
  int64_t first = days_before_year(year) + days_before_month(months - year * 12) - DAYS_BEFORE_1970;
  double clock = trunc(of[HOURS]) * 60 * MILLISECONDS_PER_MINUTE + trunc(of[MINUTES]) * MILLISECONDS_PER_MINUTE +
                 trunc(of[SECONDS]) * 1000 + trunc(of[MILLISECONDS]);
  return ((double)first + trunc(of[DAY]) - 1) * MILLISECONDS_PER_DAY + clock;
}

double time_clip(double time) { return fabs(time) <= MAX_TIME ? trunc(time) + 0.0 : NAN; }

double zone_offset(Vm *vm, double time) {
  vm->work_left -= WORK_OF_A_KEY;
  return vm->host.zone_at(vm->host.context, fmax(-MAX_TIME, fmin(time, MAX_TIME)), NULL);
}

// A local time that a change of offset skips or repeats is read by the offset before that change.
double time_of_local(Vm *vm, double local) {
  if (!(fabs(local) <= MAX_TIME + MILLISECONDS_PER_DAY)) return NAN;
  double before = zone_offset(vm, local - MILLISECONDS_PER_DAY);
  double then = zone_offset(vm, local - before);
  return local - (then != before && zone_offset(vm, local - then) == then ? then : before);
}
