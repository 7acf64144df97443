#include "ipc.h"

#include "bytes.h"
#include "log.h"

static Handle directory;

static uint32_t *thread_storage(void) {
  uint32_t *storage;
  __asm__("mrc p15, 0, %0, c13, c0, 3" : "=r"(storage));
  return storage;
}

Reply ipc_send(Handle session, const uint32_t *request, size_t size) {
  uint32_t *command = thread_storage() + 0x20;
  memcpy(command, request, size);
  Result delivery = svc_send_request(session);
  Reply reply = {.result = delivery};
  if (delivery >= 0) memcpy(&reply, command, sizeof reply);
  return reply;
}

void ipc_receive_into(void *bytes, uint32_t size) {
  const uint32_t slot[] = {SEND_COPY(0, bytes, size)};
  memcpy(thread_storage() + 0x60, slot, sizeof slot);
}

void services_open(void) {
  directory = granted(svc_connect("srv:"), "the service directory");
  IPC(directory, 0x00010002, SEND_PROCESS_ID); // RegisterClient
}

Handle service(const char *name) {
  uint32_t padded[2] = {0}, length = text_length(name);
  memcpy(padded, name, length);
  Reply reply = IPC(directory, 0x00050100, padded[0], padded[1], length, 0); // GetServiceHandle
  return reply.result < 0 ? 0 : reply.word[3];
}

void services_request_end(void) {
  enum { TERMINATE = 0x100, RELAUNCH = 0x3000 };
  Handle arrivals = IPC(directory, 0x00020000).word[3]; // EnableNotification
  IPC(directory, 0x00090040, TERMINATE);                // Subscribe
  IPC(directory, 0x000C0080, RELAUNCH, 0);              // PublishToSubscriber
  while (svc_wait(arrivals, MILLISECONDS(500))) {
    if (IPC(directory, 0x000B0000).word[2] == TERMINATE) break; // ReceiveNotification
  }
  svc_close(arrivals);
}
