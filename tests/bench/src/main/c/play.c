/*
 * `play TABLES WARM-UP SCENARIO MILLIS PLAYS` plays a scenario through the C library.
 * ScenarioPlayer.java describes the arguments and the output, and Scenario.java the calls.
 */
#include "common.h"

typedef enum {
  ACTOR,
  PLACE,
  POINT,
  SIGNAL,
  VARIABLE,
  TAG,
  PUT,
  MOVE,
  BUSY,
  ADD,
  SET,
  RAISE,
  ADVANCE,
  SKIP,
  POLL,
  START,
  STOP,
  VERB_COUNT
} verb;

static const char *const VERBS[VERB_COUNT] = {
    "actor", "place", "point", "signal",  "variable", "tag",  "put",   "move", "busy",
    "add",   "set",   "raise", "advance", "skip",     "poll", "start", "stop"};

typedef struct {
  verb verb;
  char name[32];
  int a, b, c;
} call;

enum { MOST_CALLS = 1 << 18 };

typedef struct {
  call calls[MOST_CALLS];
  int count;
} scenario;

static narc_world world;
static narc_handle things[MOST_CALLS];
static long long nanos[MOST_CALLS];
static int thing_count, frames, lines;
static uint32_t checksum;

static void read_scenario(const char *path, scenario *into) {
  FILE *file = fopen(path, "r");
  char word[32];
  call next;
  check(file == NULL);
  while (fscanf(file, "%31s %31s %d %d %d", word, next.name, &next.a, &next.b, &next.c) == 5) {
    for (next.verb = 0; next.verb < VERB_COUNT && strcmp(word, VERBS[next.verb]) != 0;) {
      next.verb++;
    }
    check(into->count == MOST_CALLS);
    into->calls[into->count++] = next;
  }
  fclose(file);
}

static void add_to_checksum(int64_t time, const char *text) {
  lines++;
  checksum = 31 * checksum + (uint32_t)time;
  for (const unsigned char *at = (const unsigned char *)text; *at != 0; at++) {
    if (*at < 128) {
      checksum = 31 * checksum + *at;
    }
  }
}

static narc_status poll_all(void) {
  const narc_event *event;
  narc_status status;
  while ((status = narc_poll(world, &event)) == NARC_OK && event != NULL) {
    if (event->kind == NARC_LINE_STARTED) {
      add_to_checksum(event->time, event->line->text);
    }
    narc_free(event);
  }
  return status;
}

static narc_status perform(const call *it) {
  switch (it->verb) {
    case ACTOR:
      return narc_create_actor(world, it->name, &things[thing_count++]);
    case PLACE:
      return narc_create_place(world, it->name, &things[thing_count++]);
    case POINT:
      return narc_create_point(world, it->name, it->name, 0, 0, &things[thing_count++]);
    case SIGNAL:
      return narc_find(world, NARC_SIGNAL, it->name, &things[thing_count++]);
    case VARIABLE:
      return narc_find(world, NARC_VARIABLE, it->name, &things[thing_count++]);
    case TAG:
      return narc_find(world, NARC_TAG, it->name, &things[thing_count++]);
    case PUT:
      return narc_put_in(things[it->a], things[it->b]);
    case MOVE:
      return narc_move_to(things[it->a], it->b, it->c);
    case BUSY:
      return narc_set_busy(things[it->a], 1);
    case ADD:
      return narc_add_tag(things[it->a], things[it->b]);
    case SET:
      return narc_set(things[it->a], things[it->b], narc_of_number(it->c));
    case RAISE:
      return narc_raise(things[it->a], things[it->b], NARC_NONE, NULL, 0);
    case ADVANCE:
      return narc_advance(world, it->a);
#if NARC_VERSION >= 2
    case SKIP:
      return narc_skip(world, it->a);
#endif
    case POLL:
      return poll_all();
    case START:
      nanos[frames] = now();
      return NARC_OK;
    case STOP:
      nanos[frames] = now() - nanos[frames];
      frames++;
      return NARC_OK;
    default:
      return NARC_BAD_ARGUMENT;
  }
}

static void play(narc_tables tables, const scenario *game) {
  check(narc_create_world(tables, 1, &world));
  things[0] = world;
  check(narc_player(world, &things[1]));
  thing_count = 2;
  frames = lines = checksum = 0;
  for (int i = 0; i < game->count; i++) {
    check(perform(&game->calls[i]));
  }
  check(narc_release(world));
}

static void print(void) {
  printf("play %d %d", lines, (int32_t)checksum);
  for (int i = 0; i < frames; i++) {
    printf(" %lld", nanos[i]);
  }
  printf("\n");
}

int main(int count, char **arguments) {
  static scenario warm_up, game;
  check(count != 6);
  narc_tables tables = load(arguments[1]);
  read_scenario(arguments[2], &warm_up);
  read_scenario(arguments[3], &game);
  long long phase_nanos = atoll(arguments[4]) * 1000000;
  int plays_left = atoi(arguments[5]);

  for (long long end = now() + phase_nanos; now() < end;) {
    play(tables, &warm_up);
  }
  for (long long end = now() + phase_nanos; now() < end && plays_left > 0; plays_left--) {
    play(tables, &game);
    print();
  }
  return 0;
}
