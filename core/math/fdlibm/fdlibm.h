// The functions that V8 took from Sun's fdlibm. To get its last bit, the polynomials are the ones published there, and
// each sum rounds where that one does. So no expression in this folder may be rearranged.
#ifndef SHAPELAB_MATH_FDLIBM_FDLIBM_H
#define SHAPELAB_MATH_FDLIBM_FDLIBM_H

#include "math/functions.h"
#include "math/pairs.h"

// Its high part ends in enough zeros to be multiplied exactly by any binary exponent.
static const Pair SPLIT_LN_2 = {0.6931471803691238, 1.9082149292705877e-10};

MathFunction fdlibm_cbrt, fdlibm_exp, fdlibm_expm1, fdlibm_log, fdlibm_log1p, fdlibm_log2, fdlibm_log10;
MathFunction fdlibm_sin, fdlibm_cos, fdlibm_tan, fdlibm_asin, fdlibm_acos, fdlibm_atan;
double fdlibm_atan2(double y, double x);
double fdlibm_pow(double base, double exponent);

double log10_by(MathFunction *logarithm, double x);
double bent_exponent(double r);  // For a small r, e^r is 1 + r + r * bent / (2 - bent).

#endif
