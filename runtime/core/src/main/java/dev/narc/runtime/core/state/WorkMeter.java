package dev.narc.runtime.core.state;

/**
 * Counts the work that a world does, so that tests can bound it without a clock. A unit is one
 * branch or term judged, one actor, script or seating looked at, one weight summed, or one step
 * taken.
 *
 * <p>Caches change the count, and a save holds none, so nothing that a world does may depend on it.
 */
public final class WorkMeter {
  private long units;

  public void add(int done) {
    units += done;
  }

  /** Returns the work done since the world was made, restored or reloaded. */
  public long total() {
    return units;
  }
}
