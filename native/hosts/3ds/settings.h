// The edition's choices, from host.bin in RomFS.
#pragma once
#include "bytes.h"
#include "kernel.h"

enum { MIN_LINEAR_HEAP_MIB = 2 };

/** Written by targets/3ds/host_settings.ts. */
typedef struct {
  char magic[4];
  /** 0 takes all that is free. */
  uint32_t heap_mib;
  uint32_t linear_heap_mib;
  char id[32];
} Settings;

extern Settings settings;

/** Creates the edition's folder too. If it fails, `settings` is still good enough to show an error with. */
bool settings_read(void);

/** The path of a file in the edition's folder. */
Line edition_path(const char *name);
