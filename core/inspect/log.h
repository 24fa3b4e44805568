// Invariant: the log is bounded however long the run. It keeps the first few changes of each kind on each line, and
// counts the rest.
#ifndef SHAPELAB_INSPECT_LOG_H
#define SHAPELAB_INSPECT_LOG_H

#include "inspect/inspector.h"

// Adds the members of a Note.
void add_note(Inspector *inspector, const Entry *entry);
// Adds `map` and `mapName`, if the entry led to one of the program's maps.
void add_colour(Inspector *inspector, const Entry *entry);

#endif
