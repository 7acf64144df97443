// Buttons, the Circle Pad, the stylus, the 3D slider and a New 3DS's C-Stick.
#pragma once
#include "kernel.h"

/** Each button's bit in `Input.held`. */
typedef enum {
  BUTTON_A, BUTTON_B, BUTTON_SELECT, BUTTON_START, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_UP, BUTTON_DOWN,
  BUTTON_R, BUTTON_L, BUTTON_X, BUTTON_Y, BUTTON_ZL = 14, BUTTON_ZR,
} Button;

/** How far every stick can be counted on to reach. Some go a little further. */
enum { STICK_TRAVEL = 145 };

/** Grows to the right and upwards. */
typedef struct {
  int16_t x, y;
} Stick;

/** In pixels from the touch screen's top left. */
typedef struct {
  uint16_t x, y;
  uint32_t down;
} Touch;

typedef struct {
  uint32_t held;
  Stick circle_pad, c_stick;
  Touch touch;
} Input;

void input_open(bool new_3ds);
void input_close(void);
Input input_read(void);
/** From 0 to 1. */
float input_slider(void);
