// Which built-ins each of V8's compilers inlines, and what it then asks of their arguments.
// V8: JSCallReducer, and MaglevGraphBuilder::TryReduceBuiltin.
#include "vm/optimizer/inlined_builtins.h"

#include <math.h>

#include "model/typed_elements.h"
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"

typedef enum {
  OF_STRINGS,
  OF_STRING_CLASS,
  OF_MATH,
  OF_GLOBAL,
  OF_DATA_VIEWS,
  OF_ARRAYS,
  OF_LIKE_ARRAYS,  // Inlined only where the arrays hold all unboxed doubles, or none.
} Holder;

enum { SMIS = 1 << TAG_SMI, NUMBERS = SMIS | 1 << TAG_DOUBLE, STRINGS = 1 << TAG_STRING, ANYTHING = 0xFFFF };

// Each has the tags of the values that always pass it, and its words.
// clang-format off
#define CHECKS(X)                                                          \
  X(ANY, ANYTHING, NULL)                                                   \
  X(SMI, SMIS, "Smis")                                                     \
  X(SMI_IF_ANY, SMIS, "Smis")              /* Or undefined. */             \
  X(INT32, SMIS, "whole numbers")                                          \
  X(NUMBER, NUMBERS, "numbers")                                            \
  X(NUMERIC, NUMBERS, "numbers")           /* Or oddballs. */              \
  X(STRING, STRINGS, "strings")                                            \
  X(INDEX, 0, "whole indices inside its bounds")                           \
  X(SMI_INDEX, 0, "whole indices inside its bounds")                       \
  X(CODE_POINT, 0, "code points")                                          \
  X(ELEMENT, SMIS, "values that fit the array's kind")                     \
  X(CALLBACK, ANYTHING, "callbacks that keep the array's map and length")
// clang-format on

#define AS_CHECK(name, tags, words) CHECK_##name,
#define AS_CHECK_TAGS(name, tags, words) tags,
#define AS_CHECK_WORDS(name, tags, words) words,
typedef enum { CHECKS(AS_CHECK) } Check;

enum {
  EVERY_ARGUMENT = -1,
  TURBOFANS = TURBOFAN_12 | TURBOFAN_14,
  LATER_MAGLEVS = MAGLEV_14 | MAGLEV_15,
  MAGLEVS = MAGLEV_13 | LATER_MAGLEVS,
};

struct InlinedBuiltin {
  Holder holder;
  const char *names;  // Each is followed by a space.
  unsigned editions;
  Check checks[2];  // For the first two arguments, if they are passed.
  int count;  // The one number of arguments that is inlined, or 0 for any. EVERY_ARGUMENT repeats the first check.
  Speculation speculation;
  uint8_t access_size;  // In bytes, of a DataView's element.
};

#define TRANSCENDENTALS \
  "acos acosh asin asinh atan atanh cbrt cos cosh exp expm1 log log10 log1p log2 sin sinh tan tanh "

// Maglev once had only the signed integers, for which it wanted a Smi, and Float64.
#define VIEW_ROWS(size, early, early_value, later)                                                          \
  {OF_DATA_VIEWS, early later, TURBOFANS | MAGLEV_15, {CHECK_INDEX, CHECK_NUMERIC}, .access_size = size}, { \
    OF_DATA_VIEWS, early, MAGLEV_13 | MAGLEV_14, {CHECK_INDEX, early_value}, .access_size = size            \
  }

