/* `memory TABLES` checks the game's control of memory, by counting what its allocator sees. */
#include "checks.h"

typedef struct ledger {
  size_t bytes, limit;
  long allocations, deallocations;
} ledger;

static ledger seen = {.limit = SIZE_MAX};
static file tables_file;

/* The size that was asked for comes before each block, which is thus aligned to 8 and no more. */
static void *allocate(void *user, size_t size) {
  CHECK(user == &seen);
  if (seen.bytes + size > seen.limit) {
    return NULL;
  }
  uint64_t *block = malloc(sizeof *block + size);
  *block = size;
  seen.bytes += size;
  seen.allocations++;
  return block + 1;
}

static void deallocate(void *user, void *memory, size_t size) {
  uint64_t *block = (uint64_t *)memory - 1;
  CHECK(user == &seen && *block == size);
  seen.bytes -= size;
  seen.deallocations++;
  free(block);
}

static const narc_allocator counting = {allocate, deallocate, &seen};

static narc_tables load_tables(void) {
  narc_tables tables;
  OK(narc_load_tables(tables_file.bytes, tables_file.size, &tables));
  return tables;
}

static void shut_down_and_hold_nothing(void) {
  OK(narc_shut_down());
  CHECK(seen.bytes == 0 && seen.allocations == seen.deallocations);
}

/* Makes garbage and no result, until the library holds so many more bytes. */
static void make_garbage(quay at, size_t bytes) {
  size_t goal = seen.bytes + bytes;
  for (int call = 0; seen.bytes < goal; call++) {
    CHECK(call < 1000000);
    find(at.world, NARC_CONCEPT, "bye");
    OK(narc_advance(at.world, 16));
  }
}

#ifndef __SANITIZE_ADDRESS__
/* Stands in front of the system's malloc(), to show that the library does not go round the game. */
void *__libc_malloc(size_t size);

static long mallocs;

void *malloc(size_t size) {
  mallocs++;
  return __libc_malloc(size);
}

static void nothing_comes_from_elsewhere(void) {
  long others = mallocs - seen.allocations;
  check_that_finn_says_bye(open_quay(load_tables()));
  CHECK(seen.allocations > 0 && mallocs - seen.allocations == others);
  shut_down_and_hold_nothing();
}
#endif

static void the_allocator_stays_while_it_has_memory_out(void) {
  FAILS(narc_set_allocator(&(narc_allocator){allocate, NULL, NULL}), NARC_BAD_ARGUMENT);
  quay at = open_quay(load_tables());
  FAILS(narc_set_allocator(NULL), NARC_BAD_STATE);
  const narc_line *line;
  const narc_event *event;
  OK(narc_say(at.finn, find(at.world, NARC_CONCEPT, "hello"), at.player, &line));
  OK(narc_raise(find(at.world, NARC_SIGNAL, "ferried"), at.finn, at.player, NULL, 0));
  OK(narc_poll(at.world, &event));

  OK(narc_shut_down());
  FAILS(narc_set_allocator(NULL), NARC_BAD_STATE);
  CHECK(strcmp(line->text, "Morning.") == 0 && strcmp(event->line->text, "Crossing?") == 0);
  narc_free(line);
  narc_free(event);
  FAILS(narc_release(at.world), NARC_BAD_HANDLE);
  OK(narc_collect());
  CHECK(seen.bytes == 0);

  long allocations = seen.allocations;
  OK(narc_set_allocator(NULL));
  check_that_finn_says_bye(open_quay(load_tables()));
  OK(narc_shut_down());
  CHECK(seen.allocations == allocations);
  OK(narc_set_allocator(&counting));
}

