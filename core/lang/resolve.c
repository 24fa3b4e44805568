// Walks the tree once, to tie names to variables and to find the early errors that the parser leaves.
//
// Each visit gives the bits of the variables that the code may assign.
#include "lang/scope.h"

// How a target is written: by an assignment, or by a declaration of some VariableKind.
enum { BY_ASSIGNMENT = -1 };

static uint32_t visit(Resolver *resolver, Node *node);

static void fail(Resolver *resolver, const Node *node, const char *message) {
  syntax_error(resolver->compiler, node->span, message, node->name);
}

static uint32_t visit_list(Resolver *resolver, Node *first) {
  uint32_t assigned = 0;
  for (Node *node = first; node; node = node->next) assigned |= visit(resolver, node);
  return assigned;
}

static uint32_t visit_children(Resolver *resolver, Node *node, size_t first) {
  uint32_t assigned = 0;
  for (size_t i = first; i < COUNT_OF(node->children); i++) assigned |= visit_list(resolver, node->children[i]);
  return assigned;
}

static void use(Resolver *resolver, Node *name, Variable *variable) {
  name->variable = variable;
  variable->is_used = true;
  variable->is_captured |= variable->scope->function != resolver->scope->function;
}

static void visit_name(Resolver *resolver, Node *name) {
  Variable *variable = name->name->variable;
  check_name(resolver, name, false);
  if (variable) {
    use(resolver, name, variable);
    if (variable == variable->scope->function->arguments && variable->scope->function->is_initializer) {
      fail(resolver, name, "'arguments' is not allowed in class field initializer or static initialization block");
    }
  } else if (is_private_name(name)) {
    fail(resolver, name, "Private field '%s' must be declared in an enclosing class");
  } else if (name->name->token == TOKEN_NEW_TARGET) {
    fail(resolver, name, "new.target expression is not allowed here");
  } else {
    name->name->is_free = true;
  }
}

static Node *reference_to(Resolver *resolver, const Node *hidden, Span span) {
  if (!hidden) return NULL;
  Node *name = node_name(resolver->compiler, hidden->name, span);
  visit_name(resolver, name);
  return name;
}

static void attach_private_parts(Resolver *resolver, Node *access, const Node *key) {
  if (!is_private_name(key) || !key->variable) return;
  access->brand = reference_to(resolver, key->variable->brand, key->span);
  access->setter = reference_to(resolver, key->variable->setter, key->span);
}

static uint32_t visit_target(Resolver *resolver, Node *target, int writer, const char *fault);

static uint32_t visit_element(Resolver *resolver, Node *element, int writer) {
  static const char fault[] = "Invalid destructuring assignment target";
  if (element->kind == NODE_ENTRY) {
    return visit(resolver, element->entry_key) | visit_element(resolver, element->value, writer);
  }
  if (element->kind == NODE_SPREAD) {
    if (element->flags & HAS_TRAILING_COMMA) fail(resolver, element, "Rest element must be last element");
    return visit_target(resolver, element->operand, writer, fault);
  }
  if (element->kind == NODE_ASSIGN && element->op == TOKEN_ASSIGN && !(element->flags & IS_PARENTHESIZED)) {
    return visit_target(resolver, element->target, writer, fault) | visit_list(resolver, element->value);
  }
  return is_constant(element, CONSTANT_HOLE) ? 0 : visit_target(resolver, element, writer, fault);
}

static uint32_t visit_target(Resolver *resolver, Node *target, int writer, const char *fault) {
  if (target->kind == NODE_MEMBER) return visit(resolver, target);
  if (target->kind == NODE_NAME && !is_this(target) && !is_private_name(target) &&
      target->name->token != TOKEN_NEW_TARGET) {
    if (writer == VARIABLE_VAR) check_var(resolver, target);
    check_name(resolver, target, true);
    visit_name(resolver, target);
    if (!target->variable) return 0;
    target->variable->is_assigned |= writer == BY_ASSIGNMENT || writer == VARIABLE_VAR;
    return target->assigned = target->variable->bit;
  }
  if (!is_pattern(target) || target->flags & IS_PARENTHESIZED) {
    fail(resolver, target, fault);
  } else if (nesting_enter(resolver->compiler, target->span)) {
    for (Node *element = target->items; element; element = element->next) {
      if (target->kind == NODE_OBJECT && element->kind == NODE_SPREAD && is_pattern(element->operand)) {
        fail(resolver, element->operand, "`...` must be followed by an assignable reference in assignment contexts");
      }
      Node *inner = element->kind == NODE_ENTRY ? element->value : element;
      (inner->kind == NODE_ASSIGN ? inner->target : inner)->flags |= IS_NESTED;
      target->assigned |= visit_element(resolver, element, writer);
    }
    nesting_leave(resolver->compiler);
  }
  return target->assigned;
}

