// Declaring variables. A name points at its innermost variable, so finding one takes no search.
#include "lang/scope.h"

// V8's first slots of a context, and of the script's.
enum { FIRST_CONTEXT_NUMBER = 2, FIRST_SCRIPT_NUMBER = 3 };

Scope *scope_open(Resolver *resolver, Function *function) {
  Scope *scope = SCRATCH_NEW(resolver->compiler, Scope);
  Scope *parent = scope->parent = resolver->scope;
  scope->function = function ? function : parent->function;
  if (!function) {
    scope->sibling = parent->inner;
    parent->inner = scope;
  }
  return resolver->scope = scope;
}

void scope_close(Resolver *resolver) {
  for (Variable *variable = resolver->scope->first; variable; variable = variable->next) {
    variable->name->variable = variable->shadowed;
  }
  resolver->scope = resolver->scope->parent;
}

void check_name(Resolver *resolver, const Node *name, bool is_written) {
  TokenType token = name->name->token;
  if (!resolver->is_strict) return;
  if (token_is(token, IS_STRICT_RESERVED)) {
    syntax_error(resolver->compiler, name->span, "Unexpected strict mode reserved word", NULL);
  } else if (is_written && (token == TOKEN_EVAL || token == TOKEN_ARGUMENTS)) {
    syntax_error(resolver->compiler, name->span, "Unexpected eval or arguments in strict mode", NULL);
  }
}

static void fail_redeclared(Resolver *resolver, const Node *name, const Variable *other) {
  uint32_t start = other->position > name->span.start ? other->position : name->span.start;
  syntax_error(resolver->compiler, (Span){start, start + name->name->length},
               "Identifier '%s' has already been declared", name->name);
}

static Variable *find_here(const Resolver *resolver, const Name *name) {
  return name->variable && name->variable->scope == resolver->scope ? name->variable : NULL;
}

static Variable *add_variable(Resolver *resolver, Name *name, VariableKind kind, uint32_t position) {
  Scope *scope = resolver->scope;
  Variable *variable = SCRATCH_NEW(resolver->compiler, Variable);
  variable->name = name;
  variable->scope = scope;
  variable->shadowed = name->variable;
  variable->kind = kind;
  variable->position = position;
  variable->bit = 1U << (resolver->variable_count++ % 32);
  variable->arrives_in = NO_REGISTER;
  variable->v8_number = GLOBAL_NUMBER;
  *(scope->last ? &scope->last->next : &scope->first) = variable;
  return name->variable = scope->last = variable;
}

static bool conflicts(const Resolver *resolver, const Variable *old, VariableKind kind) {
  bool is_one_scope = old->scope == resolver->scope || (is_top_level(old) && !resolver->scope->parent);
  if (!is_one_scope) {
    return variable_is(kind, IS_OF_BLOCK) && !variable_is(old->kind, IS_HOISTED) && old->scope->guards_names &&
           old->scope == resolver->scope->parent;
  }
  return is_lexical(kind) || is_lexical(old->kind) || (kind == VARIABLE_FUNCTION && resolver->is_strict);
}

Variable *declare(Resolver *resolver, Node *name, VariableKind kind) {
  check_name(resolver, name, true);
  if (name->name->token == TOKEN_LET && is_lexical(kind)) {
    syntax_error(resolver->compiler, name->span, "let is disallowed as a lexically bound name", NULL);
  }
  if (name->name->variable && conflicts(resolver, name->name->variable, kind)) {
    fail_redeclared(resolver, name, name->name->variable);
  }
  Variable *variable = find_here(resolver, name->name);
  const Function *function = resolver->scope->function;
  if (variable && kind == VARIABLE_PARAMETER &&
      (function->is_strict || function->has_complex_parameters || function->kind != FUNCTION_NORMAL)) {
    syntax_error(resolver->compiler, name->span, "Duplicate parameter name not allowed in this context", NULL);
  }
  return name->variable = variable ? variable : add_variable(resolver, name->name, kind, name->span.start);
}