static void garbage_waits_for_the_game(void) {
  enum { GARBAGE = 4 << 20, STEPS = 100 };
  OK(narc_set_automatic_collection(0));
  quay at = open_quay(load_tables());
  OK(narc_collect());
  size_t alive = seen.bytes;
  long deallocations = seen.deallocations;
  make_garbage(at, GARBAGE);
  OK(narc_release(load_tables()));
  CHECK(seen.deallocations == deallocations);

  /* Frames go on between the steps, and free nothing. */
  int done, frames = 0;
  FAILS(narc_collect_some(-1, &done), NARC_BAD_ARGUMENT);
  FAILS(narc_collect_some(STEPS, NULL), NARC_BAD_ARGUMENT);
  for (; !done; frames++) {
    OK(narc_collect_some(STEPS, &done));
    CHECK(seen.deallocations <= deallocations + STEPS);
    deallocations = seen.deallocations;
    OK(narc_advance(at.world, 16));
    CHECK(seen.deallocations == deallocations);
  }
  CHECK(frames > 100 && seen.bytes < alive + GARBAGE / 8);
  OK(narc_collect_some(STEPS, &done));
  CHECK(done);

  make_garbage(at, GARBAGE);
  OK(narc_collect());
  CHECK(seen.bytes < alive + GARBAGE / 8);

  /* A full allocator is the one thing that collects unasked. */
  seen.limit = seen.bytes + (1 << 16);
  deallocations = seen.deallocations;
  while (seen.deallocations == deallocations) {
    find(at.world, NARC_CONCEPT, "bye");
  }
  seen.limit = SIZE_MAX;
  check_that_finn_says_bye(at);
  shut_down_and_hold_nothing();
  OK(narc_set_automatic_collection(1));
}

/* Each round stops at a later step of a collection. */
static void it_starts_again_as_new(void) {
  quay earlier = open_quay(load_tables());
  const uint8_t *first, *save;
  size_t first_size, size;
  check_that_finn_says_bye(earlier);
  OK(narc_save(earlier.world, &first, &first_size));
  OK(narc_set_automatic_collection(0));
  for (int done = 0, steps = 1; !done; steps *= 2) {
    OK(narc_shut_down());
    quay at = open_quay(load_tables());
    FAILS(narc_advance(earlier.world, 1), NARC_BAD_HANDLE);
    check_that_finn_says_bye(at);
    OK(narc_save(at.world, &save, &size));
    CHECK(size == first_size && memcmp(save, first, size) == 0);
    narc_free(save);
    make_garbage(at, 2 << 20);
    OK(narc_collect_some(steps, &done));
    CHECK(steps > 1 || !done);
    earlier = at;
  }
  narc_free(first);
  shut_down_and_hold_nothing();
  OK(narc_set_automatic_collection(1));
}

static void a_start_that_lacks_memory_can_be_tried_again(void) {
  narc_tables tables;
  narc_status status;
  for (seen.limit = 0;
       (status = narc_load_tables(tables_file.bytes, tables_file.size, &tables)) != NARC_OK;
       seen.limit += 64 + seen.limit / 8) {
    FAILS(status, NARC_OUT_OF_MEMORY);
  }
  CHECK(seen.limit > 0);
  seen.limit = SIZE_MAX;
  check_that_finn_says_bye(open_quay(tables));
  shut_down_and_hold_nothing();
}

static narc_status collect_and_see(void *user, narc_question question) {
  (void)user;
  FAILS(narc_shut_down(), NARC_BAD_STATE);
  OK(narc_collect());
  return narc_reply(question, narc_of_bool(1));
}

static void an_answer_may_collect_but_not_shut_down(void) {
  quay at = open_quay(load_tables());
  const narc_line *line;
  OK(narc_answer(at.world, "can_see", collect_and_see, NULL));
  OK(narc_say(at.finn, find(at.world, NARC_CONCEPT, "look"), at.player, &line));
  CHECK(line != NULL && strcmp(line->text, "There you are.") == 0);
  narc_free(line);
  shut_down_and_hold_nothing();
}

int main(int count, char **arguments) {
  CHECK(count == 2);
  tables_file = read_file(arguments[1]);
  OK(narc_shut_down());
  OK(narc_set_allocator(&counting));
#ifndef __SANITIZE_ADDRESS__
  nothing_comes_from_elsewhere();
#endif
  the_allocator_stays_while_it_has_memory_out();
  garbage_waits_for_the_game();
  it_starts_again_as_new();
  a_start_that_lacks_memory_can_be_tried_again();
  an_answer_may_collect_but_not_shut_down();
  free(tables_file.bytes);
  puts("passed");
  return 0;
}
