// Plays stage.ts's fight on each WAD, and writes the samples to standard output.
//   scene SONG EXTRAS RATE TICS ODDS GAP WAD...
// With a GAP of 0 or more, it reloads every eighth tic.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"

static FILE *wad;

void *host_allocate(size_t bytes) { return malloc(bytes); }
void host_free(void *block) { free(block); }
void host_log(const char *line) { (void)line; }

int32_t host_fileSize(int32_t file) {
  return file == 0 && fseek(wad, 0, SEEK_END) == 0 ? ftell(wad) : -1;
}

const char *host_fileName(int32_t file) {
  (void)file;
  return engine_new_string("the WAD");
}

bool host_readInto(int32_t file, int32_t offset, int32_t count, uint8_t *into) {
  return file == 0 && fseek(wad, offset, SEEK_SET) == 0 && fread(into, count, 1, wad) == 1;
}

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  uint8_t *bytes = engine_new_array(count, 1);
  return host_readInto(file, offset, count, bytes) ? bytes : NULL;
}

static void check(const char *path) {
  if (engine_failure() == NULL) return;
  fprintf(stderr, "%s: %s\n", path, engine_failure());
  exit(1);
}

int main(int count, char **arguments) {
  int extras = atoi(arguments[2]), rate = atoi(arguments[3]), tics = atoi(arguments[4]);
  int odds = atoi(arguments[5]), gap = atoi(arguments[6]), frames = rate / 35;
  static int32_t buffer[1 + 96000 / 35];
  int16_t *samples = engine_lend(buffer + 1, 2 * frames);
  engine_open();
  for (int i = 7; i < count; i++) {
    wad = fopen(arguments[i], "rb");
    engine_startScene(engine_new_string(arguments[1]), extras);
    check(arguments[i]);
    for (int tic = 0; tic < tics; tic++) {
      engine_fight(tic, odds);
      check(arguments[i]);
      engine_mix(samples, frames, rate);
      check(arguments[i]);
      fwrite(samples, 4, frames, stdout);
      if (gap >= 0 && tic % 8 == 7) engine_reload(gap);
      check(arguments[i]);
    }
    fclose(wad);
  }
  engine_close();
}
