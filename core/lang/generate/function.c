// Functions are generated one after another, each when the one around it is finished, so their code never overlaps.
#include "lang/generate/emitter.h"

static void queue_function(Emitter *emitter, Function *function) {
  function->index = (int32_t)emitter->program->functions.count;
  (void)LIST_ADD(emitter->compiler->memory, emitter->program->functions);
  if (emitter->last_queued) emitter->last_queued->next_to_generate = function;
  emitter->last_queued = function;
}

void generate_closure(Emitter *emitter, Function *function, Register result) {
  if (!emitter->is_reachable) return;
  queue_function(emitter, function);
  EMIT(emitter, OP_NEW_FUNCTION, result, function->index, emitter->scope->context);
}

void emit_return(Emitter *emitter, Register value) {
  if (!emitter->is_reachable) return;
  EMIT(emitter, OP_RETURN, value);
  emitter->program->code.items[here(emitter) - 1] = (Word)emitter->v8.length;
}

static Register receive(Emitter *emitter, Variable *variable) {
  if (!variable || !variable->is_used) return NO_REGISTER;
  return variable->arrives_in = new_register(emitter);
}

static void generate_prologue(Emitter *emitter, Function *function, FunctionInfo *info) {
  bool has_rest = false;
  bool is_required = true;
  for (const Node *parameter = function->parameters; parameter; parameter = parameter->next) {
    has_rest = parameter->kind == NODE_SPREAD;
    is_required = is_required && !has_rest && parameter->kind != NODE_ASSIGN;
    info->length += is_required;
    info->parameter_count += !has_rest;
    new_register(emitter);
  }
  Register rest = has_rest ? emitter->next_register - 1 : NO_REGISTER;
  Register arguments = receive(emitter, function->arguments);
  if (has_rest || arguments != NO_REGISTER) EMIT(emitter, OP_GATHER_ARGUMENTS, arguments, rest);
  Register new_target = receive(emitter, function->new_target);
  if (new_target != NO_REGISTER) EMIT(emitter, OP_GET_NEW_TARGET, new_target);
  if (function->receiver && function->receiver->is_used && !function->is_strict) EMIT(emitter, OP_COERCE_THIS);

  enter_scope(emitter, function->scope);
  emitter->v8.first_temporary = emitter->next_register;
  if (function->initializer) initialize_instance(emitter, function->initializer, THIS_REGISTER);
  Register place = FIRST_PARAMETER_REGISTER;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next, place++) {
    if (function->has_complex_parameters) {
      store_element(emitter, parameter, place, true);
    } else if (arguments != NO_REGISTER && !function->is_strict && parameter->variable->arrives_in == place) {
      EMIT(emitter, OP_ALIAS_ARGUMENTS, arguments, function->scope->context, place - FIRST_PARAMETER_REGISTER,
           parameter->variable->index);
    }
  }
  if (function->body_scope) enter_scope(emitter, function->body_scope);
  hoist_functions(emitter, function->body);
}

// What it returns is checked outside any `try` of its own.
static void generate_derived_body(Emitter *emitter, Function *function) {
  Control returns;
  Label gives_this = 0;
  push_control(emitter, &returns, NULL, TOKEN_RETURN);
  for (Node *statement = function->body; statement; statement = statement->next) {
    generate_statement(emitter, statement);
    if (statement->kind == NODE_EXPRESSION && statement->operand->kind == NODE_SUPER_CALL)
      function->receiver->is_initialized = true;
  }
  if (returns.label) {
    function->receiver->is_initialized = false;
    emit_jump(emitter, &gives_this);
  }
  pop_control(emitter, &returns);
  if (returns.exits) {
    emit_jump_same(emitter, returns.way + 1, CONSTANT_UNDEFINED, true, &gives_this);
    emit_require(emitter, returns.way + 1, REQUIRE_OBJECT,
                 name_format(emitter->compiler, "Derived constructors may only return object or undefined"));
    emit_return(emitter, returns.way + 1);
  }
  bind(emitter, &gives_this);
  locate(emitter, &(Node){.position = function->span.end - 1});
  emit_return(emitter, load_this(emitter, function->receiver, ANY_REGISTER));
}

