#include "lang/generate/emitter.h"

// A test is a step whichever way it goes. Where it fails, the caller makes the step.
void generate_condition(Emitter *emitter, const Node *statement, Node *test, Label *when_false) {
  if (test) generate_test(emitter, test, false, when_false);
  emit_step(emitter, statement);
}

static void generate_declaration(Emitter *emitter, Node *declaration) {
  bool initializes = declaration->op != VARIABLE_VAR;
  Register mark = emitter->next_register;
  for (Node *declarator = declaration->items; declarator; declarator = declarator->next) {
    Node *target = declarator->target;
    if (declarator->value) {
      generate_assignment(emitter, declarator, NO_RESULT, initializes);
    } else if (declaration->op == VARIABLE_LET) {
      initialize(emitter, target->variable, load_constant(emitter, direct_register(target, true), CONSTANT_UNDEFINED));
    }
    emitter->next_register = mark;
  }
  if (declaration->op != VARIABLE_IMPORT) emit_step(emitter, declaration);
}

// `if (test) break;` can be one jump, where it makes no steps and passes no `finally`.
static bool generate_conditional_exit(Emitter *emitter, Node *node) {
  const Node *jump = node->then && node->then->kind == NODE_BLOCK ? node->then->body : node->then;
  if (emitter->compiler->options->has_steps || node->otherwise || !jump || jump->kind != NODE_JUMP) return false;
  Control *control = next_control(emitter, jump->destination, jump->op);
  if (!control->statement) return false;
  generate_test(emitter, node->test, true, &control->label);
  add_v8_bytes(emitter, V8_JUMP);
  return true;
}

static void generate_if(Emitter *emitter, Node *node) {
  Label end = 0;
  for (; node && node->kind == NODE_IF; node = node->otherwise) {
    if (generate_conditional_exit(emitter, node)) break;
    Label otherwise = 0;
    generate_condition(emitter, node, node->test, &otherwise);
    generate_statements(emitter, node->then);
    if (otherwise && node->otherwise) {
      emit_jump(emitter, &end);
    } else if (otherwise && emitter->compiler->options->has_steps) {
      uint32_t v8_length = emitter->v8.length;
      emit_jump(emitter, &end);
      emitter->v8.length = v8_length;
    } else if (!otherwise && emitter->is_reachable) {
      break;
    }
    bind(emitter, &otherwise);
    emit_step(emitter, node);
    if (!node->otherwise || node->otherwise->kind != NODE_IF) generate_statements(emitter, node->otherwise);
  }
  bind(emitter, &end);
}

// A jump to a later case passes over this one's declarations. Gives the first variable of those to come.
static Variable *forget_declarations(Variable *variable, const Node *next_clause) {
  for (; variable && next_clause && variable->position < next_clause->position; variable = variable->next) {
    if (variable->kind != VARIABLE_FUNCTION) variable->is_initialized = false;
  }
  return variable;
}

static void generate_switch(Emitter *emitter, Node *node) {
  uint32_t count = 0;
  uint32_t assigned = 0;
  for (const Node *clause = node->body; clause; clause = clause->next, count++)
    assigned |= clause->test ? clause->test->assigned : 0;
  Register value = hold(emitter, node->test, assigned);
  emit_step(emitter, node);
  enter_scope(emitter, node->scope);
  for (Node *clause = node->body; clause; clause = clause->next) hoist_functions(emitter, clause->body);
  Control breaks;
  push_control(emitter, &breaks, node, TOKEN_BREAK);
  Label *labels = scratch_allocate(emitter->compiler, count * sizeof(Label));
  Label *fallback = &breaks.label;
  Label *label = labels;
  Word sharing = 0;
  for (Node *clause = node->body; clause; clause = clause->next, label++) {
    if (!clause->test) {
      fallback = label;
      continue;
    }
    Register mark = emitter->next_register;
    bool is_fixed = clause->test->kind == NODE_CONSTANT;
    Word operand = is_fixed ? constant_of(emitter, clause->test) : generate(emitter, clause->test, ANY_REGISTER);
    emitter->head_flags = sharing;
    EMIT(emitter, with_constant_if(OP_JUMP_STRICT_EQUAL, is_fixed), value, operand, true);
    sharing = HEAD_LATER_CASE;
    emit_target(emitter, label);
    emitter->next_register = mark;
  }
  emit_jump(emitter, fallback);
  Variable *declared = node->scope->first;
  for (Node *clause = node->body; clause; clause = clause->next) {
    bind(emitter, labels++);
    generate_statements(emitter, clause->body);
    declared = forget_declarations(declared, clause->next);
  }
  pop_control(emitter, &breaks);
  leave_scope(emitter);
}

static void generate_by_kind(Emitter *emitter, Node *node) {
  switch (node->kind) {
    case NODE_EXPRESSION:
      generate(emitter, node->operand, NO_RESULT);
      emit_step(emitter, node);
      break;
    case NODE_FIELD:
      generate_field(emitter, node);
      emit_step(emitter, node);
      break;
    case NODE_DECLARATION: generate_declaration(emitter, node); break;
    case NODE_HOISTED:
      if (node->hoisted)
        store_variable(emitter, node->hoisted, load_variable(emitter, node->target, ANY_REGISTER), false);
      break;
    case NODE_BLOCK:
      enter_scope(emitter, node->scope);
      hoist_functions(emitter, node->body);
      generate_statements(emitter, node->body);
      leave_scope(emitter);
      break;
    case NODE_IF: generate_if(emitter, node); break;
    case NODE_FOR:
    case NODE_DO: generate_loop(emitter, node); break;
    case NODE_FOR_EACH: generate_for_each(emitter, node); break;
    case NODE_SWITCH: generate_switch(emitter, node); break;
    case NODE_TRY: generate_try(emitter, node); break;
    case NODE_LABELED: {
      Control breaks;
      push_control(emitter, &breaks, node, TOKEN_BREAK);
      generate_statements(emitter, node->body);
      pop_control(emitter, &breaks);
      break;
    }
    case NODE_JUMP:
      emit_step(emitter, node);
      generate_exit(emitter, node->destination, node->op, NO_REGISTER);
      break;
    default: {
      Register value = node->operand ? generate(emitter, node->operand, ANY_REGISTER)
                                     : load_constant(emitter, ANY_REGISTER, CONSTANT_UNDEFINED);
      locate(emitter, node);
      emit_step(emitter, node);
      if (node->kind == NODE_THROW) EMIT(emitter, OP_THROW, value);
      generate_exit(emitter, NULL, TOKEN_RETURN, value);
    }
  }
}

void generate_statement(Emitter *emitter, Node *statement) {
  Register mark = emitter->v8.first_temporary = emitter->next_register;
  v8_forget(&emitter->v8);
  locate(emitter, statement);
  if (!(statement->flags & IS_SILENT) && here(emitter) < emitter->statements.start)
    emitter->statements.start = here(emitter);
  generate_by_kind(emitter, statement);
  emitter->next_register = emitter->v8.first_temporary = mark;
}

void generate_statements(Emitter *emitter, Node *statements) {
  for (Node *statement = statements; statement; statement = statement->next) generate_statement(emitter, statement);
}
