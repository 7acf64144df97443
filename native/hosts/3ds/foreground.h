// The right to use the card, the screens, the buttons and the DSP.
//
// The game's thread holds it for one short step at a time. The first thread takes it for as long as the title is
// behind HOME Menu, asleep or closing. So the system never waits for the engine, however long that computes, and the
// engine stops at its next call to the host.
#pragma once
#include "kernel.h"

/** A mutex, which a thread may take more than once. */
extern Handle foreground;

static inline void foreground_take(void) { svc_wait(foreground, FOREVER); }
static inline void foreground_give(void) { svc_release_mutex(foreground); }

#define IN_FOREGROUND(expression)                                                                                      \
  ({                                                                                                                   \
    foreground_take();                                                                                                 \
    __auto_type outcome = (expression);                                                                                \
    foreground_give();                                                                                                 \
    outcome;                                                                                                           \
  })
