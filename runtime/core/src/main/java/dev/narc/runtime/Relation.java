package dev.narc.runtime;

import dev.narc.runtime.table.Ties;
import dev.narc.runtime.text.Caseless;

/** A public fact about two actors, from {@link World#relation}. */
public final class Relation extends Handle {
  Relation(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    Ties ties = world.declarations().ties();
    int strand = ties.find(Caseless.fold(name));
    return world.known(ties.isRelation(strand) ? strand : -1, "relation", name);
  }
}
