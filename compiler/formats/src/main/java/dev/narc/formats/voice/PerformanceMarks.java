package dev.narc.formats.voice;

import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.StyledRange;
import dev.narc.runtime.words.StyledText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Writes a line's emphasis and pauses into its words, for an actor to read. Its other styles are
 * for the screen.
 */
final class PerformanceMarks {
  private static final Pattern PAUSE = Pattern.compile("\\[pause [0-9.]+ s]");

  /** Matches where a space would make two words of one. */
  private static final Pattern REST_OF_WORD = Pattern.compile("(?U)(?<=\\S)\\S*[\\p{L}\\p{N}]");

  /** Some of a line that is all in one type. */
  record Run(String text, boolean italic, boolean bold) {
    boolean isPlain() {
      return !italic && !bold;
    }
  }

  private final String text;
  private final BitSet italic = new BitSet();
  private final BitSet bold = new BitSet();

  /** The milliseconds of pause at each position that has any. */
  private final Map<Integer, Long> pauses = new HashMap<>();

  private final List<Run> runs = new ArrayList<>();
  private final StringBuilder written = new StringBuilder();
  private int runStart;
  private boolean isItalic;
  private boolean isBold;

  private PerformanceMarks(StyledText line) {
    text = line.text();
    for (StyledRange span : line.spans()) {
      switch (span.style().name()) {
        case "i" -> italic.set(span.start(), span.end());
        case "b" -> bold.set(span.start(), span.end());
        case Directive.PAUSE ->
            pauses.merge(span.start(), new StyledText("", List.of(span)).pauses(), Long::sum);
        default -> {}
      }
    }
  }

  /** Returns a line with its pauses written in, cut wherever its emphasis changes. */
  static List<Run> runsOf(StyledText line) {
    return new PerformanceMarks(line).write();
  }

  /**
   * Returns such as {@code I did *not*. [pause 0.5 s] Ask him.}, for where there are no italics.
   */
  static String addedTo(StyledText line) {
    StringBuilder marked = new StringBuilder();
    Run last = new Run("", false, false);
    for (Run run : runsOf(line)) {
      marked.append(stars(last, run)).append(run.text());
      last = run;
    }
    return marked + stars(last, new Run("", false, false));
  }

  private static String stars(Run before, Run after) {
    return (before.italic() == after.italic() ? "" : "*")
        + (before.bold() == after.bold() ? "" : "**");
  }

  /** Returns a line of a script without the marks that would count as words. */
  static String removedFrom(String line) {
    return PAUSE.matcher(line).replaceAll("");
  }

  private List<Run> write() {
    for (int at = 0; at <= text.length(); at++) {
      Long millis = pauses.get(at);
      if (millis != null) {
        setType(isItalic && italic.get(at), isBold && bold.get(at));
        writePause(at, millis);
      }
      setType(italic.get(at), bold.get(at));
      // An empty arm or a call leaves the spaces on both its sides.
      if (at < text.length() && !(text.charAt(at) == ' ' && followsSpace())) {
        written.append(text.charAt(at));
      }
    }
    endRun();
    return runs;
  }

  /** A pause inside a word has no spaces around it, so that the word still counts as one. */
  private void writePause(int at, long millis) {
    boolean inWord =
        REST_OF_WORD.matcher(text).useTransparentBounds(true).region(at, text.length()).lookingAt();
    boolean beforeWord = followsSpace() && at < text.length();
    written
        .append(inWord || followsSpace() ? "" : " ")
        .append("[pause ")
        .append(BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString())
        .append(beforeWord ? " s] " : " s]");
  }

  private boolean followsSpace() {
    return written.isEmpty() || Character.isWhitespace(written.charAt(written.length() - 1));
  }

  private void setType(boolean nextItalic, boolean nextBold) {
    if (nextItalic != isItalic || nextBold != isBold) {
      endRun();
      isItalic = nextItalic;
      isBold = nextBold;
    }
  }

  private void endRun() {
    if (runStart < written.length()) {
      runs.add(new Run(written.substring(runStart), isItalic, isBold));
      runStart = written.length();
    }
  }
}
