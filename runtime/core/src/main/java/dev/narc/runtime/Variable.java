package dev.narc.runtime;

import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import org.jspecify.annotations.Nullable;

/** A variable, from {@link World#variable}. */
public final class Variable extends Handle {
  /** Whether a mismatch has been reported, after which there is no message to build. */
  boolean misused;

  /** Its type if it is in the tables, and the kind of holder that has it. Each use checks both. */
  @Nullable Type type;

  int holder;

  @Nullable TextKind kind;

  Variable(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    misused = false;
    int number = world.known(world.tables.variable(name), "variable", name);
    type = number < 0 ? null : world.declarations().variables().get(number).type();
    boolean personal = number >= 0 && world.declarations().variables().get(number).personal();
    holder = personal ? Holder.ACTOR : Holder.WORLD;
    kind = world.kindOf(Caseless.fold(name));
    return number;
  }
}
