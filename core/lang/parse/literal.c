// Constants, templates, and array and object literals with the binding patterns that look like them.
#include "lang/parse/parser.h"

static void report_doubt(Parser *parser) {
  if (parser->token.doubt) fail_span(parser, parser->token.doubt_span, parser->token.doubt, NULL);
}

Node *parse_constant(Parser *parser) {
  const Token *token = &parser->token;
  Node *node = node_number(parser->compiler, token->number, token->span);
  node->name = token->name;
  if (token->type == TOKEN_STRING) node->op = CONSTANT_STRING;
  if (token->type == TOKEN_NULL) node->op = CONSTANT_NULL;
  if (token->type == TOKEN_FALSE) node->op = CONSTANT_FALSE;
  if (token->type == TOKEN_TRUE) node->op = CONSTANT_TRUE;
  if (parser->is_strict) report_doubt(parser);
  advance(parser);
  return node;
}

// A tagged template is a call.
Node *parse_template(Parser *parser, Node *tag, uint32_t start) {
  Compiler *compiler = parser->compiler;
  Node *node = start_node(parser, tag ? NODE_TEMPLATE_PARTS : NODE_TEMPLATE);
  NodeList strings = {0};
  NodeList raw = {0};
  NodeList arguments = {node, node};
  while (is_template(parser->token.type)) {
    const Token *part = &parser->token;
    if (!tag) report_doubt(parser);
    list_add(&strings, part->doubt ? node_constant(compiler, CONSTANT_UNDEFINED, part->span)
                                   : node_string(compiler, part->name, part->span));
    if (tag) list_add(&raw, node_string(compiler, lex_raw_text(compiler, part), part->span));
    if (accept(parser, TOKEN_TEMPLATE_END)) break;
    advance(parser);
    Node *expression = parse_expression(parser, ANYWHERE);
    list_add(tag ? &arguments : &strings, expression);
    if (sees(parser, TOKEN_CLOSE_BRACE)) {
      lex_template_part(compiler, &parser->token);
    } else {
      fail_at(parser, expression, "Missing } in template expression");
    }
  }
  node->items = strings.first;
  node->value = raw.first;
  if (!tag) return strings.first && strings.first == strings.last ? strings.first : finish_node(parser, node);
  Node *call = node_pair(compiler, NODE_CALL, 0, span_from(parser, start), tag, node);
  call->position = node->position;
  return call;
}

Node *parse_binding(Parser *parser) {
  bool is_array = sees(parser, TOKEN_OPEN_BRACKET);
  if ((!is_array && !sees(parser, TOKEN_OPEN_BRACE)) || !descend(parser)) {
    return parse_identifier(parser);
  }
  Node *pattern = (is_array ? parse_array : parse_object)(parser, true);
  ascend(parser);
  return pattern;
}

Node *parse_default(Parser *parser, Node *target, int place) {
  if (!accept(parser, TOKEN_ASSIGN)) return target;
  return make_assignment(parser, target, parse_assignment(parser, place));
}

static Node *parse_element(Parser *parser, bool is_binding) {
  Span start = parser->token.span;
  bool is_spread = accept(parser, TOKEN_ELLIPSIS);
  Node *element =
      is_binding ? parse_default(parser, parse_binding(parser), ANYWHERE) : parse_assignment(parser, ANYWHERE);
  if (!is_spread) return element;
  Node *spread = node_pair(parser->compiler, NODE_SPREAD, 0, span_from(parser, start.start), element, NULL);
  if (sees(parser, TOKEN_COMMA)) spread->flags = HAS_TRAILING_COMMA;
  return spread;
}

Node *parse_array(Parser *parser, bool is_binding) {
  Node *array = start_node(parser, NODE_ARRAY);
  NodeList items = {0};
  array->flags = IS_CONSTANT;
  advance(parser);
  while (list_continues(parser, TOKEN_CLOSE_BRACKET)) {
    list_add(&items, sees(parser, TOKEN_COMMA) ? node_constant(parser->compiler, CONSTANT_HOLE, parser->token.span)
                                               : parse_element(parser, is_binding));
    if (!is_compile_time_value(items.last)) array->flags = 0;
    expect_separator(parser, TOKEN_CLOSE_BRACKET);
  }
  array->items = items.first;
  return finish_node(parser, array);
}

static bool is_plain_key(TokenType type) { return token_is(type, IS_WORD | IS_LITERAL) || type == TOKEN_PRIVATE_NAME; }

bool starts_key(TokenType type) { return is_plain_key(type) || type == TOKEN_OPEN_BRACKET || type == TOKEN_STAR; }

