package dev.narc.cli.replay;

import dev.narc.cli.console.TextReport;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes and reads a moment of a playtest as a clock shows it, such as {@code 12:03.5}. */
public final class PlaytestTime {
  /**
   * Moments are shown to so many milliseconds, rounded up, so that by then the thing has happened.
   */
  public static final int GRAIN = 100;

  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,6}):)?(\\d{1,6}):([0-5]\\d(?:\\.\\d{1,3})?)");
  private static final int COLUMN = 9;

  private PlaytestTime() {}

  public static String of(long millis) {
    long tenths = (millis + GRAIN - 1) / GRAIN;
    long minutes = tenths / 600;
    String large =
        minutes < 60
            ? "" + minutes
            : String.format(Locale.ROOT, "%d:%02d", minutes / 60, minutes % 60);
    return String.format(Locale.ROOT, "%s:%02d.%d", large, tenths / 10 % 60, tenths % 10);
  }

  /** Returns a line of text after a column for its moment. */
  public static String before(long millis, String text) {
    String time = of(millis);
    return " ".repeat(Math.max(0, COLUMN - time.length()))
        + time
        + "  "
        + TextReport.printable(text);
  }

  public static OptionalLong parse(String text) {
    Matcher clock = CLOCK.matcher(text);
    if (!clock.matches()) {
      return OptionalLong.empty();
    }
    long minutes =
        60 * Long.parseLong(Objects.toString(clock.group(1), "0")) + Long.parseLong(clock.group(2));
    return OptionalLong.of(
        60_000 * minutes + Math.round(1000 * Double.parseDouble(clock.group(3))));
  }
}
