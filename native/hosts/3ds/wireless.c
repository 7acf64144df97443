#include "wireless.h"

#include "bytes.h"
#include "engine.h"
#include "foreground.h"
#include "ipc.h"
#include "log.h"
#include "memory.h"

enum { GAME_ID = 0x0D001F10, DATA_CHANNEL = 1, BIND_ID = 2, RECEIVE_BUFFER = 0x2E30, BROADCAST = 0xFFFF };
enum { SCAN_HEADER = 0x0C, BEACON_AT = 0x1C, BEACON_HEADER = 12, VENDOR_TAG = 0xDD, TAG_COPIED = 0x1F };

static const char PASSPHRASE[] = "Doomsmith wireless";
static const uint8_t NETWORK_TAG[4] = {0x00, 0x1F, 0x32, 0x15};

typedef struct {
  uint8_t host[6], radio_channel, unused, initialised, unused_too[3];
  /** From here on, a beacon carries it. */
  uint8_t tag[4], game_id[4], sub_id, spare, attributes[2], network_id[4], node_count, most_nodes, reserved, hosting;
  uint8_t rest[0xE8];
} Network;
_Static_assert(sizeof(Network) == 0x108, "the service's size");

static Handle daemons, radio, block, status_event, data_event;
static enum { APART, HOSTING, JOINED } place;
static uint32_t identity[10];
/** The service's own while the radio is open. */
static uint8_t *workspace;

void wireless_reserve(void) {
  workspace = memory_pages(WORKSPACE_SIZE);
  require(workspace, "memory for wireless play");
}

static void read_identity(void) {
  Handle config = service("cfg:u");
  if (!config) return;
  uint32_t user[7] = {0};
  IPC(config, 0x00010082, 8, 0x00090000, LEND_TO_WRITE(identity, 8)); // GetConfigBlock
  IPC(config, 0x00010082, sizeof user, 0x000A0000, LEND_TO_WRITE(user, sizeof user));
  memcpy(identity + 2, user, 0x18);
  svc_close(config);
}

static bool open_radio(void) {
  read_identity();
  daemons = service("ndm:u");
  if (!daemons || IPC(daemons, 0x00010042, 2, SEND_PROCESS_ID).result < 0) return false; // EnterExclusiveState
  memset(workspace, 0, WORKSPACE_SIZE);
  Answer made = svc_create_block(workspace, WORKSPACE_SIZE);
  if (made.result < 0) return false;
  block = made.value;
  Handle session = service("nwm::UDS");
  if (!session) return false;
  const uint32_t *id = identity;
  Reply reply = IPC(session, 0x001B0302, WORKSPACE_SIZE, id[0], id[1], id[2], id[3], id[4], id[5], id[6], id[7], id[8],
                    id[9], 0x400, SEND_HANDLE(block)); // InitializeWithVersion
  if (reply.result < 0) {
    svc_close(session);
    return false;
  }
  radio = session;
  status_event = reply.word[3];
  return true;
}

static bool bind(void) {
  Reply reply = IPC(radio, 0x00120100, BIND_ID, RECEIVE_BUFFER, DATA_CHANNEL, BROADCAST);
  if (reply.result >= 0) data_event = reply.word[3];
  return reply.result >= 0;
}

static void release(Handle *handle) {
  if (*handle) svc_close(*handle);
  *handle = 0;
}

static bool leave(void) {
  if (place == HOSTING) IPC(radio, 0x00080000);    // DestroyNetwork
  if (place == JOINED) IPC(radio, 0x000A0000);     // DisconnectNetwork
  if (data_event) IPC(radio, 0x00130040, BIND_ID); // Unbind
  release(&data_event);
  place = APART;
  return false;
}

void wireless_close(void) {
  foreground_take();
  leave();
  if (radio) IPC(radio, 0x00030000); // Shutdown
  release(&status_event);
  release(&radio);
  release(&block);
  if (daemons) IPC(daemons, 0x00020002, SEND_PROCESS_ID); // LeaveExclusiveState
  release(&daemons);
  foreground_give();
}

static bool host_network(void) {
  if (!radio || !bind()) return false;
  Network network = {.initialised = 1, .attributes = {0x80}, .most_nodes = 2, .hosting = 1};
  memcpy(network.tag, NETWORK_TAG, sizeof NETWORK_TAG);
  for (int i = 0; i < 4; i++) network.game_id[i] = GAME_ID >> (24 - 8 * i);
  IPC(radio, 0x00210080, 0x00210080, 0); // SetProbeResponseParam
  Reply reply = IPC(radio, 0x001D0044, sizeof PASSPHRASE, SEND_COPY(1, &network, sizeof network),
                    SEND_COPY(0, PASSPHRASE, sizeof PASSPHRASE)); // BeginHostingNetwork
  if (reply.result < 0) return leave();
  place = HOSTING;
  return true;
}

