#include "api/engine.h"

#include <stdlib.h>

#include "builtins/builtins.h"
#include "heap/chunk.h"
#include "inspect/bits.h"
#include "inspect/json.h"

// In loop turns and calls. Short enough that the browser swaps in optimised WebAssembly early.
enum { SLICE = 20 * 1000 };

// What built-ins may spend, in elements visited. A small budget of steps still allows a few large arrays.
enum { WORK_PER_STEP = 10, LEAST_WORK = 10 * 1000 * 1000 };

// The budget is given out in instalments, so that a slice ends on time however costly its built-ins are.
enum { WORK_INSTALMENT = 1 << 16 };

// Node writes a lone surrogate as U+FFFD, which takes as many bytes.
static void write_well_formed(Shapelab *engine, ShapelabStream stream, const char *bytes, size_t length) {
  Text copy = text_new(&engine->memory);
  for (size_t i = 0; i + 2 < length; i++) {
    if ((uint8_t)bytes[i] != 0xED || (uint8_t)bytes[i + 1] < 0xA0) continue;
    if (!copy.bytes) text_add_bytes(&copy, bytes, length);
    memcpy(copy.bytes + i, "\xEF\xBF\xBD", 3);  // NOLINT(bugprone-not-null-terminated-result): within a text.
  }
  if (copy.bytes) bytes = copy.bytes;
  if (engine->captures_output) {
    text_add_bytes(stream == SHAPELAB_STDOUT ? &engine->captured_stdout : &engine->captured_stderr, bytes, length);
  } else {
    engine->host.write(engine->host.data, stream, bytes, length);
  }
  text_free(&copy);
}

static void write_output(void *context, Stream stream, const char *bytes, size_t length) {
  Shapelab *engine = context;
  engine->output_bytes += length;
  if (++engine->output_writes > MAX_OUTPUT_WRITES || engine->output_bytes > MAX_OUTPUT_BYTES) {
    vm_halt(&engine->inspector.vm, RUN_STOPPED);
  } else {
    write_well_formed(engine, stream == STREAM_OUT ? SHAPELAB_STDOUT : SHAPELAB_STDERR, bytes, length);
  }
}

static double read_clock(void *context) {
  Shapelab *engine = context;
  engine->has_read_clock = engine->is_loaded;
  return engine->host.clock(engine->host.data);
}

static void pause_under_call(void *context) {
  Shapelab *engine = context;
  Vm *vm = &engine->inspector.vm;
  uint64_t step = engine->host.pause ? engine->host.pause(engine->host.data) : vm->stop_step;
  if (step > vm_steps(vm)) {
    engine->inspector.log.wanted_step = step;
    vm_aim(vm, step);
  } else {
    vm_halt(vm, RUN_FROZEN);
  }
}

_Static_assert((int)ZONE_NAME_SIZE == (int)SHAPELAB_ZONE_NAME_SIZE, "The host writes into the Vm's buffer");

static double read_zone(void *context, double time, char *name) {
  const ShapelabHost *host = &((Shapelab *)context)->host;
  if (host->time_zone) return host->time_zone(host->data, time, name);
  if (name) memcpy(name, SHAPELAB_UTC_NAME, sizeof SHAPELAB_UTC_NAME);
  return 0;
}

static void grant_work(void *context) {
  Shapelab *engine = context;
  Vm *vm = &engine->inspector.vm;
  int64_t left = engine->work_in_reserve + vm->work_left;
  if (left < 0) {
    vm_halt(vm, RUN_OUT_OF_WORK);
    return;
  }
  vm->work_left = left < WORK_INSTALMENT ? left : WORK_INSTALMENT;
  engine->work_in_reserve = left - vm->work_left;
  // A whole instalment has gone since the slice was asked to end.
  if (engine->is_slice_over) pause_under_call(engine);
  engine->is_slice_over = true;
  vm->slice_left = 0;
  vm->heap.fuel = -1;
}

static void deepen(void *context, void (*body)(void *argument), void *argument) {
  const Shapelab *engine = context;
  engine->host.deepen(engine->host.data, body, argument);
}

