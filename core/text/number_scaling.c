#include "text/number_scaling.h"

#include <math.h>

enum { FIVES_PER_LIMB = 13, TWOS_PER_LIMB = 31 };

void natural_set(Natural *natural, uint64_t value) {
  natural->is_inexact = false;
  for (natural->count = 0; value; value >>= LIMB_BITS) natural->limbs[natural->count++] = (uint32_t)value;
}

uint64_t natural_value(const Natural *natural) {
  uint64_t value = 0;
  for (int i = natural->count; i--;) value = value << LIMB_BITS | natural->limbs[i];
  return value;
}

int natural_bits(const Natural *natural) {
  return natural->count ? natural->count * LIMB_BITS - __builtin_clz(natural->limbs[natural->count - 1]) : 0;
}

void natural_multiply_add(Natural *natural, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (int i = 0; i < natural->count; i++, carry >>= LIMB_BITS) {
    carry += (uint64_t)natural->limbs[i] * factor;
    natural->limbs[i] = (uint32_t)carry;
  }
  if (carry) natural->limbs[natural->count++] = (uint32_t)carry;
}

uint32_t natural_divide(Natural *natural, uint32_t divisor) {
  uint64_t remainder = 0;
  for (int i = natural->count; i--;) {
    remainder = remainder << LIMB_BITS | natural->limbs[i];
    natural->limbs[i] = (uint32_t)(remainder / divisor);
    remainder -= (uint64_t)natural->limbs[i] * divisor;
  }
  if (natural->count && !natural->limbs[natural->count - 1]) natural->count--;
  natural->is_inexact |= remainder != 0;
  return (uint32_t)remainder;
}

static uint32_t limb_of_fives(int fives) {
  static const uint32_t powers[] = {1,     5,      25,      125,     625,      3125,      15625,
                                    78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};
  return powers[fives < FIVES_PER_LIMB ? fives : FIVES_PER_LIMB];
}

static uint32_t limb_of_twos(int twos) { return 1U << (twos < TWOS_PER_LIMB ? twos : TWOS_PER_LIMB); }

static void shift_right(Natural *natural, int bits) {
  int skipped = bits / LIMB_BITS;
  int count = 0;
  uint32_t dropped = 0;
  bits %= LIMB_BITS;
  for (int i = 0; i < natural->count; i++) {
    uint32_t limb = natural->limbs[i];
    uint64_t above = i + 1 < natural->count ? natural->limbs[i + 1] : 0;
    if (i <= skipped) dropped |= i < skipped ? limb : limb & ((1U << bits) - 1);
    if (i >= skipped) natural->limbs[count++] = (uint32_t)((above << LIMB_BITS | limb) >> bits);
  }
  natural->count = count - (count && !natural->limbs[count - 1]);
  natural->is_inexact |= dropped != 0;
}

// Every multiplication comes before any division, so the result is the floor of the exact product.
void natural_scale(Natural *natural, int twos, int tens) {
  twos += tens;
  for (int left = tens; left > 0; left -= FIVES_PER_LIMB) natural_multiply_add(natural, limb_of_fives(left), 0);
  for (int left = twos; left > 0; left -= TWOS_PER_LIMB) natural_multiply_add(natural, limb_of_twos(left), 0);
  if (twos < 0) shift_right(natural, -twos);
  for (int left = -tens; left > 0; left -= FIVES_PER_LIMB) natural_divide(natural, limb_of_fives(left));
}

double natural_to_double(Natural *natural, int tens) {
  const double bits_per_digit = 3.321928094887362;
  const int ample_bits = SIGNIFICAND_BITS + 6;
  int exponent = natural_bits(natural) + (int)(tens * bits_per_digit) - ample_bits;
  if (exponent < SMALLEST_EXPONENT - 1) exponent = SMALLEST_EXPONENT - 1;
  natural_scale(natural, -exponent, tens);

  // Keep the significand and one bit more, which says whether to round up. A tie goes to the even neighbour.
  int excess = natural_bits(natural) - SIGNIFICAND_BITS - 1;
  if (excess > 0) {
    natural_scale(natural, -excess, 0);
    exponent += excess;
  }
  uint64_t halves = natural_value(natural);
  uint64_t significand = (halves + (natural->is_inexact || (halves & 2))) >> 1;
  return ldexp((double)significand, exponent + 1);
}
