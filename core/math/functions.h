// Powers, logarithms and trigonometry, rounded as V8 rounds them.
#ifndef SHAPELAB_MATH_FUNCTIONS_H
#define SHAPELAB_MATH_FUNCTIONS_H

#include "text/number.h"

double number_power(double base, double exponent);  // Number::exponentiate.

double number_exp(double x);
double number_log(double x);
double number_log2(double x);
double number_log10(double x);
double number_sin(double angle);
double number_cos(double angle);
double number_tan(double angle);
double number_asin(double x);
double number_acos(double x);
double number_atan(double x);
double number_atan2(double y, double x);

#endif
