// Math. As in V8, every result that fits a Smi is one, but for the sign of 0.
#include "builtins/library.h"
#include "math/functions.h"

// https://tc39.es/ecma262/#sec-math.round
static double round_half_up(double x) {
  double above = ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}

static double sign(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
static double fround(double x) { return (float)x; }

static double clz32(double x) {
  uint32_t bits = number_to_int32(x);
  return bits ? __builtin_clz(bits) : 32;
}

// libm's hyperbolic functions would bring in its exp and log, so these are written out.
#define ONE_SIDED 22             // From here on, e^-x is lost beside e^x.
#define HUGE_SQUARE_ROOT 0x1p28  // And from here on, 1 is lost beside x^2.
#define LN_2 0.6931471805599453

// Half of e^x, which is finite a little longer than e^x is.
static double half_exp(double x) { return x < 709 ? number_exp(x) / 2 : number_exp(x / 2) / 2 * number_exp(x / 2); }

static double hyperbolic_sine(double x) {
  double t = expm1(fabs(x));
  return copysign(
      fabs(x) >= ONE_SIDED ? half_exp(fabs(x)) : (fabs(x) < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1)) / 2, x);
}

static double hyperbolic_cosine(double x) {
  double t = expm1(fabs(x));
  return fabs(x) < LN_2 / 2 ? 1 + t * t / (2 * (1 + t)) : half_exp(fabs(x)) + 0.25 / half_exp(fabs(x));
}

