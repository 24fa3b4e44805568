// Sines, cosines and tangents. libm's are three times the size, and often differ from V8's in the last bit.
//
// V8 follows Sun's fdlibm, so the polynomials are the ones published there, and each sum rounds where that one does.
#include <math.h>

#include "math/functions.h"
#include "math/pairs.h"

// Payne and Hanek's reduction. Of the product of the angle and 2/pi, it finds 2 bits before the point and 126 after.
static unsigned reduce_large(double angle, Pair *rest) {
  static const uint32_t two_over_pi[] = {
      0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB, 0xDEBBC561, 0xB7246E3A,
      0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41,
      0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF,
      0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B, 0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08};
  enum { SIGNIFICAND_BITS = 53, FRACTION_BITS = 180 };
  int exponent;
  uint64_t significand = (uint64_t)(frexp(angle, &exponent) * 0x1p53);
  exponent -= SIGNIFICAND_BITS;
  uint64_t carry = 0, high = 0, low = 0;
  for (int bit = exponent + FRACTION_BITS; bit >= exponent - 2; bit--, carry >>= 1) {
    if (bit >= 0 && (two_over_pi[bit / 32] << bit % 32) >> 31) carry += significand;
    low = low >> 1 | high << 63;
    high = high >> 1 | carry << 63;
  }
  int64_t leading = (int64_t)(high << 2 | low >> 62);  // Signed, so it counts from the nearest right angle.
  double coarse = (double)(leading & -2048);
  Pair fraction = exact_sum(coarse, (double)(leading & 2047));
  fraction = exact_sum(fraction.high * 0x1p-64, (fraction.low + (double)(low << 2) * 0x1p-64) * 0x1p-64);
  *rest = pair_product(fraction, RIGHT_ANGLE);
  return (unsigned)(high >> 62) + (leading < 0);
}

// Splits an angle with no sign into right angles, which it gives, and a rest of at most half of one.
static unsigned reduce(double angle, Pair *rest) {
  // The first three have 33 bits, so that their multiples are exact.
  static const double parts[] = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e0p-69, 0x1.b839a252049c1p-104};
  unsigned count;
  if (angle < 0x1p20) {
    double turns = floor(angle * (1 / RIGHT_ANGLE.high) + 0.5);
    *rest = (Pair){angle, 0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
      Pair difference = exact_sum(rest->high, -turns * parts[i]);
      *rest = (Pair){difference.high, rest->low + difference.low};
    }
    count = (unsigned)turns;
  } else {
    count = reduce_large(angle, rest);
  }
  *rest = exact_sum(rest->high, rest->low);
  return count;
}

static double small_sine(Pair x, bool is_exact) {
  static const double terms[] = {-0.16666666666666632,  0.00833333333332249,    -1.984126982985795e-4,
                                 2.7557313707070068e-6, -2.5050760253406863e-8, 1.58969099521155e-10};
  double square = x.high * x.high;
  double cube = square * x.high;
  double tail = polynomial(terms + 1, LAST_OF(terms), 1, square);
  if (is_exact) return x.high + cube * (terms[0] + square * tail);
  return x.high - (square * (x.low / 2 - cube * tail) - x.low - cube * terms[0]);
}

static double small_cosine(Pair x) {
  static const double terms[] = {0.0416666666666666,     -0.001388888888887411, 2.480158728947673e-5,
                                 -2.7557314351390663e-7, 2.087572321298175e-9,  -1.1359647557788195e-11};
  double square = x.high * x.high;
  double tail = square * (square * polynomial(terms, LAST_OF(terms), 1, square)) - x.high * x.low;
  // Taken from both 1 and half the square, so that their difference rounds less.
  double size = shortened(fabs(x.high));
  double share = size < 0x1.33333p-2 ? 0 : size > 0.78125 ? 0.28125 : size / 4;
  return 1 - share - (square / 2 - share - tail);
}

// Or, after an odd number of right angles, minus its reciprocal.
static double small_tangent(Pair x, bool is_odd) {
  static const double terms[] = {
      0.3333333333333341,    0.13333333333320124,    0.05396825397622605,  0.021869488294859542, 0.0088632398235993,
      0.0035920791075913124, 0.0014562094543252903,  5.880412408202641e-4, 2.464631348184699e-4, 7.817944429395571e-5,
      7.140724913826082e-5,  -1.8558637485527546e-5, 2.590730518636337e-5};
  double sign = copysign(1, x.high);
  bool is_steep = fabs(x.high) >= 0x1.59428p-1;  // Then it works from the diagonal.
  if (is_steep) x = (Pair){(RIGHT_ANGLE.high / 2 - sign * x.high) + (RIGHT_ANGLE.low / 2 - sign * x.low), 0};
  double square = x.high * x.high;
  double cube = square * x.high;
  double tail = polynomial(terms + 1, LAST_OF(terms) - 1, 2, square * square) +
                square * polynomial(terms + 2, LAST_OF(terms), 2, square * square);
  double excess = x.low + square * (cube * tail + x.low) + terms[0] * cube;
  double tangent = x.high + excess;
  double unit = is_odd ? -1 : 1;
  if (is_steep) return sign * (unit - 2 * (x.high - (tangent * tangent / (tangent + unit) - excess)));
  if (!is_odd) return tangent;
  double guess = shortened(-1 / tangent);
  return guess - 1 / tangent * (1 + guess * shortened(tangent) + guess * (excess - (shortened(tangent) - x.high)));
}

typedef enum { SINE, COSINE, TANGENT } Ratio;

static double ratio_of(double angle, Ratio ratio) {
  if (!is_finite(angle)) return NAN;
  Pair rest;
  unsigned count = reduce(fabs(angle), &rest) + (ratio == COSINE);
  double result = ratio == TANGENT ? small_tangent(rest, count & 1)
                  : count & 1      ? small_cosine(rest)
                                   : small_sine(rest, rest.high == fabs(angle));
  if (ratio != TANGENT && (count & 2)) result = -result;
  return ratio == COSINE ? result : result * copysign(1, angle);
}

double number_sin(double angle) { return ratio_of(angle, SINE); }
double number_cos(double angle) { return ratio_of(angle, COSINE); }
double number_tan(double angle) { return ratio_of(angle, TANGENT); }
