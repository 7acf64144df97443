#include "game.h"

#include "controls.h"
#include "engine.h"
#include "fatal.h"
#include "heap.h"
#include "input.h"
#include "log.h"
#include "screen.h"
#include "sound.h"

enum { MICROSECONDS = 1000000, LONGEST_STEP_SECONDS = 10 };

void *host_allocate(size_t bytes) { return heap_allocate(bytes); }
void host_free(void *block) { heap_free(block); }
void host_log(const char *line) { log_line(line); }

static uint32_t microseconds_between(uint64_t earlier, uint64_t later) {
  uint32_t ticks = MIN(later - earlier, LONGEST_STEP_SECONDS * TICKS_PER_SECOND);
  return ticks * ((double)MICROSECONDS / TICKS_PER_SECOND) + 0.5;
}

/** Makes a call into the engine, and gives whether it ran to its end. */
#define SURVIVES(call) ((call), !engine_failure())

static void draw(uint16_t *top, uint16_t *bottom) {
  enum { TOP_PIXELS = TOP_WIDTH * SCREEN_HEIGHT };
  int32_t slider = input_slider() * ENGINE_FULL_TRAVEL;
  bool two_pictures = engine_drawScreens(engine_lend(top, TOP_PIXELS), engine_lend(screen_right_eye(), TOP_PIXELS),
                                         engine_lend(bottom, BOTTOM_WIDTH * SCREEN_HEIGHT), slider);
  if (engine_failure()) return;
  screen_end_frame(TOP_SCREEN, two_pictures ? TWO_PICTURES : slider > 0 ? ONE_PICTURE : FLAT);
  screen_end_frame(BOTTOM_SCREEN, FLAT);
}

/** The buttons are read just after a refresh, and sound is mixed while the frame waits for the next. */
static bool run_frame(void) {
  static uint64_t last_start;
  uint16_t *top = screen_begin_frame(TOP_SCREEN);
  uint64_t start = svc_ticks();
  uint32_t elapsed = last_start ? microseconds_between(last_start, start) : 0;
  last_start = start;
  if (!SURVIVES(controls_update()) || !SURVIVES(engine_advance(elapsed, MICROSECONDS))) return false;
  return SURVIVES(draw(top, screen_begin_frame(BOTTOM_SCREEN))) && SURVIVES(sound_mix(elapsed)) &&
         SURVIVES(engine_noteFrameCost(microseconds_between(start, svc_ticks())));
}

void game_run(void) {
  const char *silence = sound_open();
  if (SURVIVES(engine_open()) && SURVIVES(engine_boot()) && SURVIVES(engine_resize(TOP_WIDTH, SCREEN_HEIGHT))) {
    if (silence) engine_announce(engine_new_string(silence));
    LOG("running");
    while (run_frame() && !engine_finished() && !engine_failure()) {}
  }
  if (engine_failure()) fatal_show(engine_failure());
}
