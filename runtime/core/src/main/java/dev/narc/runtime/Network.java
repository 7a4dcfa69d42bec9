package dev.narc.runtime;

import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.text.Caseless;

/** What actors feel, believe or aim for about each other, from {@link World#network}. */
public final class Network extends Handle {
  Network(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    SocialTies ties = world.declarations().ties();
    int strand = ties.find(Caseless.fold(name));
    boolean known = strand >= 0 && !ties.isRelation(strand) && !ties.isHidden(strand);
    return world.known(known ? strand : -1, "network", name);
  }
}
