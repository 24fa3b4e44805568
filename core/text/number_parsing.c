// Text to numbers.
#include <float.h>
#include <math.h>
#include <string.h>

#include "text/number.h"
#include "text/number_scaling.h"

enum {
  DIGITS_IN_64_BITS = 19,
  LARGEST_EXACT_TENS = 22,  // 10^22 is a double.
  SMALLEST_TENS = -324,     // Anything below 10^-324 rounds to 0.
  HUGE_EXPONENT = 1 << 27,  // No string has enough digits to make up for more.
};

static bool is_digit_at(const char *at, const char *end) { return at < end && (unsigned)(*at - '0') < 10; }

// Gives whether it was a minus.
static bool read_sign(const char **cursor, const char *end) {
  return *cursor < end && (**cursor == '+' || **cursor == '-') && *(*cursor)++ == '-';
}

static int read_exponent(const char **cursor, const char *end) {
  const char *at = *cursor;
  if (at == end || (*at++ | 0x20) != 'e') return 0;
  bool is_negative = read_sign(&at, end);
  int exponent = 0;
  for (; is_digit_at(at, end); *cursor = ++at) {
    if (exponent <= HUGE_EXPONENT) exponent = exponent * 10 + (*at - '0');
  }
  return is_negative ? -exponent : exponent;
}

// Both operands are exact, so the one rounding is right.
static double scale_exactly(uint64_t digits, int tens) {
  double power = 1;
  for (int i = tens < 0 ? -tens : tens; i > 0; i--) power *= 10;
  return tens < 0 ? (double)digits / power : (double)digits * power;
}

static double read_unsigned_decimal(const char **cursor, const char *end) {
  Natural natural;
  uint64_t leading = 0;
  int count = 0;
  int tens = 0;
  bool is_fraction = false;
  const char *at = *cursor;
  for (;; at++) {
    if (!is_digit_at(at, end)) {
      if (at == end || *at != '.' || is_fraction) break;
      is_fraction = true;
      continue;
    }
    uint32_t digit = *at - '0';
    tens -= is_fraction;
    if (count < DIGITS_IN_64_BITS) {
      leading = leading * 10 + digit;
      count += leading != 0;
    } else if (count < DECIDING_DIGITS) {
      if (count++ == DIGITS_IN_64_BITS) natural_set(&natural, leading);
      natural_multiply_add(&natural, 10, digit);
    } else {
      natural.is_inexact |= digit != 0;
      tens++;
    }
  }
  if (at - *cursor == is_fraction) return NAN;
  tens += read_exponent(&at, end);
  *cursor = at;

  if (leading >> SIGNIFICAND_BITS == 0 && tens >= -LARGEST_EXACT_TENS && tens <= LARGEST_EXACT_TENS) {
    return scale_exactly(leading, tens);
  }
  if (count == 0 || count + tens <= SMALLEST_TENS) return 0;
  if (count + tens > DBL_MAX_10_EXP + 1) return INFINITY;
  if (count <= DIGITS_IN_64_BITS) natural_set(&natural, leading);
  return natural_to_double(&natural, tens);
}

double number_read_decimal(const char **cursor, const char *end) {
  static const char infinity[] = "Infinity";
  const size_t length = sizeof infinity - 1;
  const char *at = *cursor;
  bool is_negative = read_sign(&at, end);
  double number = INFINITY;
  if ((size_t)(end - at) >= length && *at == 'I' && memcmp(at, infinity, length) == 0) {
    at += length;
  } else {
    number = read_unsigned_decimal(&at, end);
  }
  if (is_nan(number)) return NAN;
  *cursor = at;
  return is_negative ? -number : number;
}

double number_read_integer(const char **cursor, const char *end, int radix) {
  // Only in radix 10 and the powers of two must it round once. In the rest, V8 rounds after each group of digits.
  bool rounds_once = radix == 10 || (radix & (radix - 1)) == 0;
  const char *at = *cursor;
  while (at < end && *at == '0') at++;
  Natural natural;
  natural_set(&natural, 0);
  double rounded = 0;
  for (uint32_t scale = 0; scale != 1 && rounded < INFINITY;) {
    uint32_t group = 0;
    for (scale = 1; at < end && digit_value(*at) < radix && scale * radix <= UINT32_MAX / MAX_RADIX; scale *= radix) {
      group = group * radix + digit_value(*at++);
    }
    rounded = rounded * scale + group;
    natural_multiply_add(&natural, scale, group);
  }
  if (at == *cursor) return NAN;
  while (at < end && digit_value(*at) < radix) at++, natural.is_inexact = true;
  *cursor = at;
  return rounds_once && rounded >= 0x1p53 && !natural.is_inexact ? natural_to_double(&natural, 0) : rounded;
}

// https://tc39.es/ecma262/#sec-stringtonumber
double number_from_chars(const char *chars, size_t length) {
  if (length == 0) return 0;
  const char *end = chars + length;
  int letter = length > 2 && chars[0] == '0' ? chars[1] | 0x20 : 0;
  int radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
  if (radix) chars += 2;
  double number = radix ? number_read_integer(&chars, end, radix) : number_read_decimal(&chars, end);
  return chars == end ? number : NAN;
}
