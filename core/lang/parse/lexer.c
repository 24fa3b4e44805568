#include "lang/parse/lexer.h"

#include <string.h>

#include "text/number.h"

enum { END_OF_SOURCE = -1, NO_CHARACTER = -2 };

typedef struct {
  Compiler *compiler;
  Token *token;
  const char *source;
  uint32_t length;
  uint32_t at;
} Lexer;

static Lexer lexer_at(Compiler *compiler, Token *token, uint32_t at) {
  return (Lexer){compiler, token, compiler->options->source.text, compiler->file->span.end, at};
}

static int32_t byte_at(const Lexer *lexer, uint32_t ahead) {
  return lexer->at + ahead < lexer->length ? (uint8_t)lexer->source[lexer->at + ahead] : END_OF_SOURCE;
}

static int32_t take(Lexer *lexer) {
  if (lexer->at >= lexer->length) return END_OF_SOURCE;
  const char *cursor = lexer->source + lexer->at;
  uint32_t character = utf8_next(&cursor, lexer->source + lexer->length);
  lexer->at = cursor - lexer->source;
  return (int32_t)character;
}

static int32_t look(const Lexer *lexer) {
  int32_t byte = byte_at(lexer, 0);
  if (byte < 0x80) return byte;
  Lexer ahead = *lexer;
  return take(&ahead);
}

static bool skip(Lexer *lexer, char expected) {
  if (byte_at(lexer, 0) != expected) return false;
  lexer->at++;
  return true;
}

static void fail(Lexer *lexer, uint32_t start, const char *message) {
  syntax_error(lexer->compiler, (Span){start, lexer->at}, message, NULL);
}

static void fail_token(Lexer *lexer) { fail(lexer, lexer->token->span.start, "Invalid or unexpected token"); }

static void doubt(Lexer *lexer, uint32_t start, const char *message) {
  if (lexer->token->doubt) return;
  lexer->token->doubt = message;
  lexer->token->doubt_span = (Span){start, lexer->at};
}

static bool is_newline(int32_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }
static bool is_digit(int32_t c) { return is_between(c, '0', '9'); }

// Outside ASCII this takes every character but those in the blocks of punctuation and symbols, which needs no table
// of letters. So it accepts each identifier that V8 does, and a few more.
static bool is_identifier_part(int32_t c) {
  static const uint16_t symbols[][2] = {
      {0x80, 0xA9},     {0xAB, 0xB4},     {0xB6, 0xB6},     {0xB8, 0xB9},     {0xBB, 0xBF},     {0xD7, 0xD7},
      {0xF7, 0xF7},     {0x1680, 0x1680}, {0x180E, 0x180E}, {0x2000, 0x200B}, {0x200E, 0x203E}, {0x2041, 0x2053},
      {0x2055, 0x2070}, {0x20A0, 0x20CF}, {0x2190, 0x2BFF}, {0x2E00, 0x3004}, {0x3008, 0x3020}, {0xD800, 0xF8FF},
      {0xFEFF, 0xFF0F}, {0xFF1A, 0xFF20}, {0xFF5B, 0xFF64}, {0xFFE0, 0xFFFF}};
  if (c < 0x80) return digit_value(c) < MAX_RADIX || c == '_' || c == '$';
  for (size_t i = 0; i < COUNT_OF(symbols); i++) {
    if (is_between(c, symbols[i][0], symbols[i][1])) return false;
  }
  return !is_between(c, 0x1F000, 0x1FAFF);
}

static void skip_line(Lexer *lexer) {
  while (lexer->at < lexer->length && !is_newline(look(lexer))) take(lexer);
}

static void skip_block_comment(Lexer *lexer) {
  lexer->at += 2;
  for (int32_t c; (c = take(lexer)) != '*' || !skip(lexer, '/');) {
    if (is_newline(c)) lexer->token->follows_newline = true;
    if (c == END_OF_SOURCE) {
      fail_token(lexer);
      return;
    }
  }
}

// A shebang may follow a byte-order mark.
static bool is_at_shebang(const Lexer *lexer) {
  if (byte_at(lexer, 0) != '#' || byte_at(lexer, 1) != '!') return false;
  uint32_t first = lexer->compiler->file->span.start;
  return lexer->at == first || (lexer->at == first + 3 && lexer->source[first] == '\xEF');
}

