// Plays a session on the translated engine: see session.ts, and natively.ts for how this is started.
//
//   headless FOLDER [SETTING=NUMBER]... -- FILE...
//
// FOLDER holds stored/ and any snapshot to load, and receives shots, sound, snapshot and memory. The log goes to
// standard output. If the engine fails, its message goes to standard error and the status is 3.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"

enum { ENGINE_FAILED = 3 };

static char **arguments, **paths;
static FILE **files;
static int file_count;

static _Noreturn void stop(int status, const char *message) {
  fputs(message, stderr);
  exit(status);
}

static void *require(void *pointer, const char *what) {
  if (pointer != NULL) return pointer;
  perror(what);
  exit(EXIT_FAILURE);
}

static void stop_if_failed(void) {
  if (engine_failure() != NULL) stop(ENGINE_FAILED, engine_failure());
}

#define CALL(call) ((call), stop_if_failed())

static int32_t setting(const char *name, int32_t absent) {
  size_t length = strlen(name);
  for (char **word = arguments + 2; word < paths; word++) {
    if (strncmp(*word, name, length) == 0 && (*word)[length] == '=') return atoi(*word + length + 1);
  }
  return absent;
}

static FILE *open_inside(const char *folder, const char *name, const char *mode) {
  char path[4096];
  bool fits = (size_t)snprintf(path, sizeof path, "%s/%s%s", arguments[1], folder, name) < sizeof path;
  return fits ? fopen(path, mode) : NULL;
}

static FILE *create(const char *name) { return require(open_inside("", name, "wb"), name); }

static int32_t size_of(FILE *file) {
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
  return size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

static bool read_into(FILE *file, int32_t offset, int32_t count, uint8_t *into) {
  return fseek(file, offset, SEEK_SET) == 0 && fread(into, 1, count, file) == (size_t)count;
}

static const uint8_t *read_range(FILE *file, int32_t offset, int32_t count) {
  uint8_t *bytes = engine_new_array(count, 1);
  return bytes != NULL && read_into(file, offset, count, bytes) ? bytes : NULL;
}

static const uint8_t *read_and_close(FILE *file) {
  if (file == NULL) return NULL;
  const uint8_t *bytes = read_range(file, 0, size_of(file));
  fclose(file);
  return bytes;
}

/** An array that the host keeps, aligned as a frame buffer would be. */
static void *own_array(int32_t length, size_t element_size) {
  return engine_lend((char *)require(calloc(16 + length * element_size, 1), "memory") + 16, length);
}

void *host_allocate(size_t bytes) { return malloc(bytes); }
void host_free(void *block) { free(block); }
int32_t host_fileSize(int32_t file) { return file < file_count ? size_of(files[file]) : -1; }
const char *host_fileName(int32_t file) { return require((void *)engine_new_string(paths[file]), "memory"); }

bool host_readInto(int32_t file, int32_t offset, int32_t count, uint8_t *into) {
  return read_into(files[file], offset, count, into);
}

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  return read_range(files[file], offset, count);
}

const uint8_t *host_load(const char *name) { return read_and_close(open_inside("stored/", name, "rb")); }

/** The folder is thrown away after the session, so nothing is lost if a write fails half way. */
bool host_store(const char *name, uint8_t *bytes, int32_t count) {
  FILE *file = open_inside("stored/", name, "wb");
  if (file == NULL) return false;
  bool is_written = fwrite(bytes, 1, count, file) == (size_t)count;
  return fclose(file) == 0 && is_written;
}

void host_log(const char *line) { puts(line); }

static void shoot(const engine_pixel *pixels, FILE *shots) {
  int32_t palette[256];
  for (int32_t index = 0; index < 256; index++) CALL(palette[index] = engine_paletteColour(index));
  fwrite(palette, sizeof palette, 1, shots);
  fwrite(pixels, sizeof *pixels, engine_length(pixels), shots);
}

static void save_snapshot(void) {
  int32_t size;
  CALL(size = engine_snapshotLimit());
  uint8_t *snapshot = own_array(size, 1);
  CALL(size = engine_saveSnapshot(snapshot));
  fwrite(snapshot, 1, size, create("saved"));
}

static void load_snapshot(void) {
  const uint8_t *snapshot = require((void *)read_and_close(open_inside("", "snapshot", "rb")), "snapshot");
  bool is_loaded;
  CALL(is_loaded = engine_loadSnapshot(snapshot));
  if (!is_loaded) stop(ENGINE_FAILED, "The snapshot was refused.");
}

static void play(void) {
  const int32_t width = setting("width", 320), height = setting("height", 200), draws = setting("draw", 0);
  const int32_t frames = setting("frames", INT32_MAX), frame_rate = setting("frameRate", 35);
  const int32_t shot_every = setting("shotEvery", 0), sample_rate = setting("sampleRate", 0);
  const int32_t save_at = setting("saveAt", -1), load_at = setting("loadAt", -1);
  engine_pixel *pixels = own_array(width * height, sizeof *pixels);
  int16_t *samples = own_array(2 * (sample_rate / frame_rate + 1), sizeof *samples);
  FILE *shots = create("shots"), *sound = create("sound");

  CALL(engine_boot());
  CALL(engine_resize(width, height));
  for (int64_t frame = 0;;) {
    if (frame == save_at) save_snapshot();
    if (frame == load_at) load_snapshot();
    if (frame++ == frames || engine_finished()) break;
    CALL(engine_advance(1, frame_rate));
    bool is_shot = shot_every > 0 && frame % shot_every == 0;
    if (draws || is_shot) CALL(engine_draw(pixels));
    if (is_shot) shoot(pixels, shots);
    if (sample_rate > 0) {
      int32_t count = (int32_t)(frame * sample_rate / frame_rate - (frame - 1) * sample_rate / frame_rate);
      CALL(engine_mix(engine_lend(samples, 2 * count), count, sample_rate));
      fwrite(samples, sizeof *samples, 2 * count, sound);
    }
  }
  if (setting("shot", 0)) {
    CALL(engine_draw(pixels));
    shoot(pixels, shots);
  }
}

int main(int count, char **words) {
  arguments = words;
  for (paths = words + 1; paths < words + count && strcmp(paths[-1], "--") != 0;) paths++;
  file_count = (int)(words + count - paths);
  if (file_count == 0) stop(EXIT_FAILURE, "usage: headless FOLDER [SETTING=NUMBER]... -- FILE...\n");
  files = require(calloc(file_count, sizeof *files), "memory");
  for (int file = 0; file < file_count; file++) files[file] = require(fopen(paths[file], "rb"), paths[file]);

  engine_open();
  play();
  engine_collect();
  fprintf(create("memory"), "%zu %" PRIu64, engine_live_bytes(), engine_allocated_bytes());
  engine_close();
  return fflush(NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
