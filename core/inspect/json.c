#include "inspect/json.h"

static void add_comma(Text *out) {
  if (out->length && !strchr("{[:", out->bytes[out->length - 1])) text_add_char(out, ',');
}

void json_string(Inspector *inspector, const char *bytes, size_t length) {
  Text *out = &inspector->out;
  add_comma(out);
  text_add_char(out, '"');
  for (size_t i = 0; i < length; i++) {
    uint8_t c = bytes[i];
    if (c == '"' || c == '\\') text_add_char(out, '\\');
    if (c < ' ') {
      text_format(out, c == '\n' ? "\\n" : "\\u00%x%x", c >> 4, c & 15);
    } else {
      text_add_char(out, (char)c);
    }
  }
  text_add_char(out, '"');
}

static void add_plain_string(Inspector *inspector, const char *marked, size_t length) {
  Text plain = text_new(&inspector->scratch);
  add_plain(&plain, phrase(inspector, "%.*s", (int)length, marked));
  json_string(inspector, plain.bytes, plain.length);
}

static void add_sentence(Inspector *inspector, const char *marked) {
  static const char openers[] = {'`', MARK_MAP, MARK_LINE, 0};
  json(inspector, "[");
  while (*marked) {
    size_t length = strcspn(marked, openers);
    if (length) {
      add_plain_string(inspector, marked, length);
      marked += length;
      continue;
    }
    char opener = *marked++;
    const char *end = strchr(marked, opener == '`' ? '`' : MARK_END);
    if (opener == '`') {
      json(inspector, "{code:");
    } else {
      const char *text = strchr(marked, MARK_TEXT);
      json(inspector, opener == MARK_MAP ? "{map:" : "{line:");
      text_add_bytes(&inspector->out, marked, text - marked);
      json(inspector, "text:");
      marked = text + 1;
    }
    add_plain_string(inspector, marked, end - marked);
    json(inspector, "}");
    marked = end + 1;
  }
  json(inspector, "]");
}

// Gives the end of the inner format.
static const char *add_phrase(Inspector *inspector, const char *format, va_list *arguments) {
  bool is_sentence = *format++ == '<';
  const char *end = strchr(format, is_sentence ? '>' : '\'');
  Text marked = text_new(&inspector->scratch);
  say_list(inspector, &marked, phrase(inspector, "%.*s", (int)(end - format), format), arguments);
  if (is_sentence) {
    add_sentence(inspector, text_chars(&marked));
  } else {
    add_plain_string(inspector, marked.bytes, marked.length);
  }
  return end;
}

static void add_argument(Inspector *inspector, char letter, va_list *arguments) {
  Text *out = &inspector->out;
  if (letter == 's') {
    const char *chars = va_arg(*arguments, const char *);
    json_string(inspector, chars, strlen(chars));
    return;
  }
  add_comma(out);
  if (letter == 'b') {
    text_add(out, va_arg(*arguments, int) ? "true" : "false");
  } else {
    text_add_integer(out, letter == 'U' ? va_arg(*arguments, int64_t) : va_arg(*arguments, uint32_t));
  }
}

void json(Inspector *inspector, const char *format, ...) {
  Text *out = &inspector->out;
  va_list arguments;
  va_start(arguments, format);
  for (; *format; format++) {
    switch (*format) {
      case ' ': break;
      case '%': add_argument(inspector, *++format, &arguments); break;
      case '<':
      case '\'': format = add_phrase(inspector, format, &arguments); break;
      case '{':
      case '[': add_comma(out);  // Falls through.
      case '}':
      case ']': text_add_char(out, *format); break;
      default: {
        size_t length = strcspn(format, ":");
        json_string(inspector, format, length);
        text_add_char(out, ':');
        format += length;
      }
    }
  }
  va_end(arguments);
}
