#include "bytes.h"

typedef uint32_t __attribute__((may_alias)) Word;
/** An ARM11 loads and stores single words at any address, but several at once only when they are aligned. */
typedef uint32_t __attribute__((may_alias, aligned(1))) LooseWord;
/** A cache line, which the compiler moves with LDM and STM. */
typedef struct __attribute__((may_alias)) {
  Word words[8];
} Burst;

/** Copies upwards, so `to` may overlap `from` when it is the lower. */
void *memcpy(void *to, const void *from, size_t size) {
  uint8_t *out = to;
  const uint8_t *in = from;
  if (size >= sizeof(Burst)) {
    for (; (uintptr_t)out & 3; size--) *out++ = *in++;
    if (((uintptr_t)in & 3) == 0) {
      for (; size >= sizeof(Burst); size -= sizeof(Burst), out += sizeof(Burst), in += sizeof(Burst)) {
        *(Burst *)out = *(const Burst *)in;
      }
    }
  }
  for (; size >= 4; size -= 4, out += 4, in += 4) *(LooseWord *)out = *(const LooseWord *)in;
  while (size--) *out++ = *in++;
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from >= size) return memcpy(to, from, size);
  uint8_t *out = to;
  const uint8_t *in = from;
  for (; size >= 4; size -= 4) *(LooseWord *)(out + size - 4) = *(const LooseWord *)(in + size - 4);
  while (size--) out[size] = in[size];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  uint8_t *out = to;
  for (; size && (uintptr_t)out & 3; size--) *out++ = byte;
  register Word a __asm__("r4") = (uint8_t)byte * 0x01010101u;
  register Word b __asm__("r5") = a, c __asm__("r6") = a, d __asm__("r7") = a;
  for (; size >= sizeof(Burst); size -= sizeof(Burst)) {
    __asm__ volatile("stm %0!, {r4-r7}\n\tstm %0!, {r4-r7}" : "+r"(out) : "r"(a), "r"(b), "r"(c), "r"(d) : "memory");
  }
  for (; size >= 4; size -= 4, out += 4) *(Word *)out = a;
  while (size--) *out++ = byte;
  return to;
}

int memcmp(const void *a, const void *b, size_t size) {
  const uint8_t *left = a, *right = b;
  for (size_t i = 0; i < size; i++) {
    if (left[i] != right[i]) return left[i] - right[i];
  }
  return 0;
}

size_t text_length(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

Line join(const char *const *parts) {
  Line line;
  size_t used = 0;
  for (; *parts; parts++) {
    for (const char *at = *parts; *at && used < sizeof line.text - 1; at++) line.text[used++] = *at;
  }
  line.text[used] = 0;
  return line;
}

Line decimal(uint32_t number) {
  char digits[11] = {0}, *first = digits + 10;
  do *--first = '0' + number % 10;
  while (number /= 10);
  return JOIN(first);
}
