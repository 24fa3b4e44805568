// For x = 2^n * (1 + f) and s = f / (2 + f), ln x is n ln 2 + 2s + 2s^3/3 + 2s^5/5 + ...
#include <float.h>
#include <math.h>

#include "math/fdlibm/fdlibm.h"

static const double TERMS[] = {0.6666666666666735, 0.3999999999940942,  0.2857142874366239, 0.22222198432149784,
                               0.1818357216161805, 0.15313837699209373, 0.14798198605116586};

static bool has_finite_logarithm(double x) { return x > 0 && x <= DBL_MAX; }

// Gives f, for a 1 + f from `least` up to twice that.
static double split(double x, double least, double *twos) {
  int exponent;
  double mantissa = frexp(x, &exponent);
  *twos = exponent - (mantissa < least);
  return (mantissa < least ? 2 * mantissa : mantissa) - 1;
}

double fdlibm_log(double x) {
  if (!has_finite_logarithm(x)) return x == 0 ? -INFINITY : x > 0 ? x : NAN;
  double n;
  double f = split(x, 0x1.6a09cp-1, &n);
  double low = n * SPLIT_LN_2.low;
  if (f >= -0x1p-20 && f < 0x1p-20) return n * SPLIT_LN_2.high - (f * f * (0.5 - 1. / 3 * f) - low - f);
  double s = f / (2 + f);
  double tail = split_series(TERMS, LAST_OF(TERMS), s * s);
  double half_square = f * f / 2;
  bool is_far_from_one = 1 + f >= 0x1.6147ap0 || 1 + f < 0x1.6b852p-1;
  double shortfall = is_far_from_one ? half_square - (s * (half_square + tail) + low) : s * (f - tail) - low;
  return n * SPLIT_LN_2.high - (shortfall - f);
}

double fdlibm_log1p(double x) {
  double sum = 1 + x;
  if (!has_finite_logarithm(sum)) return fdlibm_log(sum);
  if (fabs(x) < 0x1p-29) return fabs(x) < 0x1p-54 ? x : x - x * x / 2;
  bool is_small = x > -0x1.2bec5p-2 && x < 0x1.a827ap-2;
  double n = 0;
  double f = is_small ? x : split(x < 0x1p53 ? sum : x, 0x1.6a09ep-1, &n);
  double lost = is_small || x >= 0x1p53 ? 0 : (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
  double low = n == 0 ? 0 : n * SPLIT_LN_2.low + lost;
  double half_square = f * f / 2;
  if (!is_small && f >= -0x3p-21 && f < 0x1p-20)
    return n * SPLIT_LN_2.high - (half_square * (1 - 2. / 3 * f) - low - f);
  double s = f / (2 + f);
  double tail = s * s * polynomial(TERMS, LAST_OF(TERMS), 1, s * s);
  return n * SPLIT_LN_2.high - (half_square - (s * (half_square + tail) + low) - f);
}

double fdlibm_log2(double x) {
  const Pair log2_e = {1.4426950407214463, 1.6751713164886512e-10};
  if (!has_finite_logarithm(x)) return fdlibm_log(x);
  double n;
  double f = split(x, 0x1.6a09cp-1, &n);
  double s = f / (2 + f);
  double half_square = f * f / 2;
  double high = shortened(f - half_square);
  double low = f - high - half_square + s * (half_square + split_series(TERMS, LAST_OF(TERMS), s * s));
  Pair sum = exact_sum(n, high * log2_e.high);
  return (low + high) * log2_e.low + low * log2_e.high + sum.low + sum.high;
}

double log10_by(MathFunction *logarithm, double x) {
  const Pair log10_2 = {0.30102999566361177, 3.694239077158931e-13};
  int twos = 0;
  if (x <= DBL_MAX) x = frexp(x, &twos);
  if (twos > 0) {
    x *= 2;
    twos--;
  }
  return twos * log10_2.low + 0.4342944819032518 * logarithm(x) + twos * log10_2.high;
}

double fdlibm_log10(double x) { return log10_by(fdlibm_log, x); }
