// A call has two parts: what C keeps on its stack in memory, and WebAssembly's locals. A fiber has its own stack for
// the first. For the second, Binaryen's Asyncify makes each function write its locals out as it "unwinds", and read
// them back as it "rewinds".
#include "fibers.h"

#include <stdint.h>
#include <stdlib.h>

enum { FIBER_BYTES = 256 * 1024, STACK_ALIGNMENT = 16 };

typedef struct Fiber {
  char *locals_end;     // These two are what Asyncify is given. It traps if the locals reach the stack.
  char *stack_pointer;  // The stack grows down from the end of the block.
  struct Fiber *outer;
  FiberBody *body;
  void *argument;
  bool is_suspended;
  _Alignas(uint64_t) char locals[];
} Fiber;

#pragma clang diagnostic ignored "-Wunknown-attributes"  // The linter reads this file as native code.
#define ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(#name)))

ASYNCIFY(start_unwind) void start_unwind(Fiber *fiber);
ASYNCIFY(stop_unwind) void stop_unwind(void);
ASYNCIFY(start_rewind) void start_rewind(Fiber *fiber);
ASYNCIFY(stop_rewind) void stop_rewind(void);

// Sets C's stack pointer, and gives the old one.
static inline __attribute__((always_inline)) char *swap_stack(const char *pointer) {
  char *old;
  __asm__ volatile(
      ".globaltype __stack_pointer, i32\n"
      "local.get %1\n"
      "global.get __stack_pointer\n"
      "local.set %0\n"
      "global.set __stack_pointer"
      : "=r"(old)
      : "r"(pointer)
      : "memory");
  return old;
}

char *emscripten_stack_get_current(void);

static Fiber *innermost;

static void add_fiber(FiberBody *body, void *argument) {
  Fiber *fiber = export_allocate(FIBER_BYTES);
  char *end = (char *)fiber + FIBER_BYTES;
  *fiber = (Fiber){fiber->locals, end - (uintptr_t)end % STACK_ALIGNMENT, innermost, body, argument, false};
  innermost = fiber;
}

static void drop_fiber(void) {
  Fiber *fiber = innermost;
  innermost = fiber->outer;
  free(fiber);
}

// It is called twice: to start unwinding, and again as the last call of the rewinding.
static void turn_around(Fiber *fiber) {
  fiber->is_suspended = !fiber->is_suspended;
  if (fiber->is_suspended) {
    fiber->stack_pointer = emscripten_stack_get_current();
    start_unwind(fiber);
  } else {
    stop_rewind();
  }
}

// Asyncify leaves alone the function that turns around, so it must not be inlined into one that is suspended.
static void (*const volatile suspend)(Fiber *fiber) = turn_around;

void fiber_pause(void) { suspend(innermost); }

void fiber_call(FiberBody *body, void *argument) {
  add_fiber(body, argument);
  suspend(innermost->outer);
}

void fiber_call_in_place(FiberBody *body, void *argument) {
  add_fiber(body, argument);
  char *own_stack = swap_stack(innermost->stack_pointer);
  body(argument);
  swap_stack(own_stack);
  drop_fiber();
}

void fibers_resume(void) {
  for (Fiber *fiber = innermost; fiber; fiber = innermost) {
    char *own_stack = swap_stack(fiber->stack_pointer);
    if (fiber->is_suspended) start_rewind(fiber);
    fiber->body(fiber->argument);
    swap_stack(own_stack);
    if (fiber->is_suspended) {
      stop_unwind();
      if (fiber == innermost) return;
    } else {
      drop_fiber();
    }
  }
}

void fibers_start(FiberBody *body, void *argument) {
  add_fiber(body, argument);
  fibers_resume();
}

bool fibers_are_paused(void) { return innermost; }

void fibers_abandon(void) {
  while (innermost) drop_fiber();
}

void fibers_list_idle_memory(void (*visit)(const void *start, size_t size)) {
  for (const Fiber *fiber = innermost; fiber; fiber = fiber->outer) {
    visit(fiber->locals_end, fiber->stack_pointer - fiber->locals_end);
  }
}
