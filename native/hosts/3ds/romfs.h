// The files packed with the program.
#pragma once
#include "files.h"

void romfs_open(void);
void romfs_close(void);

/** A file in the root folder, by its ASCII name. It shares the image's handle, so it is not closed. */
File romfs_file(const char *name);

/** A file that was asked for runs past the end of the package. */
extern bool romfs_cut_short;
