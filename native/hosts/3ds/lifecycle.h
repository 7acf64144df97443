// HOME, POWER, the lid and orders to close: the first thread's work while the game has its own.
#pragma once
#include "kernel.h"

/** Waits for the system to hand the console over. False if it closes the title instead. */
bool lifecycle_begin(void);

/**
 * Answers the system until the game's thread ends, or the system asks the title to close: then it gives true.
 * It returns holding the foreground.
 */
bool lifecycle_run(Handle game_thread);
