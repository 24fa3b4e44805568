// Compiles the input as JavaScript and as TypeScript.
#include <string.h>

#include "builtins/builtins.h"
#include "target.h"

static void compile_as(const uint8_t *data, uint32_t size, bool is_typescript) {
  Memory memory = {.out_of_memory = abort_for_memory};
  bool is_odd = size % 2;
  CompileOptions options = {
      .math = &math_of_v8_12,
      .source = {memcpy(memory_allocate(&memory, size + 1), data, size), &(SourceFile){.span = {0, size}}, 1},
      .is_typescript = is_typescript,
      .assigns_class_fields = is_odd,
      .has_steps = is_odd,
      .tracks_script_lets = is_odd,
      .merges_repeated_keys = is_odd,
  };
  builtins_list_runtime_functions(&options);
  Program program;
  CompileError error;
  if (!compile(&memory, &options, &program, &error)) REQUIRE(error.message.length > 0 && error.span.start <= size);
  memory_free_all(&memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!is_utf8((const char *)data, size)) return -1;  // The API refuses it before compiling.
  compile_as(data, size, false);
  compile_as(data, size, true);
  return 0;
}
