// Invariant: a Natural is the floor of an exact quantity, and knows whether anything was dropped to get there.
//
// That is all it takes to round correctly between binary and decimal.
#ifndef SHAPELAB_TEXT_NUMBER_SCALING_H
#define SHAPELAB_TEXT_NUMBER_SCALING_H

#include <stdbool.h>
#include <stdint.h>

enum {
  SIGNIFICAND_BITS = 53,
  SMALLEST_EXPONENT = -1074,  // Of the last bit of the smallest double.
  DECIDING_DIGITS = 770,      // No tie between two doubles has more significant digits.
  LIMB_BITS = 32,
  MAX_LIMBS = 88,  // Those digits, divided down to the smallest double.
};

typedef struct {
  int count;
  bool is_inexact;
  uint32_t limbs[MAX_LIMBS];  // The lowest first. The highest is not 0.
} Natural;

void natural_set(Natural *natural, uint64_t value);
uint64_t natural_value(const Natural *natural);  // It must fit.
int natural_bits(const Natural *natural);

void natural_multiply_add(Natural *natural, uint32_t factor, uint32_t addend);
uint32_t natural_divide(Natural *natural, uint32_t divisor);  // Gives the remainder.
void natural_scale(Natural *natural, int twos, int tens);     // Multiplies by 2^twos * 10^tens.

double natural_to_double(Natural *natural, int tens);  // The double nearest to it times 10^tens.

#endif
