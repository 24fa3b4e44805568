// A value's bits as V8 has them in the profile: the tagged word, and the double of a number that is no Smi.
//
// A word is "p" for a pointer, "n" and a number, or the two halves of a double in hexadecimal: after "d" for a
// HeapNumber's, after "r" for a raw one.
#include "inspect/json.h"
#include "text/number.h"

enum { MANTISSA_BITS = 52, EXPONENT_BITS = 11, EXPONENT_BIAS = 1023, MAX_EXPONENT = 2047, FIXED = -1 };

// `bits` ends with the field's last bit. With no `meaning`, they are an address's and unknown.
static void add_field(Inspector *inspector, const char *label, uint64_t bits, int width, int position,
                      const char *meaning) {
  char digits[64];
  for (int i = 0; i < width; i++) digits[width - 1 - i] = meaning ? "01"[bits >> i & 1] : 'x';
  json(inspector, "{label:%s bits:'%.*s' meaning:'%s'", label, width, digits,
       meaning ? meaning : "where it lies in the heap");
  json(inspector, position == FIXED ? "}" : "position:%u}", position);
}

static void add_smi(Inspector *inspector, int32_t smi, int flip) {
  const Profile *profile = inspector->vm.model.profile;
  int spare = 32 - profile->smi_bits;
  int shift = profile->slot_size * 8 - profile->smi_bits;
  if (flip >= shift && flip - shift < profile->smi_bits)
    smi = (int32_t)(((uint32_t)smi ^ 1U << (flip - shift)) << spare) >> spare;
  json(inspector,
       "{word:'n%d' text:'%d' note:<`%d` is a Smi: a %u-bit integer in the word itself, with nothing in the heap.> "
       "rows:[{label:'tagged word' fields:[",
       smi, smi, smi, profile->smi_bits);
  add_field(inspector, "payload", smi, profile->smi_bits, shift, phrase(inspector, "%d", smi));
  if (shift > 1) add_field(inspector, "padding", 0, shift - 1, FIXED, "unused");
  add_field(inspector, "tag", 0, 1, FIXED, "Smi");
  json(inspector, "]}]}");
}

static void add_pointer_row(Inspector *inspector) {
  json(inspector, "{label:'tagged word' fields:[");
  add_field(inspector, "address", 0, inspector->vm.model.profile->slot_size * 8 - 1, FIXED, NULL);
  add_field(inspector, "tag", 1, 1, FIXED, "pointer");
  json(inspector, "]}");
}

static void add_double(Inspector *inspector, uint64_t bits, bool is_raw) {
  double number;
  memcpy(&number, &bits, sizeof number);
  Value value = double_value(isnan(number) ? NAN : number);
  int exponent = (int)(bits >> MANTISSA_BITS) & MAX_EXPONENT;
  uint64_t mantissa = bits & ((1ULL << MANTISSA_BITS) - 1);
  const char *note = is_raw ? "lies unboxed in its array: 64 bits, with no tag"
                     : is_smi(number_value(&inspector->vm.heap, number))
                         ? "would fit a Smi, but here the word points at a HeapNumber that holds its 64 bits"
                         : "is no Smi, so the word points at a HeapNumber that holds its 64 bits";
  json(inspector, "{word:'%c%x.%x' text:'%V' note:<`%V` %s.> rows:[", is_raw ? 'r' : 'd', (uint32_t)(bits >> 32),
       (uint32_t)bits, value, value, note);
  if (!is_raw) add_pointer_row(inspector);
  json(inspector, "{label:'double' fields:[");
  add_field(inspector, "sign", bits >> 63, 1, 63, bits >> 63 ? "negative" : "positive");
  bool is_special = exponent == MAX_EXPONENT;
  add_field(inspector, "exponent", exponent, EXPONENT_BITS, MANTISSA_BITS,
            is_special ? "all ones: not finite"
            : exponent ? phrase(inspector, "%d − 1023 = %d", exponent, exponent - EXPONENT_BIAS)
                       : "all zeros: −1022, with no leading 1");
  add_field(inspector, "mantissa", mantissa, MANTISSA_BITS, 0,
            is_special ? mantissa ? "not zero: NaN" : "zero: Infinity"
                       : phrase(inspector, "%g", (exponent > 0) + (double)mantissa / (1ULL << MANTISSA_BITS)));
  json(inspector, "]}]}");
}

static uint64_t parse_halves(const char *digits) {
  uint64_t high = 0;
  uint64_t low = 0;
  for (; *digits; digits++) {
    if (*digits == '.') high = low;
    low = *digits == '.' ? 0 : low << 4 | ((*digits & 15) + (*digits > '9' ? 9 : 0));
  }
  return high << 32 | low;
}

void add_bits(Inspector *inspector, const char *word, int flip) {
  uint64_t mask = flip >= 0 && flip < 64 ? 1ULL << flip : 0;
  if (*word == 'n') {
    Value number = number_value(&inspector->vm.heap, number_from_chars(word + 1, strlen(word + 1)));
    if (is_smi(number)) {
      add_smi(inspector, as_smi(number), flip);
    } else {
      add_double(inspector, (number - TAGGED(TAG_DOUBLE, 0)) ^ mask, false);
    }
  } else if (*word == 'd' || *word == 'r') {
    add_double(inspector, parse_halves(word + 1) ^ mask, *word == 'r');
  } else {
    json(
        inspector,
        "{word:'p' text:'a pointer' note:<Every value but a Smi lives in the heap, and the word points at it.> rows:[");
    add_pointer_row(inspector);
    json(inspector, "]}");
  }
}
