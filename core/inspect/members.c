#include "inspect/members.h"

void add_place(Inspector *inspector, uint32_t line) {
  Place place = line ? source_place(&inspector->vm.loaded.program->source, line) : (Place){0};
  if (place.file) json_string(&inspector->out, "file", place.file->name);
  json_integer(&inspector->out, "line", place.line);
}

void add_words(Inspector *inspector, const char *key, const char *marked) {
  Text plain = text_new(&inspector->scratch);
  add_plain(&plain, marked);
  json_string(&inspector->out, key, text_chars(&plain));
}

// Adds the words from `start` up to the first of `stops`, and gives where that is.
static const char *add_words_until(Inspector *inspector, const char *key, const char *start, const char *stops) {
  size_t length = strcspn(start, stops);
  add_words(inspector, key, phrase(inspector, "%.*s", (int)length, start));
  return start + length;
}

// Adds the Part that starts with a mark, and gives what follows it.
static const char *add_marked_part(Inspector *inspector, const char *at) {
  Text *out = &inspector->out;
  char mark = *at++;
  json_begin_object(out, ITEM);
  if (mark == '`') {
    at = add_words_until(inspector, "code", at, "`");
  } else {
    uint32_t number = 0;
    for (; *at != MARK_TEXT; at++) number = number * 10 + (*at - '0');
    if (mark == MARK_MAP) {
      json_integer(out, "map", number);
    } else {
      add_place(inspector, number);
    }
    at = add_words_until(inspector, "text", at + 1, (const char[]){MARK_END, 0});
  }
  json_end_object(out);
  return at + 1;
}

void add_sentence(Inspector *inspector, const char *key, const char *marked) {
  static const char marks[] = {'`', MARK_MAP, MARK_LINE, 0};
  json_begin_array(&inspector->out, key);
  while (*marked) {
    marked =
        strchr(marks, *marked) ? add_marked_part(inspector, marked) : add_words_until(inspector, ITEM, marked, marks);
  }
  json_end_array(&inspector->out);
}

void add_map_name(Inspector *inspector, const char *key, const Map *map) {
  add_words(inspector, key, phrase(inspector, "%M", map));
}

void add_function_name(Inspector *inspector, const char *key, const Code *code) {
  add_words(inspector, key, phrase(inspector, "%F", code));
}

void add_key_name(Inspector *inspector, const char *key, Key property) {
  add_words(inspector, key, phrase(inspector, "%K", property));
}

void add_value_text(Inspector *inspector, const char *key, Value value) {
  add_words(inspector, key, phrase(inspector, "%V", value));
}
