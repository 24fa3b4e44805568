#include "math/pairs.h"

#include <string.h>

ALWAYS_INLINE double upper_half(double x) {
  double spread = x * (0x1p27 + 1);
  return spread - (spread - x);
}

// Dekker's product: halves of 26 bits multiply exactly.
double product_error(double a, double b) {
  double a_upper = upper_half(a);
  double b_upper = upper_half(b);
  double a_lower = a - a_upper;
  double b_lower = b - b_upper;
  return a_upper * b_upper - a * b + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
}

double polynomial(const double *first, const double *last, int stride, double x) {
  double sum = *last;
  while (last != first) sum = sum * x + *(last -= stride);
  return sum;
}

double split_series(const double *first, const double *last, double x) {
  return x * polynomial(first, last, 2, x * x) + x * x * polynomial(first + 1, last - 1, 2, x * x);
}

double shortened(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  bits &= ~(uint64_t)UINT32_MAX;
  memcpy(&x, &bits, sizeof bits);
  return x;
}
