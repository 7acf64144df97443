#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"
#include "frontend.h"

enum { FRAME_RATE, RESOLUTION, SAMPLE_RATE, MOUSE_SPEED, SHOW_FPS, FIRST_HELD };
enum { USUAL_FRAME_RATE = 60, SLOWEST = 30, FASTEST = 240, USUAL_SAMPLE_RATE = 44100 };

#define AS_IN_GAME {"game", "As set in the game"}
#define SWITCH {AS_IN_GAME, {"off", "Off"}, {"on", "On"}}, "game"
#define V(value) {#value, NULL}
#define SIZE(size, shape) {#size, #size " (" shape ")"}
#define PERCENT(value) {#value, #value "%"}

static const struct option_definition DEFINITIONS[] = {
    [FRAME_RATE] = {"doomsmith_frame_rate", "Frame rate",
                    "Frames between the game's tics are smoothed, and change nothing in it. For netplay, give both "
                    "sides the same number.",
                    {{"display", "The display's"}, V(30), V(35), V(40), V(50), V(60), V(70), V(72), V(75), V(85), V(90),
                     V(100), V(105), V(120), V(140), V(144), V(155), V(160), V(165), V(175), V(180), V(200), V(240)},
                    "display"},
    [RESOLUTION] = {"doomsmith_resolution", "Resolution", "A wider shape shows more of the world.",
                    {SIZE(320x200, "4:3"), SIZE(426x200, "16:9"), SIZE(320x240, "4:3"), SIZE(640x400, "4:3"),
                     SIZE(854x400, "16:9"), SIZE(640x480, "4:3"), SIZE(800x600, "4:3"), SIZE(960x540, "16:9"),
                     SIZE(960x720, "4:3"), SIZE(1280x720, "16:9"), SIZE(1280x800, "16:10"), SIZE(1280x960, "4:3"),
                     SIZE(1600x900, "16:9"), SIZE(1440x1080, "4:3"), SIZE(1920x1080, "16:9"), SIZE(2560x1080, "21:9"),
                     SIZE(1600x1200, "4:3"), SIZE(1920x1200, "16:10"), SIZE(2560x1440, "16:9"),
                     SIZE(3440x1440, "21:9"), SIZE(2560x1600, "16:10"), SIZE(2880x2160, "4:3"),
                     SIZE(3840x2160, "16:9")},
                    "320x200"},
    [SAMPLE_RATE] = {"doomsmith_sample_rate", "Sample rate", "The frontend's own rate spares it a conversion.",
                     {{"frontend", "The frontend's"}, V(32000), V(44100), V(48000), V(96000)}, "frontend"},
    [MOUSE_SPEED] = {"doomsmith_mouse_sensitivity", "Mouse sensitivity", "It multiplies the game's own setting.",
                     {PERCENT(10), PERCENT(25), PERCENT(50), PERCENT(75), PERCENT(100), PERCENT(125), PERCENT(150),
                      PERCENT(200), PERCENT(300), PERCENT(400), PERCENT(600), PERCENT(800)},
                     "100"},
    [SHOW_FPS] = {"doomsmith_show_fps", "Show FPS",
                  "The frame rate in use. The core has no clock: the frontend's counter tells whether it is kept.",
                  {{"off", "Off"}, {"on", "On"}}, "off"},
    [FIRST_HELD] = {"doomsmith_detail", "Detail", "Low draws every other column.",
                    {AS_IN_GAME, {"high", "High"}, {"low", "Low"}}, "game"},
    {"doomsmith_mouse_walks", "Mouse walks", "Moving the mouse up and down walks, as it did in DOS.", SWITCH},
    {"doomsmith_invert_y", "Invert Y", "Swaps up and down on the mouse and the right stick.", SWITCH},
    {"doomsmith_hrtf", "HRTF", "Directions for headphones, from Gardner and Martin's KEMAR measurements.", SWITCH},
    {"doomsmith_reverb", "Reverb", "Rooms ring by their size, or as the edition says.", SWITCH},
    {"doomsmith_occlusion", "Occlusion", "What is heard round a corner is dulled.", SWITCH},
    {"doomsmith_limiter", "Limiter", "Loud passages are rounded off instead of clipped.", SWITCH},
    {0},
};