void declare_pattern(Resolver *resolver, Node *pattern, VariableKind kind) {
  if (pattern->kind == NODE_NAME) {
    declare(resolver, pattern, kind);
  } else if (pattern->kind == NODE_ENTRY) {
    declare_pattern(resolver, pattern->value, kind);
  } else {
    for (Node *item = pattern->items; item; item = item->next) declare_pattern(resolver, item, kind);
  }
}

static void declare_statement(Resolver *resolver, Node *statement, VariableKind function_kind) {
  if (statement->kind == NODE_HOISTED) {
    Variable *variable = declare(resolver, statement->target, function_kind);
    variable->is_assigned = variable->is_function = true;
  } else if (statement->kind == NODE_DECLARATION && statement->op != VARIABLE_VAR) {
    declare_pattern(resolver, statement, statement->op);
  }
}

void declare_statements(Resolver *resolver, Node *statements) {
  for (Node *statement = statements; statement; statement = statement->next) {
    declare_statement(resolver, statement, VARIABLE_FUNCTION);
  }
}

Node *parameter_name(Node *parameter) {
  Node *target = parameter->kind == NODE_ASSIGN ? parameter->target : parameter;
  return target->kind == NODE_NAME ? target : NULL;
}

void declare_parameters(Resolver *resolver, Function *function) {
  int32_t place = FIRST_PARAMETER_REGISTER;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next, place++) {
    declare_pattern(resolver, parameter, VARIABLE_PARAMETER);
    if (parameter_name(parameter)) parameter_name(parameter)->variable->arrives_in = place;
  }
}

// In the order of the source, which is how views list them and how V8 numbers them.
void declare_body(Resolver *resolver, Function *function) {
  const NodeLink *link = function->hoisted;
  for (Node *statement = function->body; statement || link;) {
    if (statement && (!link || statement->position < link->node->position)) {
      declare_statement(resolver, statement, VARIABLE_VAR);
      statement = statement->next;
    } else {
      if (link->node->kind == NODE_DECLARATION) declare_pattern(resolver, link->node, VARIABLE_VAR);
      link = link->next;
    }
  }
  for (link = function->hoisted; link; link = link->next) {
    if (link->node->kind != NODE_HOISTED) continue;
    const Variable *other = link->node->hoisted->name->variable;
    if (!other || other->scope->function != function) declare(resolver, link->node->hoisted, VARIABLE_VAR);
  }
}

static Variable *add_implicit(Resolver *resolver, TokenType word, int32_t arrives_in) {
  Name *name = resolver->compiler->words[word];
  Variable *variable = find_here(resolver, name);
  if (variable && variable->kind != VARIABLE_VAR) return NULL;
  if (!variable) variable = add_variable(resolver, name, VARIABLE_IMPLICIT, resolver->scope->function->span.start);
  variable->kind = VARIABLE_IMPLICIT;
  variable->arrives_in = arrives_in;
  return variable;
}

void declare_implicit(Resolver *resolver, Function *function) {
  if (function->kind == FUNCTION_ARROW) return;
  function->receiver = add_implicit(resolver, TOKEN_THIS, THIS_REGISTER);
  if (function->kind == FUNCTION_SCRIPT) return;
  function->new_target = add_implicit(resolver, TOKEN_NEW_TARGET, NO_REGISTER);
  function->arguments = add_implicit(resolver, TOKEN_ARGUMENTS, NO_REGISTER);
  if (function->kind == FUNCTION_DERIVED_CONSTRUCTOR) {
    function->receiver->is_assigned = function->receiver->is_used = true;
    add_implicit(resolver, TOKEN_CALLEE, CALLEE_REGISTER);
  }
  if (function->own_name && !find_here(resolver, function->own_name)) {
    add_variable(resolver, function->own_name, VARIABLE_OWN_NAME, function->span.start)->arrives_in = CALLEE_REGISTER;
  }
}

