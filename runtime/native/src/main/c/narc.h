/*
 * narc decides what a game's characters say. This is its runtime, for C99 and C++.
 *
 * Errors. A function returns NARC_OK or what went wrong, and narc_message() says more. After a
 * failure its outputs are zero. Content never makes a call fail: it makes a NARC_PROBLEM event.
 *
 * Handles. A handle is a number, and is never used twice. One that is stale, made up or of the
 * wrong kind gives NARC_BAD_HANDLE. Release tables, packs and worlds. All other handles end with
 * their world, in which the same actor, place or name always has the same one.
 *
 * Memory. The library copies what it is given. Each pointer that it returns through an output is
 * yours: it stays good, whatever else happens, until you pass it to narc_free(). All text is UTF-8,
 * and ends with a zero.
 *
 * Threads. Any thread may call. One lock lets in one at a time, even for different worlds.
 *
 * Versions. Later versions add functions and constants, and add fields at the end of the structs
 * that the library makes. So do not copy those, and ignore constants that you do not know.
 */
#ifndef NARC_H
#define NARC_H

#include <stddef.h>
#include <stdint.h>

#ifndef NARC_API
#define NARC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors and ownership ---- */

/* Goes up when something is added. A library serves every header up to its own version. */
#define NARC_VERSION 3

typedef int32_t narc_status;
enum {
  NARC_OK = 0,
  NARC_BAD_ARGUMENT = 1,   /* NaN, a negative duration, an empty name, a null pointer... */
  NARC_BAD_STATE = 2,      /* a removed actor, a reply that nobody wants, a change in an answer */
  NARC_BAD_HANDLE = 3,     /* never given, released, or of the wrong kind */
  NARC_ANSWER_FAILED = 4,  /* your narc_answerer did not return NARC_OK */
  NARC_OUT_OF_MEMORY = 5,  /* release the world: the call may have been half done */
  NARC_INTERNAL_ERROR = 6, /* a bug in narc. Release the world */
  NARC_FOREIGN_FILE = 7,   /* some other kind of file */
  NARC_TRUNCATED_FILE = 8, /* its end is missing */
  NARC_DAMAGED_FILE = 9,   /* it has changed since it was written */
  NARC_NEWER_FILE = 10     /* it needs a later library */
};

typedef uint64_t narc_handle;
typedef narc_handle narc_tables, narc_pack, narc_world;
typedef narc_handle narc_actor, narc_place, narc_point, narc_route;
typedef narc_handle narc_concept, narc_signal, narc_variable, narc_tag, narc_network, narc_relation;
typedef narc_handle narc_holder; /* a world, an actor or a place */
typedef narc_handle narc_question;

/* Nobody, or no place. */
#define NARC_NONE ((narc_handle)0)

/* Returns the NARC_VERSION of the library. */
NARC_API int32_t narc_version(void);

/* Describes this thread's last failure, until its next. Do not free the text. */
NARC_API const char *narc_message(void);

/* Ends a handle, or does nothing for NARC_NONE. A world keeps the tables and packs that it uses. */
NARC_API narc_status narc_release(narc_handle handle);

/* Frees a result with all that it points to, or does nothing for NULL. */
NARC_API void narc_free(const void *result);

/* ---- Memory ---- */

/*
 * `allocate` returns memory that is aligned to 8 bytes, or NULL. `deallocate` is told the size that
 * was asked for. They run on the calling thread, and hold the lock. They must not call narc, throw
 * or jump.
 */
typedef struct narc_allocator {
  void *(*allocate)(void *user, size_t size);
  void (*deallocate)(void *user, void *memory, size_t size);
  void *user;
} narc_allocator;

/*
 * Takes all memory from an allocator, or for NULL from malloc(). That is NARC_BAD_STATE while narc
 * holds any: so call it first, or after shutting down and freeing every result.
 */
NARC_API narc_status narc_set_allocator(const narc_allocator *allocator);

/*
 * By default each call collects a little garbage. With 0, only the two functions below do, and a
 * call that would otherwise fail for lack of memory.
 */
NARC_API narc_status narc_set_automatic_collection(int automatic);

/*
 * Takes about so many steps of a collection, if one is due or under way. A step looks at one object
 * or reference. `done` is 0 if the collection needs more.
 */
