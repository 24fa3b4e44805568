// Invariant: a time is a whole number of milliseconds since 1970, within 100 million days of it; or NaN.
// https://tc39.es/ecma262/#sec-overview-of-date-objects-and-definitions-of-abstract-operations
#ifndef SHAPELAB_BUILTINS_DATE_CALENDAR_H
#define SHAPELAB_BUILTINS_DATE_CALENDAR_H

#include "builtins/library.h"

// In the order in which `new Date` and the setters take them. A month counts from 0, and a weekday from Sunday.
typedef enum { YEAR, MONTH, DAY, HOURS, MINUTES, SECONDS, MILLISECONDS, WEEKDAY, DATE_FIELD_COUNT } DateField;

typedef struct {
  double of[DATE_FIELD_COUNT];
} DateFields;

enum { MILLISECONDS_PER_MINUTE = 60 * 1000 };

extern const char *const month_names[12];  // Their first three letters.

DateFields fields_of_time(double time);
double time_of_fields(const DateFields *fields);  // MakeDate. A field may be out of its range; the weekday is not read.
double time_clip(double time);

double zone_offset(Vm *vm, double time);     // What the host's zone adds to it.
double time_of_local(Vm *vm, double local);  // UTC(t).

static inline double time_of_date(const Object *date) { return as_number(((const Wrapper *)date)->value); }

// parse.c

double date_parse(Vm *vm, const String *flat);  // Or NaN.

// format.c

typedef enum { AS_FULL, AS_DAY, AS_CLOCK, AS_UTC, AS_ISO, AS_LOCALE_FULL, AS_LOCALE_DAY, AS_LOCALE_CLOCK } DateFormat;

void text_add_date(Vm *vm, Text *text, double time, DateFormat format);

#endif
