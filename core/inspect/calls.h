// How to call one of the reader's functions from the top level, going by what the variables reach.
#ifndef SHAPELAB_INSPECT_CALLS_H
#define SHAPELAB_INSPECT_CALLS_H

#include "inspect/census.h"

// A phrase such as `area(shape)`, `new Point(x, y)`, `p.move(dx)` or `p.size`, in which the parameters' names stand for
// the arguments. NULL if no plain path leads to the function.
const char *call_of(const Census *census, const Code *code);

#endif