static bool compile_source(Shapelab *engine) {
  const ShapelabOptions *options = &engine->inspector.options;
  CompileOptions compile_options = {
      .source = engine->source,
      .is_typescript = options->is_typescript,
      .assigns_class_fields = options->assigns_class_fields,
      .tracks_script_lets = engine->inspector.vm.model.profile->script_lets_keep_doubles,
      .math = engine->inspector.vm.model.profile->math,
      .clones_lone_rest = engine->inspector.vm.model.profile->lone_rest_is_a_clone,
      .merges_repeated_keys = engine->inspector.vm.model.profile->literals_merge_repeated_keys,
      .steps_at_calls = options->steps_at_calls,
      .has_steps = options->records || options->max_steps,
  };
  builtins_list_runtime_functions(&compile_options);
  CompileError error = {.message = text_new(&engine->memory)};
  bool has_compiled = compile(&engine->memory, &compile_options, &engine->program, &error);
  if (!has_compiled) report_compile_error(engine, &error);
  return has_compiled;
}

static void add_file(Shapelab *engine, const char *name, Span span, bool is_hidden) {
  engine->files[engine->source.file_count++] = (SourceFile){.name = name, .span = span, .is_hidden = is_hidden};
}

void engine_load(Shapelab *engine, Text source) {
  const ShapelabOptions *options = &engine->inspector.options;
  Span visible = {options->setup_length, source.length - options->check_length};
  engine->source = (Source){text_chars(&source), engine->files, 0};
  if (options->setup_length) add_file(engine, "[setup]", (Span){0, visible.start}, true);
  add_file(engine, options->file_name, visible, false);
  if (options->check_length) add_file(engine, "[check]", (Span){visible.end, source.length}, true);
  engine_load_files(engine);
}

void engine_load_files(Shapelab *engine) {
  Vm *vm = &engine->inspector.vm;
  const ShapelabOptions *options = &engine->inspector.options;
  if (!check_source(engine) || !compile_source(engine)) return;
  builtins_install(vm);
  builtins_seed_random(vm, options->seed);
  vm_load(vm, &engine->program);
  if (options->max_steps) vm->max_steps = options->max_steps;
  vm->work_left = WORK_INSTALMENT;
  engine->work_in_reserve = options->max_steps ? (int64_t)options->max_steps * WORK_PER_STEP + LEAST_WORK : INT64_MAX;
  inspector_attach(&engine->inspector);
  engine->is_loaded = true;
}

static void give_up(void *context) {
  Shapelab *engine = context;
  ShapelabHost host = engine->host;
  if (!engine->is_handed_over) shapelab_free(engine);
  host.out_of_memory(host.data);
}

Shapelab *engine_new(const ShapelabHost *host, const ShapelabOptions *options) {
  const Profile *profile = options->profile ? profile_named(options->profile) : profiles;
  if (!profile) return NULL;
  Shapelab *engine = calloc(1, sizeof *engine);
  if (!engine) {
    host->out_of_memory(host->data);
    return NULL;
  }
  Inspector *inspector = &engine->inspector;
  engine->host = *host;
  engine->memory = inspector->scratch = (Memory){.out_of_memory = give_up, .host = engine};
  Text name = text_new(&engine->memory);
  engine->fault.message = engine->fault.report = engine->captured_stdout = engine->captured_stderr = inspector->out =
      name;
  text_add(&name, options->file_name ? options->file_name : "code");
  inspector->options = *options;
  inspector->options.file_name = text_chars(&name);
  vm_init(&inspector->vm, &engine->memory, profile, MAX_HEAP_BYTES,
          (VmHost){engine, write_output, read_clock, grant_work, pause_under_call, host->deepen ? deepen : NULL,
                   read_zone});
  return engine;
}

Shapelab *shapelab_new(const ShapelabHost *host, const ShapelabOptions *options, const char *source, size_t length) {
  if (options->setup_length > length || options->check_length > length - options->setup_length) return NULL;
  Shapelab *engine = engine_new(host, options);
  if (!engine) return NULL;
  Text copy = text_new(&engine->memory);
  text_add_bytes(&copy, source, length > MAX_SOURCE_BYTES ? MAX_SOURCE_BYTES + 1 : length);
  engine_load(engine, copy);
  engine->is_handed_over = true;
  return engine;
}

void shapelab_free(Shapelab *engine) {
  if (!engine) return;
  memory_free_all(&engine->inspector.scratch);
  memory_free_all(&engine->memory);
  free(engine);
}

