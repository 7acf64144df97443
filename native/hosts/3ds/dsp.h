// The sound processor: loading its program, and trading frames of settings with it.
#pragma once
#include "kernel.h"

enum { DSP_RATE = 32728, DSP_VOICES = 24 };

/** A 32-bit number with its halves exchanged, as the DSP keeps them. */
typedef uint32_t Swapped;
static inline Swapped swapped(uint32_t number) { return number << 16 | number >> 16; }

typedef struct {
  Swapped address, frames;
  uint16_t adpcm[3], flags, id, unused;
} QueuedBuffer;

typedef struct {
  /** A bit for each field that was written. The DSP clears them. */
  uint32_t changes;
  float gains[12], rate;
  uint16_t interpolation, filters, filter_settings[7], queue_changes;
  QueuedBuffer queue[4];
  uint32_t unused;
  uint16_t playing, sync;
  uint32_t start_position, also_unused;
  Swapped first_address, first_frames;
  uint16_t format, adpcm[3], first_flags, first_id;
} Voice;

typedef struct {
  /** The high byte is set when `current_id` has changed. */
  uint16_t flags, sync;
  Swapped position;
  uint16_t current_id, previous_id;
} VoiceStatus;

typedef struct {
  uint32_t changes;
  float volume, auxiliary_volumes[2];
  uint16_t buffer_count, unused[2], output, clipping, headphones, surround_depth, surround_position, also_unused;
  uint16_t rear_ratio, auxiliary_bypass[2], auxiliary_enable[2];
  uint8_t effects[0x90];
  uint16_t sync_mode, padding;
  uint32_t more_changes;
} Master;

_Static_assert(sizeof(Voice) == 0xC0 && sizeof(VoiceStatus) == 12 && sizeof(Master) == 0xC4, "the DSP's layout");

/** One of the two sets of structures, which the DSP and the program take in turns. */
typedef struct {
  volatile uint16_t *counter;
  volatile Voice *voices;
  volatile VoiceStatus *statuses;
  volatile Master *master;
  volatile uint16_t *state;
} Bank;

/** The program must stay in memory, as every wake-up loads it again. */
bool dsp_open(const void *program, uint32_t size);
void dsp_close(void);
void dsp_sleep(void);
bool dsp_wake(void);

/** Waits for the DSP's next frame and gives the bank to write, or NULL if none came. */
const Bank *dsp_begin_frame(void);
void dsp_end_frame(void);

/** Samples must be flushed before they are queued. */
void dsp_flush(const void *samples, uint32_t size);
