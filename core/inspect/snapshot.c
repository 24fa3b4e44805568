#include "inspect/snapshot.h"

#include "inspect/calls.h"
#include "inspect/findings.h"
#include "inspect/log.h"
#include "inspect/narration.h"

enum { MAX_COST_LINES = 200 };

static void add_notes(Inspector *inspector, const char *key, const Notes *notes) {
  json_begin_array(&inspector->out, key);
  for (uint32_t i = 0; i < notes->count; i++) {
    json_begin_object(&inspector->out, ITEM);
    add_note(inspector, &notes->items[i]);
    json_end_object(&inspector->out);
  }
  json_end_array(&inspector->out);
}

static void add_story(Inspector *inspector, const Story *story) {
  uint32_t last_line =
      story->last_line ? source_place(&inspector->vm.loaded.program->source, story->last_line).line : 0;
  add_place(inspector, story->line);
  json_integer(&inspector->out, "lastLine", last_line);
  add_notes(inspector, "notes", &story->own);
  add_notes(inspector, "otherNotes", &story->others);
}

static void add_tags(Inspector *inspector, uint32_t line_count) {
  Text *out = &inspector->out;
  json_begin_array(out, "tags");
  for (uint32_t line = 1; line <= line_count; line++) {
    const Entry *best = NULL;
    for (const Entry *entry = inspector->log.lines[line]; entry; entry = entry->next_on_line) {
      if (!best || entry->rule->gutter >= best->rule->gutter) best = entry;
    }
    if (!best || best->rule->gutter == GUTTER_NONE) continue;
    json_begin_object(out, ITEM);
    add_place(inspector, line);
    add_words(inspector, "text", gutter_text(inspector, best));
    add_colour(inspector, &best->event);
    json_end_object(out);
  }
  json_end_array(out);
}

static void add_counts(Text *out, const char *key, const uint64_t *counts) {
  json_begin_array(out, key);
  for (Cost cost = 0; cost < COST_COUNT; cost++) json_integer(out, ITEM, (int64_t)counts[cost]);
  json_end_array(out);
}

static uint64_t weight_of(const uint64_t *counts) {
  uint64_t weight = 0;
  for (Cost cost = 0; cost < COST_COUNT; cost++) weight += counts[cost];
  return weight;
}

// A long program keeps only its heaviest lines.
static uint64_t least_weight_shown(LineCosts *costs, uint32_t line_count) {
  for (uint64_t least = 1;; least *= 2) {
    uint32_t count = 0;
    for (uint32_t line = 1; line <= line_count; line++) count += weight_of(costs[line]) >= least;
    if (count <= MAX_COST_LINES) return least;
  }
}

static void add_costs(Inspector *inspector, uint32_t line_count) {
  Text *out = &inspector->out;
  LineCosts *costs = inspector->vm.model.costs;
  uint64_t least = least_weight_shown(costs, line_count);
  LineCosts total = {0};
  json_begin_object(out, "costs");
  json_begin_array(out, "columns");
  for (Cost cost = 0; cost < COST_COUNT; cost++) json_string(out, ITEM, cost_name(cost));
  json_end_array(out);
  json_begin_array(out, "lines");
  for (uint32_t line = 1; line <= line_count; line++) {
    for (Cost cost = 0; cost < COST_COUNT; cost++) total[cost] += costs[line][cost];
    if (weight_of(costs[line]) < least) continue;
    json_begin_object(out, ITEM);
    add_place(inspector, line);
    add_counts(out, "counts", costs[line]);
    json_end_object(out);
  }
  json_end_array(out);
  add_counts(out, "total", total);
  json_end_object(out);
}

static void add_findings(Census *census) {
  Inspector *inspector = census->inspector;
  Text *out = &inspector->out;
  Findings findings = findings_of(census);
  json_begin_array(out, "findings");
  for (uint32_t i = 0; i < findings.count; i++) {
    const Finding *finding = &findings.items[i];
    json_begin_object(out, ITEM);
    json_string(out, "kind", finding->info->slug);
    add_place(inspector, finding->line);
    json_string(out, "title", finding->info->title);
    add_sentence(inspector, "cause", finding->cause);
    add_sentence(inspector, "fix", finding->fix);
    json_integer(out, "count", (int64_t)finding->count);
    json_string(out, "unit", phrase(inspector, finding->count == 1 ? "%s" : "%ss", finding->info->unit));
    json_string(out, "lesson", lesson_slug(finding->info->lesson));
    json_end_object(out);
  }
  json_end_array(out);
}

static void add_unjudged(Census *census) {
  Inspector *inspector = census->inspector;
  Text *out = &inspector->out;
  Codes unjudged = unjudged_functions(inspector);
  json_begin_array(out, "unjudged");
  for (uint32_t i = 0; i < unjudged.count; i++) {
    const Code *code = unjudged.items[i];
    const char *call = call_of(census, code);
    json_begin_object(out, ITEM);
    add_function_name(inspector, "name", code);
    add_place(inspector, code->info->line);
    json_integer(out, "parameters", code->info->length);
    json_string(out, "reason", why_unjudged(code));
    if (call) add_words(inspector, "call", call);
    json_end_object(out);
  }
  json_end_array(out);
}

void add_snapshot(Inspector *inspector, const char *key, const ShapelabRequest *requests, size_t count) {
  const Vm *vm = &inspector->vm;
  Census census = {
      .inspector = inspector, .requests = requests, .request_count = count, .story = story_of_step(inspector)};
  // With nothing recorded, as after a syntax error, every list is empty.
  bool is_recorded = inspector->log.lines != NULL;
  uint32_t line_count = is_recorded ? vm->loaded.program->line_count : 0;
  if (is_recorded) census_take(&census);
  choose_cards(&census);
  json_begin_object(&inspector->out, key);
  json_integer(&inspector->out, "step", is_recorded ? (int64_t)vm_steps(vm) : 0);
  add_story(inspector, &census.story);
  add_tags(inspector, line_count);
  add_stack(&census);
  add_objects(&census);
  add_maps(&census);
  add_functions(&census);
  add_costs(inspector, line_count);
  add_findings(&census);
  add_unjudged(&census);
  add_difference(&census);
  json_end_object(&inspector->out);
}
