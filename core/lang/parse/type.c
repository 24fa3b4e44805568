// TypeScript's types are skipped, not checked. Only as much of their grammar is known as tells where one ends.
#include "lang/parse/parser.h"

static bool is_opener(TokenType type) { return token_is(type, IS_OPENER); }

static void skip_template(Parser *parser) {
  while (accept(parser, TOKEN_TEMPLATE)) {
    skip_type(parser);
    (sees(parser, TOKEN_CLOSE_BRACE) ? lex_template_part(parser->compiler, &parser->token) : fail_unexpected(parser));
  }
  expect(parser, TOKEN_TEMPLATE_END);
}

// Skips one token, or the whole of what it opens.
static void skip_piece(Parser *parser) {
  TokenType type = parser->token.type;
  if (is_opener(type)) {
    skip_brackets(parser);
  } else if (is_template(type)) {
    skip_template(parser);
  } else if (type == TOKEN_END || token_is(type, IS_CLOSER)) {
    fail_unexpected(parser);
  } else {
    advance(parser);
  }
}

void skip_brackets(Parser *parser) {
  TokenType closer = sees(parser, TOKEN_OPEN_PAREN)     ? TOKEN_CLOSE_PAREN
                     : sees(parser, TOKEN_OPEN_BRACKET) ? TOKEN_CLOSE_BRACKET
                                                        : TOKEN_CLOSE_BRACE;
  if (!is_opener(parser->token.type)) fail_unexpected(parser);
  if (!descend(parser)) return;
  advance(parser);
  while (list_continues(parser, closer)) skip_piece(parser);
  ascend(parser);
}

// Takes the first character of a token such as >> or >=.
static bool accept_angle(Parser *parser, char angle) {
  Token *token = &parser->token;
  if (!token_is(token->type, IS_PUNCTUATOR) || token->name->chars[0] != angle) return false;
  token->span.end = token->span.start + 1;
  advance(parser);
  return true;
}

void skip_type_parameters(Parser *parser) {
  if (!parser->is_typescript || !accept_angle(parser, '<')) return;
  do {
    if (sees(parser, TOKEN_GREATER)) break;
    // `const`, `in` and `out`.
    while (is_word(parser->token.type) && is_identifier(peek(parser)) &&
           !token_is(parser->token.type, IS_TYPE_OPERATOR)) {
      advance(parser);
    }
    skip_type(parser);
    if (accept(parser, TOKEN_ASSIGN)) skip_type(parser);
  } while (accept(parser, TOKEN_COMMA));
  if (!accept_angle(parser, '>')) fail_unexpected(parser);
}

// tsc's rule: what follows must be a call, or must not be able to start an operand.
static bool may_follow_type_arguments(const Parser *parser) {
  TokenType type = parser->token.type;
  if (type == TOKEN_OPEN_PAREN || is_template(type)) return true;
  // The list's last > was part of a longer operator.
  if (parser->token.span.start == parser->token.previous_end && token_is(type, IS_INFIX)) return false;
  if (type == TOKEN_PLUS || type == TOKEN_MINUS || type == TOKEN_LESS || type == TOKEN_GREATER) return false;
  if (parser->token.follows_newline || type == TOKEN_AS || type == TOKEN_SATISFIES || type == TOKEN_INSTANCEOF)
    return true;
  return type == TOKEN_END || (token_is(type, IS_PUNCTUATOR) && !token_is(type, IS_PREFIX | IS_OPENER) &&
                               type != TOKEN_SLASH && type != TOKEN_PERCENT);
}

static bool skip_arguments_of_expression(Parser *parser) {
  skip_type_parameters(parser);
  return may_follow_type_arguments(parser);
}

static bool skip_arguments_of_type(Parser *parser) {
  skip_type_parameters(parser);
  return true;
}

static bool sees_angle(const Parser *parser) { return sees(parser, TOKEN_LESS) || sees(parser, TOKEN_SHIFT_LEFT); }

bool skip_type_arguments(Parser *parser) {
  return parser->is_typescript && sees_angle(parser) && guess(parser, skip_arguments_of_expression);
}

static bool starts_parameters(Parser *parser) {
  advance(parser);
  TokenType type = parser->token.type;
  if (type == TOKEN_CLOSE_PAREN || type == TOKEN_ELLIPSIS) return true;
  if (!is_word(type) && type != TOKEN_OPEN_BRACKET && type != TOKEN_OPEN_BRACE) return false;
  skip_piece(parser);
  return sees(parser, TOKEN_COLON) || sees(parser, TOKEN_COMMA) || sees(parser, TOKEN_QUESTION) ||
         (accept(parser, TOKEN_CLOSE_PAREN) && sees(parser, TOKEN_ARROW));
}

// A function type, or a type in parentheses.
static void skip_parenthesized(Parser *parser) {
  if (sees(parser, TOKEN_LESS) || look_ahead(parser, starts_parameters)) {
    skip_type_parameters(parser);
    skip_brackets(parser);
    expect(parser, TOKEN_ARROW);
    skip_type(parser);
    return;
  }
  expect(parser, TOKEN_OPEN_PAREN);
  skip_type(parser);
  expect(parser, TOKEN_CLOSE_PAREN);
}

