#include "inspect/snapshot.h"

#include "inspect/calls.h"
#include "inspect/findings.h"
#include "inspect/log.h"
#include "inspect/narration.h"
#include "inspect/variables.h"
#include "vm/interpreter/instructions.h"

enum { MAX_VARIABLES = 40, MAX_COST_LINES = 200 };

// Its scope is told only where the frame has another of its name.
static void add_variable(Inspector *inspector, const Variable *variable, const Variables *all) {
  const VariableInfo *first = inspector->vm.loaded.program->variables.items;
  bool has_namesake = false;
  for (uint32_t i = 0; i < all->count; i++) {
    has_namesake |= &all->items[i] != variable && strcmp(all->items[i].name, variable->name) == 0;
  }
  json(inspector, "{id:%u name:%s captured:%b", variable->info ? (uint32_t)(variable->info - first) + 1 : 0,
       variable->name, variable->is_captured);
  if (has_namesake)
    json(inspector, "scope:'%s' shadowed:%b", scope_of(inspector, variable), is_shadowed(variable, all));
  add_value(inspector, variable->value, false);
  json(inspector, "}");
}

static void add_stack(Inspector *inspector, uint32_t line) {
  Vm *vm = &inspector->vm;
  uint32_t hidden = 0;
  json(inspector, "stack:[");
  for (const Frame *frame = vm->frame; frame >= script_frame(vm); frame--) {
    const Code *code = visible_code(frame);
    if (!code) continue;
    if (!frame_is_shown(vm, frame)) {
      hidden++;
      continue;
    }
    json(inspector, "{name:'%F' depth:%u line:%u variables:[", code, (uint32_t)(frame - script_frame(vm)),
         frame == vm->frame ? line : line_of(frame_pc(frame)));
    Variables variables = variables_of(inspector, frame);
    for (uint32_t i = 0; i < variables.count && i < MAX_VARIABLES; i++)
      add_variable(inspector, &variables.items[i], &variables);
    json(inspector, "] hiddenVariables:%u}", variables.count > MAX_VARIABLES ? variables.count - MAX_VARIABLES : 0);
  }
  json(inspector, "] hiddenFrames:%u", hidden);
}

static void add_notes(Inspector *inspector, const Notes *notes) {
  json(inspector, "[");
  for (uint32_t i = 0; i < notes->count; i++) {
    json(inspector, "{");
    add_note(inspector, &notes->items[i]);
    json(inspector, "}");
  }
  json(inspector, "]");
}

static void add_tags(Inspector *inspector, uint32_t line_count) {
  json(inspector, "tags:[");
  for (uint32_t line = 1; line <= line_count; line++) {
    const Entry *best = NULL;
    for (const Entry *entry = inspector->log.lines[line]; entry; entry = entry->next_on_line) {
      if (entry->rule->gutter >= (best ? best->rule->gutter : GUTTER_NONE + 1)) best = entry;
    }
    if (!best) continue;
    json(inspector, "{line:%u text:'%s'", line, gutter_text(inspector, best));
    add_colour(inspector, &best->event);
    json(inspector, "}");
  }
  json(inspector, "]");
}

static void add_counts(Inspector *inspector, const uint64_t *counts) {
  json(inspector, "[");
  for (int cost = 0; cost < COST_COUNT; cost++) json(inspector, "%U", counts[cost]);
  json(inspector, "]");
}

static uint64_t weight_of(const uint64_t *counts) {
  uint64_t weight = 0;
  for (int cost = 0; cost < COST_COUNT; cost++) weight += counts[cost];
  return weight;
}

// A long program keeps only its heaviest lines.
static void add_costs(Inspector *inspector, uint32_t line_count) {
  LineCosts *costs = inspector->vm.model.costs;
  uint64_t least = 1;
  for (;; least *= 2) {
    uint32_t count = 0;
    for (uint32_t line = 1; line <= line_count; line++) count += weight_of(costs[line]) >= least;
    if (count <= MAX_COST_LINES) break;
  }
  _Static_assert(COST_COUNT == 8, "Each cost needs a column.");
  json(inspector,
       "costs:{columns:['bytes allocated' 'boxes allocated' 'maps made' 'slots copied' 'stores copied' 'cache misses' "
       "'hash lookups' 'prototype steps'] lines:[");
  LineCosts total = {0};
  for (uint32_t line = 1; line <= line_count; line++) {
    for (int cost = 0; cost < COST_COUNT; cost++) total[cost] += costs[line][cost];
    if (weight_of(costs[line]) < least) continue;
    json(inspector, "{line:%u counts:", line);
    add_counts(inspector, costs[line]);
    json(inspector, "}");
  }
  json(inspector, "] total:");
  add_counts(inspector, total);
  json(inspector, "}");
}

static void add_findings(Census *census) {
  Inspector *inspector = census->inspector;
  Findings findings = findings_of(census);
  json(inspector, "findings:[");
  for (uint32_t i = 0; i < findings.count; i++) {
    const Finding *finding = &findings.items[i];
    const FindingInfo *info = finding->info;
    json(inspector, "{kind:%s line:%u title:%s cause:<%s> fix:<%s> count:%U unit:'%s%s' lesson:%s}", info->slug,
         finding->line, info->title, finding->cause, finding->fix, finding->count, info->unit,
         finding->count == 1 ? "" : "s", lesson_slug(info->lesson));
  }
  json(inspector, "]");
}

static void add_unjudged(Census *census) {
  Inspector *inspector = census->inspector;
  json(inspector, "unjudged:[");
  Codes unjudged = unjudged_functions(inspector);
  for (uint32_t i = 0; i < unjudged.count; i++) {
    const Code *code = unjudged.items[i];
    json(inspector, "{name:'%F' line:%u parameters:%u reason:%s", code, code->info->line, code->info->length,
         why_unjudged(code));
    const char *call = call_of(census, code);
    if (call) json(inspector, "call:'%s'", call);
    json(inspector, "}");
  }
  json(inspector, "]");
}

void add_snapshot(Inspector *inspector, const ShapelabRequest *requests, size_t count) {
  Vm *vm = &inspector->vm;
  Census census = {
      .inspector = inspector, .requests = requests, .request_count = count, .story = story_of_step(inspector)};
  // With nothing recorded, as after a syntax error, every list is empty.
  const Program *program = inspector->log.lines ? vm->loaded.program : &(Program){0};
  uint64_t step = inspector->log.lines ? vm_steps(vm) : 0;
  const Story *story = &census.story;
  json(inspector, "{step:%U line:%u lastLine:%u notes:", step, story->line, story->last_line);
  add_notes(inspector, &story->own);
  json(inspector, "otherNotes:");
  add_notes(inspector, &story->others);
  add_tags(inspector, program->line_count);
  if (inspector->log.lines) {
    add_stack(inspector, story->line);
    census_take(&census);
  } else {
    json(inspector, "stack:[] hiddenFrames:%u", 0);
  }
  choose_cards(&census);
  add_objects(&census);
  add_maps(&census);
  add_functions(&census);
  add_costs(inspector, program->line_count);
  add_findings(&census);
  add_unjudged(&census);
  add_difference(&census);
  json(inspector, "}");
}
