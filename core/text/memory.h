// Invariant: every block an engine holds outside its heap is on one list, so freeing the list leaks nothing.
//
// An allocation never returns NULL. When malloc fails, the host's hook is called, and it does not return.
#ifndef SHAPELAB_TEXT_MEMORY_H
#define SHAPELAB_TEXT_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
// Hides from the optimiser where a number came from, so that it keeps a test in the form in which it is written.
#define OPAQUE(variable) __asm__("" : "+r"(variable))
#define UNUSED __attribute__((unused))
#define NEVER_INLINE __attribute__((noinline))
// Programs spend their time in such a function, so what it calls is inlined, even in a build for size.
#define FLATTEN __attribute__((flatten))

typedef struct Block Block;

typedef struct {
  Block *blocks;
  void (*out_of_memory)(void *host);
  void *host;
} Memory;

void *memory_allocate(Memory *memory, size_t size);             // Zeroed.
void *memory_resize(Memory *memory, void *block, size_t size);  // As realloc: new bytes are not zeroed.
void memory_free(Memory *memory, void *block);
void memory_free_all(Memory *memory);

// A growable array. It starts as {0}.
#define LIST(Type)  \
  struct {          \
    Type *items;    \
    uint32_t count; \
    uint32_t room;  \
  }

// Appends a zeroed item and gives its address, which holds until the next addition.
#define LIST_ADD(memory, list)                                                                              \
  ((list).items = memory_make_room(memory, (list).items, (list).count, &(list).room, sizeof *(list).items), \
   &(list).items[(list).count++])

void *memory_make_room(Memory *memory, void *items, uint32_t count, uint32_t *room, size_t item_size);

#endif