NARC_API narc_status narc_collect_some(int32_t steps, int *done);

/* Collects all garbage, in a time that grows with the heap. */
NARC_API narc_status narc_collect(void);

/*
 * Ends every handle, and gives all memory back to the allocator, but for results that you have yet
 * to free. The allocator and the choice of collection stay. A later call starts narc again, except
 * for those of this section and the one above. In an answer it is NARC_BAD_STATE.
 */
NARC_API narc_status narc_shut_down(void);

/* ---- Values ---- */

typedef int32_t narc_type;
enum { NARC_NUMBER = 1, NARC_BOOL = 2, NARC_TEXT = 3, NARC_ACTOR = 4 };

/* Only the field for its type counts. When the library fills one in, free its text. */
typedef struct narc_value {
  narc_type type;
  int32_t flag;
  double number;
  narc_actor actor;
  const char *text;
} narc_value;

static inline narc_value narc_of_number(double number) {
  narc_value value = {NARC_NUMBER, 0, number, NARC_NONE, NULL};
  return value;
}

static inline narc_value narc_of_bool(int flag) {
  narc_value value = {NARC_BOOL, flag, 0, NARC_NONE, NULL};
  return value;
}

static inline narc_value narc_of_text(const char *text) {
  narc_value value = {NARC_TEXT, 0, 0, NARC_NONE, text};
  return value;
}

static inline narc_value narc_of_actor(narc_actor actor) {
  narc_value value = {NARC_ACTOR, 0, 0, actor, NULL};
  return value;
}

/* ---- Tables, worlds and languages ---- */

/* Reads the contents of a .narc file. Any number of worlds can share the tables. */
NARC_API narc_status narc_load_tables(const void *bytes, size_t size, narc_tables *tables);

/* Makes a world at time 0. The same tables, seed and calls give the same lines everywhere. */
NARC_API narc_status narc_create_world(narc_tables tables, int64_t seed, narc_world *world);

/* Returns the whole world as bytes, and changes nothing. */
NARC_API narc_status narc_save(narc_world world, const uint8_t **bytes, size_t *size);

/* Makes a new world of a save. Find names, give answers and set the language again. */
NARC_API narc_status narc_restore(narc_tables tables, const void *bytes, size_t size,
                                  narc_world *world);

/* Goes on with other tables. Handles, tickets, languages and answers stay good. */
NARC_API narc_status narc_reload(narc_world world, narc_tables tables);

/* Reads a file that `narc compile --lang` wrote. */
NARC_API narc_status narc_load_pack(const void *bytes, size_t size, narc_pack *pack);
NARC_API narc_status narc_pack_language(narc_pack pack, const char **code);
NARC_API narc_status narc_add_language(narc_world world, narc_pack pack);

/* Speaks a language, such as "fr-CA". If no pack serves it, all is said as in the source. */
NARC_API narc_status narc_set_language(narc_world world, const char *code, int *served);

typedef int32_t narc_kind;
enum {
  NARC_CONCEPT = 1,
  NARC_SIGNAL = 2,
  NARC_VARIABLE = 3,
  NARC_TAG = 4,
  NARC_NETWORK = 5,
  NARC_RELATION = 6
};

/* Looks up a name. One that the tables lack gives a harmless handle and a NARC_PROBLEM. */
NARC_API narc_status narc_find(narc_world world, narc_kind kind, const char *name,
                               narc_handle *found);

/* Moves game time on. One long step equals many short ones. */
NARC_API narc_status narc_advance(narc_world world, int64_t millis);

/* Passes time in which nobody acts, at a cost that does not grow with it. */
NARC_API narc_status narc_skip(narc_world world, int64_t millis);
NARC_API narc_status narc_now(narc_world world, int64_t *millis);

/* ---- Actors, places, points and routes ---- */

NARC_API narc_status narc_player(narc_world world, narc_actor *player);

/* Each returns the actor or the place of that name, if the world has it already. */
NARC_API narc_status narc_create_actor(narc_world world, const char *name, narc_actor *actor);
NARC_API narc_status narc_create_place(narc_world world, const char *name, narc_place *place);

