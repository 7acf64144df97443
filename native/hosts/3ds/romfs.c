#include "romfs.h"

#include "bytes.h"
#include "launch.h"

#define NONE 0xFFFFFFFFu
/** A damaged table could link its records in a circle. */
enum { MOST_FILES = 256 };

typedef struct {
  uint32_t header_size;
  struct {
    uint32_t offset, size;
  } folder_buckets, folders, file_buckets, files;
  uint32_t data;
} Header;

typedef struct {
  uint32_t parent, sibling, first_folder, first_file;
} FolderRecord;

typedef struct {
  uint32_t parent, sibling, offset, offset_high, size, size_high, next_in_bucket, name_size;
} FileRecord;

static File image;
bool romfs_cut_short;

static File part_of(File file, uint32_t offset, uint32_t size) {
  if (offset > file.size || size > file.size - offset) return (File){0};
  return (File){file.handle, file.start + offset, size};
}

/** What follows the prefix, or NULL. */
static const char *after(const char *prefix, const char *text) {
  size_t length = text_length(prefix);
  return text_length(text) >= length && memcmp(text, prefix, length) == 0 ? text + length : NULL;
}

/** A homebrew loader passes the program's own path as its first argument. */
static File open_own_3dsx(void) {
  if (!launch_block.arguments) return (File){0};
  const char *argument = launch_block.arguments + 4;
  const char *on_card = after("sdmc:", argument), *sent = after("3dslink:", argument);
  return file_open(on_card ? on_card : sent ? JOIN("/3ds", sent).text : argument);
}

void romfs_open(void) {
  if (!launch_block.loader_handles) {
    image = file_open_own_romfs();
    return;
  }
  struct {
    char magic[4];
    uint16_t size, unused[17];
    uint32_t romfs;
  } header;
  File program = open_own_3dsx();
  if (file_read(program, 0, &header, sizeof header) && memcmp(header.magic, "3DSX", 4) == 0 &&
      header.size >= sizeof header) {
    image = part_of(program, header.romfs, program.size - header.romfs);
  }
  if (!image.handle) file_close(program);
}

void romfs_close(void) { file_close(image); }

static bool is_named(uint32_t at, uint32_t size, const char *name) {
  uint16_t units[32];
  if (size != 2 * text_length(name) || size > sizeof units || !file_read(image, at, units, size)) return false;
  for (size_t i = 0; name[i]; i++) {
    if (units[i] != name[i]) return false;
  }
  return true;
}

File romfs_file(const char *name) {
  Header header;
  FolderRecord root;
  FileRecord file;
  if (!file_read(image, 0, &header, sizeof header) || !file_read(image, header.folders.offset, &root, sizeof root)) {
    return (File){0};
  }
  for (uint32_t link = root.first_file, seen = 0; link != NONE && seen < MOST_FILES; link = file.sibling, seen++) {
    uint32_t at = header.files.offset + link;
    if (!file_read(image, at, &file, sizeof file)) break;
    if (!is_named(at + sizeof file, file.name_size, name)) continue;
    File found = part_of(image, header.data + file.offset, file.size);
    romfs_cut_short |= !found.handle;
    return found;
  }
  return (File){0};
}
