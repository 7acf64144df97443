#include "voice.h"

#define HEADPHONES (*(const volatile uint8_t *)0x1FF810C0)

enum { STEREO_PCM16 = 6, NO_INTERPOLATION = 0x0102, ID_COUNT = 0xFFFF };
enum { MASTER_HEADPHONES = 0x10000000, MASTER_SYNC_MODE = 0x10000 };
#define MASTER_EVERYTHING 0xFF0183C0u
enum {
  PLAYING = 0x00010000,
  INTERPOLATION = 0x00020000,
  RATE = 0x00040000,
  QUEUE = 0x00080000,
  FILTERS = 0x00400000,
  GAINS = 0x0E000000,
  SYNC = 0x10000000,
  RESET = 0x20000000,
  FIRST_BUFFER = 0x40200010,
};

/** Rises at each set-up. The DSP echoes it, which tells a fresh status from an old one. */
static uint16_t sync;
/** Blocks in flight have the ids from `oldest + 1`, which wrap past 0. */
static uint32_t oldest, in_flight, next_slot;

static void set_up_master(volatile Master *master) {
  master->volume = 1;
  master->buffer_count = 2;
  master->output = 1;
  master->clipping = 1;
  master->surround_depth = 0x7FFF;
  master->surround_position = 0;
  master->rear_ratio = 0x8000;
  for (int i = 0; i < 2; i++) {
    master->auxiliary_volumes[i] = 0;
    master->auxiliary_bypass[i] = 0;
    master->auxiliary_enable[i] = 0;
  }
  master->sync_mode = 0;
  master->changes |= MASTER_EVERYTHING;
  master->more_changes |= MASTER_SYNC_MODE;
}

void voice_set_up(const Bank *bank) {
  uint32_t reset = sync++ == 0 ? RESET : 0;
  set_up_master(bank->master);
  for (int i = 0; i < DSP_VOICES; i++) {
    volatile Voice *voice = &bank->voices[i];
    for (int gain = 0; gain < 12; gain++) voice->gains[gain] = gain < 2 ? 1 : 0;
    voice->rate = 1;
    voice->interpolation = NO_INTERPOLATION;
    voice->filters = 0;
    voice->playing = false;
    voice->sync = sync;
    voice->changes |= reset | GAINS | RATE | INTERPOLATION | FILTERS | PLAYING | SYNC;
  }
  oldest = in_flight = 0;
}

static void retire_blocks(const volatile VoiceStatus *status) {
  if (status->sync != sync) return;
  uint32_t current = status->current_id;
  if (current == 0 && status->flags >> 8) in_flight = 0; // The queue ran dry.
  uint32_t finished = (current - 1 + ID_COUNT - oldest) % ID_COUNT;
  if (current == 0 || finished >= in_flight) return;
  oldest = current - 1;
  in_flight -= finished;
}

static void play_first(volatile Voice *voice, uint32_t address, uint16_t id) {
  voice->start_position = 0;
  voice->first_address = swapped(address);
  voice->first_frames = swapped(BLOCK_FRAMES);
  voice->format = STEREO_PCM16;
  voice->first_flags = 0;
  voice->first_id = id;
  voice->playing = true;
  voice->changes |= FIRST_BUFFER | PLAYING;
  next_slot = 0;
}

static void play_next(volatile Voice *voice, uint32_t address, uint16_t id) {
  volatile QueuedBuffer *buffer = &voice->queue[next_slot];
  buffer->address = swapped(address);
  buffer->frames = swapped(BLOCK_FRAMES);
  buffer->flags = 0;
  buffer->id = id;
  voice->queue_changes |= 1 << next_slot;
  voice->changes |= QUEUE;
  next_slot = (next_slot + 1) % 4;
}

void voice_supply(const Bank *bank, uint32_t (*next_block)(void)) {
  bank->master->headphones = HEADPHONES;
  bank->master->changes |= MASTER_HEADPHONES;
  retire_blocks(bank->statuses);
  for (; in_flight < BLOCKS_IN_FLIGHT; in_flight++) {
    (in_flight == 0 ? play_first : play_next)(bank->voices, next_block(), (oldest + in_flight) % ID_COUNT + 1);
  }
}
