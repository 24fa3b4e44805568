// Fails each allocation of a run in turn. The host must hear of it, and nothing may leak.
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/check.h"
#include "shapelab.h"

static long allocations_left;
static long live_blocks;

static void *scarce_realloc(void *block, size_t size) {
  if (allocations_left-- == 0) return NULL;
  live_blocks += !block;
  return realloc(block, size);
}

static void counted_free(void *block) {
  live_blocks -= block != NULL;
  free(block);
}

// This copy of the engine's allocator is linked in place of the library's.
#define realloc scarce_realloc
#define free counted_free
#include "text/memory.c"  // NOLINT(bugprone-suspicious-include)

static const char source[] =
    "class Point { x = 1; move(by) { this.x += by; } }\n"
    "const point = new Point(), list = [3, 1, 2].sort((a, b) => a - b);\n"
    "for (let i = 0; i < 12; i++) point.move(0.5);\n"
    "console.log(JSON.parse('{\"a\":[1]}'), new Map([[point, list]])); %DebugPrint(list); null.x;";

typedef struct {
  jmp_buf escape;
  bool has_read;
  Shapelab *engine;
} Trial;

static void ignore_output(void *data, ShapelabStream stream, const char *bytes, size_t length) {
  (void)data, (void)stream, (void)bytes, (void)length;
}

static double no_clock(void *data) { return data == NULL; }
static void escape(void *trial) { longjmp(((Trial *)trial)->escape, 1); }

static long read_source(void *data, const char *path, char *bytes, size_t room) {
  Trial *trial = data;
  if (trial->has_read || !path || room < sizeof source) return 0;
  trial->has_read = true;
  memcpy(bytes, source, sizeof source);
  return sizeof source - 1;
}

static void use_command(const ShapelabHost *host) {
  CHECK(shapelab_main(host, read_source, 2, (char *[]){"--explain", "-"}) == SHAPELAB_EXIT_FAILURE);
}

static void use_library(const ShapelabHost *host) {
  Trial *trial = host->data;
  trial->engine = shapelab_new(host, &(ShapelabOptions){.records = true}, source, sizeof source - 1);
  while (shapelab_run(trial->engine, 3) == SHAPELAB_PAUSED && shapelab_steps(trial->engine) < 3) continue;
  CHECK(strstr(shapelab_snapshot(trial->engine, NULL, 0), "\"point\"") != NULL);
}

static bool runs_out(void (*use)(const ShapelabHost *host), Trial *trial) {
  if (setjmp(trial->escape)) return true;
  use(&(ShapelabHost){.data = trial, .write = ignore_output, .clock = no_clock, .out_of_memory = escape});
  return false;
}

static void fail_each_allocation(void (*use)(const ShapelabHost *host)) {
  long allowed = 0;
  for (bool has_run_out = true; has_run_out; allowed++) {
    Trial trial = {0};
    allocations_left = allowed;
    has_run_out = runs_out(use, &trial);
    CHECK(has_run_out == (allocations_left < 0));
    shapelab_free(trial.engine);
    CHECK(live_blocks == 0);
  }
  CHECK(allowed > 100);
}

int main(void) {
  fail_each_allocation(use_command);
  fail_each_allocation(use_library);
  return check_report();
}
