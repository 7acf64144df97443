// The two screens: RGB565, in columns from the bottom up, each with a buffer on show and one to draw in.
#pragma once
#include "applet.h"

typedef enum { TOP_SCREEN, BOTTOM_SCREEN } Screen;
/** With ONE_PICTURE the screen stays in 3D, so that its barrier does not flicker as menus come and go. */
typedef enum { FLAT, ONE_PICTURE, TWO_PICTURES } Depth;
enum { TOP_WIDTH = 400, BOTTOM_WIDTH = 320, SCREEN_HEIGHT = 240 };

/** Both start black. */
void screens_open(void);
void screens_close(void);

/** Waits until the last frame is on show, and gives the buffer that is not. */
uint16_t *screen_begin_frame(Screen screen);
/** The right eye's buffer that goes with the top screen's. */
uint16_t *screen_right_eye(void);
/** Shows that buffer from the next refresh. Only the top screen has any depth but FLAT. */
void screen_end_frame(Screen screen, Depth depth);

/** Sleep leaves the screens black until this is called. */
void screens_light(void);

// The way to HOME Menu and back.
Capture screens_prepare_capture(void);
void screens_release(void);
void screens_reclaim(void);
