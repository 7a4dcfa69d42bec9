package dev.narc.runtime;

/** A name that has been looked up in one world, so that using it again costs nothing. */
abstract class Handle {
  private final World world;
  private final String name;

  /** Its number, or -1 if the tables lack it. */
  private final int number;

  Handle(World world, String name, int number) {
    this.world = world;
    this.name = name;
    this.number = number;
  }

  final int numberIn(World user) {
    if (user != world) {
      throw new IllegalArgumentException("`" + name + "` was looked up in another world");
    }
    return number;
  }

  @Override
  public final String toString() {
    return name;
  }
}
