// Strings, contexts and tables get ids and origins when the heap is asked for them, and keep them as they move.
#include "heap/origin.h"

#include <stdlib.h>

#include "api/engine.h"
#include "check.h"
#include "vm/runtime/operations.h"

static const char source[] =
    "function capture(x) {\n"
    "  return () => x;\n"
    "}\n"
    "var flat = 'abc'.repeat(2);\n"
    "var rope = flat + 'a tail that is long enough';\n"
    "var closure = capture(rope);\n"
    "var turn; for (let i = 0; i < 3; i++) turn = () => i;\n"
    "var collection = new Map([[1, 2]]);\n"
    "var dictionary = { a: 1, b: 2 }; delete dictionary.a;\n"
    "for (let i = 0; i < 99; i++) collection.set(i, rope);\n"
    "if (closure() + turn() + collection.size !== rope + '299') throw new Error('A value was overwritten');\n";

enum { CELLS = 6 };
static const uint32_t lines[CELLS] = {4, 5, 1, 7, 8, 9};

static void give_up(UNUSED void *data) { abort(); }

static Shapelab *run(bool keeps_origins) {
  ShapelabHost host = {.out_of_memory = give_up};
  Shapelab *engine = shapelab_new(&host, &(ShapelabOptions){0}, source, sizeof source - 1);
  Model *model = &engine->inspector.vm.model;
  if (keeps_origins) model->heap.origin_line = &model->line;
  while (shapelab_run(engine, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;
  CHECK(engine->status == SHAPELAB_FINISHED);
  return engine;
}

static void *global(Vm *vm, const char *name) {
  return as_pointer(vm_get(vm, object_value(vm->roots.global), name_key(&vm->heap, name)));
}

static void read_origins(Vm *vm, Origin origins[CELLS]) {
  const void *cells[CELLS] = {
      global(vm, "flat"),
      global(vm, "rope"),
      ((Function *)global(vm, "closure"))->context,
      ((Function *)global(vm, "turn"))->context,
      as_pointer(((Wrapper *)global(vm, "collection"))->value),
      ((Object *)global(vm, "dictionary"))->dictionary,
  };
  for (int i = 0; i < CELLS; i++) origins[i] = origin_of(cells[i]);
}

static void origins_are_in_order_and_survive(void) {
  Shapelab *engine = run(true);
  Vm *vm = &engine->inspector.vm;
  Origin before[CELLS];
  Origin after[CELLS];
  read_origins(vm, before);
  const void *address = global(vm, "rope");
  heap_collect(&vm->heap);
  CHECK(global(vm, "rope") != address);
  read_origins(vm, after);
  for (int i = 0; i < CELLS; i++) {
    CHECK(before[i].line == lines[i]);
    CHECK(before[i].id > (i ? before[i - 1].id : 0));
    CHECK(after[i].id == before[i].id && after[i].line == before[i].line);
  }
  // One sequence numbers them and objects.
  uint32_t closure = ((Object *)global(vm, "closure"))->id;
  CHECK(before[2].id < closure && closure < before[3].id);
  shapelab_free(engine);
}

static void there_are_none_unless_asked_for(void) {
  Shapelab *engine = run(false);
  Origin origins[CELLS];
  read_origins(&engine->inspector.vm, origins);
  for (int i = 0; i < CELLS; i++) CHECK(origins[i].id == 0);
  shapelab_free(engine);
}

int main(void) {
  origins_are_in_order_and_survive();
  there_are_none_unless_asked_for();
  return check_report();
}
