// The loops that touch every pixel, with AVX2 where the processor has it. Its gathers were slower than plain loads on
// AMD's Zen 3, so none is used.
#include "pixels.h"

#include <string.h>

#include "engine.h"

typedef void tile_turner(const int32_t *from, int32_t *to, ptrdiff_t width, ptrdiff_t height);

/** The last tiles overlap those before them. A band of rows at a time keeps both frames in the cache. */
static inline __attribute__((always_inline)) void
turn_tiles(const int32_t *columns, int32_t *rows, ptrdiff_t width, ptrdiff_t height, int side, tile_turner *turn) {
  for (ptrdiff_t top = 0; top < height; top += side) {
    if (top > height - side) top = height - side;
    const int32_t *from = columns + height - top - side;
    int32_t *to = rows + top * width;
    turn(from + (width - side) * height, to + width - side, width, height);
    for (int32_t *last = to + width - side; to < last; to += side, from += side * height) turn(from, to, width, height);
  }
}

typedef int32_t four __attribute__((vector_size(16), aligned(4), may_alias));

static inline void turn_four(const int32_t *from, int32_t *to, ptrdiff_t width, ptrdiff_t height) {
  four a = *(const four *)from, b = *(const four *)(from + height);
  four c = *(const four *)(from + 2 * height), d = *(const four *)(from + 3 * height);
  four low_ac = {a[0], c[0], a[1], c[1]}, high_ac = {a[2], c[2], a[3], c[3]};
  four low_bd = {b[0], d[0], b[1], d[1]}, high_bd = {b[2], d[2], b[3], d[3]};
  *(four *)to = (four){high_ac[2], high_bd[2], high_ac[3], high_bd[3]};
  *(four *)(to + width) = (four){high_ac[0], high_bd[0], high_ac[1], high_bd[1]};
  *(four *)(to + 2 * width) = (four){low_ac[2], low_bd[2], low_ac[3], low_bd[3]};
  *(four *)(to + 3 * width) = (four){low_ac[0], low_bd[0], low_ac[1], low_bd[1]};
}

#ifdef REPLACE_drawWallRun
#include "avx2.h"

/** Four rows of eight columns. */
AVX2 static inline void turn_half(const int32_t *from, int32_t *to, ptrdiff_t width, ptrdiff_t height) {
#define PAIR(column) \
  _mm256_loadu2_m128i((const __m128i *)(from + (column + 4) * height), (const __m128i *)(from + column * height))
  __m256i a = PAIR(0), b = PAIR(1), c = PAIR(2), d = PAIR(3);
  __m256i low_ac = _mm256_unpacklo_epi32(a, c), high_ac = _mm256_unpackhi_epi32(a, c);
  __m256i low_bd = _mm256_unpacklo_epi32(b, d), high_bd = _mm256_unpackhi_epi32(b, d);
  _mm256_storeu_si256((__m256i *)to, _mm256_unpackhi_epi32(high_ac, high_bd));
  _mm256_storeu_si256((__m256i *)(to + width), _mm256_unpacklo_epi32(high_ac, high_bd));
  _mm256_storeu_si256((__m256i *)(to + 2 * width), _mm256_unpackhi_epi32(low_ac, low_bd));
  _mm256_storeu_si256((__m256i *)(to + 3 * width), _mm256_unpacklo_epi32(low_ac, low_bd));
}

AVX2 static inline void turn_eight(const int32_t *from, int32_t *to, ptrdiff_t width, ptrdiff_t height) {
  turn_half(from + 4, to, width, height);
  turn_half(from, to + 4 * width, width, height);
}

AVX2 static void turn_by_eights(const int32_t *columns, int32_t *rows, int32_t width, int32_t height) {
  turn_tiles(columns, rows, width, height, 8, turn_eight);
}

/** As in native/engine/render/runs.ts, a wall's position has its row in the top seven bits, and a post's is 16.16. */
enum { LANES = 8, WALL_ROWS = 128, ROW_SHIFT = 25, POST_SHIFT = 16, SHORTEST_RUN = 32 };

/** The colours of the rows that a run crosses, from its first. */
static int32_t lit[WALL_ROWS + LANES];

static inline void light(int32_t *into, const uint8_t *texels, ptrdiff_t count, const int32_t *colours) {
#pragma GCC unroll 4
  for (ptrdiff_t i = 0; i < count; i++) into[i] = colours[texels[i]];
}

AVX2 static inline void stretch_eight(int32_t *lowest, __m256i positions, uint32_t position) {
  __m256i rows = _mm256_srli_epi32(positions, ROW_SHIFT);
  __m256i first = _mm256_permutevar8x32_epi32(rows, _mm256_set1_epi32(7));
  __m256i near = _mm256_loadu_si256((const __m256i *)(lit + (position >> ROW_SHIFT)));
  _mm256_storeu_si256((__m256i *)lowest, _mm256_permutevar8x32_epi32(near, _mm256_sub_epi32(rows, first)));
}

