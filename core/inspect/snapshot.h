// The parts of a snapshot. Each adds its members to the JSON, and folds what a reader could not take in.
#ifndef SHAPELAB_INSPECT_SNAPSHOT_H
#define SHAPELAB_INSPECT_SNAPSHOT_H

#include "inspect/census.h"
#include "inspect/members.h"

// A `value` member. `number_kind` says how its place holds a number that is no Smi.
void add_value(Inspector *inspector, Value value, ValueKind number_kind);
// An `elements` member, from index `window` on, if the object has any.
void add_elements(Inspector *inspector, const Object *object, uint32_t window);

void choose_cards(Census *census);
void add_stack(Census *census);
void add_objects(Census *census);
void add_maps(Census *census);
void add_functions(Census *census);
void add_difference(Census *census);

#endif
