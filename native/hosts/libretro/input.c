#include "input.h"

#include <stdio.h>

#include "engine.h"
#include "frontend.h"
#include "options.h"
#include "state.h"

enum { PORTS = 2, LONGEST_LABEL = 96 };

/** By the RetroPad's numbers. */
static const int32_t BUTTONS[] = {
    Control_B, Control_Y, Control_Select, Control_Start, Control_Up, Control_Down, Control_Left, Control_Right,
    Control_A, Control_X, Control_L,      Control_R,     Control_ZL, Control_ZR,   Control_L3,   Control_R3,
};

/** Each stick's x, then its y: the negative way and the positive. */
static const int32_t AXES[][2] = {
    {Control_LeftStickLeft, Control_LeftStickRight},
    {Control_LeftStickUp, Control_LeftStickDown},
    {Control_RightStickLeft, Control_RightStickRight},
    {Control_RightStickUp, Control_RightStickDown},
};
static const int32_t MOUSE_AXES[][2] = {{Control_MouseLeft, Control_MouseRight}, {Control_MouseUp, Control_MouseDown}};

/** `count` controls in a row, and the first of the frontend's numbers for them. */
struct run {
  int32_t control, count;
  unsigned id;
};

static const struct run MOUSE_BUTTONS[] = {
    {Control_MouseButton1, 2, MOUSE_LEFT},
    {Control_MouseButton3, 1, MOUSE_MIDDLE},
    {Control_WheelUp, 2, MOUSE_WHEEL_UP},
};

static const struct run KEYS[] = {
    {Control_KeyA, 26, 'a'},
    {Control_Digit0, 10, '0'},
    {Control_F1, 12, KEY_F1},
    {Control_ArrowUp, 2, KEY_UP},
    {Control_ArrowLeft, 1, KEY_LEFT},
    {Control_ArrowRight, 1, KEY_RIGHT},
    {Control_Enter, 1, '\r'},
    {Control_Escape, 1, KEY_ESCAPE},
    {Control_Space, 1, ' '},
    {Control_Tab, 1, '\t'},
    {Control_Backspace, 1, '\b'},
    {Control_Pause, 1, KEY_PAUSE},
    {Control_ShiftLeft, 1, KEY_LEFT_SHIFT},
    {Control_ShiftRight, 1, KEY_RIGHT_SHIFT},
    {Control_ControlLeft, 1, KEY_LEFT_CONTROL},
    {Control_ControlRight, 1, KEY_RIGHT_CONTROL},
    {Control_AltLeft, 1, KEY_LEFT_ALT},
    {Control_AltRight, 1, KEY_RIGHT_ALT},
    {Control_Comma, 1, ','},
    {Control_Period, 1, '.'},
    {Control_Minus, 1, '-'},
    {Control_Equal, 1, '='},
};

static unsigned devices[PORTS] = {DEVICE_JOYPAD, DEVICE_JOYPAD};

EXPORT void retro_set_controller_port_device(unsigned port, unsigned device) {
  if (port < PORTS) devices[port] = device & DEVICE_KIND_MASK;
}

void declare_devices(void) {
  static const struct device_choice FIRST[] = {{"RetroPad, keyboard and mouse", DEVICE_JOYPAD},
                                               {"Keyboard and mouse", DEVICE_KEYBOARD}};
  static const struct device_choice SECOND[] = {{"RetroPad", DEVICE_JOYPAD}};
  static const struct port_info INFO[] = {{FIRST, COUNT_OF(FIRST)}, {SECOND, COUNT_OF(SECOND)}, {0}};
  frontend.ask(SET_CONTROLLER_INFO, (void *)INFO);
}

void describe_pads(void) {
  enum { INPUTS = COUNT_OF(BUTTONS) + COUNT_OF(AXES) };
  static char labels[INPUTS][LONGEST_LABEL];
  static struct input_descriptor descriptors[PORTS * INPUTS + 1];
  struct input_descriptor *next = descriptors;
  for (unsigned i = 0; i < INPUTS; i++) {
    bool is_button = i < COUNT_OF(BUTTONS);
    unsigned axis = i - COUNT_OF(BUTTONS);
    // A label lasts only until the next call of the engine.
    const char *first = engine_controlLabel(is_button ? BUTTONS[i] : AXES[axis][0]);
    int length = snprintf(labels[i], LONGEST_LABEL / 2, "%s", first);
    const char *other = is_button ? "" : engine_controlLabel(AXES[axis][1]);
    if (*other != '\0' && length < LONGEST_LABEL / 2) {
      snprintf(labels[i] + length, LONGEST_LABEL / 2, "%s%s", length > 0 ? ", " : "", other);
    }
    for (unsigned port = 0; port < PORTS && labels[i][0] != '\0'; port++) {
      *next++ = is_button ? (struct input_descriptor){port, DEVICE_JOYPAD, 0, i, labels[i]}
                          : (struct input_descriptor){port, DEVICE_ANALOG, axis / 2, axis % 2, labels[i]};
    }
  }
  *next = (struct input_descriptor){0};
  frontend.ask(SET_INPUT_DESCRIPTORS, descriptors);
}

static void set_axis(int32_t device, const int32_t ways[2], int32_t value) {
  engine_setControl(device, ways[0], value < 0 ? -value : 0);
  engine_setControl(device, ways[1], value > 0 ? value : 0);
}

/** Returns whether a button is down. */
static bool read_pad(unsigned port) {
  bool is_in = devices[port] == DEVICE_JOYPAD || devices[port] == DEVICE_ANALOG, any = false;
  for (unsigned id = 0; id < COUNT_OF(BUTTONS); id++) {
    bool is_down = is_in && frontend.input(port, DEVICE_JOYPAD, 0, id) != 0;
    engine_setControl(port, BUTTONS[id], is_down ? ENGINE_FULL_TRAVEL : 0);
    any |= is_down;
  }
  for (unsigned axis = 0; axis < COUNT_OF(AXES); axis++) {
    set_axis(port, AXES[axis], is_in ? frontend.input(port, DEVICE_ANALOG, axis / 2, axis % 2) : 0);
  }
  return any;
}

static void read_runs(unsigned device, const struct run *runs, size_t count, bool is_heeded) {
  for (const struct run *run = runs; run < runs + count; run++) {
    for (int32_t i = 0; i < run->count; i++) {
      bool is_down = is_heeded && frontend.input(0, device, 0, run->id + i) != 0;
      engine_setControl(0, run->control + i, is_down ? ENGINE_FULL_TRAVEL : 0);
    }
  }
}

void read_input(void) {
  frontend.poll();
  bool has_desk = devices[0] != DEVICE_NONE, is_pad_pressed = read_pad(0);
  read_pad(1);
  // A frontend makes a RetroPad of the keyboard unless it is told not to, and a key must not act as both.
  read_runs(DEVICE_KEYBOARD, KEYS, COUNT_OF(KEYS), has_desk && !is_pad_pressed);
  read_runs(DEVICE_MOUSE, MOUSE_BUTTONS, COUNT_OF(MOUSE_BUTTONS), has_desk);
  for (unsigned axis = MOUSE_X; axis <= MOUSE_Y && has_desk; axis++) {
    int32_t hundredths = carry.mouse[axis] + frontend.input(0, DEVICE_MOUSE, 0, axis) * settings.mouse_percent;
    set_axis(0, MOUSE_AXES[axis], hundredths / 100);
    carry.mouse[axis] = hundredths % 100;
  }
}