/** Eight pixels of a magnified run cross at most eight rows, so one shuffle of `lit` gives them all. */
AVX2 static void stretch(int32_t *top, int32_t count, uint32_t position, uint32_t step) {
  __m256i steps = _mm256_mullo_epi32(_mm256_set1_epi32(step), _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
  __m256i positions = _mm256_add_epi32(_mm256_set1_epi32(position), steps), leap = _mm256_set1_epi32(LANES * step);
  int32_t *last = top + 1 - count;
  uint32_t to_last = (count - LANES) * step;
  stretch_eight(last, _mm256_add_epi32(positions, _mm256_set1_epi32(to_last)), position + to_last);
  for (int32_t *lowest = top + 1 - LANES; lowest > last; lowest -= LANES) {
    stretch_eight(lowest, positions, position);
    positions = _mm256_add_epi32(positions, leap);
    position += LANES * step;
  }
}

/** Lighting each row first pays only if it covers two pixels or more. */
static inline bool is_worth_stretching(int32_t count, uint32_t step, int shift) {
  return count >= SHORTEST_RUN && step <= 1u << (shift - 1) && HAS_AVX2;
}

void host_drawWallRun(int32_t *pixels, int32_t at, int32_t stride, int32_t count, const uint8_t *texels,
                      int32_t position, int32_t step, int32_t *colours) {
  if (!is_worth_stretching(count, step, ROW_SHIFT)) {
    original_drawWallRun(pixels, at, stride, count, texels, position, step, colours);
    return;
  }
  uint32_t row = (uint32_t)position >> ROW_SHIFT, part = position & ((1 << ROW_SHIFT) - 1);
  ptrdiff_t crossed = ((part + (uint64_t)step * (count - 1)) >> ROW_SHIFT) + 1, unwrapped = WALL_ROWS - row;
  light(lit, texels + row, crossed < unwrapped ? crossed : unwrapped, colours);
  light(lit + unwrapped, texels, (crossed < WALL_ROWS ? crossed : WALL_ROWS) - unwrapped, colours);
  if (crossed > WALL_ROWS) memcpy(lit + WALL_ROWS, lit, LANES * sizeof *lit);
  stretch(pixels + at, count, part, step);
}

void host_drawPostRun(int32_t *pixels, int32_t at, int32_t stride, int32_t count, const uint8_t *bytes,
                      int32_t position, int32_t step, int32_t *colours) {
  uint32_t part = position & 0xffff, crossed = ((part + (uint32_t)step * (count - 1)) >> POST_SHIFT) + 1;
  if (!is_worth_stretching(count, step, POST_SHIFT) || crossed > WALL_ROWS) {
    original_drawPostRun(pixels, at, stride, count, bytes, position, step, colours);
    return;
  }
  light(lit, bytes + ((uint32_t)position >> POST_SHIFT), crossed, colours);
  stretch(pixels + at, count, part << (ROW_SHIFT - POST_SHIFT), step << (ROW_SHIFT - POST_SHIFT));
}

/** A flat position is x and y in 6.10, x in the high half. The vectors find the texels' places, and no more. */
AVX2 static void draw_flat(int32_t *pixel, ptrdiff_t stride, int32_t count, const uint8_t *texels, uint32_t position,
                           uint32_t step, const int32_t *colours) {
  __m256i steps = _mm256_mullo_epi32(_mm256_set1_epi32(step), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  __m256i positions = _mm256_add_epi32(_mm256_set1_epi32(position), steps), leap = _mm256_set1_epi32(LANES * step);
  // In memory, a place is one instruction away; in a vector's lane it is two.
  volatile union {
    __m256i all;
    uint32_t each[LANES];
  } places;
  for (;; count -= LANES, positions = _mm256_add_epi32(positions, leap)) {
    places.all = _mm256_madd_epi16(_mm256_srli_epi16(positions, 10), _mm256_set1_epi32(64 << 16 | 1));
    if (count < LANES) break;
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) pixel[i * stride] = colours[texels[places.each[i]]];
    pixel += LANES * stride;
  }
  for (int i = 0; i < count; i++) pixel[i * stride] = colours[texels[places.each[i]]];
}

void host_drawFlatRun(int32_t *pixels, int32_t at, int32_t stride, int32_t count, const uint8_t *texels,
                      int32_t position, int32_t step, int32_t *colours) {
  if (count >= SHORTEST_RUN && HAS_AVX2) draw_flat(pixels + at, stride, count, texels, position, step, colours);
  else original_drawFlatRun(pixels, at, stride, count, texels, position, step, colours);
}
#endif

void columns_to_rows(const int32_t *columns, int32_t *rows, int32_t width, int32_t height) {
#ifdef REPLACE_drawWallRun
  if (HAS_AVX2) {
    turn_by_eights(columns, rows, width, height);
    return;
  }
#endif
  turn_tiles(columns, rows, width, height, 4, turn_four);
}
