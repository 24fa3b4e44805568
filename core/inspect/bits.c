#include "inspect/bits.h"

#include "inspect/members.h"
#include "text/number.h"

enum { MANTISSA_BITS = 52, EXPONENT_BITS = 11, EXPONENT_BIAS = 1023, MAX_EXPONENT = 2047, FIXED = -1 };

typedef enum { WORD_POINTER = 'p', WORD_NUMBER = 'n', WORD_HEAP_NUMBER = 'd', WORD_RAW_DOUBLE = 'r' } WordKind;

static uint64_t bits_of(Value number) { return number - TAGGED(TAG_DOUBLE, 0); }

static const char *word_of_double(Inspector *inspector, uint64_t bits, bool is_raw) {
  return phrase(inspector, "%c%x.%x", is_raw ? WORD_RAW_DOUBLE : WORD_HEAP_NUMBER, (uint32_t)(bits >> 32),
                (uint32_t)bits);
}

const char *word_of(Inspector *inspector, Value value, bool is_raw) {
  if (is_double(value)) return word_of_double(inspector, bits_of(value), is_raw);
  return is_smi(value) ? phrase(inspector, "%c%d", WORD_NUMBER, as_smi(value)) : phrase(inspector, "%c", WORD_POINTER);
}

static void begin_bits(Inspector *inspector, const char *word, const char *text, const char *note) {
  json_begin_object(&inspector->out, ITEM);
  json_string(&inspector->out, "word", word);
  add_words(inspector, "text", text);
  add_sentence(inspector, "note", note);
  json_begin_array(&inspector->out, "rows");
}

static void begin_row(Text *out, const char *label) {
  json_begin_object(out, ITEM);
  json_string(out, "label", label);
  json_begin_array(out, "fields");
}

// Ends what either of those two began.
static void end_list(Text *out) {
  json_end_array(out);
  json_end_object(out);
}

// `bits` ends with the field's last bit. With no `meaning`, they are an address's and unknown.
static void add_field(Inspector *inspector, const char *label, uint64_t bits, int width, int position,
                      const char *meaning) {
  char digits[64];
  for (int i = 0; i < width; i++) digits[width - 1 - i] = meaning ? "01"[bits >> i & 1] : 'x';
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  json_string(out, "label", label);
  json_bytes(out, "bits", digits, width);
  json_string(out, "meaning", meaning ? meaning : "where it lies in the heap");
  if (position != FIXED) json_integer(out, "position", position);
  json_end_object(out);
}

static void add_smi(Inspector *inspector, int32_t smi, int flip) {
  const Profile *profile = inspector->vm.model.profile;
  int spare = 32 - profile->smi_bits;
  int shift = profile->slot_size * 8 - profile->smi_bits;
  if (flip >= shift && flip - shift < profile->smi_bits)
    smi = (int32_t)(((uint32_t)smi ^ 1U << (flip - shift)) << spare) >> spare;
  begin_bits(inspector, word_of(inspector, smi_value(smi), false), phrase(inspector, "%d", smi),
             phrase(inspector, "`%d` is a Smi: a %u-bit integer in the word itself, with nothing in the heap.", smi,
                    profile->smi_bits));
  begin_row(&inspector->out, "tagged word");
  add_field(inspector, "payload", smi, profile->smi_bits, shift, phrase(inspector, "%d", smi));
  if (shift > 1) add_field(inspector, "padding", 0, shift - 1, FIXED, "unused");
  add_field(inspector, "tag", 0, 1, FIXED, "Smi");
  end_list(&inspector->out);
  end_list(&inspector->out);
}

static void add_pointer_row(Inspector *inspector) {
  begin_row(&inspector->out, "tagged word");
  add_field(inspector, "address", 0, inspector->vm.model.profile->slot_size * 8 - 1, FIXED, NULL);
  add_field(inspector, "tag", 1, 1, FIXED, "pointer");
  end_list(&inspector->out);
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
  begin_bits(inspector, word_of_double(inspector, bits, is_raw), phrase(inspector, "%V", value),
             phrase(inspector, "`%V` %s.", value, note));
  if (!is_raw) add_pointer_row(inspector);
  begin_row(&inspector->out, "double");
  add_field(inspector, "sign", bits >> 63, 1, 63, bits >> 63 ? "negative" : "positive");
  bool is_special = exponent == MAX_EXPONENT;
  add_field(inspector, "exponent", exponent, EXPONENT_BITS, MANTISSA_BITS,
            is_special ? "all ones: not finite"
            : exponent ? phrase(inspector, "%d − 1023 = %d", exponent, exponent - EXPONENT_BIAS)
                       : "all zeros: −1022, with no leading 1");
  add_field(inspector, "mantissa", mantissa, MANTISSA_BITS, 0,
            is_special ? mantissa ? "not zero: NaN" : "zero: Infinity"
                       : phrase(inspector, "%g", (exponent > 0) + (double)mantissa / (1ULL << MANTISSA_BITS)));
  end_list(&inspector->out);
  end_list(&inspector->out);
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
  if (*word == WORD_NUMBER) {
    Value number = number_value(&inspector->vm.heap, number_from_chars(word + 1, strlen(word + 1)));
    if (is_smi(number)) {
      add_smi(inspector, as_smi(number), flip);
    } else {
      add_double(inspector, bits_of(number) ^ mask, false);
    }
  } else if (*word == WORD_HEAP_NUMBER || *word == WORD_RAW_DOUBLE) {
    add_double(inspector, parse_halves(word + 1) ^ mask, *word == WORD_RAW_DOUBLE);
  } else {
    begin_bits(inspector, word_of(inspector, VALUE_NULL, false), "a pointer",
               "Every value but a Smi lives in the heap, and the word points at it.");
    add_pointer_row(inspector);
    end_list(&inspector->out);
  }
}
