// Invariant: `fault` is set exactly when the run has failed, and then nothing more runs.
#ifndef SHAPELAB_API_ENGINE_H
#define SHAPELAB_API_ENGINE_H

#include "inspect/inspector.h"

enum {
  MAX_SOURCE_BYTES = 4 << 20,
  MAX_HEAP_BYTES = 256 << 20,
  MAX_OUTPUT_WRITES = 500 * 1000,
};

#define CLOCK_NOTICE \
  "This run read a clock. The times are those of shapelab's interpreter, and say nothing about V8's speed."

#define FAULT_KINDS(X) X(SYNTAX, "syntax") X(EXCEPTION, "exception") X(UNSUPPORTED, "unsupported") X(LIMIT, "limit")

#define AS_FAULT_KIND(name, word) FAULT_##name,
typedef enum { NO_FAULT, FAULT_KINDS(AS_FAULT_KIND) } FaultKind;

typedef struct {
  FaultKind kind;
  Text message;
  Text report;
  const SourceFile *file;  // Or NULL.
  uint32_t line;           // In that file; or 0, if it is hidden.
  uint32_t column;
  bool needs_typescript;
  bool is_over_budget;
} Fault;

struct Shapelab {
  Inspector inspector;
  Memory memory;
  ShapelabHost host;
  SourceFile files[3];  // Set-up, the reader's code and a check, of which the hidden two may be absent.
  Source source;
  Program program;
  ShapelabStatus status;
  Fault fault;
  bool is_loaded;
  bool is_command;      // Its user can be told of the command's options.
  bool is_handed_over;  // To the host, which is then the one to free it.
  bool has_read_clock;
  bool captures_output;
  Text captured_stdout;
  Text captured_stderr;
  uint32_t output_writes;
  size_t output_bytes;
  int64_t work_in_reserve;  // The part of the budget that the Vm has not been given yet.
  int32_t fuel_before_answer;
  bool is_slice_over;
};

// The two halves of shapelab_new. The source is in the engine's memory.
Shapelab *engine_new(const ShapelabHost *host, const ShapelabOptions *options);
void engine_load(Shapelab *engine, Text source);
// The end of engine_load, once `source` lists the files.
void engine_load_files(Shapelab *engine);

// report.c: each sets `fault`.
bool check_source(Shapelab *engine);  // False if it is too long, or not UTF-8.
void report_compile_error(Shapelab *engine, const CompileError *error);
void report_run_error(Shapelab *engine, RunStatus status);

void add_outcome(Shapelab *engine, const char *key);

// Prints a complaint about one word of the command line, and gives the exit status. The format's first %s is the
// word, and a second is the list of profiles.
int refuse_usage(const ShapelabHost *host, const char *format, const char *word);

#endif