/* Places a point of a kind that the tables declare. Positions are in metres. */
NARC_API narc_status narc_create_point(narc_world world, const char *name, const char *kind,
                                       double x, double y, narc_point *point);

/* Lays a route. Each waypoint is two coordinates, x and then y. */
NARC_API narc_status narc_create_route(narc_world world, const char *name,
                                       const double *coordinates, size_t coordinate_count,
                                       narc_route *route);

/*
 * Takes an actor, a place, a point or a route out of the world. Its handle stays while an event
 * that is unread or not yet freed names it, and otherwise for 256 more removals or until a reload.
 * Later it ends by itself, and using it gives NARC_BAD_HANDLE. You need not release it, and may at
 * any time.
 */
NARC_API narc_status narc_remove(narc_handle thing);

/* Puts an actor, a place or a point into a place, or into NARC_NONE. */
NARC_API narc_status narc_put_in(narc_handle thing, narc_place place);

/* Keeps a permanent slot for an actor. */
NARC_API narc_status narc_assign(narc_point point, narc_actor actor, const char *slot);

/* The name is in lower case. The display name is the one that lines show. */
NARC_API narc_status narc_name(narc_actor actor, const char **name);
NARC_API narc_status narc_display_name(narc_actor actor, const char **name);
NARC_API narc_status narc_set_display_name(narc_actor actor, const char *name);

NARC_API narc_status narc_move_to(narc_actor actor, double x, double y);

/* An actor who is busy is not sent to points. One who is muted is cut off, and says nothing. */
NARC_API narc_status narc_set_busy(narc_actor actor, int busy);
NARC_API narc_status narc_set_muted(narc_actor actor, int muted);

/* ---- Facts ---- */

/* Adds a tag, for as long as it is declared to last, or for so much game time. */
NARC_API narc_status narc_add_tag(narc_holder holder, narc_tag tag);
NARC_API narc_status narc_add_tag_for(narc_holder holder, narc_tag tag, int64_t millis);
NARC_API narc_status narc_remove_tag(narc_holder holder, narc_tag tag);
NARC_API narc_status narc_has_tag(narc_holder holder, narc_tag tag, int *has);

/* An actor holds the variables named "actor.…", and the world all the others. */
NARC_API narc_status narc_set(narc_holder holder, narc_variable variable, narc_value value);
NARC_API narc_status narc_get(narc_holder holder, narc_variable variable, narc_type type,
                              narc_value *value);

/* Returns a variable to its declared value, as if it had never been written. */
NARC_API narc_status narc_unset(narc_holder holder, narc_variable variable);
NARC_API narc_status narc_is_set(narc_holder holder, narc_variable variable, int *written);

/* What one actor holds about another, in a network such as "trust" or "trust.belief". */
NARC_API narc_status narc_set_feeling(narc_actor actor, narc_network network, narc_actor other,
                                      double value);
NARC_API narc_status narc_get_feeling(narc_actor actor, narc_network network, narc_actor other,
                                      double *value);

NARC_API narc_status narc_set_related(narc_actor actor, narc_relation relation, narc_actor other,
                                      int related);
NARC_API narc_status narc_is_related(narc_actor actor, narc_relation relation, narc_actor other,
                                     int *related);

/* The actor likes the tag if the opinion is above 0, and dislikes it if below. */
NARC_API narc_status narc_set_opinion(narc_actor actor, narc_tag tag, int32_t opinion);

/* ---- Lines ---- */

/* A {@meta key value}. */
typedef struct narc_mark {
  const char *key;
  const char *value;
} narc_mark;

/* One written line that went into what was said, and the arm taken in each of its {~…}. */
typedef struct narc_part {
  const char *id;
  const int32_t *alternatives;
  size_t alternative_count;
} narc_part;

/* A style in a line. A cue, such as a pause, starts and ends at one point. */
typedef struct narc_span {
  const char *name;             /* in lower case */
  const char *const *arguments; /* as typed. That of a pause is a number of milliseconds */
  size_t argument_count;
  size_t start, end; /* in bytes of the line's text */
  size_t depth;      /* how many styles are around it */
} narc_span;

typedef struct narc_line {
  const char *text;
  const char *id; /* names its recording */
  int64_t millis;
  const narc_mark *const *marks;
  size_t mark_count;
  const narc_part *const *parts; /* this line, and then those that it called */
  size_t part_count;
  const narc_span *const *spans; /* its styles, in the order in which they open */
  size_t span_count;
} narc_line;

