package dev.narc.runtime;

import dev.narc.runtime.words.StyledRange;
import java.util.List;

/**
 * A style in a line, from {@link Line#spans}. A cue, such as a pause, starts and ends at one point.
 */
public final class Span {
  final StyledRange range;

  Span(StyledRange range) {
    this.range = range;
  }

  /** Returns the style's name, in lower case. */
  public String name() {
    return range.style().name();
  }

  /**
   * Returns its arguments as they were typed. That of a {@code pause} is a number of milliseconds.
   */
  public List<String> arguments() {
    return range.style().arguments();
  }

  /** Returns where it starts in {@link Line#text}, as {@link String#substring} counts. */
  public int start() {
    return range.start();
  }

  /** Returns the position just after its text. */
  public int end() {
    return range.end();
  }

  /**
   * Returns how many styles are around it, which positions cannot tell for a cue at the edge of
   * one.
   */
  public int depth() {
    return range.depth();
  }

  @Override
  public String toString() {
    return name()
        + (arguments().isEmpty() ? "" : " " + String.join(" ", arguments()))
        + " "
        + start()
        + ".."
        + end();
  }
}
