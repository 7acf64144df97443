// Free blocks are listed by size class, 16 classes to each power of two, and merge with their neighbours.
#include "heap.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Block {
  /** Of the block just below this one, or 0 for the first. */
  uint32_t size_below;
  /** With this header. */
  uint32_t size : 31;
  uint32_t in_use : 1;
  /** Only while free: otherwise the caller's memory starts here. */
  struct Block *next, *previous;
} Block;

enum { HEADER = 8, STEPS = 16, CLASSES = 32 * STEPS };

static Block *free_blocks[CLASSES];
/** A bit for each class that has a free block. */
static uint32_t stocked[CLASSES / 32];

static Block *at(Block *block, ptrdiff_t offset) { return (Block *)((char *)block + offset); }

static unsigned class_of(uint32_t size) {
  unsigned power = 31 - __builtin_clz(size);
  return power * STEPS + (size >> (power - 4) & (STEPS - 1));
}

static void resize(Block *block, uint32_t size) {
  block->size = size;
  at(block, size)->size_below = size;
}

static void list(Block *block) {
  unsigned class = class_of(block->size);
  block->in_use = false;
  block->previous = NULL;
  block->next = free_blocks[class];
  if (block->next) block->next->previous = block;
  free_blocks[class] = block;
  stocked[class / 32] |= 1u << class % 32;
}

static void unlist(Block *block) {
  unsigned class = class_of(block->size);
  if (block->next) block->next->previous = block->previous;
  if (block->previous) block->previous->next = block->next;
  else free_blocks[class] = block->next;
  if (!free_blocks[class]) stocked[class / 32] &= ~(1u << class % 32);
}

/** The first block of the size's own class if it happens to fit, or else one of the next class that has any. */
static Block *find(uint32_t size) {
  unsigned class = class_of(size);
  if (free_blocks[class] && free_blocks[class]->size >= size) return free_blocks[class];
  for (class++; class < CLASSES; class = (class | 31) + 1) {
    uint32_t larger = stocked[class / 32] >> class % 32;
    if (larger) return free_blocks[class + __builtin_ctz(larger)];
  }
  return NULL;
}

void heap_open(void *memory, size_t size) {
  Block *all = memory;
  all->size_below = 0;
  resize(all, size - sizeof(Block));
  at(all, all->size)->in_use = true; // Nothing merges past the end.
  list(all);
}

void *heap_allocate(size_t wanted) {
  if (wanted > 1u << 30) return NULL;
  uint32_t size = (wanted + HEADER + 7) & ~7u;
  if (size < sizeof(Block)) size = sizeof(Block);
  Block *block = find(size);
  if (!block) return NULL;
  unlist(block);
  block->in_use = true;
  uint32_t spare = block->size - size;
  if (spare >= sizeof(Block)) {
    resize(block, size);
    resize(at(block, size), spare);
    list(at(block, size));
  }
  return at(block, HEADER);
}

void heap_free(void *memory) {
  if (!memory) return;
  Block *block = at(memory, -HEADER), *above = at(block, block->size);
  Block *below = at(block, -(ptrdiff_t)block->size_below);
  uint32_t size = block->size;
  if (!above->in_use) {
    unlist(above);
    size += above->size;
  }
  if (!below->in_use) {
    unlist(below);
    size += below->size;
    block = below;
  }
  resize(block, size);
  list(block);
}
