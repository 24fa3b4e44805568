// Primary expressions, and the members and calls after them.
#include "lang/parse/parser.h"
#include "regexp/regexp.h"

static Node *unsupported(Parser *parser, const char *what) {
  Node *node = start_node(parser, NODE_UNSUPPORTED);
  node->name = name_hidden(parser->compiler, what);
  advance(parser);
  return node;
}

Node *parse_arguments(Parser *parser) {
  NodeList arguments = {0};
  expect(parser, TOKEN_OPEN_PAREN);
  while (list_continues(parser, TOKEN_CLOSE_PAREN)) {
    Span start = parser->token.span;
    bool is_spread = accept(parser, TOKEN_ELLIPSIS);
    Node *argument = parse_assignment(parser, ANYWHERE);
    list_add(&arguments, is_spread ? node_pair(parser->compiler, NODE_SPREAD, 0, start, argument, NULL) : argument);
    if (!sees(parser, TOKEN_CLOSE_PAREN) && !accept(parser, TOKEN_COMMA)) {
      fail_at(parser, argument, "missing ) after argument list");
    }
  }
  return arguments.first;
}

Node *make_super_call(Parser *parser, Node *arguments, Span span) {
  Node *call = node_pair(parser->compiler, NODE_SUPER_CALL, 0, span, word_node(parser, TOKEN_CALLEE, span), arguments);
  call->receiver = word_node(parser, TOKEN_THIS, span);
  call->new_target = word_node(parser, TOKEN_NEW_TARGET, span);
  return call;
}

static Node *parse_super(Parser *parser, bool allows_calls) {
  const Function *function = parser->function;
  Node *node = start_node(parser, NODE_SUPER);
  advance(parser);
  if (sees(parser, TOKEN_OPEN_PAREN) && allows_calls && function->class && function->class->heritage) {
    Node *arguments = parse_arguments(parser);
    return make_super_call(parser, arguments, span_from(parser, node->span.start));
  }
  if (!function->home || !(sees(parser, TOKEN_DOT) || sees(parser, TOKEN_OPEN_BRACKET))) {
    fail_at(parser, node, "'super' keyword unexpected here");
  }
  node->object = node_name(parser->compiler, function->home, node->span);
  node->receiver = word_node(parser, TOKEN_THIS, node->span);
  return node;
}

static Node *parse_new(Parser *parser) {
  Node *node = start_node(parser, NODE_NEW);
  advance(parser);
  if (accept(parser, TOKEN_DOT)) {
    expect(parser, TOKEN_TARGET);
    return word_node(parser, TOKEN_NEW_TARGET, span_from(parser, node->span.start));
  }
  if (!descend(parser)) return node;
  node->callee = parse_postfix(parser, false);
  ascend(parser);
  if (sees(parser, TOKEN_QUESTION_DOT)) fail_here(parser, "Invalid optional chain from new expression");
  if (sees(parser, TOKEN_OPEN_PAREN)) node->arguments = parse_arguments(parser);
  return finish_node(parser, node);
}

enum { MAX_WORK_ON_PATTERNS = 8 * MAX_PATTERN_WORK };

// The pattern is only checked here. It is compiled when the run reaches it, and refused then if need be.
static Node *parse_regexp(Parser *parser) {
  Compiler *compiler = parser->compiler;
  lex_regular_expression(compiler, &parser->token);
  Node *node = start_node(parser, NODE_REGEXP);
  node->name = name_intern(compiler, "", 0);
  if (compiler->has_failed) return node;
  const char *text = compiler->options->source.text;
  Span span = parser->token.span;
  Span letters = {span.end, span.end};
  while (text[letters.start - 1] != '/') letters.start--;
  node->name = name_intern(compiler, text + span.start + 1, letters.start - span.start - 2);
  int32_t flags = regexp_parse_flags(text + letters.start, letters.end - letters.start);
  if (flags == INVALID_REGEXP_FLAGS) {
    syntax_error(compiler, letters, "Invalid regular expression flags", NULL);
    return node;
  }
  node->op = flags;
  Compilation check = {node->name->chars, node->name->length, flags, .is_only_checked = true};
  if (regexp_compile(compiler->memory, &check) == PATTERN_INVALID) {
    report(compiler, COMPILE_SYNTAX_ERROR, span, "%s", check.message.bytes);
  }
  if ((compiler->pattern_work += check.work) > MAX_WORK_ON_PATTERNS) {
    report(compiler, COMPILE_LIMIT, span, "The regular expressions take too long to check", NULL);
  }
  compilation_free(compiler->memory, &check);
  advance(parser);
  return node;
}

