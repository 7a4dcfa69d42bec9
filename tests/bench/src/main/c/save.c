/*
 * `save TABLES EDITED REQUESTS` says lines through the C library, and then times saving and
 * restoring. SavePlayer.java describes the arguments and the output.
 */
#include "requests.h"

enum { PHASE_NANOS = 1000000000, LEAST_CALLS = 3 };

static narc_tables tables, edited;
static narc_world world;
static const uint8_t *save;
static size_t size;

static void save_again(void) {
  const uint8_t *bytes;
  check(narc_save(world, &bytes, &size));
  narc_free(bytes);
}

static void restore_with(narc_tables some) {
  narc_world restored;
  check(narc_restore(some, save, size, &restored));
  check(narc_release(restored));
}

static void restore(void) { restore_with(tables); }

static void restore_edited(void) { restore_with(edited); }

static void measure(const char *name, void (*call)(void)) {
  for (long long end = now() + PHASE_NANOS; now() < end;) {
    call();
  }
  printf("%s", name);
  long long end = now() + PHASE_NANOS;
  for (int calls = 0; calls < LEAST_CALLS || now() < end; calls++) {
    long long start = now();
    call();
    printf(" %lld", now() - start);
  }
  puts("");
}

int main(int count, char **arguments) {
  check(count != 4);
  tables = load(arguments[1]);
  edited = load(arguments[2]);
  check(narc_create_world(tables, 1, &world));
  FILE *requests = fopen(arguments[3], "r");
  check(requests == NULL);
  for (char request[REQUEST_SIZE]; fgets(request, sizeof request, requests) != NULL;) {
    make_request(world, request);
  }
  check(narc_save(world, &save, &size));
  uint32_t hash = 1;
  for (size_t i = 0; i < size; i++) {
    hash = 31 * hash + (int8_t)save[i];
  }
  printf("bytes %zu %d\n", size, (int32_t)hash);
  measure("save", save_again);
  measure("restore", restore);
  measure("edited", restore_edited);
  return 0;
}
