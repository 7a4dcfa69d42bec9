package dev.narc.runtime.core.text;

/**
 * The characters by which styles and changes travel inside a line's text until it is finished. They
 * are among Unicode's noncharacters, which are set aside for such use. Tables, packs and saves hold
 * them, so their meanings are fixed.
 *
 * <p>A directive is {@link #STYLE} or {@link #CHANGE}, a name, {@link #ARGUMENT} before each
 * argument, {@link #TEXT} before any text, and {@link #CLOSE}.
 */
public final class Markers {
  public static final char STYLE = '\uFDD0';
  public static final char CHANGE = '\uFDD1';
  public static final char ARGUMENT = '\uFDD2';
  public static final char TEXT = '\uFDD3';
  public static final char CLOSE = '\uFDD4';

  private Markers() {}

  public static boolean is(char unit) {
    return unit >= STYLE && unit <= CLOSE;
  }

  public static boolean areIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (is(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Puts U+FFFD in place of each marker, so that words and values can never make a directive. */
  public static String replacedIn(String text) {
    if (!areIn(text)) {
      return text;
    }
    String replaced = text;
    for (char marker = STYLE; marker <= CLOSE; marker++) {
      replaced = replaced.replace(marker, '\uFFFD');
    }
    return replaced;
  }

  /** Whether marked text has nothing to show but spaces. */
  public static boolean isBlank(StringBuilder marked) {
    boolean inName = false;
    for (int i = 0; i < marked.length(); i++) {
      char unit = marked.charAt(i);
      if (is(unit)) {
        inName = unit < TEXT;
      } else if (!inName && unit != ' ') {
        return false;
      }
    }
    return true;
  }
}
