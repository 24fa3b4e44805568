// Functions that give the double nearest to the true result.
#ifndef SHAPELAB_MATH_NEAREST_H
#define SHAPELAB_MATH_NEAREST_H

#include "math/functions.h"

MathFunction nearest_cbrt, nearest_sin, nearest_cos, nearest_tan, nearest_asin, nearest_acos, nearest_atan;
double nearest_atan2(double y, double x);

#endif
