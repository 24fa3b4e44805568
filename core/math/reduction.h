#ifndef SHAPELAB_MATH_REDUCTION_H
#define SHAPELAB_MATH_REDUCTION_H

#include "math/pairs.h"

// These split a finite angle with no sign into right angles, of whose count they give the low bits, and a rest of at
// most half of one. The first gives it as a fraction of a right angle, and the second in radians.
unsigned count_right_angles(double angle, Pair *fraction);
unsigned reduce_angle(double angle, Pair *rest);

#endif
