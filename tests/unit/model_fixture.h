// A model with no interpreter, and a few objects that survive collections.
#ifndef SHAPELAB_TESTS_MODEL_FIXTURE_H
#define SHAPELAB_TESTS_MODEL_FIXTURE_H

#include <stdlib.h>

#include "check.h"
#include "model/elements.h"

typedef struct {
  Model model;
  Memory memory;
  Value kept[8];
  unsigned events[EVENT_KIND_COUNT];
} Fixture;

static void fixture_trace(Heap *heap) {
  model_trace_roots(heap);
  heap_trace(heap, ((Fixture *)heap)->kept, COUNT_OF(((Fixture *)heap)->kept));
}

static void fixture_count_event(Model *model, const Event *event) { ((Fixture *)model)->events[event->kind]++; }

static inline void with_model(const char *profile, void (*test)(Fixture *fixture, Model *model)) {
  Fixture *fixture = calloc(1, sizeof(Fixture));
  model_init(&fixture->model, &fixture->memory, profile_named(profile), 1 << 26);
  fixture->model.heap.trace_roots = fixture_trace;
  fixture->model.on_event = fixture_count_event;
  test(fixture, &fixture->model);
  memory_free_all(&fixture->memory);
  free(fixture);
}

static inline Lookup find(Model *model, void *object, Key key) {
  Lookup lookup;
  lookup_own(model, object, key, &lookup);
  return lookup;
}

static inline void put_key(Model *model, void *object, Key key, Value value) {
  Lookup lookup = find(model, object, key);
  if (lookup.state == PROPERTY_ABSENT) {
    property_add(model, object, key, value, 0, ADDED_BY_KEY);
  } else {
    property_write(model, &lookup, value);
  }
}

static inline void put(Model *model, void *object, const char *name, Value value) {
  put_key(model, object, name_key(&model->heap, name), value);
}

// The hole if it is absent.
static inline Value get_key(Model *model, void *object, Key key) {
  Lookup lookup = find(model, object, key);
  return lookup.state == PROPERTY_DATA ? property_read(model, &lookup) : VALUE_HOLE;
}

static inline Value get(Model *model, void *object, const char *name) {
  return get_key(model, object, name_key(&model->heap, name));
}

static inline void remove_key(Model *model, void *object, Key key) {
  Lookup lookup = find(model, object, key);
  if (lookup.state != PROPERTY_ABSENT) property_delete(model, &lookup);
}

// One property for each letter, in order, each holding its position.
static inline Object *object_with(Model *model, const char *letters) {
  Object *object = object_new_plain(model);
  for (int i = 0; letters[i]; i++) put(model, object, (char[]){letters[i], 0}, smi_value(i));
  return object;
}

#endif