/* Asks for a line, which is NULL if there is nothing to say. The listener may be NARC_NONE. */
NARC_API narc_status narc_say(narc_actor speaker, narc_concept asked, narc_actor listener,
                              const narc_line **line);

typedef int32_t narc_markup;
enum {
  NARC_HTML = 0,
  NARC_BBCODE = 1,       /* what Godot's RichTextLabel reads */
  NARC_TEXT_MESH_PRO = 2 /* what Unity's TextMeshPro reads */
};

/* In the pattern, {} is the style's text and {1} to {9} are its arguments. */
typedef struct narc_style_tags {
  const char *style; /* in lower case */
  const char *pattern;
} narc_style_tags;

/*
 * Gives a line as rich text, with all its words escaped. The styles i and b need no tags, and any
 * other without them is left out.
 */
NARC_API narc_status narc_render(const narc_line *line, narc_markup markup,
                                 const narc_style_tags *tags, size_t tag_count, const char **text);

/* ---- Signals and events ---- */

typedef struct narc_argument {
  const char *parameter;
  narc_value value;
} narc_argument;

/* Raises a signal on an actor. The target may be NARC_NONE. Events wait to be polled. */
NARC_API narc_status narc_raise(narc_signal raised, narc_actor actor, narc_actor target,
                                const narc_argument *arguments, size_t argument_count);

typedef int32_t narc_event_kind;
enum {
  NARC_PROBLEM = 0,        /* log its message; the game goes on */
  NARC_LINE_STARTED = 1,   /* its end or its cut follows, with the same ticket */
  NARC_LINE_ENDED = 2,     /* it is over */
  NARC_LINE_CUT = 3,       /* it must stop at once */
  NARC_ACTION = 4,         /* do it. If it waits, finish its ticket afterwards */
  NARC_GO_TO = 5,          /* walk there, and report the way with narc_move_to() */
  NARC_ANIMATE = 6,        /* the actor has reached its slot */
  NARC_STOP = 7,           /* stop walking or animating */
  NARC_REPLY_WANTED = 8,   /* ask the player, and call narc_take_exchange() */
  NARC_PICKS_OFFERED = 9,  /* show the picks, and call narc_pick() */
  NARC_CHOICE_CLOSED = 10, /* take down the question with the same ticket */
  NARC_TALK_ENDED = 11,    /* the talk with the actor is over */
  NARC_MENU_OFFERED = 12,  /* show the replies, and call narc_choose() or narc_dismiss() */
  NARC_MENU_CLOSED = 13    /* take down the menu with the same ticket */
};

/* The fragments on offer for one part of the player's sentence. */
typedef struct narc_fragments {
  const narc_line *const *lines;
  size_t count;
} narc_fragments;

/* One entry of a menu. */
typedef struct narc_menu_reply {
  const char *id;    /* its branch's [id], or else the id of its words */
  const char *label; /* what the menu shows */
  const narc_mark *const *marks;
  size_t mark_count;
  int32_t is_available; /* one that is marked `shown` is listed even when it cannot be chosen */
  int32_t was_chosen;   /* in this menu or an earlier one */
  const narc_line *label_line; /* the label as a line, which has its styles */
} narc_menu_reply;

/* What its kind does not have is 0, NULL or empty text. */
typedef struct narc_event {
  narc_handle handle; /* ends when the event is freed, or with its world */
  narc_event_kind kind;
  int32_t is_repeat; /* it began before the save, and is being told again */
  int64_t time;
  const char *message; /* for a log */
  narc_actor actor;
  int64_t ticket;

  /* Lines */
  const narc_line *line;
  const char *channel;

  /* Actions, whose arguments come from narc_get_argument() */
  const char *action;
  int32_t waits;

  /* NARC_GO_TO and NARC_ANIMATE */
  double x, y;
  const char *point;
  const char *slot;
  const char *animation;

  /* Exchanges and talks */
  const char *topic;
  const char *node;
  const narc_fragments *const *picks;
  size_t pick_count;

  /* Menus, whose actor is the one who asks */
  const narc_menu_reply *const *replies;
  size_t reply_count;
  const narc_line *last_line; /* NULL if the script has said nothing */
  int64_t deadline;           /* the game time at which silence is an answer, or -1 for never */

  /* NARC_GO_TO and NARC_ANIMATE, if the game gave that position a height */
  double height;
  int32_t has_height;
} narc_event;

