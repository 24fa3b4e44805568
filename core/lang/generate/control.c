// Loops, `try`, and the jumps out of them.
//
// Code that must run on every way out (a `finally`, or closing an iterator) stands once. Each way in first notes its
// number in a register, and a chain of tests afterwards sends it on.
#include "lang/generate/emitter.h"

struct Exit {
  Exit *next;
  const Node *destination;
  TokenType jump;
  int32_t way;  // A constant.
};

void push_control(Emitter *emitter, Control *control, const Node *statement, TokenType jump) {
  *control = (Control){emitter->controls, statement, jump, .way = NO_REGISTER};
  emitter->controls = control;
  if (statement) return;
  control->way = new_register(emitter);
  new_register(emitter);
}

void pop_control(Emitter *emitter, Control *control) {
  emitter->controls = control->outer;
  bind(emitter, &control->label);
}

Control *next_control(const Emitter *emitter, const Node *destination, TokenType jump) {
  Control *control = emitter->controls;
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

void generate_exit(Emitter *emitter, const Node *destination, TokenType jump, Register value) {
  if (!emitter->is_reachable) return;
  Control *control = next_control(emitter, destination, jump);
  if (!control) {
    emit_return(emitter, value);
    return;
  }
  if (!control->statement) {
    const Exit *exit = exit_through(emitter->compiler, control, destination, jump);
    if (value != NO_REGISTER) move_to(emitter, control->way + 1, value);
    load_constant(emitter, control->way, exit->way);
  }
  emit_jump(emitter, &control->label);
}

// With `is_complete`, the last exit needs no test.
static void resume_exits(Emitter *emitter, const Control *control, bool is_complete) {
  for (const Exit *exit = control->exits; exit; exit = exit->next) {
    Label other = 0;
    if (exit->next || !is_complete) emit_jump_same(emitter, control->way, exit->way, false, &other);
    generate_exit(emitter, exit->destination, exit->jump, exit->destination ? NO_REGISTER : control->way + 1);
    bind(emitter, &other);
  }
}

static void generate_loop_body(Emitter *emitter, Node *loop) {
  Control continues;
  push_control(emitter, &continues, loop, TOKEN_CONTINUE);
  generate_statements(emitter, loop->body);
  pop_control(emitter, &continues);
  locate(emitter, loop);
}

// Each turn gets its own copy of the variables that closures keep.
static void copy_context(Emitter *emitter, const Node *loop) {
  if (loop->scope && loop->scope->has_context) EMIT(emitter, OP_COPY_CONTEXT, loop->scope->context);
}

void generate_loop(Emitter *emitter, Node *loop) {
  Label finished = 0;
  Control breaks;
  Node test = {.span = loop->condition ? loop->condition->span : loop->span};
  if (loop->scope) enter_scope(emitter, loop->scope);
  generate_statements(emitter, loop->start);
  emitter->v8.first_temporary = emitter->next_register;
  copy_context(emitter, loop);
  push_control(emitter, &breaks, loop, TOKEN_BREAK);
  LoopHead head = start_loop(emitter);
  if (loop->kind == NODE_FOR) generate_condition(emitter, &test, loop->condition, &finished);
  generate_loop_body(emitter, loop);
  if (loop->kind == NODE_DO) generate_condition(emitter, &test, loop->condition, &finished);
  copy_context(emitter, loop);
  if (loop->update) generate(emitter, loop->update, NO_RESULT);
  locate(emitter, loop);
  emit_loop(emitter, head);
  bind(emitter, &finished);
  emit_step(emitter, &test);
  pop_control(emitter, &breaks);
  if (loop->scope) leave_scope(emitter);
}

static void generate_turn(Emitter *emitter, Node *loop, Node *target, Register value, bool initializes) {
  renew_context(emitter);
  if (is_pattern(target)) {
    Node source = {.kind = NODE_NAME, .position = target->position, .name = name_format(emitter->compiler, ".for")};
    generate_pattern(emitter, target, value, &source, initializes);
  } else {
    store_element(emitter, target, value, initializes);
  }
  emit_step(emitter, loop);
  generate_loop_body(emitter, loop);
}

static void generate_for_of(Emitter *emitter, Node *loop, Node *target, Register value, bool initializes,
                            Label *finished) {
  Iterator iterator = open_iterator(emitter, generate(emitter, loop->value, ANY_REGISTER), loop->value, loop->value);
  Control closer;
  push_control(emitter, &closer, NULL, TOKEN_END);
  LoopHead head = start_loop(emitter);
  locate(emitter, target);
  Label has_value = 0;
  step_iterator(emitter, &iterator, value, loop->value, &has_value, finished);
  bind(emitter, &has_value);
  add_v8_bytes(emitter, V8_FOR_OF_TURN);
  uint32_t start = here(emitter);
  generate_turn(emitter, loop, target, value, initializes);
  emit_loop(emitter, head);
  Span guarded = {start, here(emitter)};
  pop_control(emitter, &closer);
  close_iterator(emitter, &iterator, loop->value);
  add_v8_bytes(emitter, V8_EXIT_SWITCH);
  resume_exits(emitter, &closer, true);
  close_iterator_on_throw(emitter, &iterator, loop->value, guarded);
}

static void generate_for_in(Emitter *emitter, Node *loop, Node *target, Register key, bool initializes,
                            Label *finished) {
  Register state = emitter->next_register;
  for (int i = 0; i < FOR_IN_REGISTERS; i++) new_register(emitter);
  EMIT(emitter, OP_FOR_IN_START, state, generate(emitter, loop->value, ANY_REGISTER));
  if (target->kind == NODE_NAME && target->variable && target->variable->storage == IN_REGISTER) {
    emitter->controls->for_in_key = target->variable;
    emitter->controls->for_in_state = state;
  }
  LoopHead head = start_loop(emitter);
  EMIT(emitter, OP_FOR_IN_NEXT, key, state);
  emit_target(emitter, finished);
  generate_turn(emitter, loop, target, key, initializes);
  emit_loop(emitter, head);
}

void generate_for_each(Emitter *emitter, Node *loop) {
  Label finished = 0;
  Control breaks;
  bool is_declared = loop->target->kind == NODE_DECLARATION;
  bool initializes = is_declared && loop->target->op != VARIABLE_VAR;
  Node *target = is_declared ? loop->target->items->target : loop->target;
  enter_scope(emitter, loop->scope);
  Register value = place_for(emitter, initializes ? direct_register(target, true) : ANY_REGISTER);
  emitter->v8.first_temporary = emitter->next_register;
  push_control(emitter, &breaks, loop, TOKEN_BREAK);
  (loop->op == TOKEN_OF ? generate_for_of : generate_for_in)(emitter, loop, target, value, initializes, &finished);
  leave_scope(emitter);
  bind(emitter, &finished);
  emit_step(emitter, loop);
  pop_control(emitter, &breaks);
}

static void generate_try_catch(Emitter *emitter, Node *node) {
  Node *clause = node->handler;
  Label end = 0;
  uint32_t start = here(emitter);
  generate_statement(emitter, node->guarded);
  if (!clause) return;
  emit_jump(emitter, &end);
  Register exception = new_register(emitter);
  start_handler(emitter, (Span){start, here(emitter)}, exception);
  add_v8_bytes(emitter, V8_HANDLER);
  enter_scope(emitter, clause->scope);
  if (clause->target) store_element(emitter, clause->target, exception, true);
  generate_statement(emitter, clause->body);
  leave_scope(emitter);
  bind(emitter, &end);
}

void generate_try(Emitter *emitter, Node *node) {
  enum { BY_FALLING = CONSTANT_UNDEFINED, BY_THROWING = CONSTANT_NULL };
  add_v8_bytes(emitter, V8_MOVE);
  if (!node->finalizer) {
    generate_try_catch(emitter, node);
    return;
  }
  Control finally;
  Label end = 0;
  push_control(emitter, &finally, NULL, TOKEN_END);
  uint32_t start = here(emitter);
  generate_try_catch(emitter, node);

  load_constant(emitter, finally.way, BY_FALLING);
  emit_jump(emitter, &finally.label);
  start_handler(emitter, (Span){start, here(emitter)}, finally.way + 1);
  add_v8_bytes(emitter, V8_HANDLER);
  load_constant(emitter, finally.way, BY_THROWING);
  pop_control(emitter, &finally);
  generate_statement(emitter, node->finalizer);
  emit_jump_same(emitter, finally.way, BY_FALLING, true, &end);
  resume_exits(emitter, &finally, false);
  EMIT(emitter, OP_RETHROW, finally.way + 1);
  bind(emitter, &end);
}
