package dev.narc.runtime;

/** A name that has been looked up in one world, so that using it again costs nothing. */
abstract class Handle {
  final World world;
  private final String name;

  /** Its number, or -1 if the tables lack it. */
  private int number;

  /** The reload of the world for which the number holds, or -1 before the first look-up. */
  private int generation = -1;

  Handle(World world, String name) {
    this.world = world;
    this.name = name;
  }

  /** Finds a name in the world's present tables, and reports it if they lack it. */
  abstract int lookUp(String name);

  final int numberIn(World user) {
    if (user != world) {
      throw new IllegalArgumentException("`" + name + "` was looked up in another world");
    }
    if (generation != world.generation) {
      generation = world.generation;
      number = lookUp(name);
    }
    return number;
  }

  @Override
  public final String toString() {
    return name;
  }
}
