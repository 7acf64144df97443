#include "settings.h"

#include "romfs.h"

#define ROOT "/3ds/doomsmith"

Settings settings = {.linear_heap_mib = MIN_LINEAR_HEAP_MIB, .id = "unknown"};

bool settings_read(void) {
  Settings stored;
  bool found = file_read(romfs_file("host.bin"), 0, &stored, sizeof stored) && memcmp(stored.magic, "DSM3", 4) == 0 &&
               stored.id[sizeof stored.id - 1] == 0;
  if (found) settings = stored;
  folder_create("/3ds");
  folder_create(ROOT);
  folder_create(JOIN(ROOT "/", settings.id).text);
  return found;
}

Line edition_path(const char *name) { return JOIN(ROOT "/", settings.id, "/", name); }
