#include "lang/parse/parser.h"
#include "lang/scope.h"

// A statement that `break` or `continue` can name.
struct Breakable {
  Breakable *outer;
  Node *statement;
  uint32_t body_start;
};

static Node *parse_statement(Parser *parser);

Node *make_statement(Parser *parser, Node *expression) {
  return node_pair(parser->compiler, NODE_EXPRESSION, 0, expression->span, expression, NULL);
}

static void hoist(Parser *parser, Node *declaration) {
  Function *function = parser->function;
  NodeLink *link = SCRATCH_NEW(parser->compiler, NodeLink);
  link->node = declaration;
  *(function->hoisted ? &function->last_hoisted->next : &function->hoisted) = link;
  function->last_hoisted = link;
}

Node *make_declaration(Parser *parser, int kind, Node *declarators, Span span) {
  Node *declaration = node_pair(parser->compiler, NODE_DECLARATION, kind, span, declarators, NULL);
  if (kind == VARIABLE_VAR) hoist(parser, declaration);
  return declaration;
}

static Node *finish_statement(Parser *parser, Node *statement) {
  expect_semicolon(parser);
  return finish_node(parser, statement);
}

static bool sees_declaration(Parser *parser) {
  if (sees_pair(parser, TOKEN_AWAIT, TOKEN_USING)) advance(parser);
  if (sees(parser, TOKEN_USING) && is_identifier(peek_on_line(parser)) && peek(parser) != TOKEN_OF) {
    refuse_here(parser, "Declarations with `using` are");
  }
  if (!sees(parser, TOKEN_LET)) return sees(parser, TOKEN_VAR) || sees(parser, TOKEN_CONST);
  TokenType next = peek(parser);
  return next == TOKEN_OPEN_BRACKET || next == TOKEN_OPEN_BRACE ||
         (is_word(next) && next != TOKEN_IN && next != TOKEN_INSTANCEOF);
}

static Node *parse_declaration(Parser *parser, int place) {
  uint32_t start = parser->token.span.start;
  VariableKind kind = sees(parser, TOKEN_VAR) ? VARIABLE_VAR : sees(parser, TOKEN_LET) ? VARIABLE_LET : VARIABLE_CONST;
  NodeList declarators = {0};
  do {
    advance(parser);
    Node *target = parse_binding(parser);
    if (parser->is_typescript && sees_on_line(parser, TOKEN_NOT)) advance(parser);
    skip_annotation(parser);
    Node *declarator = parse_default(parser, target, place);
    if (declarator == target) {
      declarator = make_assignment(parser, target, NULL);
      bool is_loop_variable = place == BEFORE_IN && (sees(parser, TOKEN_IN) || sees(parser, TOKEN_OF));
      if (!is_loop_variable && is_pattern(target))
        fail_at(parser, target, "Missing initializer in destructuring declaration");
      if (!is_loop_variable && kind == VARIABLE_CONST)
        fail_at(parser, target, "Missing initializer in const declaration");
    }
    list_add(&declarators, declarator);
  } while (sees(parser, TOKEN_COMMA));
  return make_declaration(parser, kind, declarators.first, span_from(parser, start));
}

static Node *parse_function_declaration(Parser *parser) {
  Node *declaration = start_node(parser, NODE_HOISTED);
  declaration->value = parse_function(parser, &declaration->target);
  return declaration->value ? declaration : NULL;
}

// In sloppy code a plain function in a block also makes a `var` (ECMAScript's Annex B).
static Node *parse_block_item(Parser *parser) {
  Node *item = parse_item(parser);
  if (item && item->kind == NODE_HOISTED && !parser->is_strict && item->value->function->kind == FUNCTION_NORMAL) {
    item->hoisted = copy_name(parser, item->target);
    hoist(parser, item);
  }
  return item;
}

Node *parse_block(Parser *parser) {
  Node *block = start_node(parser, NODE_BLOCK);
  NodeList body = {0};
  expect(parser, TOKEN_OPEN_BRACE);
  while (list_continues(parser, TOKEN_CLOSE_BRACE)) list_add(&body, parse_block_item(parser));
  block->body = body.first;
  return block;
}

