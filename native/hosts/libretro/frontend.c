#include "frontend.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine.h"

enum { MESSAGE_FRAMES = 600 };

struct frontend frontend;

EXPORT void retro_set_video_refresh(video_callback *show) { frontend.show = show; }
EXPORT void retro_set_audio_sample(sample_callback *play) { (void)play; }
EXPORT void retro_set_audio_sample_batch(samples_callback *play) { frontend.play = play; }
EXPORT void retro_set_input_poll(poll_callback *poll) { frontend.poll = poll; }
EXPORT void retro_set_input_state(input_callback *input) { frontend.input = input; }

static void say(int level, const char *format, va_list arguments) {
  // A frontend may show a message after the request has returned.
  static char shown[LONGEST_MESSAGE];
  char logged[LONGEST_MESSAGE], *text = level == LOG_ERROR ? shown : logged;
  vsnprintf(text, LONGEST_MESSAGE, format, arguments);
  log_callback *log = NULL;
  if (frontend.ask(GET_LOG_INTERFACE, &log) && log != NULL) log(level, "%s\n", text);
  else fprintf(stderr, "%s\n", text);
  if (level == LOG_ERROR) frontend.ask(SET_MESSAGE, &(struct message){text, MESSAGE_FRAMES});
}

void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(LOG_INFO, format, arguments);
  va_end(arguments);
}

bool complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(LOG_ERROR, format, arguments);
  va_end(arguments);
  return false;
}

const char *frontend_folder(unsigned request) {
  const char *folder = NULL;
  return frontend.ask(request, &folder) && folder != NULL && folder[0] != '\0' ? folder : NULL;
}

void host_log(const char *line) { note("%s", line); }