/* Returns the oldest event that has not been read, or NULL. */
NARC_API narc_status narc_poll(narc_world world, const narc_event **event);

/* Returns a copy of an event, with its words in the language that the world speaks now. */
NARC_API narc_status narc_retell(narc_handle event, const narc_event **copy);

/* Reads an argument of an action's event or of a question, counted from 0. */
NARC_API narc_status narc_get_argument(narc_handle owner, int32_t position, narc_type type,
                                       narc_value *value);

typedef struct narc_values {
  const narc_value *const *items;
  size_t count;
} narc_values;

/* Returns all of those arguments, each with its declared type. Their texts are freed with them. */
NARC_API narc_status narc_get_arguments(narc_handle owner, const narc_values **values);

/* Says that a line or an action is done. A stale ticket is ignored. */
NARC_API narc_status narc_finish(narc_world world, int64_t ticket);

/* With engine timing, each line lasts until narc_finish(), and not for its millis. */
NARC_API narc_status narc_set_engine_timing(narc_world world, int by_engine);

/* ---- Playtests and debugging ---- */

/* Records all that the game tells this world from now on, for `narc replay`. */
NARC_API narc_status narc_start_recording(narc_world world);

/* Hands over what has been recorded since the last time, to be appended to a file. */
NARC_API narc_status narc_take_recording(narc_world world, const uint8_t **bytes, size_t *size);

/* Returns where a line was written, such as "bye.txt:7". It is empty for stripped tables. */
NARC_API narc_status narc_source_of(narc_tables tables, const char *line_id, const char **source);

/* Says whether the reasons for each choice are kept, which is slower and asks more queries. */
NARC_API narc_status narc_set_explaining(narc_world world, int explaining);

/* Returns the latest choice as lines of text for a debug overlay, or empty text. */
NARC_API narc_status narc_last_choice(narc_world world, const char **text);

/* ---- Audio files ---- */

/* Each is as the recording script names it, without its ending: "mara/knock-2~0". */
typedef struct narc_file_names {
  const char *const *items;
  size_t count;
} narc_file_names;

/*
 * Gives the audio files to play in turn when an actor says a line. If the actor has no voice there
 * are none, and a NARC_PROBLEM says why.
 */
NARC_API narc_status narc_audio_files(narc_actor speaker, const narc_line *line,
                                      const narc_file_names **names);

/*
 * Gives the audio files that the script of a line, a menu or a waiting action could still need,
 * nearest first and at most 1,000. The ticket 0 stands for every running script.
 */
NARC_API narc_status narc_upcoming_audio_files(narc_world world, int64_t ticket,
                                               const narc_file_names **names);

/* ---- Menus and peeking ---- */

/*
 * Answers NARC_MENU_OFFERED with the position of a reply, counted from 0. A click can race a
 * deadline, so a stale ticket only leaves `chosen` 0. If the menu stands and has no reply there
 * that can be chosen, that is NARC_BAD_ARGUMENT.
 */
NARC_API narc_status narc_choose(narc_world world, int64_t ticket, int32_t position, int *chosen);

/* Closes a menu with no answer, which ends its script as a cut does. A stale ticket is ignored. */
NARC_API narc_status narc_dismiss(narc_world world, int64_t ticket);

/* What a concept or a signal would give. The same answer may come at the same address. */
typedef struct narc_peek {
  const char *id;  /* the branch's [id]. It is empty for a menu, and for a branch that has none */
  int32_t is_new;  /* the branch is a `once` that is not spent, or the menu has such a reply */
  int32_t is_menu; /* the signal would open a menu at once */
} narc_peek;

/* These tell what narc_say() and narc_raise() would choose, or NULL. They change nothing. */
NARC_API narc_status narc_peek_concept(narc_actor speaker, narc_concept asked, narc_actor listener,
                                       const narc_peek **peek);