// V8 lets sloppy and strict code alike assign to a call, and throws when it gets there.
static uint32_t visit_assigned(Resolver *resolver, Node *target, bool allows_pattern, const char *fault) {
  if (target->kind == NODE_CALL) return visit(resolver, target);
  if (is_pattern(target) && !allows_pattern) fail(resolver, target, fault);
  return visit_target(resolver, target, BY_ASSIGNMENT, fault);
}

static uint32_t visit_assignment(Resolver *resolver, Node *node) {
  if (node->flags & IS_SHORTHAND) {
    Span sign = {node->position, node->position + 1};
    syntax_error(resolver->compiler, sign, "Invalid shorthand property initializer", NULL);
  }
  static const char fault[] = "Invalid left-hand side in assignment";
  if (is_logical(node->op) && node->target->kind == NODE_CALL) fail(resolver, node->target, fault);
  bool is_plain = node->op == TOKEN_ASSIGN;
  if (is_plain && node->target->kind == NODE_MEMBER && is_this(node->target->object)) {
    resolver->scope->function->expected_properties++;
  }
  uint32_t assigned = visit_assigned(resolver, node->target, is_plain, fault);
  return assigned | visit(resolver, node->value);
}

// `is_certain` says that nothing before it in the function can skip it.
static void visit_declaration(Resolver *resolver, Node *declaration, bool is_certain) {
  for (Node *declarator = declaration->items; declarator; declarator = declarator->next) {
    Node *target = declarator->target;
    visit_list(resolver, declarator->value);
    if (is_certain && declarator->value && target->kind == NODE_NAME && !target->name->variable->is_used) {
      target->name->variable->is_written_first = true;
    }
    visit_target(resolver, target, declaration->op, NULL);
  }
}

// Other scripts outlive this one's registers. An earlier one finds these variables by name as it runs, and may assign
// them.
static void share_with_other_scripts(const Function *script) {
  for (Variable *variable = script->scope->first; variable; variable = variable->next) {
    if (!is_lexical(variable->kind)) continue;
    variable->is_captured |= script->next_script || variable->name->is_free;
    variable->is_assigned |= variable->name->is_free && variable->kind == VARIABLE_LET;
  }
}

static void visit_function(Resolver *resolver, Function *function) {
  bool was_strict = resolver->is_strict;
  resolver->is_strict = function->is_strict;
  function->scope = scope_open(resolver, function);
  if (function->own_name) check_name(resolver, node_name(resolver->compiler, function->own_name, function->span), true);
  declare_parameters(resolver, function);
  if (!function->has_complex_parameters) declare_body(resolver, function);
  declare_implicit(resolver, function);
  if (function->kind == FUNCTION_SCRIPT) share_with_other_scripts(function);
  if (function->kind == FUNCTION_BASE_CONSTRUCTOR && function->class->initializer) {
    function->initializer = reference_to(resolver, function->class->initializer, function->span);
  }
  if (function->has_complex_parameters) {
    for (Node *item = function->parameters; item; item = item->next) visit_element(resolver, item, VARIABLE_PARAMETER);
    function->scope->guards_names = true;
    function->body_scope = scope_open(resolver, NULL);
    declare_body(resolver, function);
  }
  for (Node *statement = function->body; statement; statement = statement->next) {
    if (statement->kind == NODE_DECLARATION) {
      visit_declaration(resolver, statement, true);
    } else {
      visit(resolver, statement);
    }
  }
  if (function->body_scope) {
    Name *arguments = resolver->compiler->words[TOKEN_ARGUMENTS];
    if (function->arguments && arguments->variable->kind == VARIABLE_VAR) function->arguments->is_used = true;
    scope_close(resolver);
  } else if (function->arguments && function->arguments->is_used && !function->is_strict) {
    // `arguments` aliases them, through the context.
    for (Node *item = function->parameters; item; item = item->next) {
      item->variable->is_captured = item->variable->is_assigned = true;
    }
  }
  if (function->kind != FUNCTION_SCRIPT) scope_close(resolver);
  number_variables(function);
  resolver->is_strict = was_strict;
}

