package dev.narc.runtime.words;

import dev.narc.runtime.core.choose.LineLengthLimit;
import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one text with {@link Markers}. A line may have been cut anywhere, so no text is refused.
 */
final class MarkedTextReader {
  /**
   * A directive whose text starts at a position, and within which spans are numbered from a first.
   */
  private record Opened(Directive directive, int start, int firstSpan) {}

  private final StringBuilder text = new StringBuilder();
  private final List<StyledRange> spans = new ArrayList<>();
  private final List<Opened> opened = new ArrayList<>();
  private int openStyles;

  /** Whether a marker has come since the last character that is shown. */
  private boolean afterMarker;

  StyledText read(String marked) {
    int at = 0;
    while (at < marked.length()) {
      char unit = marked.charAt(at);
      int next = at + 1;
      if (unit == Markers.STYLE || unit == Markers.CHANGE) {
        next = endOfOpening(marked, at);
        if (next < marked.length()) {
          open(Directive.read(marked, at, next));
        }
      } else if (unit == Markers.CLOSE && !opened.isEmpty()) {
        close();
      } else if (!Markers.is(unit)) {
        append(unit);
      }
      afterMarker |= Markers.is(unit);
      at = next;
    }
    while (!opened.isEmpty()) {
      close();
    }
    return finish();
  }

  private static int endOfOpening(String marked, int start) {
    int end = start;
    while (end < marked.length()
        && marked.charAt(end) != Markers.TEXT
        && marked.charAt(end) != Markers.CLOSE) {
      end++;
    }
    return end;
  }

  /** A cue with a space on each side leaves one, and no line of the text starts with a space. */
  private void append(char unit) {
    boolean isSpare =
        unit == ' ' && (text.length() == 0 || (afterMarker && (endsWith(' ') || endsWith('\n'))));
    if (!isSpare) {
      text.append(unit);
      afterMarker = false;
    }
  }

  private boolean endsWith(char unit) {
    return text.length() > 0 && text.charAt(text.length() - 1) == unit;
  }

  private void open(Directive directive) {
    opened.add(new Opened(directive, text.length(), spans.size()));
    if (!directive.isChange()) {
      spans.add(new StyledRange(directive, text.length(), text.length(), openStyles++));
    }
  }

  private void close() {
    Opened last = opened.remove(opened.size() - 1);
    TextChange change = last.directive.isChange() ? TextChange.named(last.directive.name()) : null;
    if (!last.directive.isChange()) {
      spans.set(last.firstSpan, spans.get(last.firstSpan).movedTo(last.start, text.length()));
      openStyles--;
    } else if (change == TextChange.BREAK) {
      text.setLength(text.length() - (endsWith(' ') ? 1 : 0));
      text.append('\n');
    } else if (change != null) {
      change(last, change);
    }
  }

  private void change(Opened within, TextChange change) {
    int offset = within.start;
    String words = text.substring(offset, text.length());
    Replacement edit = change.of(words, within.directive);
    text.setLength(offset + edit.start());
    text.append(edit.words()).append(words, edit.end(), words.length());
    for (int i = within.firstSpan; i < spans.size(); i++) {
      StyledRange span = spans.get(i);
      spans.set(
          i,
          span.movedTo(
              offset + edit.move(span.start() - offset), offset + edit.move(span.end() - offset)));
    }
  }

  private StyledText finish() {
    String shown = LineLengthLimit.finish(text);
    for (int i = 0; i < spans.size(); i++) {
      StyledRange span = spans.get(i);
      spans.set(
          i,
          span.movedTo(
              Math.min(span.start(), shown.length()), Math.min(span.end(), shown.length())));
    }
    return new StyledText(shown, spans);
  }
}
