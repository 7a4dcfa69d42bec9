/* What pause.c and save.c share: the requests of SavePlayer.java. */
#include "common.h"

enum { FRAME_MILLIS = 16, REQUEST_SIZE = 1024 };

/* Looks up the request's names, which makes garbage, and says a line. It takes the text apart. */
static void make_request(narc_world world, char *request) {
  narc_concept concept;
  narc_actor speaker;
  const narc_line *line;
  check(narc_find(world, NARC_CONCEPT, strtok(request, " "), &concept));
  check(narc_create_actor(world, strtok(NULL, " "), &speaker));
  for (const char *name; (name = strtok(NULL, " \n")) != NULL;) {
    narc_tag tag;
    check(narc_find(world, NARC_TAG, name, &tag));
    check(narc_add_tag(speaker, tag));
  }
  check(narc_advance(world, FRAME_MILLIS));
  check(narc_say(speaker, concept, NARC_NONE, &line));
  narc_free(line);
}
