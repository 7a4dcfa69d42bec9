#include <stdio.h>

#include "narc.h"

int main(void) {
  static char bytes[1 << 16];
  size_t size = fread(bytes, 1, sizeof bytes, stdin);
  narc_handle tables, world, player, bye;
  const narc_line *line;
  if (narc_load_tables(bytes, size, &tables) || narc_create_world(tables, 0, &world) ||
      narc_player(world, &player) || narc_find(world, NARC_CONCEPT, "bye", &bye) ||
      narc_say(player, bye, NARC_NONE, &line)) {
    fprintf(stderr, "%s\n", narc_message());
    return 1;
  }
  puts(line->text);
  return 0;
}
