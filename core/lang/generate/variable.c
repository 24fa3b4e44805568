// Gives variables their places, and reads and writes them.
#include <math.h>
#include <string.h>

#include "lang/generate/emitter.h"

static bool is_needed(const Variable *variable) {
  return variable->is_used || variable_is(variable->kind, IS_DECLARED);
}

static void place_variable(Emitter *emitter, Variable *variable, ScopeInfo *scope) {
  bool is_outermost = is_top_level(variable);
  bool is_tracked = variable->kind == VARIABLE_LET && emitter->compiler->options->tracks_script_lets;
  if (is_outermost && variable->kind == VARIABLE_VAR) {
    variable->storage = IN_GLOBAL;
  } else if (!variable->is_captured && !(is_outermost && is_tracked)) {
    variable->index = place_for(emitter, variable->arrives_in);
  } else {
    variable->storage = is_outermost ? IN_SCRIPT : IN_CONTEXT;
    variable->index = (int32_t)(is_outermost ? emitter->program->script_slots++ : scope->context_slots++);
  }
  bool is_fixed = variable_is(variable->kind, IS_DECLARED) && variable->kind != VARIABLE_VAR &&
                  variable->is_used_here && !variable->scope->is_switch;
  variable->copy = variable->storage == IN_REGISTER || variable->is_assigned ? NO_REGISTER
                   : is_fixed                                                ? place_for(emitter, variable->arrives_in)
                                                                             : variable->arrives_in;
  Name *name = variable->name;
  variable->info = (int32_t)emitter->program->variables.count;
  scope->variable_count++;
  *LIST_ADD(emitter->compiler->memory, emitter->program->variables) = (VariableInfo){
      .name = string_constant(emitter->compiler, name),
      .storage = variable->storage,
      .index = variable->index,
      .is_const = variable_is(variable->kind, IS_READ_ONLY),
      .is_internal = strchr(".#", name->chars[0]) != NULL,  // No identifier starts so.
      .line = line_of(emitter, variable->position),
      .valid_from = UINT32_MAX,
  };
}

static void mark_valid(Emitter *emitter, const Variable *variable) {
  uint32_t *valid_from = &emitter->program->variables.items[variable->info].valid_from;
  if (*valid_from == UINT32_MAX && emitter->is_reachable) *valid_from = here(emitter);
}

// The context of the scope around it, from where the code now stands.
static Register outer_context(const Emitter *emitter, const Scope *scope) {
  return scope->parent && scope->parent->function == emitter->function ? scope->parent->context : CONTEXT_REGISTER;
}

void renew_context(Emitter *emitter) {
  const Scope *scope = emitter->scope;
  if (scope->has_context) EMIT(emitter, OP_NEW_CONTEXT, scope->context, outer_context(emitter, scope), scope->info);
}

static void emit_context_access(Emitter *emitter, Opcode opcode, Register value, const Variable *variable) {
  const Scope *scope = variable->scope;
  bool is_own = scope->function == emitter->function;
  Word parents = is_own ? 0 : (Word)(emitter->function->scope->parent->context_depth - scope->context_depth);
  EMIT(emitter, opcode, value, is_own ? scope->context : CONTEXT_REGISTER, parents, variable->index);
}

static void write_variable(Emitter *emitter, const Variable *variable, Register value, bool initializes) {
  if (variable->storage == IN_REGISTER) {
    move_to(emitter, variable->index, value);
  } else if (variable->storage == IN_SCRIPT) {
    EMIT(emitter, initializes ? OP_INIT_SCRIPT : OP_SET_SCRIPT, variable->index, value);
  } else {
    emit_context_access(emitter, initializes ? OP_INIT_CONTEXT : OP_SET_CONTEXT, value, variable);
  }
}

void initialize(Emitter *emitter, Variable *variable, Register value) {
  if (!is_needed(variable) || variable->kind == VARIABLE_IMPORT) return;
  if (variable->storage == IN_GLOBAL) {
    EMIT(emitter, OP_DECLARE_GLOBAL, string_constant(emitter->compiler, variable->name), value);
  } else {
    write_variable(emitter, variable, move_to(emitter, variable->copy, value), true);
  }
  variable->is_initialized = true;
  mark_valid(emitter, variable);
}

static bool is_derived_this(const Variable *variable) {
  const Function *function = variable->scope->function;
  return function->kind == FUNCTION_DERIVED_CONSTRUCTOR && variable == function->receiver;
}

// A context's slot cannot be read while it holds the hole, so there an unbound `this` is undefined.
static int32_t unbound_this(const Variable *receiver) {
  return receiver->storage == IN_REGISTER ? CONSTANT_HOLE : CONSTANT_UNDEFINED;
}

