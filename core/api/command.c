// The `shapelab` command, on any host.
#include "api/engine.h"
#include "builtins/builtins.h"
#include "inspect/json.h"

enum { JSON_FORMAT_VERSION = 1 };

// Stops soon after the limit, so that an endless input is refused like a long one.
static bool read_source(const ShapelabHost *host, ShapelabReader *read, const char *path, Text *source) {
  char bytes[4096];
  long count = 0;
  while (source->length <= MAX_SOURCE_BYTES && (count = read(host->data, path, bytes, sizeof bytes)) > 0) {
    text_add_bytes(source, bytes, count);
  }
  return count >= 0;
}

static void add_document(Shapelab *engine) {
  Inspector *inspector = &engine->inspector;
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  json_integer(out, "version", JSON_FORMAT_VERSION);
  json_string(out, "profile", inspector->vm.model.profile->name);
  json_bytes(out, "stdout", engine->captured_stdout.bytes, engine->captured_stdout.length);
  json_bytes(out, "stderr", engine->captured_stderr.bytes, engine->captured_stderr.length);
  add_outcome(engine, "outcome");
  add_events(inspector);
  add_snapshot(inspector, "snapshot", NULL, 0);
  json_end_object(out);
  text_add(out, "\n");
}

static void flush(const ShapelabHost *host, ShapelabStream stream, Text *text) {
  if (text->length) host->write(host->data, stream, text->bytes, text->length);
  text_truncate(text, 0);
}

static int run_and_report(Shapelab *engine) {
  const ShapelabHost *host = &engine->host;
  const ShapelabOptions *options = &engine->inspector.options;
  engine->captures_output = options->prints_json;
  while (shapelab_run(engine, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;

  Text *out = &engine->inspector.out;
  if (options->prints_json) {
    add_document(engine);
  } else {
    if (engine->has_read_clock) text_add(out, "shapelab: " CLOCK_NOTICE "\n");
    if (engine->fault.kind) text_format(out, "%s\n", engine->fault.report.bytes);
    flush(host, SHAPELAB_STDERR, out);
    if (options->explains && engine->is_loaded) add_explanation(&engine->inspector);
  }
  flush(host, SHAPELAB_STDOUT, out);
  return engine->fault.kind ? SHAPELAB_EXIT_FAILURE : builtins_exit_code(&engine->inspector.vm);
}

int shapelab_main(const ShapelabHost *host, ShapelabReader *read, int count, char *const words[]) {
  // The clock's microseconds are the seed, unless an option names another.
  ShapelabOptions options = {.seed = (uint32_t)(uint64_t)(host->clock(host->data) * 1000)};
  int status = shapelab_parse_options(host, count, words, &options);
  if (status != SHAPELAB_PROCEED) return status;
  const char *path = options.file_name;
  if (!strcmp(path, "-")) options.file_name = "[stdin]";
  Shapelab *engine = engine_new(host, &options);
  engine->is_command = true;
  Text source = text_new(&engine->memory);
  bool is_read = read_source(host, read, path, &source);
  if (is_read) {
    engine_load(engine, source);
    status = run_and_report(engine);
  }
  shapelab_free(engine);
  return is_read ? status : refuse_usage(host, "cannot read the file %s.", path);
}
