// Start-up and shutdown, in order. The first thread answers the system; the game has a less urgent one of its own.
#include "applet.h"
#include "fatal.h"
#include "files.h"
#include "foreground.h"
#include "game.h"
#include "heap.h"
#include "input.h"
#include "ipc.h"
#include "launch.h"
#include "lifecycle.h"
#include "log.h"
#include "memory.h"
#include "romfs.h"
#include "screen.h"
#include "settings.h"
#include "sound.h"
#include "storage.h"
#include "wireless.h"

enum { GAME_STACK = 512 << 10, SET_ASIDE = GAME_STACK + WORKSPACE_SIZE };

Handle foreground;
/** The first thing that went wrong before there was a screen to show it on. */
static Line problem;
static bool has_settings;

static void note_problem(Line line) {
  if (!problem.text[0]) problem = line;
}

static void note_shortage(const char *setting, uint32_t wanted_mib, uint32_t free_mib) {
  note_problem(JOIN("The edition's ", setting, " is ", decimal(wanted_mib).text, ", but this console has ",
                    decimal(free_mib).text, " MiB free. Lower it and build the game again."));
}

/** Gives the top of the game's stack. */
static void *reserve_memory(void) {
  char *stack = memory_pages(GAME_STACK);
  require(stack, "memory for a stack");
  wireless_reserve();
  if (!linear_open(settings.linear_heap_mib)) {
    note_shortage("linearHeapMiB", settings.linear_heap_mib, memory_free_mib());
    require(linear_open(MIN_LINEAR_HEAP_MIB), "memory for the screens");
  }
  // What is set aside is counted as part of the heap, so that the largest setting fills the heap's address range exactly.
  uint32_t largest = memory_largest_heap(), largest_mib = (largest + SET_ASIDE) >> 20;
  uint32_t size = settings.heap_mib ? (settings.heap_mib << 20) - SET_ASIDE : largest;
  void *heap = settings.heap_mib <= largest_mib && size ? memory_pages(size) : NULL;
  if (heap) {
    heap_open(heap, size);
    LOG("heap: ", decimal((size + SET_ASIDE) >> 20).text, " MiB");
  } else {
    note_shortage("heapMiB", settings.heap_mib, largest_mib);
  }
  return stack + GAME_STACK;
}

static void run_game_thread(void) {
  bool has_data = storage_open();
  if (!has_settings || romfs_cut_short) {
    note_problem(JOIN("The package cannot be read or is cut short. Copy it to the SD card again."));
  }
  if (!has_data) {
    note_problem(JOIN("This package was built without game data. Copy its game.wad to sdmc:", edition_path("").text));
  }
  if (problem.text[0]) fatal_show(problem.text);
  else game_run();
}

/** Called by start.S. */
_Noreturn void run_title(void) {
  foreground = granted(svc_create_mutex(), "a mutex");
  services_open();
  applet_open();
  if (!lifecycle_begin()) applet_exit(true);

  bool new_3ds = applet_on_new_3ds();
  files_open();
  romfs_open();
  has_settings = settings_read();
  log_open();
  LOG("Doomsmith: ", settings.id, new_3ds ? " on a New 3DS" : " on an Old 3DS",
      launch_block.loader_handles ? ", from the Homebrew Launcher" : "");
  void *stack = reserve_memory();
  screens_open();
  input_open(new_3ds);

  Handle game = granted(svc_create_thread(run_game_thread, stack, PRIORITY_GAME), "a thread for the game");
  bool system_asked = lifecycle_run(game);

  wireless_close();
  sound_close();
  input_close();
  screens_close();
  LOG(system_asked ? "closed by the system" : "quit");
  log_close();
  storage_close();
  romfs_close();
  files_close();
  applet_exit(system_asked);
}
