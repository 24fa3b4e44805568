// As in V8, a class's fields become the statements of two hidden functions: one for instances and one for the class.
#include "lang/parse/parser.h"

typedef struct {
  Function *function;
  NodeList body;
} Initializer;

typedef struct {
  Class *class;
  NodeList members;
  Initializer instance;
  Initializer statics;
  NodeList assignments;  // Of instance fields, where TypeScript moves them into the constructor.
} ClassParts;

static Node *hidden_variable(Parser *parser, const char *name) {
  return node_name(parser->compiler, name_hidden(parser->compiler, name), parser->token.span);
}

static Function *initializer_new(Parser *parser, const Node *home, const char *name) {
  Function *function = function_new(parser, FUNCTION_METHOD);
  function->is_initializer = true;
  function->home = home->name;
  function->name = name_hidden(parser->compiler, name);
  return function;
}

static Node *make_field(Parser *parser, Node *key, Node *value, Span span) {
  Node *field = node_pair(parser->compiler, NODE_FIELD, 0, span, key, value);
  field->receiver = word_node(parser, TOKEN_THIS, span);
  return field;
}

// `this[key] = value;`
static Node *make_store(Parser *parser, Node *key, Node *value, Span span) {
  Node *member = node_pair(parser->compiler, NODE_MEMBER, 0, span, word_node(parser, TOKEN_THIS, span), key);
  return make_statement(parser, node_pair(parser->compiler, NODE_ASSIGN, TOKEN_ASSIGN, span, member, value));
}

static bool assigns_fields(const Parser *parser) {
  return parser->is_typescript && parser->compiler->options->assigns_class_fields;
}

static void parse_field(Parser *parser, ClassParts *parts, Node *entry, bool is_erased) {
  Compiler *compiler = parser->compiler;
  bool is_static = entry->flags & IS_STATIC;
  Initializer *initializer = is_static ? &parts->statics : &parts->instance;
  accept_in_typescript(parser, TOKEN_NOT);
  skip_annotation(parser);
  Node *value = NULL;
  if (accept(parser, TOKEN_ASSIGN)) {
    Function *outer = parser->function;
    parser->function = initializer->function;
    value = parse_assignment(parser, ANYWHERE);
    parser->function = outer;
    if (anonymous_function(value)) anonymous_function(value)->name = entry->name;
  }
  expect_semicolon(parser);
  if (is_erased) return;

  Span span = finish_node(parser, entry)->span;
  Node *key = entry->entry_key;
  bool is_private = is_private_name(key);
  entry->op = ENTRY_FIELD;
  if (entry->flags & IS_COMPUTED) entry->value = hidden_variable(parser, ".key");
  if (entry->value || is_private) {
    list_add(&parts->members, entry);
    key = node_name(compiler, entry->value ? entry->value->name : key->name, key->span);
  }
  if (assigns_fields(parser) && !(is_private && is_static)) {
    if (value) list_add(is_static ? &initializer->body : &parts->assignments, make_store(parser, key, value, span));
    if (!is_private) return;
    key = copy_name(parser, key);
    value = NULL;
  }
  list_add(&initializer->body, make_field(parser, key, value, span));
  initializer->function->expected_properties++;
}

// The block is an arrow called at once, which gives it its own variables.
static void add_static_block(Parser *parser, ClassParts *parts) {
  Node *callee = parse_static_block(parser, parts->class->self->name);
  Node *statement = make_statement(parser, node_pair(parser->compiler, NODE_CALL, 0, callee->span, callee, NULL));
  statement->flags = IS_SILENT;
  list_add(&parts->statics.body, statement);
}

static const char *name_fault(const Node *entry) {
  const Name *name = entry->name;
  bool is_static = entry->flags & IS_STATIC;
  if (!name) return NULL;
  if (name->token == TOKEN_PROTOTYPE && is_static) return "Classes may not have a static property named 'prototype'";
  if (name->token != TOKEN_CONSTRUCTOR) return NULL;
  if (entry->op == ENTRY_VALUE) return "Classes may not have a field named 'constructor'";
  if (is_static) return NULL;
  if (is_accessor(entry)) return "Class constructor may not be an accessor";
  if (entry->flags & IS_GENERATOR) return "Class constructor may not be a generator";
  return entry->flags & IS_ASYNC ? "Class constructor may not be an async method" : NULL;
}

