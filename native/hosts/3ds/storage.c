#include "storage.h"

#include "engine.h"
#include "foreground.h"
#include "log.h"
#include "romfs.h"
#include "settings.h"
#include "sound.h"

enum { MOST_DATA_FILES = 32, LONGEST_NAME = 64 };

static File data_files[MOST_DATA_FILES], pack_on_card;
static int32_t data_file_count;

static Line data_file_name(int32_t file) {
  return file == 0 ? JOIN("game.wad") : JOIN("addon", decimal(file).text, ".wad");
}

bool storage_open(void) {
  for (; data_file_count < MOST_DATA_FILES; data_file_count++) {
    Line name = data_file_name(data_file_count);
    File file = romfs_file(name.text);
    if (!file.handle && data_file_count == 0) file = pack_on_card = file_open(edition_path(name.text).text);
    if (!file.handle) break;
    data_files[data_file_count] = file;
    LOG("data: ", name.text, ", ", decimal(file.size).text, " bytes");
  }
  return data_file_count > 0;
}

void storage_close(void) { file_close(pack_on_card); }

static const uint8_t *read_array(File file, uint32_t offset, int32_t count) {
  sound_keep_up(count);
  uint8_t *bytes = file.handle && count >= 0 ? engine_new_array(count, 1) : NULL;
  return bytes && file_read(file, offset, bytes, count) ? bytes : NULL;
}

static File data_file(int32_t file) { return file >= 0 && file < data_file_count ? data_files[file] : (File){0}; }

int32_t host_fileSize(int32_t file) { return data_file(file).handle ? (int32_t)data_file(file).size : -1; }

const char *host_fileName(int32_t file) { return engine_new_string(data_file_name(file).text); }

bool host_readInto(int32_t file, int32_t offset, int32_t count, uint8_t *into) {
  return data_file(file).handle && file_read(data_file(file), offset, into, count);
}

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  return read_array(data_file(file), offset, count);
}

/** Whether a name stays inside the edition's folder. */
static bool is_plain(const char *name) {
  size_t length = 0;
  for (; name[length]; length++) {
    uint8_t letter = name[length];
    if (letter < ' ' || letter > '~' || letter == '/' || letter == '\\' || letter == ':') return false;
  }
  return length > 0 && length <= LONGEST_NAME && name[0] != '.';
}

// A rename cannot replace a file. So NAME.new is written in full, NAME becomes NAME.old, and NAME.new becomes NAME.
// Wherever the power fails, NAME is whole, or it is missing and NAME.old is what it last was.

const uint8_t *host_load(const char *name) {
  if (!is_plain(name)) return NULL;
  Line path = edition_path(name);
  File file = file_open(path.text);
  if (!file.handle) file = file_open(JOIN(path.text, ".old").text);
  // What the card lacks, the package may offer.
  File found = file.handle ? file : romfs_file(name);
  const uint8_t *bytes = read_array(found, 0, found.size);
  file_close(file);
  return bytes;
}

static bool replace(const char *path, const uint8_t *bytes, uint32_t count) {
  Line fresh = JOIN(path, ".new"), previous = JOIN(path, ".old");
  File file = file_create(fresh.text);
  bool good = file_append(&file, bytes, count);
  good &= file_close(file);
  if (good && file_close(file_open(path))) {
    file_delete(previous.text);
    good = file_rename(path, previous.text);
  }
  good = good && file_rename(fresh.text, path);
  file_delete(good ? previous.text : fresh.text);
  return good;
}

bool host_store(const char *name, uint8_t *bytes, int32_t count) {
  sound_keep_up(INT32_MAX); // Writing is slow, however little there is.
  // Held throughout, so that closing the title lets a save finish.
  bool stored = is_plain(name) && IN_FOREGROUND(replace(edition_path(name).text, bytes, count));
  if (!stored) LOG("could not store ", name);
  return stored;
}
