#include "lang/generate/emitter.h"
#include "lang/parse/parser.h"

// A syntax error that TypeScript reads past is a type.
static void blame_types(Compiler *compiler) {
  CompileError *error = compiler->error;
  CompileError other = {.message = text_new(compiler->memory)};
  compiler->error = &other;
  compiler->has_failed = false;
  parse(compiler, true);
  bool is_annotation = compiler->options->source.text[error->span.start] == ':';
  bool reads_on = other.span.start > error->span.end && (is_annotation || other.fault == COMPILE_UNSUPPORTED);
  bool is_type = !compiler->has_failed || reads_on;
  compiler->error = error;
  compiler->has_failed = !is_type;
  text_free(&other.message);
  report(compiler, COMPILE_TYPES_IN_JAVASCRIPT, error->span,
         "This is TypeScript syntax, but the code runs as JavaScript", NULL);
}

// Gives the first script, which leads to the rest.
static Function *parse_files(Compiler *compiler) {
  const CompileOptions *options = compiler->options;
  Function *first = NULL;
  Function **link = &first;
  for (uint32_t i = 0; i < options->source.file_count && !compiler->has_failed; i++) {
    compiler->file = &options->source.files[i];
    *link = parse(compiler, options->is_typescript);
    link = &(*link)->next_script;
  }
  if (compiler->has_failed && !options->is_typescript && compiler->error->fault == COMPILE_SYNTAX_ERROR)
    blame_types(compiler);
  return first;
}

bool compile(Memory *memory, const CompileOptions *options, Program *program, CompileError *error) {
  *program = (Program){.source = options->source};
  *error = (CompileError){.message = text_new(memory)};
  Compiler compiler = {.memory = memory, .options = options, .program = program, .error = error};
  compiler_start(&compiler);

  Function *scripts = parse_files(&compiler);
  if (!compiler.has_failed) resolve_scopes(&compiler, scripts);
  if (!compiler.has_failed) generate_program(&compiler, scripts);
  compiler_finish(&compiler);
  return !compiler.has_failed;
}
