// Takes the place of game.c, and tries the allocator and the memory functions on the ARM11 itself.
#include "game.h"
#include "heap.h"
#include "log.h"

#define CHECK(condition) if (!(condition)) return LOG("failed: " #condition)

void *host_allocate(size_t bytes) { return heap_allocate(bytes); }
void host_free(void *block) { heap_free(block); }
void host_log(const char *line) { log_line(line); }

static uint32_t random_below(uint32_t limit) {
  static uint32_t seed = 1;
  return ((seed = seed * 1664525 + 1013904223) >> 8) % limit;
}

static size_t largest_block(void) {
  size_t size = 0;
  for (size_t step = 1 << 27; step; step /= 2) {
    void *block = heap_allocate(size + step);
    if (block) size += step;
    heap_free(block);
  }
  return size;
}

static void check_heap(void) {
  static struct {
    uint8_t *bytes;
    size_t size;
  } blocks[256];
  size_t whole = largest_block(), refusals = 0;
  CHECK(whole > 3 << 20);
  CHECK(!heap_allocate(-1));
  for (int round = 0; round < 20000; round++) {
    size_t i = random_below(COUNT_OF(blocks)), size = 1 + random_below(2 << random_below(19));
    CHECK(!blocks[i].bytes || (blocks[i].bytes[0] == i && blocks[i].bytes[blocks[i].size - 1] == i));
    heap_free(blocks[i].bytes);
    uint8_t *bytes = blocks[i].bytes = heap_allocate(blocks[i].size = size);
    CHECK((uintptr_t)bytes % 8 == 0);
    if (bytes) bytes[0] = bytes[size - 1] = i;
    else refusals++;
  }
  CHECK(refusals > 0 && refusals < 2000);
  for (size_t i = 0; i < COUNT_OF(blocks); i++) heap_free(blocks[i].bytes);
  CHECK(largest_block() == whole);
  LOG("heap good");
}

static void check_bytes(void) {
  static uint8_t bytes[160];
  for (int round = 0; round < 3000; round++) {
    size_t to = random_below(40), from = random_below(40), size = random_below(120);
    bool filling = round % 3 == 0;
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = i;
    CHECK((filling ? memset(bytes + to, -2, size) : memmove(bytes + to, bytes + from, size)) == bytes + to);
    for (size_t i = 0; i < sizeof bytes; i++) CHECK(bytes[i] == (i - to >= size ? i : filling ? 254 : i - to + from));
  }
  CHECK(memcmp("ab\x80", "ab\x7f", 3) > 0 && memcmp("abc", "abd", 3) < 0 && memcmp("abc", "abd", 2) == 0);
  LOG("bytes good");
}

void game_run(void) {
  check_heap();
  check_bytes();
}