static uint32_t visit_class(Resolver *resolver, Class *class) {
  bool was_strict = resolver->is_strict;
  resolver->is_strict = true;
  class->scope = scope_open(resolver, NULL);
  declare_class(resolver, class);
  uint32_t assigned = visit_list(resolver, class->heritage);
  visit(resolver, class->constructor);
  for (Node *member = class->members; member; member = member->next) {
    if (member->flags & IS_COMPUTED) assigned |= visit(resolver, member->entry_key);
    if (member->op != ENTRY_FIELD) visit(resolver, member->value);
  }
  visit_list(resolver, class->instance_fields);
  visit_list(resolver, class->static_fields);
  scope_close(resolver);
  resolver->is_strict = was_strict;
  return assigned;
}

// V8: ObjectLiteral::CalculateEmitStore. Pairs a getter with its setter, and marks the entries that later ones replace.
static void match_key(Node *entry, bool is_static_part) {
  Node *first = entry->name->node;
  bool joins_accessor = first && is_accessor(first) && is_accessor(entry);
  if (first && !joins_accessor) {
    first->flags |= IS_OVERRIDDEN;
    if (first->partner) first->partner->flags |= IS_OVERRIDDEN;
  }
  if (!is_static_part) return;
  if (joins_accessor) {
    entry->flags |= IS_OVERRIDDEN;
    entry->partner = first->partner;
    first->partner = entry;
  } else {
    entry->name->node = entry;
  }
}

static void match_repeated_keys(Resolver *resolver, Node *object) {
  bool has_prototype = false;
  bool is_static_part = true;
  for (Node *entry = object->items; entry; entry = entry->next) {
    is_static_part = is_static_part && (entry->name || (entry == object->items && entry->kind == NODE_SPREAD));
    if (entry->op == ENTRY_PROTOTYPE) {
      if (has_prototype) {
        fail(resolver, entry->entry_key, "Duplicate __proto__ fields are not allowed in object literals");
      }
      has_prototype = true;
    } else if (entry->name) {
      match_key(entry, is_static_part);
    }
  }
  for (Node *entry = object->items; entry; entry = entry->next) {
    if (entry->name) entry->name->node = NULL;
  }
}

static uint32_t visit_object(Resolver *resolver, Node *object) {
  match_repeated_keys(resolver, object);
  if (!object->name) return visit_list(resolver, object->items);
  object->scope = scope_open(resolver, NULL);
  declare(resolver, node_name(resolver->compiler, object->name, object->span), VARIABLE_HIDDEN);
  uint32_t assigned = visit_list(resolver, object->items);
  scope_close(resolver);
  return assigned;
}

static void visit_hoisted(Resolver *resolver, Node *declaration) {
  visit(resolver, declaration->value);
  if (!declaration->hoisted) return;
  Variable *variable = declaration->target->variable;
  while (variable && (variable->kind == VARIABLE_CAUGHT || variable->kind == VARIABLE_FUNCTION))
    variable = variable->shadowed;
  if (variable && variable->kind == VARIABLE_VAR && variable->scope->function == resolver->scope->function) {
    use(resolver, declaration->hoisted, variable);
    variable->is_assigned = true;
  } else {
    declaration->hoisted = NULL;
  }
}

