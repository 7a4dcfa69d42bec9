package dev.narc.formats;

import java.util.regex.Pattern;

/** Writes plain text as source that says exactly that text, with few escapes and no warnings. */
public final class Prose {
  private static final String BLANK = "\\p{IsWhite_Space}\\uFEFF";
  private static final String UNSEEN = "[" + BLANK + "\\p{Cf}]*+";

  private static final Pattern ENDS =
      Pattern.compile("^[" + BLANK + "]++|(?<![" + BLANK + "])[" + BLANK + "]++\\z");
  private static final Pattern BREAK = Pattern.compile("(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+");

  /** Braces, backslashes and comments, and what would be taken for a stray take or option. */
  private static final Pattern MARKUP =
      Pattern.compile("[{}\\\\]|(?<![^" + BLANK + "])/(?=/)|(?<= )\\|(?= )|(?<= )\\[(?=once]\\z)");

  private static final Pattern SPEAKER = Pattern.compile("^([^ :\\\\]++)(: )");
  private static final Pattern ASSIGNMENT = Pattern.compile("^(set [^=\\\\]*+)(=)");

  /** The compiler looks past direction marks for a line's first character. */
  private static final Pattern OPENER = Pattern.compile("^(" + UNSEEN + ")([#@~|/])");

  private static final Pattern NOTHING_SEEN = Pattern.compile(UNSEEN);

  private Prose() {}

  /** Returns the text without spaces at its ends, which no line keeps. */
  public static String trimmed(String text) {
    return ENDS.matcher(text).replaceAll("");
  }

  /** Returns the text with a space for each line break, which no line can hold. */
  public static String unbroken(String text) {
    return BREAK.matcher(text).replaceAll(" ");
  }

  /** Returns source for trimmed, unbroken text that follows its speaker's name. */
  public static String afterSpeaker(String text) {
    String escaped = MARKUP.matcher(text).replaceAll("\\\\$0");
    return escapeSecondGroup(ASSIGNMENT, escapeSecondGroup(SPEAKER, escaped));
  }

  /** Returns source for trimmed, unbroken text that starts a line. It may be empty. */
  public static String alone(String text) {
    return NOTHING_SEEN.matcher(text).matches()
        ? "{~" + text + "}"
        : escapeSecondGroup(OPENER, afterSpeaker(text));
  }

  private static String escapeSecondGroup(Pattern pattern, String text) {
    return pattern.matcher(text).replaceFirst("$1\\\\$2");
  }
}
