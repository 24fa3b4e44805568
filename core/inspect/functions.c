// The inline caches of the reader's functions, and what their optimised code assumes.
#include "inspect/log.h"
#include "inspect/snapshot.h"
#include "inspect/template.h"
#include "vm/interpreter/instructions.h"

enum { MAX_FUNCTIONS = 40, MAX_ROWS = 40 };

static void add_site(Inspector *inspector, Site *site) {
  const SiteInfo *info = site->info;
  uint32_t column = source_column(&inspector->vm.loaded.program->source, info->span.start);
  json(inspector, "{line:%u column:%u text:'%Q' kind:%s state:%s hits:%U misses:%U maps:[", info->line, column, site,
       site_kind_name(info->kind), cache_state_name(site->state), site->hits, site->misses);
  for (unsigned i = 0; i < site->entry_count; i++) {
    const Map *map = site_entry(site, i)->map;
    json(inspector, "{map:%u text:'%M' deprecated:%b}", map->id, map, map->is_deprecated);
  }
  json(inspector, "]}");
}

static void add_guard(Inspector *inspector, Site *site) {
  const SiteInfo *info = site->info;
  const char *expected = info->kind == SITE_CALL ? "is always the same function" : "never runs";
  if (info->kind == SITE_CALL ? site->state != CACHE_MONOMORPHIC : info->kind > SITE_CALL) return;
  for (unsigned i = 0; info->kind != SITE_CALL && i < site->entry_count; i++) {
    expected = phrase(inspector, i ? "%s or %M" : "%s %M", i ? expected : "meets only", site_entry(site, i)->map);
  }
  json(inspector, "<`%Q` on %L %s.>", site, info->line, expected);
}

// One sentence for each line's operators that have met the same kind of value.
static void add_operator_guards(Inspector *inspector, const Code *code) {
  Index seen = {0};
  EACH_INSTRUCTION(pc, code) {
    Word feedback = *pc & FEEDBACK_ANY;
    bool has_run = feedback || !(*pc & HEAD_TRAP);
    if (opcode_of(pc) < OP_ADD || opcode_of(pc) > OP_BIT_NOT || !has_run || feedback == FEEDBACK_ANY) continue;
    if (seen.count == MAX_ROWS || (*index_slot(inspector, &seen, *pc | OPCODE_MASK | HEAD_TRAP))++) continue;
    json(inspector, "<An operator on %L meets only %s.>", line_of(pc),
         feedback & FEEDBACK_NUMBER    ? "numbers"
         : feedback == FEEDBACK_STRING ? "strings"
         : feedback                    ? "objects"
                                       : "Smis");
  }
}

static void add_function(Inspector *inspector, const Code *code) {
  json(inspector, "{name:'%F' line:%u tier:%s sites:[", code, code->info->line,
       word_at("cold\0warm\0optimised", code->tier));
  for (uint32_t i = 0, shown = 0; code->tier != TIER_COLD && i < code->sites.count && shown < MAX_ROWS; i++) {
    Site *site = code->sites.items[i];
    // The top level has many sites that ran once, before it was warm.
    bool is_idle = code->info->kind == FUNCTION_SCRIPT && site->state == CACHE_UNINITIALIZED;
    if (site->info->kind >= SITE_DEFINE_KEYED || !site->info->line || is_idle) continue;
    add_site(inspector, site);
    shown++;
  }
  json(inspector, "] guards:[");
  for (uint32_t i = 0; code->tier == TIER_OPTIMIZED && i < code->sites.count && i < MAX_ROWS; i++) {
    if (code->sites.items[i]->is_guarded) add_guard(inspector, code->sites.items[i]);
  }
  if (code->tier == TIER_OPTIMIZED) add_operator_guards(inspector, code);
  json(inspector, "] dependencies:[");
  for (uint32_t i = 0; i < code->dependencies.count && i < MAX_ROWS; i++) {
    const Dependency *dependency = &code->dependencies.items[i];
    json(inspector, "<The code on %L relies on %s.>", dependency->line,
         describe_premise(inspector, dependency->group, dependency->map, dependency->key));
  }
  json(inspector, "] deoptimisations:[");
  const Entries *entries = &inspector->log.entries;
  for (uint32_t i = 0, shown = 0; i < entries->count && shown < MAX_ROWS; i++) {
    if (entries->items[i]->event.subject != code || entries->items[i]->event.kind < EVENT_GUARD_FAILED) continue;
    json(inspector, "{");
    add_entry(inspector, entries->items[i]);
    json(inspector, "}");
    shown++;
  }
  json(inspector, "]}");
}

void add_functions(Census *census) {
  Inspector *inspector = census->inspector;
  const LoadedProgram *loaded = &inspector->vm.loaded;
  uint32_t count = 0;
  json(inspector, "functions:[");
  for (int wants_cold = 0; wants_cold < 2; wants_cold++) {
    for (uint32_t i = 0; inspector->log.lines && i < loaded->program->functions.count; i++) {
      const Code *code = &loaded->functions[i];
      bool is_cold = code->tier == TIER_COLD;
      bool is_listed = code->info->line && (!is_cold || (code->has_run && code->info->kind != FUNCTION_SCRIPT));
      if (is_listed && is_cold == wants_cold && count++ < MAX_FUNCTIONS) add_function(inspector, code);
    }
  }
  json(inspector, "] hiddenFunctions:%u", count > MAX_FUNCTIONS ? count - MAX_FUNCTIONS : 0);
}
