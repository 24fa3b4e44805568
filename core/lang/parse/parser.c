#include "lang/parse/parser.h"

// Guesses inside guesses could cost the square of the source. Real code rereads less than its own length.
enum { MAX_REREAD_BYTES = 8 << 20 };

void advance(Parser *parser) { lex_next(parser->compiler, &parser->token); }

bool accept(Parser *parser, TokenType type) {
  if (!sees(parser, type)) return false;
  advance(parser);
  return true;
}

bool accept_in_typescript(Parser *parser, TokenType type) { return parser->is_typescript && accept(parser, type); }

bool sees_on_line(const Parser *parser, TokenType type) { return sees(parser, type) && !parser->token.follows_newline; }

bool sees_pair(Parser *parser, TokenType first, TokenType second) {
  return sees(parser, first) && peek_on_line(parser) == second;
}

bool descend(Parser *parser) { return nesting_enter(parser->compiler, parser->token.span); }

void refuse_here(Parser *parser, const char *what) { refuse_at_once(parser->compiler, parser->token.span, what); }

void fail_span(Parser *parser, Span span, const char *message, const Name *detail) {
  syntax_error(parser->compiler, span, message, detail);
  parser->token.type = TOKEN_END;
}

void fail_here(Parser *parser, const char *message) {
  fail_span(parser, parser->token.span, message, parser->token.name);
}

void fail_at(Parser *parser, const Node *node, const char *message) {
  fail_span(parser, node->span, message, node->name);
}

static const char *unexpected_message(const Parser *parser) {
  TokenType type = parser->token.type;
  switch (type) {
    case TOKEN_END: return "Unexpected end of input";
    case TOKEN_NUMBER:
    case TOKEN_BIGINT: return "Unexpected number";
    case TOKEN_STRING: return "Unexpected string";
    case TOKEN_TEMPLATE:
    case TOKEN_TEMPLATE_END: return "Unexpected template string";
    case TOKEN_ESCAPED_KEYWORD: return "Keyword must not contain escaped characters";
    case TOKEN_AWAIT:
    case TOKEN_ENUM: return "Unexpected reserved word";
    default:
      if (parser->is_strict && token_is(type, IS_STRICT_RESERVED)) {
        return "Unexpected strict mode reserved word";
      }
      return is_identifier(type) || type == TOKEN_PRIVATE_NAME ? "Unexpected identifier '%s'" : "Unexpected token '%s'";
  }
}

void fail_unexpected(Parser *parser) {
  if (sees(parser, TOKEN_AT)) refuse_here(parser, "Decorators are");
  fail_here(parser, unexpected_message(parser));
}

void expect(Parser *parser, TokenType type) {
  if (!accept(parser, type)) fail_unexpected(parser);
}

bool sees_statement_end(const Parser *parser) {
  return sees(parser, TOKEN_SEMICOLON) || sees(parser, TOKEN_CLOSE_BRACE) || sees(parser, TOKEN_END) ||
         parser->token.follows_newline;
}

void expect_semicolon(Parser *parser) {
  if (!sees_statement_end(parser)) fail_unexpected(parser);
  accept(parser, TOKEN_SEMICOLON);
}

bool list_continues(Parser *parser, TokenType closer) {
  if (sees(parser, TOKEN_END) && closer != TOKEN_END) fail_unexpected(parser);
  return !accept(parser, closer) && !parser->compiler->has_failed;
}

void expect_separator(Parser *parser, TokenType closer) {
  if (!sees(parser, closer)) expect(parser, TOKEN_COMMA);
}

static Token next_token(Parser *parser) {
  Token token = parser->token;
  bool had_failed = parser->compiler->has_failed;
  lex_next(parser->compiler, &token);
  parser->compiler->has_failed = had_failed;
  return token;
}

TokenType peek(Parser *parser) { return next_token(parser).type; }

TokenType peek_on_line(Parser *parser) {
  Token token = next_token(parser);
  return token.follows_newline ? TOKEN_END : token.type;
}

bool keep_guess(Parser *parser, const Token *mark, bool was_right) {
  Compiler *compiler = parser->compiler;
  if (!compiler->has_failed && was_right) return true;
  if (mark->type == TOKEN_END || (compiler->has_failed && compiler->error->fault != COMPILE_SYNTAX_ERROR)) return false;
  parser->reread += parser->token.span.end - mark->span.end;
  parser->token = *mark;
  compiler->has_failed = false;
  if (parser->reread > MAX_REREAD_BYTES) {
    report(compiler, COMPILE_LIMIT, mark->span, "The code is nested too deeply to tell arrows from brackets", NULL);
    parser->token.type = TOKEN_END;
  }
  return false;
}

bool guess(Parser *parser, bool read(Parser *)) {
  Token mark = parser->token;
  return keep_guess(parser, &mark, read(parser));
}

bool look_ahead(Parser *parser, bool read(Parser *)) {
  Token mark = parser->token;
  bool answer = read(parser);
  keep_guess(parser, &mark, false);
  return answer;
}

Span span_from(const Parser *parser, uint32_t start) { return (Span){start, parser->token.previous_end}; }

Node *start_node(Parser *parser, NodeKind kind) { return node_new(parser->compiler, kind, parser->token.span); }

Node *finish_node(Parser *parser, Node *node) {
  node->span.end = parser->token.previous_end;
  return node;
}

Node *word_node(Parser *parser, TokenType word, Span span) {
  return node_name(parser->compiler, parser->compiler->words[word], span);
}

Node *copy_name(Parser *parser, const Node *name) { return node_name(parser->compiler, name->name, name->span); }

Node *parse_identifier(Parser *parser) {
  Node *node = word_node(parser, TOKEN_UNDEFINED, parser->token.span);
  if (is_identifier(parser->token.type)) {
    node->name = parser->token.name;
  } else {
    fail_unexpected(parser);
  }
  advance(parser);
  return node;
}

// A tag reads as a comparison or a type assertion until something fails.
static void blame_jsx(const Parser *parser) {
  Compiler *compiler = parser->compiler;
  const char *source = compiler->options->source.text;
  for (uint32_t at = parser->last_tag; at + 1 < compiler->file->span.end; at++) {
    if (source[at] == ';' && at < compiler->error->span.start) return;
    if ((source[at] == '<' && source[at + 1] == '/') || (source[at] == '/' && source[at + 1] == '>')) {
      compiler->has_failed = false;
      refuse_at_once(compiler, (Span){parser->last_tag - 1, parser->last_tag}, "JSX is");
      return;
    }
  }
}

Function *parse(Compiler *compiler, bool is_typescript) {
  // tsc makes every file strict.
  Parser parser = {.compiler = compiler, .is_typescript = is_typescript, .is_strict = compiler->options->is_typescript};
  Function *script = parser.function = function_new(&parser, FUNCTION_SCRIPT);
  script->span = compiler->file->span;
  parser.token.span.end = script->span.start;
  advance(&parser);
  script->body = parse_body(&parser, TOKEN_END);
  if (compiler->has_failed && compiler->error->fault == COMPILE_SYNTAX_ERROR && parser.last_tag) blame_jsx(&parser);
  return script;
}
