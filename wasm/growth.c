// Growing a WebAssembly memory is slow, and the C library asks for only what it needs each time. The linker sends its
// requests here instead.
#include <stddef.h>

// Below this, a module stays as small as it can: a page may hold thirty.
enum { LARGE_MEMORY = 4 * 1024 * 1024, MOST_SPARE = 32 * 1024 * 1024 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
int __real_emscripten_resize_heap(size_t size);

int __wrap_emscripten_resize_heap(size_t size) {
  size_t spare = size / 3 < MOST_SPARE ? size / 3 : MOST_SPARE;
  return (size > LARGE_MEMORY && __real_emscripten_resize_heap(size + spare)) || __real_emscripten_resize_heap(size);
}
// NOLINTEND(bugprone-reserved-identifier)
