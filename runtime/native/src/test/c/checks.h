/* What the test programs share. Each prints "passed" at its end, and stops at the first failure. */
#include <string.h>

#include "files.h"
#include "narc.h"

#define CHECK(truth) check(truth, #truth, __LINE__)
#define FAILS(call, status) CHECK((call) == (status))
#define OK(call) FAILS(call, NARC_OK)

static inline void check(int truth, const char *written, int line) {
  if (!truth) {
    fprintf(stderr, "line %d: %s (the last message is: %s)\n", line, written, narc_message());
    exit(1);
  }
}

static inline narc_handle load(narc_status (*loader)(const void *, size_t, narc_handle *),
                               const char *path) {
  file read = read_file(path);
  narc_handle loaded;
  OK(loader(read.bytes, read.size, &loaded));
  free(read.bytes);
  return loaded;
}

static inline narc_handle find(narc_world world, narc_kind kind, const char *name) {
  narc_handle found;
  OK(narc_find(world, kind, name, &found));
  return found;
}

/* A world of quay.txt. */
typedef struct quay {
  narc_world world;
  narc_actor player, finn;
} quay;

static inline quay cast(narc_world world) {
  quay made = {.world = world};
  OK(narc_player(world, &made.player));
  OK(narc_create_actor(world, "Finn", &made.finn));
  return made;
}

static inline quay open_quay(narc_tables tables) {
  narc_world world;
  OK(narc_create_world(tables, 7, &world));
  return cast(world);
}

static inline void check_that_finn_says_bye(quay at) {
  const narc_line *line;
  OK(narc_say(at.finn, find(at.world, NARC_CONCEPT, "bye"), at.player, &line));
  CHECK(strncmp(line->text, "Mind the step", 13) == 0);
  narc_free(line);
}
