#include "inspect/log.h"

#include "inspect/debug_print.h"
#include "inspect/findings.h"
#include "inspect/members.h"
#include "inspect/narration.h"
#include "inspect/notes.h"
#include "inspect/template.h"

enum {
  MAX_ENTRIES = 2000,  // As many again are kept for events that a finding rests on.
  MAX_OF_A_KIND_ON_A_LINE = 5,
};

static Entry *new_entry(Inspector *inspector, const Event *event, const Rule *rule) {
  Vm *vm = &inspector->vm;
  int32_t fuel = vm->heap.fuel;
  const char *text = narrate_rule(inspector, event, rule);
  vm->heap.fuel = fuel;  // A run does the same work whether or not it is recorded.
  size_t size = strlen(text) + 1;
  Entry *entry = memory_allocate(vm->heap.memory, sizeof(Entry) + size);
  *entry = (Entry){
      .event = *event,
      .rule = rule,
      .step = vm_steps(vm) + 1,
      .told = {vm_steps(vm) + 1, vm->model.line},
      .count = 1,
      .line = vm->model.line,
      .object = event->object ? event->object->id : 0,
      .finding = finding_for(event),
  };
  entry->event.object = NULL;
  memcpy(entry->text, text, size);
  *LIST_ADD(vm->heap.memory, inspector->log.entries) = entry;
  memory_free_all(&inspector->scratch);
  return entry;
}

// Gives NULL if the event is only counted.
static Entry *keep_entry(Inspector *inspector, const Event *event, const Rule *rule, bool is_new) {
  Log *log = &inspector->log;
  Entry **link = &log->lines[inspector->vm.model.line];
  unsigned alike = 0;
  for (; *link; link = &(*link)->next_on_line) {
    Entry *entry = *link;
    if (is_repeat(&entry->event, event)) {
      entry->count++;
      return NULL;
    }
    if (entry->rule == rule && ++alike == MAX_OF_A_KIND_ON_A_LINE) {
      entry->others++;
      return NULL;
    }
  }
  if (log->entries.count >= (finding_for(event) ? 2 * MAX_ENTRIES : MAX_ENTRIES)) return NULL;
  *link = new_entry(inspector, event, rule);
  (*link)->is_change = event->kind == EVENT_CREATED ? is_new || event->counter : event->kind != EVENT_NUMBER_STORED;
  return *link;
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
  const Rule *rule =
      model->line || event_family(event) == FAMILY_DEOPTIMIZATION ? rule_for(inspector, event, is_new) : NULL;
  if (is_new && (rule || event->kind == EVENT_CREATED)) log->maps_met = event->to->number + 1;
  if (!rule) return;
  Event told = *event;
  if (told.kind == EVENT_CREATED) told.counter = told.to->counter;  // Each count is news.
  note_event(inspector, &told, rule, keep_entry(inspector, &told, rule, is_new));
}

static void trace_event_cells(Heap *heap, Event *event) {
  heap_trace_pointer(heap, &event->from);
  heap_trace_pointer(heap, &event->to);
  for (unsigned i = 0; i < COUNT_OF(event->expected); i++) heap_trace_pointer(heap, &event->expected[i]);
  heap_trace(heap, &event->key, 1);
}

static void trace_notes(Heap *heap, const Notes *notes) {
  for (uint32_t i = 0; i < notes->count; i++) {
    Event *event = &notes->items[i].event;
    trace_event_cells(heap, event);
    heap_trace_pointer(heap, &event->object);
    heap_trace(heap, &event->value, 1);
  }
}

static void trace_log(Heap *heap) {
  Inspector *inspector = (Inspector *)heap;
  inspector->vm.slice_left = 0;  // Now is the cheapest moment for the host to copy the engine.
  Log *log = &inspector->log;
  for (uint32_t i = 0; i < log->entries.count; i++) trace_event_cells(heap, &log->entries.items[i]->event);
  if (log->closed_step != vm_steps(&inspector->vm)) log->closed_notes.count = 0;
  trace_notes(heap, &log->open_notes);
  trace_notes(heap, &log->closed_notes);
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
  vm->on_statement_end = notes_end_statement;
}

// The object whose entries speak for this one.
static uint32_t witness_for(const Log *log, uint32_t object, const Map *map) {
  uint32_t first = 0;
  for (uint32_t i = 0; i < log->entries.count; i++) {
    const Entry *entry = log->entries.items[i];
    if (object && entry->object == object) return object;
    if (!first && entry->event.to == map) first = entry->object;
  }
  return first;
}

