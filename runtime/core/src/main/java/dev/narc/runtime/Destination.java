package dev.narc.runtime;

import dev.narc.runtime.core.script.SpatialAnswers.AskedDestination;

/**
 * Where an actor would be sent, for {@link World#setCanReach}. Do not keep it: the next question
 * reuses it.
 */
public final class Destination {
  private final AskedDestination asked;

  Destination(AskedDestination asked) {
    this.asked = asked;
  }

  /** Returns the name of the point, the route or the actor that it is at, in lower case. */
  public String name() {
    return asked.name;
  }

  public double x() {
    return asked.x;
  }

  public double y() {
    return asked.y;
  }

  public boolean hasHeight() {
    return !Double.isNaN(asked.height);
  }

  /** Returns the height, or 0 if it has none. */
  public double height() {
    return hasHeight() ? asked.height : 0;
  }
}