static void declare_hidden(Resolver *resolver, Node *name) {
  if (name) declare(resolver, name, VARIABLE_HIDDEN);
}

// A private method's variable holds the function. An accessor's holds the getter, and a second one the setter.
static void declare_private(Resolver *resolver, const Class *class, const Node *member) {
  Compiler *compiler = resolver->compiler;
  Node *key = member->entry_key;
  bool is_static = member->flags & IS_STATIC;
  Variable *variable = find_here(resolver, key->name);
  EntryKind other_half = member->op == ENTRY_GETTER ? ENTRY_SETTER : ENTRY_GETTER;
  if (!variable || !is_accessor(member) || variable->entry_kinds != 1 << other_half ||
      variable->is_static != is_static) {
    variable = declare(resolver, key, VARIABLE_HIDDEN);
  }
  key->variable = variable;
  variable->entry_kinds |= 1 << member->op;
  variable->is_static = is_static;
  if (member->op != ENTRY_FIELD) variable->brand = is_static ? class->self : class->brand;
  if (member->op == ENTRY_SETTER) {
    variable->setter = node_name(compiler, name_hidden(compiler, ".setter"), key->span);
    declare_hidden(resolver, variable->setter);
  }
}

void declare_class(Resolver *resolver, Class *class) {
  if (class->binding) declare(resolver, class->binding, VARIABLE_CONST);
  declare_hidden(resolver, class->prototype);
  declare_hidden(resolver, class->self);
  declare_hidden(resolver, class->brand);
  declare_hidden(resolver, class->initializer);
  for (const Node *member = class->members; member; member = member->next) {
    if (is_private_name(member->entry_key)) declare_private(resolver, class, member);
    if (member->op == ENTRY_FIELD) declare_hidden(resolver, member->value);
  }
}

void check_var(Resolver *resolver, const Node *name) {
  const Variable *variable = name->name->variable;
  while (variable->kind == VARIABLE_CAUGHT) variable = variable->shadowed;
  if (variable_is(variable->kind, IS_OF_BLOCK)) fail_redeclared(resolver, name, variable);
}

static bool is_plain_parameter(const Variable *variable) {
  return variable->kind == VARIABLE_PARAMETER && !variable->scope->function->has_complex_parameters;
}

// V8: Scope::AllocateVariablesRecursively. It takes parameters, and the scopes inside one, from last to first.
static int32_t number_scope(const Scope *scope, int32_t next_local) {
  bool is_script = !scope->parent;
  int32_t next_slot = is_script ? FIRST_SCRIPT_NUMBER : FIRST_CONTEXT_NUMBER;
  for (const Variable *variable = scope->first; variable; variable = variable->next) {
    next_local += scope->is_for_each;
    next_slot += is_plain_parameter(variable) && variable->is_captured;
  }
  int32_t parameter_slot = next_slot;
  for (Variable *variable = scope->first; variable; variable = variable->next) {
    if (variable->kind == VARIABLE_HIDDEN ||
        (variable_is(variable->kind, IS_HOISTED) && (is_script || !variable->is_used)))
      continue;
    if (is_plain_parameter(variable)) {
      variable->v8_number = variable->is_captured ? --parameter_slot : variable->arrives_in - FIRST_PARAMETER_REGISTER;
    } else if (variable->is_captured || is_script || variable->kind == VARIABLE_CAUGHT) {
      variable->v8_number = next_slot++;
    } else if (variable->name->token != TOKEN_THIS) {
      variable->v8_number = next_local++;
    }
  }
  next_local += (int32_t)scope->loop_temporaries;
  for (const Scope *inner = scope->inner; inner; inner = inner->sibling) next_local = number_scope(inner, next_local);
  return next_local;
}

void number_variables(const Function *function) { number_scope(function->scope, 0); }
