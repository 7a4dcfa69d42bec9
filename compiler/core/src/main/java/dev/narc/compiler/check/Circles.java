package dev.narc.compiler.check;

import java.util.ArrayList;
import java.util.List;

/** Spells out a circle of names. */
final class Circles {
  private static final int MOST_SHOWN = 8;

  private Circles() {}

  /** Returns the end of {@code path} from {@code start} on, and back to {@code start}. */
  static String describe(List<String> path, String start) {
    List<String> circle = new ArrayList<>(path.subList(path.indexOf(start), path.size()));
    if (circle.size() > MOST_SHOWN) {
      circle.subList(MOST_SHOWN, circle.size()).clear();
      circle.add("…");
    }
    circle.add(start);
    return String.join(" → ", circle);
  }
}
