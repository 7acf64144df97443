// The host of hosted.ts. It prints what it sees, for hosted_test.ts to judge.
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"

static int blocks, most_blocks = 1 << 30;

void *host_allocate(size_t bytes) { return blocks < most_blocks ? (blocks++, malloc(bytes)) : NULL; }
void host_free(void *block) { blocks--, free(block); }

const uint8_t *host_supply(int32_t count) {
  uint8_t *bytes = engine_new_array(count, 1);
  bytes[count - 1] = 42;
  return bytes;
}

void host_paint(engine_pixel *pixels, int32_t colour) {
  original_paint(pixels, colour);
  pixels[0] = 999;
}

int main(void) {
  engine_open();
  int32_t *memory = calloc(3, sizeof *memory);
  engine_pixel *pixels = engine_lend(memory + 1, 4);
  int32_t count = engine_draw(pixels, Mode_Fast);
  printf("lent: %d pixels of %zu bytes, %d to %d\n", count, sizeof *pixels, pixels[0], pixels[3]);
  printf("allocated by drawing: %d\n", (int)engine_allocated_bytes());
  free(memory);

  engine_keep();
  printf("result: %s\n", engine_litter(ENGINE_LIMIT));
  printf("litter is %s\n", engine_allocated_bytes() > 400000 && engine_live_bytes() < 1000 ? "collected" : "left");
  printf("kept: %d\n", engine_keep());

  most_blocks = 2000;
  count = engine_gorge(1);
  printf("exhausted: %d, %s\n", count, engine_failure());
  engine_gorge(INT32_MAX);
  printf("too large: %s\n", engine_failure());
  engine_relent();
  engine_collect();
  printf("recovered: %s\n", engine_failure() == NULL && blocks < 5 ? "yes" : "no");
  engine_close();
  printf("blocks after closing: %d\n", blocks);
}
