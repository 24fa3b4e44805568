// Invariant: numbers turn into text, and text into numbers, exactly as in V8.
#ifndef SHAPELAB_TEXT_NUMBER_H
#define SHAPELAB_TEXT_NUMBER_H

#include "text/text.h"

enum { NUMBER_TEXT_SIZE = 32 };

// Number::toString in radix 10. Gives the length.
size_t number_to_chars(double number, char chars[NUMBER_TEXT_SIZE]);
void text_add_number(Text *text, double number);

// StringToNumber for ASCII with no white space around it and a zero byte after it. Gives NaN for anything else.
double number_from_chars(const char *chars, size_t length);

// ECMAScript's ToInt32 and Number::exponentiate.
int32_t number_to_int32(double number);
double number_power(double base, double exponent);

#endif
