// Invariant: a Pair stands for the exact sum of its two doubles, of which `low` is far the smaller.
#ifndef SHAPELAB_TEXT_NUMBER_PAIRS_H
#define SHAPELAB_TEXT_NUMBER_PAIRS_H

#include "text/memory.h"

typedef struct {
  double high;
  double low;
} Pair;

// `a` must be the larger, or 0.
ALWAYS_INLINE Pair exact_sum(double a, double b) {
  double sum = a + b;
  return (Pair){sum, a - sum + b};
}

Pair pair_product(Pair a, Pair b);

// By Horner's rule, from the coefficients at `first` and at each `stride` after it, up to `last`.
double polynomial(const double *first, const double *last, int stride, double x);

#define LAST_OF(array) ((array) + COUNT_OF(array) - 1)

#endif