ShapelabStatus shapelab_run(Shapelab *engine, uint64_t step) {
  if (engine->status != SHAPELAB_PAUSED || step <= shapelab_steps(engine)) return engine->status;
  engine->inspector.log.wanted_step = step;
  engine->is_slice_over = false;
  RunStatus status = vm_run(&engine->inspector.vm, step, SLICE);
  switch (status) {
    case RUN_YIELDED:
    case RUN_AT_STEP: break;
    case RUN_FINISHED: engine->status = SHAPELAB_FINISHED; break;
    case RUN_FROZEN: engine->status = SHAPELAB_FROZEN; break;
    default: report_run_error(engine, status);
  }
  return engine->status;
}

uint64_t shapelab_steps(const Shapelab *engine) { return engine->is_loaded ? vm_steps(&engine->inspector.vm) : 0; }

#define AS_FAULT_NAME(name, word) [FAULT_##name] = (word),

static void add_error(Text *out, const Fault *fault) {
  static const char *const kinds[] = {FAULT_KINDS(AS_FAULT_NAME)};
  json_begin_object(out, "error");
  json_string(out, "kind", kinds[fault->kind]);
  json_string(out, "message", text_chars(&fault->message));
  if (fault->file) json_string(out, "file", fault->file->name);
  json_integer(out, "line", fault->line);
  json_integer(out, "column", fault->column);
  json_string(out, "report", text_chars(&fault->report));
  json_bool(out, "typescript", fault->needs_typescript);
  if (fault->is_over_budget) json_bool(out, "overBudget", true);
  json_end_object(out);
}

void add_outcome(Shapelab *engine, const char *key) {
  static const char *const statuses[] = {[SHAPELAB_PAUSED] = "stopped",
                                         [SHAPELAB_FROZEN] = "stopped",
                                         [SHAPELAB_FINISHED] = "finished",
                                         [SHAPELAB_FAILED] = "failed"};
  Text *out = &engine->inspector.out;
  json_begin_object(out, key);
  json_string(out, "status", statuses[engine->status]);
  json_integer(out, "steps", (int64_t)shapelab_steps(engine));
  if (engine->inspector.vm.has_drawn_random) json_integer(out, "seed", (int64_t)engine->inspector.options.seed);
  if (engine->fault.kind) add_error(out, &engine->fault);
  json_begin_array(out, "notices");
  if (engine->has_read_clock) json_string(out, ITEM, CLOCK_NOTICE);
  json_end_array(out);
  add_marks(&engine->inspector);
  json_end_object(out);
}

// Lookups burn fuel, which a look must give back: a replay would otherwise meet the limit on work at another place.
static Inspector *begin_answer(Shapelab *engine) {
  engine->fuel_before_answer = engine->inspector.vm.heap.fuel;
  text_truncate(&engine->inspector.out, 0);
  return &engine->inspector;
}

static const char *end_answer(Shapelab *engine) {
  engine->inspector.vm.heap.fuel = engine->fuel_before_answer;
  memory_free_all(&engine->inspector.scratch);
  return text_chars(&engine->inspector.out);
}

const char *shapelab_outcome(Shapelab *engine) {
  begin_answer(engine);
  add_outcome(engine, ITEM);
  return end_answer(engine);
}

const char *shapelab_snapshot(Shapelab *engine, const ShapelabRequest *requests, size_t count) {
  add_snapshot(begin_answer(engine), ITEM, requests, count);
  return end_answer(engine);
}

const char *shapelab_bits(Shapelab *engine, const char *word, int flip) {
  add_bits(begin_answer(engine), word, flip);
  return end_answer(engine);
}

const char *shapelab_profile(size_t index, ShapelabProfilePart part) {
  if (index >= PROFILE_COUNT) return NULL;
  const Profile *profile = &profiles[index];
  return part == SHAPELAB_PROFILE_NAME    ? profile->name
         : part == SHAPELAB_PROFILE_LABEL ? profile->label
                                          : profile->v8_version;
}

void shapelab_list_idle_memory(const Shapelab *engine, void (*visit)(const void *start, size_t size)) {
  const Vm *vm = &engine->inspector.vm;
  visit(vm->stack_limit, (vm->stack + STACK_SLOTS - vm->stack_limit) * sizeof(Value));
  visit(vm->frame + 1, (vm->last_frame - vm->frame) * sizeof(Frame));
  for (const Chunk *chunk = vm->heap.spare_chunks; chunk; chunk = chunk->next) visit(chunk->cells, CHUNK_SIZE);
}
