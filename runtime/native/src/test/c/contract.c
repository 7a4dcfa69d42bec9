/* `contract TABLES PACK` checks what narc.h promises about handles, memory, answers and threads. */
#include <math.h>
#include <pthread.h>

#include "checks.h"

static narc_tables tables;
static narc_pack pack;

static void bad_handles_are_refused(quay at) {
  narc_tag tag = find(at.world, NARC_TAG, "sailor");
  FAILS(narc_advance(NARC_NONE, 1), NARC_BAD_HANDLE);
  FAILS(narc_advance(UINT64_MAX, 1), NARC_BAD_HANDLE);
  FAILS(narc_advance(at.finn, 1), NARC_BAD_HANDLE);
  CHECK(strcmp(narc_message(), "a handle is not of a world") == 0);
  FAILS(narc_remove(tables), NARC_BAD_HANDLE);

  quay other = open_quay(tables);
  FAILS(narc_add_tag(other.finn, tag), NARC_BAD_ARGUMENT);
  OK(narc_release(other.world));
  FAILS(narc_release(other.world), NARC_BAD_HANDLE);
  quay next = open_quay(tables);
  FAILS(narc_set_busy(other.finn, 1), NARC_BAD_HANDLE);
  OK(narc_release(next.world));
}

static void one_thing_has_one_handle(quay at) {
  narc_actor again;
  OK(narc_reload(at.world, tables));
  OK(narc_create_actor(at.world, "FINN", &again));
  CHECK(again == at.finn);
  CHECK(find(at.world, NARC_CONCEPT, "bye") == find(at.world, NARC_CONCEPT, "bye"));
  CHECK(find(at.world, NARC_CONCEPT, "bye") != find(at.world, NARC_TAG, "bye"));
  OK(narc_remove(at.finn));
  FAILS(narc_set_busy(at.finn, 1), NARC_BAD_STATE);
  OK(narc_release(at.finn));
  FAILS(narc_set_busy(at.finn, 1), NARC_BAD_HANDLE);
}

static void remove_many(quay at) {
  for (int i = 0; i < 600; i++) {
    narc_actor extra;
    OK(narc_create_actor(at.world, "extra", &extra));
    OK(narc_remove(extra));
  }
}

static void check_name(narc_actor actor, const char *expected) {
  const char *name;
  OK(narc_name(actor, &name));
  CHECK(strcmp(name, expected) == 0);
  narc_free(name);
}

static void a_removed_handle_ends_after_its_events(quay at) {
  narc_actor silent;
  narc_route renewed, again;
  const narc_event *started, *cut;
  OK(narc_create_actor(at.world, "Ilker", &silent));
  OK(narc_create_route(at.world, "pier", (double[]){0, 0}, 2, &renewed));
  OK(narc_raise(find(at.world, NARC_SIGNAL, "ferried"), at.finn, at.player, NULL, 0));
  OK(narc_remove(at.finn));
  OK(narc_remove(silent));
  OK(narc_remove(at.player));
  OK(narc_remove(renewed));
  OK(narc_create_route(at.world, "pier", (double[]){0, 0}, 2, &again));
  check_name(silent, "ilker");

  remove_many(at);
  FAILS(narc_set_busy(silent, 1), NARC_BAD_HANDLE);
  OK(narc_release(silent));
  OK(narc_set_busy(at.player, 1));
  CHECK(again == renewed);
  OK(narc_remove(renewed));

  for (OK(narc_poll(at.world, &started)); started->kind == NARC_PROBLEM;) {
    narc_free(started);
    OK(narc_poll(at.world, &started));
  }
  OK(narc_poll(at.world, &cut));
  CHECK(started->actor == at.finn && cut->kind == NARC_LINE_CUT && cut->actor == at.finn);
  narc_free(started);
  remove_many(at);
  check_name(cut->actor, "finn");
  narc_free(cut);
  remove_many(at);
  FAILS(narc_set_busy(at.finn, 1), NARC_BAD_HANDLE);
  OK(narc_release(at.finn));

  OK(narc_create_actor(at.world, "Ilker", &silent));
  OK(narc_remove(silent));
  OK(narc_reload(at.world, tables));
  FAILS(narc_set_busy(silent, 1), NARC_BAD_HANDLE);
}