// A key without brackets becomes a string, unless it is private.
static void parse_key(Parser *parser, Node *entry) {
  Compiler *compiler = parser->compiler;
  const Token *token = &parser->token;
  if (accept(parser, TOKEN_OPEN_BRACKET)) {
    entry->flags |= IS_COMPUTED;
    entry->entry_key = parse_assignment(parser, ANYWHERE);
    expect(parser, TOKEN_CLOSE_BRACKET);
    return;
  }
  if (!is_plain_key(token->type)) fail_unexpected(parser);
  if (parser->is_strict) report_doubt(parser);
  bool is_string = !sees(parser, TOKEN_NUMBER) && !sees(parser, TOKEN_BIGINT);
  entry->name = is_string ? token->name : name_format(compiler, "%g", token->number);
  entry->entry_key = (sees(parser, TOKEN_PRIVATE_NAME) ? node_name : node_string)(compiler, entry->name, token->span);
  advance(parser);
}

Node *parse_entry_head(Parser *parser) {
  Node *entry = start_node(parser, NODE_ENTRY);
  if (sees(parser, TOKEN_ASYNC) && starts_key(peek_on_line(parser))) {
    entry->flags = IS_ASYNC;
    advance(parser);
  }
  if (accept(parser, TOKEN_STAR)) entry->flags |= IS_GENERATOR;
  if (entry->flags) {
    entry->op = ENTRY_METHOD;
  } else if ((sees(parser, TOKEN_GET) || sees(parser, TOKEN_SET)) && starts_key(peek(parser)) &&
             peek(parser) != TOKEN_STAR) {
    entry->op = sees(parser, TOKEN_GET) ? ENTRY_GETTER : ENTRY_SETTER;
    advance(parser);
  }
  parse_key(parser, entry);
  accept_in_typescript(parser, TOKEN_QUESTION);
  if (entry->op == ENTRY_VALUE &&
      (sees(parser, TOKEN_OPEN_PAREN) || (parser->is_typescript && sees(parser, TOKEN_LESS)))) {
    entry->op = ENTRY_METHOD;
  }
  return entry;
}

static Node *parse_entry(Parser *parser, Node *object, bool is_binding) {
  bool may_be_shorthand = is_identifier(parser->token.type);
  if (sees(parser, TOKEN_PRIVATE_NAME)) fail_unexpected(parser);
  Node *entry = parse_entry_head(parser);
  if (entry->op != ENTRY_VALUE && !is_binding) {
    if (!object->name) object->name = name_hidden(parser->compiler, ".home");
    entry->value = parse_method(parser, entry, object->name, NULL);
    if (!entry->value || is_private_name(entry->entry_key)) fail_unexpected(parser);
  } else if (entry->op == ENTRY_VALUE && accept(parser, TOKEN_COLON)) {
    if (sees(parser, TOKEN_ELLIPSIS)) fail_unexpected(parser);
    entry->value = parse_element(parser, is_binding);
    Function *function = anonymous_function(entry->value);
    if (entry->name && entry->name->token == TOKEN_PROTO) {
      entry->op = ENTRY_PROTOTYPE;
    } else if (function) {
      function->name = entry->name;
    }
  } else {
    if (entry->op != ENTRY_VALUE || !may_be_shorthand) fail_unexpected(parser);
    Node *name = copy_name(parser, entry);
    uint32_t position = parser->token.span.start;
    entry->value = parser->compiler->has_failed ? name : parse_default(parser, name, ANYWHERE);
    if (entry->value != name) {
      entry->value->flags = IS_SHORTHAND;
      entry->value->position = position;
    }
  }
  return finish_node(parser, entry);
}

static bool is_constant_entry(const Node *entry) {
  if (entry->kind != NODE_ENTRY || entry->flags & IS_COMPUTED || !entry->value) return false;
  return entry->op == ENTRY_PROTOTYPE ? is_constant(entry->value, CONSTANT_NULL) : is_compile_time_value(entry->value);
}

Node *parse_object(Parser *parser, bool is_binding) {
  Node *object = start_node(parser, NODE_OBJECT);
  NodeList entries = {0};
  object->flags = IS_CONSTANT;
  advance(parser);
  while (list_continues(parser, TOKEN_CLOSE_BRACE)) {
    list_add(&entries, sees(parser, TOKEN_ELLIPSIS) ? parse_element(parser, is_binding)
                                                    : parse_entry(parser, object, is_binding));
    if (!is_constant_entry(entries.last)) object->flags = 0;
    expect_separator(parser, TOKEN_CLOSE_BRACE);
  }
  object->items = entries.first;
  return finish_node(parser, object);
}
