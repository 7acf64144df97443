#pragma once

/** Logs an error and shows it until START is pressed. It needs neither the engine nor the heap. */
void fatal_show(const char *message);
