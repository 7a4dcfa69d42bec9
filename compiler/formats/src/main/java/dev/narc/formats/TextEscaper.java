package dev.narc.formats;

import java.util.regex.Pattern;

/** Escapes plain text, so that narc source says exactly that text and draws no warnings. */
public final class TextEscaper {
  private static final String BLANK = "\\p{IsWhite_Space}\\uFEFF";
  private static final String UNSEEN = "[" + BLANK + "\\p{Cf}]*+";

  private static final Pattern ENDS =
      Pattern.compile("^[" + BLANK + "]++|(?<![" + BLANK + "])[" + BLANK + "]++\\z");
  private static final Pattern BREAK = Pattern.compile("(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+");

  /**
   * Matches braces, backslashes, comments, and what the compiler would take for a take or an
   * option.
   */
  private static final Pattern MARKUP =
      Pattern.compile("[{}\\\\]|(?<![^" + BLANK + "])/(?=/)|(?<= )\\|(?= )|(?<= )\\[(?=once]\\z)");

  private static final Pattern SPEAKER = Pattern.compile("^([^ :\\\\]++)(: )");
  private static final Pattern ASSIGNMENT = Pattern.compile("^(set [^=\\\\]*+)(=)");

  /** The compiler looks past direction marks for a line's first character. */
  private static final Pattern OPENER = Pattern.compile("^(" + UNSEEN + ")([#@~|/])");

  private static final Pattern NOTHING_SEEN = Pattern.compile(UNSEEN);

  private TextEscaper() {}

  /** Returns the text without spaces at its ends, which no line keeps. */
  public static String trimmed(String text) {
    return ENDS.matcher(text).replaceAll("");
  }

  /** Returns the text with a space for each line break, which no line can hold. */
  public static String unbroken(String text) {
    return BREAK.matcher(text).replaceAll(" ");
  }

  /**
   * Escapes text that will follow its speaker's name. The text must be {@link #trimmed} and {@link
   * #unbroken}.
   */
  public static String afterSpeaker(String text) {
    String escaped = MARKUP.matcher(text).replaceAll("\\\\$0");
    return escapeSecondGroup(ASSIGNMENT, escapeSecondGroup(SPEAKER, escaped));
  }

  /**
   * Escapes text that will start a line. The text must be {@link #trimmed} and {@link #unbroken},
   * and may be empty.
   */
  public static String alone(String text) {
    return NOTHING_SEEN.matcher(text).matches()
        ? "{~" + text + "}"
        : escapeSecondGroup(OPENER, afterSpeaker(text));
  }

  private static String escapeSecondGroup(Pattern pattern, String text) {
    return pattern.matcher(text).replaceFirst("$1\\\\$2");
  }
}
