package dev.narc.driver;

import dev.narc.runtime.Line;
import dev.narc.runtime.Span;
import dev.narc.runtime.explain.CodePrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/**
 * The reasons for what has happened since the last line asked for, signal or move of a listener.
 */
final class WhyLog {
  /** More than the choices that one line can explain. */
  private static final int MOST_ENTRIES = 120;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private boolean overflowed;
  private boolean outdated;

  /** Most entries are never read, so they are worded only on demand. */
  private record Entry(long time, Supplier<List<String>> lines) {}

  /** Has the next entry, if one comes, replace all that are there. */
  void startOver() {
    outdated = true;
  }

  void add(long time, Supplier<List<String>> lines) {
    if (outdated) {
      clear();
    }
    entries.add(new Entry(time, lines));
    if (entries.size() > MOST_ENTRIES) {
      entries.remove();
      overflowed = true;
    }
  }

  /** Adds a line's styles, if it has any. A transcript shows only its words. */
  void addStyles(long time, Line line) {
    if (!line.spans().isEmpty()) {
      add(time, () -> describeStyles(line));
    }
  }

  private static List<String> describeStyles(Line line) {
    List<String> lines = new ArrayList<>();
    for (Span span : line.spans()) {
      String style =
          span.name()
              + (span.arguments().isEmpty() ? "" : " " + String.join(" ", span.arguments()));
      boolean isCue = span.start() == span.end();
      String words = line.text().substring(isCue ? 0 : span.start(), span.end());
      lines.add(
          "  style "
              + style
              + (!isCue
                  ? ": " + words
                  : words.isEmpty() ? ", at the start" : ", after \"" + words + "\""));
    }
    return lines;
  }

  void replaceWith(WhyLog other) {
    clear();
    entries.addAll(other.entries);
    overflowed = other.overflowed;
  }

  void clear() {
    entries.clear();
    overflowed = false;
    outdated = false;
  }

  /** Returns the entries, and then reasons that hold just now. */
  List<String> describe(List<String> standing) {
    if (entries.isEmpty()) {
      return standing.isEmpty() ? List.of("nobody has been asked for a line yet") : standing;
    }
    List<String> lines =
        new ArrayList<>(overflowed ? List.of("earlier reasons are left out") : List.of());
    long time = entries.element().time;
    for (Entry entry : entries) {
      if (entry.time != time) {
        lines.add(
            entry.time < time
                ? "after loading"
                : CodePrinter.duration(entry.time - time) + " later");
        time = entry.time;
      }
      lines.addAll(entry.lines.get());
    }
    lines.addAll(standing);
    return lines;
  }
}
