/*
 * `caller CALLS` makes the calls in a file through the library, and prints the answers.
 * Caller.java, in tests/portability, defines both. Each field is read in a statement of its own,
 * because C does not evaluate arguments from left to right.
 */
#include <setjmp.h>
#include <stdbool.h>

#include "answers.h"
#include "files.h"

/* The fields of a call that declared an action or an answer. */
typedef struct note {
  const char *name, *types, *result, *value;
  struct note *earlier;
} note;

static narc_tables tables;
static narc_world world;
static note *notes;
static char *fields;
static jmp_buf next_call;
static int64_t refusal_period = 1, questions;

/* What went wrong inside an answer. Java would throw it on to the caller. */
static narc_status answer_status;

/* Ends the call if it was refused. */
static void must(narc_status status) {
  static const char *const refusals[] = {
      [NARC_BAD_ARGUMENT] = "!argument",      [NARC_BAD_STATE] = "!state",
      [NARC_FOREIGN_FILE] = "!load\tFOREIGN", [NARC_TRUNCATED_FILE] = "!load\tTRUNCATED",
      [NARC_DAMAGED_FILE] = "!load\tDAMAGED", [NARC_NEWER_FILE] = "!load\tNEWER"};
  if (status == NARC_OK) {
    return;
  }
  const char *refusal = refusals[status == NARC_ANSWER_FAILED ? answer_status : status];
  if (refusal == NULL) {
    fprintf(stderr, "%s\n", narc_message());
    exit(1);
  }
  puts(refusal);
  longjmp(next_call, 1);
}

static bool is(const char *one, const char *other) { return strcmp(one, other) == 0; }

/* Cuts off and returns what comes before a separator, as strsep() does where there is one. */
static char *cut(char **rest, char separator) {
  char *start = *rest, *end = start == NULL ? NULL : strchr(start, separator);
  if (end != NULL) {
    *end++ = '\0';
  }
  *rest = end;
  return start;
}

static char *text(void) { return cut(&fields, '\t'); }

static int64_t whole(void) { return strtoll(text(), NULL, 10); }

static double number(void) { return strtod(text(), NULL); }

static bool flag(void) { return is(text(), "true"); }

static narc_handle created(narc_status (*create)(narc_world, const char *, narc_handle *)) {
  const char *name = text();
  narc_handle handle = NARC_NONE;
  must(is(name, "-") ? NARC_OK : create(world, name, &handle));
  return handle;
}

static narc_actor actor(void) { return created(narc_create_actor); }

static narc_place place(void) { return created(narc_create_place); }

static narc_handle found(narc_kind kind) {
  narc_handle handle;
  must(narc_find(world, kind, text(), &handle));
  return handle;
}

static narc_value value(void) {
  narc_type type = type_of(*text());
  return type == NARC_NUMBER ? narc_of_number(number())
         : type == NARC_BOOL ? narc_of_bool(flag())
         : type == NARC_TEXT ? narc_of_text(text())
                             : narc_of_actor(actor());
}

static void print_truth(narc_status status, const int *result) {
  must(status);
  puts(truth(*result));
}

static narc_handle loaded(narc_status (*load)(const void *, size_t, narc_handle *)) {
  file read = read_file(text());
  narc_handle handle;
  narc_status status = load(read.bytes, read.size, &handle);
  free(read.bytes);
  must(status);
  return handle;
}

static void replace(narc_handle *old, narc_handle fresh) {
  must(narc_release(*old));
  *old = fresh;
}

static void create(void) {
  narc_world fresh;
  must(narc_create_world(tables, whole(), &fresh));
  replace(&world, fresh);
}

