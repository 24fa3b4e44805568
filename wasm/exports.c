// The module's exports and imports: shapelab.h with plain numbers for arguments. wasm/machine.ts is the other side.
#include <stdlib.h>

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
IMPORT(can_wait) bool import_can_wait(void *data);
IMPORT(read) long import_read(void *data, const char *path, char *bytes, size_t room);
IMPORT(idle) void import_idle(const void *start, size_t size);
IMPORT(abort) void import_abort(const char *message);

static void out_of_memory(void *data) {
  (void)data;
  import_abort(SHAPELAB_OUT_OF_MEMORY);
}

static const ShapelabHost host = {
    .write = import_write, .clock = import_clock, .out_of_memory = out_of_memory, .can_wait = import_can_wait};

// The wrapper asks for the memory's buffer each time, so it needs no word of growth.
void emscripten_notify_memory_growth(size_t index) { (void)index; }

EXPORT(allocate) void *export_allocate(size_t size) {
  void *block = malloc(size);
  if (!block) out_of_memory(NULL);
  return block;
}

EXPORT(release) void export_release(void *block) { free(block); }

EXPORT(command) int export_command(int count, char *const words[]) {
  return shapelab_main(&host, import_read, count, words);
}

EXPORT(start)
Shapelab *export_start(int count, char *const words[], const char *source, size_t length, size_t setup_length,
                       size_t check_length) {
  ShapelabOptions options = {.setup_length = setup_length, .check_length = check_length, .records = true};
  if (shapelab_parse_options(&host, count, words, &options) != SHAPELAB_PROCEED) return NULL;
  return shapelab_new(&host, &options, source, length);
}

EXPORT(end) void export_end(Shapelab *engine) { shapelab_free(engine); }

EXPORT(run) ShapelabStatus export_run(Shapelab *engine, double step) {
  return shapelab_run(engine, step < 0 ? SHAPELAB_NO_PAUSE : (uint64_t)step);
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
  shapelab_list_idle_memory(engine, import_idle);
  return sbrk(0);
}
