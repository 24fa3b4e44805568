// The exponential and its inverses, to V8's last bit. libm's bring tables that would be a tenth of the whole module.
//
// V8 follows Sun's fdlibm, so the polynomials are the ones published there, and each sum rounds where that one does.
#include <float.h>
#include <math.h>

#include "math/functions.h"
#include "math/pairs.h"

// Their high parts end in enough zeros to be multiplied exactly by any binary exponent.
static const Pair LN_2 = {0.6931471803691238, 1.9082149292705877e-10};
static const Pair LOG10_2 = {0.30102999566361177, 3.694239077158931e-13};

// For x = n ln 2 + r, it is 2^n * e^r.
double number_exp(double x) {
  static const double terms[] = {0.16666666666666602, -0.0027777777777015593, 6.613756321437934e-5,
                                 -1.6533902205465252e-6, 4.1381367970572385e-8};
  const double out_of_range = 750;
  if (!(fabs(x) < out_of_range)) return x < 0 ? 0 : x * INFINITY;
  if (x == 1) return 2.718281828459045;
  double twos = rint(x * 1.4426950408889634);
  double high = x - twos * LN_2.high;
  double low = twos * LN_2.low;
  double r = high - low;
  double bent = r - r * r * polynomial(terms, LAST_OF(terms), 1, r * r);
  return ldexp(1 - (low - r * bent / (2 - bent) - high), (int)twos);
}

// For x = 2^n * (1 + f) and s = f / (2 + f), it is n ln 2 + 2s + 2s^3/3 + 2s^5/5 + ...
double number_log(double x) {
  static const double terms[] = {0.6666666666666735, 0.3999999999940942,  0.2857142874366239, 0.22222198432149784,
                                 0.1818357216161805, 0.15313837699209373, 0.14798198605116586};
  if (!(x > 0 && x <= DBL_MAX)) return x == 0 ? -INFINITY : x > 0 ? x : NAN;
  int twos;
  double mantissa = frexp(x, &twos);
  bool is_low = mantissa < 0x1.6a09cp-1;
  double n = twos - is_low;
  double f = (is_low ? 2 * mantissa : mantissa) - 1;
  double s = f / (2 + f);
  double tail = split_series(terms, LAST_OF(terms), s * s);
  double half_square = f * f / 2;
  bool is_far_from_one = mantissa >= 0x1.6147ap-1 && mantissa < 0x1.6b852p-1;
  double shortfall =
      is_far_from_one ? half_square - (s * (half_square + tail) + n * LN_2.low) : s * (f - tail) - n * LN_2.low;
  return n * LN_2.high - (shortfall - f);
}

double number_log10(double x) {
  int twos = 0;
  if (x <= DBL_MAX) x = frexp(x, &twos);
  if (twos > 0) {
    x *= 2;
    twos--;
  }
  return twos * LOG10_2.low + 0.4342944819032518 * number_log(x) + twos * LOG10_2.high;
}
