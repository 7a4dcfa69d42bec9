/* `host TABLES` checks that using the library leaves the process as it was. */
#include <locale.h>

#include "checks.h"

/* Copies what Linux says of this process's threads, and of the signals that it blocks or handles.
 */
static void describe(char *description) {
  FILE *status = fopen("/proc/self/status", "r");
  CHECK(status != NULL);
  for (char line[4096]; fgets(line, sizeof line, status) != NULL;) {
    for (const char *const *key = (const char *[]){"Threads", "SigBlk", "SigIgn", "SigCgt", NULL};
         *key != NULL; key++) {
      if (strncmp(line, *key, strlen(*key)) == 0) {
        strcat(description, line);
      }
    }
  }
  fclose(status);
  strcat(description, setlocale(LC_ALL, NULL));
}

int main(int count, char **arguments) {
  char before[1024] = "", after[1024] = "";
  CHECK(count == 2 && setenv("LC_ALL", "C.UTF-8", 1) == 0);
  srand(5);
  int first = rand();
  srand(5);
  describe(before);

  quay at = open_quay(load(narc_load_tables, arguments[1]));
  check_that_finn_says_bye(at);
  FAILS(narc_advance(at.world, -1), NARC_BAD_ARGUMENT);

  describe(after);
  CHECK(strstr(before, "Threads") != NULL && strcmp(before, after) == 0);
  CHECK(rand() == first);
  puts("passed");
  return 0;
}
