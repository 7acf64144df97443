#include "data.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "engine.h"
#include "frontend.h"

enum { MOST_FILES = 128, LARGEST_PATCH = 16 << 20 };

extern const uint8_t built_in_wad[];
extern const int32_t built_in_wad_size;

/** Its bytes are `held_size` that are in memory, and then those of `stream`. */
static struct data_file {
  char *name;
  const uint8_t *held;
  int32_t held_size, size;
  FILE *stream;
  struct {
    char kind[4];
    int32_t lump_count, directory_at, lump_at, lump_size;
    char lump_name[8];
  } patch_head;
} files[MOST_FILES + 1];

static int add_on_count;

static void close_file(struct data_file *file) {
  if (file->stream != NULL) fclose(file->stream);
  free(file->name);
  *file = (struct data_file){0};
}

static bool open_as(struct data_file *file, const char *at) {
  close_file(file);
  file->stream = open_file(at);
  file->name = file->stream != NULL ? strdup(name_of(at)) : NULL;
  if (file->name == NULL) return complain("%s: %s\nCheck that it is there and may be read.", at, strerror(errno));
  file->size = size_of(file->stream);
  return true;
}

bool set_game_file(const char *file) { return open_as(&files[0], file); }

bool add_data_file(const char *file) {
  if (add_on_count + 1 < MOST_FILES) return open_as(&files[++add_on_count], file);
  return complain("%s: with it there are over %d files\nLoad one add-on, or a smaller folder.", file, MOST_FILES);
}

bool add_patch_file(const char *at) {
  if (!add_data_file(at)) return false;
  struct data_file *file = &files[add_on_count];
  if (file->size > LARGEST_PATCH) return complain("%s: it is too large to be a DeHackEd patch\nMove it away.", at);
  file->held = (const uint8_t *)&file->patch_head;
  file->held_size = sizeof file->patch_head;
  file->patch_head = (__typeof__(file->patch_head)){"PWAD", 1, 12, file->held_size, file->size, "DEHACKED"};
  file->size += file->held_size;
  return true;
}

void add_built_in_data(void) {
  int32_t size = built_in_wad_size;
  files[++add_on_count] = (struct data_file){.held = built_in_wad, .held_size = size, .size = size};
}

void close_data_files(void) {
  for (int file = 0; file <= add_on_count; file++) close_file(&files[file]);
  add_on_count = 0;
}

int32_t host_fileSize(int32_t file) { return file <= add_on_count ? files[file].size : -1; }

const char *host_fileName(int32_t file) {
  static const struct {
    int32_t length;
    char text[9];
  } own = {8, "The core"};
  const char *name = files[file].name != NULL ? engine_new_string(files[file].name) : NULL;
  return name != NULL ? name : own.text;
}

bool host_readInto(int32_t number, int32_t offset, int32_t count, uint8_t *into) {
  const struct data_file *file = &files[number];
  int32_t held = offset >= file->held_size ? 0 : file->held_size - offset < count ? file->held_size - offset : count;
  if (held > 0) memcpy(into, file->held + offset, held);
  size_t rest = count - held;
  return rest == 0 || (fseek(file->stream, offset + held - file->held_size, SEEK_SET) == 0 &&
                       fread(into + held, 1, rest, file->stream) == rest);
}

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  uint8_t *bytes = engine_new_array(count, 1);
  return bytes != NULL && host_readInto(file, offset, count, bytes) ? bytes : NULL;
}
