// Requests to APT, the service that passes the console between a title and HOME Menu. Only the first thread makes them.
#pragma once
#include "kernel.h"

typedef enum {
  SIGNAL_HOME = 1,
  SIGNAL_HOME_TOO,
  SIGNAL_MAY_WE_SLEEP,
  SIGNAL_SLEEP_CANCELLED,
  SIGNAL_GOING_TO_SLEEP,
  SIGNAL_AWAKE,
  SIGNAL_SHUTDOWN,
  SIGNAL_POWER,
  SIGNAL_POWER_WITHDRAWN,
  SIGNAL_TRY_TO_SLEEP,
  SIGNAL_CLOSE,
} Signal;

typedef enum {
  MESSAGE_NONE,
  MESSAGE_START,
  MESSAGE_RESPONSE = 3,
  MESSAGE_DSP_SLEEP = 8,
  MESSAGE_DSP_WAKE,
  MESSAGE_RESUME_AFTER_EXIT,
  MESSAGE_RESUME,
  MESSAGE_CLOSE,
  MESSAGE_ALL_CANCELLED,
  MESSAGE_RESUME_AFTER_POWER,
  MESSAGE_HOME_AGAIN,
  MESSAGE_CAPTURE,
  MESSAGE_OTHER_TITLE,
} Message;

/** Changes of hands that APT can be told to hold back. */
typedef enum { TRANSITION_HOME = 0x01, TRANSITION_START = 0x10 } Transition;

/** Where HOME Menu is to put its picture of the suspended title. */
typedef struct {
  uint32_t size, stereo;
  struct {
    uint32_t left_offset, right_offset, format;
  } top, bottom;
} Capture;

/** Signalled when a Signal, or a Message, is waiting. */
extern Handle applet_signal_event, applet_message_event;

void applet_open(void);
/** Goes back to whatever started the title, or just closes if the system asked for that. */
_Noreturn void applet_exit(bool system_asked);

bool applet_on_new_3ds(void);
Signal applet_take_signal(void);
/** Messages about the DSP are left in place: they are another program's to take. */
Message applet_take_message(void);

void applet_begin_waiting(void);
void applet_lock(Transition transition);
void applet_unlock(Transition transition);

void applet_answer_sleep(bool accept);
void applet_ready_to_sleep(void);
void applet_sleep_now(void);
void applet_sleep_if_shut(void);

void applet_prepare_for_home(void);
/** False while HOME Menu is not ready for it. */
bool applet_offer_capture(const Capture *capture);
void applet_confirm_capture(const Capture *capture);
void applet_jump_home(void);
