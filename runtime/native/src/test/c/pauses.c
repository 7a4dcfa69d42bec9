/*
 * `pauses TABLES` checks that no call does much of a collection, however large the heap is. It
 * counts the pages that each call frees, and not time, by standing in front of the system's free().
 */
#include "checks.h"

void __libc_free(void *memory);

static long frees;

void free(void *memory) {
  frees += memory != NULL;
  __libc_free(memory);
}

enum { ACTORS = 20000, MOST_FREES = 50 };

int main(int count, char **arguments) {
  CHECK(count == 2);
  narc_tables tables = load(narc_load_tables, arguments[1]);
  quay lasting = open_quay(tables), passing = open_quay(tables);
  for (int i = 0; i < ACTORS; i++) {
    char name[32];
    narc_actor actor;
    snprintf(name, sizeof name, "stranger%d", i);
    OK(narc_create_actor(passing.world, name, &actor));
    OK(narc_create_actor(lasting.world, name, &actor));
  }
  OK(narc_release(passing.world));

  long total = 0;
  for (int call = 0; call < 200000; call++) {
    frees = 0;
    find(lasting.world, NARC_CONCEPT, "bye");
    CHECK(frees <= MOST_FREES);
    total += frees;
  }
  CHECK(total > 50 * MOST_FREES);
  check_that_finn_says_bye(lasting);
  puts("passed");
  return 0;
}
