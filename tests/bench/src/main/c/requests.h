/* What pause.c and save.c share: tables, the thread's clock, and the requests of SavePlayer.java. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "narc.h"

enum { FRAME_MILLIS = 16, REQUEST_SIZE = 1024 };

static void check(int failed) {
  if (failed) {
    fprintf(stderr, "the benchmark failed. %s\n", narc_message());
    exit(1);
  }
}

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static narc_tables load(const char *path) {
  static char bytes[1 << 25];
  FILE *file = fopen(path, "rb");
  narc_tables tables;
  check(file == NULL);
  check(narc_load_tables(bytes, fread(bytes, 1, sizeof bytes, file), &tables));
  fclose(file);
  return tables;
}

/* Looks up the request's names, which makes garbage, and says a line. It takes the text apart. */
static void make_request(narc_world world, char *request) {
  narc_concept concept;
  narc_actor speaker;
  const narc_line *line;
  check(narc_find(world, NARC_CONCEPT, strtok(request, " "), &concept));
  check(narc_create_actor(world, strtok(NULL, " "), &speaker));
  for (const char *name; (name = strtok(NULL, " \n")) != NULL;) {
    narc_tag tag;
    check(narc_find(world, NARC_TAG, name, &tag));
    check(narc_add_tag(speaker, tag));
  }
  check(narc_advance(world, FRAME_MILLIS));
  check(narc_say(speaker, concept, NARC_NONE, &line));
  narc_free(line);
}
