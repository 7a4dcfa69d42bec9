package dev.narc.runtime.core.table;

import dev.narc.runtime.core.text.Markers;

/** The section that tables have if their lines hold {@link Markers}. It reads such text. */
public interface WordsSection extends AddOnSection {
  /** Returns the words that marked text shows. */
  String text(String marked);

  /** Returns the milliseconds of the pauses in marked text. */
  long pauses(String marked);

  /** Whether a line is only a call, but for its styles. */
  boolean isStyledCall(int line);
}
