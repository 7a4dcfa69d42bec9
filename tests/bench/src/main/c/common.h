/* What the programs that time the C library share: failing, the thread's clock, and loading. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "narc.h"

static inline void check(int failed) {
  if (failed) {
    fprintf(stderr, "the benchmark failed. %s\n", narc_message());
    exit(1);
  }
}

static inline long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static inline narc_tables load(const char *path) {
  static char bytes[1 << 25];
  FILE *file = fopen(path, "rb");
  narc_tables tables;
  check(file == NULL);
  check(narc_load_tables(bytes, fread(bytes, 1, sizeof bytes, file), &tables));
  fclose(file);
  return tables;
}