static void bad_arguments_are_refused(quay at) {
  narc_variable motto = find(at.world, NARC_VARIABLE, "world.motto");
  narc_handle made = 1;
  FAILS(narc_create_actor(at.world, NULL, &made), NARC_BAD_ARGUMENT);
  CHECK(made == NARC_NONE);
  FAILS(narc_create_actor(at.world, "Zo\xEB", &made), NARC_BAD_ARGUMENT);
  FAILS(narc_create_actor(at.world, "Zoe", NULL), NARC_BAD_ARGUMENT);
  FAILS(narc_find(at.world, 99, "bye", &made), NARC_BAD_ARGUMENT);
  FAILS(narc_load_tables(NULL, 5, &made), NARC_BAD_ARGUMENT);
  FAILS(narc_load_tables("", SIZE_MAX, &made), NARC_BAD_ARGUMENT);
  FAILS(narc_load_tables(NULL, 0, &made), NARC_TRUNCATED_FILE);
  FAILS(narc_load_pack("a letter home", 13, &made), NARC_FOREIGN_FILE);
  FAILS(narc_set(at.world, motto, narc_of_text(NULL)), NARC_BAD_ARGUMENT);
  FAILS(narc_set(at.world, motto, (narc_value){0}), NARC_BAD_ARGUMENT);
  FAILS(narc_answer(at.world, "can_see", NULL, NULL), NARC_BAD_ARGUMENT);
  FAILS(narc_take_exchange(at.world, 3), NARC_BAD_ARGUMENT);
  FAILS(narc_move_to(at.finn, NAN, 0), NARC_BAD_ARGUMENT);
  check_that_finn_says_bye(at);
}

/* TeaVM converts text 512 units at a time, so some character here is astride each boundary. */
static void long_text_comes_back_whole(quay at) {
  narc_variable motto = find(at.world, NARC_VARIABLE, "world.motto");
  char text[8192] = "";
  for (int i = 0; i < 700; i++) {
    strcat(text, "aë語🐟");
  }
  OK(narc_set(at.world, motto, narc_of_text(text)));
  narc_value got;
  OK(narc_get(at.world, motto, NARC_TEXT, &got));
  CHECK(strcmp(got.text, text) == 0);
  narc_free(got.text);
}

static void a_line_said_twice_is_freed_twice(quay at) {
  narc_concept hello = find(at.world, NARC_CONCEPT, "hello");
  const narc_line *first, *second;
  OK(narc_say(at.finn, hello, NARC_NONE, &first));
  OK(narc_say(at.finn, hello, NARC_NONE, &second));
  narc_free(first);
  OK(narc_release(at.world));
  for (int garbage = 0; garbage < 100; garbage++) {
    OK(narc_release(open_quay(tables).world));
  }
  CHECK(strcmp(second->text, "Morning.") == 0);
  narc_free(second);
}

static const narc_event *next(narc_world world, narc_event_kind kind) {
  const narc_event *event;
  OK(narc_poll(world, &event));
  CHECK(event != NULL && event->kind == kind);
  return event;
}

