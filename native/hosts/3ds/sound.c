#include "sound.h"

#include "engine.h"
#include "files.h"
#include "foreground.h"
#include "heap.h"
#include "log.h"
#include "memory.h"
#include "voice.h"

#define PROGRAM_PATH "/3ds/dspfirm.cdc"

enum { BLOCK_SIZE = 4 * BLOCK_FRAMES, BLOCK_MICROSECONDS = 1000000 * BLOCK_FRAMES / DSP_RATE, BLOCKS = 32 };
enum { SPARE_BLOCKS = 3, SLOWEST_FRAME_MICROSECONDS = 100000, FRAMES_REMEMBERED = 120, LARGEST_PROGRAM = 1 << 20 };
/** A frame that moves this much is loading. Each request counts as some bytes more, for the time that it takes to start. */
enum { LOAD_BYTES = 32 << 10, REQUEST_BYTES = 8 << 10 };
_Static_assert(SLOWEST_FRAME_MICROSECONDS / BLOCK_MICROSECONDS + SPARE_BLOCKS + BLOCKS_IN_FLIGHT < BLOCKS,
               "a block in flight must not be mixed into");

static volatile enum { OFF, PLAYING, ASLEEP } state;
static Handle thread;
static int16_t *blocks[BLOCKS], *silence;
/** Blocks so far. Each count is written by one thread, and both threads run on one core. */
static volatile uint32_t mixed, taken;
/** Not while the engine boots, nor while its mixer is itself reading. */
static bool may_mix;
static uint32_t card_work;

static uint32_t next_block(void) { return linear_physical(taken == mixed ? silence : blocks[taken++ % BLOCKS]); }

static void feed_dsp(void) {
  bool set_up = false;
  while (state == PLAYING) {
    const Bank *bank = dsp_begin_frame();
    if (!bank) continue;
    if (!set_up) voice_set_up(bank);
    set_up = true;
    voice_supply(bank, next_block);
    dsp_end_frame();
  }
}

static void start_feeding(void) {
  static uint64_t stack[256];
  state = PLAYING;
  thread = granted(svc_create_thread(feed_dsp, stack + COUNT_OF(stack), PRIORITY_SOUND), "a thread for sound");
}

static void stop_feeding(void) {
  state = ASLEEP;
  svc_wait(thread, FOREVER);
  svc_close(thread);
}

/** Gives what is wrong, or NULL. */
static const char *start(void) {
  File file = file_open(PROGRAM_PATH);
  if (!file.handle) return "is missing";
  void *program = file.size <= LARGEST_PROGRAM ? heap_allocate(file.size) : NULL;
  bool read = program && file_read(file, 0, program, file.size);
  file_close(file);
  if (!read || !dsp_open(program, file.size)) {
    heap_free(program);
    return "did not start";
  }
  for (int i = 0; i < BLOCKS; i++) blocks[i] = engine_lend(linear_allocate(BLOCK_SIZE), 2 * BLOCK_FRAMES);
  silence = linear_allocate(BLOCK_SIZE);
  dsp_flush(silence, BLOCK_SIZE);
  start_feeding();
  return NULL;
}

const char *sound_open(void) {
  static Line reason;
  const char *problem = IN_FOREGROUND(start());
  if (!problem) {
    LOG("sound: on");
    return NULL;
  }
  reason = JOIN("no sound: sdmc:" PROGRAM_PATH " ", problem, ". Dump the DSP firmware from Luma3DS's Rosalina menu.");
  LOG(reason.text);
  return reason.text;
}

void sound_close(void) {
  if (state == PLAYING) stop_feeding();
  dsp_close();
}

void sound_sleep(void) {
  if (state != PLAYING) return;
  stop_feeding();
  dsp_sleep();
}

void sound_wake(void) {
  if (state != ASLEEP) return;
  if (dsp_wake()) start_feeding();
  else state = OFF;
}

/** Until the queue holds this much sound, and a little more. */
static void fill_queue(uint32_t microseconds) {
  // Counted once, so that a mixer slower than the DSP cannot keep the game here.
  int32_t wanted = microseconds / BLOCK_MICROSECONDS + SPARE_BLOCKS - (mixed - taken);
  may_mix = false;
  for (; wanted > 0 && state == PLAYING; wanted--) {
    int16_t *block = blocks[mixed % BLOCKS];
    engine_mix(block, BLOCK_FRAMES, DSP_RATE);
    if (engine_failure()) return;
    foreground_take();
    dsp_flush(block, BLOCK_SIZE);
    mixed++;
    foreground_give();
  }
  may_mix = true;
}

void sound_mix(uint32_t frame_microseconds) {
  static uint32_t slowest, frames_since;
  if (frame_microseconds >= slowest || ++frames_since > FRAMES_REMEMBERED) {
    slowest = MIN(frame_microseconds, SLOWEST_FRAME_MICROSECONDS);
    frames_since = 0;
  }
  fill_queue(slowest);
  card_work = 0;
}

void sound_keep_up(uint32_t bytes) {
  if (!may_mix) return;
  card_work = MIN(card_work + REQUEST_BYTES + bytes, LOAD_BYTES);
  if (card_work == LOAD_BYTES) fill_queue(SLOWEST_FRAME_MICROSECONDS);
}