static void skip_trivia(Lexer *lexer) {
  for (;;) {
    lexer->token->span.start = lexer->at;
    int32_t c = look(lexer);
    if (is_white_space(c)) {
      lexer->token->follows_newline |= is_newline(take(lexer));
    } else if ((c == '/' && byte_at(lexer, 1) == '/') || is_at_shebang(lexer)) {
      skip_line(lexer);
    } else if (c == '/' && byte_at(lexer, 1) == '*') {
      skip_block_comment(lexer);
    } else {
      return;
    }
  }
}

// Reads what follows \x or \u. A template can live with a bad one.
static int32_t read_hex_escape(Lexer *lexer, bool is_unicode, bool is_in_template) {
  uint32_t start = lexer->at - 2;
  bool has_braces = is_unicode && skip(lexer, '{');
  int32_t value = 0;
  int wanted = is_unicode ? 4 : 2;
  int count = 0;
  for (; (has_braces || count < wanted) && digit_value(byte_at(lexer, 0)) < 16 && value < INVALID_UTF8; count++) {
    value = value * 16 + digit_value(take(lexer));
  }
  if (value < INVALID_UTF8 && (has_braces ? count > 0 && skip(lexer, '}') : count == wanted)) return value;
  const char *message = is_unicode ? "Invalid Unicode escape sequence" : "Invalid hexadecimal escape sequence";
  (is_in_template ? doubt : fail)(lexer, start, value < INVALID_UTF8 ? message : "Undefined Unicode code-point");
  return NO_CHARACTER;
}

static int32_t read_digit_escape(Lexer *lexer, int32_t first, bool is_in_template) {
  uint32_t start = lexer->at - 2;
  if (first == '0' && !is_digit(byte_at(lexer, 0))) return 0;
  if (first >= '8') {
    doubt(lexer, start,
          is_in_template ? "\\8 and \\9 are not allowed in template strings."
                         : "\\8 and \\9 are not allowed in strict mode.");
    return first;
  }
  int32_t value = first - '0';
  for (int i = 0; i < 2 && value < 32 && digit_value(byte_at(lexer, 0)) < 8; i++) value = value * 8 + take(lexer) - '0';
  doubt(lexer, start,
        is_in_template ? "Octal escape sequences are not allowed in template strings."
                       : "Octal escape sequences are not allowed in strict mode.");
  return value;
}

static int32_t read_escape(Lexer *lexer, bool is_in_template) {
  static const char letters[] = "btnvfr";  // In the order of their codes.
  int32_t c = take(lexer);
  if (c == '\r') skip(lexer, '\n');
  if (is_newline(c)) return NO_CHARACTER;
  if (c == 'x' || c == 'u') return read_hex_escape(lexer, c == 'u', is_in_template);
  if (is_digit(c)) return read_digit_escape(lexer, c, is_in_template);
  const char *letter = is_between(c, 'a', 'z') ? strchr(letters, c) : NULL;
  return letter ? (int32_t)('\b' + (letter - letters)) : c;
}

// Reads a string or a template's part. Escaped halves of a surrogate pair are joined, as WTF-8 demands.
static TokenType read_quoted(Lexer *lexer, int32_t quote) {
  Text *text = &lexer->compiler->text;
  bool is_in_template = quote == '`';
  TokenType type = is_in_template ? TOKEN_TEMPLATE_END : TOKEN_STRING;
  lexer->at++;
  for (int32_t c, previous = 0; (c = take(lexer)) != quote;) {
    if (is_in_template && c == '$' && skip(lexer, '{')) {
      type = TOKEN_TEMPLATE;
      break;
    }
    if (c == END_OF_SOURCE && is_in_template) fail(lexer, lexer->at, "Unexpected end of input");
    if (c == END_OF_SOURCE || (!is_in_template && (c == '\n' || c == '\r'))) {
      lexer->at -= c != END_OF_SOURCE;
      fail_token(lexer);
      break;
    }
    if (c == '\r') {
      skip(lexer, '\n');
      c = '\n';
    }
    if (c == '\\' && (c = read_escape(lexer, is_in_template)) < 0) continue;
    if (is_trail_surrogate(c) && is_lead_surrogate(previous)) {
      text_truncate(text, text->length - 3);
      c = (int32_t)join_surrogates(previous, c);
    }
    text_add_code_point(text, previous = c);
  }
  lexer->token->name = name_from_text(lexer->compiler);
  return type;
}

