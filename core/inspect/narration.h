// The words for each rule of the model, written once for the widget and the commands.
#ifndef SHAPELAB_INSPECT_NARRATION_H
#define SHAPELAB_INSPECT_NARRATION_H

#include "inspect/inspector.h"
#include "inspect/names.h"

// For the gutter, from the least telling to the most. Where a line has several, the most telling wins.
typedef enum {
  GUTTER_NONE,
  GUTTER_RESIZED,
  GUTTER_CACHE,
  GUTTER_MUTABLE,
  GUTTER_MAP,
  GUTTER_WIDENED,
  GUTTER_KIND,
  GUTTER_MOVE,
  GUTTER_HOLEY,
  GUTTER_SHRUNK,
  GUTTER_DICTIONARY,
  GUTTER_OPTIMISED,
  GUTTER_DEOPTIMISED,
} Gutter;

struct Rule {
  uint8_t lesson;
  uint8_t gutter;
  const char *text;  // A template.
};

// Is it an access that the reader wrote, whose cache is worth a look?
static inline bool site_is_shown(SiteKind kind) {
  return site_family(kind) == SITES_NAMED || site_family(kind) == SITES_KEYED;
}

// NULL for an event that is not worth a sentence. `is_new` says that no sentence has mentioned its new map.
const Rule *rule_for(Inspector *inspector, const Event *event, bool is_new);

// The rule's sentence for an event, as a phrase.
const char *narrate_rule(Inspector *inspector, const Event *event, const Rule *rule);

const char *gutter_text(Inspector *inspector, const Entry *entry);

#endif
