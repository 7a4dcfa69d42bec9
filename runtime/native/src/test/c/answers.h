/* Prints results as Caller.java does, for caller.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "narc.h"

static const char *truth(int flag) { return flag ? "true" : "false"; }

static void print_number(double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  printf("%016" PRIx64, bits);
}

static void print_position(double x, double y, int has_height, double height) {
  print_number(x);
  putchar('\t');
  print_number(y);
  putchar('\t');
  if (has_height) {
    print_number(height);
  } else {
    putchar('-');
  }
}

static void print_actor(narc_actor actor) {
  const char *name = NULL;
  if (actor != NARC_NONE && narc_name(actor, &name) != NARC_OK) {
    abort();
  }
  fputs(name == NULL ? "-" : name, stdout);
  narc_free(name);
}

static narc_type type_of(char letter) {
  return letter == 'n'   ? NARC_NUMBER
         : letter == 'b' ? NARC_BOOL
         : letter == 't' ? NARC_TEXT
                         : NARC_ACTOR;
}

/* Prints a value as the rest of a line, and frees it. */
static void print_value(narc_value value) {
  if (value.type == NARC_NUMBER) {
    print_number(value.number);
  } else if (value.type == NARC_ACTOR) {
    print_actor(value.actor);
  } else {
    fputs(value.type == NARC_BOOL ? truth(value.flag) : value.text, stdout);
  }
  putchar('\n');
  narc_free(value.text);
}

static void print_arguments(narc_handle owner, const char *types) {
  for (int i = 0; types[i] != '\0'; i++) {
    narc_value value;
    if (narc_get_argument(owner, i, type_of(types[i]), &value) != NARC_OK) {
      abort();
    }
    printf("argument\t");
    print_value(value);
  }
}

static int by_key(const void *one, const void *other) {
  return strcmp(((const narc_mark *)one)->key, ((const narc_mark *)other)->key);
}

static void print_marks(const narc_mark *const *marks, size_t count) {
  narc_mark sorted[count + 1];
  for (size_t i = 0; i < count; i++) {
    sorted[i] = *marks[i];
  }
  qsort(sorted, count, sizeof *sorted, by_key);
  for (size_t i = 0; i < count; i++) {
    printf("meta\t%s\t%s\n", sorted[i].key, sorted[i].value);
  }
}

/* Prints a peek, and frees it. */
static void print_peek(const narc_peek *peek) {
  if (peek == NULL) {
    puts("nothing");
  } else {
    printf("peek\t%s\t%s\t%s\n", peek->id, truth(peek->is_new), truth(peek->is_menu));
  }
  narc_free(peek);
}

static void print_styles(const narc_line *line) {
  for (size_t i = 0; i < line->span_count; i++) {
    const narc_span *span = line->spans[i];
    printf("span\t%s\t", span->name);
    for (size_t j = 0; j < span->argument_count; j++) {
      printf("%s%s", j == 0 ? "" : ",", span->arguments[j]);
    }
    printf("\t%d\t%.*s\t%.*s\n", (int)span->depth, (int)span->start, line->text,
           (int)(span->end - span->start), line->text + span->start);
  }
  static const narc_style_tags tags[] = {{"colour", "«{1}»{}«»"}, {"face", "({2}{1})"}};
  for (narc_markup markup = NARC_HTML; line->span_count > 0 && markup <= NARC_TEXT_MESH_PRO;
       markup++) {
    const char *text;
    if (narc_render(line, markup, tags, 2, &text) != NARC_OK) {
      abort();
    }
    puts(text);
    narc_free(text);
  }
}

static void print_line(const narc_line *line) {
  if (line == NULL) {
    puts("nothing");
    return;
  }
  printf("line\t%s\t%" PRId64 "\t%s\n", line->id, line->millis, line->text);
  print_marks(line->marks, line->mark_count);
  print_styles(line);
  for (size_t i = 0; i < line->part_count; i++) {
    const narc_part *part = line->parts[i];
    printf("part\t%s\t", part->id);
    for (size_t j = 0; j < part->alternative_count; j++) {
      printf("%s%" PRId32, j == 0 ? "" : ",", part->alternatives[j]);
    }
    putchar('\n');
  }
}

/* Prints some names of files, and frees them. */
static void print_files(const narc_file_names *names) {
  fputs("files", stdout);
  for (size_t i = 0; i < names->count; i++) {
    printf("\t%s", names->items[i]);
  }
  putchar('\n');
  narc_free(names);
}

static void print_said(narc_actor speaker, const narc_line *line) {
  print_line(line);
  if (line != NULL) {
    const narc_file_names *names;
    if (narc_audio_files(speaker, line, &names) != NARC_OK) {
      abort();
    }
    print_files(names);
  }
}

static void print_prompt(const narc_event *event) {
  printf("%s\t%s\n", event->topic, event->node);
  for (size_t i = 0; i < event->pick_count; i++) {
    puts("pick");
    for (size_t j = 0; j < event->picks[i]->count; j++) {
      print_line(event->picks[i]->lines[j]);
    }
  }
}

static void print_menu(const narc_event *event) {
  printf("deadline\t%" PRId64 "\n", event->deadline);
  print_line(event->last_line);
  for (size_t i = 0; i < event->reply_count; i++) {
    const narc_menu_reply *reply = event->replies[i];
    printf("reply\t%s\t%s\t%s\t%s\n", reply->id, reply->label, truth(reply->is_available),
           truth(reply->was_chosen));
    print_marks(reply->marks, reply->mark_count);
    print_styles(reply->label_line);
  }
}

static void print_event(const narc_event *event, const char *argument_types) {
#define KIND(name) [NARC_##name] = #name
  static const char *const kinds[] = {KIND(PROBLEM),       KIND(LINE_STARTED),  KIND(LINE_ENDED),
                                      KIND(LINE_CUT),      KIND(ACTION),        KIND(GO_TO),
                                      KIND(ANIMATE),       KIND(STOP),          KIND(REPLY_WANTED),
                                      KIND(PICKS_OFFERED), KIND(CHOICE_CLOSED), KIND(TALK_ENDED),
                                      KIND(MENU_OFFERED),  KIND(MENU_CLOSED)};
  printf("%s\t%" PRId64 "\t", kinds[event->kind], event->time);
  if (event->kind == NARC_PROBLEM) {
    puts(event->message);
    return;
  }
  print_actor(event->actor);
  printf("\t%" PRId64 "\t%s\t%s\n", event->ticket, truth(event->is_repeat), event->message);
  if (event->line != NULL) {
    printf("channel\t%s\n", event->channel);
    print_said(event->actor, event->line);
  } else if (event->kind == NARC_ACTION) {
    printf("%s\t%s\n", event->action, truth(event->waits));
    print_arguments(event->handle, argument_types);
  } else if (event->kind == NARC_GO_TO || event->kind == NARC_ANIMATE) {
    print_position(event->x, event->y, event->has_height, event->height);
    printf("\t%s\t%s\t%s\n", event->point, event->slot, event->animation);
  } else if (event->kind == NARC_MENU_OFFERED || event->kind == NARC_MENU_CLOSED) {
    print_menu(event);
  } else if (event->kind != NARC_STOP) {
    print_prompt(event);
  }
}
