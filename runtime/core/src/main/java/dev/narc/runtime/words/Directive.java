package dev.narc.runtime.words;

import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.List;

/**
 * What <code>{*name arguments}</code> asks for: a style, which leaves a span, or a {@link
 * TextChange}.
 */
public record Directive(boolean isChange, String name, List<String> arguments) {
  /** The style that adds to a line's length. Its argument is in milliseconds. */
  public static final String PAUSE = "pause";

  /** What ends a directive in marked text. */
  public static final String CLOSING = String.valueOf(Markers.CLOSE);

  /**
   * Returns what starts it in marked text, which its text, if it has any, and {@link #CLOSING}
   * follow.
   */
  public String opening(boolean hasText) {
    StringBuilder marked =
        new StringBuilder().append(isChange ? Markers.CHANGE : Markers.STYLE).append(name);
    for (String argument : arguments) {
      marked.append(Markers.ARGUMENT).append(Markers.replacedIn(argument));
    }
    return (hasText ? marked.append(Markers.TEXT) : marked).toString();
  }

  /** Reads an opening, from its first marker up to its text or its closing. */
  static Directive read(String marked, int start, int end) {
    List<String> words = new ArrayList<>();
    int from = start + 1;
    for (int at = from; at <= end; at++) {
      if (at == end || Markers.is(marked.charAt(at))) {
        words.add(marked.substring(from, at));
        from = at + 1;
      }
    }
    String name = words.remove(0);
    return new Directive(marked.charAt(start) == Markers.CHANGE, name, List.copyOf(words));
  }

  /** Returns an argument, or empty text if it has none at that position. */
  String argument(int position) {
    return position < arguments.size() ? arguments.get(position) : "";
  }

  /** Returns the whole number that an argument starts with, or 0, and no more than the most. */
  long number(int position, long most) {
    String digits = argument(position);
    long number = 0;
    for (int i = 0; i < digits.length() && Digits.is(digits.charAt(i)); i++) {
      number = Math.min(most, 10 * number + (digits.charAt(i) - '0'));
    }
    return number;
  }
}
