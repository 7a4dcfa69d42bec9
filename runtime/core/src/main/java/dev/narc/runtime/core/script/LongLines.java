package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.table.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Counts the memory of the long lines that scripts hold. Short ones are bounded by the number of
 * scripts, and are never refused, so that long ones cannot silence them.
 */
final class LongLines {
  private static final int LONGEST_SHORT = Limits.LINE_MEMORY / Limits.SCRIPTS;

  private long bulk;

  /** Settles the words of a line that has none. */
  void setWords(PendingLine line, @Nullable SpokenLine words) {
    bulk += bulkOf(words);
    line.words = words;
  }

  /** Has a run keep a line for its next menu to show, in place of any other. */
  void setLastSaid(ScriptRun run, EngineTask.@Nullable Saying saying) {
    bulk +=
        (saying == null ? 0 : bulkOf(saying.line()))
            - (run.lastSaid == null ? 0 : bulkOf(run.lastSaid.line()));
    run.lastSaid = saying;
  }

  /** Notes that a script has ended or moved on. */
  void letGo(PendingLine line) {
    bulk -= bulkOf(line.words);
  }

  /** Whether a line's words are long, and all such together are past the limit. */
  boolean isTooMuch(PendingLine line) {
    return bulk > Limits.LINE_MEMORY && bulkOf(line.words) > 0;
  }

  private static int bulkOf(@Nullable SpokenLine words) {
    return words == null || words.bulk() <= LONGEST_SHORT ? 0 : words.bulk();
  }
}
