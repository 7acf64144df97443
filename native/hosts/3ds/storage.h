// The engine's data files and stored files. storage.c defines the host_ functions that reach them.
#pragma once
#include <stdbool.h>

/** Finds the pack and any add-ons. False if there is no pack. */
bool storage_open(void);
void storage_close(void);
