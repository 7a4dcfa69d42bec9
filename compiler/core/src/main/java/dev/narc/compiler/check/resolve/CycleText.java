package dev.narc.compiler.check.resolve;

import java.util.ArrayList;
import java.util.List;

/** Spells out a circle of names. */
public final class CycleText {
  private static final int MOST_SHOWN = 8;

  private CycleText() {}

  /** Returns the end of {@code path} from {@code start} on, and back to {@code start}. */
  public static String describe(List<String> path, String start) {
    List<String> circle = new ArrayList<>(path.subList(path.indexOf(start), path.size()));
    if (circle.size() > MOST_SHOWN) {
      circle.subList(MOST_SHOWN, circle.size()).clear();
      circle.add("…");
    }
    circle.add(start);
    return String.join(" → ", circle);
  }
}