static Node *parse_primary(Parser *parser, bool allows_calls) {
  Node *node;
  switch (parser->token.type) {
    case TOKEN_NULL:
    case TOKEN_FALSE:
    case TOKEN_TRUE:
    case TOKEN_NUMBER:
    case TOKEN_STRING: return parse_constant(parser);
    case TOKEN_TEMPLATE:
    case TOKEN_TEMPLATE_END: return parse_template(parser, NULL, parser->token.span.start);
    case TOKEN_OPEN_BRACKET: return parse_array(parser, false);
    case TOKEN_OPEN_BRACE: return parse_object(parser, false);
    case TOKEN_CLASS: return parse_class(parser, false);
    case TOKEN_NEW: return parse_new(parser);
    case TOKEN_SUPER: return parse_super(parser, allows_calls);
    case TOKEN_PERCENT: return parse_runtime_call(parser);
    case TOKEN_BIGINT: return unsupported(parser, "BigInt is");
    case TOKEN_IMPORT: return unsupported(parser, peek(parser) == TOKEN_DOT ? "import.meta is" : "import() is");
    case TOKEN_SLASH:
    case TOKEN_SLASH_ASSIGN: return parse_regexp(parser);
    case TOKEN_OPEN_PAREN:
      advance(parser);
      node = parse_expression(parser, ANYWHERE);
      node->flags |= IS_PARENTHESIZED;
      expect(parser, TOKEN_CLOSE_PAREN);
      return node;
    case TOKEN_PRIVATE_NAME:
      if (peek(parser) != TOKEN_IN) fail_unexpected(parser);
      __attribute__((fallthrough));
    case TOKEN_THIS:
      node = node_name(parser->compiler, parser->token.name, parser->token.span);
      advance(parser);
      return node;
    default:
      if (sees_function(parser)) return parse_function(parser, NULL);
      return enum_member(parser, parse_identifier(parser));
  }
}

static Node *parse_dotted_key(Parser *parser, const Node *object) {
  bool is_private = sees(parser, TOKEN_PRIVATE_NAME);
  if (is_private && object->kind == NODE_SUPER) fail_here(parser, "Unexpected private field");
  if (!is_private && !is_word(parser->token.type)) fail_unexpected(parser);
  Node *key = (is_private ? node_name : node_string)(parser->compiler, parser->token.name, parser->token.span);
  advance(parser);
  return key;
}

// V8 points at the name before a call's parenthesis, if there is one.
static uint32_t call_position(const Parser *parser, const Node *callee) {
  const Node *last = callee->kind == NODE_MEMBER ? callee->key : callee;
  bool is_name = last->kind == NODE_NAME ||
                 (last != callee && is_constant(last, CONSTANT_STRING) && is_identifier(last->name->token));
  return is_name && last->span.end == parser->token.previous_end ? last->span.start : parser->token.span.start;
}

static Node *parse_link(Parser *parser, Node *left, bool allows_calls, bool is_optional) {
  Node *link = node_pair(parser->compiler, NODE_MEMBER, 0, parser->token.span, left, NULL);
  if (allows_calls && sees(parser, TOKEN_OPEN_PAREN)) {
    link->kind = NODE_CALL;
    link->position = call_position(parser, left);
    link->arguments = parse_arguments(parser);
  } else if (accept(parser, TOKEN_OPEN_BRACKET)) {
    link->key = parse_expression(parser, ANYWHERE);
    expect(parser, TOKEN_CLOSE_BRACKET);
  } else {
    if (!is_optional) advance(parser);
    link->key = parse_dotted_key(parser, left);
    link->position = link->key->position;
  }
  if (is_optional) link->flags = IS_OPTIONAL;
  return link;
}

Node *parse_postfix(Parser *parser, bool allows_calls) {
  uint32_t start = parser->token.span.start;
  Node *node = parse_primary(parser, allows_calls);
  bool is_chain = false;
  for (;;) {
    bool is_optional = allows_calls && accept(parser, TOKEN_QUESTION_DOT);
    is_chain |= is_optional;
    bool had_types = skip_type_arguments(parser);
    if (is_template(parser->token.type)) {
      if (is_chain) fail_here(parser, "Invalid tagged template on optional chain");
      node = parse_template(parser, node, start);
    } else if (is_optional || sees(parser, TOKEN_DOT) || sees(parser, TOKEN_OPEN_BRACKET) ||
               (allows_calls && sees(parser, TOKEN_OPEN_PAREN))) {
      node = parse_link(parser, node, allows_calls, is_optional);
      node->span = span_from(parser, start);
      node = enum_member(parser, node);
    } else if (parser->is_typescript && sees_on_line(parser, TOKEN_NOT)) {
      advance(parser);
    } else if (!had_types) {
      return is_chain ? node_pair(parser->compiler, NODE_OPTIONAL_CHAIN, 0, node->span, node, NULL) : node;
    }
  }
}
