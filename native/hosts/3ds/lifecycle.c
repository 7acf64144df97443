#include "lifecycle.h"

#include "applet.h"
#include "foreground.h"
#include "ipc.h"
#include "log.h"
#include "screen.h"
#include "sound.h"
#include "wireless.h"

static enum { BEHIND, IN_FRONT, LEAVING } place;
static bool asleep, closing, home_pressed, power_pressed;

/** 804 MHz and the L2 cache. The system forgets them whenever the title is suspended. */
static void speed_up(void) {
  Handle power = applet_on_new_3ds() ? service("ptm:sysm") : 0;
  if (!power) return;
  IPC(power, 0x08180040, 3);
  svc_close(power);
}

static void fall_asleep(void) {
  if (!asleep) foreground_take();
  asleep = true;
  wireless_close();
  if (place != BEHIND) sound_sleep();
  applet_ready_to_sleep();
}

static void wake_from_sleep(void) {
  if (!asleep) return;
  asleep = false;
  if (place != BEHIND) {
    sound_wake();
    screens_light();
  }
  foreground_give();
}

static void answer_signal(void) {
  switch (applet_take_signal()) {
    case SIGNAL_HOME:
    case SIGNAL_HOME_TOO: home_pressed = place == IN_FRONT; break;
    case SIGNAL_POWER: power_pressed = true; break;
    case SIGNAL_POWER_WITHDRAWN: power_pressed = false; break;
    case SIGNAL_MAY_WE_SLEEP: applet_answer_sleep(!closing && place != LEAVING); break;
    case SIGNAL_GOING_TO_SLEEP: fall_asleep(); break;
    case SIGNAL_AWAKE: wake_from_sleep(); break;
    case SIGNAL_TRY_TO_SLEEP: applet_sleep_now(); break;
    case SIGNAL_SHUTDOWN:
    case SIGNAL_CLOSE: closing = true; break;
    case SIGNAL_SLEEP_CANCELLED: break;
  }
}

/** Answers one signal and gives false, or gives true once `handle` is signalled. */
static bool wait_for(Handle handle) {
  if (svc_wait_for_any((Handle[]){applet_signal_event, handle}, 2) == 1) return true;
  answer_signal();
  return false;
}

static Message next_message(void) {
  while (!wait_for(applet_message_event)) {}
  return applet_take_message();
}

static Message wait_for_wake_up(void) {
  applet_begin_waiting();
  if (place == LEAVING) applet_sleep_if_shut();
  place = BEHIND;
  Message message;
  // The DSP is already asleep here, so messages about it need nothing done.
  do message = next_message();
  while (message != MESSAGE_START && (message < MESSAGE_RESUME_AFTER_EXIT || message == MESSAGE_CAPTURE));
  place = IN_FRONT;
  closing |= message == MESSAGE_CLOSE;
  home_pressed = power_pressed = false;
  speed_up();
  if (message != MESSAGE_HOME_AGAIN) {
    applet_unlock(TRANSITION_START);
    applet_sleep_if_shut();
  }
  return message;
}

static void hand_over_to_home_menu(void) {
  place = LEAVING;
  wireless_close();
  applet_answer_sleep(false);
  applet_prepare_for_home();
  Capture capture = screens_prepare_capture();
  while (!applet_offer_capture(&capture)) {
    if (svc_wait(applet_signal_event, MILLISECONDS(10))) answer_signal();
    if (closing) return;
  }
  while (next_message() != MESSAGE_RESPONSE) {}
  applet_confirm_capture(&capture);
  sound_sleep();
  screens_release();
  applet_jump_home();

  Message message = wait_for_wake_up();
  if (message != MESSAGE_CLOSE) screens_reclaim();
  if (message != MESSAGE_CLOSE && message != MESSAGE_ALL_CANCELLED && message != MESSAGE_OTHER_TITLE) sound_wake();
  home_pressed = message == MESSAGE_HOME_AGAIN;
  if (home_pressed) applet_lock(TRANSITION_HOME);
  else applet_unlock(TRANSITION_HOME);
  applet_sleep_if_shut();
}

bool lifecycle_begin(void) {
  wait_for_wake_up();
  return !closing;
}

bool lifecycle_run(Handle game_thread) {
  while (!closing) {
    if ((home_pressed || power_pressed) && !asleep) {
      foreground_take();
      hand_over_to_home_menu();
      if (closing) return true;
      foreground_give();
    } else if (asleep) {
      svc_wait(applet_signal_event, FOREVER);
      answer_signal();
    } else if (wait_for(game_thread)) {
      break;
    }
  }
  foreground_take();
  return closing;
}
