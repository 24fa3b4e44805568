// Loops, `try`, and the jumps out of them.
//
// Code that must run on every way out (a `finally`, or closing an iterator) stands once. Each way in first notes its
// number in a register, and a chain of tests afterwards sends it on.
#include "lang/generate/generator.h"

struct Exit {
  Exit *next;
  const Node *destination;
  TokenType jump;
  int32_t way;  // A constant.
};

void push_control(Generator *generator, Control *control, const Node *statement, TokenType jump) {
  *control = (Control){generator->controls, statement, jump, .way = NO_REGISTER};
  generator->controls = control;
  if (statement) return;
  control->way = new_register(generator);
  new_register(generator);
}

void pop_control(Generator *generator, Control *control) {
  generator->controls = control->outer;
  bind(generator, &control->label);
}

Control *next_control(const Generator *generator, const Node *destination, TokenType jump) {
  Control *control = generator->controls;
  while (control && control->statement && (control->statement != destination || control->jump != jump)) {
    control = control->outer;
  }
  return control;
}

// Jumps to one place share their exit, or nested controls would each repeat them all.
static const Exit *exit_through(Compiler *compiler, Control *control, const Node *destination, TokenType jump) {
  for (const Exit *exit = control->exits; exit; exit = exit->next) {
    if (exit->destination == destination && exit->jump == jump) return exit;
  }
  Exit *exit = SCRATCH_NEW(compiler, Exit);
  *exit = (Exit){control->exits, destination, jump, number_constant(compiler, control->exit_count++)};
  return control->exits = exit;
}

void generate_exit(Generator *generator, const Node *destination, TokenType jump, Register value) {
  if (!generator->is_reachable) return;
  Control *control = next_control(generator, destination, jump);
  if (!control) {
    emit_return(generator, value);
    return;
  }
  if (!control->statement) {
    const Exit *exit = exit_through(generator->compiler, control, destination, jump);
    if (value != NO_REGISTER) move_to(generator, control->way + 1, value);
    load_constant(generator, control->way, exit->way);
  }
  emit_jump(generator, &control->label);
}

// With `is_complete`, the last exit needs no test.
static void resume_exits(Generator *generator, const Control *control, bool is_complete) {
  for (const Exit *exit = control->exits; exit; exit = exit->next) {
    Label other = 0;
    if (exit->next || !is_complete) emit_jump_same(generator, control->way, exit->way, false, &other);
    generate_exit(generator, exit->destination, exit->jump, exit->destination ? NO_REGISTER : control->way + 1);
    bind(generator, &other);
  }
}

static void generate_loop_body(Generator *generator, Node *loop) {
  Control continues;
  push_control(generator, &continues, loop, TOKEN_CONTINUE);
  generate_statements(generator, loop->body);
  pop_control(generator, &continues);
  locate(generator, loop);
}

// Each turn gets its own copy of the variables that closures keep.
static void copy_context(Generator *generator, const Node *loop) {
  if (loop->scope && loop->scope->has_context) EMIT(generator, OP_COPY_CONTEXT, loop->scope->context);
}

void generate_loop(Generator *generator, Node *loop) {
  Label finished = 0;
  Control breaks;
  Node test = {.span = loop->condition ? loop->condition->span : loop->span};
  if (loop->scope) enter_scope(generator, loop->scope);
  generate_statements(generator, loop->start);
  generator->v8.first_temporary = generator->next_register;
  copy_context(generator, loop);
  push_control(generator, &breaks, loop, TOKEN_BREAK);
  LoopHead head = start_loop(generator);
  if (loop->kind == NODE_FOR) generate_condition(generator, &test, loop->condition, &finished);
  generate_loop_body(generator, loop);
  if (loop->kind == NODE_DO) generate_condition(generator, &test, loop->condition, &finished);
  copy_context(generator, loop);
  if (loop->update) generate(generator, loop->update, NO_RESULT);
  locate(generator, loop);
  emit_loop(generator, head);
  bind(generator, &finished);
  emit_step(generator, &test);
  pop_control(generator, &breaks);
  if (loop->scope) leave_scope(generator);
}

static void generate_turn(Generator *generator, Node *loop, Node *target, Register value, bool initializes) {
  renew_context(generator);
  if (is_pattern(target)) {
    Node source = {.kind = NODE_NAME, .position = target->position, .name = name_format(generator->compiler, ".for")};
    generate_pattern(generator, target, value, &source, initializes);
  } else {
    store_element(generator, target, value, initializes);
  }
  emit_step(generator, loop);
  generate_loop_body(generator, loop);
}

