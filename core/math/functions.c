#include "math/functions.h"

#include <math.h>

#include "math/fdlibm/fdlibm.h"
#include "math/nearest.h"

#define FDLIBM_BUT_POW                                                                                     \
  .cbrt = fdlibm_cbrt, .exp = fdlibm_exp, .expm1 = fdlibm_expm1, .log = fdlibm_log, .log1p = fdlibm_log1p, \
  .log2 = fdlibm_log2, .log10 = fdlibm_log10, .sin = fdlibm_sin, .cos = fdlibm_cos, .tan = fdlibm_tan,     \
  .asin = fdlibm_asin, .acos = fdlibm_acos, .atan = fdlibm_atan, .atan2 = fdlibm_atan2, .tanh_is_x_below = 0x1p-28

const MathLibrary math_of_v8_12 = {FDLIBM_BUT_POW, .pow = fdlibm_pow};
const MathLibrary math_of_v8_13 = {FDLIBM_BUT_POW, .pow = pow};

static double c_log10(double x) { return log10_by(log, x); }

// Chromium calls the C library for all but cbrt. glibc and musl share one exp, log, log2 and pow. Their trigonometry
// differs, and glibc's is all but always the nearest double.
const MathLibrary math_of_v8_15 = {
    .cbrt = nearest_cbrt,
    .exp = exp,
    .expm1 = fdlibm_expm1,
    .log = log,
    .log1p = fdlibm_log1p,
    .log2 = log2,
    .log10 = c_log10,
    .sin = nearest_sin,
    .cos = nearest_cos,
    .tan = nearest_tan,
    .asin = nearest_asin,
    .acos = nearest_acos,
    .atan = nearest_atan,
    .atan2 = nearest_atan2,
    .pow = pow,
    .tanh_is_x_below = 0x1p-55,
};

static double power_of_size(const MathLibrary *math, double size, double exponent) {
  if (size == 1) return is_finite(exponent) ? 1 : NAN;
  if (size == 0 || !is_finite(size) || !is_finite(exponent)) return (size < 1) == (exponent < 0) ? INFINITY : 0;
  return exponent == 0.5 ? sqrt(size) : math->pow(size, exponent);
}

// https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate
double number_power(const MathLibrary *math, double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 0) return 1;
  if (is_nan(base) || is_nan(exponent)) return NAN;
  bool is_whole = exponent == floor(exponent);
  if (base < 0 && is_finite(base) && !is_whole) return NAN;
  double result = power_of_size(math, fabs(base), exponent);
  return signbit(base) && is_whole && exponent / 2 != floor(exponent / 2) ? -result : result;
}