static void generate_body(Emitter *emitter, Function *function, FunctionInfo *info) {
  generate_prologue(emitter, function, info);
  if (emitter->compiler->options->steps_at_calls && function->kind != FUNCTION_SCRIPT)
    emit_step(emitter, &(Node){.span = {function->span.start, function->span.start}});
  if (function->kind == FUNCTION_DERIVED_CONSTRUCTOR) {
    generate_derived_body(emitter, function);
  } else {
    generate_statements(emitter, function->body);
    emit_return(emitter, load_constant(emitter, ANY_REGISTER, CONSTANT_UNDEFINED));
  }
  if (function->body_scope) leave_scope(emitter);
  leave_scope(emitter);
}

static void generate_function(Emitter *emitter, Function *function) {
  Compiler *compiler = emitter->compiler;
  compiler->file = function->file;
  emitter->function = function;
  emitter->next_register = emitter->register_count = FIRST_PARAMETER_REGISTER;
  emitter->is_reachable = true;
  emitter->is_strict = function->is_strict;
  emitter->statements = (Span){UINT32_MAX, 0};
  emitter->v8 = (V8Length){.accumulator = NO_REGISTER};
  locate(emitter, &(Node){.position = function->span.start});
  FunctionInfo info = {
      .kind = function->kind,
      .is_strict = function->is_strict,
      .name = string_constant(compiler, function->name ? function->name : name_from_text(compiler)),
      .inferred_name = function->inferred_name ? string_constant(compiler, function->inferred_name) : NO_INDEX,
      .expected_properties = function->expected_properties,
      .line = emitter->line,
      .code.start = here(emitter),
      .source = function->span,
  };
  if (function->is_async || function->is_generator) {
    emit_refusal(emitter, function->is_async ? "Async functions are" : "Generators are");
    emit_return(emitter, THIS_REGISTER);
  } else {
    generate_body(emitter, function, &info);
  }
  info.register_count = emitter->register_count;
  info.v8_length = emitter->v8.length;
  info.code.end = here(emitter);
  info.statements = emitter->statements;
  emitter->program->functions.items[function->index] = info;
}

static void find_lines(Emitter *emitter, SourceFile *file) {
  Compiler *compiler = emitter->compiler;
  const char *source = compiler->options->source.text;
  Span span = file->span;
  compiler->file = file;
  file->lines_before = emitter->line_starts.count;
  for (uint32_t at = span.start; at <= span.end && !file->is_hidden; at++) {
    if (at == span.start || source[at - 1] == '\n' || (source[at - 1] == '\r' && source[at] != '\n'))
      *LIST_ADD(compiler->memory, emitter->line_starts) = at;
  }
  emitter->program->line_count = emitter->line_starts.count;
  _Static_assert(MAX_LINES == 1048575, "the message states the limit");
  if (emitter->line_starts.count > MAX_LINES) {
    report(compiler, COMPILE_LIMIT, (Span){span.end, span.end}, "The code is too long: the limit is 1,048,575 lines",
           NULL);
  }
}

void generate_program(Compiler *compiler, Function *scripts) {
  Emitter emitter = {.compiler = compiler, .program = compiler->program};
  const Source *source = &compiler->options->source;
  for (uint32_t i = 0; i < source->file_count; i++) find_lines(&emitter, &source->files[i]);
  for (Function *script = scripts; script; script = script->next_script) queue_function(&emitter, script);
  for (Function *function = scripts; function && !compiler->has_failed; function = function->next_to_generate) {
    generate_function(&emitter, function);
  }
  memory_free(compiler->memory, emitter.line_starts.items);
}
