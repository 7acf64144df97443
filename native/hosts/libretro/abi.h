// The part of the libretro interface, version 1, that this core uses. It is declared here so that building needs no
// package. Numbers and the order of fields are the interface's.
#ifndef ABI_H
#define ABI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef bool environment_callback(unsigned request, void *data);
typedef void video_callback(const void *pixels, unsigned width, unsigned height, size_t pitch);
typedef void sample_callback(int16_t left, int16_t right);
typedef size_t samples_callback(const int16_t *samples, size_t frames);
typedef size_t float_samples_callback(const float *samples, size_t frames);
typedef void poll_callback(void);
typedef int16_t input_callback(unsigned port, unsigned device, unsigned index, unsigned id);
typedef void log_callback(int level, const char *format, ...);

/** Requests to the frontend, each with what it points to. */
enum {
  EXPERIMENTAL = 0x10000,
  SET_MESSAGE = 6,                                // struct message
  SHUTDOWN = 7,                                   // nothing
  GET_SYSTEM_DIRECTORY = 9,                       // const char *
  SET_PIXEL_FORMAT = 10,                          // int
  SET_INPUT_DESCRIPTORS = 11,                     // struct input_descriptor[]
  GET_VARIABLE = 15,                              // struct variable
  SET_VARIABLES = 16,                             // struct variable[]
  GET_VARIABLE_UPDATE = 17,                       // bool
  GET_LOG_INTERFACE = 27,                         // log_callback *
  GET_SAVE_DIRECTORY = 31,                        // const char *
  SET_SYSTEM_AV_INFO = 32,                        // struct av_info
  SET_CONTROLLER_INFO = 35,                       // struct port_info[]
  GET_AUDIO_VIDEO_ENABLE = 47 | EXPERIMENTAL,     // int
  GET_TARGET_REFRESH_RATE = 50 | EXPERIMENTAL,    // float
  GET_CORE_OPTIONS_VERSION = 52,                  // unsigned
  SET_CORE_OPTIONS = 53,                          // struct option_definition[]
  GET_TARGET_SAMPLE_RATE = 81 | EXPERIMENTAL,     // unsigned
  GET_FLOAT_SAMPLES_CALLBACK = 85 | EXPERIMENTAL, // float_samples_callback *
};

enum { API_VERSION = 1, REGION_NTSC = 0, FORMAT_XRGB8888 = 1, VIDEO_ENABLED = 1, MOST_OPTION_VALUES = 128 };
enum { LOG_INFO = 1, LOG_ERROR = 3 };

enum { DEVICE_NONE, DEVICE_JOYPAD, DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_ANALOG = 5, DEVICE_KIND_MASK = 0xff };
enum { MOUSE_X, MOUSE_Y, MOUSE_LEFT, MOUSE_RIGHT, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN, MOUSE_MIDDLE };
/** Other keys have the ASCII code of their unshifted character. */
enum {
  KEY_PAUSE = 19, KEY_ESCAPE = 27, KEY_UP = 273, KEY_DOWN, KEY_RIGHT, KEY_LEFT, KEY_F1 = 282,
  KEY_RIGHT_SHIFT = 303, KEY_LEFT_SHIFT, KEY_RIGHT_CONTROL, KEY_LEFT_CONTROL, KEY_RIGHT_ALT, KEY_LEFT_ALT,
};

struct system_info {
  const char *name, *version, *extensions;
  bool needs_path, keeps_archives_shut;
};

struct av_info {
  struct {
    unsigned width, height, most_width, most_height;
    float aspect;
  } geometry;
  struct {
    double frame_rate, sample_rate;
  } timing;
};

struct game_info {
  const char *path;
  const void *data;
  size_t size;
  const char *meta;
};

struct message {
  const char *text;
  unsigned frames;
};

struct variable {
  const char *key, *value;
};

struct option_value {
  const char *value, *label;
};

struct option_definition {
  const char *key, *name, *help;
  struct option_value values[MOST_OPTION_VALUES];
  const char *usual;
};

struct input_descriptor {
  unsigned port, device, index, id;
  const char *label;
};

struct device_choice {
  const char *label;
  unsigned device;
};

struct port_info {
  const struct device_choice *choices;
  unsigned count;
};

#endif
