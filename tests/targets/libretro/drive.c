// A frontend for where Deno cannot go: under valgrind and qemu. See support.ts.
//
//   drive CORE CONTENT FOLDER [NAME=VALUE]...
//
// FOLDER is the save folder. It may hold `input`, a pad's buttons and the mouse's x for each frame, and `state`, to
// start from. With `keep=1` it receives `sound`, `pictures`, a hash for each frame, and `saved`, the state at the end.
// The other names are frames, loads (of the content), save_each, load_each, and the core's options.
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../native/hosts/libretro/abi.h"

static char **words;
static void *library;
static FILE *sound, *pictures;
static int16_t held[2];
static bool has_quit;

#define CORE(result, name, ...) ((result(*)(__VA_ARGS__))dlsym(library, "retro_" #name))

static const char *setting(const char *name) {
  for (char **word = words + 4; *word != NULL; word++) {
    if (strncmp(*word, name, strlen(name)) == 0 && (*word)[strlen(name)] == '=') return *word + strlen(name) + 1;
  }
  return NULL;
}

static int number(const char *name, int absent) { return setting(name) != NULL ? atoi(setting(name)) : absent; }

static FILE *open_inside(const char *name, const char *mode) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", words[3], name);
  return fopen(path, mode);
}

static void require(bool is_well, const char *what) {
  if (is_well) return;
  fprintf(stderr, "%s failed\n", what);
  exit(1);
}

static void print(int level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(level == LOG_ERROR ? stderr : stdout, format, arguments);
  va_end(arguments);
}

static bool answer(unsigned request, void *data) {
  struct variable *variable = data;
  if (request == GET_VARIABLE) return (variable->value = setting(variable->key + strlen("doomsmith_"))) != NULL;
  if (request == GET_SAVE_DIRECTORY) return (*(char **)data = words[3]) != NULL;
  if (request == GET_LOG_INTERFACE) return (*(log_callback **)data = print) != NULL;
  has_quit |= request == SHUTDOWN;
  return request == SET_PIXEL_FORMAT;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch) {
  if (pictures == NULL) return;
  uint32_t hash = width;
  for (size_t i = 0; i < height * pitch / 4; i++) hash = (hash << 5 | hash >> 27) * 31 + ((const uint32_t *)pixels)[i];
  fwrite(&hash, sizeof hash, 1, pictures);
}

static size_t play(const int16_t *samples, size_t frames) {
  return sound != NULL ? fwrite(samples, 4, frames, sound) : frames;
}

static void poll_nothing(void) {}

static int16_t read_held(unsigned port, unsigned device, unsigned index, unsigned id) {
  if (port > 0 || index > 0) return 0;
  return device == DEVICE_JOYPAD ? held[0] >> id & 1 : device == DEVICE_MOUSE && id == MOUSE_X ? held[1] : 0;
}

static void run_content(void) {
  void (*run)(void) = CORE(void, run, void);
  bool (*save)(void *, size_t) = CORE(bool, serialize, void *, size_t);
  bool (*load)(const void *, size_t) = CORE(bool, unserialize, const void *, size_t);
  size_t size = CORE(size_t, serialize_size, void)();
  void *state = malloc(size);
  FILE *input = open_inside("input", "rb"), *file = open_inside("state", "rb");
  if (file != NULL) require(fread(state, size, 1, file) == 1 && fclose(file) == 0 && load(state, size), "starting");
  int frames = number("frames", INT32_MAX), save_each = number("save_each", 0), load_each = number("load_each", 0);
  for (int frame = 0; frame < frames && !has_quit; frame++) {
    if (input == NULL || fread(held, sizeof held, 1, input) != 1) held[0] = held[1] = 0;
    run();
    if (save_each) require(save(state, size), "saving");
    if (load_each) require(load(state, size), "loading");
  }
  if (sound != NULL) {
    file = open_inside("saved", "wb");
    require(save(state, size) && fwrite(state, size, 1, file) == 1 && fclose(file) == 0, "saving at the end");
  }
  if (input != NULL) fclose(input);
  free(state);
}

int main(int count, char **arguments) {
  words = arguments;
  require(count >= 4 && (library = dlopen(words[1], RTLD_NOW)) != NULL, "opening the core");
  if (number("keep", 0)) sound = open_inside("sound", "wb"), pictures = open_inside("pictures", "wb");
  CORE(void, set_environment, environment_callback *)(answer);
  CORE(void, set_video_refresh, video_callback *)(show);
  CORE(void, set_audio_sample_batch, samples_callback *)(play);
  CORE(void, set_input_poll, poll_callback *)(poll_nothing);
  CORE(void, set_input_state, input_callback *)(read_held);
  CORE(void, init, void)();
  for (int loads = number("loads", 1); loads > 0; loads--) {
    require(CORE(bool, load_game, const struct game_info *)(&(struct game_info){.path = words[2]}), "loading the game");
    run_content();
    CORE(void, unload_game, void)();
  }
  CORE(void, deinit, void)();
  if (sound != NULL) fclose(sound), fclose(pictures);
  return dlclose(library);
}
