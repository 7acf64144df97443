// One stereo voice of the DSP, kept supplied with blocks of samples.
#pragma once
#include "dsp.h"

enum { BLOCK_FRAMES = 256, BLOCKS_IN_FLIGHT = 4 };

/** For the first frame after the DSP starts or wakes. */
void voice_set_up(const Bank *bank);

/** For every frame. Calls `next_block` for the physical address of each block that there is now room for. */
void voice_supply(const Bank *bank, uint32_t (*next_block)(void));
