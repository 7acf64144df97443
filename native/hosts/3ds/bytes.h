// The little of a C library that the host and the engine need.
#pragma once
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);

size_t text_length(const char *text);

/** Text that is cut short if it does not fit. */
typedef struct {
  char text[640];
} Line;

/** Its arguments one after another. */
#define JOIN(...) join((const char *const[]){__VA_ARGS__, NULL})
Line join(const char *const *parts);
Line decimal(uint32_t number);
