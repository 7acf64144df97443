// Plays a song once through the engine's synthesiser, into a file of 16-bit stereo in this machine's byte order.
//   recorder SONG GENMIDI STEREO RATE MOST_SECONDS OUT
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"

enum { FRAMES = 1 << 14 };

void *host_allocate(size_t bytes) { return malloc(bytes); }
void host_free(void *block) { free(block); }

static void stop(const char *why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

// The engine keeps what it is lent, so this is never freed.
static const uint8_t *lend_file(const char *path) {
  FILE *file = fopen(path, "rb");
  long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  int32_t *block = size < 0 ? NULL : malloc(sizeof *block + size);
  if (block == NULL || fseek(file, 0, SEEK_SET) != 0 || fread(block + 1, size, 1, file) != 1) stop("a lump is unreadable");
  fclose(file);
  return engine_lend(block + 1, size);
}

int main(int count, char **arguments) {
  if (count != 7) stop("it takes six arguments");
  static int32_t block[1 + FRAMES];
  int16_t *samples = engine_lend(block + 1, 2 * FRAMES);
  int rate = atoi(arguments[4]);
  FILE *out = fopen(arguments[6], "wb");
  if (out == NULL) stop("the recording cannot be begun");
  engine_open();
  if (!engine_openSong(lend_file(arguments[1]), lend_file(arguments[2]), atoi(arguments[3]))) stop("it is no song");
  for (long left = atol(arguments[5]) * rate, frames = 1; left > 0 && frames > 0; left -= frames) {
    frames = engine_record(samples, rate);
    if (engine_failure() != NULL) stop(engine_failure());
    if (fwrite(samples, sizeof *block, frames, out) != (size_t)frames) break;
  }
  if (ferror(out) || fclose(out) != 0) stop("the recording cannot be written");
}
