/* `soak TABLES` makes a million calls, and checks that it needs no more memory late than early. */
#include "checks.h"

/* AddressSanitizer has this, but gcc has no header for it. */
size_t __sanitizer_get_current_allocated_bytes(void);

static long calls;
#define CALL(call) (calls++, OK(call))

static narc_status see(void *user, narc_question question) {
  (void)user;
  calls++;
  return narc_reply(question, narc_of_bool(1));
}

static void read_events(narc_world world) {
  for (const narc_event *event; CALL(narc_poll(world, &event)), event != NULL; narc_free(event)) {
    CHECK(event->kind != NARC_PROBLEM);
    if (event->kind == NARC_ACTION) {
      narc_value word;
      CALL(narc_get_argument(event->handle, 1, NARC_TEXT, &word));
      CALL(narc_finish(world, event->ticket));
      narc_free(word.text);
    }
  }
}

static void meet_a_stranger(quay at, long turn) {
  narc_actor stranger;
  narc_argument word = {"word", narc_of_text("Ahoy")};
  const narc_line *line;
  CALL(narc_create_actor(at.world, turn % 2 ? "Zoë" : "Ilker", &stranger));
  CALL(narc_set(stranger, find(at.world, NARC_VARIABLE, "actor.health"), narc_of_number(turn)));
  CALL(narc_move_to(stranger, turn % 7, 0));
  CALL(narc_raise(find(at.world, NARC_SIGNAL, "hailed"), stranger, at.finn, &word, 1));
  CALL(narc_say(at.finn, find(at.world, NARC_CONCEPT, turn % 3 ? "bye" : "look"), stranger, &line));
  narc_free(line);
  const narc_peek *peek;
  CALL(narc_peek_signal(find(at.world, NARC_SIGNAL, "ferried"), stranger, at.finn, NULL, 0, &peek));
  narc_free(peek);
  for (int frame = 0; frame < 10; frame++) {
    CALL(narc_advance(at.world, 16 * (turn % 20)));
    read_events(at.world);
  }
  CALL(narc_remove(stranger));
  read_events(at.world);
  CALL(narc_release(stranger));
  FAILS(narc_set_busy(stranger, 1), NARC_BAD_HANDLE);
}

static quay save_and_restore(quay at, narc_tables tables) {
  const uint8_t *save;
  size_t size;
  narc_world world;
  CALL(narc_save(at.world, &save, &size));
  CALL(narc_restore(tables, save, size, &world));
  CALL(narc_answer(world, "can_see", see, NULL));
  CALL(narc_release(at.world));
  narc_free(save);
  return cast(world);
}

/* Returns the most memory that was in use. One world lives throughout, and others come and go. */
static size_t play_until(long end, quay lasting, narc_tables tables) {
  quay passing = open_quay(tables);
  size_t peak = 0;
  for (long turn = 0; calls < end; turn++) {
    meet_a_stranger(lasting, turn);
    if (turn % 50 == 0) {
      passing = save_and_restore(passing, tables);
      meet_a_stranger(passing, turn);
    }
    size_t used = __sanitizer_get_current_allocated_bytes();
    peak = used > peak ? used : peak;
  }
  CALL(narc_release(passing.world));
  return peak;
}

int main(int count, char **arguments) {
  CHECK(count == 2);
  narc_tables tables = load(narc_load_tables, arguments[1]);
  quay lasting = open_quay(tables);
  OK(narc_answer(lasting.world, "can_see", see, NULL));
  size_t early = play_until(100000, lasting, tables);
  size_t late = play_until(1000000, lasting, tables);
  if (late > early + early / 10) {
    printf("%zu bytes became %zu\n", early, late);
    return 1;
  }
  puts("passed");
  return 0;
}
