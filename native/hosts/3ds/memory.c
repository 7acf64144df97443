#include "memory.h"

#include "bytes.h"
#include "log.h"

enum { ALLOCATE = 3, LINEAR = 0x10000, HEAP_END = 0x0E000000, LINEAR_ALIGNMENT = 0x80 };

static uint32_t next_heap = 0x08000000, next_shared = 0x10000000, next_linear, linear_end;

static uint32_t free_bytes(void) {
  const uint32_t committed_memory = 1;
  int64_t limit = 0, used = 0;
  Handle limits = granted(svc_resource_limits(), "the memory limit");
  svc_resource_limit(&limit, limits, &committed_memory);
  svc_resource_use(&used, limits, &committed_memory);
  svc_close(limits);
  return (uint32_t)(limit - used) & -PAGE;
}

uint32_t memory_free_mib(void) { return free_bytes() >> 20; }

uint32_t memory_largest_heap(void) {
  uint32_t available = free_bytes();
  return MIN(available, HEAP_END - next_heap);
}

void *memory_pages(uint32_t size) {
  Answer pages = svc_control_memory(ALLOCATE, next_heap, size);
  if (pages.result < 0) return NULL;
  next_heap += size;
  return (void *)pages.value;
}

bool linear_open(uint32_t mib) {
  if (mib > memory_free_mib()) return false;
  Answer pages = svc_control_memory(ALLOCATE | LINEAR, 0, mib << 20);
  if (pages.result < 0) return false;
  next_linear = pages.value;
  linear_end = next_linear + (mib << 20);
  return true;
}

void *linear_allocate(uint32_t size) {
  uint32_t start = next_linear + LINEAR_ALIGNMENT;
  next_linear = (start + size + LINEAR_ALIGNMENT - 1) & -LINEAR_ALIGNMENT;
  require(next_linear <= linear_end, "enough linear memory");
  return (void *)start;
}

uint32_t linear_physical(const void *address) {
  // Where linear memory lies depends on the kernel version that the title declares.
  uint32_t start = (uint32_t)address >= 0x30000000 ? 0x30000000 : 0x14000000;
  return (uint32_t)address - start + 0x20000000;
}

SharedBlock shared_map(Handle handle, Permission permission) {
  uint32_t address = next_shared;
  next_shared += 2 * PAGE;
  return (SharedBlock){handle, svc_map_block(handle, address, permission) < 0 ? NULL : (void *)address};
}

void shared_unmap(SharedBlock block) {
  if (block.memory) svc_unmap_block(block.handle, block.memory);
  if (block.handle) svc_close(block.handle);
}
