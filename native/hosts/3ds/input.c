#include "input.h"

#include "foreground.h"
#include "ipc.h"
#include "log.h"
#include "memory.h"

typedef struct {
  uint32_t held, pressed, released;
  Stick stick;
} Sample;

/** A ring of eight samples follows, at an offset that depends on the service. */
typedef struct {
  int64_t wrapped_at, wrapped_before;
  uint32_t newest;
} Ring;

typedef struct {
  Handle session;
  SharedBlock block;
} Device;

static Device pad, extra;

static Device map_device(Handle session, Reply handles, int event_count) {
  if (handles.result < 0) return (Device){.session = session};
  for (int i = 0; i < event_count; i++) svc_close(handles.word[4 + i]);
  return (Device){session, shared_map(handles.word[3], READ_ONLY)};
}

void input_open(bool new_3ds) {
  Handle session = service("hid:USER");
  require(session, "the buttons");
  pad = map_device(session, IPC(session, 0x000A0000), 5);
  require(pad.block.memory, "the buttons' memory");

  session = new_3ds ? service("ir:rst") : 0;
  if (!session) return;
  Reply handles = IPC(session, 0x00010000);
  IPC(session, 0x00020080, 10, 0); // Initialize: a sample every 10 ms
  extra = map_device(session, handles, 1);
}

void input_close(void) {
  shared_unmap(pad.block);
  svc_close(pad.session);
  if (!extra.session) return;
  shared_unmap(extra.block);
  IPC(extra.session, 0x00030000); // Shutdown
  svc_close(extra.session);
}

static Sample newest(Device device, uint32_t samples_offset) {
  const volatile Ring *ring = device.block.memory;
  if (!ring) return (Sample){0};
  uint32_t index = ring->newest;
  bool unused = ring->wrapped_at == ring->wrapped_before || ring->wrapped_at < 0 || ring->wrapped_before < 0;
  if (index == 0 && unused) return (Sample){0};
  return ((const volatile Sample *)((const volatile char *)ring + samples_offset))[MIN(index, 7)];
}

Input input_read(void) {
  foreground_take();
  Sample main = newest(pad, 0x28), more = newest(extra, 0x18);
  foreground_give();
  return (Input){main.held | more.held, main.stick, more.stick};
}
