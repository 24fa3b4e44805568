// Invariant: a job starts on an empty stack, and runs to its end before the next one starts.
#ifndef SHAPELAB_VM_JOBS_H
#define SHAPELAB_VM_JOBS_H

#include "heap/heap.h"

typedef struct Vm Vm;

// Each job is a function, to be called with no arguments.
typedef struct {
  LIST(Value) functions;
  uint32_t next;  // Those before it have started.
} JobQueue;

void jobs_add(Vm *vm, Value function);

static inline bool jobs_are_waiting(const JobQueue *jobs) { return jobs->next < jobs->functions.count; }

// Gives the next job its frame, or halts the run.
void jobs_start_next(Vm *vm);

void jobs_trace(Heap *heap, JobQueue *jobs);

#endif
