// The system calls that the host makes. Each must be listed in HOST_NEEDS (targets/3ds/host_settings.ts).
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Handle;
/** Negative is failure. A time-out, and a few file errors, are positive. */
typedef int32_t Result;
typedef struct {
  Result result;
  uint32_t value;
} Answer;

#define OWN_PROCESS 0xFFFF8001u
#define FOREVER (-1ll)
#define MILLISECONDS(n) ((n) * 1000000ll)
#define TICKS_PER_SECOND 268111856u
#define PAGE 0x1000u

/** Lower is more urgent. A thread runs until it blocks or a more urgent one wakes. The first thread has 0x30. */
typedef enum { PRIORITY_SOUND = 0x18, PRIORITY_GAME = 0x31 } Priority;
typedef enum { READ_ONLY = 1, READ_WRITE = 3 } Permission;
typedef enum { CLEARS_ITSELF, STAYS_SET } EventKind;

#define SVC(number, a, b, c, d, e)                                                                                     \
  ({                                                                                                                   \
    register uint32_t r0 __asm__("r0") = (uint32_t)(a), r1 __asm__("r1") = (uint32_t)(b);                              \
    register uint32_t r2 __asm__("r2") = (uint32_t)(c), r3 __asm__("r3") = (uint32_t)(d);                              \
    register uint32_t r4 __asm__("r4") = (uint32_t)(e);                                                                \
    __asm__ volatile("svc " #number : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) : "r"(r4) : "r12", "cc", "memory");       \
    (Answer){(Result)r0, r1};                                                                                          \
  })

static inline Answer svc_control_memory(uint32_t operation, uint32_t address, uint32_t size) {
  return SVC(0x01, operation, address, 0, size, READ_WRITE);
}
static inline _Noreturn void svc_exit_process(void) {
  for (;;) SVC(0x03, 0, 0, 0, 0, 0);
}
static inline Answer svc_create_thread(void (*run)(void), void *stack_top, Priority priority) {
  extern void thread_start(void);
  return SVC(0x08, priority, thread_start, run, stack_top, -2);
}
static inline void svc_sleep(int64_t nanoseconds) { SVC(0x0A, nanoseconds, nanoseconds >> 32, 0, 0, 0); }
static inline Answer svc_create_mutex(void) { return SVC(0x13, 0, false, 0, 0, 0); }
static inline void svc_release_mutex(Handle mutex) { SVC(0x14, mutex, 0, 0, 0, 0); }
static inline Answer svc_create_event(EventKind kind) { return SVC(0x17, 0, kind, 0, 0, 0); }
static inline void svc_signal_event(Handle event) { SVC(0x18, event, 0, 0, 0, 0); }
static inline void svc_clear_event(Handle event) { SVC(0x19, event, 0, 0, 0, 0); }
/** Pages for a service to read and write, which this program must then leave alone. */
static inline Answer svc_create_block(void *pages, uint32_t size) { return SVC(0x1E, READ_WRITE, pages, size, 0, 0); }
static inline Result svc_map_block(Handle block, uint32_t address, Permission permission) {
  return SVC(0x1F, block, address, permission, 0x10000000, 0).result;
}
static inline void svc_unmap_block(Handle block, const volatile void *address) { SVC(0x20, block, address, 0, 0, 0); }
static inline void svc_close(Handle handle) { SVC(0x23, handle, 0, 0, 0, 0); }
/** False if the time ran out. Waiting on a mutex takes it. */
static inline bool svc_wait(Handle handle, int64_t nanoseconds) {
  return SVC(0x24, handle, 0, nanoseconds, nanoseconds >> 32, 0).result == 0;
}
/** Waits for ever. Gives the index of the handle that was signalled. */
static inline uint32_t svc_wait_for_any(const Handle *handles, uint32_t count) {
  return SVC(0x25, -1, handles, count, false, -1).value;
}
static inline uint64_t svc_ticks(void) {
  Answer halves = SVC(0x28, 0, 0, 0, 0, 0);
  return (uint64_t)halves.value << 32 | (uint32_t)halves.result;
}
static inline Answer svc_connect(const char *port) { return SVC(0x2D, 0, port, 0, 0, 0); }
static inline Result svc_send_request(Handle session) { return SVC(0x32, session, 0, 0, 0, 0).result; }
static inline Answer svc_resource_limits(void) { return SVC(0x38, 0, OWN_PROCESS, 0, 0, 0); }
static inline void svc_resource_limit(int64_t *value, Handle limits, const uint32_t *resource) {
  SVC(0x39, value, limits, resource, 1, 0);
}
static inline void svc_resource_use(int64_t *value, Handle limits, const uint32_t *resource) {
  SVC(0x3A, value, limits, resource, 1, 0);
}
static inline _Noreturn void svc_panic(void) {
  for (;;) SVC(0x3C, 0, 0, 0, 0, 0);
}

/** Finishes earlier stores before another processor is told to look at them. */
static inline void store_barrier(void) { __asm__ volatile("mcr p15, 0, %0, c7, c10, 4" : : "r"(0) : "memory"); }
