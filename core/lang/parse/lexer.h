// Invariant: nothing past the current token has been read, so the parser can have it read again in another way.
//
// After an error, every token is TOKEN_END.
#ifndef SHAPELAB_LANG_PARSE_LEXER_H
#define SHAPELAB_LANG_PARSE_LEXER_H

#include "lang/compiler.h"

typedef struct {
  TokenType type;
  bool follows_newline;
  Span span;
  uint32_t previous_end;
  Name *name;  // A word's spelling, or the value of a string or a template's part.
  double number;
  // An error only in some places: an octal in strict code, or any bad escape in a template with no tag.
  const char *doubt;
  Span doubt_span;
} Token;

// Each replaces the token with another.
void lex_next(Compiler *compiler, Token *token);
void lex_template_part(Compiler *compiler, Token *token);       // From the current ` or }.
void lex_regular_expression(Compiler *compiler, Token *token);  // From the current slash.

// A template part as it was typed.
Name *lex_raw_text(Compiler *compiler, const Token *token);

#endif
