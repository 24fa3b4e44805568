// Invariant: numbers turn into text, and text into numbers, exactly as in V8.
//
// Both directions scale a long integer by powers of 2 and 5, so they need no table and nothing from printf or strtod.
#ifndef SHAPELAB_TEXT_NUMBER_H
#define SHAPELAB_TEXT_NUMBER_H

#include <math.h>
#include <string.h>

#include "text/text.h"

enum { NUMBER_TEXT_SIZE = 32, LONG_NUMBER_TEXT_SIZE = 1100, MAX_NUMBER_PRECISION = 100, MAX_RADIX = 36 };

// In WebAssembly, math.h's forms of these test the bits, which is longer and slower.
ALWAYS_INLINE bool is_nan(double number) { return __builtin_isnan(number); }
ALWAYS_INLINE bool is_finite(double number) { return fabs(number) < INFINITY; }

ALWAYS_INLINE uint64_t bits_of_double(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

ALWAYS_INLINE double double_of_bits(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

// Number::toString in radix 10. Gives the length.
size_t number_to_chars(double number, char chars[NUMBER_TEXT_SIZE]);
void text_add_number(Text *text, double number);

typedef enum { NOTATION_FIXED, NOTATION_EXPONENTIAL, NOTATION_PRECISION } Notation;

// These three write at most LONG_NUMBER_TEXT_SIZE bytes, with no zero after them, and give the end.
// As toFixed, toExponential and toPrecision. With -1 digits, it uses as many as tell the number apart.
char *number_write_rounded(char *out, double number, Notation notation, int digits);
char *number_write_in_radix(char *out, double number, int radix);
char *number_write_grouped(char *out, double number);  // As toLocaleString in English: "1,234.568".

// StringToNumber for ASCII with no white space around it and a zero byte after it. Gives NaN for anything else.
double number_from_chars(const char *chars, size_t length);

// These read the longest number that starts at the cursor, and move past it. With none, they give NaN.
double number_read_decimal(const char **cursor, const char *end);             // A StrDecimalLiteral.
double number_read_integer(const char **cursor, const char *end, int radix);  // Digits alone.

// MAX_RADIX for what is no digit in any radix.
static inline int digit_value(uint32_t c) {
  return c - '0' < 10 ? (int)c - '0' : (c | 0x20) - 'a' < 26 ? (int)(c | 0x20) - 'a' + 10 : MAX_RADIX;
}

// https://tc39.es/ecma262/#sec-toint32
static inline int32_t number_to_int32(double number) {
  number = trunc(number);
  if (!(fabs(number) < 0x1p51)) number -= trunc(number * 0x1p-32) * 0x1p32;
  // This sum has the integer in its low bits, or none if it is NaN. A conversion to 64 bits is slow in WebAssembly.
  union {
    double sum;
    uint64_t bits;
  } shifted = {number + 0x1.8p52};
  return (int32_t)(uint32_t)shifted.bits;
}

#endif
