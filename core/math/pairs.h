// Invariant: a Pair stands for the exact sum of its two doubles, of which `low` is far the smaller.
#ifndef SHAPELAB_MATH_PAIRS_H
#define SHAPELAB_MATH_PAIRS_H

#include "text/memory.h"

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

double product_error(double a, double b);  // What rounding took from a * b.

ALWAYS_INLINE Pair pair_product(Pair a, Pair b) {
  return (Pair){a.high * b.high, product_error(a.high, b.high) + (a.high * b.low + a.low * b.high)};
}

// By Horner's rule, from the coefficients at `first` and at each `stride` after it, up to `last`.
double polynomial(const double *first, const double *last, int stride, double x);

// x times a polynomial with an odd number of coefficients, whose odd and even terms are summed apart.
double split_series(const double *first, const double *last, double x);

double shortened(double x);  // With the low 32 bits of its significand cleared.

#define LAST_OF(array) ((array) + COUNT_OF(array) - 1)

#endif