static void events_can_be_kept_and_retold(quay at) {
  narc_argument word = {"word", narc_of_text("Ahoy")};
  OK(narc_raise(find(at.world, NARC_SIGNAL, "hailed"), at.finn, at.player, &word, 1));
  const narc_event *action = next(at.world, NARC_ACTION);
  narc_handle handle = action->handle;
  narc_value who;
  OK(narc_get_argument(handle, 0, NARC_ACTOR, &who));
  CHECK(who.actor == at.player && action->line == NULL && *action->topic == '\0');
  const narc_values *all;
  OK(narc_get_arguments(handle, &all));
  CHECK(all->count == 2 && all->items[0]->type == NARC_ACTOR && all->items[0]->actor == at.player);
  CHECK(all->items[1]->type == NARC_TEXT && strcmp(all->items[1]->text, "Ahoy") == 0);
  narc_free(all);
  OK(narc_finish(at.world, action->ticket));
  narc_free(action);
  FAILS(narc_get_argument(handle, 0, NARC_ACTOR, &who), NARC_BAD_HANDLE);

  const narc_event *started = next(at.world, NARC_LINE_STARTED), *retold;
  int served;
  OK(narc_add_language(at.world, pack));
  OK(narc_set_language(at.world, "pseudo", &served));
  OK(narc_retell(started->handle, &retold));
  OK(narc_release(at.world));
  CHECK(strcmp(retold->line->id, started->line->id) == 0);
  CHECK(strcmp(retold->line->text, started->line->text) != 0);
  narc_free(started);
  narc_free(retold);
}

static void a_peek_is_shared_and_outlasts_its_world(quay at) {
  narc_signal ferried = find(at.world, NARC_SIGNAL, "ferried");
  const narc_peek *first, *second;
  OK(narc_advance(at.world, 0));
  OK(narc_peek_signal(ferried, at.finn, NARC_NONE, NULL, 0, &first));
  OK(narc_peek_signal(ferried, at.finn, at.player, NULL, 0, &second));
  CHECK(first == second);
  narc_free(first);
  FAILS(narc_peek_concept(at.finn, ferried, NARC_NONE, &first), NARC_BAD_HANDLE);
  CHECK(first == NULL);
  OK(narc_release(at.world));
  for (int garbage = 0; garbage < 100; garbage++) {
    OK(narc_release(open_quay(tables).world));
  }
  CHECK(strcmp(second->id, "crossing") == 0 && second->is_new && !second->is_menu);
  narc_free(second);
}

static void a_menu_can_be_retold_and_is_answered_once(quay at) {
  OK(narc_raise(find(at.world, NARC_SIGNAL, "ferried"), at.finn, at.player, NULL, 0));
  OK(narc_advance(at.world, 2000));
  narc_free(next(at.world, NARC_LINE_STARTED));
  narc_free(next(at.world, NARC_LINE_ENDED));
  const narc_event *menu = next(at.world, NARC_MENU_OFFERED), *retold;
  CHECK(menu->reply_count == 2 && menu->deadline == menu->time + 6000 && menu->line == NULL);
  int served, chosen;
  OK(narc_add_language(at.world, pack));
  OK(narc_set_language(at.world, "pseudo", &served));
  OK(narc_retell(menu->handle, &retold));
  FAILS(narc_choose(at.world, menu->ticket, 1, &chosen), NARC_BAD_ARGUMENT);
  OK(narc_choose(at.world, menu->ticket, 0, &chosen));
  CHECK(chosen);
  OK(narc_choose(at.world, menu->ticket, 0, &chosen));
  CHECK(!chosen);
  OK(narc_release(at.world));
  CHECK(strcmp(menu->replies[0]->label, "Yes") == 0);
  CHECK(strcmp(retold->replies[0]->label, "Yes") != 0);
  narc_free(menu);
  narc_free(retold);
}

static narc_question last_question;

static narc_status read_and_meddle(void *user, narc_question question) {
  const quay *at = user;
  narc_value who, health;
  OK(narc_get_argument(question, 0, NARC_ACTOR, &who));
  OK(narc_get(who.actor, find(at->world, NARC_VARIABLE, "actor.health"), NARC_NUMBER, &health));
  FAILS(narc_advance(at->world, 1), NARC_BAD_STATE);
  FAILS(narc_release(at->world), NARC_BAD_STATE);
  FAILS(narc_release(question), NARC_BAD_ARGUMENT);
  last_question = question;
  return narc_reply(question, narc_of_bool(health.number == 100));
}

