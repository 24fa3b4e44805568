// Math. As in V8, every result that fits a Smi is one, but for the sign of 0.
#include "builtins/builtins.h"
#include "builtins/library.h"
#include "math/functions.h"

// https://tc39.es/ecma262/#sec-math.round
static double round_half_up(double x) {
  double above = ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}

static double sign(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

static double clz32(double x) {
  uint32_t bits = number_to_int32(x);
  return bits ? __builtin_clz(bits) : 32;
}

// Each with its result for `x`, where `math` is the profile's library.
// clang-format off
#define UNARY_FUNCTIONS(X)                                                                                          \
  X(ceil, ceil(x)) X(floor, floor(x)) X(round, round_half_up(x)) X(trunc, trunc(x))                                 \
  X(abs, fabs(x)) X(sqrt, sqrt(x)) X(sign, sign(x)) X(fround, (float)x) X(clz32, clz32(x)) X(cbrt, math->cbrt(x))   \
  X(exp, math->exp(x)) X(expm1, math->expm1(x))                                                                     \
  X(log, math->log(x)) X(log1p, math->log1p(x)) X(log2, math->log2(x)) X(log10, math->log10(x))                     \
  X(sin, math->sin(x)) X(cos, math->cos(x)) X(tan, math->tan(x))                                                    \
  X(asin, math->asin(x)) X(acos, math->acos(x)) X(atan, math->atan(x))                                              \
  X(sinh, number_sinh(math, x)) X(cosh, number_cosh(math, x)) X(tanh, number_tanh(math, x))                         \
  X(asinh, number_asinh(math, x)) X(acosh, number_acosh(math, x)) X(atanh, number_atanh(math, x))
// clang-format on

#define IN_LOOP_FLAG(which) \
  ((which) == MATH_floor ? IN_LOOP_FLOOR : (which) == MATH_abs ? IN_LOOP_ABS : (which) == MATH_sqrt ? IN_LOOP_SQRT : 0)
#define AS_UNARY_INDEX(name, result) MATH_##name,
#define AS_UNARY_CASE(name, result) \
  case MATH_##name:                 \
    return result;
#define AS_UNARY_NATIVE(name, result) {#name, math_unary, 1, MATH_##name, IN_LOOP_FLAG(MATH_##name)},

enum { UNARY_FUNCTIONS(AS_UNARY_INDEX) MATH_atan2, MATH_imul, MATH_pow, MATH_max, MATH_min };

// It is never a Smi.
static FLATTEN NEVER_INLINE Value number_argument(Vm *vm, const Frame *call, uint32_t index) {
  Value value = argument(call, index);
  if (UNLIKELY(!is_number(value)) && is_exception(value = vm_to_number(vm, value))) return value;
  return is_smi(value) ? double_value(as_smi(value)) : value;
}

static double unary_result(const MathLibrary *math, unsigned which, double x) {
  switch (which) { UNARY_FUNCTIONS(AS_UNARY_CASE) }
  return NAN;
}

// https://tc39.es/ecma262/#sec-function-properties-of-the-math-object
static FLATTEN Value math_unary(Vm *vm, Frame *call) {
  unsigned which = variant_of(call);
  Value number = number_argument(vm, call, 0);
  if (is_exception(number)) return number;
  double x = as_double(number);
  if (which == MATH_sign && x == 0 && !vm->model.profile->sign_of_zero_is_smi) return double_value(x);
  return number_value(&vm->heap, unary_result(vm->model.profile->math, which, x));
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
  const MathLibrary *math = vm->model.profile->math;
  return number_value(&vm->heap, which == MATH_pow ? number_power(math, x, y) : math->atan2(x, y));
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

// The scrambling is that of Vigna's splitmix64, so that seeds which are close give unrelated numbers.
void builtins_seed_random(Vm *vm, uint64_t seed) {
  const uint64_t golden = 0x9E3779B97F4A7C15, multiplier = 0xBF58476D1CE4E5B9;
  uint64_t mixed = seed * golden;
  for (int round = 0; round < 2; round++) mixed = (mixed ^ mixed >> 30) * multiplier;
  vm->random_state[0] = golden ^ mixed;
  vm->random_state[1] = multiplier ^ mixed * golden;
}

// Vigna's xorshift128+.
static Value math_random(Vm *vm, Frame *call) {
  (void)call;
  vm->has_drawn_random = true;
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
      {"imul", math_binary, 2, MATH_imul, IN_LOOP_IMUL},
      {"pow", math_binary, 2, MATH_pow, 0},
      {"max", math_extreme, 2, MATH_max, IN_LOOP_MAX},
      {"min", math_extreme, 2, MATH_min, IN_LOOP_MIN},
      {"hypot", math_hypot, 2, 0, 0},
      {"random", math_random, 0, 0, 0},
      {0},
  };
  static const NumberConstant constants[] = {
      {"E", 2.718281828459045},        {"LN10", 2.302585092994046},   {"LN2", 0.6931471805599453},
      {"LOG10E", 0.4342944819032518},  {"LOG2E", 1.4426950408889634}, {"PI", 3.141592653589793},
      {"SQRT1_2", 0.7071067811865476}, {"SQRT2", 1.4142135623730951}, {0},
  };
  Object *math = vm->roots.math = install_namespace(vm, "Math", functions);
  install_constants(vm, math, constants);
  install_tag(vm, math, "Math");
}
