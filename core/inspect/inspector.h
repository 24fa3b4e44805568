// Invariant: looking changes nothing. No code in this folder allocates in the heap, runs JavaScript or gives feedback.
//
// An Inspector is a Vm and what has been written down about its run. Pictures are read from the heap; the log only
// narrates. The JSON is described in wasm/snapshot.ts.
#ifndef SHAPELAB_INSPECT_INSPECTOR_H
#define SHAPELAB_INSPECT_INSPECTOR_H

#include "shapelab.h"
#include "vm/runtime/calls.h"

typedef struct Rule Rule;

// An event in words, and its repeats. The collector keeps its maps and key, but not its object or value.
typedef struct Entry {
  Event event;
  const Rule *rule;
  struct Entry *next_on_line;
  struct Entry *next_in_note;
  uint64_t step;  // During which it happened.
  struct {
    uint64_t step;
    uint32_t line;
  } told;           // Where its note is told. See notes.h.
  uint64_t count;   // Times that this very change happened on this line.
  uint64_t others;  // Later changes of its kind on this line, which were not kept.
  uint32_t line;
  uint32_t object;  // An id, or 0.
  bool is_change;   // It did more than reuse a map or store a number.
  uint8_t finding;  // The FindingKind that it is evidence of.
  char text[];
} Entry;

typedef LIST(Entry *) Entries;

// An event that a statement has to tell of. It is put into words only for a snapshot, and the collector keeps it whole.
typedef struct {
  Event event;
  const Rule *rule;
  const Frame *frame;  // The statement's.
  Entry *entries;      // Those of the log that it stands for.
  uint64_t step;       // During which it happened.
  uint64_t others;     // Later changes of its kind, which got no note.
  uint32_t line;
  bool is_told;  // Its statement ended, and did not throw.
} Note;

typedef LIST(Note) Notes;

typedef struct {
  Entries entries;  // The first few of each kind on each line, in order of time.
  Entry **lines;
  Notes open_notes;    // Of the statements that are running, outermost first.
  Notes closed_notes;  // Those that step `closed_step` ended.
  uint64_t closed_step;
  uint64_t wanted_step;  // Where the host last asked the run to pause.
  int32_t maps_met;      // Maps with a lower number have been mentioned.
} Log;

typedef struct {
  Vm vm;  // First, so that a hook can find the rest.
  ShapelabOptions options;
  Log log;
  Memory scratch;  // Freed after each look and each event.
  Text out;
  uint64_t last_count;  // For plurals.
} Inspector;

// After vm_load: starts the log and the traces that the options ask for.
void inspector_attach(Inspector *inspector);

// Each adds JSON to `out`, as json.h does.
void add_snapshot(Inspector *inspector, const char *key, const ShapelabRequest *requests, size_t count);
void add_marks(Inspector *inspector);
void add_events(Inspector *inspector);

// Adds the events by line and then the findings, as plain text.
void add_explanation(Inspector *inspector);

#endif