static narc_status give_up(void *user, narc_question question) {
  (void)user;
  return narc_reply(question, narc_of_number(NAN));
}

static void answers_read_but_do_not_change(quay at) {
  narc_concept look = find(at.world, NARC_CONCEPT, "look");
  const narc_line *line;
  OK(narc_answer(at.world, "can_see", give_up, NULL));
  FAILS(narc_say(at.finn, look, at.player, &line), NARC_ANSWER_FAILED);
  CHECK(line == NULL);
  OK(narc_answer(at.world, "can_see", read_and_meddle, &at));
  OK(narc_say(at.finn, look, at.player, &line));
  CHECK(strcmp(line->text, "There you are.") == 0);
  narc_free(line);
  FAILS(narc_reply(last_question, narc_of_bool(1)), NARC_BAD_HANDLE);
}

enum { THREADS = 4, TURNS = 2000 };

static void *take_turns(void *user) {
  const quay *at = user;
  for (int i = 0; i < TURNS; i++) {
    OK(narc_advance(at->world, 1));
    check_that_finn_says_bye(*at);
  }
  CHECK(*narc_message() == '\0');
  return NULL;
}

static void threads_share_a_world_but_not_a_message(quay at) {
  pthread_t threads[THREADS];
  FAILS(narc_advance(at.world, -1), NARC_BAD_ARGUMENT);
  for (int i = 0; i < THREADS; i++) {
    CHECK(pthread_create(&threads[i], NULL, take_turns, &at) == 0);
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
  }
  int64_t now;
  OK(narc_now(at.world, &now));
  CHECK(now == THREADS * TURNS);
}

static int refuse_and_meddle(void *user, narc_actor actor, const narc_destination *to) {
  const quay *at = user;
  CHECK(actor == at->finn && to->x == 5 && to->has_height && to->height == 3);
  FAILS(narc_move_to(actor, 0, 0), NARC_BAD_STATE);
  FAILS(narc_release(at->world), NARC_BAD_STATE);
  CHECK(strcmp(to->name, "lóft") == 0);
  return 0;
}

static void an_answer_about_reach_cannot_change_the_world(quay at) {
  narc_point loft;
  const narc_event *event;
  OK(narc_create_point_with_height(at.world, "Lóft", "mooring", 5, 0, 3, &loft));
  OK(narc_add_tag(at.finn, find(at.world, NARC_TAG, "sailor")));
  OK(narc_move_to(at.finn, 0, 0));
  OK(narc_set_can_reach(at.world, refuse_and_meddle, &at));
  OK(narc_poll(at.world, &event));
  CHECK(event == NULL);
  OK(narc_set_can_reach(at.world, NULL, NULL));
  OK(narc_poll(at.world, &event));
  CHECK(event->kind == NARC_GO_TO && event->has_height && event->height == 3);
  narc_free(event);
}

int main(int count, char **arguments) {
  CHECK(count == 3 && narc_version() == NARC_VERSION);
  tables = load(narc_load_tables, arguments[1]);
  pack = load(narc_load_pack, arguments[2]);
  bad_handles_are_refused(open_quay(tables));
  one_thing_has_one_handle(open_quay(tables));
  a_removed_handle_ends_after_its_events(open_quay(tables));
  bad_arguments_are_refused(open_quay(tables));
  long_text_comes_back_whole(open_quay(tables));
  a_line_said_twice_is_freed_twice(open_quay(tables));
  events_can_be_kept_and_retold(open_quay(tables));
  a_peek_is_shared_and_outlasts_its_world(open_quay(tables));
  a_menu_can_be_retold_and_is_answered_once(open_quay(tables));
  answers_read_but_do_not_change(open_quay(tables));
  an_answer_about_reach_cannot_change_the_world(open_quay(tables));
  threads_share_a_world_but_not_a_message(open_quay(tables));
  puts("passed");
  return 0;
}