static void parse_class_method(Parser *parser, ClassParts *parts, Node *entry) {
  Class *class = parts->class;
  bool is_static = entry->flags & IS_STATIC;
  Name *home = (is_static ? class->self : class->prototype)->name;
  if (!is_static && entry->name && entry->name->token == TOKEN_CONSTRUCTOR) {
    if (class->constructor) fail_at(parser, entry->entry_key, "A class may only have one constructor");
    class->constructor = parse_method(parser, entry, home, class);
    return;
  }
  entry->value = parse_method(parser, entry, home, NULL);
  if (!entry->value) return;
  if (class->binding && entry->name && !is_accessor(entry)) {
    entry->value->function->inferred_name = qualified_name(parser->compiler, class->binding->name, entry->name);
  }
  list_add(&parts->members, finish_node(parser, entry));
  if (is_private_name(entry->entry_key) && !is_static && !class->brand)
    class->brand = hidden_variable(parser, ".brand");
}

static bool starts_index_signature(Parser *parser) {
  advance(parser);
  return is_identifier(parser->token.type) && peek(parser) == TOKEN_COLON;
}

// `[key: string]: number;`
static bool skip_index_signature(Parser *parser) {
  if (!parser->is_typescript || !sees(parser, TOKEN_OPEN_BRACKET) || !look_ahead(parser, starts_index_signature))
    return false;
  skip_brackets(parser);
  skip_annotation(parser);
  expect_semicolon(parser);
  return true;
}

static void parse_member(Parser *parser, ClassParts *parts) {
  uint32_t start = parser->token.span.start;
  bool is_static = false;
  bool is_erased = false;
  for (;;) {
    TokenType modifier = parser->token.type;
    if (modifier == TOKEN_STATIC && !is_static && (starts_key(peek(parser)) || peek(parser) == TOKEN_OPEN_BRACE)) {
      is_static = accept(parser, TOKEN_STATIC);
    } else if (skip_modifier(parser)) {
      is_erased |= modifier == TOKEN_ABSTRACT || modifier == TOKEN_DECLARE;
    } else {
      break;
    }
  }
  if (sees(parser, TOKEN_ACCESSOR) && starts_key(peek_on_line(parser))) {
    refuse_here(parser, "Auto-accessors are");
  }
  if (is_static && sees(parser, TOKEN_OPEN_BRACE)) {
    add_static_block(parser, parts);
  } else if (!skip_index_signature(parser)) {
    Node *entry = parse_entry_head(parser);
    entry->span.start = start;
    if (is_static) entry->flags |= IS_STATIC;
    const char *fault = name_fault(entry);
    if (fault) fail_at(parser, entry->entry_key, fault);
    if (entry->op == ENTRY_VALUE) {
      parse_field(parser, parts, entry, is_erased);
    } else {
      parse_class_method(parser, parts, entry);
    }
  }
}

// A derived one is `constructor(...arguments) { super(...arguments); }`.
static Node *make_default_constructor(Parser *parser, Class *class, Span span) {
  Compiler *compiler = parser->compiler;
  Function *function = function_new(parser, constructor_kind(class));
  function->class = class;
  if (class->heritage) {
    Name *name = name_hidden(compiler, ".arguments");
    Node *spread = node_pair(compiler, NODE_SPREAD, 0, span, node_name(compiler, name, span), NULL);

    function->parameters = node_pair(compiler, NODE_SPREAD, 0, span, node_name(compiler, name, span), NULL);
    function->has_complex_parameters = true;
    function->body = make_statement(parser, make_super_call(parser, spread, span));
    function->body->flags = IS_SILENT;
  }
  return function_node(parser, function);
}

