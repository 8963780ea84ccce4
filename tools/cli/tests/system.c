// Looks for the GPU with the C library's functions that read directories by themselves.
#include <dirent.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static int is_visible(const struct dirent *entry) { return entry->d_name[0] != '.'; }

int main(void) {
  glob_t found;
  char path[PATH_MAX];
  if (glob("/sys/bus/pci/devices/00ad:*", 0, NULL, &found) || !realpath(found.gl_pathv[0], path))
    return 1;
  puts(path);
  globfree(&found);
  if (glob("/sys/class/k*/kfd/topology/nodes/[1-9]/gpu_id", 0, NULL, &found)) return 1;
  puts(found.gl_pathv[0]);

  struct dirent **entries;
  int count = scandir("/sys/class/kfd/kfd/topology/nodes", &entries, is_visible, alphasort);
  for (int i = 0; i < count; i++) {
    puts(entries[i]->d_name);
    free(entries[i]);
  }
  free(entries);
}
