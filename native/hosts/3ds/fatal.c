#include "fatal.h"

#include "font.h"
#include "input.h"
#include "log.h"
#include "screen.h"

enum { MARGIN = 8, MESSAGE_TOP = 34, MESSAGE_BOTTOM = 214 };
enum { BLACK = 0x0000, WHITE = 0xFFFF, RED = 0xF9E7, GREY = 0xAD55 };

/** How many characters go on the next line: whole words, unless one is too long by itself. */
static size_t line_length(const char *text, size_t columns) {
  size_t length = 0, last_space = 0;
  for (; text[length] && text[length] != '\n'; length++) {
    if (text[length] == ' ') last_space = length;
    if (length == columns) return last_space ? last_space : length;
  }
  return length;
}

/** Gives whether all of the text fitted above `bottom`. */
static bool draw_text(uint16_t *pixels, const char *text, int top, int bottom, int scale, uint16_t colour) {
  for (int y = top; *text; y += scale * FONT_HEIGHT) {
    if (y + scale * FONT_HEIGHT > bottom) return false;
    size_t length = line_length(text, (TOP_WIDTH - 2 * MARGIN) / (scale * FONT_WIDTH));
    for (size_t i = 0; i < length; i++) font_draw(pixels, *text++, MARGIN + i * scale * FONT_WIDTH, y, scale, colour);
    if (*text == ' ' || *text == '\n') text++;
  }
  return true;
}

static void wait_until_start_is(bool held) {
  while ((input_read().held >> BUTTON_START & 1) != held) svc_sleep(MILLISECONDS(10));
}

void fatal_show(const char *message) {
  LOG("error: ", message);
  uint16_t *pixels = screen_begin_frame(TOP_SCREEN);
  for (int scale = 2; scale > 0; scale--) {
    memset(pixels, BLACK, 2 * TOP_WIDTH * SCREEN_HEIGHT);
    if (draw_text(pixels, message, MESSAGE_TOP, MESSAGE_BOTTOM, scale, WHITE)) break;
  }
  draw_text(pixels, "The game has stopped", MARGIN, MESSAGE_TOP, 2, RED);
  draw_text(pixels, "Press START to leave", MESSAGE_BOTTOM + 4, SCREEN_HEIGHT, 2, GREY);
  screen_end_frame(TOP_SCREEN, FLAT);
  // START may be what the player was pressing when it happened.
  wait_until_start_is(false);
  wait_until_start_is(true);
}
