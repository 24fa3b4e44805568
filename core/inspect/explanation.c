// What --explain prints: the log by line, the findings, and what they cannot speak for.
#include "inspect/findings.h"
#include "inspect/phrase.h"

// Warm code makes objects, follows transitions and stores numbers without a word, so those counts would be too low.
static bool is_always_told(const Event *event) {
  EventFamily family = event_family(event);
  return family != FAMILY_CREATION && family != FAMILY_ADDITION && family != FAMILY_STORE;
}

static void add_lines(Inspector *inspector, Text *text) {
  say(inspector, text, "\nWhat each line did\n");
  for (uint32_t line = 1; line <= inspector->vm.loaded.program->line_count; line++) {
    const Entry *entry = inspector->log.lines[line];
    if (entry) say(inspector, text, "\nLine %s\n", line_name(inspector, line));
    for (; entry; entry = entry->next_on_line) {
      say(inspector, text, "  %s", entry->text);
      if (entry->count > 1 && is_always_told(&entry->event)) say(inspector, text, " (%N times.)", entry->count);
      if (entry->others) say(inspector, text, " (And %N more like it.)", entry->others);
      say(inspector, text, "\n");
    }
  }
  if (!inspector->log.entries.count) say(inspector, text, "\nNo line changed a map, a store or a cache.\n");
}

void add_explanation(Inspector *inspector) {
  Text text = text_new(&inspector->scratch);
  Census census = {.inspector = inspector};
  census_take(&census);
  add_lines(inspector, &text);
  Findings findings = findings_of(&census);
  say(inspector, &text, findings.count ? "\nFindings\n" : "\nFindings\n\nNone, in the code that ran and warmed.\n");
  for (uint32_t i = 0; i < findings.count; i++) {
    const Finding *finding = &findings.items[i];
    say(inspector, &text, "\nLine %s: %s (%N %s%~)\n  %s\n  Fix: %s\n", line_name(inspector, finding->line),
        finding->info->title, finding->count, finding->info->unit, finding->cause, finding->fix);
  }
  const char *heading = "\nNot judged\n\n";
  Codes unjudged = unjudged_functions(inspector);
  for (uint32_t i = 0; i < unjudged.count; i++) {
    const Code *code = unjudged.items[i];
    say(inspector, &text, "%sLine %s: `%F` %s.\n", heading, line_name(inspector, code->info->line), code,
        why_unjudged(code));
    heading = "";
  }
  add_plain(&inspector->out, text.bytes);
}
