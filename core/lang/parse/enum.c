// An enum becomes the stores that tsc writes for it, so its object has the same map:
//
//   enum E { A, B = "b" }   ->   var E = (E || (E = {}), E[E.A = 0] = "A", E.B = "b", E);
#include "lang/parse/parser.h"
#include "lang/scope.h"

static Name *member_key(Parser *parser, Name *enum_name, Name *member) {
  Compiler *compiler = parser->compiler;
  return name_tuple(compiler, ENUM_MEMBER, string_constant(compiler, enum_name), string_constant(compiler, member));
}

static Node *member_of_enum(Parser *parser, Node *key) {
  Compiler *compiler = parser->compiler;
  return node_pair(compiler, NODE_MEMBER, 0, key->span, node_name(compiler, parser->enum_name, key->span), key);
}

static Node *assign(Parser *parser, Node *target, Node *value) {
  return node_pair(parser->compiler, NODE_ASSIGN, TOKEN_ASSIGN, target->span, target, value);
}

Node *enum_member(Parser *parser, Node *reference) {
  if (!parser->enum_name || parser->compiler->has_failed) return reference;
  Name *owner = parser->enum_name;
  Name *member = reference->name;
  if (reference->kind == NODE_MEMBER && reference->object->kind == NODE_NAME) {
    owner = reference->object->name;
    member = key_name(reference->key);
  }
  const Node *value = member ? member_key(parser, owner, member)->node : NULL;
  if (!value) return reference;
  if (value->kind != NODE_CONSTANT) {
    return reference->kind == NODE_NAME ? member_of_enum(parser, node_string(parser->compiler, member, reference->span))
                                        : reference;
  }
  Node *copy = node_constant(parser->compiler, value->op, reference->span);
  copy->name = value->name;
  copy->number = value->number;
  return copy;
}

// tsc gives a member no reverse mapping if its value is a string on the face of it.
static bool is_plainly_string(const Node *value) {
  if (value->kind != NODE_ARITHMETIC) return value->kind == NODE_TEMPLATE || is_constant(value, CONSTANT_STRING);
  bool is_string = is_plainly_string(value->left);
  for (const Node *operation = value->right; operation; operation = operation->next) {
    is_string = operation->op == TOKEN_PLUS && (is_string || is_plainly_string(operation->operand));
  }
  return is_string;
}

static Node *parse_value(Parser *parser, const Node *previous, Span span) {
  Compiler *compiler = parser->compiler;
  if (accept(parser, TOKEN_ASSIGN)) return parse_assignment(parser, ANYWHERE);
  if (!previous) return node_number(compiler, 0, span);
  if (is_constant(previous, CONSTANT_NUMBER)) return node_number(compiler, previous->number + 1, span);
  fail_span(parser, span, "Enum member must have initializer", NULL);
  return node_number(compiler, 0, span);
}

Node *parse_enum(Parser *parser) {
  Compiler *compiler = parser->compiler;
  uint32_t start = parser->token.span.start;
  accept(parser, TOKEN_CONST);
  advance(parser);
  Node *name = parse_identifier(parser);
  Span head = span_from(parser, start);
  Name *outer = parser->enum_name;
  parser->enum_name = name->name;

  Node *existing = node_name(compiler, name->name, head);
  existing->next = assign(parser, node_name(compiler, name->name, head), node_new(compiler, NODE_OBJECT, head));
  NodeList stores = {0};
  list_add(&stores, node_pair(compiler, NODE_LOGICAL, TOKEN_OR, head, existing, NULL));
  expect(parser, TOKEN_OPEN_BRACE);
  for (Node *value = NULL; list_continues(parser, TOKEN_CLOSE_BRACE); expect_separator(parser, TOKEN_CLOSE_BRACE)) {
    if (!is_word(parser->token.type) && !sees(parser, TOKEN_STRING)) fail_unexpected(parser);
    Node *key = node_string(compiler, parser->token.name, parser->token.span);
    advance(parser);
    value = member_key(parser, name->name, key->name)->node = parse_value(parser, value, key->span);
    Node *store = assign(parser, member_of_enum(parser, key), value);
    if (!compiler->has_failed && !is_plainly_string(value)) {
      store = assign(parser, member_of_enum(parser, store), node_string(compiler, key->name, key->span));
    }
    list_add(&stores, store);
  }
  list_add(&stores, node_name(compiler, name->name, head));
  parser->enum_name = outer;
  Node *value = node_pair(compiler, NODE_SEQUENCE, TOKEN_COMMA, head, stores.first, NULL);
  return make_declaration(parser, VARIABLE_VAR, assign(parser, name, value), head);
}
