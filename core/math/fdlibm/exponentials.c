// e^x and e^x - 1. For x = n ln 2 + r, e^x is 2^n * e^r.
#include <math.h>

#include "math/fdlibm/fdlibm.h"

#define OUT_OF_RANGE 750

double bent_exponent(double r) {
  static const double terms[] = {0.16666666666666602, -0.0027777777777015593, 6.613756321437934e-5,
                                 -1.6533902205465252e-6, 4.1381367970572385e-8};
  return r - r * r * polynomial(terms, LAST_OF(terms), 1, r * r);
}

// The two borders near 0 are compared by their high 32 bits.
static double twos_in(double x) {
  double size = fabs(x);
  return copysign(size < 0x1.62e43p-2 ? 0 : size < 0x1.0a2b2p0 ? 1 : floor(size * 1.4426950408889634 + 0.5), x);
}

double fdlibm_exp(double x) {
  if (!(fabs(x) < OUT_OF_RANGE)) return x < 0 ? 0 : x * INFINITY;
  if (x == 1) return 2.718281828459045;
  if (fabs(x) < 0x1p-28) return 1 + x;
  double twos = twos_in(x);
  double high = x - twos * SPLIT_LN_2.high;
  double low = twos * SPLIT_LN_2.low;
  double r = high - low;
  double bent = bent_exponent(r);
  return ldexp(1 - (low - r * bent / (2 - bent) - high), (int)twos);
}

// 2^twos * (1 + r - shortfall) - 1, taking the 1 away where that loses least.
static double scaled_less_one(int twos, double r, double shortfall) {
  if (twos == -1) return 0.5 * (r - shortfall) - 0.5;
  if (twos == 1) return r < -0.25 ? -2 * (shortfall - (r + 0.5)) : 1 + 2 * (r - shortfall);
  if (twos < 0 || twos > 56) return ldexp(1 - (shortfall - r), twos) - 1;
  double one = ldexp(1, -twos);
  return ldexp(twos < 20 ? 1 - one - (shortfall - r) : r - (shortfall + one) + 1, twos);
}

double fdlibm_expm1(double x) {
  static const double terms[] = {1,
                                 -0.03333333333333313,
                                 0.0015873015872548146,
                                 -7.93650757867488e-5,
                                 4.008217827329362e-6,
                                 -2.0109921818362437e-7};
  if (!(fabs(x) < OUT_OF_RANGE)) return x < 0 ? -1 : x * INFINITY;
  if (fabs(x) < 0x1p-54) return x;
  double twos = twos_in(x);
  Pair r = exact_sum(x - twos * SPLIT_LN_2.high, -twos * SPLIT_LN_2.low);
  double half = r.high / 2;
  double half_square = r.high * half;
  double series = polynomial(terms, LAST_OF(terms), 1, half_square);
  double t = 3 - series * half;
  double error = half_square * ((series - t) / (6 - r.high * t));
  if (twos == 0) return x - (x * error - half_square);
  return scaled_less_one((int)twos, r.high, r.high * (error - r.low) - r.low - half_square);
}
