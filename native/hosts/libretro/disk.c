#include "disk.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

typedef struct {
  wchar_t text[LONGEST_PATH];
} wide_path;

static wide_path wide(const char *text) {
  wide_path result;
  if (MultiByteToWideChar(CP_UTF8, 0, text, -1, result.text, LONGEST_PATH) == 0) result.text[0] = L'\0';
  return result;
}

static path narrow(const wchar_t *text) {
  path result;
  if (WideCharToMultiByte(CP_UTF8, 0, text, -1, result.text, LONGEST_PATH, NULL, NULL) == 0) result.text[0] = '\0';
  return result;
}

#define SEPARATORS "/\\"
#define DIR _WDIR
#define dirent _wdirent
#define opendir(folder) _wopendir(wide(folder).text)
#define readdir _wreaddir
#define closedir _wclosedir
#define NAME_OF(entry) narrow((entry)->d_name).text
#define fopen(file, mode) _wfopen(wide(file).text, L##mode)
#define fsync _commit
#define remove(file) _wremove(wide(file).text)
#define rename(from, to) !MoveFileExW(wide(from).text, wide(to).text, MOVEFILE_REPLACE_EXISTING)
#else
#define SEPARATORS "/"
#define NAME_OF(entry) (entry)->d_name
#endif

static path joined(const char *start, const char *middle, const char *end) {
  path result;
  if (snprintf(result.text, LONGEST_PATH, "%s%s%s", start, middle, end) >= LONGEST_PATH) result.text[0] = '\0';
  return result;
}

path path_in(const char *folder, const char *name) { return joined(folder, "/", name); }

const char *name_of(const char *file) {
  const char *name = file;
  for (const char *at = file; *at != '\0'; at++) {
    if (strchr(SEPARATORS, *at) != NULL && at[1] != '\0') name = at + 1;
  }
  return name;
}

path folder_of(const char *file) {
  size_t length = name_of(file) - file;
  path folder = joined(length == 0 ? "." : file, "", "");
  if (length > 0 && length < LONGEST_PATH) folder.text[length > 1 ? length - 1 : 1] = '\0';
  return folder;
}

size_t stem_length(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot != NULL ? (size_t)(dot - name) : strcspn(name, SEPARATORS);
}

FILE *open_file(const char *file) { return fopen(file, "rb"); }

int32_t size_of(FILE *file) {
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
  return size < 0 ? 0 : size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

bool replace_file(const char *file, const void *bytes, size_t count) {
  path draft = joined(file, ".", "new");
  FILE *out = file[0] == '\0' ? NULL : fopen(draft.text, "wb");
  if (out == NULL) return false;
  bool is_written = fwrite(bytes, 1, count, out) == count && fflush(out) == 0 && fsync(fileno(out)) == 0;
  if (fclose(out) == 0 && is_written && rename(draft.text, file) == 0) return true;
  remove(draft.text);
  return false;
}

static int compare_names(const void *first, const void *second) {
  const char *a = *(char *const *)first, *b = *(char *const *)second;
  return strcasecmp(a, b) != 0 ? strcasecmp(a, b) : strcmp(a, b);
}

bool list_folder(const char *folder, listing *into) {
  *into = (listing){0};
  DIR *directory = opendir(folder);
  if (directory == NULL) return false;
  size_t room = 0;
  for (struct dirent *entry; (entry = readdir(directory)) != NULL;) {
    if (entry->d_name[0] == '.') continue;
    if (into->count == room) {
      char **larger = realloc(into->names, (room = 2 * room + 64) * sizeof *larger);
      if (larger == NULL) break;
      into->names = larger;
    }
    if ((into->names[into->count] = strdup(NAME_OF(entry))) != NULL) into->count++;
  }
  closedir(directory);
  if (into->count > 0) qsort(into->names, into->count, sizeof *into->names, compare_names);
  return true;
}

void free_listing(listing *list) {
  while (list->count > 0) free(list->names[--list->count]);
  free(list->names);
  list->names = NULL;
}
