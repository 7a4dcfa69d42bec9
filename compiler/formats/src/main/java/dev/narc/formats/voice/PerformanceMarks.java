package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.StyledRange;
import dev.narc.runtime.words.StyledText;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Writes a line's emphasis and pauses into its words, for an actor to read. Its other styles are
 * for the screen.
 */
final class PerformanceMarks {
  private static final Map<String, String> EMPHASIS = Map.of("i", "*", "b", "**");
  private static final Pattern PAUSE = Pattern.compile("\\[pause [0-9.]+ s]");

  private PerformanceMarks() {}

  /** Returns such as {@code I did *not*. [pause 0.5 s] Ask him.} */
  static String addedTo(StyledText line) {
    String text = line.text();
    Map<Integer, String> marks = new TreeMap<>(Comparator.reverseOrder());
    for (StyledRange span : line.spans()) {
      String emphasis = EMPHASIS.get(span.style().name());
      if (emphasis != null && span.start() < span.end()) {
        marks.merge(span.start(), emphasis, String::concat);
        marks.merge(span.end(), emphasis, String::concat);
      } else if (span.style().name().equals(Directive.PAUSE)) {
        marks.merge(span.start(), pause(span, text), String::concat);
      }
    }
    StringBuilder marked = new StringBuilder(text);
    marks.forEach(marked::insert);
    return String.join("\n", marked.toString().lines().map(LineFiles::heard).toList());
  }

  /** A pause inside a word has no spaces around it, so that the word still counts as one. */
  private static String pause(StyledRange span, String text) {
    int at = span.start();
    boolean inWord =
        at > 0
            && at < text.length()
            && !Character.isWhitespace(text.charAt(at - 1))
            && !Character.isWhitespace(text.charAt(at));
    long millis = new StyledText("", List.of(span)).pauses();
    String mark =
        "[pause " + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s]";
    return inWord ? mark : " " + mark + " ";
  }

  /** Returns a line of a script without the marks that would count as words. */
  static String removedFrom(String line) {
    return PAUSE.matcher(line).replaceAll("");
  }
}