static double hyperbolic_tangent(double x) {
  double t = expm1(fabs(x) >= 1 ? 2 * fabs(x) : -2 * fabs(x));
  return copysign(fabs(x) >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
}

static double area_sine(double x) {
  double a = fabs(x);
  double root = sqrt(a * a + 1);
  return copysign(a > HUGE_SQUARE_ROOT ? number_log(a) + LN_2
                  : a > 2              ? number_log(2 * a + 1 / (root + a))
                                       : log1p(a + a * a / (1 + root)),
                  x);
}

static double area_cosine(double x) {
  double t = x - 1;
  if (x > 2) return x >= HUGE_SQUARE_ROOT ? number_log(x) + LN_2 : number_log(2 * x - 1 / (x + sqrt(x * x - 1)));
  return x < 1 ? NAN : log1p(t + sqrt(2 * t + t * t));
}

static double area_tangent(double x) {
  double a = fabs(x);
  return a > 1 ? NAN : copysign(log1p(a < 0.5 ? 2 * a + 2 * a * a / (1 - a) : 2 * a / (1 - a)) / 2, x);
}

// clang-format off
#define UNARY_FUNCTIONS(X)                                                                                         \
  X(ceil, ceil) X(floor, floor) X(round, round_half_up) X(trunc, trunc)                                            \
  X(abs, fabs) X(sqrt, sqrt) X(sign, sign) X(fround, fround) X(clz32, clz32) X(cbrt, cbrt)                         \
  X(exp, number_exp) X(expm1, expm1) X(log, number_log) X(log1p, log1p) X(log2, number_log2) X(log10, number_log10) \
  X(sin, number_sin) X(cos, number_cos) X(tan, number_tan)                                                         \
  X(asin, number_asin) X(acos, number_acos) X(atan, number_atan)                                                   \
  X(sinh, hyperbolic_sine) X(cosh, hyperbolic_cosine) X(tanh, hyperbolic_tangent)                                  \
  X(asinh, area_sine) X(acosh, area_cosine) X(atanh, area_tangent)
// clang-format on

#define INLINED_FLAG(which) \
  ((which) == MATH_floor ? INLINED_FLOOR : (which) == MATH_abs ? INLINED_ABS : (which) == MATH_sqrt ? INLINED_SQRT : 0)
#define AS_UNARY_INDEX(name, function) MATH_##name,
#define AS_UNARY_FUNCTION(name, function) function,
#define AS_UNARY_NATIVE(name, function) {#name, math_unary, 1, MATH_##name, INLINED_FLAG(MATH_##name)},

enum { UNARY_FUNCTIONS(AS_UNARY_INDEX) MATH_atan2, MATH_imul, MATH_pow, MATH_max, MATH_min };

// It is never a Smi.
static FLATTEN NEVER_INLINE Value number_argument(Vm *vm, const Frame *call, uint32_t index) {
  Value value = argument(call, index);
  if (UNLIKELY(!is_number(value)) && is_exception(value = vm_to_number(vm, value))) return value;
  return is_smi(value) ? double_value(as_smi(value)) : value;
}

// https://tc39.es/ecma262/#sec-function-properties-of-the-math-object
static FLATTEN Value math_unary(Vm *vm, Frame *call) {
  static double (*const functions[])(double) = {UNARY_FUNCTIONS(AS_UNARY_FUNCTION)};
  unsigned which = variant_of(call);
  Value number = number_argument(vm, call, 0);
  if (is_exception(number)) return number;
  double x = as_double(number);
  if (which == MATH_sign && x == 0 && !vm->model.profile->sign_of_zero_is_smi) return double_value(x);
  return number_value(&vm->heap, functions[which](x));
}

static Value math_binary(Vm *vm, Frame *call) {
  unsigned which = variant_of(call);
  Value first = number_argument(vm, call, 0);
  Value second = is_exception(first) ? first : number_argument(vm, call, 1);
  if (is_exception(second)) return second;
  double x = as_double(first);
  double y = as_double(second);
  if (which == MATH_imul) {
    return integer_value(&vm->heap, (int32_t)((uint32_t)number_to_int32(x) * (uint32_t)number_to_int32(y)));
  }
  return number_value(&vm->heap, which == MATH_pow ? number_power(x, y) : number_atan2(x, y));
}

// https://tc39.es/ecma262/#sec-math.max
static FLATTEN Value math_extreme(Vm *vm, Frame *call) {
  bool is_max = variant_of(call) == MATH_max;
  // The least is the negated greatest of the negations.
  double direction = is_max ? 1 : -1;
  double greatest = -INFINITY;
  for (uint32_t i = 0; i < call->count; i++) {
    Value number = number_argument(vm, call, i);
    if (is_exception(number)) return number;
    double x = as_double(number) * direction;
    if (!(x < greatest) && (x > greatest || is_nan(x) || (x == greatest && signbit(greatest)))) greatest = x;
  }
  return number_value(&vm->heap, greatest * direction);
}

// https://tc39.es/ecma262/#sec-math.hypot
static Value math_hypot(Vm *vm, Frame *call) {
  double largest = 0;
  bool has_nan = false;
  for (uint32_t i = 0; i < call->count; i++) {
    Value number = number_argument(vm, call, i);
    if (is_exception(number)) return number;
    arguments_of(call)[i] = number;
    double x = as_double(number);
    has_nan |= is_nan(x);
    if (fabs(x) > largest) largest = fabs(x);
  }
  if (largest == 0 || !is_finite(largest)) return number_value(&vm->heap, largest == 0 && has_nan ? NAN : largest);
  // Scaled and summed with Kahan's correction, which gives V8's last bit.
  double sum = 0;
  double excess = 0;
  for (uint32_t i = 0; i < call->count; i++) {
    double scaled = as_double(arguments_of(call)[i]) / largest;
    double term = scaled * scaled - excess;
    excess = (sum + term - sum) - term;
    sum += term;
  }
  return number_value(&vm->heap, sqrt(sum) * largest);
}

// Vigna's xorshift128+, from a fixed seed so that a run can be replayed.
static Value math_random(Vm *vm, Frame *call) {
  (void)call;
  uint64_t *state = vm->random_state;
  uint64_t mixed = state[0] ^ state[0] << 23;
  state[0] = state[1];
  state[1] ^= mixed ^ mixed >> 18 ^ state[1] >> 5;
  return double_value((double)(int64_t)((state[0] + state[1]) >> 11) * 0x1p-53);
}

void install_math(Vm *vm) {
  static const Native functions[] = {
      UNARY_FUNCTIONS(AS_UNARY_NATIVE)  //
      {"atan2", math_binary, 2, MATH_atan2, 0},
      {"imul", math_binary, 2, MATH_imul, INLINED_IMUL},
      {"pow", math_binary, 2, MATH_pow, 0},
      {"max", math_extreme, 2, MATH_max, INLINED_MAX},
      {"min", math_extreme, 2, MATH_min, INLINED_MIN},
      {"hypot", math_hypot, 2, 0, 0},
      {"random", math_random, 0, 0, 0},
      {0},
  };
  static const NumberConstant constants[] = {
      {"E", 2.718281828459045},        {"LN10", 2.302585092994046},   {"LN2", LN_2},
      {"LOG10E", 0.4342944819032518},  {"LOG2E", 1.4426950408889634}, {"PI", 3.141592653589793},
      {"SQRT1_2", 0.7071067811865476}, {"SQRT2", 1.4142135623730951}, {0},
  };
  Object *math = install_namespace(vm, "Math", functions);
  install_constants(vm, math, constants);
  install_tag(vm, math, "Math");
  vm->random_state[0] = 0x9E3779B97F4A7C15;
  vm->random_state[1] = 0xBF58476D1CE4E5B9;
}
