#include "api/lab.h"

#include <stdlib.h>

#include "builtins/builtins.h"
#include "heap/chunk.h"
#include "inspect/json.h"

// In loop turns and calls. Short enough that the browser swaps in optimised WebAssembly early.
enum { SLICE = 20 * 1000 };

// What built-ins may spend, in elements visited. A small budget of steps still allows a few large arrays.
enum { WORK_PER_STEP = 10, LEAST_WORK = 10 * 1000 * 1000 };

// The budget is given out in instalments, so that a slice ends on time however costly its built-ins are.
enum { WORK_INSTALMENT = 1 << 16 };

// Node writes a lone surrogate as U+FFFD, which takes as many bytes.
static void write_well_formed(Shapelab *lab, ShapelabStream stream, const char *bytes, size_t length) {
  Text copy = text_new(&lab->memory);
  for (size_t i = 0; i + 2 < length; i++) {
    if ((uint8_t)bytes[i] != 0xED || (uint8_t)bytes[i + 1] < 0xA0) continue;
    if (!copy.bytes) text_add_bytes(&copy, bytes, length);
    memcpy(copy.bytes + i, "\xEF\xBF\xBD", 3);  // NOLINT(bugprone-not-null-terminated-result): within a text.
  }
  if (copy.bytes) bytes = copy.bytes;
  if (lab->captures_output) {
    text_add_bytes(&lab->captured[stream - SHAPELAB_STDOUT], bytes, length);
  } else {
    lab->host.write(lab->host.data, stream, bytes, length);
  }
  text_free(&copy);
}

static void write_output(void *context, Stream stream, const char *bytes, size_t length) {
  Shapelab *lab = context;
  lab->output_bytes += length;
  if (++lab->output_writes > MAX_OUTPUT_WRITES || lab->output_bytes > MAX_OUTPUT_BYTES) {
    vm_halt(&lab->inspector.vm, RUN_STOPPED);
  } else {
    write_well_formed(lab, stream == STREAM_OUT ? SHAPELAB_STDOUT : SHAPELAB_STDERR, bytes, length);
  }
}

static double read_clock(void *context) {
  Shapelab *lab = context;
  lab->has_read_clock = lab->is_loaded;
  return lab->host.clock(lab->host.data);
}

static void grant_work(void *context) {
  Shapelab *lab = context;
  Vm *vm = &lab->inspector.vm;
  int64_t left = lab->work_in_reserve + vm->work_left;
  lab->has_outwaited_host |= lab->is_slice_over && lab->host.can_wait && !lab->host.can_wait(lab->host.data);
  if (left < 0 || lab->has_outwaited_host) {
    vm_halt(vm, RUN_OUT_OF_WORK);
    return;
  }
  vm->work_left = left < WORK_INSTALMENT ? left : WORK_INSTALMENT;
  lab->work_in_reserve = left - vm->work_left;
  lab->is_slice_over = true;
  vm->slice_left = 0;
  vm->heap.fuel = -1;
}

static bool compile_source(Shapelab *lab) {
  const ShapelabOptions *options = &lab->inspector.options;
  CompileOptions compile_options = {
      .source = lab->source,
      .is_typescript = options->is_typescript,
      .assigns_class_fields = options->assigns_class_fields,
      .tracks_script_lets = lab->inspector.vm.model.profile->script_lets_keep_doubles,
      .merges_repeated_keys = lab->inspector.vm.model.profile->literals_merge_repeated_keys,
      .has_steps = options->records || options->max_steps,
  };
  builtins_list_runtime_functions(&compile_options);
  CompileError error = {.message = text_new(&lab->memory)};
  bool has_compiled = compile(&lab->memory, &compile_options, &lab->program, &error);
  if (!has_compiled) report_compile_error(lab, &error);
  return has_compiled;
}

static void add_file(Shapelab *lab, const char *name, Span span, bool is_hidden) {
  lab->files[lab->source.file_count++] = (SourceFile){.name = name, .span = span, .is_hidden = is_hidden};
}

void lab_load(Shapelab *lab, Text source) {
  Vm *vm = &lab->inspector.vm;
  const ShapelabOptions *options = &lab->inspector.options;
  Span visible = {options->setup_length, source.length - options->check_length};
  lab->source = (Source){text_chars(&source), lab->files, 0};
  if (options->setup_length) add_file(lab, "[setup]", (Span){0, visible.start}, true);
  add_file(lab, options->file_name, visible, false);
  if (options->check_length) add_file(lab, "[check]", (Span){visible.end, source.length}, true);
  if (!check_source(lab) || !compile_source(lab)) return;
  builtins_install(vm);
  vm_load(vm, &lab->program);
  if (options->max_steps) vm->max_steps = options->max_steps;
  vm->work_left = WORK_INSTALMENT;
  lab->work_in_reserve = options->max_steps ? (int64_t)options->max_steps * WORK_PER_STEP + LEAST_WORK : INT64_MAX;
  inspector_attach(&lab->inspector);
  lab->is_loaded = true;
}

static void give_up(void *context) {
  Shapelab *lab = context;
  ShapelabHost host = lab->host;
  if (!lab->is_handed_over) shapelab_free(lab);
  host.out_of_memory(host.data);
}

