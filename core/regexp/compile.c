// From a pattern's text and flags to its code, or to the reason why it has none.
#include <string.h>

#include "regexp/parser.h"

int32_t regexp_parse_flags(const char *letters, size_t length) {
  static const char known[] = REGEXP_FLAG_LETTERS;
  int32_t flags = 0;
  for (size_t i = 0; i < length; i++) {
    const char *place = memchr(known, letters[i], sizeof known - 1);
    if (!place || flags & 1 << (place - known)) return INVALID_REGEXP_FLAGS;
    flags |= 1 << (place - known);
  }
  return (flags & REGEXP_EITHER_UNICODE) == REGEXP_EITHER_UNICODE ? INVALID_REGEXP_FLAGS : flags;
}

void text_add_regexp_flags(Text *text, uint32_t flags) {
  for (const char *letter = REGEXP_FLAG_LETTERS; *letter; letter++, flags >>= 1) {
    if (flags & 1) text_add_char(text, *letter);
  }
}

static void read_characters(PatternParser *parser, const char *at, const char *end) {
  while (at < end) {
    int32_t character = (int32_t)utf8_next(&at, end);
    if (character >= UNIT_END && !parser->is_unicode) {
      *LIST_ADD(parser->shop.memory, parser->characters) = 0xD800 + ((character - UNIT_END) >> 10);
      character = 0xDC00 + (character & 0x3FF);
    }
    *LIST_ADD(parser->shop.memory, parser->characters) = character;
  }
}

// V8: HasFewDifferentCharacters.
static bool is_monotonous(const PatternParser *parser) {
  enum { SAMPLE = 8, SHORTEST = 3, ASCII_MASK = 0x7F };
  const int32_t *characters = parser->characters.items;
  uint32_t length = parser->characters.count < SAMPLE ? parser->characters.count : SAMPLE;
  uint32_t different = 0;
  for (uint32_t i = 0; i < length; i++) {
    uint32_t first = 0;
    while ((characters[first] ^ characters[i]) & ASCII_MASK) first++;
    different += first == i;
  }
  return different * SHORTEST <= length;
}

static void free_parser(PatternParser *parser) {
  Memory *memory = parser->shop.memory;
  for (Term *term; (term = parser->last_made);) {
    parser->last_made = term->made_before;
    set_clear(&parser->shop, &term->set);
    text_free(&term->name);
    memory_free(memory, term);
  }
  memory_free(memory, parser->characters.items);
  text_free(&parser->word);
}

static void describe_error(Compilation *compilation, const char *error) {
  Text *message = &compilation->message;
  text_truncate(message, 0);
  text_add(message, "Invalid regular expression: /");
  text_add_bytes(message, compilation->source, compilation->length);
  text_add_char(message, '/');
  text_add_regexp_flags(message, compilation->flags);
  text_format(message, ": %s", error);
}

PatternStatus regexp_compile(Memory *memory, Compilation *compilation) {
  enum { WORK_OF_A_BYTE = 16 };
  uint32_t flags = compilation->flags;
  compilation->code = NULL;
  compilation->names = compilation->message = text_new(memory);
  PatternParser parser = {
      .shop = {.memory = memory},
      .compilation = compilation,
      .is_unicode = flags & REGEXP_EITHER_UNICODE,
      .has_sets = flags & REGEXP_UNICODE_SETS,
      .word = text_new(memory),
  };
  if (compilation->length > MAX_PATTERN_BYTES) {
    pattern_fail(&parser, PATTERN_TOO_LARGE);
  } else {
    read_characters(&parser, compilation->source, compilation->source + compilation->length);
  }
  const Term *root = parse_whole_pattern(&parser);
  if (parser.shop.work > MAX_PATTERN_WORK) pattern_fail(&parser, PATTERN_TOO_LARGE);
  if (!parser.error && !compilation->message.length && !compilation->is_only_checked) {
    RegExpCode *code = compilation->code = emit_pattern(memory, root, flags, parser.groups_so_far + 1);
    if (code) {
      code->is_atom =
          parser.is_plain_text && !(flags & (REGEXP_IGNORE_CASE | REGEXP_STICKY)) && !is_monotonous(&parser);
    } else {
      pattern_fail(&parser, PATTERN_TOO_LARGE);
    }
    parser.shop.work += code ? code->size / sizeof(int32_t) : MAX_CODE_WORDS;
  }
  compilation->work = parser.shop.work + (uint32_t)compilation->length * WORK_OF_A_BYTE;
  free_parser(&parser);
  if (parser.error) describe_error(compilation, parser.error);
  return parser.error ? PATTERN_INVALID : compilation->message.length ? PATTERN_UNSUPPORTED : PATTERN_VALID;
}

void compilation_free(Memory *memory, Compilation *compilation) {
  memory_free(memory, compilation->code);
  text_free(&compilation->names);
  text_free(&compilation->message);
}