/** Fills in a network from one entry of a scan, which comes off the air and may say anything. */
static bool read_beacon(const uint8_t *entry, uint32_t size, Network *network) {
  for (uint32_t at = BEACON_AT + BEACON_HEADER; at + 2 <= size && at + 2 + entry[at + 1] <= size; at += 2 + entry[at + 1]) {
    const uint8_t *body = entry + at + 2;
    if (entry[at] != VENDOR_TAG || entry[at + 1] < TAG_COPIED || memcmp(body, NETWORK_TAG, sizeof NETWORK_TAG)) continue;
    *network = (Network){.radio_channel = entry[5], .initialised = 1};
    memcpy(network->host, entry + 8, sizeof network->host);
    memcpy((uint8_t *)network + offsetof(Network, tag), body, TAG_COPIED);
    return network->node_count < network->most_nodes;
  }
  return false;
}

static bool scan(Network *found) {
  static _Alignas(4) uint8_t output[0x4000];
  Answer event = svc_create_event(CLEARS_ITSELF);
  if (event.result < 0) return false;
  Reply reply = IPC(radio, 0x000F0404, sizeof output, 0x00020001, 0x006E0421, 0xFFFFFFFF, 0xFFFF, 0, 0, 0, 0, 0, 0, 0, 0,
                    0, GAME_ID, 0, SEND_HANDLE(event.value), LEND_TO_WRITE(output, sizeof output)); // Scan
  svc_close(event.value);
  uint32_t count, size, at = SCAN_HEADER;
  memcpy(&count, output + 8, 4);
  for (; reply.result >= 0 && count-- && at + BEACON_AT <= sizeof output; at += size) {
    memcpy(&size, output + at, 4);
    if (size < BEACON_AT || size > sizeof output - at) break;
    if (read_beacon(output + at, size, found)) return true;
  }
  return false;
}

static bool join_network(void) {
  Network network;
  if (!radio || !scan(&network) || !bind()) return false;
  place = JOINED;
  Reply reply = IPC(radio, 0x001E0084, 1, sizeof PASSPHRASE, SEND_COPY(1, &network, sizeof network),
                    SEND_COPY(0, PASSPHRASE, sizeof PASSPHRASE)); // ConnectToNetwork
  return reply.result >= 0 || leave();
}

static bool has_peer(void) {
  if (place == APART) return false;
  svc_clear_event(status_event);
  Reply status = IPC(radio, 0x000B0000); // GetConnectionStatus
  return status.result >= 0 && (status.word[13] & 0xFF) == 2;
}

static int32_t receive(int32_t *into) {
  if (place == APART) return 0;
  uint32_t words = engine_length(into);
  ipc_receive_into(into, 4 * words);
  Reply reply = IPC(radio, 0x001400C0, BIND_ID, words, 4 * words); // PullPacket
  return reply.result < 0 ? 0 : MIN(reply.word[2] / 4, words);
}

bool host_openRadio(void) {
  if (IN_FOREGROUND(open_radio())) return true;
  wireless_close();
  return false;
}

void host_closeRadio(void) { wireless_close(); }
/** A search goes on after HOME Menu or sleep has closed the radio. */
bool host_joinNetwork(void) { return (radio || host_openRadio()) && IN_FOREGROUND(join_network()); }
bool host_hostNetwork(void) { return IN_FOREGROUND(host_network()); }
void host_leaveNetwork(void) { IN_FOREGROUND(leave()); }
bool host_hasPeer(void) { return IN_FOREGROUND(has_peer()); }
int32_t host_receivePacket(int32_t *into) { return IN_FOREGROUND(receive(into)); }
int32_t host_radioAddress(void) { return identity[0] ^ identity[1]; }
int32_t host_radioMilliseconds(void) { return svc_ticks() / (TICKS_PER_SECOND / 1000); }

void host_sendPacket(int32_t *words, int32_t count) {
  foreground_take();
  if (place != APART) {
    IPC(radio, 0x00170182, 1, BROADCAST, DATA_CHANNEL, count, 4 * count, 1, SEND_COPY(5, words, 4 * count)); // SendTo
  }
  foreground_give();
}
