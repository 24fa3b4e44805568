// The inverses of the sine, cosine and tangent.
#include <math.h>

#include "math/fdlibm/fdlibm.h"

// asin(x) / x - 1, given the square of an x up to a half.
static double arc_excess(double square) {
  static const double above[] = {0.16666666666666666,  -0.3255658186224009,  0.20121253213486293,
                                 -0.04005553450067941, 7.915349942898145e-4, 3.479331075960212e-5};
  static const double below[] = {1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194};
  return square * polynomial(above, LAST_OF(above), 1, square) / polynomial(below, LAST_OF(below), 1, square);
}

// Past a half, both work from the sine of half the angle that remains.
static double arc(double x, bool is_cosine) {
  bool is_small = fabs(x) < 0.5;
  double square = is_small ? x * x : (1 - fabs(x)) / 2;
  double sine = is_small ? x : sqrt(square);
  double excess = sine * arc_excess(square);
  if (is_small) return is_cosine ? RIGHT_ANGLE.high - (x - (RIGHT_ANGLE.low - excess)) : x + excess;
  double coarse = shortened(sine);
  double fine = sine == 0 ? 0 : (square - coarse * coarse) / (sine + coarse);
  if (is_cosine) return 2 * (x > 0 ? coarse + (excess + fine) : RIGHT_ANGLE.high - (sine + (excess - RIGHT_ANGLE.low)));
  if (fabs(x) >= 0x1.f3333p-1) return copysign(RIGHT_ANGLE.high - (2 * (sine + excess) - RIGHT_ANGLE.low), x);
  double diagonal = RIGHT_ANGLE.high / 2;
  return copysign(diagonal - (2 * excess - (RIGHT_ANGLE.low - 2 * fine) - (diagonal - 2 * coarse)), x);
}

double fdlibm_asin(double x) { return arc(x, false); }
double fdlibm_acos(double x) { return arc(x, true); }

// It works from the nearest of the slopes 0, 1/2, 1, 3/2 and infinity.
double fdlibm_atan(double x) {
  static const double terms[] = {0.3333333333333293,    -0.19999999999876483,  0.14285714272503466,
                                 -0.11111110405462356,  0.09090887133436507,   -0.0769187620504483,
                                 0.06661073137387531,   -0.058335701337905735, 0.049768779946159324,
                                 -0.036531572744216916, 0.016285820115365782};
  static const Pair angles[] = {{0, 0},
                                {0.4636476090008061, 2.2698777452961687e-17},
                                {0.7853981633974483, 3.061616997868383e-17},
                                {0.982793723247329, 1.3903311031230998e-17},
                                {1.5707963267948966, 6.123233995736766e-17}};
  double slope = fabs(x);
  int halves = (slope >= 0.4375) + (slope >= 0.6875) + (slope >= 1.1875) + (slope >= 2.4375);
  double rest = halves == 4 ? -1 / slope : (slope - halves * 0.5) / (1 + halves * 0.5 * slope);
  double shortfall = rest * split_series(terms, LAST_OF(terms), rest * rest);
  return copysign(angles[halves].high - (shortfall - angles[halves].low - rest), x);
}

// https://tc39.es/ecma262/#sec-math.atan2
double fdlibm_atan2(double y, double x) {
  double slope = y == 0 && !is_nan(x) ? 0 : fabs(y) == fabs(x) ? 1 : fabs(y / x);
  double angle = fdlibm_atan(slope);
  if (signbit(x) && slope < 0x1p61) angle = 2 * RIGHT_ANGLE.high - (angle - 2 * RIGHT_ANGLE.low);
  return copysign(angle, y);
}