static Node *parse_parenthesized(Parser *parser) {
  expect(parser, TOKEN_OPEN_PAREN);
  Node *expression = parse_expression(parser, ANYWHERE);
  expect(parser, TOKEN_CLOSE_PAREN);
  return expression;
}

// Sloppy code may have a function declaration here, which acts as if in a block.
static Node *parse_branch(Parser *parser) {
  if (parser->is_strict || !sees(parser, TOKEN_FUNCTION)) return parse_statement(parser);
  Node *block = start_node(parser, NODE_BLOCK);
  block->body = parse_block_item(parser);
  return block;
}

static Node *parse_if(Parser *parser) {
  Node *first = NULL;
  for (Node **place = &first;; place = &(*place)->otherwise) {
    if (!sees(parser, TOKEN_IF)) {
      *place = parse_branch(parser);
      return first;
    }
    Node *node = *place = start_node(parser, NODE_IF);
    advance(parser);
    node->test = parse_parenthesized(parser);
    finish_node(parser, node);
    node->then = parse_branch(parser);
    if (!accept(parser, TOKEN_ELSE)) return first;
  }
}

static Node *parse_breakable_body(Parser *parser, Node *statement, Node *parse_inner(Parser *)) {
  Breakable breakable = {parser->breakables, statement, parser->token.span.start};
  parser->breakables = &breakable;
  statement->body = parse_inner(parser);
  parser->breakables = breakable.outer;
  return statement;
}

static void parse_for_each_head(Parser *parser, Node *loop) {
  loop->kind = NODE_FOR_EACH;
  loop->op = parser->token.type;
  if (loop->target->kind == NODE_DECLARATION) {
    Node *declarator = loop->target->items;
    declarator->name = parser->token.name;
    if (declarator->next)
      fail_at(parser, declarator, "Invalid left-hand side in for-%s loop: Must have a single binding.");
    if (declarator->value) fail_at(parser, declarator, "for-%s loop variable declaration may not have an initializer.");
  }
  advance(parser);
  loop->value = (loop->op == TOKEN_OF ? parse_assignment : parse_expression)(parser, ANYWHERE);
}

static Node *parse_for(Parser *parser) {
  Node *loop = start_node(parser, NODE_FOR);
  advance(parser);
  Node *await = sees(parser, TOKEN_AWAIT) ? start_node(parser, NODE_UNSUPPORTED) : NULL;
  if (await) {
    await->name = parser->token.name;
    advance(parser);
  }
  expect(parser, TOKEN_OPEN_PAREN);
  bool is_declaration = sees_declaration(parser);
  if (!sees(parser, TOKEN_SEMICOLON))
    loop->start = (is_declaration ? parse_declaration : parse_expression)(parser, BEFORE_IN);
  if (loop->start && (sees(parser, TOKEN_IN) || sees(parser, TOKEN_OF))) {
    parse_for_each_head(parser, loop);
    if (await) {
      await->operand = loop->value;
      loop->value = await;
    }
  } else {
    if (loop->start && !is_declaration) loop->start = make_statement(parser, loop->start);
    expect(parser, await ? TOKEN_OF : TOKEN_SEMICOLON);
    if (!sees(parser, TOKEN_SEMICOLON)) loop->condition = parse_expression(parser, ANYWHERE);
    expect(parser, TOKEN_SEMICOLON);
    if (!sees(parser, TOKEN_CLOSE_PAREN)) loop->update = parse_expression(parser, ANYWHERE);
  }
  expect(parser, TOKEN_CLOSE_PAREN);
  return parse_breakable_body(parser, finish_node(parser, loop), parse_statement);
}

static Node *parse_while(Parser *parser) {
  Node *loop = start_node(parser, NODE_FOR);
  advance(parser);
  loop->condition = parse_parenthesized(parser);
  return parse_breakable_body(parser, finish_node(parser, loop), parse_statement);
}

static Node *parse_do(Parser *parser) {
  Node *loop = start_node(parser, NODE_DO);
  advance(parser);
  parse_breakable_body(parser, loop, parse_statement);
  loop->span = parser->token.span;
  expect(parser, TOKEN_WHILE);
  loop->condition = parse_parenthesized(parser);
  accept(parser, TOKEN_SEMICOLON);
  return finish_node(parser, loop);
}