static void start_variable(Emitter *emitter, Variable *variable) {
  const Scope *scope = variable->scope;
  Register own = variable->storage == IN_REGISTER ? variable->index : ANY_REGISTER;
  if (is_derived_this(variable)) {
    initialize(emitter, variable, own < 0 ? load_constant(emitter, own, CONSTANT_UNDEFINED) : own);
    variable->is_initialized = false;
  } else if (variable->arrives_in != NO_REGISTER) {
    if (variable->kind != VARIABLE_PARAMETER || !scope->function->has_complex_parameters) {
      initialize(emitter, variable, variable->arrives_in);
    }
  } else if (variable->kind == VARIABLE_VAR && !variable->is_function) {
    const Variable *parameter = variable->shadowed;
    if (scope->parent && parameter && parameter->scope == scope->function->scope &&
        parameter->kind != VARIABLE_OWN_NAME) {
      Node name = {.kind = NODE_NAME, .name = parameter->name, .variable = variable->shadowed};
      initialize(emitter, variable, load_variable(emitter, &name, own));
    } else if (own < 0 || !variable->is_written_first) {
      int32_t first = variable->storage == IN_GLOBAL ? CONSTANT_HOLE : CONSTANT_UNDEFINED;
      uint32_t v8_length = emitter->v8.length;  // V8's registers start as undefined.
      initialize(emitter, variable, load_constant(emitter, own, first));
      emitter->v8.length = v8_length;
      v8_forget(&emitter->v8);
    }
    variable->is_initialized = true;
  } else if (scope->is_switch && own >= 0) {
    load_constant(emitter, own, CONSTANT_HOLE);
    mark_valid(emitter, variable);
  }
}

void enter_scope(Emitter *emitter, Scope *scope) {
  Program *program = emitter->program;
  const Scope *parent = scope->parent;
  emitter->scope = scope;
  scope->context = outer_context(emitter, scope);
  scope->context_depth = parent ? parent->context_depth : 0;
  scope->info = parent ? parent->info : NO_INDEX;
  ScopeInfo info = {scope->info, emitter->function->index, program->variables.count, .context_register = NO_REGISTER};
  for (Variable *variable = scope->first; variable; variable = variable->next) {
    if (is_needed(variable) && variable->kind != VARIABLE_IMPORT) place_variable(emitter, variable, &info);
  }
  if (info.variable_count == 0 && scope != emitter->function->scope) return;

  scope->info = (int32_t)program->scopes.count;
  if (info.context_slots) {
    scope->has_context = true;
    scope->context = info.context_register = new_register(emitter);
    scope->context_depth++;
    renew_context(emitter);
  }
  info.code.start = here(emitter);
  *LIST_ADD(emitter->compiler->memory, program->scopes) = info;
  Register mark = emitter->next_register;
  for (Variable *variable = scope->first; variable; variable = variable->next) {
    if (is_needed(variable) && variable->kind != VARIABLE_IMPORT) start_variable(emitter, variable);
    emitter->next_register = mark;
  }
}

void leave_scope(Emitter *emitter) {
  const Scope *scope = emitter->scope;
  if (!scope->parent || scope->info != scope->parent->info) {
    emitter->program->scopes.items[scope->info].code.end = here(emitter);
  }
  emitter->scope = scope->parent;
}

void hoist_functions(Emitter *emitter, Node *statements) {
  for (Node *statement = statements; statement; statement = statement->next) {
    if (statement->kind != NODE_HOISTED) continue;
    Register mark = emitter->next_register;
    locate(emitter, statement);
    Register function = generate(emitter, statement->value, direct_register(statement->target, true));
    initialize(emitter, statement->target->variable, function);
    emitter->next_register = mark;
  }
}

// A variable in a register is used by one function, in the order of its code. So a use before its declaration always
// throws and one after it never does, except where a switch jumps over it.
static void check_initialized(Emitter *emitter, const Variable *variable) {
  static const char format[] = "Cannot access '%s' before initialization";
  if (variable->is_initialized) return;
  if (variable->scope->is_switch) {
    emit_require(emitter, variable->index, REQUIRE_INITIALIZED,
                 name_format(emitter->compiler, format, variable->name->chars));
  } else {
    emit_throw(emitter, REFERENCE_ERROR, format, variable->name);
  }
}

