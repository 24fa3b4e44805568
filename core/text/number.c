// Numbers to text.
#include "text/number.h"

#include <math.h>
#include <string.h>

#include "text/number_scaling.h"

enum {
  DISTINCT_DIGITS = 17,    // Enough to tell any two doubles apart.
  LONGEST_INTEGER = 21,    // With more digits before the point, a number takes an exponent.
  MOST_LEADING_ZEROS = 5,  // And so it does with more zeros after the point.
  MAX_DIGITS = 128,        // LONGEST_INTEGER, MAX_NUMBER_PRECISION, and those that decide the rounding.
};

// 0.DIGITS times 10^point. Zeros are understood on both sides of the digits.
typedef struct {
  char *digits;
  int count;
  int point;
  char buffer[MAX_DIGITS];
} Decimal;

// A finite number with no sign, as significand times 2^exponent.
typedef struct {
  uint64_t significand;
  int exponent;
  int magnitude;  // The floor of its logarithm in base 10, or one less.
} Binary;

#define HIDDEN_BIT (1ULL << (SIGNIFICAND_BITS - 1))

static Binary binary_of(double number) {
  const double digits_per_bit = 0.30102999566398120;
  uint64_t bits = bits_of_double(number);
  int biased = (int)(bits / HIDDEN_BIT) & 0x7FF;
  Binary binary = {bits % HIDDEN_BIT + (biased ? HIDDEN_BIT : 0), SMALLEST_EXPONENT + (biased ? biased - 1 : 0), 0};
  binary.magnitude = (int)floor((binary.exponent + 63 - __builtin_clzll(binary.significand | 1)) * digits_per_bit);
  return binary;
}

static char *write_backwards(char *end, uint64_t integer) {
  for (; integer >> 32; integer /= 10) *--end = (char)('0' + integer % 10);
  uint32_t rest = (uint32_t)integer;
  do *--end = (char)('0' + rest % 10);
  while (rest /= 10);
  return end;
}

static void set_digits(Decimal *decimal, char *first, int tens) {
  decimal->digits = first;
  decimal->count = (int)(decimal->buffer + MAX_DIGITS - first);
  decimal->point = decimal->count - tens;
}

static uint64_t scaled(uint64_t integer, int twos, int tens, bool *is_inexact) {
  Natural natural;
  natural_set(&natural, integer);
  natural_scale(&natural, twos, tens);
  *is_inexact = natural.is_inexact;
  return natural_value(&natural);
}

// Of the decimals that read back as this number, the shortest; and of those, the nearest.
static void find_shortest(Decimal *decimal, double number) {
  // Most numbers are whole or have few places, and no two decimals of 15 digits read back as the same double.
  bool has_places = number != floor(number);
  double scale = has_places && number < 1e9 ? 1e6 : 1;
  double units = rint(number * scale);
  if (units < 2 * HIDDEN_BIT && units / scale == number) {
    set_digits(decimal, write_backwards(decimal->buffer + MAX_DIGITS, (uint64_t)units), has_places ? 6 : 0);
    return;
  }
  // Such decimals lie between the midpoints to its neighbours. The neighbour below a power of two is nearer.
  Binary binary = binary_of(number);
  uint64_t quarters = binary.significand * 4;
  uint64_t below = binary.significand == HIDDEN_BIT && binary.exponent > SMALLEST_EXPONENT ? 1 : 2;
  int twos = binary.exponent - 2;
  int tens = DISTINCT_DIGITS - binary.magnitude;
  bool loses_ties = binary.significand & 1;
  bool is_inexact;
  uint64_t lowest = scaled(quarters - below, twos, tens, &is_inexact);
  lowest += is_inexact || loses_ties;
  uint64_t highest = scaled(quarters + 2, twos, tens, &is_inexact);
  highest -= !is_inexact && loses_ties;
  uint64_t exact = scaled(quarters, twos, tens, &is_inexact);

  uint64_t unit = 1;
  for (uint32_t dropped = 4, step = 10000; dropped; dropped /= 4, step = 10) {
    for (; (lowest + step - 1) / step <= highest / step; tens -= (int)dropped) {
      lowest = (lowest + step - 1) / step;
      highest /= step;
      unit *= step;
    }
  }
  uint64_t nearest = exact / unit;
  nearest += exact % unit * 2 + (is_inexact || (nearest & 1)) > unit;
  nearest = nearest < lowest ? lowest : nearest > highest ? highest : nearest;
  set_digits(decimal, write_backwards(decimal->buffer + MAX_DIGITS, nearest), tens);
}

// The digits down to `places` after the point, cut off there.
static void find_digits(Decimal *decimal, Binary binary, int places) {
  Natural natural;
  natural_set(&natural, binary.significand);
  natural_scale(&natural, binary.exponent, places);
  char *first = decimal->buffer + MAX_DIGITS;
  while (natural.count > 2) *--first = (char)('0' + natural_divide(&natural, 10));
  set_digits(decimal, write_backwards(first, natural_value(&natural)), places);
}

// Keeps fewer digits than there are. A half rounds up.
static void round_to(Decimal *decimal, int count) {
  decimal->count = count;
  if (decimal->digits[count] < '5') return;
  while (count > 0 && decimal->digits[count - 1] == '9') decimal->digits[--count] = '0';
  if (count > 0) {
    decimal->digits[count - 1]++;
  } else {
    *--decimal->digits = '1';
    decimal->count++;
    decimal->point++;
  }
}

static void drop_trailing_zeros(Decimal *decimal) {
  while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0') decimal->count--;
}

// How many of its first `count` digits come after the point.
static int places_of(const Decimal *decimal, int count) { return count > decimal->point ? count - decimal->point : 0; }

