// encodeURI, decodeURI, and the same for a component.
#include "builtins/string/strings.h"

enum { WHOLE_URI, COMPONENT };
enum { ESCAPE_LENGTH = 3, LONGEST_UTF8 = 4 };

// What gives a whole URI its structure, and so is left as it is.
static bool is_reserved(const Frame *call, uint32_t code_point) {
  return variant_of(call) == WHOLE_URI && is_among(";/?:@&=+$,#", code_point);
}

static Value malformed(Vm *vm) { return vm_throw_error(vm, URI_ERROR, "URI malformed"); }

// Each byte of its UTF-8 as "%XX".
static uint8_t *write_escaped(uint8_t *out, uint32_t code_point) {
  int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= FIRST_ASTRAL);
  for (uint32_t mark = trailing ? 0xFF80 >> trailing : 0; trailing >= 0; trailing--, mark = 0x80) {
    uint32_t byte = mark | code_point >> trailing * 6;
    code_point &= (1U << trailing * 6) - 1;
    *out++ = '%';
    *out++ = "0123456789ABCDEF"[byte / 16 % 16];
    *out++ = "0123456789ABCDEF"[byte % 16];
  }
  return out;
}

// https://tc39.es/ecma262/#sec-encode
static FLATTEN Value encode(Vm *vm, Frame *call) {
  enum { PIECE_LENGTH = 100 };
  String *string = string_argument(vm, call, 0);
  if (!string || !vm_spend(vm, string->length)) return VALUE_EXCEPTION;
  Builder builder = {.vm = vm};
  String *piece = string_allocate(&vm->heap, PIECE_LENGTH + LONGEST_UTF8 * ESCAPE_LENGTH, false);
  for (uint32_t at = 0; at < string->length && !builder.is_too_long;) {
    uint8_t *out = string_bytes(piece);
    while (at < string->length && out < string_bytes(piece) + PIECE_LENGTH) {
      uint32_t code_point = string_is_wide(string) ? code_point_at(string, at) : string_bytes(string)[at];
      at += 1 + (code_point >= FIRST_ASTRAL);
      if (is_surrogate(code_point)) return malformed(vm);
      if (digit_value(code_point) < MAX_RADIX || is_among("-_.!~*'()", code_point) || is_reserved(call, code_point)) {
        *out++ = (uint8_t)code_point;
      } else {
        out = write_escaped(out, code_point);
      }
    }
    append_slice(&builder, piece, 0, (uint32_t)(out - string_bytes(piece)));
  }
  return builder_result(&builder);
}

// The byte that "%XX" stands for, or -1.
static int escaped_byte(const String *string, uint32_t index) {
  if (index + ESCAPE_LENGTH > string->length || string_at(string, index) != '%') return -1;
  int high = digit_value(string_at(string, index + 1));
  int low = digit_value(string_at(string, index + 2));
  return high < 16 && low < 16 ? high * 16 + low : -1;
}

// https://tc39.es/ecma262/#sec-decode
static Value decode(Vm *vm, Frame *call) {
  String *string = string_argument(vm, call, 0);
  if (!string || !vm_spend(vm, string->length)) return VALUE_EXCEPTION;
  Builder builder = {.vm = vm};
  for (uint32_t at = 0; at < string->length;) {
    uint32_t code_point = string_at(string, at);
    if (code_point != '%' || is_reserved(call, escaped_byte(string, at))) {
      at++;
    } else {
      char bytes[LONGEST_UTF8];
      int count = 0;
      for (int byte; count < LONGEST_UTF8 && (byte = escaped_byte(string, at + count * ESCAPE_LENGTH)) >= 0;) {
        bytes[count++] = (char)byte;
      }
      const char *cursor = bytes;
      code_point = count ? utf8_next(&cursor, bytes + count) : INVALID_UTF8;
      if (code_point == INVALID_UTF8 || is_surrogate(code_point)) return malformed(vm);
      at += (cursor - bytes) * ESCAPE_LENGTH;
    }
    append_code_point(&builder, code_point);
  }
  return builder_result(&builder);
}

const Native uri_functions[] = {
    {"decodeURI", decode, 1, WHOLE_URI, 0},
    {"decodeURIComponent", decode, 1, COMPONENT, 0},
    {"encodeURI", encode, 1, WHOLE_URI, 0},
    {"encodeURIComponent", encode, 1, COMPONENT, 0},
    {0},
};
