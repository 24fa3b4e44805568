#include "inspect/log.h"

#include "inspect/debug_print.h"
#include "inspect/findings.h"
#include "inspect/json.h"
#include "inspect/narration.h"
#include "inspect/template.h"

enum {
  MAX_ENTRIES = 2000,  // As many again are kept for events that a finding rests on.
  MAX_OF_A_KIND_ON_A_LINE = 5,
  MAX_NOTES = 8,
};

static Entry *add_entry(Inspector *inspector, Entries *entries, const Event *event, const Rule *rule) {
  Vm *vm = &inspector->vm;
  int32_t fuel = vm->heap.fuel;
  const char *text = narrate(inspector, event, rule->text);
  vm->heap.fuel = fuel;  // Only a replay words the notes of a step, and it must do the same work as the first run.
  size_t size = strlen(text) + 1;
  Entry *entry = memory_allocate(vm->heap.memory, sizeof(Entry) + size);
  *entry = (Entry){
      .event = *event,
      .rule = rule,
      .step = vm_steps(vm) + 1,
      .count = 1,
      .line = vm->model.line,
      .object = event->object ? event->object->id : 0,
      .finding = finding_for(event),
  };
  entry->event.object = NULL;
  memcpy(entry->text, text, size);
  if (*text >= 'a' && *text <= 'z') entry->text[0] += 'A' - 'a';
  *LIST_ADD(vm->heap.memory, *entries) = entry;
  memory_free_all(&inspector->scratch);
  return entry;
}

static bool is_repeat(const Event *old, const Event *event) {
  return old->kind == event->kind && old->to == event->to && old->from == event->from && old->key == event->key &&
         old->subject == event->subject && old->a == event->a && old->b == event->b;
}

static void keep_note(Inspector *inspector, const Event *event, const Rule *rule) {
  Entries *notes = &inspector->log.notes;
  unsigned alike = 0;
  for (uint32_t i = 0; i < notes->count; i++) {
    Entry *note = notes->items[i];
    if (note->event.kind != event->kind) continue;
    if (is_repeat(&note->event, event)) {
      note->count++;
      return;
    }
    if (++alike == 3) {
      note->others++;
      return;
    }
  }
  if (notes->count < MAX_NOTES || finding_for(event)) add_entry(inspector, notes, event, rule);
}

static void keep_entry(Inspector *inspector, const Event *event, const Rule *rule, bool is_new) {
  Log *log = &inspector->log;
  Entry **link = &log->lines[inspector->vm.model.line];
  unsigned alike = 0;
  for (; *link; link = &(*link)->next_on_line) {
    Entry *entry = *link;
    if (is_repeat(&entry->event, event)) {
      entry->count++;
      return;
    }
    if (entry->rule == rule && ++alike == MAX_OF_A_KIND_ON_A_LINE) {
      entry->others++;
      return;
    }
  }
  if (log->entries.count >= (finding_for(event) ? 2 * MAX_ENTRIES : MAX_ENTRIES)) return;
  *link = add_entry(inspector, &log->entries, event, rule);
  (*link)->is_change = event->kind == EVENT_CREATED ? is_new || event->a : event->kind != EVENT_NUMBER_STORED;
}

static bool has_traces(const ShapelabOptions *options) {
  return options->traces_generalization || options->traces_migration || options->traces_deopt;
}

static void on_event(Model *model, const Event *event) {
  Inspector *inspector = (Inspector *)model;
  Log *log = &inspector->log;
  if (has_traces(&inspector->options)) trace_event(&inspector->vm, &inspector->options, event);
  if (!log->lines) return;
  bool is_new = event->object && event->to && event->to->number >= log->maps_met;
  // Hidden code is not narrated, but what it does to the reader's optimised functions is.
  const Rule *rule = model->line || event->kind >= EVENT_GUARD_FAILED ? rule_for(inspector, event, is_new) : NULL;
  if (is_new && (rule || event->kind == EVENT_CREATED)) log->maps_met = event->to->number + 1;
  if (!rule) return;
  Event told = *event;
  if (told.kind == EVENT_CREATED) told.a = told.to->counter;  // Each count is news.
  keep_entry(inspector, &told, rule, is_new);
  if (vm_steps(&inspector->vm) + 1 == log->noted_step) keep_note(inspector, &told, rule);
}

static void trace_entries(Heap *heap, const Entries *entries) {
  for (uint32_t i = 0; i < entries->count; i++) {
    Event *event = &entries->items[i]->event;
    heap_trace_pointer(heap, &event->from);
    heap_trace_pointer(heap, &event->to);
    heap_trace(heap, &event->key, 1);
  }
}

static void trace_log(Heap *heap) {
  Inspector *inspector = (Inspector *)heap;
  inspector->vm.slice_left = 0;  // Now is the cheapest moment for the host to copy the engine.
  Log *log = &inspector->log;
  trace_entries(heap, &log->entries);
  trace_entries(heap, &log->notes);
}

void inspector_attach(Inspector *inspector) {
  Vm *vm = &inspector->vm;
  const ShapelabOptions *options = &inspector->options;
  if (options->records || has_traces(options)) vm->model.on_event = on_event;
  if (!options->records) return;
  size_t rows = vm->loaded.program->line_count + 1;
  vm->model.costs = memory_allocate(vm->heap.memory, rows * sizeof(LineCosts));
  inspector->log.lines = memory_allocate(vm->heap.memory, rows * sizeof(Entry *));
  vm->trace_host_roots = trace_log;
}

void inspector_note_step(Inspector *inspector, uint64_t step) {
  Log *log = &inspector->log;
  if (step == log->noted_step) return;
  log->noted_step = step;
  while (log->notes.count) memory_free(inspector->vm.heap.memory, log->notes.items[--log->notes.count]);
}

void add_colour(Inspector *inspector, const Entry *entry) {
  const Map *map = entry->event.to;
  if (map && map->number != NO_MAP_NUMBER) json(inspector, "map:%u mapName:'%M'", map->id, map);
}

#define AS_EVENT_NAME(name) #name "\0"

void add_note(Inspector *inspector, const Entry *entry) {
  json(inspector, "kind:%s step:%U line:%u lesson:%s text:<%s%s>", word_at(EVENTS(AS_EVENT_NAME), entry->event.kind),
       entry->step, entry->line, lesson_slug(entry->rule->lesson), entry->text,
       entry->others ? phrase(inspector, " (And %N more like it.)", entry->others) : "");
  add_colour(inspector, entry);
}

void add_events(Inspector *inspector) {
  json(inspector, "[");
  for (uint32_t i = 0; i < inspector->log.entries.count; i++) {
    const Entry *entry = inspector->log.entries.items[i];
    json(inspector, "{count:%U others:%U", entry->count, entry->others);
    add_note(inspector, entry);
    json(inspector, "}");
  }
  json(inspector, "]");
}

void add_marks(Inspector *inspector) {
  const Entries *entries = &inspector->log.entries;
  const Entry *best = NULL;
  json(inspector, "[");
  for (uint32_t i = 0; i < entries->count; i++) {
    const Entry *entry = entries->items[i];
    if (entry->is_change && (!best || entry->rule->gutter >= best->rule->gutter)) best = entry;
    bool ends_step = i + 1 == entries->count || entries->items[i + 1]->step != entry->step;
    if (!ends_step || !best || best->step > vm_steps(&inspector->vm)) continue;
    json(inspector, "{step:%U line:%u", best->step, best->line);
    add_colour(inspector, best);
    json(inspector, "}");
    best = NULL;
  }
  json(inspector, "]");
}
