// Functions are generated one after another, each when the one around it is finished, so their code never overlaps.
#include "lang/generate/generator.h"

static void queue_function(Generator *generator, Function *function) {
  function->index = (int32_t)generator->program->functions.count;
  (void)LIST_ADD(generator->compiler->memory, generator->program->functions);
  if (generator->last_queued) generator->last_queued->next_to_generate = function;
  generator->last_queued = function;
}

void generate_closure(Generator *generator, Function *function, Register result) {
  if (!generator->is_reachable) return;
  queue_function(generator, function);
  EMIT(generator, OP_NEW_FUNCTION, result, function->index, generator->scope->context);
}

void emit_return(Generator *generator, Register value) {
  if (!generator->is_reachable) return;
  EMIT(generator, OP_RETURN, value);
  generator->program->code.items[here(generator) - 1] = (Word)generator->v8.length;
}

static Register receive(Generator *generator, Variable *variable) {
  if (!variable || !variable->is_used) return NO_REGISTER;
  return variable->arrives_in = new_register(generator);
}

static void generate_prologue(Generator *generator, Function *function, FunctionInfo *info) {
  bool has_rest = false;
  bool is_required = true;
  for (const Node *parameter = function->parameters; parameter; parameter = parameter->next) {
    has_rest = parameter->kind == NODE_SPREAD;
    is_required = is_required && !has_rest && parameter->kind != NODE_ASSIGN;
    info->length += is_required;
    info->parameter_count += !has_rest;
    new_register(generator);
  }
  Register rest = has_rest ? generator->next_register - 1 : NO_REGISTER;
  Register arguments = receive(generator, function->arguments);
  if (has_rest || arguments != NO_REGISTER) EMIT(generator, OP_GATHER_ARGUMENTS, arguments, rest);
  Register new_target = receive(generator, function->new_target);
  if (new_target != NO_REGISTER) EMIT(generator, OP_GET_NEW_TARGET, new_target);
  if (function->receiver && function->receiver->is_used && !function->is_strict) EMIT(generator, OP_COERCE_THIS);

  enter_scope(generator, function->scope);
  generator->v8.first_temporary = generator->next_register;
  if (function->initializer) initialize_instance(generator, function->initializer, THIS_REGISTER);
  Register place = FIRST_PARAMETER_REGISTER;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next, place++) {
    if (function->has_complex_parameters) {
      store_element(generator, parameter, place, true);
    } else if (arguments != NO_REGISTER && !function->is_strict && parameter->variable->arrives_in == place) {
      EMIT(generator, OP_ALIAS_ARGUMENTS, arguments, function->scope->context, place - FIRST_PARAMETER_REGISTER,
           parameter->variable->index);
    }
  }
  if (function->body_scope) enter_scope(generator, function->body_scope);
  hoist_functions(generator, function->body);
}

// What it returns is checked outside any `try` of its own.
static void generate_derived_body(Generator *generator, Function *function) {
  Control returns;
  Label gives_this = 0;
  push_control(generator, &returns, NULL, TOKEN_RETURN);
  for (Node *statement = function->body; statement; statement = statement->next) {
    generate_statement(generator, statement);
    if (statement->kind == NODE_EXPRESSION && statement->operand->kind == NODE_SUPER_CALL)
      function->receiver->is_initialized = true;
  }
  if (returns.label) {
    function->receiver->is_initialized = false;
    emit_jump(generator, &gives_this);
  }
  pop_control(generator, &returns);
  if (returns.exits) {
    emit_jump_same(generator, returns.way + 1, CONSTANT_UNDEFINED, true, &gives_this);
    emit_require(generator, returns.way + 1, REQUIRE_OBJECT,
                 name_format(generator->compiler, "Derived constructors may only return object or undefined"));
    emit_return(generator, returns.way + 1);
  }
  bind(generator, &gives_this);
  locate(generator, &(Node){.position = function->span.end - 1});
  emit_return(generator, load_this(generator, function->receiver, ANY_REGISTER));
}

static void generate_body(Generator *generator, Function *function, FunctionInfo *info) {
  generate_prologue(generator, function, info);
  if (function->kind == FUNCTION_DERIVED_CONSTRUCTOR) {
    generate_derived_body(generator, function);
  } else {
    generate_statements(generator, function->body);
    emit_return(generator, load_constant(generator, ANY_REGISTER, CONSTANT_UNDEFINED));
  }
  if (function->body_scope) leave_scope(generator);
  leave_scope(generator);
}

static void generate_function(Generator *generator, Function *function) {
  Compiler *compiler = generator->compiler;
  compiler->file = function->file;
  generator->function = function;
  generator->next_register = generator->register_count = FIRST_PARAMETER_REGISTER;
  generator->is_reachable = true;
  generator->is_strict = function->is_strict;
  generator->statements = (Span){UINT32_MAX, 0};
  generator->v8 = (V8Length){.accumulator = NO_REGISTER};
  locate(generator, &(Node){.position = function->span.start});
  FunctionInfo info = {
      .kind = function->kind,
      .is_strict = function->is_strict,
      .name = string_constant(compiler, function->name ? function->name : name_from_text(compiler)),
      .inferred_name = function->inferred_name ? string_constant(compiler, function->inferred_name) : NO_INDEX,
      .expected_properties = function->expected_properties,
      .line = generator->line,
      .code.start = here(generator),
      .source = function->span,
  };
  if (function->is_async || function->is_generator) {
    emit_refusal(generator, function->is_async ? "Async functions are" : "Generators are");
    emit_return(generator, THIS_REGISTER);
  } else {
    generate_body(generator, function, &info);
  }
  info.register_count = generator->register_count;
  info.v8_length = generator->v8.length;
  info.code.end = here(generator);
  info.statements = generator->statements;
  generator->program->functions.items[function->index] = info;
}

static void find_lines(Generator *generator, SourceFile *file) {
  Compiler *compiler = generator->compiler;
  const char *source = compiler->options->source.text;
  Span span = file->span;
  compiler->file = file;
  file->lines_before = generator->line_starts.count;
  for (uint32_t at = span.start; at <= span.end && !file->is_hidden; at++) {
    if (at == span.start || source[at - 1] == '\n' || (source[at - 1] == '\r' && source[at] != '\n'))
      *LIST_ADD(compiler->memory, generator->line_starts) = at;
  }
  generator->program->line_count = generator->line_starts.count;
  _Static_assert(MAX_LINES == 1048575, "the message states the limit");
  if (generator->line_starts.count > MAX_LINES) {
    report(compiler, COMPILE_LIMIT, (Span){span.end, span.end}, "The code is too long: the limit is 1,048,575 lines",
           NULL);
  }
}

void generate_program(Compiler *compiler, Function *scripts) {
  Generator generator = {.compiler = compiler, .program = compiler->program};
  const Source *source = &compiler->options->source;
  for (uint32_t i = 0; i < source->file_count; i++) find_lines(&generator, &source->files[i]);
  for (Function *script = scripts; script; script = script->next_script) queue_function(&generator, script);
  for (Function *function = scripts; function && !compiler->has_failed; function = function->next_to_generate) {
    generate_function(&generator, function);
  }
  memory_free(compiler->memory, generator.line_starts.items);
}
