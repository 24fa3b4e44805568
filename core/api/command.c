// The `shapelab` command, on any host.
#include "api/lab.h"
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

static void add_document(Shapelab *lab) {
  Inspector *inspector = &lab->inspector;
  json(inspector, "{version:%u profile:%s", JSON_FORMAT_VERSION, inspector->vm.model.profile->name);
  for (int i = 0; i < 2; i++) {
    json(inspector, i ? "stderr:" : "stdout:");
    json_string(inspector, lab->captured[i].bytes, lab->captured[i].length);
  }
  json(inspector, "outcome:");
  add_outcome(lab);
  json(inspector, "events:");
  add_events(inspector);
  json(inspector, "snapshot:");
  add_snapshot(inspector, NULL, 0);
  json(inspector, "}");
  text_add(&inspector->out, "\n");
}

static void flush(const ShapelabHost *host, ShapelabStream stream, Text *text) {
  if (text->length) host->write(host->data, stream, text->bytes, text->length);
  text_truncate(text, 0);
}

static int run_and_report(Shapelab *lab) {
  const ShapelabHost *host = &lab->host;
  const ShapelabOptions *options = &lab->inspector.options;
  lab->captures_output = options->prints_json;
  while (shapelab_run(lab, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;

  Text *out = &lab->inspector.out;
  if (options->prints_json) {
    add_document(lab);
  } else {
    if (lab->has_read_clock) text_add(out, "shapelab: " CLOCK_NOTICE "\n");
    if (lab->fault.kind) text_format(out, "%s\n", lab->fault.report.bytes);
    flush(host, SHAPELAB_STDERR, out);
    if (options->explains && lab->is_loaded) add_explanation(&lab->inspector);
  }
  flush(host, SHAPELAB_STDOUT, out);
  return lab->fault.kind ? SHAPELAB_EXIT_FAILURE : SHAPELAB_EXIT_SUCCESS;
}

int shapelab_main(const ShapelabHost *host, ShapelabReader *read, int count, char *const words[]) {
  ShapelabOptions options = {0};
  int status = shapelab_parse_options(host, count, words, &options);
  if (status != SHAPELAB_PROCEED) return status;
  const char *path = options.file_name;
  if (!strcmp(path, "-")) options.file_name = "[stdin]";
  Shapelab *lab = lab_new(host, &options);
  lab->is_command = true;
  Text source = text_new(&lab->memory);
  bool is_read = read_source(host, read, path, &source);
  if (is_read) {
    lab_load(lab, source);
    status = run_and_report(lab);
  }
  shapelab_free(lab);
  return is_read ? status : refuse_usage(host, "cannot read the file %s.", path);
}
