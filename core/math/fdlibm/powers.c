// Powers and cube roots. Here a Pair's high part is shortened, so that two of them multiply exactly.
#include <float.h>
#include <math.h>

#include "math/fdlibm/fdlibm.h"

static Pair short_sum(double large, double small) {
  double high = shortened(large + small);
  return (Pair){high, small - (high - large)};
}

// For a base so near 1 that a huge exponent leaves the power finite.
static Pair log2_near_one(double x) {
  const Pair log2_e = {1.4426950216293335, 1.9259629911266175e-8};
  double f = x - 1;
  double shortfall = f * f * (0.5 - f * (1. / 3 - f / 4));
  return short_sum(log2_e.high * f, f * log2_e.low - shortfall * 1.4426950408889634);
}

// For x = 2^n * c * (1 + s) / (1 - s), where c is 1 or 1.5, it is n + log2 c + s * (3 + s^2 + ...) * 2 / (3 ln 2).
static Pair log2_of(double x) {
  static const double terms[] = {0.5999999999999946, 0.4285714285785502,  0.33333332981837743,
                                 0.272728123808534,  0.23066074577556175, 0.20697501780033842};
  const Pair scale = {0.9617967009544373, -7.028461650952758e-9};
  int twos;
  double mantissa = frexp(x, &twos);
  if (mantissa < 0x1.bb67ap-1) {
    mantissa *= 2;
    twos--;
  }
  double centre = mantissa < 0x1.3988fp0 ? 1 : 1.5;
  Pair log2_centre = centre == 1 ? (Pair){0, 0} : (Pair){0.5849624872207642, 1.350039202129749e-8};

  double above = mantissa - centre;
  double inverse = 1 / (mantissa + centre);
  double whole_s = above * inverse;
  // An upper part of mantissa + centre, found by halving the mantissa's bits.
  double below = with_high_word((high_word(mantissa) >> 1 | 0x20000000) + (centre == 1 ? 0x80000 : 0xC0000));
  Pair s = {shortened(whole_s), 0};
  s.low = inverse * (above - s.high * below - s.high * (mantissa - (below - centre)));

  double square = whole_s * whole_s;
  double tail = square * square * polynomial(terms, LAST_OF(terms), 1, square) + s.low * (s.high + whole_s);
  double series = shortened(3 + s.high * s.high + tail);
  double series_low = tail - (series - 3 - s.high * s.high);
  Pair product = short_sum(s.high * series, s.low * series + series_low * whole_s);
  double high = scale.high * product.high;
  double low = scale.low * product.high + product.low * 0.9617966939259756 + log2_centre.low;
  double total = shortened(high + low + log2_centre.high + twos);
  return (Pair){total, low - (total - twos - log2_centre.high - high)};
}

static double two_to_the(Pair x) {
  const Pair ln_2 = {0.6931471824645996, -1.904654299957768e-9};
  double sum = x.low + x.high;
  if (fabs(sum) > 2 * DBL_MAX_EXP) return sum > 0 ? INFINITY : 0;
  double twos = fabs(shortened(sum)) > 0.5 ? round(sum) : 0;
  Pair rest = short_sum(x.high - twos, x.low);
  Pair r = exact_sum(rest.high * ln_2.high, rest.low * 0.6931471805599453 + rest.high * ln_2.low);
  double bent = bent_exponent(r.high);
  // V8 has the low part inside the divisor, where fdlibm has it outside. That is why 1.05 ** 10 is not the nearest.
  double shortfall = r.high * bent / (bent - 2 - (r.low + r.high * r.low));
  return ldexp(1 - (shortfall - r.high), (int)twos);
}

double fdlibm_pow(double base, double exponent) {
  if (fabs(exponent) == 1) return exponent > 0 ? base : 1 / base;
  bool is_huge = shortened(fabs(exponent)) > 0x1p31;
  if (is_huge && (base < 1 - 0x1p-21 || base >= 1 + 0x1p-20)) return (base < 1) == (exponent < 0) ? INFINITY : 0;
  Pair logarithm = is_huge ? log2_near_one(base) : log2_of(base);
  double high = shortened(exponent);
  return two_to_the((Pair){high * logarithm.high, (exponent - high) * logarithm.high + exponent * logarithm.low});
}

// A third of the bits is a guess to 5 places. A polynomial takes it to 23, and one step of Halley's method to 53.
double fdlibm_cbrt(double x) {
  if (x == 0 || !is_finite(x)) return x;
  double size = fabs(x);
  if (size < DBL_MIN) return fdlibm_cbrt(x * 0x1p54) * 0x1p-18;
  double root = with_high_word(high_word(size) / 3 + 715094163);
  double r = root * root * (root / size);
  root *= 1.87595182427177 + r * (-1.8849797954337717 + r * 1.6214297201053545) +
          r * r * r * (-0.758397934778766 + r * 0.14599619288661245);
  root = double_of_bits((bits_of_double(root) + 0x80000000) & ~(uint64_t)0x3FFFFFFF);
  r = size / (root * root);
  return copysign(root + root * ((r - root) / (root + root + r)), x);
}
