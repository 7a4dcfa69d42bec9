package dev.narc.runtime.words;

import dev.narc.runtime.core.table.Limits;
import java.util.List;

/**
 * The words of a finished line, and its styles.
 *
 * @param spans in the order in which they open
 */
public record StyledText(String text, List<StyledRange> spans) {
  /** Makes the changes in marked text, and takes its styles out. Any text is accepted. */
  public static StyledText of(String marked) {
    return new MarkedTextReader().read(marked);
  }

  /** Returns the milliseconds of its pauses. */
  public long pauses() {
    long millis = 0;
    for (StyledRange span : spans) {
      if (span.style().name().equals(Directive.PAUSE)) {
        millis = Math.min(Limits.DURATION, millis + span.style().number(0, Limits.DURATION));
      }
    }
    return millis;
  }
}
