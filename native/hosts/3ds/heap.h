// A general allocator whose calls take constant time. It is for one thread.
#pragma once
#include <stddef.h>

/** Hands over the memory to allocate from, which is 8-aligned. */
void heap_open(void *memory, size_t size);

/** 8-aligned, or NULL when no free block is large enough. */
void *heap_allocate(size_t size);
void heap_free(void *memory);
