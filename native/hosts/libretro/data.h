// The data files that the engine reads: the game, then its add-ons.
#ifndef DATA_H
#define DATA_H

#include <stdbool.h>

/** These complain if they fail. The game may be replaced while its add-ons stay. */
bool set_game_file(const char *file);
bool add_data_file(const char *file);
/** A DeHackEd file, which the engine is shown as a WAD of one lump. */
bool add_patch_file(const char *file);
/** The core's own WAD, which holds the responses for headphones. */
void add_built_in_data(void);
void close_data_files(void);

#endif
