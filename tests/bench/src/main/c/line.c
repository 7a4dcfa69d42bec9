/*
 * `line TABLES REQUESTS` is one fork of LineBenchmark.narc, through the C library. It prints the
 * mean nanoseconds of a line. Each request is a concept, a speaker and that speaker's tags.
 */
#include "common.h"

enum { REQUESTS = 1 << 14, FRAME_MILLIS = 16 };

/* How long it warms up for, and then measures for. */
static const double PHASE_NANOS = 5e9;

static narc_world world;
static narc_concept concepts[REQUESTS];
static narc_actor speakers[REQUESTS];

static void read_requests(const char *path) {
  FILE *file = fopen(path, "r");
  char line[1024];
  for (int i = 0; i < REQUESTS; i++) {
    check(file == NULL || fgets(line, sizeof line, file) == NULL);
    check(narc_find(world, NARC_CONCEPT, strtok(line, " "), &concepts[i]));
    check(narc_create_actor(world, strtok(NULL, " "), &speakers[i]));
    for (const char *name; (name = strtok(NULL, " \n")) != NULL;) {
      narc_tag tag;
      check(narc_find(world, NARC_TAG, name, &tag));
      check(narc_add_tag(speakers[i], tag));
    }
  }
  fclose(file);
}

static double nanos(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

static double phase(void) {
  double start = nanos(), lines = 0;
  for (; nanos() - start < PHASE_NANOS; lines += REQUESTS) {
    for (int i = 0; i < REQUESTS; i++) {
      const narc_line *line;
      check(narc_advance(world, FRAME_MILLIS));
      check(narc_say(speakers[i], concepts[i], NARC_NONE, &line));
      narc_free(line);
    }
  }
  return (nanos() - start) / lines;
}

int main(int count, char **arguments) {
  check(count != 3);
  check(narc_create_world(load(arguments[1]), 1, &world));
  read_requests(arguments[2]);
  phase();
  printf("%f\n", phase());
  return 0;
}
