// Requests to the system's services.
#pragma once
#include "kernel.h"

/** A copy of the reply, as the next request overwrites the original. `word[1]` is the result. */
typedef union {
  uint32_t word[14];
  struct {
    uint32_t header;
    Result result;
  };
} Reply;

/** Sends a header and its words. A header that counts them wrongly does not compile. */
#define IPC(session, header, ...)                                                                                      \
  ({                                                                                                                   \
    const uint32_t request[] = {header, __VA_ARGS__};                                                                  \
    _Static_assert(sizeof request / 4 == 1 + ((header) >> 6 & 63) + ((header) & 63), "wrong word count");              \
    ipc_send(session, request, sizeof request);                                                                        \
  })

// Each of these is two words of a request.
#define SEND_HANDLE(handle) 0, (handle)
#define SEND_PROCESS_ID 0x20, 0
#define SEND_COPY(slot, bytes, size) (size) << 14 | (slot) << 10 | 2, (uint32_t)(bytes)
#define LEND_TO_READ(bytes, size) (size) << 4 | 0xA, (uint32_t)(bytes)
#define LEND_TO_WRITE(bytes, size) (size) << 4 | 0xC, (uint32_t)(bytes)

Reply ipc_send(Handle session, const uint32_t *request, size_t size);

/** Says where the bytes that come with this thread's next reply are to go. */
void ipc_receive_into(void *bytes, uint32_t size);

void services_open(void);

/** A session with a service, or 0. */
Handle service(const char *name);

/** Asks the process manager to end the program, for when there is no HOME Menu to do so. */
void services_request_end(void);