// clang-format off
static const InlinedBuiltin builtins[] = {
    {OF_STRINGS, "charCodeAt codePointAt ", TURBOFANS | MAGLEVS, .checks = {CHECK_INDEX}},
    {OF_STRINGS, "charAt ", TURBOFAN_12, .checks = {CHECK_SMI_INDEX}},
    {OF_STRINGS, "charAt ", TURBOFAN_14 | LATER_MAGLEVS, .checks = {CHECK_INDEX}},
    {OF_STRINGS, "charAt charCodeAt ", TURBOFAN_14, {CHECK_SMI}, .speculation = SPECULATES_PAST_BOUNDS},
    {OF_STRINGS, "charAt charCodeAt codePointAt ", LATER_MAGLEVS, {CHECK_INT32}, .speculation = SPECULATES_PAST_BOUNDS},
    {OF_STRINGS, "slice substr substring ", TURBOFANS, .checks = {CHECK_SMI, CHECK_SMI_IF_ANY}},
    {OF_STRINGS, "slice ", MAGLEV_14, {CHECK_SMI, CHECK_SMI}, .count = 2},
    {OF_STRINGS, "slice substring ", MAGLEV_15, .checks = {CHECK_SMI, CHECK_SMI}},
    {OF_STRINGS, "includes indexOf ", TURBOFANS | MAGLEV_15, .checks = {CHECK_STRING, CHECK_SMI}},
    {OF_STRINGS, "startsWith ", TURBOFANS, .checks = {CHECK_STRING, CHECK_SMI}},
    {OF_STRINGS, "startsWith ", LATER_MAGLEVS, .checks = {CHECK_ANY, CHECK_SMI}},
    {OF_STRINGS, "endsWith ", TURBOFANS, .checks = {CHECK_STRING, CHECK_SMI_IF_ANY}},
    {OF_STRINGS, "concat ", TURBOFANS, {CHECK_STRING}, .count = 1},
    {OF_STRING_CLASS, "fromCharCode ", TURBOFANS | MAGLEVS, {CHECK_NUMERIC}, .count = 1},
    {OF_STRING_CLASS, "fromCodePoint ", TURBOFANS, {CHECK_CODE_POINT}, .count = 1},

    {OF_MATH, "abs ceil clz32 floor round " TRANSCENDENTALS, TURBOFANS, .checks = {CHECK_NUMERIC}},
    {OF_MATH, "fround sign trunc ", TURBOFANS | MAGLEV_15, .checks = {CHECK_NUMERIC}},
    {OF_MATH, "sqrt ", TURBOFANS | LATER_MAGLEVS, .checks = {CHECK_NUMERIC}},
    {OF_MATH, TRANSCENDENTALS, MAGLEVS, .checks = {CHECK_NUMBER}},
    {OF_MATH, "max min ", TURBOFANS | LATER_MAGLEVS, {CHECK_NUMERIC}, .count = EVERY_ARGUMENT},
    {OF_MATH, "imul ", TURBOFANS | MAGLEV_15, .checks = {CHECK_NUMERIC, CHECK_NUMERIC}},
    {OF_MATH, "atan2 pow ", TURBOFANS, .checks = {CHECK_NUMERIC, CHECK_NUMERIC}},
    {OF_MATH, "atan2 pow ", LATER_MAGLEVS, .checks = {CHECK_NUMBER, CHECK_NUMBER}},
    {OF_GLOBAL, "isFinite isNaN ", TURBOFANS, .checks = {CHECK_NUMERIC}},

    {OF_ARRAYS, "push ", TURBOFANS | LATER_MAGLEVS, {CHECK_ELEMENT}, .count = EVERY_ARGUMENT},
    {OF_ARRAYS, "push ", MAGLEV_13, {CHECK_ELEMENT}, .count = 1},
    {OF_ARRAYS, "pop ", TURBOFANS | MAGLEVS, .checks = {CHECK_ANY}},
    {OF_ARRAYS, "shift ", TURBOFANS, .checks = {CHECK_ANY}},
    {OF_ARRAYS, "at ", TURBOFANS | LATER_MAGLEVS, .checks = {CHECK_SMI}},
    {OF_LIKE_ARRAYS, "includes indexOf ", TURBOFANS | MAGLEV_15, .checks = {CHECK_ANY, CHECK_SMI}},
    {OF_LIKE_ARRAYS, "forEach ", TURBOFANS | MAGLEVS, .checks = {CHECK_CALLBACK}},
    {OF_LIKE_ARRAYS, "every filter find findIndex map reduce reduceRight some ", TURBOFANS, .checks = {CHECK_CALLBACK}},

    VIEW_ROWS(1, "getInt8 setInt8 ", CHECK_SMI, "getUint8 setUint8 "),
    VIEW_ROWS(2, "getInt16 setInt16 ", CHECK_SMI, "getUint16 setUint16 "),
    VIEW_ROWS(4, "getInt32 setInt32 ", CHECK_SMI, "getUint32 setUint32 getFloat32 setFloat32 "),
    VIEW_ROWS(8, "getFloat64 setFloat64 ", CHECK_NUMERIC, ""),
};
// clang-format on

