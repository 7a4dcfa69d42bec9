package dev.narc.runtime.core.state;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The section of a save that holds the heights of the positions in the others, which have only an x
 * and a y. A position is known by its section and by how many come before it there.
 */
final class SavedHeights {
  private final Map<Integer, Double> heights = new LinkedHashMap<>();
  private final int[] positions = new int[SaveSection.LAST + 1];

  /** Notes the height, if any, of the next position that is written to a section. */
  void add(int section, double height) {
    int key = nextKey(section);
    if (!Double.isNaN(height)) {
      heights.put(key, height);
    }
  }

  /** Returns the height of the next position that is read from a section. */
  double next(int section) {
    return heights.getOrDefault(nextKey(section), Position.NO_HEIGHT);
  }

  private int nextKey(int section) {
    return 256 * positions[section]++ + section;
  }

  void write(SaveWriter save) {
    save.openList(SaveSection.HEIGHTS, heights.size());
    heights.forEach((key, height) -> save.out().natural(key).number(height));
  }

  void read(SaveReader save) {
    for (int left = save.openList(SaveSection.HEIGHTS); left > 0; left--) {
      heights.put(save.in().index(Integer.MAX_VALUE), save.in().finite());
    }
  }
}
