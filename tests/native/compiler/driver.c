// Runs a test program as `transcript` in support.ts does, twice over, and checks that closing frees everything.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"

static long blocks;

/** Dirty, since the runtime must not count on zeros. */
void *host_allocate(size_t bytes) {
  blocks++;
  return memset(malloc(bytes), 0xa5, bytes);
}

void host_free(void *block) {
  blocks--;
  free(block);
}

void host_print(const char *line) {
  fwrite(line, 1, engine_length(line), stdout);
  putchar('\n');
}

int main(int count, char **arguments) {
  int rounds = count > 1 ? atoi(arguments[1]) : 3;
  for (int opening = 0; opening < 2; opening++) {
    engine_open();
    for (int round = 0; round < rounds; round++) {
      engine_run(round);
      if (engine_failure() != NULL) printf("failed: %s\n", engine_failure());
      engine_collect();
    }
    engine_close();
  }
  return blocks != 0;
}