static bool lists_name(const char *names, const char *name) {
  size_t length = strlen(name);
  for (; *names; names = strchr(names, ' ') + 1) {
    if (strncmp(names, name, length) == 0 && names[length] == ' ') return true;
  }
  return false;
}

static bool is_for_arrays(const InlinedBuiltin *builtin) {
  return builtin->holder == OF_ARRAYS || builtin->holder == OF_LIKE_ARRAYS;
}

static Object *object_for(const Vm *vm, Holder holder) {
  switch (holder) {
    case OF_STRINGS: return vm->roots.primitive_maps[PRIMITIVE_STRING]->prototype;
    case OF_STRING_CLASS: return &vm->roots.primitive_constructors[PRIMITIVE_STRING]->object;
    case OF_MATH: return vm->roots.math;
    case OF_GLOBAL: return vm->roots.global;
    case OF_DATA_VIEWS: return vm->roots.data_view_prototype;
    default: return vm->model.roots.array_prototype;
  }
}

// Names recur, as `slice` does in strings and arrays.
static bool is_row_of(Vm *vm, const InlinedBuiltin *builtin, Value native) {
  Lookup own;
  return lists_name(builtin->names, function_native(as_function(native))->name) &&
         lookup_own(&vm->model, object_for(vm, builtin->holder), string_value(as_function(native)->name), &own) &&
         own.state == PROPERTY_DATA && *own.slot == native;
}

// The compiler knows the receiver's maps only from the guard of the load that found the method.
static bool meets_only_plain_arrays(const Vm *vm, Site *load, Holder holder) {
  if (!load || !load->is_guarded || load->entry_count == 0) return false;
  for (unsigned i = 0; i < load->entry_count; i++) {
    const Map *map = site_entry(load, i)->map;
    bool is_like = kind_is_double(map->elements_kind) == kind_is_double(load->first.map->elements_kind);
    if (map->instance_type != JS_ARRAY_TYPE || !kind_is_fast(map->elements_kind) || !holes_are_absences(vm, map) ||
        (holder == OF_LIKE_ARRAYS && !is_like))
      return false;
  }
  return true;
}

bool builtin_inline(Vm *vm, Site *call, Site *load) {
  if (!call->is_guarded || !is_object(call->target) || as_object(call->target)->cell.type != CELL_NATIVE) return false;
  unsigned edition = optimizer_of(vm, call->code->compiler)->edition;
  for (const InlinedBuiltin *builtin = builtins; builtin < builtins + COUNT_OF(builtins); builtin++) {
    if (!(builtin->editions & edition) || builtin->speculation != call->speculation ||
        !is_row_of(vm, builtin, call->target))
      continue;
    if (is_for_arrays(builtin) && !meets_only_plain_arrays(vm, load, builtin->holder)) return false;
    call->inlined = builtin;
    as_object(call->target)->cell.flags |= FUNCTION_IS_INLINED;
    return is_for_arrays(builtin);
  }
  return false;
}

const char *builtin_expectation(const Site *call) {
  static const char *const words[] = {CHECKS(AS_CHECK_WORDS)};
  if (!call->inlined) return NULL;
  const Check *checks = call->inlined->checks;
  return words[checks[0] == CHECK_ANY ? checks[1] : checks[0]];
}

// Optimised code keeps a number that it has computed unboxed, so a whole one serves as a Smi would.
static bool is_int32(Value value) {
  if (!is_double(value)) return is_smi(value);
  double number = as_double(value);
  return number >= INT32_MIN && number <= INT32_MAX && number == trunc(number) && value != double_value(-0.0);
}

static DeoptReason reason_for_index(const Site *site, Value index, int64_t end) {
  if (is_int32(index)) return as_number(index) >= 0 && as_number(index) < (double)end ? NO_DEOPT : DEOPT_OUT_OF_BOUNDS;
  bool is_maglev = site->code->compiler == COMPILER_MAGLEV;
  if (index == double_value(-0.0)) return is_maglev ? NO_DEOPT : DEOPT_MINUS_ZERO;
  if (is_number(index)) return DEOPT_LOST_PRECISION_OR_NAN;
  return is_maglev ? DEOPT_NOT_INT32 : DEOPT_NOT_A_HEAP_NUMBER;
}

