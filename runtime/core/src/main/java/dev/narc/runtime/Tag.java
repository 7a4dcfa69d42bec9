package dev.narc.runtime;

import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.text.Caseless;

/** A tag, from {@link World#tagNamed}. */
public final class Tag extends Handle {
  Tag(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    State state = world.state;
    String folded = Caseless.fold(name);
    int number = state.cast().tag(folded);
    boolean ownName = state.cast().actor(folded) != null || state.cast().place(folded) != null;
    if (world.declarations().closed() && !state.tags().isInTables(number) && !ownName) {
      world.reportUnknown("tag", name);
    }
    return number;
  }
}
