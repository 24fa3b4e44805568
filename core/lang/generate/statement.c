#include "lang/generate/generator.h"

// A test is a step whichever way it goes. Where it fails, the caller makes the step.
void generate_condition(Generator *generator, const Node *statement, Node *test, Label *when_false) {
  if (test) generate_test(generator, test, false, when_false);
  emit_step(generator, statement);
}

static void generate_declaration(Generator *generator, Node *declaration) {
  bool initializes = declaration->op != VARIABLE_VAR;
  Register mark = generator->next_register;
  for (Node *declarator = declaration->items; declarator; declarator = declarator->next) {
    Node *target = declarator->target;
    if (declarator->value) {
      generate_assignment(generator, declarator, NO_RESULT, initializes);
    } else if (declaration->op == VARIABLE_LET) {
      initialize(generator, target->variable,
                 load_constant(generator, direct_register(target, true), CONSTANT_UNDEFINED));
    }
    generator->next_register = mark;
  }
  if (declaration->op != VARIABLE_IMPORT) emit_step(generator, declaration);
}

// `if (test) break;` can be one jump, where it makes no steps and passes no `finally`.
static bool generate_conditional_exit(Generator *generator, Node *node) {
  const Node *jump = node->then && node->then->kind == NODE_BLOCK ? node->then->body : node->then;
  if (generator->compiler->options->has_steps || node->otherwise || !jump || jump->kind != NODE_JUMP) return false;
  Control *control = next_control(generator, jump->destination, jump->op);
  if (!control->statement) return false;
  generate_test(generator, node->test, true, &control->label);
  add_v8_bytes(generator, V8_JUMP);
  return true;
}

static void generate_if(Generator *generator, Node *node) {
  Label end = 0;
  for (; node && node->kind == NODE_IF; node = node->otherwise) {
    if (generate_conditional_exit(generator, node)) break;
    Label otherwise = 0;
    generate_condition(generator, node, node->test, &otherwise);
    generate_statements(generator, node->then);
    if (otherwise && node->otherwise) {
      emit_jump(generator, &end);
    } else if (otherwise && generator->compiler->options->has_steps) {
      uint32_t v8_length = generator->v8.length;
      emit_jump(generator, &end);
      generator->v8.length = v8_length;
    } else if (!otherwise && generator->is_reachable) {
      break;
    }
    bind(generator, &otherwise);
    emit_step(generator, node);
    if (!node->otherwise || node->otherwise->kind != NODE_IF) generate_statements(generator, node->otherwise);
  }
  bind(generator, &end);
}

// A jump to a later case passes over this one's declarations. Gives the first variable of those to come.
static Variable *forget_declarations(Variable *variable, const Node *next_clause) {
  for (; variable && next_clause && variable->position < next_clause->position; variable = variable->next) {
    if (variable->kind != VARIABLE_FUNCTION) variable->is_initialized = false;
  }
  return variable;
}

static void generate_switch(Generator *generator, Node *node) {
  uint32_t count = 0;
  uint32_t assigned = 0;
  for (const Node *clause = node->body; clause; clause = clause->next, count++)
    assigned |= clause->test ? clause->test->assigned : 0;
  Register value = hold(generator, node->test, assigned);
  emit_step(generator, node);
  enter_scope(generator, node->scope);
  for (Node *clause = node->body; clause; clause = clause->next) hoist_functions(generator, clause->body);
  Control breaks;
  push_control(generator, &breaks, node, TOKEN_BREAK);
  Label *labels = scratch_allocate(generator->compiler, count * sizeof(Label));
  Label *fallback = &breaks.label;
  Label *label = labels;
  Word sharing = 0;
  for (Node *clause = node->body; clause; clause = clause->next, label++) {
    if (!clause->test) {
      fallback = label;
      continue;
    }
    Register mark = generator->next_register;
    bool is_fixed = clause->test->kind == NODE_CONSTANT;
    Word operand = is_fixed ? constant_of(generator, clause->test) : generate(generator, clause->test, ANY_REGISTER);
    generator->head_flags = sharing;
    EMIT(generator, OP_JUMP_STRICT_EQUAL + is_fixed, value, operand, true);
    sharing = HEAD_LATER_CASE;
    emit_target(generator, label);
    generator->next_register = mark;
  }
  emit_jump(generator, fallback);
  Variable *declared = node->scope->first;
  for (Node *clause = node->body; clause; clause = clause->next) {
    bind(generator, labels++);
    generate_statements(generator, clause->body);
    declared = forget_declarations(declared, clause->next);
  }
  pop_control(generator, &breaks);
  leave_scope(generator);
}

static void generate_by_kind(Generator *generator, Node *node) {
  switch (node->kind) {
    case NODE_EXPRESSION:
      generate(generator, node->operand, NO_RESULT);
      emit_step(generator, node);
      break;
    case NODE_FIELD:
      generate_field(generator, node);
      emit_step(generator, node);
      break;
    case NODE_DECLARATION: generate_declaration(generator, node); break;
    case NODE_HOISTED:
      if (node->hoisted)
        store_variable(generator, node->hoisted, load_variable(generator, node->target, ANY_REGISTER), false);
      break;
    case NODE_BLOCK:
      enter_scope(generator, node->scope);
      hoist_functions(generator, node->body);
      generate_statements(generator, node->body);
      leave_scope(generator);
      break;
    case NODE_IF: generate_if(generator, node); break;
    case NODE_FOR:
    case NODE_DO: generate_loop(generator, node); break;
    case NODE_FOR_EACH: generate_for_each(generator, node); break;
    case NODE_SWITCH: generate_switch(generator, node); break;
    case NODE_TRY: generate_try(generator, node); break;
    case NODE_LABELED: {
      Control breaks;
      push_control(generator, &breaks, node, TOKEN_BREAK);
      generate_statements(generator, node->body);
      pop_control(generator, &breaks);
      break;
    }
    case NODE_JUMP:
      emit_step(generator, node);
      generate_exit(generator, node->destination, node->op, NO_REGISTER);
      break;
    default: {
      Register value = node->operand ? generate(generator, node->operand, ANY_REGISTER)
                                     : load_constant(generator, ANY_REGISTER, CONSTANT_UNDEFINED);
      locate(generator, node);
      emit_step(generator, node);
      if (node->kind == NODE_THROW) EMIT(generator, OP_THROW, value);
      generate_exit(generator, NULL, TOKEN_RETURN, value);
    }
  }
}

void generate_statement(Generator *generator, Node *statement) {
  Register mark = generator->v8.first_temporary = generator->next_register;
  v8_forget(&generator->v8);
  locate(generator, statement);
  if (!(statement->flags & IS_SILENT) && here(generator) < generator->statements.start)
    generator->statements.start = here(generator);
  generate_by_kind(generator, statement);
  generator->next_register = generator->v8.first_temporary = mark;
}

void generate_statements(Generator *generator, Node *statements) {
  for (Node *statement = statements; statement; statement = statement->next) generate_statement(generator, statement);
}