// Its first entry that led to a map with at least so many descriptors, or to a dictionary's; or NULL.
static const Entry *first_move(const Log *log, uint32_t object, unsigned descriptors, bool to_dictionary) {
  for (uint32_t i = 0; object && i < log->entries.count; i++) {
    const Entry *entry = log->entries.items[i];
    const Map *map = entry->object == object ? entry->event.to : NULL;
    if (map && (to_dictionary ? map->is_dictionary : map->descriptor_count >= descriptors)) return entry;
  }
  return NULL;
}

uint32_t line_of_descriptor(const Log *log, uint32_t object, Map *map, unsigned descriptor) {
  uint32_t witness = witness_for(log, object, map);
  if (!witness) return map->line;  // Only a warm literal makes a map without a word.
  const Entry *entry = first_move(log, witness, descriptor + 1, false);
  // The object's first entry may be of something later, if a repeat stood for the move that we want.
  bool had_it = entry && entry->event.from && entry->event.from->descriptor_count > descriptor;
  return entry && !had_it ? entry->line : map_field_owner(map, descriptor)->line;
}

uint32_t line_of_dictionary(const Log *log, uint32_t object, const Map *map) {
  const Entry *entry = first_move(log, witness_for(log, object, map), 0, true);
  return entry ? entry->line : map->line;
}

uint32_t line_of_creation(const Log *log, uint32_t object, Map *map) {
  const Entry *entry = first_move(log, witness_for(log, object, map), 0, false);
  return entry && entry->event.kind == EVENT_CREATED ? entry->line : map_root(map)->line;
}

void add_colour(Inspector *inspector, const Event *event) {
  const Map *map = event->to;
  if (!map || map->number == NO_MAP_NUMBER) return;
  json_integer(&inspector->out, "map", map->id);
  add_map_name(inspector, "mapName", map);
}

static void add_worded_note(Inspector *inspector, const Note *note, const char *text) {
  Text *out = &inspector->out;
  json_string(out, "kind", event_name(note->event.kind));
  json_integer(out, "step", (int64_t)note->step);
  add_place(inspector, note->line);
  json_string(out, "lesson", lesson_slug(note->rule->lesson));
  add_sentence(inspector, "text",
               note->others ? phrase(inspector, "%s (And %N more like it.)", text, note->others) : text);
  add_colour(inspector, &note->event);
}

void add_note(Inspector *inspector, const Note *note) {
  add_worded_note(inspector, note, narrate_rule(inspector, &note->event, note->rule));
}

void add_entry(Inspector *inspector, const Entry *entry) {
  Note note = {
      .event = entry->event, .rule = entry->rule, .step = entry->step, .others = entry->others, .line = entry->line};
  add_worded_note(inspector, &note, entry->text);
}

void add_events(Inspector *inspector) {
  Text *out = &inspector->out;
  json_begin_array(out, "events");
  for (uint32_t i = 0; i < inspector->log.entries.count; i++) {
    const Entry *entry = inspector->log.entries.items[i];
    json_begin_object(out, ITEM);
    json_integer(out, "count", (int64_t)entry->count);
    json_integer(out, "others", (int64_t)entry->others);
    add_entry(inspector, entry);
    json_end_object(out);
  }
  json_end_array(out);
}

// The changes of finished steps, in the order in which they are told.
static Entries told_changes(Inspector *inspector) {
  Entries changes = {0};
  for (uint32_t i = 0; i < inspector->log.entries.count; i++) {
    Entry *entry = inspector->log.entries.items[i];
    if (!entry->is_change || entry->told.step > vm_steps(&inspector->vm)) continue;
    Entry **place = LIST_ADD(&inspector->scratch, changes);
    for (; place > changes.items && place[-1]->told.step > entry->told.step; place--) *place = place[-1];
    *place = entry;
  }
  return changes;
}

static void add_mark(Inspector *inspector, Entry *const *changes, uint32_t count) {
  const Entry *best = changes[0];
  Index seen = {0};
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  json_begin_array(out, "places");
  for (uint32_t i = 0; i < count; i++) {
    const Entry *entry = changes[i];
    if (entry->rule->gutter >= best->rule->gutter) best = entry;
    if (!entry->line || (*index_slot(inspector, &seen, entry->line))++) continue;
    json_begin_object(out, ITEM);
    add_place(inspector, entry->line);
    json_end_object(out);
  }
  json_end_array(out);
  json_integer(out, "step", (int64_t)best->told.step);
  add_place(inspector, best->told.line);
  add_colour(inspector, &best->event);
  json_end_object(out);
}

void add_marks(Inspector *inspector) {
  Entries changes = told_changes(inspector);
  json_begin_array(&inspector->out, "marks");
  for (uint32_t first = 0, end = 0; first < changes.count; first = end) {
    while (end < changes.count && changes.items[end]->told.step == changes.items[first]->told.step) end++;
    add_mark(inspector, changes.items + first, end - first);
  }
  json_end_array(&inspector->out);
}