static bool starts_type(TokenType type) {
  return token_is(type, IS_OPENER | IS_WORD | IS_LITERAL | IS_TEMPLATE) || type == TOKEN_PRIVATE_NAME ||
         type == TOKEN_LESS;
}

static bool sees_type_operator(Parser *parser) {
  TokenType type = parser->token.type;
  if (type == TOKEN_MINUS || type == TOKEN_TYPEOF || type == TOKEN_NEW) return true;
  bool is_operator = token_is(type, IS_TYPE_OPERATOR) || type == TOKEN_READONLY || type == TOKEN_ABSTRACT;
  return is_operator && starts_type(peek_on_line(parser));
}

static void skip_operand_type(Parser *parser) {
  while (sees_type_operator(parser)) advance(parser);
  if (sees(parser, TOKEN_OPEN_PAREN) || sees(parser, TOKEN_LESS)) {
    skip_parenthesized(parser);
  } else if (accept(parser, TOKEN_IMPORT)) {
    skip_brackets(parser);
  } else {
    (starts_type(parser->token.type) ? skip_piece : fail_unexpected)(parser);
  }
  while (!parser->compiler->has_failed) {
    if (accept(parser, TOKEN_DOT)) {
      advance(parser);
    } else if (sees_angle(parser) && !parser->token.follows_newline) {
      if (!guess(parser, skip_arguments_of_type)) return;  // `x as number < 1` compares.
    } else if (sees_on_line(parser, TOKEN_OPEN_BRACKET)) {
      advance(parser);
      if (!sees(parser, TOKEN_CLOSE_BRACKET)) skip_type(parser);
      expect(parser, TOKEN_CLOSE_BRACKET);
    } else {
      return;
    }
  }
}

static bool accept_type_joint(Parser *parser) { return accept(parser, TOKEN_BAR) || accept(parser, TOKEN_AMPERSAND); }

// `extends` joins two types here, whether it starts a condition or a constraint. A `?` after one starts the branches.
void skip_type(Parser *parser) {
  if (!descend(parser)) return;
  for (bool is_condition = false;;) {
    accept_type_joint(parser);
    do skip_operand_type(parser);
    while (accept_type_joint(parser));
    if (sees_on_line(parser, TOKEN_EXTENDS) || sees_on_line(parser, TOKEN_IS)) {
      is_condition |= sees(parser, TOKEN_EXTENDS);
      advance(parser);
    } else if (is_condition && accept(parser, TOKEN_QUESTION)) {
      skip_type(parser);
      expect(parser, TOKEN_COLON);
      is_condition = false;
    } else {
      break;
    }
  }
  ascend(parser);
}

bool skip_annotation(Parser *parser) {
  if (!accept_in_typescript(parser, TOKEN_COLON)) return false;
  skip_type(parser);
  return true;
}

bool skip_modifier(Parser *parser) {
  TokenType type = parser->token.type;
  return parser->is_typescript && token_is(type, IS_MODIFIER) && starts_key(peek_on_line(parser)) &&
         accept(parser, type);
}

// An interface, or a declared class, enum or module: a head and then a body in braces.
static void skip_to_end_of_body(Parser *parser) {
  while (!sees(parser, TOKEN_OPEN_BRACE) && !sees(parser, TOKEN_SEMICOLON) && !parser->compiler->has_failed) {
    (sees(parser, TOKEN_LESS) ? skip_type_parameters : skip_piece)(parser);
  }
  skip_piece(parser);
}

static void skip_ambient(Parser *parser) {
  if (sees_function(parser)) {
    Node *name;
    parse_function(parser, &name);
  } else if (sees(parser, TOKEN_VAR) || sees(parser, TOKEN_LET) ||
             (sees(parser, TOKEN_CONST) && peek(parser) != TOKEN_ENUM)) {
    do {
      advance(parser);
      Node *name = parse_binding(parser);
      skip_annotation(parser);
      parse_default(parser, name, ANYWHERE);
    } while (sees(parser, TOKEN_COMMA));
    expect_semicolon(parser);
  } else if (!sees(parser, TOKEN_TYPE) || !skip_type_declaration(parser)) {
    skip_to_end_of_body(parser);
  }
}

bool skip_type_declaration(Parser *parser) {
  TokenType type = parser->token.type;
  if (!token_is(type, IS_TYPE_DECLARER)) return false;
  TokenType next = peek_on_line(parser);
  if (type == TOKEN_DECLARE ? !is_word(next) || next == TOKEN_IN || next == TOKEN_INSTANCEOF : !is_identifier(next))
    return false;
  if (next == TOKEN_AS || next == TOKEN_SATISFIES) return false;
  if (type == TOKEN_NAMESPACE || type == TOKEN_MODULE) refuse_here(parser, "Namespaces are");
  advance(parser);
  if (type == TOKEN_DECLARE) {
    skip_ambient(parser);
  } else if (type == TOKEN_INTERFACE) {
    skip_to_end_of_body(parser);
  } else {
    advance(parser);
    skip_type_parameters(parser);
    expect(parser, TOKEN_ASSIGN);
    skip_type(parser);
    expect_semicolon(parser);
  }
  return true;
}