/** From FIRST_HELD on. The second value of each is the engine's 0, and the third its 1. */
static const int32_t HELD[] = {Option_LowDetail, Option_MouseWalks, Option_InvertY, Option_Hrtf,
                               Option_Reverb,    Option_Occlusion,  Option_Limiter};

enum { OPTION_COUNT = COUNT_OF(DEFINITIONS) - 1 };
_Static_assert(FIRST_HELD + COUNT_OF(HELD) == OPTION_COUNT, "each held option needs a definition");

struct settings settings;
static int32_t held_values[COUNT_OF(HELD)];

/** An older frontend takes "Name; usual|other|other". */
static void declare_plainly(void) {
  static char texts[OPTION_COUNT][512];
  struct variable variables[OPTION_COUNT + 1] = {0};
  for (int i = 0; i < OPTION_COUNT; i++) {
    const struct option_definition *option = &DEFINITIONS[i];
    char *end = texts[i] + sprintf(texts[i], "%s; %s", option->name, option->usual);
    for (const struct option_value *choice = option->values; choice->value != NULL; choice++) {
      if (strcmp(choice->value, option->usual) != 0) end += sprintf(end, "|%s", choice->value);
    }
    variables[i] = (struct variable){option->key, texts[i]};
  }
  frontend.ask(SET_VARIABLES, variables);
}

void declare_options(void) {
  unsigned version = 0;
  if (frontend.ask(GET_CORE_OPTIONS_VERSION, &version) && version >= 1) {
    frontend.ask(SET_CORE_OPTIONS, (void *)DEFINITIONS);
  } else {
    declare_plainly();
  }
}

static int position_of(const struct option_definition *option, const char *value) {
  for (int i = 0; value != NULL && option->values[i].value != NULL; i++) {
    if (strcmp(option->values[i].value, value) == 0) return i;
  }
  return position_of(option, option->usual);
}

/** The position of an option's value. One that is not listed counts as the usual one. */
static int choice_of(int option) {
  struct variable variable = {DEFINITIONS[option].key, NULL};
  return position_of(&DEFINITIONS[option], frontend.ask(GET_VARIABLE, &variable) ? variable.value : NULL);
}

static const char *value_of(int option) { return DEFINITIONS[option].values[choice_of(option)].value; }

static int32_t frame_millihertz(void) {
  float rate = (float)atoi(value_of(FRAME_RATE));
  if (rate == 0 && !(frontend.ask(GET_TARGET_REFRESH_RATE, &rate) && rate >= 1)) rate = USUAL_FRAME_RATE;
  // Each frame of a faster display is then shown for an equal time.
  for (int shown = 2; rate > FASTEST + 0.5f && shown < 16; shown++) rate = rate * (shown - 1) / shown;
  return (int32_t)(1000.0 * (rate < SLOWEST ? SLOWEST : rate > FASTEST + 0.5f ? FASTEST : rate) + 0.5);
}

static int32_t sample_rate(void) {
  unsigned rate = atoi(value_of(SAMPLE_RATE));
  if (rate == 0 && !frontend.ask(GET_TARGET_SAMPLE_RATE, &rate)) rate = 0;
  if (rate < ENGINE_LOWEST_RATE) return USUAL_SAMPLE_RATE;
  return rate > ENGINE_HIGHEST_RATE ? ENGINE_HIGHEST_RATE : (int32_t)rate;
}

void read_options(void) {
  const char *size = value_of(RESOLUTION);
  settings.format = (struct format){atoi(size), atoi(strchr(size, 'x') + 1), sample_rate(), frame_millihertz()};
  settings.mouse_percent = atoi(value_of(MOUSE_SPEED));
  settings.shows_frame_rate = choice_of(SHOW_FPS) == 1;
  for (size_t i = 0; i < COUNT_OF(HELD); i++) held_values[i] = choice_of(FIRST_HELD + i) - 1;
}

void hold_engine_options(void) {
  for (size_t i = 0; i < COUNT_OF(HELD); i++) engine_holdOption(HELD[i], held_values[i]);
}