// One more than the last index at which the built-in can read.
static int64_t end_of(const InlinedBuiltin *builtin, Value receiver) {
  if (is_string(receiver)) return as_string(receiver)->length;
  if (!is_instance(receiver, JS_DATA_VIEW_TYPE)) return INT32_MAX;
  return (int64_t)((const TypedArray *)as_object(receiver))->length - builtin->access_size + 1;
}

static DeoptReason reason_for_element(Value receiver, Value value) {
  ElementsKind kind = is_object(receiver) ? kind_of(as_object(receiver)) : PACKED_ELEMENTS;
  if (kind_is_smi(kind) && !is_smi(value)) return DEOPT_NOT_A_SMI;
  return kind_is_double(kind) && !is_number(value) ? DEOPT_NOT_A_DOUBLE : NO_DEOPT;
}

static DeoptReason reason_for(const Site *site, Check check, Value receiver, Value value) {
  enum { CODE_POINT_COUNT = 0x110000 };
  switch (check) {
    case CHECK_SMI_IF_ANY: return value == VALUE_UNDEFINED || is_int32(value) ? NO_DEOPT : DEOPT_NOT_A_SMI;
    case CHECK_SMI: return is_int32(value) ? NO_DEOPT : DEOPT_NOT_A_SMI;
    case CHECK_INT32: return is_int32(value) ? NO_DEOPT : DEOPT_NOT_INT32;
    case CHECK_NUMBER: return is_number(value) ? NO_DEOPT : DEOPT_NOT_A_DOUBLE;
    case CHECK_NUMERIC: return is_number_or_oddball(value) ? NO_DEOPT : DEOPT_NOT_A_NUMBER_OR_ODDBALL;
    case CHECK_STRING: return is_string(value) ? NO_DEOPT : is_smi(value) ? DEOPT_SMI : DEOPT_NOT_A_STRING;
    case CHECK_INDEX: return reason_for_index(site, value, end_of(site->inlined, receiver));
    case CHECK_SMI_INDEX:
      return is_int32(value) ? reason_for_index(site, value, end_of(site->inlined, receiver)) : DEOPT_NOT_A_SMI;
    case CHECK_CODE_POINT:
      return is_number(value) ? reason_for_index(site, value, CODE_POINT_COUNT) : DEOPT_NOT_A_STRING;
    case CHECK_ELEMENT: return reason_for_element(receiver, value);
    default: return NO_DEOPT;
  }
}

// Where a compiler reads an index as it would an element's key, "1" is as good as 1.
static Value as_read(Vm *vm, const Site *site, Check check, Value value) {
  bool reads_keys = check == CHECK_CODE_POINT ||
                    ((check == CHECK_INDEX || check == CHECK_INT32) && site->code->compiler == COMPILER_MAGLEV);
  if (!is_string(value) || !reads_keys) return value;
  Key key = key_from_string(&vm->heap, as_string(value));
  return key_is_index(key) ? double_value((uint32_t)key) : value;
}

// The site whose optimised code stands in for this call; or NULL.
ALWAYS_INLINE Site *inlining_site(const Vm *vm, const Frame *call) {
  if (call == vm->frames + 1) return NULL;
  const Word *pc = call[-1].pc;
  if (opcode_of(pc) != OP_CALL && opcode_of(pc) != OP_CALL_PLAIN) return NULL;
  Site *site = SITE(3);
  return site->inlined && site->target == call->registers[CALLEE_REGISTER] ? site : NULL;
}

// V8: Deoptimizer's update of the call's SpeculationMode.
static void stop_speculating(Vm *vm, Site *site, DeoptReason reason, Value met) {
  bool was_only_bounds = reason == DEOPT_OUT_OF_BOUNDS && site->speculation == SPECULATES;
  site->speculation = was_only_bounds ? SPECULATES_PAST_BOUNDS : NEVER_SPECULATES;
  guard_failed_at_site(vm, site, reason, met);
}

