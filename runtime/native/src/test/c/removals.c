/* `removals TABLES` checks that what is removed or released gives its memory back. */
#include "checks.h"

/* AddressSanitizer has this, but gcc has no header for it. */
size_t __sanitizer_get_current_allocated_bytes(void);

static narc_tables tables;
static const char *tables_path;

/* Returns the memory in use with no garbage, which releasing tables collects. */
static size_t used(void) {
  OK(narc_release(load(narc_load_tables, tables_path)));
  return __sanitizer_get_current_allocated_bytes();
}

/* Makes and removes an actor, a place, a point and a route of new names, and releases none. */
static void come_and_go(quay at, int number, int polls) {
  char name[32];
  narc_handle things[4];
  snprintf(name, sizeof name, "stranger%d", number);
  OK(narc_create_actor(at.world, name, &things[0]));
  OK(narc_create_place(at.world, name + 1, &things[1]));
  OK(narc_create_point(at.world, name, "mooring", 0, 0, &things[2]));
  OK(narc_create_route(at.world, name, (double[]){0, 0, 1, 1}, 4, &things[3]));
  if (polls) {
    OK(narc_raise(find(at.world, NARC_SIGNAL, "ferried"), things[0], at.finn, NULL, 0));
  }
  for (int i = 0; i < 4; i++) {
    OK(narc_remove(things[i]));
  }
  OK(narc_advance(at.world, 1));
  for (const narc_event *event; polls && (OK(narc_poll(at.world, &event)), event != NULL);) {
    narc_free(event);
  }
}

static void removed_things_take_no_memory(int polls) {
  /* Handles end 256 at a time, so each round leaves as many. */
  enum { ROUND = 2560 };
  quay at = open_quay(tables);
  size_t sizes[2];
  for (int round = 0; round < 2; round++) {
    for (int i = 0; i < ROUND; i++) {
      come_and_go(at, round * ROUND + i, polls);
    }
    sizes[round] = used();
  }
  if (sizes[1] > sizes[0] + 8 * ROUND) {
    printf("%zu bytes became %zu\n", sizes[0], sizes[1]);
    exit(1);
  }
  OK(narc_release(at.world));
}

static void released_tables_and_worlds_are_freed(void) {
  enum { COPIES = 20 };
  narc_tables copies[COPIES];
  narc_world worlds[COPIES];
  size_t before = used();
  for (int i = 0; i < COPIES; i++) {
    copies[i] = load(narc_load_tables, tables_path);
    quay at = open_quay(copies[i]);
    check_that_finn_says_bye(at);
    worlds[i] = at.world;
  }
  size_t each = (used() - before) / COPIES;
  for (int i = 0; i < COPIES; i++) {
    OK(narc_release(worlds[i]));
    OK(narc_release(copies[i]));
  }
  CHECK(each > 1000 && __sanitizer_get_current_allocated_bytes() < before + each);
}

int main(int count, char **arguments) {
  CHECK(count == 2);
  tables_path = arguments[1];
  tables = load(narc_load_tables, tables_path);
  removed_things_take_no_memory(0);
  removed_things_take_no_memory(1);
  released_tables_and_worlds_are_freed();
  puts("passed");
  return 0;
}
