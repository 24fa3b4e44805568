// Looking at an engine allocates nothing in its heap, and changes nothing that the run goes on to do.
#include <stdlib.h>

#include "../unit/check.h"
#include "api/engine.h"
#include "heap/chunk.h"

static const char source[] =
    "class Point { constructor(x) { this.x = x; } get double() { console.log('getter'); return 2 * this.x; } }\n"
    "let rope = '';\n"
    "const points = [], table = new Map(), wrapped = new String('ab'), bytes = new Float32Array(3);\n"
    "function make(i) { return [new Point(i % 9 ? i : i + 0.5), arguments, () => i]; }\n"
    "for (let i = 0; i < 25; i++) { rope += 'a long enough piece ' + i; points.push(make(i)); table.set(rope, {}); }\n"
    "points.forEach(([point], i) => { point['k' + i % 6] = i; point.x++; });\n"
    "points[3000] = Object.freeze({ y: 1, x: 2 });\n"
    "%DebugPrint(points[1][0]);\n";

static void hash_bytes(uint64_t *hash, const void *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
}

static void hash_output(void *hash, ShapelabStream stream, const char *bytes, size_t length) {
  (void)stream;
  hash_bytes(hash, bytes, length);
}

static double no_clock(void *data) { return data == NULL; }

static void give_up(void *data) {
  (void)data;
  abort();
}

// Covers every cell, every cache and the model's counters.
static uint64_t hash_of_engine(const Vm *vm) {
  uint64_t hash = 1;
  hash_bytes(&hash, vm, sizeof *vm);
  hash_bytes(&hash, vm->loaded.sites, vm->loaded.program->sites.count * sizeof(Site));
  hash_bytes(&hash, vm->model.costs, (vm->loaded.program->line_count + 1) * sizeof(LineCosts));
  for (const Chunk *chunk = vm->heap.chunks; chunk; chunk = chunk->next) {
    const char *top = chunk == vm->heap.current ? vm->heap.top : chunk->top;
    hash_bytes(&hash, chunk->cells, top - (const char *)chunk->cells);
  }
  return hash;
}

// Gives a hash of the output, the marks and the last snapshot.
static uint64_t run(bool looks) {
  uint64_t hash = 1;
  ShapelabHost host = {.data = &hash, .write = hash_output, .clock = no_clock, .out_of_memory = give_up};
  Shapelab *engine = shapelab_new(&host, &(ShapelabOptions){.records = true}, source, strlen(source));
  while (looks && shapelab_run(engine, shapelab_steps(engine) + 1) == SHAPELAB_PAUSED) {
    uint32_t newest = engine->inspector.vm.heap.next_id - 1;
    ShapelabRequest requests[] = {
        {SHAPELAB_OPEN_OBJECT, newest, 1}, {SHAPELAB_OPEN_MAP, newest, 0}, {SHAPELAB_COMPARE, newest, newest - 3}};
    uint64_t before = hash_of_engine(&engine->inspector.vm);
    shapelab_snapshot(engine, requests, COUNT_OF(requests));
    shapelab_bits(engine, "n1.5", 3);
    shapelab_outcome(engine);
    CHECK(hash_of_engine(&engine->inspector.vm) == before);
  }
  while (shapelab_run(engine, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;
  CHECK(engine->status == SHAPELAB_FINISHED && shapelab_steps(engine) > 150);
  const char *outcome = shapelab_outcome(engine);
  hash_bytes(&hash, outcome, strlen(outcome));
  shapelab_snapshot(engine, NULL, 0);
  const char *state = strstr(engine->inspector.out.bytes, "\"tags\"");
  hash_bytes(&hash, state, strlen(state));
  shapelab_free(engine);
  return hash;
}

int main(void) {
  CHECK(run(true) == run(false));
  return check_report();
}
