package dev.narc.compiler.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Boxes that are kept apart while they are few, and then merged, so that any search of them ends.
 */
final class Boxes {
  private static final int MOST_APART = 256;

  private final Set<Box> apart = new LinkedHashSet<>();
  private @Nullable Box merged;

  /** Returns whether that added any mood. */
  boolean add(Box box) {
    if (merged != null) {
      Box before = merged;
      merged = before.grownTo(box, box);
      return !merged.equals(before);
    }
    boolean added = apart.add(box);
    if (apart.size() > MOST_APART) {
      merged = apart.stream().reduce(box, (hull, next) -> hull.grownTo(next, next));
    }
    return added;
  }

  /** Likewise, for a loop that could otherwise grow the merged box for ever. */
  boolean addWidely(Box box, Box limit) {
    return add(merged == null ? box : merged.grownTo(box, limit));
  }

  List<Box> all() {
    return merged == null ? List.copyOf(apart) : List.of(merged);
  }
}