Shapelab *lab_new(const ShapelabHost *host, const ShapelabOptions *options) {
  const Profile *profile = options->profile ? profile_named(options->profile) : profiles;
  if (!profile) return NULL;
  Shapelab *lab = calloc(1, sizeof *lab);
  if (!lab) {
    host->out_of_memory(host->data);
    return NULL;
  }
  Inspector *inspector = &lab->inspector;
  lab->host = *host;
  lab->memory = inspector->scratch = (Memory){.out_of_memory = give_up, .host = lab};
  Text name = text_new(&lab->memory);
  lab->fault.message = lab->fault.report = lab->captured[0] = lab->captured[1] = inspector->out = name;
  text_add(&name, options->file_name ? options->file_name : "code");
  inspector->options = *options;
  inspector->options.file_name = text_chars(&name);
  vm_init(&inspector->vm, &lab->memory, profile, MAX_HEAP_BYTES, (VmHost){lab, write_output, read_clock, grant_work});
  return lab;
}

Shapelab *shapelab_new(const ShapelabHost *host, const ShapelabOptions *options, const char *source, size_t length) {
  if (options->setup_length > length || options->check_length > length - options->setup_length) return NULL;
  Shapelab *lab = lab_new(host, options);
  if (!lab) return NULL;
  Text copy = text_new(&lab->memory);
  text_add_bytes(&copy, source, length > MAX_SOURCE_BYTES ? MAX_SOURCE_BYTES + 1 : length);
  lab_load(lab, copy);
  lab->is_handed_over = true;
  return lab;
}

void shapelab_free(Shapelab *lab) {
  if (!lab) return;
  memory_free_all(&lab->inspector.scratch);
  memory_free_all(&lab->memory);
  free(lab);
}

ShapelabStatus shapelab_run(Shapelab *lab, uint64_t step) {
  if (lab->status != SHAPELAB_PAUSED || step <= shapelab_steps(lab)) return lab->status;
  lab->inspector.log.wanted_step = step;
  lab->is_slice_over = false;
  RunStatus status = vm_run(&lab->inspector.vm, step, SLICE);
  if (status == RUN_FINISHED) lab->status = SHAPELAB_FINISHED;
  if (status == RUN_FROZEN) lab->status = SHAPELAB_FROZEN;
  if (status > RUN_FROZEN) report_run_error(lab, status);
  return lab->status;
}

uint64_t shapelab_steps(const Shapelab *lab) { return lab->is_loaded ? vm_steps(&lab->inspector.vm) : 0; }

void add_outcome(Shapelab *lab) {
  Inspector *inspector = &lab->inspector;
  const Fault *fault = &lab->fault;
  json(inspector, "{status:%s steps:%U", word_at("stopped\0stopped\0finished\0failed", lab->status),
       shapelab_steps(lab));
  if (fault->kind) {
    json(inspector, "error:{kind:%s message:%s line:%u column:%u report:%s typescript:%b", fault->kind,
         text_chars(&fault->message), fault->line, fault->column, text_chars(&fault->report), fault->needs_typescript);
    if (fault->is_over_budget) json(inspector, "overBudget:%b", true);
    if (fault->file) json(inspector, "file:%s", fault->file->name);
    json(inspector, "}");
  }
  json(inspector, lab->has_read_clock ? "notices:[%s] marks:" : "notices:[] marks:", CLOCK_NOTICE);
  add_marks(inspector);
  json(inspector, "}");
}

// Lookups burn fuel, which a look must give back: a replay would otherwise meet the limit on work at another place.
static Inspector *begin_answer(Shapelab *lab) {
  lab->fuel_before_answer = lab->inspector.vm.heap.fuel;
  text_truncate(&lab->inspector.out, 0);
  return &lab->inspector;
}

static const char *end_answer(Shapelab *lab) {
  lab->inspector.vm.heap.fuel = lab->fuel_before_answer;
  memory_free_all(&lab->inspector.scratch);
  return text_chars(&lab->inspector.out);
}

const char *shapelab_outcome(Shapelab *lab) {
  begin_answer(lab);
  add_outcome(lab);
  return end_answer(lab);
}

const char *shapelab_snapshot(Shapelab *lab, const ShapelabRequest *requests, size_t count) {
  add_snapshot(begin_answer(lab), requests, count);
  return end_answer(lab);
}

const char *shapelab_bits(Shapelab *lab, const char *word, int flip) {
  add_bits(begin_answer(lab), word, flip);
  return end_answer(lab);
}

const char *shapelab_profile(size_t index, ShapelabProfilePart part) {
  if (index >= PROFILE_COUNT) return NULL;
  const Profile *profile = &profiles[index];
  return part == SHAPELAB_PROFILE_NAME    ? profile->name
         : part == SHAPELAB_PROFILE_LABEL ? profile->label
                                          : profile->v8_version;
}

void shapelab_list_idle_memory(const Shapelab *lab, void (*visit)(const void *start, size_t size)) {
  const Vm *vm = &lab->inspector.vm;
  visit(vm->stack_limit, (vm->stack + STACK_SLOTS - vm->stack_limit) * sizeof(Value));
  visit(vm->frame + 1, (vm->last_frame - vm->frame) * sizeof(Frame));
  for (const Chunk *chunk = vm->heap.spare_chunks; chunk; chunk = chunk->next) visit(chunk->cells, CHUNK_SIZE);
}
