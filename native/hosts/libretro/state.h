// Savestates: a header, the little that the host remembers, the engine's snapshot, and zeros up to one fixed size.
#ifndef STATE_H
#define STATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** What is left over from one frame to the next. */
extern struct carry {
  /** Of a sample, in parts of which a whole has as many as the frame rate has millihertz. */
  int32_t sample;
  /** Of a count of the mouse, in hundredths, across and down. */
  int32_t mouse[2];
} carry;

/** Works out the size of a state, once the engine has booted. */
bool open_states(void);
void close_states(void);
size_t state_size(void);
bool save_state(void *into, size_t size);
/** A state that is refused changes nothing. */
bool load_state(const void *from, size_t size);

#endif
