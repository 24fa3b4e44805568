#include "text/text.h"

#include <string.h>

#include "text/number.h"

void text_free(Text *text) {
  memory_free(text->memory, text->bytes);
  *text = text_new(text->memory);
}

void text_truncate(Text *text, size_t length) {
  text->length = length;
  if (text->bytes) text->bytes[length] = 0;
}

static char *extend(Text *text, size_t length) {
  if (text->length + length >= text->room) {
    text->room = (text->length + length) / 2 * 3 + 64;
    text->bytes = memory_resize(text->memory, text->bytes, text->room);
  }
  text->length += length;
  text->bytes[text->length] = 0;
  return text->bytes + text->length - length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
  if (length) memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *chars) { text_add_bytes(text, chars, strlen(chars)); }

void text_add_char(Text *text, char c) { *extend(text, 1) = c; }

void text_add_code_point(Text *text, uint32_t code_point) {
  int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  char *bytes = extend(text, trailing + 1);
  for (int i = trailing; i > 0; i--, code_point >>= 6) bytes[i] = (char)(0x80 | (code_point & 0x3F));
  bytes[0] = (char)(trailing ? (0xFF80 >> trailing) | code_point : code_point);
}

static void add_digits(Text *text, uint64_t number, unsigned radix) {
  char digits[20];
  char *first = digits + sizeof digits;
  do {
    *--first = "0123456789abcdef"[number % radix];
    number /= radix;
  } while (number);
  text_add_bytes(text, first, digits + sizeof digits - first);
}

void text_add_integer(Text *text, int64_t integer) {
  if (integer < 0) text_add_char(text, '-');
  add_digits(text, integer < 0 ? -(uint64_t)integer : (uint64_t)integer, 10);
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller started the list.
void text_format_list(Text *text, const char *format, va_list *arguments, Directive *other, void *context) {
  for (; *format; format++) {
    if (*format != '%') {
      text_add_char(text, *format);
      continue;
    }
    switch (*++format) {
      case '%': text_add_char(text, '%'); break;
      case 's': text_add(text, va_arg(*arguments, const char *)); break;
      case 'c': text_add_code_point(text, va_arg(*arguments, uint32_t)); break;
      case 'd': text_add_integer(text, va_arg(*arguments, int)); break;
      case 'u': add_digits(text, va_arg(*arguments, uint32_t), 10); break;
      case 'x': add_digits(text, va_arg(*arguments, uint32_t), 16); break;
      case 'l': text_add_integer(text, va_arg(*arguments, int64_t)); break;
      case 'g': text_add_number(text, va_arg(*arguments, double)); break;
      case '.': {
        int length = va_arg(*arguments, int);
        text_add_bytes(text, va_arg(*arguments, const char *), length);
        format += 2;
        break;
      }
      default:
        if (other) other(text, *format, arguments, context);
    }
  }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void text_format(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(text, format, &arguments, NULL, NULL);
  va_end(arguments);
}

uint32_t utf8_next(const char **cursor, const char *end) {
  static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
  const uint8_t *bytes = (const uint8_t *)(*cursor)++;
  if (bytes[0] < 0x80) return bytes[0];
  int trailing = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
  if (trailing == 0 || bytes[0] > 0xF4 || trailing > end - *cursor) return INVALID_UTF8;
  uint32_t code_point = bytes[0] & (0x3F >> trailing);
  for (int i = 1; i <= trailing; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return INVALID_UTF8;
    code_point = code_point << 6 | (bytes[i] & 0x3F);
  }
  if (code_point < smallest[trailing] || code_point >= INVALID_UTF8) return INVALID_UTF8;
  *cursor += trailing;
  return code_point;
}

bool is_white_space(uint32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
         c == 0x205F || c == 0x3000 || c == 0xFEFF;
}
