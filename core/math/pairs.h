// Invariant: a Pair stands for the exact sum of its two doubles, of which `low` is far the smaller.
#ifndef SHAPELAB_MATH_PAIRS_H
#define SHAPELAB_MATH_PAIRS_H

#include "text/number.h"

typedef struct {
  double high;
  double low;
} Pair;

static const Pair RIGHT_ANGLE = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};

// `a` must be the larger, or 0.
ALWAYS_INLINE Pair exact_sum(double a, double b) {
  double sum = a + b;
  return (Pair){sum, a - sum + b};
}

Pair pair_sum(Pair a, Pair b);
Pair pair_product(Pair a, Pair b);
Pair pair_quotient(Pair a, Pair b);

// By Horner's rule, from the coefficients at `first` and at each `stride` after it, up to `last`.
double polynomial(const double *first, const double *last, int stride, double x);

// x times a polynomial with an odd number of coefficients, whose odd and even terms are summed apart.
double split_series(const double *first, const double *last, double x);

ALWAYS_INLINE uint32_t high_word(double x) { return bits_of_double(x) >> 32; }
ALWAYS_INLINE double with_high_word(uint32_t word) { return double_of_bits((uint64_t)word << 32); }
ALWAYS_INLINE double shortened(double x) { return with_high_word(high_word(x)); }

#define LAST_OF(array) ((array) + COUNT_OF(array) - 1)

#endif
