#include "dsp.h"

#include "bytes.h"
#include "ipc.h"

typedef enum { START, STOP, WAKE, SLEEP } Order;
enum { AUDIO_PIPE = 2, PIPE_INTERRUPT = 2, STRUCTURES = 15, STATE_WORDS = 0x840 };

static Handle session, frame_event, semaphore;
static const void *program;
static uint32_t program_size;
static bool running;
static Bank banks[2];
static uint16_t frame, saved_state[STATE_WORDS];

static void send_order(Order order) {
  const uint32_t message = order;
  IPC(session, 0x000D0082, AUDIO_PIPE, 4, SEND_COPY(1, &message, 4)); // WritePipe
}

static void set_semaphore(void) { IPC(session, 0x00070040, 0x4000); }

static void send_interrupts_to(Handle event) {
  IPC(session, 0x00150082, PIPE_INTERRUPT, AUDIO_PIPE, SEND_HANDLE(event));
}

static bool read_pipe(void *into, uint32_t size) {
  ipc_receive_into(into, size);
  Reply reply = IPC(session, 0x001000C0, AUDIO_PIPE, 0, size);
  return reply.result >= 0 && (uint16_t)reply.word[2] == size;
}

static void *locate(uint16_t dsp_address, uint32_t bank) {
  return (void *)IPC(session, 0x000C0040, dsp_address | bank << 16).word[2]; // ConvertAddress
}

static bool find_banks(void) {
  uint16_t count = 0, at[STRUCTURES];
  if (!read_pipe(&count, sizeof count) || count != STRUCTURES || !read_pipe(at, sizeof at)) return false;
  for (uint32_t i = 0; i < 2; i++) {
    banks[i] = (Bank){locate(at[0], i), locate(at[1], i), locate(at[2], i), locate(at[4], i), locate(at[5], i)};
  }
  return true;
}

static void unload(void) {
  send_interrupts_to(0);
  svc_close(frame_event);
  svc_close(semaphore);
  IPC(session, 0x00120000); // UnloadComponent
  running = false;
}

static bool wait_for_frame(int64_t nanoseconds) {
  if (!svc_wait(frame_event, nanoseconds)) return false;
  svc_clear_event(frame_event);
  return true;
}

static bool load(Order order) {
  Reply loaded = IPC(session, 0x001100C2, program_size, 0xFF, 0xFF, LEND_TO_READ(program, program_size));
  if (loaded.result < 0 || !(uint8_t)loaded.word[2]) return false;
  frame_event = svc_create_event(STAYS_SET).value;
  send_interrupts_to(frame_event);
  semaphore = IPC(session, 0x00160000).word[3]; // GetSemaphoreEvent
  IPC(session, 0x00170040, 0x2000);             // SetSemaphoreMask
  if (order == WAKE) {
    for (int i = 0; i < STATE_WORDS; i++) banks[0].state[i] = saved_state[i];
    store_barrier();
  }
  send_order(order);
  set_semaphore();
  // A damaged program never answers.
  running = wait_for_frame(MILLISECONDS(500)) && find_banks();
  if (!running) {
    unload();
    return false;
  }
  set_semaphore();
  frame = 4;
  dsp_end_frame();
  return true;
}

static void halt(Order order) {
  send_order(order);
  for (int tries = 0; tries < 100; tries++) {
    bool ready = (uint8_t)IPC(session, 0x00020040, 0).word[2];               // RecvDataIsReady
    if (ready && (uint16_t)IPC(session, 0x00010040, 0).word[2] == 1) break; // RecvData
    svc_sleep(MILLISECONDS(5));
  }
  if (order == SLEEP) {
    for (int i = 0; i < STATE_WORDS; i++) saved_state[i] = banks[0].state[i];
  }
  unload();
}

bool dsp_open(const void *bytes, uint32_t size) {
  program = bytes;
  program_size = size;
  session = service("dsp::DSP");
  if (!session) return false;
  IPC(session, 0x00120000); // UnloadComponent: the last title's may still be there.
  return load(START);
}

void dsp_close(void) {
  if (running) halt(STOP);
  if (session) svc_close(session);
}

void dsp_sleep(void) { halt(SLEEP); }
bool dsp_wake(void) { return load(WAKE); }

const Bank *dsp_begin_frame(void) {
  if (!wait_for_frame(MILLISECONDS(20))) return NULL;
  uint16_t finished = *banks[~frame & 1].counter;
  if (finished) frame = finished == 0xFFFF ? 2 : finished + 1;
  return &banks[frame & 1];
}

void dsp_end_frame(void) {
  *banks[frame & 1].counter = frame;
  frame++;
  store_barrier();
  svc_signal_event(semaphore);
}

void dsp_flush(const void *samples, uint32_t size) {
  IPC(session, 0x00130082, (uint32_t)samples, size, SEND_HANDLE(OWN_PROCESS));
}
