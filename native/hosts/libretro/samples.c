// The resampler's inner loop (native/engine/audio/mix/resampler.ts): one vector product a sample.
#include "engine.h"

#ifdef REPLACE_resampleBlock
#include "avx2.h"

_Static_assert(ENGINE_TAPS * sizeof(int16_t) == sizeof(__m256i), "a row of taps is a vector");

AVX2 static inline __m256i products(const int16_t *source, const int16_t *taps, ptrdiff_t position) {
  const __m256i *row = (const __m256i *)taps + ((uint16_t)position >> (16 - ENGINE_PHASE_BITS));
  return _mm256_madd_epi16(_mm256_loadu_si256((const __m256i *)(source + (position >> 16))), _mm256_loadu_si256(row));
}

AVX2 static void resample(const int16_t *source, ptrdiff_t position, ptrdiff_t step, const int16_t *taps,
                          int16_t *out) {
  for (int i = 0; i < ENGINE_BLOCK; i += 4, position += 4 * step) {
    __m256i first = _mm256_hadd_epi32(products(source, taps, position), products(source, taps, position + step));
    __m256i second = _mm256_hadd_epi32(products(source, taps, position + 2 * step),
                                       products(source, taps, position + 3 * step));
    __m256i halves = _mm256_hadd_epi32(first, second);
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
    sums = _mm_srai_epi32(_mm_add_epi32(sums, _mm_set1_epi32(1 << (ENGINE_TAP_BITS - 1))), ENGINE_TAP_BITS);
    _mm_storel_epi64((__m128i *)(out + i), _mm_packs_epi32(sums, sums));
  }
}

void host_resampleBlock(int16_t *source, int32_t position, int32_t step, int16_t *taps, int16_t *out, int32_t at) {
  if (HAS_AVX2) resample(source, position, step, taps, out + at);
  else original_resampleBlock(source, position, step, taps, out, at);
}
#endif
