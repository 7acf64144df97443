#include "controls.h"

#include "bytes.h"
#include "engine.h"
#include "input.h"

static const struct {
  Button button;
  int32_t control;
} buttons[] = {
    {BUTTON_A, Control_A},         {BUTTON_B, Control_B},           {BUTTON_X, Control_X},
    {BUTTON_Y, Control_Y},         {BUTTON_L, Control_L},           {BUTTON_R, Control_R},
    {BUTTON_ZL, Control_ZL},       {BUTTON_ZR, Control_ZR},         {BUTTON_UP, Control_Up},
    {BUTTON_DOWN, Control_Down},   {BUTTON_LEFT, Control_Left},     {BUTTON_RIGHT, Control_Right},
    {BUTTON_START, Control_Start}, {BUTTON_SELECT, Control_Select},
};

static void set(int32_t control, int32_t value) {
  static int16_t told[Control_RightStickRight + 1];
  if (told[control] == value || engine_failure()) return;
  told[control] = value;
  engine_setControl(0, control, value);
}

static int32_t travel(int32_t distance) {
  return MIN(MAX(distance, 0), STICK_TRAVEL) * ENGINE_FULL_TRAVEL / STICK_TRAVEL;
}

static void set_axis(int32_t position, int32_t positive, int32_t negative) {
  set(positive, travel(position));
  set(negative, travel(-position));
}

void controls_update(void) {
  Input input = input_read();
  for (size_t i = 0; i < COUNT_OF(buttons); i++) {
    set(buttons[i].control, input.held >> buttons[i].button & 1 ? ENGINE_FULL_TRAVEL : 0);
  }
  set_axis(input.circle_pad.x, Control_LeftStickRight, Control_LeftStickLeft);
  set_axis(input.circle_pad.y, Control_LeftStickUp, Control_LeftStickDown);
  set_axis(input.c_stick.x, Control_RightStickRight, Control_RightStickLeft);
  set_axis(input.c_stick.y, Control_RightStickUp, Control_RightStickDown);
  if (!engine_failure()) engine_setStylus(input.touch.down != 0, input.touch.x, input.touch.y);
}