// TypeScript's stores go straight after `super(...)`, or else first.
static void insert_stores(Function *constructor, NodeList stores) {
  if (!stores.first) return;
  Node **place = &constructor->body;
  for (Node *statement = constructor->body; statement; statement = statement->next) {
    if (statement->kind == NODE_EXPRESSION && statement->operand->kind == NODE_SUPER_CALL) place = &statement->next;
  }
  stores.last->next = *place;
  *place = stores.first;
}

static Node *finish_initializer(Parser *parser, const Initializer *initializer, Span span) {
  initializer->function->body = initializer->body.first;
  initializer->function->span = span;
  return initializer->body.first ? function_node(parser, initializer->function) : NULL;
}

static void finish_class(Parser *parser, ClassParts *parts, Span span) {
  Compiler *compiler = parser->compiler;
  Class *class = parts->class;
  if (!class->constructor) class->constructor = make_default_constructor(parser, class, span);
  Function *constructor = class->constructor->function;
  constructor->name = class->binding ? class->binding->name : NULL;
  constructor->span = span;
  constructor->expected_properties = parts->instance.function->expected_properties;

  NodeList fields = {0};
  NodeList stores = {0};
  if (class->brand) {
    Name *brand = class->brand->name;
    list_add(&fields, make_field(parser, node_name(compiler, brand, span), node_name(compiler, brand, span), span));
    fields.first->flags = IS_SILENT;
  }
  for (const Node *parameter = constructor->parameter_properties.first; parameter; parameter = parameter->next) {
    Span where = parameter->span;
    Node *key = node_string(compiler, parameter->name, where);
    list_add(&stores, make_store(parser, key, copy_name(parser, parameter), where));
    if (assigns_fields(parser)) continue;
    list_add(&fields, make_field(parser, key, NULL, where));
    constructor->expected_properties++;
  }
  class->field_count = constructor->expected_properties;
  list_add(&fields, parts->instance.body.first);
  list_add(&stores, parts->assignments.first);
  insert_stores(constructor, stores);
  parts->instance.body = fields;
  class->members = parts->members.first;
  class->instance_fields = finish_initializer(parser, &parts->instance, span);
  class->static_fields = finish_initializer(parser, &parts->statics, span);
  if (class->instance_fields) class->initializer = hidden_variable(parser, ".initializer");
}

static void parse_class_head(Parser *parser, Class *class, bool needs_name) {
  advance(parser);
  bool sees_implements = parser->is_typescript && sees(parser, TOKEN_IMPLEMENTS);
  if (needs_name || (is_identifier(parser->token.type) && !sees_implements)) class->binding = parse_identifier(parser);
  skip_type_parameters(parser);
  if (accept(parser, TOKEN_EXTENDS) && descend(parser)) {
    class->heritage = parse_postfix(parser, true);
    ascend(parser);
    skip_type_parameters(parser);
  }
  if (accept_in_typescript(parser, TOKEN_IMPLEMENTS)) {
    do skip_type(parser);
    while (accept(parser, TOKEN_COMMA));
  }
}

Node *parse_class(Parser *parser, bool needs_name) {
  Node *node = start_node(parser, NODE_CLASS);
  Class *class = node->class = SCRATCH_NEW(parser->compiler, Class);
  bool was_strict = parser->is_strict;
  parser->is_strict = true;
  class->prototype = hidden_variable(parser, ".prototype");
  class->self = hidden_variable(parser, ".class");
  ClassParts parts = {
      .class = class,
      .instance.function = initializer_new(parser, class->prototype, "<instance_members_initializer>"),
      .statics.function = initializer_new(parser, class->self, "<static_initializer>"),
  };
  parse_class_head(parser, class, needs_name);
  finish_node(parser, node);
  expect(parser, TOKEN_OPEN_BRACE);
  while (list_continues(parser, TOKEN_CLOSE_BRACE)) {
    if (!accept(parser, TOKEN_SEMICOLON)) parse_member(parser, &parts);
  }
  finish_class(parser, &parts, span_from(parser, node->span.start));
  parser->is_strict = was_strict;
  return node;
}
