// The libretro core. Its pictures and sound follow from the content, the options, the input and the count of frames
// alone: there is no clock and no thread.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content.h"
#include "data.h"
#include "engine.h"
#include "frontend.h"
#include "input.h"
#include "options.h"
#include "pixels.h"
#include "saves.h"
#include "state.h"

/** At the slowest frame rate. */
enum { MOST_SAMPLES = 2 * (ENGINE_HIGHEST_RATE / 30 + 1) };
/** Before the pixels lies their count, and they start on a cache line. */
enum { PIXEL_OFFSET = 64 };

static struct {
  bool is_loaded;
  /** The engine has failed. The last picture stays until a reset or a state. */
  bool is_stopped;
  bool has_shown;
  struct format format;
  float aspect;
  void *pixel_memory;
  engine_pixel *columns, *rows;
  float_samples_callback *play_floats;
} core;

void *host_allocate(size_t bytes) { return malloc(bytes); }
void host_free(void *block) { free(block); }

static bool succeeded(void) {
  if (engine_failure() == NULL) return true;
  core.is_stopped = true;
  return complain("%s", engine_failure());
}

/** Calls the engine unless it has failed, and tells whether it is still well. */
#define TRY(call) (!core.is_stopped && ((call), succeeded()))

/** Leaves the format as it was if there is no memory for the new one. */
static bool take_format(void) {
  int32_t count = settings.format.width * settings.format.height;
  char *memory = calloc(2 * (PIXEL_OFFSET + count * sizeof(engine_pixel)), 1);
  if (memory == NULL) return complain("There is not enough memory for that resolution.");
  free(core.pixel_memory);
  core.pixel_memory = memory;
  core.columns = engine_lend(memory + 2 * PIXEL_OFFSET - (uintptr_t)memory % PIXEL_OFFSET, count);
  core.rows = core.columns + count;
  core.format = settings.format;
  return true;
}

static bool resize(void) {
  return TRY(engine_resize(core.format.width, core.format.height)) &&
         TRY(core.aspect = engine_screenAspect() / 65536.0f);
}

static bool restart(void) {
  engine_close();
  engine_open();
  core.is_stopped = false;
  carry = (struct carry){0};
  return TRY(engine_boot()) && resize();
}

EXPORT unsigned retro_api_version(void) { return API_VERSION; }
EXPORT unsigned retro_get_region(void) { return REGION_NTSC; }
EXPORT void retro_init(void) {}

EXPORT void retro_set_environment(environment_callback *ask) {
  frontend.ask = ask;
  declare_options();
  declare_devices();
}

EXPORT void retro_get_system_info(struct system_info *info) {
  *info = (struct system_info){"Doomsmith", DOOMSMITH_VERSION, "wad|iwad|pwad", .needs_path = true};
}

EXPORT void retro_get_system_av_info(struct av_info *info) {
  struct format format = core.format;
  *info = (struct av_info){{format.width, format.height, format.width, format.height, core.aspect},
                           {format.frame_millihertz / 1000.0, format.sample_rate}};
}

EXPORT void retro_unload_game(void) {
  engine_close();
  close_data_files();
  close_states();
  free(core.pixel_memory);
  memset(&core, 0, sizeof core);
}

EXPORT void retro_deinit(void) { retro_unload_game(); }

static bool load(const struct game_info *game) {
  if (game == NULL || game->path == NULL) return complain("Doomsmith needs a WAD, or a folder with one in it.");
  if (!frontend.ask(SET_PIXEL_FORMAT, &(int){FORMAT_XRGB8888})) return complain("Doomsmith needs 32-bit colour.");
  keep_saves_for(game->path);
  read_options();
  engine_open();
  if (!open_content(game->path) || !take_format() || !restart()) return false;
  if (!open_states()) return complain("There is not enough memory.");
  describe_pads();
  if (!frontend.ask(GET_FLOAT_SAMPLES_CALLBACK, &core.play_floats)) core.play_floats = NULL;
  return true;
}

EXPORT bool retro_load_game(const struct game_info *game) {
  retro_unload_game();
  core.is_loaded = load(game);
  if (!core.is_loaded) retro_unload_game();
  return core.is_loaded;
}

