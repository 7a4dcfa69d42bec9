package dev.narc.cli.simulate;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a simulation found. Its components are the keys of the JSON, and {@code
 * docs/writers/simulating.md} defines them. Counts are averages for one playthrough, and times are
 * in seconds.
 */
public record Forecast(
    double hours,
    int runs,
    long seed,
    List<String> playtests,
    List<String> assumptions,
    List<String> problems,
    int linesWritten,
    double linesReached,
    int linesInOneRun,
    FirstRepeat firstRepeat,
    double longestQuiet,
    Rates total,
    List<Topic> topics,
    List<Addition> oneMoreLine,
    List<Gap> gaps,
    List<Line> mostHeard,
    List<Line> neverHeard,
    List<Period> timeline,
    List<Cell> heatMap,
    List<Tie> socialGraph,
    List<Beat> story) {

  /**
   * How many playthroughs had a repeat, and when the first came. There is no median if more than
   * half had none.
   */
  record FirstRepeat(int runs, @Nullable Double earliest, @Nullable Double median) {}

  record Rates(double heard, double repeats, double asked, double nothingFits, double heldBack) {
    double silent() {
      return nothingFits + heldBack;
    }
  }

  record Topic(String name, int linesWritten, int neverHeard, Rates rates) {}

  /** A pool, and how often each of its lines is heard, now and with one line more. */
  record Addition(
      String file,
      int line,
      String topic,
      String header,
      String text,
      int lines,
      double each,
      double withOneMore) {}

  /** A topic for which nothing fitted, and the speakers to whom that happened most. */
  record Gap(String topic, double times, List<String> speakers) {}

  record Line(String file, int line, String topic, String text, double heard) {}

  record Period(double until, double heard, double repeats) {}

  /**
   * The rates of one topic for speakers with one tag. The group is the tag's trait, or else {@link
   * #LOOSE} or {@link #SPEAKER}, which no trait could be called.
   */
  record Cell(String topic, String group, String tag, Rates rates) {
    static final String LOOSE = "other tags";
    static final String SPEAKER = "who speaks";
  }

  /**
   * How often one actor began an exchange with another, and how often it spoke as soon as the other
   * had finished.
   */
  record Tie(
      String from, String to, double exchanges, double accepted, double rejected, double answers) {}

  /**
   * A branch with an id, and when it is first heard.
   *
   * @param follows the ids that lead to it
   * @param runs how many playthroughs heard it. The median is among those.
   */
  record Beat(
      String id,
      String file,
      int line,
      List<String> follows,
      int runs,
      @Nullable Moment earliest,
      @Nullable Moment median) {}

  /**
   * A time, and how often each clock had advanced. Each figure is the earliest or the median by
   * itself.
   */
  record Moment(double seconds, Map<String, Long> clocks) {}

  public String json() {
    return new GsonBuilder()
        .setPrettyPrinting()
        .serializeNulls()
        .disableHtmlEscaping()
        .create()
        .toJson(this);
  }
}