static void read_digits(Lexer *lexer, int radix, bool allows_separators) {
  if (digit_value(byte_at(lexer, 0)) >= radix) fail_token(lexer);
  while (digit_value(byte_at(lexer, 0)) < radix) {
    text_add_char(&lexer->compiler->text, (char)take(lexer));
    if (allows_separators && skip(lexer, '_') && digit_value(byte_at(lexer, 0)) >= radix) {
      fail(lexer, lexer->at,
           byte_at(lexer, 0) == '_' ? "Only one underscore is allowed as numeric separator"
                                    : "Numeric separators are not allowed at the end of numeric literals");
    }
  }
}

static bool copy_if(Lexer *lexer, char expected) {
  if (!skip(lexer, expected)) return false;
  text_add_char(&lexer->compiler->text, expected);
  return true;
}

static void read_decimal(Lexer *lexer) {
  Text *text = &lexer->compiler->text;
  bool starts_with_zero = byte_at(lexer, 0) == '0';
  if (byte_at(lexer, 0) != '.') read_digits(lexer, 10, !starts_with_zero);
  if (starts_with_zero && skip(lexer, '_'))
    fail(lexer, lexer->at - 1, "Numeric separator can not be used after leading 0.");
  if (starts_with_zero && text->length > 1) {
    bool is_octal = !strpbrk(text->bytes, "89");
    doubt(lexer, lexer->token->span.start,
          is_octal ? "Octal literals are not allowed in strict mode."
                   : "Decimals with leading zeros are not allowed in strict mode.");
    if (is_octal) {
      text_add_char(text, 0);
      memmove(text->bytes + 1, text->bytes, text->length - 1);
      text->bytes[1] = 'o';
      return;
    }
  }
  if (copy_if(lexer, '.') && is_digit(byte_at(lexer, 0))) read_digits(lexer, 10, true);
  if (copy_if(lexer, 'e') || copy_if(lexer, 'E')) {
    if (!copy_if(lexer, '-')) skip(lexer, '+');
    read_digits(lexer, 10, true);
  }
}

static TokenType read_number(Lexer *lexer) {
  Text *text = &lexer->compiler->text;
  int32_t prefix = byte_at(lexer, 0) == '0' ? byte_at(lexer, 1) | 0x20 : 0;
  if (prefix == 'x' || prefix == 'o' || prefix == 'b') {
    text_add_bytes(text, lexer->source + lexer->at, 2);
    lexer->at += 2;
    read_digits(lexer, prefix == 'x' ? 16 : prefix == 'o' ? 8 : 2, true);
  } else {
    read_decimal(lexer);
  }
  lexer->token->number = number_from_chars(text_chars(text), text->length);
  text_truncate(text, 0);
  TokenType type = skip(lexer, 'n') ? TOKEN_BIGINT : TOKEN_NUMBER;
  if (is_identifier_part(look(lexer))) fail_token(lexer);
  return type;
}

static TokenType read_word(Lexer *lexer) {
  Text *text = &lexer->compiler->text;
  bool is_private = copy_if(lexer, '#');
  bool has_escape = false;
  for (int32_t c; is_identifier_part(c = look(lexer)) || c == '\\';) {
    take(lexer);
    if (c == '\\') {
      has_escape = true;
      c = skip(lexer, 'u') ? read_hex_escape(lexer, true, false) : NO_CHARACTER;
      if (!is_identifier_part(c)) fail(lexer, lexer->token->span.start, "Invalid Unicode escape sequence");
    }
    text_add_code_point(text, c < 0 ? '?' : c);
  }
  Name *name = lexer->token->name = name_from_text(lexer->compiler);
  if (name->length == is_private || is_digit(name->chars[is_private])) fail_token(lexer);
  if (is_private) return TOKEN_PRIVATE_NAME;
  if (!has_escape) return name->token;
  return is_identifier(name->token) ? TOKEN_IDENTIFIER : TOKEN_ESCAPED_KEYWORD;
}

