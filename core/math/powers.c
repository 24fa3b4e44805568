// Powers, from the series of the logarithm and the exponential. libm's own brings tables that would be a tenth of the
// whole module.
//
// The leading terms are summed in pairs of doubles, so a result is exact if it can be, and otherwise all but always the
// nearest double.
#include <float.h>
#include <math.h>

#include "math/functions.h"
#include "math/pairs.h"

enum { SERIES_LENGTH = 12 };

// Its high part ends in enough zeros to be multiplied exactly by any binary exponent.
static const Pair LN_2 = {0x1.62e42fefa38p-1, 0x1.ef35793c7673p-45};

// The odd and even terms are summed side by side.
static double series(const double terms[SERIES_LENGTH], double x) {
  const double *last = terms + SERIES_LENGTH - 1;
  return polynomial(terms, last - 1, 2, x * x) + x * polynomial(terms + 1, last, 2, x * x);
}

// For x = 2^n * (1 + s) / (1 - s), it is n ln 2 + 2s + 2s^3/3 + 2s^5/5 + ...
// A power magnifies its logarithm's error, and so needs the cubic term as a pair too.
static Pair logarithm(double x) {
  static const double tail[SERIES_LENGTH] = {2. / 5,  2. / 7,  2. / 9,  2. / 11, 2. / 13, 2. / 15,
                                             2. / 17, 2. / 19, 2. / 21, 2. / 23, 2. / 25, 2. / 27};
  const Pair two_thirds = {2. / 3, 0x1p-53 / 3};
  int twos;
  double mantissa = frexp(x, &twos);
  if (mantissa * mantissa < 0.5) {
    mantissa *= 2;
    twos--;
  }
  Pair divisor = exact_sum(1, mantissa);
  Pair s = {(mantissa - 1) / divisor.high, 0};
  Pair back = pair_product(s, divisor);
  s.low = (mantissa - 1 - back.high - back.low) / divisor.high;

  double square = s.high * s.high;
  Pair factor = exact_sum(two_thirds.high, square * series(tail, square));
  factor.low += two_thirds.low;
  Pair rest = pair_product(pair_product(pair_product(s, s), s), factor);
  Pair sum = exact_sum(2 * s.high, rest.high);
  Pair total = exact_sum(twos * LN_2.high, sum.high);
  return exact_sum(total.high, total.low + sum.low + 2 * s.low + rest.low + twos * LN_2.low);
}

// For x = n ln 2 + r, it is 2^n * (1 + r + r^2/2 + r^3/6 + ...).
static double exponential(Pair x) {
  static const double tail[SERIES_LENGTH] = {1. / 6,        1. / 24,        1. / 120,        1. / 720,
                                             1. / 5040,     1. / 40320,     1. / 362880,     1. / 3628800,
                                             1. / 39916800, 1. / 479001600, 1. / 6227020800, 1. / 87178291200};
  const double out_of_range = 750;
  if (!(fabs(x.high) < out_of_range)) return x.high < 0 ? 0 : x.high * INFINITY;
  double twos = floor(x.high / LN_2.high + 0.5);
  Pair r = exact_sum(x.high - twos * LN_2.high, x.low - twos * LN_2.low);
  Pair square = pair_product(r, r);
  double rest = square.high * r.high * series(tail, r.high) + square.high * r.low / 2;
  Pair sum = exact_sum(r.high, square.high / 2);
  Pair total = exact_sum(1, sum.high);
  return ldexp(total.high + (total.low + sum.low + r.low + square.low / 2 + rest), (int)twos);
}

double number_log2(double x) {
  if (!(x > 0 && x <= DBL_MAX)) return number_log(x);
  Pair result = pair_product(logarithm(x), (Pair){0x1.71547652b82fep0, 0x1.777d0ffda0d24p-56});
  return result.high + result.low;
}
// Of a base that is not negative.
static double power(double base, double exponent) {
  if (base == 0 || base == INFINITY) return (base == 0) == (exponent < 0) ? INFINITY : 0;
  if (exponent == 0.5) return sqrt(base);
  if (exponent > 0 && exponent < DBL_MAX_EXP && exponent == floor(exponent) && base < INT32_MAX &&
      base == floor(base)) {
    // If only the last multiplication rounds, even a tie such as 10^23 comes out right.
    int twos = __builtin_ctz((uint32_t)base);
    double odd = (uint32_t)base >> twos;
    double exact = 1;
    double square = odd;
    for (int bits = (int)exponent - 1; bits; bits >>= 1, square *= square) exact *= bits & 1 ? square : 1;
    if (exact < 0x1p53) return ldexp(exact * odd, twos * (int)exponent);
  }
  if (base == 1) return !is_finite(exponent) ? NAN : 1;
  return exponential(pair_product(logarithm(base), (Pair){exponent, 0}));
}

// https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate
double number_power(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 0) return 1;
  if (is_nan(base) || is_nan(exponent)) return NAN;
  bool is_whole = exponent == floor(exponent);
  if (base < 0 && base >= -DBL_MAX && !is_whole) return NAN;
  double result = power(fabs(base), exponent);
  return signbit(base) && is_whole && exponent / 2 != floor(exponent / 2) ? -result : result;
}
