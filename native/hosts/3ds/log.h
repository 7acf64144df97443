// launch.log in the edition's folder. Each line is on the card before the next step, so a crash leaves its trail.
#pragma once
#include "bytes.h"
#include "kernel.h"

void log_open(void);
void log_close(void);

void log_line(const char *line);
#define LOG(...) log_line(JOIN(__VA_ARGS__).text)

/** For what the program needs before it can show an error: logs what the system refused, and crashes. */
void require(bool given, const char *what);
uint32_t granted(Answer answer, const char *what);
