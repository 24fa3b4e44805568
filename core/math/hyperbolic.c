// The hyperbolic functions and their inverses, by the formulas that V8 uses in each range.
#include <math.h>

#include "math/functions.h"

#define NEGLIGIBLE 0x1p-28       // Below this, an odd function is its argument.
#define ONE_SIDED 22             // From here on, e^-x is lost beside e^x.
#define HUGE_SQUARE_ROOT 0x1p28  // And from here on, 1 is lost beside x^2.
#define EXP_LIMIT 0x1.62e42p9    // Just under where e^x overflows.
#define LN_2 0.6931471805599453

// Half of e^x, which is finite a little longer than e^x is.
static double half_exp(const MathLibrary *math, double x) {
  return x < EXP_LIMIT ? math->exp(x) / 2 : math->exp(x / 2) / 2 * math->exp(x / 2);
}

double number_sinh(const MathLibrary *math, double x) {
  double size = fabs(x);
  if (size < NEGLIGIBLE) return x;
  if (size >= ONE_SIDED) return copysign(half_exp(math, size), x);
  double t = math->expm1(size);
  return copysign((size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1)) / 2, x);
}

double number_cosh(const MathLibrary *math, double x) {
  double size = fabs(x);
  if (size < 0x1.62e43p-2) {
    double t = math->expm1(size);
    return 1 + t * t / (2 * (1 + t));
  }
  double half = half_exp(math, size);
  return half + 0.25 / half;
}

double number_tanh(const MathLibrary *math, double x) {
  double size = fabs(x);
  if (size < math->tanh_is_x_below) return x;
  double t = math->expm1(size >= 1 ? 2 * size : -2 * size);
  return copysign(size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
}

double number_asinh(const MathLibrary *math, double x) {
  double size = fabs(x);
  double root = sqrt(size * size + 1);
  if (size < NEGLIGIBLE) return x;
  if (size > HUGE_SQUARE_ROOT) return copysign(math->log(size) + LN_2, x);
  return copysign(size > 2 ? math->log(2 * size + 1 / (root + size)) : math->log1p(size + size * size / (1 + root)), x);
}

double number_acosh(const MathLibrary *math, double x) {
  double t = x - 1;
  if (x > 2) return x >= HUGE_SQUARE_ROOT ? math->log(x) + LN_2 : math->log(2 * x - 1 / (x + sqrt(x * x - 1)));
  return x < 1 ? NAN : math->log1p(t + sqrt(2 * t + t * t));
}

double number_atanh(const MathLibrary *math, double x) {
  double size = fabs(x);
  if (size < NEGLIGIBLE) return x;
  if (size > 1) return NAN;
  return copysign(math->log1p(size < 0.5 ? 2 * size + 2 * size * size / (1 - size) : 2 * size / (1 - size)) / 2, x);
}
