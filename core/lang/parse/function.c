#include <string.h>

#include "lang/parse/parser.h"

// What the parser knew of the code around a function.
typedef struct {
  Function *function;
  Breakable *breakables;
  bool is_strict;
} Surroundings;

static Surroundings enter_function(Parser *parser, Function *function) {
  Surroundings outer = {parser->function, parser->breakables, parser->is_strict};
  parser->function = function;
  parser->breakables = NULL;
  return outer;
}

static void leave_function(Parser *parser, Surroundings outer) {
  parser->function = outer.function;
  parser->breakables = outer.breakables;
  parser->is_strict = outer.is_strict;
}

Function *function_new(Parser *parser, FunctionKind kind) {
  Function *function = SCRATCH_NEW(parser->compiler, Function);
  function->kind = kind;
  function->file = parser->compiler->file;
  function->is_strict = parser->is_strict;
  function->span = parser->token.span;
  return function;
}

Node *function_node(Parser *parser, Function *function) {
  function->span.end = parser->token.previous_end;
  Node *node = node_new(parser->compiler, NODE_FUNCTION, function->span);
  node->function = function;
  return node;
}

static bool is_use_strict(const Parser *parser, const Node *directive) {
  static const char text[] = "use strict";
  Span span = directive->span;
  return span.end - span.start == sizeof text + 1 &&
         memcmp(parser->compiler->options->source.text + span.start + 1, text, sizeof text - 1) == 0;
}

Node *parse_body(Parser *parser, TokenType closer) {
  Function *function = parser->function;
  NodeList body = {0};
  bool is_prologue = true;
  while (list_continues(parser, closer)) {
    is_prologue = is_prologue && sees(parser, TOKEN_STRING);
    Node *statement = parse_item(parser);
    is_prologue = is_prologue && statement && statement->operand && is_constant(statement->operand, CONSTANT_STRING);
    if (!is_prologue) {
      list_add(&body, statement);
    } else if (is_use_strict(parser, statement->operand)) {
      if (function->has_complex_parameters) {
        fail_at(parser, statement->operand,
                "Illegal 'use strict' directive in function with non-simple parameter list");
      }
      function->is_strict = parser->is_strict = true;
    }
  }
  return body.first;
}

Node *parse_static_block(Parser *parser, Name *home) {
  Function *block = function_new(parser, FUNCTION_ARROW);
  block->home = home;
  block->is_initializer = true;
  Surroundings outer = enter_function(parser, block);
  advance(parser);
  block->body = parse_body(parser, TOKEN_CLOSE_BRACE);
  leave_function(parser, outer);
  return function_node(parser, block);
}

static Node *parse_parameter(Parser *parser) {
  Span start = parser->token.span;
  bool is_property = false;
  while (skip_modifier(parser)) is_property = true;
  bool is_rest = accept(parser, TOKEN_ELLIPSIS);
  Node *target = parse_binding(parser);
  accept_in_typescript(parser, TOKEN_QUESTION);
  skip_annotation(parser);
  if (is_property) {
    if (!parser->function->class || target->kind != NODE_NAME) {
      fail_at(parser, target, "A parameter property must be a plain name in a constructor");
    }
    list_add(&parser->function->parameter_properties,
             node_name(parser->compiler, target->name, span_from(parser, start.start)));
  }
  if (!is_rest) return parse_default(parser, target, ANYWHERE);
  if (sees(parser, TOKEN_ASSIGN)) fail_here(parser, "Rest parameter may not have a default initializer");
  if (sees(parser, TOKEN_COMMA)) fail_at(parser, target, "Rest parameter must be last formal parameter");
  return node_pair(parser->compiler, NODE_SPREAD, 0, start, target, NULL);
}

static void parse_parameters(Parser *parser) {
  NodeList parameters = {0};
  skip_type_parameters(parser);
  expect(parser, TOKEN_OPEN_PAREN);
  while (list_continues(parser, TOKEN_CLOSE_PAREN)) {
    if (parser->is_typescript && !parameters.first && accept(parser, TOKEN_THIS)) {
      skip_annotation(parser);
    } else {
      list_add(&parameters, parse_parameter(parser));
      parser->function->has_complex_parameters |= parameters.last->kind != NODE_NAME;
    }
    if (!sees(parser, TOKEN_CLOSE_PAREN) && !accept(parser, TOKEN_COMMA)) {
      bool is_end = sees(parser, TOKEN_END);
      is_end ? fail_here(parser, "missing ) after formal parameters") : fail_unexpected(parser);
    }
  }
  parser->function->parameters = parameters.first;
}

// Gives NULL for a signature with no body.
static Node *parse_parameters_and_body(Parser *parser, Function *function, bool may_be_signature) {
  Surroundings outer = enter_function(parser, function);
  parse_parameters(parser);
  skip_annotation(parser);
  bool is_signature = may_be_signature && parser->is_typescript && !sees(parser, TOKEN_OPEN_BRACE);
  if (is_signature) {
    expect_semicolon(parser);
  } else {
    expect(parser, TOKEN_OPEN_BRACE);
    function->body = parse_body(parser, TOKEN_CLOSE_BRACE);
  }
  leave_function(parser, outer);
  return is_signature ? NULL : function_node(parser, function);
}

