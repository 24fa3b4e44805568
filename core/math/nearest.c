// The sine and cosine are summed to 80 bits, in pairs of doubles. Each inverse starts from fdlibm's result, and takes
// one step of Newton's method. A result that is no ordinary number is fdlibm's.
#include "math/nearest.h"

#include <math.h>

#include "math/fdlibm/fdlibm.h"
#include "math/reduction.h"

enum { LAST_POWER = 22 };  // Its factorial is the last that a double holds exactly.

static Pair pair_of(double x) { return (Pair){x, 0}; }
static Pair times(Pair x, double factor) { return pair_product(x, pair_of(factor)); }
static bool is_ordinary(double x) { return x != 0 && is_finite(x); }

// The sum of z^k / (first + 2k)! over k, for a `first` of 0 or 1.
static Pair taylor_series(Pair z, int first) {
  Pair sum = pair_of(1);
  double scale = 1;
  for (int n = LAST_POWER - first; n > first; n -= 2) {
    scale *= n * (n - 1);
    sum = pair_sum(pair_product(sum, z), pair_of(scale));
  }
  return pair_quotient(sum, pair_of(scale));
}

double nearest_cbrt(double x) {
  if (!is_ordinary(x)) return x;
  int twos = ilogb(x) / 3;
  x = ldexp(x, -3 * twos);
  double guess = fdlibm_cbrt(x);
  double shortfall = pair_sum(pair_of(x), times(times(pair_of(guess), guess), -guess)).high;
  return ldexp(guess + shortfall / (3 * guess * guess), twos);
}

// Of an angle with no sign, after so many more right angles.
static Pair sine(double angle, unsigned turns) {
  Pair rest;
  turns += reduce_angle(angle, &rest);
  Pair minus_square = times(pair_product(rest, rest), -1);
  Pair size = turns & 1 ? taylor_series(minus_square, 0) : pair_product(rest, taylor_series(minus_square, 1));
  return times(size, turns & 2 ? -1 : 1);
}

// Then the sine, the tangent and their inverses round to the argument.
static bool is_tiny(double x) { return fabs(x) < 0x1p-27; }

double nearest_sin(double x) { return is_tiny(x) ? x : is_finite(x) ? sine(fabs(x), 0).high * copysign(1, x) : NAN; }
double nearest_cos(double x) { return is_finite(x) ? sine(fabs(x), 1).high : NAN; }

double nearest_tan(double x) {
  if (is_tiny(x)) return x;
  return is_finite(x) ? pair_quotient(sine(fabs(x), 0), sine(fabs(x), 1)).high * copysign(1, x) : NAN;
}

// Of a point above the axis, whose coordinates are not far from 1.
static double angle_of(Pair y, Pair x) {
  double guess = fdlibm_atan2(y.high, x.high);
  Pair sin = sine(guess, 0);
  Pair cos = sine(guess, 1);
  double across = pair_sum(pair_product(y, cos), times(pair_product(x, sin), -1)).high;
  return guess + across / (x.high * cos.high + y.high * sin.high);
}

double nearest_atan2(double y, double x) {
  if (!is_ordinary(x) || !is_ordinary(y)) return fdlibm_atan2(y, x);
  if (x > 0 && fabs(y / x) < 0x1p-100) return y / x;
  int twos = ilogb(fmax(fabs(x), fabs(y)));
  return copysign(angle_of(pair_of(ldexp(fabs(y), -twos)), pair_of(ldexp(x, -twos))), y);
}

double nearest_atan(double x) { return nearest_atan2(x, 1); }

// The square root of 1 - x^2.
static Pair other_side(double x) {
  Pair square = pair_product(exact_sum(1, x), exact_sum(1, -x));
  double root = sqrt(square.high);
  return (Pair){root, pair_sum(square, times(pair_of(root), -root)).high / (2 * root)};
}

double nearest_asin(double x) {
  return fabs(x) < 1 && !is_tiny(x) ? copysign(angle_of(pair_of(fabs(x)), other_side(x)), x) : fdlibm_asin(x);
}

double nearest_acos(double x) { return fabs(x) < 1 ? angle_of(other_side(x), pair_of(x)) : fdlibm_acos(x); }
