package dev.narc.compiler.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds of moods that are kept apart while they are few, and then merged, so that any search of
 * them ends.
 */
final class MoodBoundsSet {
  private static final int MOST_APART = 256;

  private final Set<MoodBounds> apart = new LinkedHashSet<>();
  private @Nullable MoodBounds merged;

  /** Adds the moods within some bounds, and returns whether any of them is new. */
  boolean add(MoodBounds bounds) {
    if (merged != null) {
      MoodBounds before = merged;
      merged = before.grownTo(bounds, bounds);
      return !merged.equals(before);
    }
    boolean added = apart.add(bounds);
    if (apart.size() > MOST_APART) {
      merged = apart.stream().reduce(bounds, (hull, next) -> hull.grownTo(next, next));
    }
    return added;
  }

  /**
   * Adds bounds as {@link #add} does, but merged ones grow at once to a limit, so that loops end.
   */
  boolean addWidening(MoodBounds bounds, MoodBounds limit) {
    return add(merged == null ? bounds : merged.grownTo(bounds, limit));
  }

  List<MoodBounds> all() {
    return merged == null ? List.copyOf(apart) : List.of(merged);
  }
}