static void visit_scoped(Resolver *resolver, Node *node) {
  size_t first_child = 0;
  if (node->kind == NODE_SWITCH) visit(resolver, node->children[first_child++]);
  Scope *scope = node->scope = scope_open(resolver, NULL);
  if (node->kind == NODE_BLOCK) {
    declare_statements(resolver, node->body);
  } else if (node->kind == NODE_SWITCH) {
    scope->is_switch = true;
    for (Node *clause = node->body; clause; clause = clause->next) declare_statements(resolver, clause->body);
  } else if (node->kind == NODE_CATCH && node->target) {
    scope->guards_names = true;
    declare_pattern(resolver, node->target, is_pattern(node->target) ? VARIABLE_LET : VARIABLE_CAUGHT);
    visit_target(resolver, node->children[first_child++], VARIABLE_LET, NULL);
  } else if (node->kind == NODE_FOR_EACH && node->target->kind != NODE_DECLARATION) {
    visit_assigned(resolver, node->children[first_child++], true, "Invalid left-hand side in for-loop");
  } else {
    declare_statements(resolver, node->start);
    scope->is_for_each = node->kind == NODE_FOR_EACH;
    scope->function->scope->loop_temporaries += scope->is_for_each;
  }
  visit_children(resolver, node, first_child);
  scope_close(resolver);
}

static void check_delete(Resolver *resolver, const Node *operand) {
  if (operand->kind == NODE_OPTIONAL_CHAIN) operand = operand->operand;
  if (operand->kind == NODE_MEMBER && is_private_name(operand->key)) {
    fail(resolver, operand->key, "Private fields can not be deleted");
  } else if (resolver->is_strict && operand->kind == NODE_NAME && !is_this(operand) &&
             operand->name->token != TOKEN_NEW_TARGET) {
    fail(resolver, operand, "Delete of an unqualified identifier in strict mode.");
  }
}

static uint32_t visit_by_kind(Resolver *resolver, Node *node) {
  switch (node->kind) {
    case NODE_NAME:
      if (is_private_name(node)) fail(resolver, node, "Unexpected identifier '%s'");
      visit_name(resolver, node);
      if (node->variable && node->variable->scope->function == resolver->scope->function)
        node->variable->is_used_here = true;
      return 0;
    case NODE_OBJECT: return visit_object(resolver, node);
    case NODE_FUNCTION: visit_function(resolver, node->function); return 0;
    case NODE_CLASS: return visit_class(resolver, node->class);
    case NODE_ASSIGN: return visit_assignment(resolver, node);
    case NODE_UPDATE:
      return visit_assigned(resolver, node->target, false,
                            node->flags & IS_POSTFIX ? "Invalid left-hand side expression in postfix operation"
                                                     : "Invalid left-hand side expression in prefix operation");
    case NODE_MEMBER:
    case NODE_COMPARISON:
    case NODE_FIELD: {
      int key_index = node->kind == NODE_MEMBER;
      Node *key = node->children[key_index];
      if (!is_private_name(key) || (node->kind == NODE_COMPARISON && node->op != TOKEN_IN)) break;
      visit_name(resolver, key);
      uint32_t assigned = visit_list(resolver, node->children[!key_index]) | visit_children(resolver, node, 2);
      if (node->kind != NODE_FIELD) attach_private_parts(resolver, node, key);
      return assigned;
    }
    case NODE_SUPER_CALL: {
      uint32_t assigned = visit_children(resolver, node, 0);
      node->new_target->next = reference_to(resolver, resolver->scope->function->class->initializer, node->span);
      return assigned;
    }
    case NODE_UNARY:
      if (node->op == TOKEN_DELETE) check_delete(resolver, node->operand);
      break;
    case NODE_DECLARATION: visit_declaration(resolver, node, false); return 0;
    case NODE_HOISTED: visit_hoisted(resolver, node); return 0;
    case NODE_IF:
      for (; node && node->kind == NODE_IF; node = node->otherwise) {
        visit(resolver, node->test);
        visit_list(resolver, node->then);
      }
      return visit_list(resolver, node);
    case NODE_BLOCK:
    case NODE_FOR:
    case NODE_FOR_EACH:
    case NODE_SWITCH:
    case NODE_CATCH: visit_scoped(resolver, node); return 0;
    default: break;
  }
  return visit_children(resolver, node, 0);
}

static uint32_t visit(Resolver *resolver, Node *node) {
  if (!nesting_enter(resolver->compiler, node->span)) return 0;
  node->assigned = visit_by_kind(resolver, node);
  nesting_leave(resolver->compiler);
  return node->assigned;
}

// A script's scope is never closed, so its names hold for the scripts after it.
void resolve_scopes(Compiler *compiler, Function *scripts) {
  for (Function *script = scripts; script; script = script->next_script) {
    compiler->file = script->file;
    visit_function(&(Resolver){.compiler = compiler}, script);
  }
}
