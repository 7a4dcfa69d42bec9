package dev.narc.runtime;

/** A tag, from {@link World#tagNamed}. */
public final class Tag extends Handle {
  Tag(World world, String name, int number) {
    super(world, name, number);
  }
}