static Node *parse_cases(Parser *parser) {
  NodeList cases = {0};
  bool has_default = false;
  expect(parser, TOKEN_OPEN_BRACE);
  while (list_continues(parser, TOKEN_CLOSE_BRACE)) {
    Node *clause = start_node(parser, NODE_CASE);
    if (accept(parser, TOKEN_DEFAULT)) {
      if (has_default) fail_at(parser, clause, "More than one default clause in switch statement");
      has_default = true;
    } else {
      expect(parser, TOKEN_CASE);
      clause->test = parse_expression(parser, BEFORE_COLON);
    }
    expect(parser, TOKEN_COLON);
    NodeList body = {0};
    while (!sees(parser, TOKEN_CASE) && !sees(parser, TOKEN_DEFAULT) && !sees(parser, TOKEN_CLOSE_BRACE) &&
           !parser->compiler->has_failed) {
      list_add(&body, parse_block_item(parser));
    }
    clause->body = body.first;
    list_add(&cases, clause);
  }
  return cases.first;
}

static Node *parse_switch(Parser *parser) {
  Node *node = start_node(parser, NODE_SWITCH);
  advance(parser);
  node->test = parse_parenthesized(parser);
  return parse_breakable_body(parser, finish_node(parser, node), parse_cases);
}

static Node *parse_try(Parser *parser) {
  Node *node = start_node(parser, NODE_TRY);
  advance(parser);
  node->guarded = parse_block(parser);
  if (sees(parser, TOKEN_CATCH)) {
    node->handler = start_node(parser, NODE_CATCH);
    advance(parser);
    if (accept(parser, TOKEN_OPEN_PAREN)) {
      node->handler->target = parse_binding(parser);
      skip_annotation(parser);
      expect(parser, TOKEN_CLOSE_PAREN);
    }
    node->handler->body = parse_block(parser);
  } else if (!sees(parser, TOKEN_FINALLY)) {
    uint32_t end = parser->token.previous_end;
    fail_span(parser, (Span){end - 1, end}, "Missing catch or finally after try", NULL);
  }
  if (accept(parser, TOKEN_FINALLY)) node->finalizer = parse_block(parser);
  return node;
}

static Node *parse_jump(Parser *parser) {
  Node *jump = start_node(parser, NODE_JUMP);
  bool is_break = sees(parser, TOKEN_BREAK);
  jump->op = parser->token.type;
  advance(parser);
  Node *label = sees_statement_end(parser) ? NULL : parse_identifier(parser);
  const char *fault = label      ? "Undefined label '%s'"
                      : is_break ? "Illegal break statement"
                                 : "Illegal continue statement: no surrounding iteration statement";
  Node *loop = NULL;  // The one that the labels passed so far stand directly before.
  uint32_t labeled_start = 0;
  for (const Breakable *breakable = parser->breakables; breakable && !jump->destination; breakable = breakable->outer) {
    Node *statement = breakable->statement;
    bool is_label = statement->kind == NODE_LABELED;
    if (!is_label || breakable->body_start != labeled_start)
      loop = is_label || statement->kind == NODE_SWITCH ? NULL : statement;
    labeled_start = statement->position;
    if (label ? statement->name != label->name : is_label) continue;
    jump->destination = is_break ? statement : loop;
    if (label) fault = "Illegal continue statement: '%s' does not denote an iteration statement";
  }
  if (!jump->destination) fail_at(parser, label ? label : jump, fault);
  return finish_statement(parser, jump);
}

static Node *parse_exit(Parser *parser) {
  const Function *function = parser->function;
  Node *node = start_node(parser, sees(parser, TOKEN_RETURN) ? NODE_RETURN : NODE_THROW);
  if (node->kind == NODE_RETURN && (function->kind == FUNCTION_SCRIPT || function->is_initializer)) {
    fail_here(parser, "Illegal return statement");
  }
  advance(parser);
  if (node->kind == NODE_THROW && parser->token.follows_newline) fail_at(parser, node, "Illegal newline after throw");
  if (node->kind == NODE_THROW || !sees_statement_end(parser)) node->operand = parse_expression(parser, ANYWHERE);
  return finish_statement(parser, node);
}

