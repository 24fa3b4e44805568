// Invariant: when no export is running, every suspended call lies in the module's memory. So a copy of the memory can
// be resumed, in this instance or another.
//
// A fiber is a stack that can be suspended. One waits for the next, and only the last takes room on the host's own
// stack, which in a browser is small. Only the pausing module can suspend: see module.cmake.
#ifndef SHAPELAB_WASM_FIBERS_H
#define SHAPELAB_WASM_FIBERS_H

#include <stdbool.h>
#include <stddef.h>

typedef void FiberBody(void *argument);

// From outside the fibers. These two return when the body has ended, or has paused.
void fibers_start(FiberBody *body, void *argument);
void fibers_resume(void);

bool fibers_are_paused(void);
void fibers_abandon(void);
void fibers_list_idle_memory(void (*visit)(const void *start, size_t size));

// From a fiber.
void fiber_pause(void);
void fiber_call(FiberBody *body, void *argument);  // On a new fiber.

// In either module. The caller is not suspended, so the host's stack must have room.
void fiber_call_in_place(FiberBody *body, void *argument);

void *export_allocate(size_t size);  // From exports.c. It never gives NULL.

#endif