EXPORT void retro_reset(void) {
  if (core.is_loaded) restart();
}

static void follow_options(void) {
  bool has_changed = false;
  if (!frontend.ask(GET_VARIABLE_UPDATE, &has_changed) || !has_changed) return;
  read_options();
  if (memcmp(&settings.format, &core.format, sizeof core.format) == 0 || !take_format()) return;
  struct av_info info;
  resize();
  retro_get_system_av_info(&info);
  frontend.ask(SET_SYSTEM_AV_INFO, &info);
}

static void draw_frame_rate(void) {
  static struct {
    int32_t length;
    char text[24];
  } caption;
  int32_t hundredths = (core.format.frame_millihertz + 5) / 10, fraction = hundredths % 100;
  caption.length = sprintf(caption.text, fraction == 0 ? "%d FPS" : "%d.%02d FPS", hundredths / 100, fraction);
  engine_drawCaption(caption.text);
}

/**
 * The frames that run-ahead hides need no drawing, which changes nothing that lasts. RetroArch with no screen says
 * that it hides them all, and then takes screenshots, so a frontend is believed only once it has shown one.
 */
static bool is_hidden(void) {
  int enabled = VIDEO_ENABLED;
  if (!frontend.ask(GET_AUDIO_VIDEO_ENABLE, &enabled)) return false;
  core.has_shown |= (enabled & VIDEO_ENABLED) != 0;
  return core.has_shown && (enabled & VIDEO_ENABLED) == 0;
}

static void show_frame(void) {
  if (!is_hidden() && TRY(engine_draw(core.columns))) {
    if (settings.shows_frame_rate) draw_frame_rate();
    columns_to_rows(core.columns, core.rows, core.format.width, core.format.height);
  }
  frontend.show(core.rows, core.format.width, core.format.height, core.format.width * sizeof(engine_pixel));
}

static void play_frame(void) {
  static struct {
    int32_t length;
    int16_t samples[MOST_SAMPLES];
  } mix;
  static float floats[MOST_SAMPLES];
  int32_t rate = core.format.sample_rate, whole = core.format.frame_millihertz;
  int32_t parts = carry.sample % whole + 1000 * rate;
  size_t frames = parts / whole;
  carry.sample = parts % whole;
  if (!TRY(engine_mix(engine_lend(mix.samples, 2 * frames), frames, rate))) memset(&mix, 0, sizeof mix);
  for (size_t i = 0; core.play_floats != NULL && i < 2 * frames; i++) floats[i] = mix.samples[i] / 32768.0f;
  // A frontend may take fewer than it is offered.
  for (size_t done = 0, taken = 1; done < frames && taken > 0; done += taken) {
    taken = core.play_floats != NULL ? core.play_floats(floats + 2 * done, frames - done)
                                     : frontend.play(mix.samples + 2 * done, frames - done);
  }
}

EXPORT void retro_run(void) {
  if (!core.is_loaded) return;
  follow_options();
  hold_engine_options();
  read_input();
  if (TRY(engine_advance(1000, core.format.frame_millihertz))) hold_engine_options();
  show_frame();
  play_frame();
  if (!core.is_stopped && engine_finished()) frontend.ask(SHUTDOWN, NULL);
}

EXPORT size_t retro_serialize_size(void) { return state_size(); }

EXPORT bool retro_serialize(void *into, size_t size) {
  return core.is_loaded && !core.is_stopped && save_state(into, size);
}

EXPORT bool retro_unserialize(const void *from, size_t size) {
  bool was_stopped = core.is_stopped;
  if (!core.is_loaded || (was_stopped && !restart())) return false;
  if (load_state(from, size)) return true;
  core.is_stopped = was_stopped;
  succeeded();
  return false;
}

// The interface requires these. There are no subsystems, cheat codes or memory maps.

#pragma GCC diagnostic ignored "-Wunused-parameter"
EXPORT bool retro_load_game_special(unsigned type, const struct game_info *games, size_t count) { return false; }
EXPORT void retro_cheat_reset(void) {}
EXPORT void retro_cheat_set(unsigned index, bool is_on, const char *code) {}
EXPORT void *retro_get_memory_data(unsigned id) { return NULL; }
EXPORT size_t retro_get_memory_size(unsigned id) { return 0; }
