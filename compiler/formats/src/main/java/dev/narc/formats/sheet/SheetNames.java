package dev.narc.formats.sheet;

import dev.narc.runtime.core.text.Caseless;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Gives out names that Excel accepts for the sheets of one workbook. */
public final class SheetNames {
  private static final int LONGEST = 31;

  /** The names in use, with case folded, as Excel compares them. Excel reserves "History". */
  private final Set<String> taken = new HashSet<>(Set.of("history"));

  public SheetNames(String... reserved) {
    Stream.of(reserved).map(Caseless::fold).forEach(taken::add);
  }

  /** Returns the nearest name that is short enough, legal and free. */
  public String claim(String wanted) {
    String legal = wanted.replaceAll("[\\\\/?*:\\[\\]']", "-");
    String name = shortened(legal, "");
    for (int number = 2; !taken.add(Caseless.fold(name)); number++) {
      name = shortened(legal, " " + number);
    }
    return name;
  }

  private static String shortened(String name, String suffix) {
    int end = Math.min(name.length(), LONGEST - suffix.length());
    boolean splitsPair = Character.isHighSurrogate(name.charAt(end - 1));
    return name.substring(0, splitsPair ? end - 1 : end) + suffix;
  }
}
