// Sines, cosines and tangents.
#include <math.h>

#include "math/fdlibm/fdlibm.h"
#include "math/reduction.h"

// The fraction and the right angle are multiplied in digits of 24 bits, and the columns summed from the smallest.
static unsigned reduce_large(double angle, Pair *rest) {
  enum { DIGIT_BITS = 24, DIGITS = 5 };
  static const double right_angle[DIGITS] = {0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72,
                                             0x1.01b838p-96};
  Pair fraction;
  unsigned count = count_right_angles(angle, &fraction);
  Pair exact = pair_product(fraction, RIGHT_ANGLE);
  double columns[DIGITS] = {0};
  double unit = ldexp(1, (ilogb(angle) + 1) % DIGIT_BITS - DIGIT_BITS);
  for (int i = 0; i < DIGITS; i++, unit *= 0x1p-24) {
    double digit = trunc(fraction.high / unit) * unit;
    fraction = pair_sum(fraction, (Pair){-digit, 0});
    for (int k = 0; i + k < DIGITS; k++) columns[i + k] += digit * right_angle[k];
  }
  double high = 0;
  for (int i = DIGITS; i-- > 0;) high += columns[i];
  *rest = (Pair){high, exact.high - high + exact.low};
  return count;
}

// As reduce_angle, but a small angle is taken only as far as it must be: each round adds 33 bits of the right angle.
static unsigned reduce(double angle, Pair *rest) {
  static const Pair parts[] = {{0x1.921fb544p0, 0x1.0b4611a626331p-34},
                               {0x1.0b4611a6p-34, 0x1.3198a2e037073p-69},
                               {0x1.3198a2ep-69, 0x1.b839a252049c1p-104}};
  static const int bits_that_may_cancel[] = {16, 49};
  *rest = (Pair){angle, 0};
  if (angle < 0x1.921fcp-1) return 0;
  if (angle >= 0x1.921fcp20) return reduce_large(angle, rest);
  bool is_first_turn = angle < 0x1.2d97cp1;
  double turns = is_first_turn ? 1 : floor(angle * (1 / RIGHT_ANGLE.high) + 0.5);
  double high = angle - turns * parts[0].high;
  double low = turns * parts[0].low;
  for (size_t round = 1; round < COUNT_OF(parts); round++) {
    bool has_cancelled = is_first_turn ? round == 1 && shortened(angle) == shortened(RIGHT_ANGLE.high)
                                       : ilogb(angle) - ilogb(high - low) > bits_that_may_cancel[round - 1];
    if (!has_cancelled) break;
    Pair difference = exact_sum(high, -turns * parts[round].high);
    high = difference.high;
    low = turns * parts[round].low - difference.low;
  }
  *rest = exact_sum(high, -low);
  return (unsigned)turns;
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

double fdlibm_sin(double angle) { return ratio_of(angle, SINE); }
double fdlibm_cos(double angle) { return ratio_of(angle, COSINE); }
double fdlibm_tan(double angle) { return ratio_of(angle, TANGENT); }
