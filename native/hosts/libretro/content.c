#include "content.h"

#include <string.h>
#include <strings.h>

#include "data.h"
#include "disk.h"
#include "engine.h"
#include "frontend.h"

/** Names are never trusted to say which kind of WAD a file is. */
static bool begins_with(const char *at, const char *kind) {
  char start[4];
  FILE *file = open_file(at);
  bool is_read = file != NULL && fread(start, sizeof start, 1, file) == 1;
  if (file != NULL) fclose(file);
  return is_read && memcmp(start, kind, sizeof start) == 0;
}

static bool has_extension(const char *name, const char *extension) {
  return strcasecmp(name + stem_length(name), extension) == 0;
}

static bool is_wad(const char *file, const char *kind) {
  return has_extension(name_of(file), ".wad") && begins_with(file, kind);
}

static bool add_wads(const char *folder, const listing *list) {
  for (size_t i = 0; i < list->count; i++) {
    path file = path_in(folder, list->names[i]);
    if (!is_wad(file.text, "PWAD")) continue;
    note("Adding %s", file.text);
    if (!add_data_file(file.text)) return false;
  }
  return true;
}

/** Those that share an add-on's name, or all if that is NULL. */
static bool add_patches(const char *folder, const listing *list, const char *add_on) {
  for (size_t i = 0; i < list->count; i++) {
    const char *name = list->names[i];
    size_t stem = stem_length(name);
    if (!has_extension(name, ".deh") && !has_extension(name, ".bex")) continue;
    if (add_on != NULL && (stem != stem_length(add_on) || strncasecmp(name, add_on, stem) != 0)) continue;
    path file = path_in(folder, name);
    note("Adding %s", file.text);
    if (!add_patch_file(file.text)) return false;
  }
  return true;
}

/** Takes the game in a folder that suits the add-ons best, and the first by name of equals. */
static bool choose_game_in(const char *folder, char refusal[LONGEST_MESSAGE]) {
  listing list;
  path best = {""};
  int32_t best_rank = INT32_MAX;
  list_folder(folder, &list);
  for (size_t i = 0; i < list.count; i++) {
    path file = path_in(folder, list.names[i]);
    if (!is_wad(file.text, "IWAD") || !set_game_file(file.text)) continue;
    int32_t rank = engine_rankBase();
    if (engine_failure() != NULL) {
      size_t used = strlen(refusal);
      snprintf(refusal + used, LONGEST_MESSAGE - used, "\n%s was passed over. %s", list.names[i], engine_failure());
    } else if (rank < best_rank) {
      best = file;
      best_rank = rank;
    }
  }
  free_listing(&list);
  if (best_rank == INT32_MAX) return false;
  note("The game is %s", best.text);
  return set_game_file(best.text);
}

static bool choose_game(const char *chosen, const char *folder, const char *lack) {
  char refusal[LONGEST_MESSAGE] = "";
  const char *system = frontend_folder(GET_SYSTEM_DIRECTORY);
  if (choose_game_in(folder, refusal) || (system != NULL && choose_game_in(system, refusal))) return true;
  return complain("%s: %s\nPut one such as doom2.wad or freedoom2.wad in %s%s%s.%s", name_of(chosen), lack, folder,
                  system != NULL ? " or in " : "", system != NULL ? system : "", refusal);
}

static bool open_files(const char *chosen) {
  listing list;
  bool is_open;
  if (list_folder(chosen, &list)) {
    is_open = add_wads(chosen, &list) && add_patches(chosen, &list, NULL) &&
              choose_game(chosen, chosen, "this folder has no game (an IWAD) that can be played");
  } else if (begins_with(chosen, "PWAD")) {
    path folder = folder_of(chosen);
    list_folder(folder.text, &list);
    is_open = add_data_file(chosen) && add_patches(folder.text, &list, name_of(chosen)) &&
              choose_game(chosen, folder.text, "this is an add-on; it also needs the game that it was made for");
  } else {
    is_open = set_game_file(chosen);
  }
  free_listing(&list);
  return is_open;
}

bool open_content(const char *chosen) {
  if (!open_files(chosen)) return false;
  add_built_in_data();
  engine_rankBase();
  if (engine_failure() == NULL) engine_checkAddOns();
  return engine_failure() == NULL || complain("%s", engine_failure());
}
