// Operators, from the comma down to the unary ones.
#include <math.h>

#include "lang/operators.h"
#include "lang/parse/parser.h"
#include "text/number.h"

enum { BITWISE_OR = 4, EQUALITY = 7, RELATIONAL = 8 };

static int precedence(const Parser *parser, int place) {
  // clang-format off
  static const uint8_t levels[TOKEN_COUNT] = {
      [TOKEN_NULLISH] = 1, [TOKEN_OR] = 2, [TOKEN_AND] = 3, [TOKEN_BAR] = BITWISE_OR, [TOKEN_CARET] = 5,
      [TOKEN_AMPERSAND] = 6, [TOKEN_SHIFT_LEFT] = 9, [TOKEN_SHIFT_RIGHT] = 9, [TOKEN_SHIFT_UNSIGNED] = 9,
      [TOKEN_PLUS] = 10, [TOKEN_MINUS] = 10, [TOKEN_STAR] = 11, [TOKEN_SLASH] = 11, [TOKEN_PERCENT] = 11,
      [TOKEN_POWER] = 12};
  // clang-format on
  TokenType type = parser->token.type;
  if (levels[type]) return levels[type];
  if (token_is(type, IS_EQUALITY)) return EQUALITY;
  if (token_is(type, IS_RELATIONAL)) return RELATIONAL;
  if (type == TOKEN_AS || type == TOKEN_SATISFIES) {
    return parser->is_typescript && !parser->token.follows_newline ? RELATIONAL : 0;
  }
  return type == TOKEN_INSTANCEOF || (type == TOKEN_IN && !(place & BEFORE_IN)) ? RELATIONAL : 0;
}

// V8: Parser::ShortcutNumericLiteralBinaryExpression. A folded number is a Smi if it fits, which a reader can see.
static double fold(const Parser *parser, TokenType op, double left, double right) {
  Opcode opcode = opcode_of_operator(op);
  if (!is_bit_operation(opcode)) return any_arithmetic(parser->compiler->options->math, opcode, left, right);
  return (double)bit_operation(opcode, number_to_int32(left), number_to_int32(right));
}

// V8: Parser::BuildUnaryExpression.
static Node *fold_unary(Parser *parser, Node *node) {
  const Node *operand = node->operand;
  if (node->op == TOKEN_NOT && operand->kind == NODE_CONSTANT) {
    return node_constant(parser->compiler, constant_is_truthy(operand) ? CONSTANT_FALSE : CONSTANT_TRUE, node->span);
  }
  if (is_word(node->op) || !is_constant(operand, CONSTANT_NUMBER)) return node;
  double number = node->op == TOKEN_TILDE ? ~number_to_int32(operand->number) : operand->number;
  return node_number(parser->compiler, node->op == TOKEN_MINUS ? -number : number, node->span);
}

// Outside async functions `await` is a plain name, unless an operand follows it.
static bool sees_await(Parser *parser) {
  if (!sees(parser, TOKEN_AWAIT)) return false;
  if (parser->function->is_async) return true;
  TokenType next = peek_on_line(parser);
  bool is_top_level = parser->function->kind == FUNCTION_SCRIPT;
  if (is_top_level && (next == TOKEN_OPEN_PAREN || next == TOKEN_OPEN_BRACKET)) return true;
  if (!token_is(next, IS_WORD | IS_LITERAL) || next == TOKEN_IN || next == TOKEN_INSTANCEOF || next == TOKEN_OF) {
    return false;
  }
  if (!is_top_level) fail_here(parser, "await is only valid in async functions and the top level bodies of modules");
  return true;
}

static Node *parse_unary(Parser *parser);

static Node *parse_prefixed(Parser *parser, NodeKind kind) {
  Node *node = start_node(parser, kind);
  node->op = parser->token.type;
  node->name = parser->token.name;
  if (!descend(parser)) return parse_identifier(parser);
  if (node->op == TOKEN_LESS) {
    skip_type_parameters(parser);
  } else {
    advance(parser);
  }
  node->operand = parse_unary(parser);
  ascend(parser);
  if (kind != NODE_UPDATE && sees(parser, TOKEN_POWER)) {
    node->span.end = parser->token.span.end;
    fail_at(parser, node,
            "Unary operator used immediately before exponentiation expression. Parenthesis must be used to "
            "disambiguate operator precedence");
  }
  return finish_node(parser, node);
}

