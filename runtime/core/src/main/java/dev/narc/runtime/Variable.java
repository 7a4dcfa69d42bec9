package dev.narc.runtime;

/** A variable, from {@link World#variable}. */
public final class Variable extends Handle {
  /** Whether a mismatch has been reported, after which there is no message to build. */
  boolean misused;

  Variable(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    misused = false;
    return world.known(world.tables.variable(name), "variable", name);
  }
}