static Register read_variable(Emitter *emitter, const Variable *variable, Register target) {
  if (variable->storage == IN_REGISTER) return move_to(emitter, target, variable->index);
  bool is_own = variable->scope->function == emitter->function;
  if (is_own && variable->copy != NO_REGISTER && variable->is_initialized)
    return move_to(emitter, target, variable->copy);
  Register result = place_for(emitter, target);
  if (variable->storage == IN_SCRIPT) {
    EMIT(emitter, OP_GET_SCRIPT, result, variable->index);
  } else {
    emit_context_access(emitter, OP_GET_CONTEXT, result, variable);
  }
  return result;
}

Register load_this(Emitter *emitter, Variable *receiver, Register target) {
  bool is_bound = receiver->is_initialized && receiver->scope->function == emitter->function;
  if (is_bound || !is_derived_this(receiver)) return read_variable(emitter, receiver, target);
  Label bound = 0;
  Register value = read_variable(emitter, receiver, ANY_REGISTER);
  emit_jump_same(emitter, value, unbound_this(receiver), false, &bound);
  emit_throw(
      emitter, REFERENCE_ERROR,
      "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
      NULL);
  bind(emitter, &bound);
  return move_to(emitter, target, value);
}

void bind_this(Emitter *emitter, Variable *receiver, Register value) {
  Label unbound = 0;
  emit_jump_same(emitter, read_variable(emitter, receiver, ANY_REGISTER), unbound_this(receiver), true, &unbound);
  emit_throw(emitter, REFERENCE_ERROR, "Super constructor may only be called once", NULL);
  bind(emitter, &unbound);
  write_variable(emitter, receiver, value, true);
}

static Register load_global(Emitter *emitter, const Node *name, Register target) {
  TokenType word = name->variable ? TOKEN_IDENTIFIER : name->name->token;
  if (word == TOKEN_UNDEFINED) return load_constant(emitter, target, CONSTANT_UNDEFINED);
  if (word == TOKEN_NAN || word == TOKEN_INFINITY) {
    return load_constant(emitter, target, number_constant(emitter->compiler, word == TOKEN_NAN ? NAN : INFINITY));
  }
  bool is_typeof = name->flags & IS_OPTIONAL;
  Register result = place_for(emitter, target);
  EMIT(emitter, OP_GET_GLOBAL, result, global_site(emitter, SITE_GET_GLOBAL, name, is_typeof), is_typeof);
  return result;
}

Register load_variable(Emitter *emitter, const Node *name, Register target) {
  Variable *variable = name->variable;
  locate(emitter, name);
  if (!variable || variable->storage == IN_GLOBAL) return load_global(emitter, name, target);
  if (is_this(name)) return load_this(emitter, variable, target);
  if (variable->kind == VARIABLE_IMPORT) {
    emit_refusal(emitter, name_format(emitter->compiler, "%s is imported, and imports are", name->name->chars)->chars);
    return place_for(emitter, target);
  }
  if (variable->storage == IN_REGISTER) check_initialized(emitter, variable);
  return read_variable(emitter, variable, target);
}

void store_variable(Emitter *emitter, const Node *name, Register value, bool initializes) {
  Variable *variable = name->variable;
  if (initializes) {
    initialize(emitter, variable, value);
  } else if (!variable || variable->storage == IN_GLOBAL) {
    EMIT(emitter, OP_SET_GLOBAL, value, global_site(emitter, SITE_SET_GLOBAL, name, false));
  } else if (variable_is(variable->kind, IS_READ_ONLY) || variable->kind == VARIABLE_OWN_NAME) {
    Node assignment = {.position = emitter->position};
    load_variable(emitter, name, ANY_REGISTER);
    locate(emitter, &assignment);
    if (variable->kind != VARIABLE_OWN_NAME || emitter->is_strict) {
      emit_throw(emitter, TYPE_ERROR, "Assignment to constant variable.", NULL);
    }
  } else {
    if (variable->storage == IN_REGISTER) check_initialized(emitter, variable);
    write_variable(emitter, variable, value, false);
    if (variable->kind == VARIABLE_VAR) mark_valid(emitter, variable);
  }
}

Register direct_register(const Node *target, bool initializes) {
  const Variable *variable = target->kind == NODE_NAME ? target->variable : NULL;
  if (!variable) return ANY_REGISTER;
  if (variable->storage != IN_REGISTER) return initializes ? variable->copy : ANY_REGISTER;
  if (initializes) return variable->scope->is_switch ? ANY_REGISTER : variable->index;
  bool is_writable = !variable_is(variable->kind, IS_READ_ONLY) && variable->kind != VARIABLE_OWN_NAME;
  return variable->is_initialized && is_writable ? variable->index : ANY_REGISTER;
}
