package dev.narc.runtime;

/** Something that a character can be asked to say, from {@link World#concept}. */
public final class Concept extends Handle {
  Concept(World world, String name) {
    super(world, name);
  }

  @Override
  int lookUp(String name) {
    return world.known(world.tables.concept(name), "concept", name);
  }
}
