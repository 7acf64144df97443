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

/** The newest entry of the ring at an offset in a device's block. Zeros, until there is one. */
static const volatile void *newest(Device device, uint32_t offset, uint32_t first_entry, uint32_t entry_size) {
  static const Sample nothing;
  if (!device.block.memory) return &nothing;
  const volatile char *block = device.block.memory;
  const volatile Ring *ring = (const volatile Ring *)(block + offset);
  uint32_t index = ring->newest;
  bool unused = ring->wrapped_at == ring->wrapped_before || ring->wrapped_at < 0 || ring->wrapped_before < 0;
  if (index == 0 && unused) return &nothing;
  return block + first_entry + entry_size * MIN(index, 7);
}

#define NEWEST(Entry, device, offset, first_entry)                                                                     \
  (*(const volatile Entry *)newest(device, offset, first_entry, sizeof(Entry)))

Input input_read(void) {
  foreground_take();
  Sample main = NEWEST(Sample, pad, 0, 0x28), more = NEWEST(Sample, extra, 0, 0x18);
  Touch touch = NEWEST(Touch, pad, 0xA8, 0xC8);
  foreground_give();
  return (Input){main.held | more.held, main.stick, more.stick, touch};
}

float input_slider(void) {
  float slider = *(const volatile float *)0x1FF81080;
  return slider > 0 ? MIN(slider, 1) : 0;
}