bool sees_function(Parser *parser) {
  return sees(parser, TOKEN_FUNCTION) || sees_pair(parser, TOKEN_ASYNC, TOKEN_FUNCTION);
}

Node *parse_function(Parser *parser, Node **declared_name) {
  Function *function = function_new(parser, FUNCTION_NORMAL);
  function->is_async = accept(parser, TOKEN_ASYNC);
  advance(parser);
  function->is_generator = accept(parser, TOKEN_STAR);
  if (declared_name) {
    if (sees(parser, TOKEN_OPEN_PAREN))
      fail_at(parser, function_node(parser, function), "Function statements require a function name");
    *declared_name = parse_identifier(parser);
    function->name = (*declared_name)->name;
  } else if (is_identifier(parser->token.type)) {
    function->name = function->own_name = parse_identifier(parser)->name;
  }
  // Neither kind is a constructor.
  if (function->is_async || function->is_generator) function->kind = FUNCTION_METHOD;
  return parse_parameters_and_body(parser, function, declared_name);
}

static void check_accessor(Parser *parser, const Node *entry, const Node *parameters, uint32_t start) {
  const char *message = NULL;
  if (entry->op == ENTRY_GETTER) {
    if (parameters) message = "Getter must not have any formal parameters.";
  } else if (!parameters || parameters->next) {
    message = "Setter must have exactly one formal parameter.";
  } else if (parameters->kind == NODE_SPREAD) {
    message = "Setter function argument must not be a rest parameter";
  }
  if (message) fail_span(parser, (Span){start, start + 1}, message, NULL);
}

// `constructed` is the class, if this is its constructor.
Node *parse_method(Parser *parser, const Node *entry, Name *home, Class *constructed) {
  Function *function = function_new(parser, constructed ? constructor_kind(constructed) : FUNCTION_METHOD);
  uint32_t start = function->span.start;
  function->span.start = entry->position;
  function->is_async = entry->flags & IS_ASYNC;
  function->is_generator = entry->flags & IS_GENERATOR;
  function->home = home;
  function->class = constructed;
  function->name = entry->name;
  if (entry->name && is_accessor(entry)) {
    function->name = name_format(parser->compiler, entry->op == ENTRY_GETTER ? "get %s" : "set %s", entry->name->chars);
  }
  Node *node = parse_parameters_and_body(parser, function, true);
  if (is_accessor(entry)) check_accessor(parser, entry, function->parameters, start);
  return node;
}

static void parse_arrow_body(Parser *parser, int place) {
  Function *arrow = parser->function;
  expect(parser, TOKEN_ARROW);
  if (accept(parser, TOKEN_OPEN_BRACE)) {
    arrow->body = parse_body(parser, TOKEN_CLOSE_BRACE);
    return;
  }
  arrow->body = start_node(parser, NODE_RETURN);
  arrow->body->operand = parse_assignment(parser, place);
  finish_node(parser, arrow->body);
}

// Most identifiers are followed by no equals sign at all, which is quicker to see than the next token.
static bool may_precede_arrow(const Parser *parser) {
  const char *source = parser->compiler->options->source.text;
  uint32_t at = parser->token.span.end;
  while (at < parser->compiler->file->span.end && source[at] == ' ') at++;
  return at < parser->compiler->file->span.end && !is_between(source[at], '(', '.');
}

// Takes parameters as its first guess. A wrong guess is remembered, so that nested ones are not made again and again.
Node *parse_arrow(Parser *parser, int place) {
  bool is_bracketed = sees(parser, TOKEN_OPEN_PAREN) || (parser->is_typescript && sees(parser, TOKEN_LESS));
  bool is_named = is_identifier(parser->token.type) && may_precede_arrow(parser) && peek_on_line(parser) == TOKEN_ARROW;
  bool is_async = !is_named && sees(parser, TOKEN_ASYNC) && !sees_function(parser) && peek_on_line(parser) != TOKEN_END;
  if (!is_bracketed && !is_named && !is_async) return NULL;
  Token mark = parser->token;
  Name *attempt = name_tuple(parser->compiler, ARROW_ATTEMPT, mark.span.start, parser->is_typescript);
  if (attempt->index != NO_INDEX) return NULL;

  Function *arrow = function_new(parser, FUNCTION_ARROW);
  arrow->home = parser->function->home;
  arrow->class = parser->function->class;
  arrow->is_async = is_async && accept(parser, TOKEN_ASYNC);
  Surroundings outer = enter_function(parser, arrow);
  bool has_type = false;
  if (is_identifier(parser->token.type)) {
    arrow->parameters = parse_identifier(parser);
  } else {
    parse_parameters(parser);
    has_type = skip_annotation(parser);
  }
  // In `a ? (b) : c => d` the colon is the conditional's, as no other follows.
  bool is_in_doubt = has_type && place & BEFORE_COLON;
  bool is_arrow = sees_on_line(parser, TOKEN_ARROW);
  if (is_arrow && is_in_doubt) parse_arrow_body(parser, place);
  is_arrow = keep_guess(parser, &mark, is_arrow && (!is_in_doubt || sees(parser, TOKEN_COLON)));
  if (is_arrow && !is_in_doubt) parse_arrow_body(parser, place);
  leave_function(parser, outer);
  if (is_arrow) return function_node(parser, arrow);
  attempt->index = 0;
  return NULL;
}
