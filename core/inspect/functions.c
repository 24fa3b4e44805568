// The inline caches of the reader's functions, and what their optimised code assumes.
#include "inspect/log.h"
#include "inspect/narration.h"
#include "inspect/snapshot.h"
#include "inspect/template.h"
#include "vm/interpreter/instructions.h"
#include "vm/optimizer/inlined_builtins.h"
#include "vm/optimizer/tiering.h"

enum { MAX_FUNCTIONS = 40, MAX_ROWS = 40 };

static void add_site(Inspector *inspector, Site *site) {
  const SiteInfo *info = site->info;
  uint32_t column = source_column(&inspector->vm.loaded.program->source, info->span.start);
  Text *out = &inspector->out;
  json_begin_object(out, ITEM);
  add_place(inspector, info->line);
  json_integer(out, "column", column);
  add_words(inspector, "text", phrase(inspector, "%Q", site));
  json_string(out, "kind", site_kind_name(info->kind));
  json_string(out, "state", cache_state_name(site->state));
  json_integer(out, "hits", (int64_t)site->hits);
  json_integer(out, "misses", (int64_t)site->misses);
  json_begin_array(out, "maps");
  for (unsigned i = 0; i < site->entry_count; i++) {
    const Map *map = site_entry(site, i)->map;
    json_begin_object(out, ITEM);
    json_integer(out, "map", map->id);
    add_map_name(inspector, "text", map);
    json_bool(out, "deprecated", map->is_deprecated);
    json_end_object(out);
  }
  json_end_array(out);
  json_end_object(out);
}

static void add_guard(Inspector *inspector, Site *site) {
  const SiteInfo *info = site->info;
  const char *expected = info->kind == SITE_CALL ? "is always the same function" : "never runs";
  if (info->kind == SITE_CALL ? site->state == CACHE_UNINITIALIZED || !site->watches_target
                              : !site_lists_maps(info->kind))
    return;
  for (unsigned i = 0; info->kind != SITE_CALL && i < site->entry_count; i++) {
    expected = phrase(inspector, i ? "%s or %M" : "%s %M", i ? expected : "meets only", site_entry(site, i)->map);
  }
  if (site->state == CACHE_HOMOMORPHIC) expected = "meets only maps that keep the property in one place";
  if (site->target_code) expected = "is always a closure of the same function";
  const char *arguments = builtin_expectation(site);
  if (arguments) expected = phrase(inspector, "%s, and is given only %s", expected, arguments);
  add_sentence(inspector, ITEM, phrase(inspector, "`%Q` on %L %s.", site, info->line, expected));
}

// One sentence for each line's operators that have met the same kind of value.
static void add_operator_guards(Inspector *inspector, const Code *code) {
  Index seen = {0};
  EACH_INSTRUCTION(pc, code) {
    const char *met = operator_expectation(pc);
    if (!met || seen.count == MAX_ROWS) continue;
    if ((*index_slot(inspector, &seen, *pc | OPCODE_MASK))++) continue;
    add_sentence(inspector, ITEM, phrase(inspector, "An operator on %L meets only %s.", line_of(pc), met));
  }
}

static void add_sites(Inspector *inspector, const Code *code) {
  json_begin_array(&inspector->out, "sites");
  for (uint32_t i = 0, shown = 0; code->tier != TIER_COLD && i < code->sites.count && shown < MAX_ROWS; i++) {
    Site *site = code->sites.items[i];
    // The top level has many sites that ran once, before it was warm.
    bool is_idle = code->info->kind == FUNCTION_SCRIPT && site->state == CACHE_UNINITIALIZED;
    if (!site_is_shown(site->info->kind) || !site->info->line || is_idle) continue;
    add_site(inspector, site);
    shown++;
  }
  json_end_array(&inspector->out);
}

static void add_guards(Inspector *inspector, const Code *code) {
  json_begin_array(&inspector->out, "guards");
  for (uint32_t i = 0; code->tier == TIER_OPTIMIZED && i < code->sites.count && i < MAX_ROWS; i++) {
    if (code->sites.items[i]->is_guarded) add_guard(inspector, code->sites.items[i]);
  }
  if (code->tier == TIER_OPTIMIZED) add_operator_guards(inspector, code);
  json_end_array(&inspector->out);
}

static void add_dependencies(Inspector *inspector, const Code *code) {
  json_begin_array(&inspector->out, "dependencies");
  for (uint32_t i = 0; i < code->dependencies.count && i < MAX_ROWS; i++) {
    const Dependency *dependency = &code->dependencies.items[i];
    const char *premise = describe_premise(inspector, dependency->group, dependency->map, dependency->key);
    add_sentence(inspector, ITEM, phrase(inspector, "The code on %L relies on %s.", dependency->line, premise));
  }
  json_end_array(&inspector->out);
}

static void add_deoptimisations(Inspector *inspector, const Code *code) {
  Text *out = &inspector->out;
  const Entries *entries = &inspector->log.entries;
  json_begin_array(out, "deoptimisations");
  for (uint32_t i = 0, shown = 0; i < entries->count && shown < MAX_ROWS; i++) {
    const Entry *entry = entries->items[i];
    if (entry->event.subject != code || event_family(&entry->event) != FAMILY_DEOPTIMIZATION) continue;
    json_begin_object(out, ITEM);
    add_entry(inspector, entry);
    json_end_object(out);
    shown++;
  }
  json_end_array(out);
}

static void add_function(Inspector *inspector, const Code *code) {
  json_begin_object(&inspector->out, ITEM);
  add_function_name(inspector, "name", code);
  add_place(inspector, code->info->line);
  json_string(&inspector->out, "tier", tier_name(code->tier));
  if (code->tier == TIER_OPTIMIZED) json_string(&inspector->out, "compiler", compiler_name(code->compiler));
  add_sites(inspector, code);
  add_guards(inspector, code);
  add_dependencies(inspector, code);
  add_deoptimisations(inspector, code);
  json_end_object(&inspector->out);
}

void add_functions(Census *census) {
  Inspector *inspector = census->inspector;
  const LoadedProgram *loaded = &inspector->vm.loaded;
  uint32_t count = 0;
  json_begin_array(&inspector->out, "functions");
  for (int wants_cold = 0; wants_cold < 2; wants_cold++) {
    for (uint32_t i = 0; inspector->log.lines && i < loaded->program->functions.count; i++) {
      const Code *code = &loaded->functions[i];
      bool is_cold = code->tier == TIER_COLD;
      bool is_listed = code->info->line && (!is_cold || (code->has_run && code->info->kind != FUNCTION_SCRIPT));
      if (is_listed && is_cold == wants_cold && count++ < MAX_FUNCTIONS) add_function(inspector, code);
    }
  }
  json_end_array(&inspector->out);
  json_integer(&inspector->out, "hiddenFunctions", count > MAX_FUNCTIONS ? count - MAX_FUNCTIONS : 0);
}
