// A font for errors, which may be that the game's own cannot be read.
#pragma once
#include <stdint.h>

/** A character's cell, with the gaps. */
enum { FONT_WIDTH = 6, FONT_HEIGHT = 10 };

/** Draws one character, or a question mark if it is not ASCII. The cell must lie inside the screen. */
void font_draw(uint16_t *pixels, uint8_t character, int left, int top, int scale, uint16_t colour);