static Node *parse_unary(Parser *parser) {
  switch (parser->token.type) {
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_NOT:
    case TOKEN_TILDE:
    case TOKEN_TYPEOF:
    case TOKEN_VOID:
    case TOKEN_DELETE: {
      Node *node = parse_prefixed(parser, NODE_UNARY);
      return node->operand ? fold_unary(parser, node) : node;
    }
    case TOKEN_INCREMENT:
    case TOKEN_DECREMENT: return parse_prefixed(parser, NODE_UPDATE);
    case TOKEN_LESS:
      parser->last_tag = parser->token.span.end;
      if (parser->is_typescript) {
        Node *assertion = parse_prefixed(parser, NODE_UNARY);
        return assertion->operand ? assertion->operand : assertion;
      }
      break;
    default:
      if (sees_await(parser)) return parse_prefixed(parser, NODE_UNSUPPORTED);
  }
  uint32_t start = parser->token.span.start;
  Node *operand = parse_postfix(parser, true);
  if (!sees_on_line(parser, TOKEN_INCREMENT) && !sees_on_line(parser, TOKEN_DECREMENT)) return operand;
  Node *node = node_pair(parser->compiler, NODE_UPDATE, parser->token.type, (Span){start, 0}, operand, NULL);
  node->flags = IS_POSTFIX;
  node->position = parser->token.span.start;
  advance(parser);
  return finish_node(parser, node);
}

static bool mixes_nullish(TokenType op, const Node *operand) {
  return operand->kind == NODE_LOGICAL && !(operand->flags & IS_PARENTHESIZED) &&
         (op == TOKEN_NULLISH) != (operand->op == TOKEN_NULLISH);
}

static Node *parse_binary(Parser *parser, int place, int lowest) {
  Compiler *compiler = parser->compiler;
  uint32_t start = parser->token.span.start;
  Node *left = parse_unary(parser);
  Node *last = NULL;  // Of the run in `left`, while more operands can join it.
  for (int level; (level = precedence(parser, place)) >= lowest && descend(parser);) {
    Node *operation = start_node(parser, NODE_OPERATION);
    TokenType op = operation->op = parser->token.type;
    operation->name = parser->token.name;
    advance(parser);
    if (is_identifier(op)) skip_type(parser);
    int right_level = op == TOKEN_NULLISH ? BITWISE_OR : level + (op != TOKEN_POWER);
    Node *right = is_identifier(op) ? NULL : parse_binary(parser, place, right_level);
    ascend(parser);
    if (!right) continue;
    Span span = span_from(parser, start);
    if (is_logical(op)) {
      if (mixes_nullish(op, left)) fail_at(parser, operation, "Unexpected token '%s'");
      if (!last || left->kind != NODE_LOGICAL || left->op != op) {
        last = left;
        left = node_pair(compiler, NODE_LOGICAL, op, span, left, NULL);
      }
      last = last->next = right;
    } else if (!token_is(op, IS_ARITHMETIC)) {
      left = node_pair(compiler, NODE_COMPARISON, op, span, left, right);
      left->position = operation->position;
    } else if (is_constant(left, CONSTANT_NUMBER) && is_constant(right, CONSTANT_NUMBER)) {
      left->number = fold(parser, op, left->number, right->number);
    } else {
      operation->operand = right;
      if (last && left->kind == NODE_ARITHMETIC) {
        last->next = operation;
      } else {
        left = node_pair(compiler, NODE_ARITHMETIC, op, span, left, operation);
      }
      last = operation;
    }
    left->span = span;
  }
  return left;
}

