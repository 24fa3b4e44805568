#include "text/memory.h"

#include <stdlib.h>
#include <string.h>

struct Block {
  _Alignas(uint64_t) Block *next;
  Block **link;  // The pointer that points here.
};

static void unlink_block(Block *block) {
  *block->link = block->next;
  if (block->next) block->next->link = block->link;
}

static void link_block(Memory *memory, Block *block) {
  block->next = memory->blocks;
  block->link = &memory->blocks;
  if (block->next) block->next->link = &block->next;
  memory->blocks = block;
}

void *memory_resize(Memory *memory, void *block, size_t size) {
  Block *old = block ? (Block *)block - 1 : NULL;
  if (old) unlink_block(old);
  Block *resized = size < PTRDIFF_MAX ? realloc(old, sizeof(Block) + size) : NULL;
  if (!resized) {
    if (old) link_block(memory, old);
    memory->out_of_memory(memory->host);
    __builtin_trap();
  }
  link_block(memory, resized);
  return resized + 1;
}

void *memory_allocate(Memory *memory, size_t size) { return memset(memory_resize(memory, NULL, size), 0, size); }

void memory_free(Memory *memory, void *block) {
  (void)memory;
  if (!block) return;
  unlink_block((Block *)block - 1);
  free((Block *)block - 1);
}

void memory_free_all(Memory *memory) {
  for (Block *block = memory->blocks, *next; block; block = next) {
    next = block->next;
    free(block);
  }
  memory->blocks = NULL;
}

void *memory_make_room(Memory *memory, void *items, uint32_t count, uint32_t *room, size_t item_size) {
  if (count == *room) {
    *room = count * 2 + 4;
    items = memory_resize(memory, items, *room * item_size);
  }
  memset((char *)items + count * item_size, 0, item_size);
  return items;
}
