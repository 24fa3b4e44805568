// The `shapelab` command, on any host.
#include "api/lab.h"
#include "inspect/json.h"

enum { JSON_FORMAT_VERSION = 1 };

// With --json, what the program prints goes into the document.
typedef struct {
  const ShapelabHost *host;
  Text streams[2];
} Capture;

static void capture_write(void *data, ShapelabStream stream, const char *bytes, size_t length) {
  text_add_bytes(&((Capture *)data)->streams[stream - SHAPELAB_STDOUT], bytes, length);
}

static double capture_clock(void *data) {
  const ShapelabHost *host = ((Capture *)data)->host;
  return host->clock(host->data);
}

// Stops soon after the limit, so that an endless input is refused like a long one.
static bool read_source(const ShapelabHost *host, ShapelabReader *read, const char *path, Text *source) {
  char bytes[4096];
  long count = 0;
  while (source->length <= MAX_SOURCE_BYTES && (count = read(host->data, path, bytes, sizeof bytes)) > 0) {
    text_add_bytes(source, bytes, count);
  }
  return count >= 0;
}

static void add_document(Shapelab *lab, const Capture *capture) {
  Inspector *inspector = &lab->inspector;
  json(inspector, "{version:%u profile:%s", JSON_FORMAT_VERSION, inspector->vm.model.profile->name);
  for (int i = 0; i < 2; i++) {
    json(inspector, i ? "stderr:" : "stdout:");
    json_string(inspector, capture->streams[i].bytes, capture->streams[i].length);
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

static int run_source(const ShapelabHost *host, const ShapelabOptions *options, Text *source) {
  Shapelab *lab = shapelab_new(host, options, source->bytes, source->length);
  Capture capture = {host, {text_new(&lab->memory), text_new(&lab->memory)}};
  text_free(source);
  if (options->prints_json)
    lab->host = (ShapelabHost){.data = &capture, .write = capture_write, .clock = capture_clock};
  while (shapelab_run(lab, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;

  Text *out = &lab->inspector.out;
  if (options->prints_json) {
    add_document(lab, &capture);
  } else {
    if (lab->has_read_clock) text_add(out, "shapelab: " CLOCK_NOTICE "\n");
    if (lab->fault.kind) text_format(out, "%s\n", lab->fault.report.bytes);
    flush(host, SHAPELAB_STDERR, out);
    if (options->explains && lab->is_loaded) add_explanation(&lab->inspector);
  }
  flush(host, SHAPELAB_STDOUT, out);
  int status = lab->fault.kind ? SHAPELAB_EXIT_FAILURE : SHAPELAB_EXIT_SUCCESS;
  shapelab_free(lab);
  return status;
}

int shapelab_main(const ShapelabHost *host, ShapelabReader *read, int count, char *const words[]) {
  ShapelabOptions options = {0};
  int status = shapelab_parse_options(host, count, words, &options);
  if (status != SHAPELAB_PROCEED) return status;
  Memory memory = {.out_of_memory = host->out_of_memory, .host = host->data};
  Text source = text_new(&memory);
  if (!read_source(host, read, options.file_name, &source)) {
    text_free(&source);
    return refuse_usage(host, "cannot read the file %s.", options.file_name);
  }
  if (!strcmp(options.file_name, "-")) options.file_name = "[stdin]";
  return run_source(host, &options, &source);
}
