// A call of one of V8's natives, such as `%DebugPrint(o)`.
#include <string.h>

#include "lang/parse/parser.h"

// Levenshtein's distance, blind to case, between the first letters of each.
static unsigned edit_distance(const char *typed, const char *known) {
  enum { MAX_LETTERS = 64 };
  unsigned row[MAX_LETTERS + 1];
  unsigned length = row[0] = 0;
  for (; length < MAX_LETTERS && typed[length]; length++) row[length + 1] = length + 1;
  for (; *known; known++) {
    unsigned diagonal = row[0]++;
    for (unsigned i = 1; i <= length; i++) {
      unsigned replaced = diagonal + ((*known | 0x20) != (typed[i - 1] | 0x20));
      diagonal = row[i];
      row[i] = (row[i] < row[i - 1] ? row[i] : row[i - 1]) + 1;
      if (replaced < row[i]) row[i] = replaced;
    }
  }
  return row[length];
}

// Gives the native with this name or, failing that, the one that was most likely meant.
static const RuntimeFunctionInfo *nearest_native(const CompileOptions *options, const char *typed) {
  const RuntimeFunctionInfo *nearest = options->runtime_functions;
  const RuntimeFunctionInfo *end = nearest + options->runtime_function_count;
  for (const RuntimeFunctionInfo *native = nearest; native < end; native++) {
    if (strcmp(typed, native->name) == 0) return native;
  }
  for (const RuntimeFunctionInfo *native = nearest; native < end; native++) {
    if (edit_distance(typed, native->name) < edit_distance(typed, nearest->name)) nearest = native;
  }
  return nearest;
}

Node *parse_runtime_call(Parser *parser) {
  const CompileOptions *options = parser->compiler->options;
  Node *call = start_node(parser, NODE_RUNTIME_CALL);
  if (!is_identifier(peek_on_line(parser)) || options->runtime_function_count == 0) fail_unexpected(parser);
  advance(parser);
  const char *typed = parse_identifier(parser)->name->chars;
  finish_node(parser, call);
  call->arguments = parse_arguments(parser);
  if (parser->compiler->has_failed) return call;

  const RuntimeFunctionInfo *nearest = nearest_native(options, typed);
  call->number = (double)(nearest - options->runtime_functions);
  uint32_t count = 0;
  for (const Node *argument = call->arguments; argument; argument = argument->next, count++) {
    if (argument->kind == NODE_SPREAD) fail_at(parser, argument, "Intrinsic calls do not support spread arguments");
  }
  if (strcmp(typed, nearest->name) != 0) {
    call->name = name_format(parser->compiler, "%%%s is not defined. Did you mean %%%s?", typed, nearest->name);
    fail_at(parser, call, "%s");
  } else if (count != nearest->argument_count) {
    call->name = name_format(parser->compiler, "%%%s takes %u", typed, nearest->argument_count);
    fail_at(parser, call, "Runtime function given wrong number of arguments: %s");
  }
  return call;
}
