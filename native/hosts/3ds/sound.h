// The engine mixes on the game's thread, into a queue. An urgent thread moves blocks from there to the DSP, and
// silence when there are none. Without the DSP's program every call here does nothing.
#pragma once
#include "kernel.h"

/** Gives why there will be no sound, in words for the player, or NULL. */
const char *sound_open(void);
void sound_close(void);
void sound_sleep(void);
void sound_wake(void);

/** Tops the queue up. The longer frames have been taking, the more is queued. */
void sound_mix(uint32_t frame_microseconds);
/** For the host's functions to call before they move this many bytes to or from the card. It fills the queue in a load. */
void sound_keep_up(uint32_t bytes);
