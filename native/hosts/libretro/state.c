#include "state.h"

#include <stdlib.h>
#include <string.h>

#include "engine.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a state is written as it lies in memory");

enum { MAGIC = 0x524c5344, VERSION = 1 };

struct header {
  uint32_t magic, version;
  struct carry carry;
  int32_t snapshot_size;
  uint32_t checksum;
};

/** Most of a state is zeros, which are written and checked this many at a time. */
typedef uint64_t lane __attribute__((vector_size(16), aligned(1), may_alias));
enum { STRIDE = 16 * sizeof(lane) };

struct carry carry;

/** The engine's arrays have their length before them, so it cannot be given the frontend's memory. */
static struct {
  int32_t length;
  uint8_t bytes[];
} *snapshot;
static int32_t snapshot_room;

bool open_states(void) {
  snapshot_room = engine_snapshotLimit();
  snapshot = malloc(sizeof *snapshot + snapshot_room);
  return snapshot != NULL;
}

void close_states(void) {
  free(snapshot);
  snapshot = NULL;
}

size_t state_size(void) { return snapshot != NULL ? sizeof(struct header) + snapshot_room : 0; }

static uint32_t checksum_of(const struct header *header) {
  uint32_t sum = 1;
  for (size_t i = 0; i < offsetof(struct header, checksum); i++) sum = sum * 257 + ((const uint8_t *)header)[i];
  return sum;
}

/** memset would use `rep stosb`, which cachegrind counts once a byte, and that would bury the rest of the figure. */
static void zero(uint8_t *bytes, size_t count) {
  for (; count >= STRIDE; bytes += STRIDE, count -= STRIDE) {
#pragma GCC unroll 16
    for (size_t i = 0; i < STRIDE / sizeof(lane); i++) ((volatile lane *)bytes)[i] = (lane){0};
  }
  memset(bytes, 0, count);
}

static bool is_zero(const uint8_t *bytes, size_t count) {
  lane seen = {0};
  for (; count >= STRIDE; bytes += STRIDE, count -= STRIDE) {
#pragma GCC unroll 16
    for (size_t i = 0; i < STRIDE / sizeof(lane); i++) seen |= ((const lane *)bytes)[i];
  }
  while (count > 0) seen[0] |= bytes[--count];
  return (seen[0] | seen[1]) == 0;
}

typedef uint32_t word __attribute__((aligned(1), may_alias));

/** The engine's own loops go a byte at a time, having no other way. Its checksum is sum * 31 + word. */
static int32_t copy_words(word *into, const word *from, int32_t count) {
  enum { SQUARE = 31 * 31, CUBE = 31 * SQUARE, FOURTH = 31 * CUBE };
  uint32_t sum = count;
  for (const word *end = from + (count & ~3); from < end; from += 4, into += 4) {
    sum = sum * FOURTH + from[0] * CUBE + from[1] * SQUARE + from[2] * 31 + from[3];
    *(lane *)into = *(const lane *)from;
  }
  for (int i = 0; i < (count & 3); i++) sum = sum * 31 + (into[i] = from[i]);
  return (int32_t)sum;
}

int32_t host_packWords(int32_t *words, int32_t count, uint8_t *into, int32_t at) {
  return copy_words((word *)(into + at), (const word *)words, count);
}

int32_t host_unpackWords(const uint8_t *from, int32_t at, int32_t *words, int32_t count) {
  return copy_words((word *)words, (const word *)(from + at), count);
}

bool save_state(void *into, size_t size) {
  if (size < state_size()) return false;
  int32_t used = engine_saveSnapshot(engine_lend(snapshot->bytes, snapshot_room));
  if (used == 0) return false;
  struct header header = {MAGIC, VERSION, carry, used, 0};
  header.checksum = checksum_of(&header);
  uint8_t *body = (uint8_t *)memcpy(into, &header, sizeof header) + sizeof header;
  memcpy(body, snapshot->bytes, used);
  zero(body + used, size - sizeof header - used);
  return true;
}

bool load_state(const void *from, size_t size) {
  struct header header;
  if (size < state_size()) return false;
  memcpy(&header, from, sizeof header);
  const uint8_t *body = (const uint8_t *)from + sizeof header;
  int32_t used = header.snapshot_size;
  if (header.magic != MAGIC || header.version != VERSION || header.checksum != checksum_of(&header)) return false;
  if (used < 0 || used > snapshot_room || !is_zero(body + used, snapshot_room - used)) return false;
  memcpy(snapshot->bytes, body, used);
  if (!engine_loadSnapshot(engine_lend(snapshot->bytes, used))) return false;
  // The checksum finds damage. These keep a forged state within bounds.
  carry = (struct carry){header.carry.sample & 0xfffff, {header.carry.mouse[0] % 100, header.carry.mouse[1] % 100}};
  return true;
}
