// The stage's fight on a bare ARM11. The WAD lies at a fixed place, and a system call ends each frame of 1/60 s.
#include "engine.h"

#define WAD ((const uint8_t *)0x10000000)
#define RATE 32728

static uint8_t *heap = (uint8_t *)0x20000000;
static int32_t wad_size;

void *host_allocate(size_t bytes) {
  void *block = heap;
  heap += (bytes + 7) & ~7u;
  return block;
}

void host_free(void *block) { (void)block; }
void host_log(const char *line) { (void)line; }
int32_t host_fileSize(int32_t file) { return file == 0 ? wad_size : -1; }
const char *host_fileName(int32_t file) { return (void)file, engine_new_string("the WAD"); }

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  return (void)file, __builtin_memcpy(engine_new_array(count, 1), WAD + offset, count);
}

bool host_readInto(int32_t file, int32_t offset, int32_t count, uint8_t *into) {
  return (void)file, __builtin_memcpy(into, WAD + offset, count), true;
}

void _start(int32_t size, const char *song, int32_t extras, int32_t odds) {
  static int32_t buffer[2 + RATE / 60];
  wad_size = size;
  engine_open();
  engine_startScene(engine_new_string(song), extras);
  for (int frame = 0, tic = 0; engine_failure() == NULL; frame++) {
    __asm__ volatile("svc 0" ::: "memory");
    if (tic * 60 <= frame * 35) engine_fight(tic++, odds);
    int frames = (frame + 1) * RATE / 60 - frame * RATE / 60;
    engine_mix(engine_lend(buffer + 1, 2 * frames), frames, RATE);
  }
  __builtin_trap();
}
