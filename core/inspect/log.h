// Invariant: the log is bounded however long the run. It keeps the first few changes of each kind on each line, and
// counts the rest.
#ifndef SHAPELAB_INSPECT_LOG_H
#define SHAPELAB_INSPECT_LOG_H

#include "inspect/inspector.h"

#define AS_SAME_FACT(Type, name) &&old->name == event->name

ALWAYS_INLINE bool is_repeat(const Event *old, const Event *event) {
  return old->to == event->to && old->kind == event->kind && old->from == event->from && old->key == event->key &&
         old->subject == event->subject EVENT_FACTS(AS_SAME_FACT);
}

// The first line on which an object came to have a map's descriptor, or to be a dictionary like it, or to exist. Where
// the log has not followed this object, or for id 0, the first that took the map stands in.
uint32_t line_of_descriptor(const Log *log, uint32_t object, Map *map, unsigned descriptor);
uint32_t line_of_dictionary(const Log *log, uint32_t object, const Map *map);
uint32_t line_of_creation(const Log *log, uint32_t object, Map *map);

// Each adds the members of a Note.
void add_entry(Inspector *inspector, const Entry *entry);
void add_note(Inspector *inspector, const Note *note);
// Adds `map` and `mapName`, if the event led to one of the program's maps.
void add_colour(Inspector *inspector, const Event *event);

#endif
