// The file service. Paths are UTF-8, on the SD card, and start with a slash.
#pragma once
#include "kernel.h"

/** An open file, or a part of one. */
typedef struct {
  /** 0 if the file could not be opened. */
  Handle handle;
  uint32_t start, size;
} File;

void files_open(void);
void files_close(void);

File file_open(const char *path);
/** Creates the file, or empties it. */
File file_create(const char *path);
/** The RomFS image of an installed title. */
File file_open_own_romfs(void);
/** Fails if the range is not inside the file. Lets the system in between pieces of a long read. */
bool file_read(File file, uint32_t offset, void *into, uint32_t count);
/** The bytes are on the card when it returns. */
bool file_append(File *file, const void *bytes, uint32_t count);
bool file_close(File file);

bool file_delete(const char *path);
/** Fails if `to` exists. */
bool file_rename(const char *from, const char *to);
void folder_create(const char *path);