static char *write_positional(char *out, const Decimal *decimal, int point, int places) {
  for (int i = point > 0 ? 0 : point - 1; i < point + places; i++) {
    if (i == point) *out++ = '.';
    *out++ = i >= 0 && i < decimal->count ? decimal->digits[i] : '0';
  }
  return out;
}

static char *write_exponential(char *out, const Decimal *decimal, int count) {
  int exponent = decimal->point - 1;
  out = write_positional(out, decimal, 1, count - 1);
  *out++ = 'e';
  *out++ = exponent < 0 ? '-' : '+';
  if (exponent < 0) exponent = -exponent;
  out += 1 + (exponent >= 10) + (exponent >= 100);
  write_backwards(out, exponent);
  return out;
}

static char *write_word(char *out, const char *word) {
  while (*word) *out++ = *word++;
  return out;
}

char *number_write_rounded(char *out, double number, Notation notation, int digits) {
  if (number < 0) *out++ = '-';
  number = fabs(number);
  if (!is_finite(number)) return write_word(out, is_nan(number) ? "NaN" : "Infinity");
  Decimal decimal;
  if (notation == NOTATION_FIXED && number < 1e21) {
    find_digits(&decimal, binary_of(number), digits + 1);
    round_to(&decimal, decimal.count - 1);
    return write_positional(out, &decimal, decimal.point, digits);
  }
  bool is_shortest = digits < 0 || notation == NOTATION_FIXED;
  int count = digits + (notation == NOTATION_EXPONENTIAL);
  if (is_shortest || number == 0) {
    find_shortest(&decimal, number);
    drop_trailing_zeros(&decimal);
    if (is_shortest) count = decimal.count;
  } else {
    Binary binary = binary_of(number);
    find_digits(&decimal, binary, count - binary.magnitude);
    round_to(&decimal, count);
  }
  if (notation == NOTATION_EXPONENTIAL || decimal.point < -MOST_LEADING_ZEROS ||
      decimal.point > (is_shortest ? LONGEST_INTEGER : count)) {
    return write_exponential(out, &decimal, count);
  }
  return write_positional(out, &decimal, decimal.point, places_of(&decimal, count));
}

// https://tc39.es/ecma262/#sec-numeric-types-number-tostring
size_t number_to_chars(double number, char chars[NUMBER_TEXT_SIZE]) {
  char *end = chars + 1;
  if (number >= 0 && number < 1e9 && number == (int32_t)number) {
    for (int32_t bound = 10; bound <= (int32_t)number; bound *= 10) end++;
    write_backwards(end, (uint32_t)number);
  } else {
    end = number_write_rounded(chars, number, NOTATION_PRECISION, -1);
  }
  *end = 0;
  return end - chars;
}

void text_add_number(Text *text, double number) {
  char chars[NUMBER_TEXT_SIZE];
  text_add_bytes(text, chars, number_to_chars(number, chars));
}

char *number_write_grouped(char *out, double number) {
  enum { GROUP = 3, MOST_PLACES = 3 };
  if (signbit(number) && !is_nan(number)) *out++ = '-';
  if (!is_finite(number)) return write_word(out, is_nan(number) ? "NaN" : "∞");
  // ICU rounds the shortest digits, not the exact value: 1.0005 gives 1.001.
  Decimal decimal;
  find_shortest(&decimal, fabs(number) < 0.0005 ? 0 : fabs(number));
  if (decimal.count > decimal.point + MOST_PLACES) round_to(&decimal, decimal.point + MOST_PLACES);
  drop_trailing_zeros(&decimal);
  char chars[LONG_NUMBER_TEXT_SIZE];
  char *end = write_positional(chars, &decimal, decimal.point, places_of(&decimal, decimal.count));
  for (const char *at = chars; at < end; *out++ = *at++) {
    int left = decimal.point - (int)(at - chars);
    if (at > chars && left > 0 && left % GROUP == 0) *out++ = ',';
  }
  return out;
}

// The language leaves these digits to the engine. V8 finds them in double arithmetic, so this rounds where it does.
char *number_write_in_radix(char *out, double number, int radix) {
  if (radix == 10 || !is_finite(number)) return out + number_to_chars(number, out);
  if (number < 0) *out++ = '-';
  uint8_t digits[2 * LONG_NUMBER_TEXT_SIZE];
  uint8_t *const point = digits + LONG_NUMBER_TEXT_SIZE;
  uint8_t *first = point;
  uint8_t *end = point;
  double whole = floor(fabs(number));
  double fraction = fabs(number) - whole;

  int exponent = fraction > 0 ? binary_of(number).exponent : 0;
  double tolerance = fraction > 0 ? ldexp(1, exponent > SMALLEST_EXPONENT ? exponent - 1 : exponent) : 1;
  while (fraction >= tolerance) {
    fraction *= radix;
    tolerance *= radix;
    uint8_t digit = *end++ = (uint8_t)fraction;
    fraction -= digit;
    if ((fraction > 0.5 || (fraction == 0.5 && (digit & 1))) && fraction + tolerance > 1) {
      while (end > point && ++end[-1] == radix) end--;
      whole += end == point;
      break;
    }
  }
  for (; whole / radix >= 2 * HIDDEN_BIT; whole /= radix) *--first = 0;
  for (; whole > INT32_MAX; whole = floor((whole - *first) / radix)) *--first = (uint8_t)((int64_t)whole % radix);
  int32_t rest = (int32_t)whole;
  do *--first = (uint8_t)(rest % radix);
  while (rest /= radix);

  for (; first < end; first++) {
    if (first == point) *out++ = '.';
    *out++ = (char)(*first + (*first < 10 ? '0' : 'a' - 10));
  }
  return out;
}