static Node *parse_expression_or_label(Parser *parser) {
  Node *statement = start_node(parser, NODE_EXPRESSION);
  bool may_be_label = is_identifier(parser->token.type);
  Node *expression = parse_expression(parser, ANYWHERE);
  if (!may_be_label || expression->span.end != statement->span.end || !accept(parser, TOKEN_COLON)) {
    statement->operand = expression;
    return finish_statement(parser, statement);
  }
  for (const Breakable *breakable = parser->breakables; breakable; breakable = breakable->outer) {
    if (breakable->statement->name == expression->name)
      fail_at(parser, expression, "Label '%s' has already been declared");
  }
  statement->kind = NODE_LABELED;
  statement->name = expression->name;
  return parse_breakable_body(parser, statement, parse_branch);
}

static Node *parse_any_statement(Parser *parser) {
  switch (parser->token.type) {
    case TOKEN_OPEN_BRACE: return parse_block(parser);
    case TOKEN_VAR: return finish_statement(parser, parse_declaration(parser, ANYWHERE));
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_FOR: return parse_for(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_DO: return parse_do(parser);
    case TOKEN_SWITCH: return parse_switch(parser);
    case TOKEN_TRY: return parse_try(parser);
    case TOKEN_BREAK:
    case TOKEN_CONTINUE: return parse_jump(parser);
    case TOKEN_RETURN:
    case TOKEN_THROW: return parse_exit(parser);
    case TOKEN_SEMICOLON: advance(parser); return NULL;
    case TOKEN_DEBUGGER:
      advance(parser);
      expect_semicolon(parser);
      return NULL;
    case TOKEN_WITH: refuse_here(parser, "The `with` statement is"); return NULL;
    case TOKEN_CLASS: fail_unexpected(parser); return NULL;
    case TOKEN_FUNCTION:
      fail_here(parser, parser->is_strict
                            ? "In strict mode code, functions can only be declared at top level or inside a block."
                            : "In non-strict mode code, functions can only be declared at top level, inside a block, "
                              "or as the body of an if statement.");
      return NULL;
    default:
      if (sees(parser, TOKEN_LET) && sees_declaration(parser) && peek_on_line(parser) != TOKEN_END) {
        fail_here(parser, "Lexical declaration cannot appear in a single-statement context");
      }
      return parse_expression_or_label(parser);
  }
}

static Node *parse_nested(Parser *parser, Node *parse_inner(Parser *)) {
  if (!descend(parser)) return NULL;
  Node *statement = parse_inner(parser);
  ascend(parser);
  return statement;
}

static Node *parse_statement(Parser *parser) { return parse_nested(parser, parse_any_statement); }

// `class C {}` is `let C = class C {}`.
static Node *parse_class_declaration(Parser *parser) {
  Node *class = parse_class(parser, true);
  const Node *name = class->class->binding;
  Node *declarator = make_assignment(parser, copy_name(parser, name), class);
  return make_declaration(parser, VARIABLE_LET, declarator, class->span);
}

static Node *parse_any_item(Parser *parser) {
  if (parser->is_typescript) {
    if (skip_type_declaration(parser)) return NULL;
    if (sees(parser, TOKEN_ENUM) || (sees(parser, TOKEN_CONST) && peek(parser) == TOKEN_ENUM))
      return parse_enum(parser);
    if (sees_pair(parser, TOKEN_ABSTRACT, TOKEN_CLASS)) advance(parser);
  }
  if (sees(parser, TOKEN_CLASS)) return parse_class_declaration(parser);
  if (sees_function(parser)) return parse_function_declaration(parser);
  if (sees_declaration(parser)) return finish_statement(parser, parse_declaration(parser, ANYWHERE));
  if (sees(parser, TOKEN_EXPORT)) return parse_export(parser);
  if (sees(parser, TOKEN_IMPORT) && peek(parser) != TOKEN_OPEN_PAREN && peek(parser) != TOKEN_DOT)
    return parse_import(parser);
  return parse_any_statement(parser);
}

Node *parse_item(Parser *parser) { return parse_nested(parser, parse_any_item); }
