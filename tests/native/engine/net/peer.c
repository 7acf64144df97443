// Two processes play ten game minutes at random. They swap their packets once a frame, on a shared virtual clock,
// through weather that loses three in ten, repeats, delays and garbles them, and falls silent for three seconds.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine.h"

enum { TICS = 21000, MOST_FRAMES = 60000, GAP_MS = 100000, IN_FLIGHT = 64 };

typedef struct {
  int32_t due, count, words[360];
} Packet;

static int side, wire, wad, now;
static Packet inbox[IN_FLIGHT];

void *host_allocate(size_t bytes) { return malloc(bytes); }
void host_free(void *block) { free(block); }
int32_t host_fileSize(int32_t file) { return file == 0 ? lseek(wad, 0, SEEK_END) : -1; }
const char *host_fileName(int32_t) { return engine_new_string("game.wad"); }
bool host_readInto(int32_t, int32_t offset, int32_t count, uint8_t *into) { return pread(wad, into, count, offset) == count; }
const uint8_t *host_load(const char *) { return NULL; }
bool host_store(const char *, uint8_t *, int32_t) { return true; }
void host_log(const char *line) { printf("%d said %s\n", side, line); }

const uint8_t *host_readFile(int32_t file, int32_t offset, int32_t count) {
  uint8_t *bytes = engine_new_array(count, 1);
  return host_readInto(file, offset, count, bytes) ? bytes : NULL;
}

bool host_openRadio(void) { return true; }
void host_closeRadio(void) {}
void host_leaveNetwork(void) {}
bool host_joinNetwork(void) { return side == 1; }
bool host_hostNetwork(void) { return true; }
bool host_hasPeer(void) { return true; }
int32_t host_radioAddress(void) { return side; }
int32_t host_radioMilliseconds(void) { return now; }

static void post(Packet packet) {
  if (send(wire, &packet, sizeof packet, MSG_NOSIGNAL) < 0) exit(0);
}

void host_sendPacket(int32_t *words, int32_t count) {
  if (rand() % 10 < 3 || (now >= GAP_MS && now < GAP_MS + 3000)) return;
  for (int copies = rand() % 10 == 0 ? 2 : 1; copies > 0; copies--) {
    Packet packet = {.due = now + rand() % 60, .count = count};
    memcpy(packet.words, words, 4 * count);
    if (rand() % 100 == 0) packet.words[rand() % count] = rand();
    post(packet);
  }
}

int32_t host_receivePacket(int32_t *into) {
  for (Packet *packet = inbox; packet < inbox + IN_FLIGHT; packet++) {
    int32_t count = packet->count;
    if (count == 0 || packet->due > now) continue;
    memcpy(into, packet->words, 4 * count);
    packet->count = 0;
    return count;
  }
  return 0;
}

/** An empty packet ends each side's frame. False once the other has gone. */
static bool end_frame(void) {
  post((Packet){0});
  for (Packet packet; read(wire, &packet, sizeof packet) > 0;) {
    if (packet.count == 0) return true;
    for (int i = 0; i < IN_FLIGHT && packet.count; i++) {
      if (inbox[i].count == 0) inbox[i] = packet, packet.count = 0;
    }
  }
  return false;
}

int main(int, char **arguments) {
  static const int32_t PRESSED[] = {Control_Up, Control_Up, Control_Left, Control_Right, Control_R, Control_A, Control_Y};
  int wires[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, wires) < 0) return 1;
  side = fork() == 0;
  wire = wires[side];
  close(wires[!side]);
  wad = open(arguments[1], O_RDONLY);
  srand(side + 1);
  setvbuf(stdout, NULL, _IOLBF, 0);

  engine_open();
  engine_boot();
  engine_search(3, 1, 0);
  for (int frame = 0, shown = 0; frame < MOST_FRAMES && shown <= TICS && end_frame(); frame++) {
    now = frame * 50 / 3;
    if (shown > 0 && rand() % 5 == 0) engine_setControl(0, PRESSED[rand() % 7], rand() % 2 * ENGINE_FULL_TRAVEL);
    engine_advance(1, 60);
    if (engine_failure()) return puts(engine_failure());
    if (engine_gameTic() == shown + 35) printf("%d trace %s\n", side, engine_traceLine()), shown += 35;
  }
  close(wire);
  wait(NULL);
  return 0;
}
