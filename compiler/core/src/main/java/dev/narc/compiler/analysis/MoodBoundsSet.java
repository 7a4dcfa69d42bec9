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
  boolean add(MoodBounds box) {
    if (merged != null) {
      MoodBounds before = merged;
      merged = before.grownTo(box, box);
      return !merged.equals(before);
    }
    boolean added = apart.add(box);
    if (apart.size() > MOST_APART) {
      merged = apart.stream().reduce(box, (hull, next) -> hull.grownTo(next, next));
    }
    return added;
  }

  /**
   * Adds bounds as {@link #add} does, but merged ones grow at once to a limit, so that loops end.
   */
  boolean addWidening(MoodBounds box, MoodBounds limit) {
    return add(merged == null ? box : merged.grownTo(box, limit));
  }

  List<MoodBounds> all() {
    return merged == null ? List.copyOf(apart) : List.of(merged);
  }
}
