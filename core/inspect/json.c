#include "inspect/json.h"

#include <string.h>

static void add_quoted(Text *out, const char *bytes, size_t length) {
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

static void begin_value(Text *out, const char *key) {
  bool is_first = !out->length || strchr("{[", out->bytes[out->length - 1]);
  if (!is_first) text_add_char(out, ',');
  if (key == ITEM) return;
  add_quoted(out, key, strlen(key));
  text_add_char(out, ':');
}

void json_begin_object(Text *out, const char *key) {
  begin_value(out, key);
  text_add_char(out, '{');
}

void json_end_object(Text *out) { text_add_char(out, '}'); }

void json_begin_array(Text *out, const char *key) {
  begin_value(out, key);
  text_add_char(out, '[');
}

void json_end_array(Text *out) { text_add_char(out, ']'); }

void json_bool(Text *out, const char *key, bool truth) {
  begin_value(out, key);
  text_add(out, truth ? "true" : "false");
}

void json_integer(Text *out, const char *key, int64_t integer) {
  begin_value(out, key);
  text_add_integer(out, integer);
}

void json_string(Text *out, const char *key, const char *chars) { json_bytes(out, key, chars, strlen(chars)); }

void json_bytes(Text *out, const char *key, const char *bytes, size_t length) {
  begin_value(out, key);
  add_quoted(out, bytes, length);
}
