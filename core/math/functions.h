// Powers, logarithms and trigonometry. The language leaves their last bit open, and V8 has changed it twice.
#ifndef SHAPELAB_MATH_FUNCTIONS_H
#define SHAPELAB_MATH_FUNCTIONS_H

#include "text/number.h"

typedef double MathFunction(double x);

// How one V8 rounds. The other functions are formulas over these.
typedef struct {
  MathFunction *cbrt, *exp, *expm1, *log, *log1p, *log2, *log10, *sin, *cos, *tan, *asin, *acos, *atan;
  double (*atan2)(double y, double x);
  double (*pow)(double base, double exponent);  // Of a positive base and any exponent, both finite.
  double tanh_is_x_below;
} MathLibrary;

extern const MathLibrary math_of_v8_12;  // Sun's fdlibm throughout.
extern const MathLibrary math_of_v8_13;  // The same, with the C library's pow.
extern const MathLibrary math_of_v8_15;  // The C library's, in Chromium.

double number_power(const MathLibrary *math, double base, double exponent);  // Number::exponentiate.

double number_sinh(const MathLibrary *math, double x);
double number_cosh(const MathLibrary *math, double x);
double number_tanh(const MathLibrary *math, double x);
double number_asinh(const MathLibrary *math, double x);
double number_acosh(const MathLibrary *math, double x);
double number_atanh(const MathLibrary *math, double x);

#endif
