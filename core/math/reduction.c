#include "math/reduction.h"

#include <math.h>

// Payne and Hanek's reduction. Of the product of the angle and 2/pi, it finds 2 bits before the point and 126 after.
unsigned count_right_angles(double angle, Pair *fraction) {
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
  Pair upper = exact_sum(coarse, (double)(leading & 2047));
  *fraction = exact_sum(upper.high * 0x1p-64, (upper.low + (double)(low << 2) * 0x1p-64) * 0x1p-64);
  return (unsigned)(high >> 62) + (leading < 0);
}

unsigned reduce_angle(double angle, Pair *rest) {
  // The first three have 33 bits, so that their multiples are exact.
  static const double parts[] = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e0p-69, 0x1.b839a252049c1p-104};
  if (angle >= 0x1p20) {
    unsigned count = count_right_angles(angle, rest);
    *rest = pair_product(*rest, RIGHT_ANGLE);
    return count;
  }
  double turns = floor(angle * (1 / RIGHT_ANGLE.high) + 0.5);
  *rest = (Pair){angle, 0};
  for (size_t i = 0; i < COUNT_OF(parts); i++) *rest = pair_sum(*rest, (Pair){-turns * parts[i], 0});
  return (unsigned)turns;
}
