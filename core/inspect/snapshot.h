// The parts of a snapshot. Each adds its members to the JSON, and folds what a reader could not take in.
#ifndef SHAPELAB_INSPECT_SNAPSHOT_H
#define SHAPELAB_INSPECT_SNAPSHOT_H

#include "inspect/census.h"
#include "inspect/json.h"

void add_value(Inspector *inspector, Value value, bool is_raw);  // A `value` member.

void choose_cards(Census *census);
void add_objects(Census *census);
void add_maps(Census *census);
void add_functions(Census *census);
void add_difference(Census *census);

#endif
