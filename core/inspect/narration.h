// The words for each rule of the model, written once for the widget and the commands.
#ifndef SHAPELAB_INSPECT_NARRATION_H
#define SHAPELAB_INSPECT_NARRATION_H

#include "inspect/inspector.h"

// clang-format off
#define LESSONS(X)                                                                                               \
  X(HIDDEN_CLASSES, "hidden-classes") X(TRANSITIONS, "transitions") X(DESCRIPTORS, "descriptors")                \
  X(STORAGE, "where-properties-live") X(SLACK, "slack-tracking") X(DICTIONARIES, "dictionary-mode")              \
  X(REPRESENTATIONS, "field-representations") X(MIGRATION, "deprecation-and-migration")                          \
  X(KINDS, "elements-kinds") X(HOLES, "holes-and-sparse-arrays") X(CACHES, "inline-caches")                      \
  X(DEOPTIMISATION, "deoptimisation")
// clang-format on

#define AS_LESSON(name, slug) ON_##name,
typedef enum { LESSONS(AS_LESSON) } Lesson;

// For the gutter. Where a line has several, the last in this list wins.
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

// NULL for an event that is not worth a sentence. `is_new` says that no sentence has mentioned its new map.
const Rule *rule_for(Inspector *inspector, const Event *event, bool is_new);

// The rule's sentence for an event, as a phrase.
const char *narrate_rule(Inspector *inspector, const Event *event, const Rule *rule);

const char *gutter_text(Inspector *inspector, const Entry *entry);

const char *lesson_slug(Lesson lesson);

#endif
