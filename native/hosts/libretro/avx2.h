// Builds for x86-64 replace some of the engine's inner loops, and choose between the two versions as they run.
#ifndef AVX2_H
#define AVX2_H

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define HAS_AVX2 __builtin_cpu_supports("avx2")

#endif
