// From what the player chose, which is a pack, an IWAD, a PWAD or a folder, to the engine's data files.
#ifndef CONTENT_H
#define CONTENT_H

#include <stdbool.h>

/** The engine must be open. It complains if it fails, and close_data_files follows either way. */
bool open_content(const char *chosen);

#endif
