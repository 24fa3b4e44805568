// The Date constructor and its methods. https://tc39.es/ecma262/#sec-date-objects
#include "builtins/date/calendar.h"
#include "builtins/string/strings.h"

// A getter's or setter's variant is its DateField, and any of these.
enum { FIELD_BITS = 15, IN_UTC = 16, SINCE_1900 = 32 };

static Value time_value(Vm *vm, double time) { return number_value(&vm->heap, time); }

static Value date_text(Vm *vm, double time, DateFormat format) {
  Text text = text_new(vm->heap.memory);
  text_add_date(vm, &text, time, format);
  return string_value(string_from_text(&vm->heap, &text));
}

static double current_time(Vm *vm) { return floor(vm->host.now(vm->host.context)); }

// Reads a call's arguments into the fields from `first` up to `end`. One that is not given keeps its value, but the
// first.
static bool read_fields(Vm *vm, const Frame *call, DateFields *fields, DateField first, DateField end) {
  for (uint32_t i = 0; first + i < end && (i == 0 || i < call->count); i++) {
    if (!vm_to_double(vm, argument(call, i), &fields->of[first + i])) return false;
  }
  return true;
}

static double full_year(double year) { return trunc(year) >= 0 && trunc(year) <= 99 ? 1900 + trunc(year) : year; }

static bool read_whole_date(Vm *vm, const Frame *call, double *time) {
  DateFields fields = {{[DAY] = 1}};
  if (!read_fields(vm, call, &fields, YEAR, WEEKDAY)) return false;
  fields.of[YEAR] = full_year(fields.of[YEAR]);
  *time = time_of_fields(&fields);
  return true;
}

static bool parse_value(Vm *vm, Value value, double *time) {
  const String *text = flat_string_of(vm, value);
  if (!text || !vm_spend(vm, text->length)) return false;
  *time = date_parse(vm, text);
  return true;
}

static bool read_lone_argument(Vm *vm, Value value, double *time) {
  value = is_instance(value, JS_DATE_TYPE) ? ((Wrapper *)as_object(value))->value
                                           : vm_to_primitive(vm, value, HINT_DEFAULT);
  return !is_exception(value) && (is_string(value) ? parse_value(vm, value, time) : vm_to_double(vm, value, time));
}

static Value date_constructor(Vm *vm, Frame *call) {
  if (!call->is_construct) return date_text(vm, current_time(vm), AS_FULL);
  double time;
  if (call->count == 0) {
    time = current_time(vm);
  } else if (call->count == 1) {
    if (!read_lone_argument(vm, argument(call, 0), &time)) return VALUE_EXCEPTION;
  } else {
    if (!read_whole_date(vm, call, &time)) return VALUE_EXCEPTION;
    time = time_of_local(vm, time);
  }
  return primitive_result(vm, call, time_value(vm, time_clip(time)));
}

static Value date_now(Vm *vm, UNUSED Frame *call) { return time_value(vm, current_time(vm)); }

static Value date_parse_argument(Vm *vm, Frame *call) {
  double time;
  return parse_value(vm, argument(call, 0), &time) ? time_value(vm, time) : VALUE_EXCEPTION;
}

static Value date_utc(Vm *vm, Frame *call) {
  double time;
  return read_whole_date(vm, call, &time) ? time_value(vm, time_clip(time)) : VALUE_EXCEPTION;
}

// V8 words it one way for the methods that only read a number, and another for the rest.
static Wrapper *this_date(Vm *vm, const Frame *call, bool only_reads) {
  if (is_instance(receiver_of(call), JS_DATE_TYPE)) return (Wrapper *)as_object(receiver_of(call));
  only_reads ? vm_type_error(vm, "this is not a Date object.") : throw_incompatible_receiver(vm, call, "Date");
  return NULL;
}

static DateFields fields_for(Vm *vm, const Frame *call, double time) {
  return fields_of_time(variant_of(call) & IN_UTC ? time : time + zone_offset(vm, time));
}

static Value date_get_time(Vm *vm, Frame *call) {
  const Wrapper *date = this_date(vm, call, true);
  return date ? date->value : VALUE_EXCEPTION;
}

static Value date_get_field(Vm *vm, Frame *call) {
  Value time = date_get_time(vm, call);
  if (is_exception(time) || is_nan(as_number(time))) return time;
  double field = fields_for(vm, call, as_number(time)).of[variant_of(call) & FIELD_BITS];
  return time_value(vm, variant_of(call) & SINCE_1900 ? field - 1900 : field);
}

static Value date_get_timezone_offset(Vm *vm, Frame *call) {
  Value time = date_get_time(vm, call);
  if (is_exception(time) || is_nan(as_number(time))) return time;
  return smi_value((int32_t)(-zone_offset(vm, as_number(time)) / MILLISECONDS_PER_MINUTE));
}

static Value date_set_time(Vm *vm, Frame *call) {
  Wrapper *date = this_date(vm, call, false);
  double time;
  if (!date || !vm_to_double(vm, argument(call, 0), &time)) return VALUE_EXCEPTION;
  return date->value = time_value(vm, time_clip(time));
}

// Only a new year can make an invalid date valid.
static Value date_set_fields(Vm *vm, Frame *call) {
  Wrapper *date = this_date(vm, call, false);
  if (!date) return VALUE_EXCEPTION;
  DateField first = variant_of(call) & FIELD_BITS;
  bool is_valid = !is_nan(as_number(date->value));
  DateFields fields = is_valid ? fields_for(vm, call, as_number(date->value)) : fields_of_time(0);
  if (!read_fields(vm, call, &fields, first, first + call->native->length)) return VALUE_EXCEPTION;
  if (!is_valid && first != YEAR) return double_value(NAN);
  if (variant_of(call) & SINCE_1900) fields.of[YEAR] = full_year(fields.of[YEAR]);
  double time = time_of_fields(&fields);
  return date->value = time_value(vm, time_clip(variant_of(call) & IN_UTC ? time : time_of_local(vm, time)));
}

