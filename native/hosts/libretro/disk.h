// Files and folders by their UTF-8 paths, on POSIX systems and on Windows.
#ifndef DISK_H
#define DISK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LONGEST_PATH = 4096 };

typedef struct {
  char text[LONGEST_PATH];
} path;

/** `folder`/`name`. One that would be too long comes out empty, and so names nothing. */
path path_in(const char *folder, const char *name);
path folder_of(const char *file);
const char *name_of(const char *file);
/** Of the name without its last extension. */
size_t stem_length(const char *name);

FILE *open_file(const char *file);
/** At most INT32_MAX. */
int32_t size_of(FILE *file);
/** Writes under another name first, so that a failure leaves the old file. */
bool replace_file(const char *file, const void *bytes, size_t count);

typedef struct {
  char **names;
  size_t count;
} listing;

/** The names in a folder, hidden ones aside, in an order that ignores case and the disk. False if it is no folder. */
bool list_folder(const char *folder, listing *into);
void free_listing(listing *list);

#endif
