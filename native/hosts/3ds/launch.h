// What a homebrew loader wrote into the start of the program. An installed title sees the values in start.S.
#pragma once
#include <stdint.h>

typedef struct {
  uint32_t branch, signature;
  /** Non-zero when a homebrew loader started us. */
  uint32_t loader_handles;
  uint32_t applet_id, heap_hint, linear_heap_hint;
  /** A u32 count, then that many NUL-ended UTF-8 strings. */
  const char *arguments;
  uint32_t run_flags;
} LaunchBlock;

enum { RUN_FLAG_RETURN_TO_LAUNCHER = 4 };

extern const volatile LaunchBlock launch_block;