static Value date_to_text(Vm *vm, Frame *call) {
  const Wrapper *date = this_date(vm, call, false);
  if (!date) return VALUE_EXCEPTION;
  if (variant_of(call) == AS_ISO && is_nan(as_number(date->value))) return vm_range_error(vm, "Invalid time value");
  return date_text(vm, as_number(date->value), variant_of(call));
}

static Value date_to_locale_text(Vm *vm, Frame *call) {
  return require_default_locale(vm, call, 0) ? date_to_text(vm, call) : VALUE_EXCEPTION;
}

static Value date_to_json(Vm *vm, Frame *call) {
  Value object = object_result(vm_to_object(vm, receiver_of(call)));
  Value time = is_exception(object) ? object : vm_to_primitive(vm, object, HINT_NUMBER);
  if (is_number(time) && !is_finite(as_number(time))) return VALUE_NULL;
  Value method = is_exception(time) ? time : get_named(vm, object, "toISOString");
  if (is_exception(method)) return method;
  return is_callable(method) ? vm_call(vm, method, object, 0, NULL)
                             : vm_type_error(vm, "toISOString is not a function");
}

static Value date_to_primitive(Vm *vm, Frame *call) {
  Value hint = argument(call, 0);
  if (!is_object(receiver_of(call))) {
    return throw_about(vm, "Method Date.prototype [ @@toPrimitive ] called on incompatible receiver %v",
                       receiver_of(call));
  }
  bool wants_number = is_named(vm, hint, "number");
  if (!wants_number && !is_named(vm, hint, "string") && !is_named(vm, hint, "default")) {
    return throw_about(vm, "Invalid hint: %v", hint);
  }
  return vm_ordinary_to_primitive(vm, receiver_of(call), wants_number ? HINT_NUMBER : HINT_STRING);
}

// A setter's length is the number of fields that it takes.
#define ACCESSORS(Name, variant, length) \
  {"get" Name, date_get_field, 0, variant, 0}, { "set" Name, date_set_fields, length, variant, 0 }

static const Native date_methods[] = {
    {"toString", date_to_text, 0, AS_FULL, 0},
    {"toDateString", date_to_text, 0, AS_DAY, 0},
    {"toTimeString", date_to_text, 0, AS_CLOCK, 0},
    {"toISOString", date_to_text, 0, AS_ISO, 0},
    {"toUTCString", date_to_text, 0, AS_UTC, 0},
    ALSO_AS("toGMTString"),
    ACCESSORS("Date", DAY, 1),
    {"getDay", date_get_field, 0, WEEKDAY, 0},
    ACCESSORS("FullYear", YEAR, 3),
    ACCESSORS("Hours", HOURS, 4),
    ACCESSORS("Milliseconds", MILLISECONDS, 1),
    ACCESSORS("Minutes", MINUTES, 3),
    ACCESSORS("Month", MONTH, 2),
    ACCESSORS("Seconds", SECONDS, 2),
    {"getTime", date_get_time, 0, 0, 0},
    {"setTime", date_set_time, 1, 0, 0},
    {"getTimezoneOffset", date_get_timezone_offset, 0, 0, 0},
    ACCESSORS("UTCDate", DAY | IN_UTC, 1),
    {"getUTCDay", date_get_field, 0, WEEKDAY | IN_UTC, 0},
    ACCESSORS("UTCFullYear", YEAR | IN_UTC, 3),
    ACCESSORS("UTCHours", HOURS | IN_UTC, 4),
    ACCESSORS("UTCMilliseconds", MILLISECONDS | IN_UTC, 1),
    ACCESSORS("UTCMinutes", MINUTES | IN_UTC, 3),
    ACCESSORS("UTCMonth", MONTH | IN_UTC, 2),
    ACCESSORS("UTCSeconds", SECONDS | IN_UTC, 2),
    {"valueOf", date_get_time, 0, 0, 0},
    ACCESSORS("Year", YEAR | SINCE_1900, 1),
    {"toJSON", date_to_json, 1, 0, 0},
    {"toLocaleString", date_to_locale_text, 0, AS_LOCALE_FULL, 0},
    {"toLocaleDateString", date_to_locale_text, 0, AS_LOCALE_DAY, 0},
    {"toLocaleTimeString", date_to_locale_text, 0, AS_LOCALE_CLOCK, 0},
    {0},
};

void install_date(Vm *vm) {
  static const Native constructor = {"Date", date_constructor, 7, 0, NATIVE_CONSTRUCTOR};
  static const Native to_primitive = {"[Symbol.toPrimitive]", date_to_primitive, 1, 0, 0};
  static const Native statics[] = {
      {"now", date_now, 0, 0, 0}, {"parse", date_parse_argument, 1, 0, 0}, {"UTC", date_utc, 7, 0, 0}, {0}};
  Function *date = install_constructor(vm, &constructor, NULL, JS_DATE_TYPE, HOLEY_ELEMENTS, 0);
  install_members(vm, date, statics, date_methods);
  install_value(vm, prototype_of_class(date), "@@toPrimitive",
                object_value(named_native(vm, &to_primitive, to_primitive.name)), READ_ONLY | DONT_ENUM);
}
