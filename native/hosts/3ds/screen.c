#include "screen.h"

#include "foreground.h"
#include "ipc.h"
#include "lcd.h"
#include "log.h"
#include "memory.h"

enum { RGB565 = 2, STEREO = 0x20, NOT_STEREO = 0x40, IN_LINEAR_MEMORY = 0x100, STRIDE = 2 * SCREEN_HEIGHT };
enum { FIRST_CLIENT = 0x2A07, INTERRUPT_RING = 0x34 };

/** What a screen is to show, in the display service's shared block. */
typedef struct {
  /** Byte 0 picks the record. Byte 1 is set until a refresh has applied it. */
  uint32_t state;
  struct {
    uint32_t number;
    const uint16_t *left, *right;
    uint32_t stride, format, number_again, unused;
  } records[2];
  uint32_t padding;
} Presentation;

/** Each of the service's four clients has its own slot in every array. */
typedef struct {
  struct {
    /** Bytes: read position, count, error. */
    uint32_t state, rest[15];
  } interrupts[4];
  uint8_t unused[0x100];
  Presentation presentations[4][2];
  uint8_t more_unused[0x400];
  struct {
    uint32_t state, rest[127];
  } commands[4];
} Shared;

static struct {
  const uint32_t size;
  uint16_t *buffers[2];
  /** The buffer last presented, and how. */
  uint32_t front;
  Depth depth;
} screens[] = {[TOP_SCREEN] = {.size = TOP_WIDTH * STRIDE}, [BOTTOM_SCREEN] = {.size = BOTTOM_WIDTH * STRIDE}};
static uint16_t *right_eyes[2];

static Handle session, interrupt_event;
static SharedBlock block;
static volatile Shared *shared;
static uint8_t slot;
static bool has_rights;

static bool swap_word(volatile uint32_t *word, uint32_t *seen, uint32_t wanted) {
  return __atomic_compare_exchange_n(word, seen, wanted, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

/** Nothing is sent to the GPU, so the only interrupts are refreshes, and the queue need only be emptied. */
static void discard_interrupts(void) {
  volatile uint32_t *state = &shared->interrupts[slot].state;
  uint32_t seen = *state;
  while (!swap_word(state, &seen, (seen & 0xFF000000) | ((seen & 0xFF) + (seen >> 8 & 0xFF)) % INTERRUPT_RING)) {}
}

static bool is_pending(Screen screen) { return shared->presentations[slot][screen].state & 0xFF00; }

/** Waits for one refresh at most. Gives whether the screen has taken what was last presented. */
static bool settle(Screen screen) {
  svc_clear_event(interrupt_event);
  discard_interrupts();
  if (is_pending(screen)) svc_wait(interrupt_event, MILLISECONDS(50));
  return !is_pending(screen);
}

static void flush(const uint16_t *pixels, uint32_t size) {
  IPC(session, 0x00080082, (uint32_t)pixels, size, SEND_HANDLE(OWN_PROCESS)); // FlushDataCache
}

static void present(Screen screen) {
  uint32_t number = screens[screen].front;
  Depth depth = screens[screen].depth;
  const uint16_t *left = screens[screen].buffers[number], *right = depth == TWO_PICTURES ? right_eyes[number] : left;
  uint32_t format = RGB565 | IN_LINEAR_MEMORY | (screen == BOTTOM_SCREEN ? 0 : depth == FLAT ? NOT_STEREO : STEREO);
  flush(left, screens[screen].size);
  if (right != left) flush(right, screens[screen].size);

  volatile Presentation *presentation = &shared->presentations[slot][screen];
  uint32_t seen = presentation->state, spare = ~seen & 1;
  presentation->records[spare] = (__typeof__(presentation->records[0])){number, left, right, STRIDE, format, number, 0};
  store_barrier();
  while (!swap_word(&presentation->state, &seen, (seen & 0xFFFF0000) | 0x100 | spare)) {}
}

static void present_both(void) {
  present(TOP_SCREEN);
  present(BOTTOM_SCREEN);
  for (int tries = 0; tries < 4 && !(settle(TOP_SCREEN) && settle(BOTTOM_SCREEN)); tries++) {}
}

static void take_rights(void) {
  has_rights = IPC(session, 0x00160042, 0, SEND_HANDLE(OWN_PROCESS)).result >= 0;
  require(has_rights, "the screens");
}

static void force_black(bool black) { IPC(session, 0x000B0040, black); }

void screens_open(void) {
  for (Screen screen = TOP_SCREEN; screen <= BOTTOM_SCREEN; screen++) {
    for (int i = 0; i < 2; i++) screens[screen].buffers[i] = linear_allocate(screens[screen].size);
  }
  for (int i = 0; i < 2; i++) right_eyes[i] = linear_allocate(screens[TOP_SCREEN].size);
  session = service("gsp::Gpu");
  require(session, "the display service");
  take_rights();
  interrupt_event = granted(svc_create_event(CLEARS_ITSELF), "an event");
  Reply queue = IPC(session, 0x00130042, 1, SEND_HANDLE(interrupt_event)); // RegisterInterruptRelayQueue
  require(queue.result >= 0, "the display's interrupts");
  if (queue.result == FIRST_CLIENT) lcd_set_up(session);
  slot = queue.word[2];
  block = shared_map(queue.word[4], READ_WRITE);
  shared = block.memory;
  require(shared, "the display's memory");
  shared->commands[slot].state = 0;
  present_both();
  force_black(false);
}

void screens_close(void) {
  if (has_rights) {
    settle(TOP_SCREEN);
    force_black(true);
  }
  shared_unmap(block);
  IPC(session, 0x00140000); // UnregisterInterruptRelayQueue
  if (has_rights) screens_release();
  svc_close(interrupt_event);
  svc_close(session);
}

uint16_t *screen_begin_frame(Screen screen) {
  while (!IN_FOREGROUND(settle(screen))) {}
  return screens[screen].buffers[!screens[screen].front];
}

uint16_t *screen_right_eye(void) { return right_eyes[!screens[TOP_SCREEN].front]; }

void screen_end_frame(Screen screen, Depth depth) {
  foreground_take();
  screens[screen].depth = depth;
  screens[screen].front ^= 1;
  present(screen);
  foreground_give();
}

void screens_light(void) {
  if (has_rights) force_black(false);
}

Capture screens_prepare_capture(void) {
  settle(TOP_SCREEN);
  IPC(session, 0x00190000);               // SaveVramSysArea
  Reply shown = IPC(session, 0x00180000); // ImportDisplayCaptureInfo
  static const uint8_t pixel_sizes[8] = {4, 3, 2, 2, 2};
  Capture capture = {.stereo = (shown.word[4] & STEREO) != 0};
  capture.top.format = shown.word[4] & 7;
  capture.bottom.format = shown.word[8] & 7;
  // The pictures become textures 256 pixels high: the bottom one first, then one for each eye.
  uint32_t top_column = 256 * pixel_sizes[capture.top.format];
  capture.top.left_offset = BOTTOM_WIDTH * 256 * pixel_sizes[capture.bottom.format];
  capture.top.right_offset = capture.top.left_offset + (capture.stereo ? TOP_WIDTH * top_column : 0);
  capture.size = capture.top.right_offset + 512 * top_column;
  return capture;
}

void screens_release(void) {
  IPC(session, 0x00170000);
  has_rights = false;
}

void screens_reclaim(void) {
  take_rights();
  IPC(session, 0x001A0000); // RestoreVramSysArea
  present_both();
}
