// Invariant: a note is told at the step that ends the statement which made it, however many steps its calls take.
//
//   4  getX({ x: 1 });     makes an object, and calls          its note waits
//   2    return p.x + 1;   step 1
//   4                      step 2                              tells of the object
//
// What happens as a function is entered or left, or in code that makes no steps, belongs to the calling statement.
#ifndef SHAPELAB_INSPECT_NOTES_H
#define SHAPELAB_INSPECT_NOTES_H

#include "inspect/inspector.h"

// Gives an event to the running statement. `entry` is its own in the log, or NULL if it only repeats one.
void note_event(Inspector *inspector, const Event *event, const Rule *rule, Entry *entry);

// The Vm's `on_statement_end`.
void notes_end_statement(Vm *vm, const StepInfo *statement);

// The step that a snapshot is of. Its lines are 0 if the run is not at a step that was asked for.
typedef struct {
  uint32_t line;
  uint32_t last_line;
  Notes own;
  Notes others;  // Made since the step before, by a statement that is still running or that threw.
} Story;

// In scratch memory.
Story story_of_step(Inspector *inspector);

#endif
