#include "saves.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "disk.h"
#include "engine.h"
#include "frontend.h"

enum { LARGEST_FILE = 64 << 20 };

static path folder, stem;

void keep_saves_for(const char *content) {
  const char *given = frontend_folder(GET_SAVE_DIRECTORY);
  folder = given != NULL ? path_in(given, ".") : folder_of(content);
  snprintf(stem.text, sizeof stem.text, "%.*s", (int)stem_length(name_of(content)), name_of(content));
}

/** A WAD's settings and a state can both name a file, so a name that could lead elsewhere names nothing. */
static path stored_path(const char *name) {
  path file;
  bool fits = snprintf(file.text, sizeof file.text, "%s.%s", stem.text, name) < LONGEST_PATH;
  return fits && strpbrk(name, "/\\:") == NULL ? path_in(folder.text, file.text) : (path){""};
}

const uint8_t *host_load(const char *name) {
  FILE *file = open_file(stored_path(name).text);
  if (file == NULL) return NULL;
  int32_t size = size_of(file);
  uint8_t *bytes = size <= LARGEST_FILE ? engine_new_array(size, 1) : NULL;
  bool is_read = bytes != NULL && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, 1, size, file) == (size_t)size;
  fclose(file);
  return is_read ? bytes : NULL;
}

bool host_store(const char *name, uint8_t *bytes, int32_t count) {
  // With no save folder, this could be the content itself.
  bool is_wad = strlen(name) >= 3 && strcasecmp(name + strlen(name) - 3, "wad") == 0;
  path file = is_wad ? (path){""} : stored_path(name);
  if (file.text[0] == '\0') return complain("%s is not a name that a file can be stored under.", name);
  return replace_file(file.text, bytes, count) || complain("%s could not be written: %s", file.text, strerror(errno));
}