static Node *parse_yield(Parser *parser, int place) {
  Node *node = start_node(parser, NODE_UNSUPPORTED);
  node->name = parser->token.name;
  advance(parser);
  if (!sees_statement_end(parser) && !token_is(parser->token.type, IS_SEPARATOR) && !sees(parser, TOKEN_CLOSE_PAREN) &&
      !sees(parser, TOKEN_CLOSE_BRACKET) && !sees(parser, TOKEN_IN)) {
    accept(parser, TOKEN_STAR);
    node->operand = parse_assignment(parser, place);
  }
  return finish_node(parser, node);
}

// A long owner is left out: it would be copied for each of its members.
Name *qualified_name(Compiler *compiler, const Name *owner, Name *key) {
  enum { MAX_OWNER_LENGTH = 200 };
  if (!owner || owner->length > MAX_OWNER_LENGTH) return key;
  return name_format(compiler, "%s.%s", owner->chars, key ? key->chars : "<computed>");
}

// V8 calls the function in `Point.prototype.move = function () {}` "Point.move".
static Name *inferred_name(Compiler *compiler, const Node *target, int depth) {
  enum { MAX_PARTS = 8 };
  if (target->kind == NODE_NAME) return is_this(target) ? NULL : target->name;
  if (target->kind != NODE_MEMBER || depth == MAX_PARTS) return NULL;
  Name *owner = inferred_name(compiler, target->object, depth + 1);
  Name *key = key_name(target->key);
  return key && key->token == TOKEN_PROTOTYPE ? owner : qualified_name(compiler, owner, key);
}

Node *make_assignment(Parser *parser, Node *target, Node *value) {
  Function *function = value ? anonymous_function(value) : NULL;
  if (function && target->kind == NODE_NAME && !(target->flags & IS_PARENTHESIZED)) {
    function->name = target->name;
  } else if (function) {
    function->inferred_name = inferred_name(parser->compiler, target, 0);
  }
  return node_pair(parser->compiler, NODE_ASSIGN, TOKEN_ASSIGN, span_from(parser, target->span.start), target, value);
}

static Node *parse_conditional_or_assignment(Parser *parser, int place) {
  Span start = parser->token.span;
  Node *left = parse_binary(parser, place, 1);
  TokenType op = parser->token.type;
  uint32_t position = parser->token.span.start;
  Node *node;
  if (accept(parser, TOKEN_QUESTION)) {
    node = node_pair(parser->compiler, NODE_CONDITIONAL, 0, start, left, parse_assignment(parser, BEFORE_COLON));
    expect(parser, TOKEN_COLON);
    node->otherwise = parse_assignment(parser, place);
  } else if (token_is(op, IS_ASSIGNMENT)) {
    advance(parser);
    Node *value = parse_assignment(parser, place);
    TokenType operation = operator_of_assignment(op);
    node = make_assignment(parser, left, token_is(operation, IS_ARITHMETIC) ? NULL : value);
    node->value = value;
    node->op = operation;
    node->position = position;
  } else {
    if (sees_on_line(parser, TOKEN_ARROW)) fail_at(parser, left, "Malformed arrow function parameter list");
    return left;
  }
  node->span = span_from(parser, start.start);
  return node;
}

Node *parse_assignment(Parser *parser, int place) {
  if (!descend(parser)) return parse_identifier(parser);
  bool is_yield = sees(parser, TOKEN_YIELD) && parser->function->is_generator;
  Node *node = is_yield ? parse_yield(parser, place) : parse_arrow(parser, place);
  if (!node) node = parse_conditional_or_assignment(parser, place);
  ascend(parser);
  return node;
}

Node *parse_expression(Parser *parser, int place) {
  Span start = parser->token.span;
  Node *last = parse_assignment(parser, place);
  if (!sees(parser, TOKEN_COMMA)) return last;
  Node *sequence = node_pair(parser->compiler, NODE_SEQUENCE, TOKEN_COMMA, start, last, NULL);
  while (accept(parser, TOKEN_COMMA)) last = last->next = parse_assignment(parser, place);
  return finish_node(parser, sequence);
}
