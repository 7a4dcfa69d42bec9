package dev.narc.compiler.language;

import dev.narc.runtime.words.TextChange;
import java.util.List;

/**
 * How a language parts the digits of a large number.
 *
 * @param lastSize the digits in the group just before the point
 * @param size those in each group before that
 * @param fewest how many digits a number must have to be grouped at all
 */
public record Grouping(String separator, int lastSize, int size, int fewest) {
  /** That of English, and of a language that CLDR does not cover. */
  static final Grouping USUAL = new Grouping(",", 3, 3, 4);

  /** Returns it as the arguments of {@link TextChange#GROUPED}. */
  public List<String> arguments() {
    return List.of(
        separator, Integer.toString(lastSize), Integer.toString(size), Integer.toString(fewest));
  }
}
