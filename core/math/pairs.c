#include "math/pairs.h"

ALWAYS_INLINE double upper_half(double x) {
  double spread = x * (0x1p27 + 1);
  return spread - (spread - x);
}

// What rounding took from a * b. This is Dekker's product: halves of 26 bits multiply exactly.
static double product_error(double a, double b) {
  double a_upper = upper_half(a);
  double b_upper = upper_half(b);
  double a_lower = a - a_upper;
  double b_lower = b - b_upper;
  return a_upper * b_upper - a * b + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
}

// Knuth's sum, for which neither need be the larger.
Pair pair_sum(Pair a, Pair b) {
  double sum = a.high + b.high;
  double b_share = sum - a.high;
  return exact_sum(sum, a.high - (sum - b_share) + (b.high - b_share) + (a.low + b.low));
}

Pair pair_product(Pair a, Pair b) {
  return exact_sum(a.high * b.high, product_error(a.high, b.high) + (a.high * b.low + a.low * b.high));
}

Pair pair_quotient(Pair a, Pair b) {
  double guess = a.high / b.high;
  return exact_sum(guess, pair_sum(a, pair_product(b, (Pair){-guess, 0})).high / b.high);
}

double polynomial(const double *first, const double *last, int stride, double x) {
  double sum = *last;
  while (last != first) sum = sum * x + *(last -= stride);
  return sum;
}

double split_series(const double *first, const double *last, double x) {
  return x * polynomial(first, last, 2, x * x) + x * x * polynomial(first + 1, last - 1, 2, x * x);
}