static void restore(void) {
  char *hex = text();
  size_t size = strlen(hex) / 2;
  for (size_t i = 0; i < size; i++) {
    hex[i] = (char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
  }
  narc_world fresh;
  must(narc_restore(tables, hex, size, &fresh));
  replace(&world, fresh);
}

static void print_bytes(const char *label,
                        narc_status (*give)(narc_world, const uint8_t **, size_t *)) {
  const uint8_t *bytes;
  size_t size;
  must(give(world, &bytes, &size));
  printf("%s\t", label);
  for (size_t i = 0; i < size; i++) {
    printf("%02x", bytes[i]);
  }
  putchar('\n');
  narc_free(bytes);
}

static void save(void) { print_bytes("save", narc_save); }

static void take_recording(void) { print_bytes("recording", narc_take_recording); }

static void print_last_choice(void) {
  const char *choice;
  must(narc_last_choice(world, &choice));
  printf("choice\t%s\n", choice);
  narc_free(choice);
}

static void print_source(void) {
  const char *source;
  must(narc_source_of(tables, text(), &source));
  printf("source\t%s\n", source);
  narc_free(source);
}

static void add_pack(void) {
  narc_pack pack = loaded(narc_load_pack);
  const char *code;
  must(narc_add_language(world, pack));
  must(narc_pack_language(pack, &code));
  puts(code);
  narc_free(code);
  must(narc_release(pack));
}

static note *take_note(void) {
  note *taken = malloc(sizeof *taken);
  taken->name = text();
  taken->types = text();
  taken->result = text();
  taken->value = text();
  taken->earlier = notes;
  return notes = taken;
}

static const char *types_of(const char *action) {
  for (const note *each = notes; each != NULL; each = each->earlier) {
    if (each->result == NULL && is(each->name, action)) {
      return each->types;
    }
  }
  return "";
}

static narc_status answer(void *user, narc_question question) {
  const note *query = user;
  narc_value reply = {.type = type_of(*query->result),
                      .flag = is(query->value, "true"),
                      .number = strtod(query->value, NULL),
                      .text = query->value};
  print_arguments(question, query->types);
  narc_player(world, &reply.actor);
  return answer_status = narc_reply(question, reply);
}

static int can_hear(void *asked, narc_actor listener, narc_actor speaker) {
  printf("hear\t");
  print_actor(listener);
  putchar('\t');
  print_value(narc_of_actor(speaker));
  return ++*(int64_t *)asked % refusal_period != 0;
}

static int can_reach(void *asked, narc_actor me, const narc_destination *to) {
  printf("reach\t");
  print_actor(me);
  printf("\t%s\t", to->name);
  print_position(to->x, to->y, to->has_height, to->height);
  putchar('\n');
  return ++*(int64_t *)asked % refusal_period != 0;
}

static void say(void) {
  narc_actor speaker = actor();
  narc_concept asked = found(NARC_CONCEPT);
  const narc_line *line;
  must(narc_say(speaker, asked, actor(), &line));
  print_said(speaker, line);
  narc_free(line);
}

static void upcoming(void) {
  const narc_file_names *names;
  must(narc_upcoming_audio_files(world, whole(), &names));
  print_files(names);
}

static void peek_concept(void) {
  narc_actor speaker = actor();
  narc_concept asked = found(NARC_CONCEPT);
  const narc_peek *peek;
  must(narc_peek_concept(speaker, asked, actor(), &peek));
  print_peek(peek);
}

static size_t fields_left(void) {
  size_t count = fields != NULL;
  for (const char *at = fields; at != NULL && *at != '\0'; at++) {
    count += *at == '\t';
  }
  return count;
}

static void on_signal(bool only_peek) {
  narc_actor on = actor();
  narc_actor target = actor();
  narc_signal raised = found(NARC_SIGNAL);
  size_t count = fields_left() / 3;
  narc_argument arguments[count + 1];
  for (size_t i = 0; i < count; i++) {
    arguments[i].parameter = text();
    arguments[i].value = value();
  }
  if (only_peek) {
    const narc_peek *peek;
    must(narc_peek_signal(raised, on, target, arguments, count, &peek));
    print_peek(peek);
  } else {
    must(narc_raise(raised, on, target, arguments, count));
  }
}

static void choose(void) {
  int64_t ticket = whole();
  int chosen;
  must(narc_choose(world, ticket, (int32_t)whole(), &chosen));
  printf("chosen\t%s\n", truth(chosen));
}

static void poll_events(void) {
  const narc_event *event;
  while (must(narc_poll(world, &event)), event != NULL) {
    print_event(event, event->kind == NARC_ACTION ? types_of(event->action) : "");
    narc_free(event);
  }
}

static void place_slot(narc_point point, bool has_height) {
  const char *slot = text();
  int32_t seat = (int32_t)whole();
  double x = number();
  double y = number();
  must(has_height ? narc_place_slot_with_height(point, slot, seat, x, y, number())
                  : narc_place_slot(point, slot, seat, x, y));
}

static void on_point(bool has_height) {
  const char *name = text();
  const char *kind = text();
  double x = number();
  double y = number();
  narc_point point;
  must(has_height ? narc_create_point_with_height(world, name, kind, x, y, number(), &point)
                  : narc_create_point(world, name, kind, x, y, &point));
  const char *call = text();
  if (is(call, "assign")) {
    narc_actor keeper = actor();
    must(narc_assign(point, keeper, text()));
  } else if (is(call, "slot") || is(call, "high-slot")) {
    place_slot(point, is(call, "high-slot"));
  } else {
    must(is(call, "put") ? narc_put_in(point, place()) : narc_remove(point));
  }
}

static void lay_route(bool has_heights) {
  const char *name = text();
  bool removed = !has_heights && is(text(), "remove");
  size_t count = fields_left();
  double coordinates[count + 1];
  for (size_t i = 0; i < count; i++) {
    coordinates[i] = number();
  }
  narc_route route;
  must((has_heights ? narc_create_route_with_heights : narc_create_route)(world, name, coordinates,
                                                                          count, &route));
  must(removed ? narc_remove(route) : NARC_OK);
}

static void start_exchange(void) {
  narc_actor initiator = actor();
  narc_actor target = actor();
  narc_actor about = actor();
  int started;
  print_truth(narc_start_exchange(text(), initiator, target, about, &started), &started);
}

static void list_offers(void) {
  const narc_offers *offers;
  must(narc_exchanges_with(world, actor(), &offers));
  for (size_t i = 0; i < offers->count; i++) {
    printf("%s\t", offers->items[i]->exchange);
    print_value(narc_of_actor(offers->items[i]->about));
  }
  narc_free(offers);
}

static void take_exchange(void) {
  const char *outcome = text();
  must(narc_take_exchange(world, is(outcome, "ACCEPTED")  ? NARC_ACCEPTED
                                 : is(outcome, "NEUTRAL") ? NARC_NEUTRAL
                                                          : NARC_REJECTED));
}

static void pick(void) {
  size_t count = fields_left();
  int32_t fragments[count + 1];
  for (size_t i = 0; i < count; i++) {
    fragments[i] = (int32_t)whole();
  }
  must(narc_pick(world, fragments, count));
}

static void on_holder(narc_holder holder, const char *call) {
  int result;
  if (is(call, "put")) {
    must(narc_put_in(holder, place()));
  } else if (is(call, "remove")) {
    must(narc_remove(holder));
  } else if (is(call, "tag")) {
    must(narc_add_tag(holder, found(NARC_TAG)));
  } else if (is(call, "tag-for")) {
    narc_tag tag = found(NARC_TAG);
    must(narc_add_tag_for(holder, tag, whole()));
  } else if (is(call, "untag")) {
    must(narc_remove_tag(holder, found(NARC_TAG)));
  } else if (is(call, "tagged")) {
    print_truth(narc_has_tag(holder, found(NARC_TAG), &result), &result);
  } else if (is(call, "set")) {
    narc_variable variable = found(NARC_VARIABLE);
    must(narc_set(holder, variable, value()));
  } else if (is(call, "get")) {
    narc_variable variable = found(NARC_VARIABLE);
    narc_value got;
    must(narc_get(holder, variable, type_of(*text()), &got));
    print_value(got);
  } else if (is(call, "unset")) {
    must(narc_unset(holder, found(NARC_VARIABLE)));
  } else if (is(call, "written")) {
    print_truth(narc_is_set(holder, found(NARC_VARIABLE), &result), &result);
  } else {
    abort();
  }
}

static void on_pair(narc_actor me, narc_kind kind, const char *call) {
  narc_handle tie = found(kind);
  narc_actor you = actor();
  double feeling;
  int related;
  if (is(call, "feel")) {
    must(narc_set_feeling(me, tie, you, number()));
  } else if (is(call, "feeling")) {
    must(narc_get_feeling(me, tie, you, &feeling));
    print_value(narc_of_number(feeling));
  } else if (is(call, "related")) {
    print_truth(narc_is_related(me, tie, you, &related), &related);
  } else {
    must(narc_set_related(me, tie, you, is(call, "relate")));
  }
}

static void on_actor(void) {
  narc_actor me = actor();
  const char *call = text();
  if (is(call, "name")) {
    const char *shown;
    must(narc_display_name(me, &shown));
    print_actor(me);
    putchar('\t');
    print_value(narc_of_text(shown));
  } else if (is(call, "rename")) {
    must(narc_set_display_name(me, text()));
  } else if (is(call, "move")) {
    double x = number();
    must(narc_move_to(me, x, number()));
  } else if (is(call, "high-move")) {
    double x = number();
    double y = number();
    must(narc_move_to_with_height(me, x, y, number()));
  } else if (is(call, "listen")) {
    must(narc_set_listener(me, flag()));
  } else if (is(call, "busy")) {
    must(narc_set_busy(me, flag()));
  } else if (is(call, "mute")) {
    must(narc_set_muted(me, flag()));
  } else if (is(call, "opinion")) {
    narc_tag tag = found(NARC_TAG);
    must(narc_set_opinion(me, tag, (int32_t)whole()));
  } else if (strstr(call, "feel") != NULL) {
    on_pair(me, NARC_NETWORK, call);
  } else if (strstr(call, "relate") != NULL) {
    on_pair(me, NARC_RELATION, call);
  } else {
    on_holder(me, call);
  }
}

static void on_world(const char *call) {
  static const struct {
    const char *name;
    void (*make)(void);
  } longer[] = {{"create", create},
                {"restore", restore},
                {"save", save},
                {"take", take_recording},
                {"last-choice", print_last_choice},
                {"source", print_source},
                {"pack", add_pack},
                {"say", say},
                {"upcoming", upcoming},
                {"peek", peek_concept},
                {"choose", choose},
                {"poll", poll_events},
                {"start", start_exchange},
                {"offers", list_offers},
                {"reply", take_exchange},
                {"pick", pick},
                {"actor", on_actor}};
  for (size_t i = 0; i < sizeof longer / sizeof *longer; i++) {
    if (is(call, longer[i].name)) {
      longer[i].make();
      return;
    }
  }
  int result;
  if (is(call, "load")) {
    replace(&tables, loaded(narc_load_tables));
  } else if (is(call, "reload")) {
    must(narc_reload(world, tables));
  } else if (is(call, "record")) {
    must(narc_start_recording(world));
  } else if (is(call, "explain")) {
    must(narc_set_explaining(world, flag()));
  } else if (is(call, "language")) {
    print_truth(narc_set_language(world, text(), &result), &result);
  } else if (is(call, "skip")) {
    must(narc_skip(world, whole()));
  } else if (is(call, "advance")) {
    must(narc_advance(world, whole()));
  } else if (is(call, "now")) {
    int64_t now;
    must(narc_now(world, &now));
    printf("%" PRId64 "\n", now);
  } else if (is(call, "timing")) {
    must(narc_set_engine_timing(world, flag()));
  } else if (is(call, "finish")) {
    must(narc_finish(world, whole()));
  } else if (is(call, "signal") || is(call, "peek-signal")) {
    on_signal(is(call, "peek-signal"));
  } else if (is(call, "point") || is(call, "high-point")) {
    on_point(is(call, "high-point"));
  } else if (is(call, "route") || is(call, "high-route")) {
    lay_route(is(call, "high-route"));
  } else if (is(call, "can-hear")) {
    must(narc_set_can_hear(world, flag() ? can_hear : NULL, &questions));
  } else if (is(call, "can-reach")) {
    must(narc_set_can_reach(world, flag() ? can_reach : NULL, &questions));
  } else if (is(call, "refusals")) {
    refusal_period = whole();
    must(narc_answers_changed(world));
  } else if (is(call, "dismiss")) {
    must(narc_dismiss(world, whole()));
  } else if (is(call, "action")) {
    take_note();
  } else if (is(call, "answer")) {
    note *query = take_note();
    must(narc_answer(world, query->name, answer, query));
  } else if (is(call, "talk")) {
    narc_actor with = actor();
    print_truth(narc_start_talk(world, with, text(), &result), &result);
  } else if (is(call, "look")) {
    must(narc_set_looking(world, flag()));
  } else if (is(call, "end-talk")) {
    must(narc_end_talk(world));
  } else {
    narc_holder holder = is(call, "world") ? world : place();
    on_holder(holder, text());
  }
}

int main(int count, char **arguments) {
  static char *calls, *rest;
  if (count != 2) {
    fputs("usage: caller CALLS\n", stderr);
    return 2;
  }
  rest = calls = read_file(arguments[1]).bytes;
  setjmp(next_call);
  while ((fields = cut(&rest, '\n')) != NULL && *fields != '\0') {
    on_world(text());
  }
  free(calls);
  return 0;
}
