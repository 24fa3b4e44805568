// The module's exports and imports: shapelab.h with plain numbers for arguments. wasm/machine.ts is the other side.
#include <stdlib.h>

#include "fibers.h"
#include "shapelab.h"

// From Emscripten's C library.
void *sbrk(intptr_t increment);
char *emscripten_stack_get_end(void);
char *emscripten_stack_get_current(void);

#pragma clang diagnostic ignored "-Wunknown-attributes"  // The linter reads this file as native code.
#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

IMPORT(write) void import_write(void *data, ShapelabStream stream, const char *bytes, size_t length);
IMPORT(clock) double import_clock(void *data);
IMPORT(time_zone) double import_time_zone(void *data, double time, char *name);
IMPORT(read) long import_read(void *data, const char *path, char *bytes, size_t room);
IMPORT(must_suspend) void import_must_suspend(void);
IMPORT(idle) void import_idle(const void *start, size_t size);
IMPORT(abort) void import_abort(const char *message);

static void out_of_memory(void *data) {
  (void)data;
  import_abort(SHAPELAB_OUT_OF_MEMORY);
}

EXPORT(allocate) void *export_allocate(size_t size) {
  void *block = malloc(size);
  if (!block) out_of_memory(NULL);
  return block;
}

// What the quick module may do in one slice: some 30 ms in one built-in, and 400 levels on the host's stack.
enum { MOST_MISSED_PAUSES = 32, MOST_FIBERS_IN_PLACE = 3 };

typedef struct {
  Shapelab *engine;
  uint64_t step;
  ShapelabStatus status;
  bool can_suspend;
  uint32_t missed_pauses;
  uint32_t fibers_in_place;
} Slice;

static Slice slice;

static uint64_t pause_slice(void *data) {
  (void)data;
  if (slice.can_suspend) {
    fiber_pause();
  } else if (++slice.missed_pauses == MOST_MISSED_PAUSES) {
    import_must_suspend();
  }
  return slice.step;
}

static void deepen(void *data, void (*body)(void *argument), void *argument) {
  (void)data;
  if (slice.can_suspend) {
    fiber_call(body, argument);
    return;
  }
  if (++slice.fibers_in_place > MOST_FIBERS_IN_PLACE) import_must_suspend();
  fiber_call_in_place(body, argument);
  slice.fibers_in_place--;
}

static const ShapelabHost host = {.write = import_write,
                                  .clock = import_clock,
                                  .time_zone = import_time_zone,
                                  .out_of_memory = out_of_memory,
                                  .pause = pause_slice,
                                  .deepen = deepen};

// The wrapper asks for the memory's buffer each time, so it needs no word of growth.
void emscripten_notify_memory_growth(size_t index) { (void)index; }

EXPORT(release) void export_release(void *block) { free(block); }

EXPORT(command) int export_command(int count, char *const words[]) {
  slice.step = SHAPELAB_NO_PAUSE;
  return shapelab_main(&host, import_read, count, words);
}

EXPORT(start)
Shapelab *export_start(int count, char *const words[], const char *source, size_t length, size_t setup_length,
                       size_t check_length) {
  ShapelabOptions options = {.setup_length = setup_length, .check_length = check_length, .records = true};
  if (shapelab_parse_options(&host, count, words, &options) != SHAPELAB_PROCEED) return NULL;
  return shapelab_new(&host, &options, source, length);
}

EXPORT(end) void export_end(Shapelab *engine) {
  fibers_abandon();
  shapelab_free(engine);
}

static void run_slice(void *argument) {
  (void)argument;
  slice.status = shapelab_run(slice.engine, slice.step);
}

EXPORT(run) ShapelabStatus export_run(Shapelab *engine, double step, bool can_suspend) {
  slice = (Slice){engine, step < 0 ? SHAPELAB_NO_PAUSE : (uint64_t)step, SHAPELAB_PAUSED, can_suspend, 0, 0};
  if (!can_suspend) return shapelab_run(engine, slice.step);
  if (!fibers_are_paused()) {
    fibers_start(run_slice, NULL);
  } else if (slice.step > shapelab_steps(engine)) {
    fibers_resume();
  }
  return slice.status;
}

EXPORT(steps) double export_steps(const Shapelab *engine) { return (double)shapelab_steps(engine); }

EXPORT(outcome) const char *export_outcome(Shapelab *engine) { return shapelab_outcome(engine); }

EXPORT(snapshot) const char *export_snapshot(Shapelab *engine, const ShapelabRequest *requests, size_t count) {
  return shapelab_snapshot(engine, requests, count);
}

EXPORT(bits) const char *export_bits(Shapelab *engine, const char *word, int flip) {
  return shapelab_bits(engine, word, flip);
}

EXPORT(profile) const char *export_profile(size_t index, ShapelabProfilePart part) {
  return shapelab_profile(index, part);
}

// Tells the host of the idle blocks, and gives the end of the memory in use.
EXPORT(survey) void *export_survey(const Shapelab *engine) {
  import_idle(emscripten_stack_get_end(), emscripten_stack_get_current() - emscripten_stack_get_end());
  fibers_list_idle_memory(import_idle);
  shapelab_list_idle_memory(engine, import_idle);
  return sbrk(0);
}
