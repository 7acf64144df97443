#include "files.h"

#include "bytes.h"
#include "foreground.h"
#include "ipc.h"
#include "log.h"

enum { OWN_ROMFS = 3, SD_CARD = 9 };
enum { EMPTY_PATH = 1, BINARY_PATH = 2, UTF16_PATH = 4 };
enum { READ = 1, WRITE = 2, CREATE = 4 };
/** About 50 ms of reading. */
enum { PIECE = 256 << 10 };

typedef struct {
  uint16_t units[512];
  /** In bytes, with the terminator. */
  uint32_t size;
} Path;

static Handle session;
static uint32_t card[2];

#define CARD card[0], card[1]
/** Some failures of this service are positive, so only 0 counts as success. */
#define DONE(...) (IN_FOREGROUND(IPC(__VA_ARGS__)).result == 0)

static Path utf16(const char *text) {
  Path path;
  uint32_t count = 0;
  for (const uint8_t *at = (const uint8_t *)text; *at && count < COUNT_OF(path.units) - 2;) {
    uint32_t code = *at++;
    if (code >= 0xC0) {
      code &= code >= 0xF0 ? 0x07 : code >= 0xE0 ? 0x0F : 0x1F;
      while ((*at & 0xC0) == 0x80) code = code << 6 | (*at++ & 0x3F);
    }
    if (code > 0xFFFF) path.units[count++] = 0xD7C0 + (code >> 10);
    path.units[count++] = code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code;
  }
  path.units[count++] = 0;
  path.size = 2 * count;
  return path;
}

void files_open(void) {
  session = service("fs:USER");
  require(session, "the file service");
  IPC(session, 0x08010002, SEND_PROCESS_ID); // Initialize
  Reply archive = IPC(session, 0x080C00C2, SD_CARD, EMPTY_PATH, 1, SEND_COPY(0, "", 1)); // OpenArchive
  if (archive.result == 0) memcpy(card, &archive.word[2], sizeof card);
}

void files_close(void) {
  IPC(session, 0x080E0080, CARD); // CloseArchive
  svc_close(session);
}

static Handle open_in(uint32_t archive, uint32_t type, const void *path, uint32_t size, uint32_t flags) {
  Reply opened = IN_FOREGROUND(IPC(session, 0x08030204, 0, archive, EMPTY_PATH, 1, type, size, flags, 0,
                                   SEND_COPY(2, "", 1), SEND_COPY(0, path, size))); // OpenFileDirectly
  return opened.result == 0 ? opened.word[3] : 0;
}

static File open_on_card(const char *name, uint32_t flags) {
  Path path = utf16(name);
  File file = {.handle = open_in(SD_CARD, UTF16_PATH, path.units, path.size, flags)};
  if (!file.handle) return file;
  Reply length = IN_FOREGROUND(IPC(file.handle, 0x08040000)); // GetSize
  if (length.result == 0) file.size = length.word[2];
  return file;
}

File file_open(const char *name) { return open_on_card(name, READ); }

File file_create(const char *name) {
  File file = open_on_card(name, WRITE | CREATE);
  if (file.size == 0 || DONE(file.handle, 0x08050080, 0, 0)) return (File){.handle = file.handle}; // SetSize
  file_close(file);
  return (File){0};
}

File file_open_own_romfs(void) {
  // Its size is not asked for: the system has checked that an installed title is whole, and not every emulator tells.
  const uint32_t zeros[3] = {0};
  return (File){.handle = open_in(OWN_ROMFS, BINARY_PATH, zeros, sizeof zeros, READ), .size = UINT32_MAX};
}

bool file_read(File file, uint32_t offset, void *into, uint32_t count) {
  if (!file.handle || offset > file.size || count > file.size - offset) return false;
  for (uint32_t done = 0, size; done < count; done += size) {
    size = MIN(count - done, PIECE);
    Reply read = IN_FOREGROUND(
        IPC(file.handle, 0x080200C2, file.start + offset + done, 0, size, LEND_TO_WRITE((char *)into + done, size)));
    if (read.result != 0 || read.word[2] != size) return false;
  }
  return true;
}

bool file_append(File *file, const void *bytes, uint32_t count) {
  enum { FLUSH_AND_DATE = 0x101 };
  if (!file->handle) return false;
  if (count == 0) return true;
  Reply written =
      IN_FOREGROUND(IPC(file->handle, 0x08030102, file->size, 0, count, FLUSH_AND_DATE, LEND_TO_READ(bytes, count)));
  if (written.result != 0 || written.word[2] != count) return false;
  file->size += count;
  return true;
}

bool file_close(File file) {
  if (!file.handle) return false;
  bool closed = DONE(file.handle, 0x08080000);
  svc_close(file.handle);
  return closed;
}

bool file_delete(const char *name) {
  Path path = utf16(name);
  return DONE(session, 0x08040142, 0, CARD, UTF16_PATH, path.size, SEND_COPY(0, path.units, path.size));
}

bool file_rename(const char *from_name, const char *to_name) {
  Path from = utf16(from_name), to = utf16(to_name);
  return DONE(session, 0x08050244, 0, CARD, UTF16_PATH, from.size, CARD, UTF16_PATH, to.size,
              SEND_COPY(1, from.units, from.size), SEND_COPY(2, to.units, to.size));
}

void folder_create(const char *name) {
  Path path = utf16(name);
  IN_FOREGROUND(IPC(session, 0x08090182, 0, CARD, UTF16_PATH, path.size, 0, SEND_COPY(0, path.units, path.size)));
}
