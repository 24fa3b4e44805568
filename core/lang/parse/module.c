// A file runs as a script. Its exports mean nothing, and its imports declare names that refuse to be read.
#include "lang/parse/parser.h"
#include "lang/scope.h"

static void skip_module_name(Parser *parser) {
  expect(parser, TOKEN_STRING);
  if (peek(parser) == TOKEN_OPEN_BRACE && (sees(parser, TOKEN_WITH) || sees_on_line(parser, TOKEN_IDENTIFIER))) {
    advance(parser);
    skip_brackets(parser);
  }
  expect_semicolon(parser);
}

static void skip_module_keyword(Parser *parser) {
  if (parser->function->kind != FUNCTION_SCRIPT) fail_unexpected(parser);
  advance(parser);
}

// `type` before a name or a list, rather than as a name itself.
static bool accept_type_only(Parser *parser) {
  if (!parser->is_typescript || !sees(parser, TOKEN_TYPE)) return false;
  TokenType next = peek(parser);
  bool is_modifier = next == TOKEN_OPEN_BRACE || (starts_key(next) && next != TOKEN_FROM && next != TOKEN_AS);
  return is_modifier && accept(parser, TOKEN_TYPE);
}

static void parse_imported_name(Parser *parser, NodeList *names) {
  bool is_type = accept_type_only(parser);
  if (peek(parser) == TOKEN_AS) {
    advance(parser);
    advance(parser);
  }
  Node *name = make_assignment(parser, parse_identifier(parser), NULL);
  if (!is_type) list_add(names, name);
}

Node *parse_import(Parser *parser) {
  Span start = parser->token.span;
  NodeList names = {0};
  skip_module_keyword(parser);
  bool is_type = accept_type_only(parser);
  if (!sees(parser, TOKEN_STRING)) {
    do {
      if (accept(parser, TOKEN_OPEN_BRACE)) {
        for (; list_continues(parser, TOKEN_CLOSE_BRACE); expect_separator(parser, TOKEN_CLOSE_BRACE)) {
          parse_imported_name(parser, &names);
        }
      } else {
        parse_imported_name(parser, &names);
      }
    } while (accept(parser, TOKEN_COMMA));
  }
  if (accept_in_typescript(parser, TOKEN_ASSIGN)) {
    parse_assignment(parser, ANYWHERE);
    expect_semicolon(parser);
  } else {
    if (!sees(parser, TOKEN_STRING)) expect(parser, TOKEN_FROM);
    skip_module_name(parser);
  }
  return is_type ? NULL : make_declaration(parser, VARIABLE_IMPORT, names.first, start);
}

// Whether a function or class here has a name.
static bool starts_named_declaration(Parser *parser) {
  accept(parser, TOKEN_ASYNC);
  accept(parser, TOKEN_ABSTRACT);
  bool is_declaration =
      accept(parser, TOKEN_FUNCTION) || accept(parser, TOKEN_CLASS) || accept(parser, TOKEN_INTERFACE);
  accept(parser, TOKEN_STAR);
  return is_declaration && is_identifier(parser->token.type) && !sees(parser, TOKEN_IMPLEMENTS);
}

static Node *parse_default_export(Parser *parser) {
  if (look_ahead(parser, starts_named_declaration)) return parse_item(parser);
  if (peek(parser) == TOKEN_CLASS) accept(parser, TOKEN_ABSTRACT);
  if (sees_function(parser)) return make_statement(parser, parse_function(parser, NULL));
  if (sees(parser, TOKEN_CLASS)) return make_statement(parser, parse_class(parser, false));
  Node *value = parse_assignment(parser, ANYWHERE);
  expect_semicolon(parser);
  // A name alone may be a type's or an import's, and reading it would do nothing.
  return value->kind == NODE_NAME ? NULL : make_statement(parser, value);
}

Node *parse_export(Parser *parser) {
  skip_module_keyword(parser);
  if (accept(parser, TOKEN_DEFAULT) || (accept_in_typescript(parser, TOKEN_ASSIGN))) {
    return parse_default_export(parser);
  }
  if (!is_identifier(peek(parser))) accept_type_only(parser);
  if (accept(parser, TOKEN_STAR)) {
    if (accept(parser, TOKEN_AS)) advance(parser);
  } else if (sees(parser, TOKEN_OPEN_BRACE)) {
    skip_brackets(parser);
  } else {
    if (!is_word(parser->token.type)) fail_unexpected(parser);
    return parse_item(parser);
  }
  (accept(parser, TOKEN_FROM) ? skip_module_name : expect_semicolon)(parser);
  return NULL;
}
