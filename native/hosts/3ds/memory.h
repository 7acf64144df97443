// The program's address space. Nothing is given back before exit, when the game's thread may still be computing.
#pragma once
#include "kernel.h"

/** Whole MiB that the system can still grant. */
uint32_t memory_free_mib(void);

/** Pages in the heap's address range, or NULL. Below the first there is nothing, so a stack there cannot overrun. */
void *memory_pages(uint32_t size);
/** The most that `memory_pages` could grant. */
uint32_t memory_largest_heap(void);

/** Reserves the physically contiguous memory that the screens and the DSP read. */
bool linear_open(uint32_t mib);
/** Zeroed, aligned for the hardware, and with room before it for an engine array's length. */
void *linear_allocate(uint32_t size);
uint32_t linear_physical(const void *address);

/** A service's block of one page at most. */
typedef struct {
  Handle handle;
  /** NULL unless mapped. */
  volatile void *memory;
} SharedBlock;

SharedBlock shared_map(Handle handle, Permission permission);
void shared_unmap(SharedBlock block);
