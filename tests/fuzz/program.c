// Runs the input under small limits, as the widget does: with pauses, snapshots and an explanation. If no limit ends
// it, a plain run must then print the same. A first line of `// flags: ...` gives the command's options.
#include "api/engine.h"
#include "target.h"

enum { STEP_LIMIT = 1500, WORK_LIMIT = 100 * 1000, HEAP_LIMIT = 4 << 20 };
enum { MAX_FLAGS_LENGTH = 200, MAX_FLAGS = 8 };

// The options point into `line`.
static ShapelabOptions read_options(const uint8_t *data, size_t size, char line[MAX_FLAGS_LENGTH]) {
  static const char prefix[] = "// flags:";
  memcpy(line, data, size < MAX_FLAGS_LENGTH ? size : MAX_FLAGS_LENGTH - 1);
  line[strncmp(line, prefix, strlen(prefix)) ? 0 : strcspn(line, "\n")] = 0;
  char *words[MAX_FLAGS] = {"input.js"};
  int count = 1;
  for (char *word = strtok(line, " "); word && count < MAX_FLAGS; word = strtok(NULL, " ")) {
    if (*word == '-') words[count++] = word;
  }
  uint64_t output = 0;
  ShapelabHost host = hashing_host(&output);
  ShapelabOptions options = {0};
  return shapelab_parse_options(&host, count, words, &options) == SHAPELAB_PROCEED ? options : (ShapelabOptions){0};
}

static ShapelabStatus run_to(Shapelab *engine, uint64_t step) {
  while (shapelab_run(engine, step) == SHAPELAB_PAUSED && shapelab_steps(engine) < step) continue;
  return engine->status;
}

static void look(Shapelab *engine) {
  uint32_t newest = engine->inspector.vm.heap.next_id - 1;
  ShapelabRequest requests[] = {
      {SHAPELAB_OPEN_OBJECT, newest, 1}, {SHAPELAB_OPEN_MAP, newest - 1, 0}, {SHAPELAB_COMPARE, newest, newest - 2}};
  shapelab_outcome(engine);
  shapelab_snapshot(engine, requests, COUNT_OF(requests));
}

// Gives false if the run did not end by itself.
static bool run_watched(ShapelabOptions options, const uint8_t *data, size_t size, uint64_t *output) {
  ShapelabHost host = hashing_host(output);
  options.records = true;
  options.max_steps = STEP_LIMIT;
  Shapelab *engine = shapelab_new(&host, &options, (const char *)data, size);
  Vm *vm = &engine->inspector.vm;
  engine->work_in_reserve = WORK_LIMIT;
  vm->heap.limit = HEAP_LIMIT;
  if (run_to(engine, 1 + size % 32) == SHAPELAB_PAUSED) {
    heap_collect(&vm->heap);
    look(engine);
    run_to(engine, SHAPELAB_NO_PAUSE);
  }
  if (engine->is_loaded) {
    look(engine);
    add_events(&engine->inspector);
    add_explanation(&engine->inspector);
  }
  bool has_ended = engine->is_loaded &&
                   (engine->fault.kind ? engine->fault.kind != FAULT_LIMIT : engine->status == SHAPELAB_FINISHED);
  shapelab_free(engine);
  return has_ended;
}

static void run_plainly(ShapelabOptions options, const uint8_t *data, size_t size, uint64_t *output) {
  ShapelabHost host = hashing_host(output);
  options.records = false;
  options.max_steps = 0;
  Shapelab *engine = shapelab_new(&host, &options, (const char *)data, size);
  run_to(engine, SHAPELAB_NO_PAUSE);
  shapelab_free(engine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char line[MAX_FLAGS_LENGTH] = {0};
  ShapelabOptions options = read_options(data, size, line);
  uint64_t watched_output = 0;
  uint64_t plain_output = 0;
  if (run_watched(options, data, size, &watched_output)) {
    run_plainly(options, data, size, &plain_output);
    REQUIRE(plain_output == watched_output);
  }
  return 0;
}