static void fail_character(Lexer *lexer) {
  int32_t c = take(lexer);
  const char *format = "Invalid or unexpected token";
  if (is_between(c, 0x2018, 0x201F)) {
    format = "Invalid or unexpected token: %c is a curly quote. JavaScript needs straight ones: ' or \"";
  } else if (is_between(c, 0x2010, 0x2015) || c == 0x2212) {
    format = "Invalid or unexpected token: %c is a dash. JavaScript needs a plain hyphen: -";
  } else if (c < ' ' || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0xAD) {
    format = "Invalid or unexpected token: there is an invisible character here. Delete it";
  }
  fail(lexer, lexer->token->span.start, name_format(lexer->compiler, format, c)->chars);
}

// Each punctuator but `...` is a shorter one and one more character.
static TokenType read_punctuator(Lexer *lexer) {
  uint32_t start = lexer->at;
  TokenType type = TOKEN_END;
  if (byte_at(lexer, 0) == '.' && byte_at(lexer, 1) == '.' && byte_at(lexer, 2) == '.') lexer->at += 2;
  for (; lexer->at < lexer->length; lexer->at++) {
    Name *name = name_find(lexer->compiler, lexer->source + start, lexer->at + 1 - start);
    if (!name || is_word(name->token) || (name->token == TOKEN_QUESTION_DOT && is_digit(byte_at(lexer, 1)))) break;
    lexer->token->name = name;
    type = name->token;
  }
  if (type == TOKEN_END) fail_character(lexer);
  return type;
}

static TokenType read_token(Lexer *lexer) {
  int32_t c = look(lexer);
  if (c == END_OF_SOURCE) return TOKEN_END;
  if (is_digit(c) || (c == '.' && is_digit(byte_at(lexer, 1)))) return read_number(lexer);
  if (c == '"' || c == '\'' || c == '`') return read_quoted(lexer, c);
  return is_identifier_part(c) || c == '\\' || c == '#' ? read_word(lexer) : read_punctuator(lexer);
}

static void finish_token(Lexer *lexer, TokenType type) {
  lexer->token->type = lexer->compiler->has_failed ? TOKEN_END : type;
  lexer->token->span.end = lexer->at;
}

void lex_next(Compiler *compiler, Token *token) {
  Lexer lexer = lexer_at(compiler, token, token->span.end);
  token->previous_end = token->span.end;
  token->follows_newline = false;
  token->doubt = NULL;
  skip_trivia(&lexer);
  finish_token(&lexer, compiler->has_failed ? TOKEN_END : read_token(&lexer));
}

void lex_template_part(Compiler *compiler, Token *token) {
  Lexer lexer = lexer_at(compiler, token, token->span.start);
  finish_token(&lexer, read_quoted(&lexer, '`'));
}

void lex_regular_expression(Compiler *compiler, Token *token) {
  Lexer lexer = lexer_at(compiler, token, token->span.start + 1);
  bool is_in_class = false;
  for (int32_t c; (c = take(&lexer)) != '/' || is_in_class;) {
    if (c == '[' || c == ']') is_in_class = c == '[';
    if (c == '\\') c = take(&lexer);
    if (c == END_OF_SOURCE || is_newline(c)) {
      syntax_error(compiler, token->span, "Invalid regular expression: missing /", NULL);
      break;
    }
  }
  while (is_identifier_part(look(&lexer))) take(&lexer);
  finish_token(&lexer, TOKEN_SLASH);
}

Name *lex_raw_text(Compiler *compiler, const Token *token) {
  const char *source = compiler->options->source.text;
  uint32_t end = token->span.end - (token->type == TOKEN_TEMPLATE ? 2 : 1);
  for (uint32_t at = token->span.start + 1; at < end; at++) {
    if (source[at] != '\r' || source[at + 1] != '\n')
      text_add_char(&compiler->text, source[at] == '\r' ? '\n' : source[at]);
  }
  return name_from_text(compiler);
}
