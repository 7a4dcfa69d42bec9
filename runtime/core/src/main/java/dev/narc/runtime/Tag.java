package dev.narc.runtime;

import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.text.Caseless;

/** A tag, from {@link World#tagNamed}. */
public final class Tag extends Handle {

  /** Its case-folded name, by which it is kept unless it has a number. */
  final String key;

  Tag(World world, String name) {
    super(world, name);
    this.key = Caseless.fold(name);
  }

  @Override
  int lookUp(String name) {
    State state = world.state;
    boolean ownName = state.cast().actor(key) != null || state.cast().place(key) != null;
    if (world.declarations().closed() && !state.tags().isInTables(key) && !ownName) {
      world.reportUnknown("tag", name);
    }
    return state.tags().find(key);
  }
}