static void generate_for_of(Generator *generator, Node *loop, Node *target, Register value, bool initializes,
                            Label *finished) {
  Iterator iterator =
      open_iterator(generator, generate(generator, loop->value, ANY_REGISTER), loop->value, loop->value);
  Control closer;
  push_control(generator, &closer, NULL, TOKEN_END);
  LoopHead head = start_loop(generator);
  locate(generator, target);
  Label has_value = 0;
  step_iterator(generator, &iterator, value, loop->value, &has_value, finished);
  bind(generator, &has_value);
  add_v8_bytes(generator, V8_FOR_OF_TURN);
  uint32_t start = here(generator);
  generate_turn(generator, loop, target, value, initializes);
  emit_loop(generator, head);
  Span guarded = {start, here(generator)};
  pop_control(generator, &closer);
  close_iterator(generator, &iterator, loop->value);
  add_v8_bytes(generator, V8_EXIT_SWITCH);
  resume_exits(generator, &closer, true);
  close_iterator_on_throw(generator, &iterator, loop->value, guarded);
}

static void generate_for_in(Generator *generator, Node *loop, Node *target, Register key, bool initializes,
                            Label *finished) {
  Register state = generator->next_register;
  for (int i = 0; i < FOR_IN_REGISTERS; i++) new_register(generator);
  EMIT(generator, OP_FOR_IN_START, state, generate(generator, loop->value, ANY_REGISTER));
  LoopHead head = start_loop(generator);
  EMIT(generator, OP_FOR_IN_NEXT, key, state);
  emit_target(generator, finished);
  generate_turn(generator, loop, target, key, initializes);
  emit_loop(generator, head);
}

void generate_for_each(Generator *generator, Node *loop) {
  Label finished = 0;
  Control breaks;
  bool is_declared = loop->target->kind == NODE_DECLARATION;
  bool initializes = is_declared && loop->target->op != VARIABLE_VAR;
  Node *target = is_declared ? loop->target->items->target : loop->target;
  enter_scope(generator, loop->scope);
  Register value = place_for(generator, initializes ? direct_register(target, true) : ANY_REGISTER);
  generator->v8.first_temporary = generator->next_register;
  push_control(generator, &breaks, loop, TOKEN_BREAK);
  (loop->op == TOKEN_OF ? generate_for_of : generate_for_in)(generator, loop, target, value, initializes, &finished);
  leave_scope(generator);
  bind(generator, &finished);
  emit_step(generator, loop);
  pop_control(generator, &breaks);
}

static void generate_try_catch(Generator *generator, Node *node) {
  Node *clause = node->handler;
  Label end = 0;
  uint32_t start = here(generator);
  generate_statement(generator, node->guarded);
  if (!clause) return;
  emit_jump(generator, &end);
  Register exception = new_register(generator);
  start_handler(generator, (Span){start, here(generator)}, exception);
  add_v8_bytes(generator, V8_HANDLER);
  enter_scope(generator, clause->scope);
  if (clause->target) store_element(generator, clause->target, exception, true);
  generate_statement(generator, clause->body);
  leave_scope(generator);
  bind(generator, &end);
}

void generate_try(Generator *generator, Node *node) {
  enum { BY_FALLING = CONSTANT_UNDEFINED, BY_THROWING = CONSTANT_NULL };
  add_v8_bytes(generator, V8_MOVE);
  if (!node->finalizer) {
    generate_try_catch(generator, node);
    return;
  }
  Control finally;
  Label end = 0;
  push_control(generator, &finally, NULL, TOKEN_END);
  uint32_t start = here(generator);
  generate_try_catch(generator, node);

  load_constant(generator, finally.way, BY_FALLING);
  emit_jump(generator, &finally.label);
  start_handler(generator, (Span){start, here(generator)}, finally.way + 1);
  add_v8_bytes(generator, V8_HANDLER);
  load_constant(generator, finally.way, BY_THROWING);
  pop_control(generator, &finally);
  generate_statement(generator, node->finalizer);
  emit_jump_same(generator, finally.way, BY_FALLING, true, &end);
  resume_exits(generator, &finally, false);
  EMIT(generator, OP_RETHROW, finally.way + 1);
  bind(generator, &end);
}
