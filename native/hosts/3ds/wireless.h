// Local wireless between two consoles: the engine's Radio, which is declared in engine.h.
#pragma once

enum { WORKSPACE_SIZE = 0x3000 };

/** Takes WORKSPACE_SIZE bytes of the heap's address range. */
void wireless_reserve(void);

/** Leaves any network and gives the radio back to the system. The link does not outlast HOME Menu or sleep. */
void wireless_close(void);
