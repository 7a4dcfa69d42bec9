/* `starve TABLES` fills all the memory that it is allowed, and checks that the library goes on. */
#include <sys/resource.h>

#include "checks.h"

static void fill_with_actors(narc_tables tables, int name_length) {
  quay at = open_quay(tables);
  static char name[1 << 16];
  narc_status status = NARC_OK;
  for (int i = 0; status == NARC_OK; i++) {
    narc_actor actor;
    snprintf(name, sizeof name, "%0*d", name_length, i);
    status = narc_create_actor(at.world, name, &actor);
  }
  FAILS(status, NARC_OUT_OF_MEMORY);
  CHECK(strcmp(narc_message(), "out of memory") == 0);
  OK(narc_release(at.world));
}

int main(int count, char **arguments) {
  const struct rlimit limit = {48 << 20, 48 << 20};
  CHECK(count == 2 && setrlimit(RLIMIT_AS, &limit) == 0);
  narc_tables tables = load(narc_load_tables, arguments[1]), refused;
  quay bystander = open_quay(tables);

  const size_t most_of_it = 30 << 20;
  void *huge = calloc(most_of_it, 1);
  FAILS(narc_load_tables(huge, most_of_it, &refused), NARC_OUT_OF_MEMORY);
  free(huge);
  for (int length = 8; length < 1 << 16; length *= 16) {
    fill_with_actors(tables, length);
    check_that_finn_says_bye(bystander);
  }
  puts("passed");
  return 0;
}
