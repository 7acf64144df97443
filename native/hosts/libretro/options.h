// The core options.
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/** All that the frontend must be told of when it changes. */
struct format {
  int32_t width, height, sample_rate;
  /** Frames in a thousand seconds, so that a display's 59.94 is exact. */
  int32_t frame_millihertz;
};

extern struct settings {
  struct format format;
  int32_t mouse_percent;
  bool shows_frame_rate;
} settings;

void declare_options(void);
void read_options(void);
/** Sets those of the engine's options that the player has fixed. A menu or a state may have changed them since. */
void hold_engine_options(void);

#endif
