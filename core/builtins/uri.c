// encodeURI, decodeURI, and the same for a component.
#include "builtins/library.h"
#include "text/number.h"

enum { WHOLE_URI, COMPONENT };

// What gives a whole URI its structure, and so is left as it is.
static bool is_reserved(const Frame *call, uint32_t code_point) {
  return variant_of(call) == WHOLE_URI && is_among(";/?:@&=+$,#", code_point);
}

static Value malformed(Vm *vm) { return vm_throw_error(vm, URI_ERROR, "URI malformed"); }

// https://tc39.es/ecma262/#sec-encode
static Value encode(Vm *vm, Frame *call) {
  String *string = flat_string_of(vm, argument(call, 0));
  if (!string || !vm_spend(vm, string->length)) return VALUE_EXCEPTION;
  Text utf8 = text_new(vm->heap.memory);
  text_add_string(&utf8, string);
  StringBuilder builder = {0};
  bool has_surrogate = false;
  for (size_t i = 0; i < utf8.length; i++) {
    uint8_t byte = utf8.bytes[i];
    has_surrogate |= byte == 0xED && (uint8_t)utf8.bytes[i + 1] >= 0xA0;
    if (digit_value(byte) < MAX_RADIX || is_among("-_.!~*'()", byte) || is_reserved(call, byte)) {
      builder_add_unit(&vm->heap, &builder, byte);
    } else {
      const char escape[] = {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
      builder_add_ascii(&vm->heap, &builder, escape, sizeof escape);
    }
  }
  text_free(&utf8);
  return has_surrogate ? malformed(vm) : builder_result(vm, &builder);
}

enum { ESCAPE_LENGTH = 3, LONGEST_UTF8 = 4 };

// The byte that "%XX" stands for, or -1.
static int escaped_byte(const String *string, uint32_t index) {
  if (index + ESCAPE_LENGTH > string->length || string_at(string, index) != '%') return -1;
  int high = digit_value(string_at(string, index + 1));
  int low = digit_value(string_at(string, index + 2));
  return high < 16 && low < 16 ? high * 16 + low : -1;
}

// https://tc39.es/ecma262/#sec-decode
static Value decode(Vm *vm, Frame *call) {
  String *string = flat_string_of(vm, argument(call, 0));
  if (!string || !vm_spend(vm, string->length)) return VALUE_EXCEPTION;
  StringBuilder builder = {0};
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
    builder_add_code_point(&vm->heap, &builder, code_point);
  }
  return builder_result(vm, &builder);
}

const Native uri_functions[] = {
    {"decodeURI", decode, 1, WHOLE_URI, 0},
    {"decodeURIComponent", decode, 1, COMPONENT, 0},
    {"encodeURI", encode, 1, WHOLE_URI, 0},
    {"encodeURIComponent", encode, 1, COMPONENT, 0},
    {0},
};