static NEVER_INLINE void check_in_full(Vm *vm, const Frame *call, Site *site) {
  const InlinedBuiltin *builtin = site->inlined;
  bool repeats = builtin->count == EVERY_ARGUMENT;
  if (builtin->count > 0 && call->count != (uint32_t)builtin->count) return;
  if (call->count == 0 && builtin->checks[0] == CHECK_INDEX && end_of(builtin, receiver_of(call)) <= 0)
    stop_speculating(vm, site, DEOPT_OUT_OF_BOUNDS, VALUE_HOLE);
  for (uint32_t i = 0; i < call->count && (repeats || i < COUNT_OF(builtin->checks)); i++) {
    Check check = builtin->checks[repeats ? 0 : i];
    Value value = arguments_of(call)[i];
    // A DataView's getter has one argument to check, and a setter two.
    if (builtin->access_size && i >= call->native->length) return;
    DeoptReason reason = reason_for(site, check, receiver_of(call), as_read(vm, site, check, value));
    if (reason == NO_DEOPT) continue;
    stop_speculating(vm, site, reason, value);
    return;
  }
}

ALWAYS_INLINE bool plainly_passes(Check check, const Frame *call, uint32_t index) {
  static const uint16_t passing_tags[] = {CHECKS(AS_CHECK_TAGS)};
  Value value = arguments_of(call)[index];
  unsigned tag = tag_of(value);
  if (passing_tags[check] >> (tag < TAG_DOUBLE ? tag : TAG_DOUBLE) & 1) return true;
  return is_smi(value) && is_string(receiver_of(call)) && (check == CHECK_INDEX || check == CHECK_SMI_INDEX) &&
         (uint32_t)as_smi(value) < as_string(receiver_of(call))->length;
}

// Hot code comes here for most calls of these built-ins, so the usual arguments are let through first.
void builtin_check_arguments(Vm *vm, const Frame *call) {
  Site *site = call->is_resumed ? NULL : inlining_site(vm, call);
  if (!site) return;
  const InlinedBuiltin *builtin = site->inlined;
  if (call->count == 1 && plainly_passes(builtin->checks[0], call, 0)) return;
  if (call->count == 2 && plainly_passes(builtin->checks[0], call, 0) &&
      plainly_passes(builtin->checks[builtin->count != EVERY_ARGUMENT], call, 1))
    return;
  check_in_full(vm, call, site);
}

void builtin_fail_on_array(Vm *vm, const Frame *call, DeoptReason reason) {
  Site *site = inlining_site(vm, call);
  if (!site) return;
  // That guard alone does not tell the site, so it fails each time.
  (reason == DEOPT_NO_INITIAL_ELEMENT ? guard_failed_at_site : stop_speculating)(vm, site, reason, VALUE_HOLE);
}

// V8: JSArray::kInitialMaxFastElementArray, which is what fits in the largest regular object.
static uint32_t longest_inlined_array(const Profile *profile) {
  enum { LARGEST_REGULAR_OBJECT = 1 << 17, HEADER_SLOTS = 8 };
  return (LARGEST_REGULAR_OBJECT - HEADER_SLOTS * profile->slot_size) / sizeof(double);
}

void builtin_meet_array_length(Vm *vm, Site *site, Value length) {
  if (site->speculation != SPECULATES) return;
  bool is_whole = is_int32(length);
  bool is_long = is_whole && as_number(length) >= longest_inlined_array(vm->model.profile);
  bool is_negative = is_whole && as_number(length) < 0;
  if (is_whole && !is_long && !is_negative) return;
  // A length that throws teaches nothing.
  if (is_long || !is_number(length)) site->speculation = NEVER_SPECULATES;
  if (!site->is_guarded) return;
  DeoptReason reason = is_whole            ? DEOPT_OUT_OF_BOUNDS
                       : is_number(length) ? DEOPT_LOST_PRECISION_OR_NAN
                                           : DEOPT_NOT_A_NUMBER;
  if (site->code->compiler == COMPILER_MAGLEV)
    reason = is_long ? DEOPT_TOO_LONG : is_whole ? NO_DEOPT : DEOPT_NOT_A_SMI;
  if (reason != NO_DEOPT) guard_failed_at_site(vm, site, reason, length);
}