NARC_API narc_status narc_peek_signal(narc_signal raised, narc_actor actor, narc_actor target,
                                      const narc_argument *arguments, size_t argument_count,
                                      const narc_peek **peek);

/* ---- Queries ---- */

/*
 * Answers a @query by calling narc_reply(). It runs on the calling thread, any number of times, and
 * holds the lock: so it must not wait for another thread that calls narc. It may read the world but
 * not change it. It must return, and not throw or jump. The question ends when it does.
 */
typedef narc_status (*narc_answerer)(void *user, narc_question question);

NARC_API narc_status narc_answer(narc_world world, const char *query, narc_answerer answerer,
                                 void *user);
NARC_API narc_status narc_reply(narc_question question, narc_value value);

/* ---- Floors and walls ---- */

/* A height counts only between two positions that both have one. A waypoint is x, y and height. */
NARC_API narc_status narc_move_to_with_height(narc_actor actor, double x, double y, double height);
NARC_API narc_status narc_create_point_with_height(narc_world world, const char *name,
                                                   const char *kind, double x, double y,
                                                   double height, narc_point *point);
NARC_API narc_status narc_create_route_with_heights(narc_world world, const char *name,
                                                    const double *coordinates,
                                                    size_t coordinate_count, narc_route *route);

/* Places a slot's seat, counted from 0, in the world. By default it has its point's height. */
NARC_API narc_status narc_place_slot(narc_point point, const char *slot, int32_t seat, double x,
                                     double y);
NARC_API narc_status narc_place_slot_with_height(narc_point point, const char *slot, int32_t seat,
                                                 double x, double y, double height);

/* Scenes start when a listener is in hearing. At first the player is the only one. */
NARC_API narc_status narc_set_listener(narc_actor actor, int listener);

/* Where an actor would be sent. It and its name last until the answer returns: do not free them. */
typedef struct narc_destination {
  const char *name; /* of the point, the route or the actor that it is at */
  double x, y, height;
  int32_t has_height;
} narc_destination;

/*
 * These return 0 for no, under the rules of a narc_answerer. They are asked only about what
 * distance and places allow, and again when an actor concerned moves.
 */
typedef int (*narc_hearing_answerer)(void *user, narc_actor listener, narc_actor speaker);
typedef int (*narc_reach_answerer)(void *user, narc_actor actor,
                                   const narc_destination *destination);

/* Each sets an answerer, or with NULL takes it away. */
NARC_API narc_status narc_set_can_hear(narc_world world, narc_hearing_answerer answerer,
                                       void *user);
NARC_API narc_status narc_set_can_reach(narc_world world, narc_reach_answerer answerer, void *user);

/* Says that an answer has changed with nobody moving, as when a door opens. */
NARC_API narc_status narc_answers_changed(narc_world world);

/* ---- Exchanges and talks ---- */

typedef struct narc_offer {
  const char *exchange;
  narc_actor about;
} narc_offer;

typedef struct narc_offers {
  const narc_offer *const *items;
  size_t count;
} narc_offers;

/* Returns what the player could try on an actor just now. */
NARC_API narc_status narc_exchanges_with(narc_world world, narc_actor target,
                                         const narc_offers **offers);

/* Starts an exchange, if these two can play it now. It may be about NARC_NONE. */
NARC_API narc_status narc_start_exchange(const char *exchange, narc_actor initiator,
                                         narc_actor target, narc_actor about, int *started);

typedef int32_t narc_outcome;
enum { NARC_ACCEPTED = 0, NARC_NEUTRAL = 1, NARC_REJECTED = 2 };

/* Answers NARC_REPLY_WANTED. */
NARC_API narc_status narc_take_exchange(narc_world world, narc_outcome outcome);

/* Starts a talk between the player and an actor, in place of any other. */
NARC_API narc_status narc_start_talk(narc_world world, narc_actor actor, const char *talk,
                                     int *started);

/* Answers NARC_PICKS_OFFERED, with the position of one fragment in each pick. */
NARC_API narc_status narc_pick(narc_world world, const int32_t *fragments, size_t count);

/* Says whether the player is looking at whoever the talk is with. */
NARC_API narc_status narc_set_looking(narc_world world, int looking);
NARC_API narc_status narc_end_talk(narc_world world);

#ifdef __cplusplus
}
#endif

#endif
