#include "game.h"

#include "controls.h"
#include "engine.h"
#include "fatal.h"
#include "heap.h"
#include "log.h"
#include "screen.h"
#include "sound.h"

enum { MICROSECONDS = 1000000, LONGEST_STEP_SECONDS = 10 };

void *host_allocate(size_t bytes) { return heap_allocate(bytes); }
void host_free(void *block) { heap_free(block); }
void host_log(const char *line) { log_line(line); }

static uint32_t microseconds_since_last_call(void) {
  static uint64_t last;
  uint64_t now = svc_ticks(), ticks = last ? now - last : 0;
  last = now;
  uint32_t step = MIN(ticks, LONGEST_STEP_SECONDS * TICKS_PER_SECOND);
  return step * ((double)MICROSECONDS / TICKS_PER_SECOND) + 0.5;
}

/** Makes a call into the engine, and gives whether it ran to its end. */
#define SURVIVES(call) ((call), !engine_failure())

/** The buttons are read just after a refresh, and sound is mixed while the frame waits for the next. */
static bool run_frame(void) {
  uint16_t *pixels = screen_begin_frame(TOP_SCREEN);
  uint32_t elapsed = microseconds_since_last_call();
  if (!SURVIVES(controls_update()) || !SURVIVES(engine_advance(elapsed, MICROSECONDS))) return false;
  if (!SURVIVES(engine_draw(engine_lend(pixels, TOP_WIDTH * SCREEN_HEIGHT)))) return false;
  screen_end_frame(TOP_SCREEN);
  return SURVIVES(sound_mix(elapsed));
}

void game_run(void) {
  sound_open();
  if (SURVIVES(engine_open()) && SURVIVES(engine_boot()) && SURVIVES(engine_resize(TOP_WIDTH, SCREEN_HEIGHT))) {
    LOG("running");
    while (run_frame() && !engine_finished() && !engine_failure()) {}
  }
  if (engine_failure()) fatal_show(engine_failure());
}
