// The frontend's callbacks, and the ways to tell the player something.
#ifndef FRONTEND_H
#define FRONTEND_H

#include "abi.h"

extern struct frontend {
  environment_callback *ask;
  video_callback *show;
  samples_callback *play;
  poll_callback *poll;
  input_callback *input;
} frontend;

enum { LONGEST_MESSAGE = 2048 };

/** A line for the log. */
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);
/** The same, on the screen too. Returns false, for the caller to return. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);
/** What the frontend answers to a request for a folder, or NULL. */
const char *frontend_folder(unsigned request);

#endif
