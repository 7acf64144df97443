#include "applet.h"

#include "ipc.h"
#include "launch.h"
#include "log.h"

#define ID launch_block.applet_id
#define NO_ARGUMENT SEND_HANDLE(0), SEND_COPY(0, NULL, 0)

/** Sessions with APT are few and shared by every program, so each request has its own, under APT's lock. */
#define APT(...)                                                                                                       \
  ({                                                                                                                   \
    Handle session = begin_request();                                                                                  \
    Reply answer = IPC(session, __VA_ARGS__);                                                                          \
    end_request(session);                                                                                              \
    answer;                                                                                                            \
  })

Handle applet_signal_event, applet_message_event;
static Handle lock;

static Handle begin_request(void) {
  if (lock) svc_wait(lock, FOREVER);
  Handle session = service("APT:U");
  require(session, "the applet service");
  return session;
}

static void end_request(Handle session) {
  svc_close(session);
  if (lock) svc_release_mutex(lock);
}

void applet_open(void) {
  lock = APT(0x00010040, 0).word[5];     // GetLockHandle
  Reply events = APT(0x00020080, ID, 0); // Initialize
  require(events.result >= 0, "to register the title");
  applet_signal_event = events.word[3];
  applet_message_event = events.word[4];
  APT(0x00030040, 0); // Enable
}

bool applet_on_new_3ds(void) {
  Reply reply = APT(0x01020000);
  return reply.result >= 0 && (uint8_t)reply.word[2];
}

Signal applet_take_signal(void) {
  Reply reply = APT(0x000B0040, ID); // InquireNotification
  return reply.result < 0 ? 0 : reply.word[2];
}

Message applet_take_message(void) {
  static uint8_t body[0x1000];
  ipc_receive_into(body, sizeof body);
  Reply reply = APT(0x000E0080, ID, sizeof body); // GlanceParameter
  if (reply.result < 0) return MESSAGE_NONE;
  if (reply.word[6]) svc_close(reply.word[6]);
  Message message = reply.word[3];
  if (message == MESSAGE_DSP_SLEEP || message == MESSAGE_DSP_WAKE) return message;
  reply = APT(0x000D0080, ID, sizeof body); // ReceiveParameter
  if (reply.result >= 0 && reply.word[6]) svc_close(reply.word[6]);
  return message;
}

static void utility(uint32_t function, const void *input, uint32_t size) {
  static uint8_t output[4];
  ipc_receive_into(output, 1);
  APT(0x004B00C2, function, size, 1, SEND_COPY(1, input, size));
}

void applet_begin_waiting(void) { APT(0x00430040, ID); }
void applet_lock(Transition transition) { utility(5, (uint32_t[]){transition, true}, 8); }
void applet_unlock(Transition transition) { utility(7, (uint32_t[]){transition}, 4); }

void applet_answer_sleep(bool accept) { APT(0x003E0080, ID, accept); }
void applet_ready_to_sleep(void) { APT(0x003F0040, ID); }
void applet_sleep_now(void) { APT(0x00420080, 0, 0x40); }
void applet_sleep_if_shut(void) { utility(4, "", 1); }

/** HOME Menu's id, or 0 if it is not running. */
static uint32_t home_menu(void) {
  uint32_t id = APT(0x00050040, 0xFFFFFFFF).word[4]; // GetAppletManInfo
  Reply registered = APT(0x00090040, id);            // IsRegistered
  return registered.result >= 0 && (uint8_t)registered.word[2] ? id : 0;
}

void applet_prepare_for_home(void) { APT(0x002B0000); }

bool applet_offer_capture(const Capture *capture) {
  uint32_t menu = home_menu();
  return menu && APT(0x000C0104, ID, menu, MESSAGE_CAPTURE, sizeof *capture, SEND_HANDLE(0),
                     SEND_COPY(0, capture, sizeof *capture)).result >= 0; // SendParameter
}

void applet_confirm_capture(const Capture *capture) {
  APT(0x00400042, sizeof *capture, SEND_COPY(0, capture, sizeof *capture));
}

void applet_jump_home(void) { APT(0x002C0044, 0, NO_ARGUMENT); }

void applet_exit(bool system_asked) {
  static const uint8_t zeros[0x300];
  if (system_asked || !(launch_block.run_flags & RUN_FLAG_RETURN_TO_LAUNCHER)) {
    APT(0x00220040, 1);              // PrepareToCloseApplication
    APT(0x00270044, 0, NO_ARGUMENT); // CloseApplication
  } else if (home_menu()) {
    // The launcher runs in our own title's place, so a jump to ourselves starts it.
    APT(0x00310100, 2, 0, 0, 0); // PrepareToDoApplicationJump
    APT(0x00320084, 0x300, 0x20, SEND_COPY(0, zeros, 0x300), SEND_COPY(2, zeros, 0x20));
  } else {
    APT(0x00040040, ID); // Finalize
    services_request_end();
  }
  svc_exit_process();
}
