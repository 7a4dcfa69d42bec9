package dev.narc.runtime;

import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.text.Caseless;

/** A public fact about two actors, from {@link World#relation}. */
public final class Relation extends Handle {
  Relation(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    SocialTies ties = world.declarations().ties();
    int strand = ties.find(Caseless.fold(name));
    return world.known(ties.isRelation(strand) ? strand : -1, "relation", name);
  }
}
