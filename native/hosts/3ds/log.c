#include "log.h"

#include "files.h"
#include "foreground.h"
#include "settings.h"

static File file;

void log_open(void) { file = file_create(edition_path("launch.log").text); }

void log_close(void) {
  file_close(file);
  file = (File){0};
}

void log_line(const char *text) {
  if (!file.handle) return;
  Line line = JOIN(text);
  size_t length = text_length(line.text);
  line.text[length] = '\n';
  IN_FOREGROUND(file_append(&file, line.text, length + 1));
}

void require(bool given, const char *what) {
  if (given) return;
  LOG("error: the system refused ", what);
  svc_panic();
}

uint32_t granted(Answer answer, const char *what) {
  require(answer.result >= 0, what);
  return answer.value;
}
