package dev.narc.cli.simulate;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts a forecast into headlines and tables, which both the terminal and the HTML page show. */
record ForecastWording(Forecast forecast) {
  private static final int LONGEST_BRANCH = 32;

  /** A figure that deserves to be read first. */
  record Headline(String label, String figure, String detail) {}

  boolean isOfPlaytests() {
    return !forecast.playtests().isEmpty();
  }

  String extent() {
    if (isOfPlaytests()) {
      String length = FigureFormat.time(forecast.hours() * 3600);
      return forecast.runs() == 1
          ? "1 playtest of " + length + ": " + forecast.playtests().get(0) + "."
          : forecast.runs()
              + " playtests of up to "
              + length
              + ": "
              + FigureFormat.some(forecast.playtests())
              + ". Counts are for an average one.";
    }
    return (FigureFormat.count(forecast.runs(), "playthrough") + " of ")
        + (FigureFormat.time(forecast.hours() * 3600) + ", from seed " + forecast.seed())
        + ". Counts are for an average one.";
  }

  List<Headline> headlines() {
    Forecast.Rates total = forecast.total();
    return List.of(
        firstRepeat(),
        new Headline(
            "Repeats",
            FigureFormat.share(total.repeats(), total.heard()),
            "of " + FigureFormat.count(total.heard(), "line") + " heard"),
        new Headline(
            "Never heard",
            FigureFormat.number(forecast.neverHeard().size()),
            ("of your " + FigureFormat.count(forecast.linesWritten(), "line"))
                + ("; one playthrough reaches " + FigureFormat.number(forecast.linesReached()))),
        silence(total));
  }

  private Headline silence(Forecast.Rates total) {
    String quiet = "; the longest quiet is " + FigureFormat.time(forecast.longestQuiet());
    return total.asked() == 0
        ? new Headline("Silence", "none", "since there were no requests" + quiet)
        : new Headline(
            "Silence",
            FigureFormat.share(total.silent(), total.asked()),
            "of " + FigureFormat.count(total.asked(), "request") + quiet);
  }

  private Headline firstRepeat() {
    Forecast.FirstRepeat first = forecast.firstRepeat();
    Double earliest = first.earliest();
    Double median = first.median();
    if (earliest == null) {
      return new Headline("First repeat", "none", "in any playthrough");
    }
    String worst = "; at worst after " + FigureFormat.time(earliest);
    return median == null
        ? new Headline("First repeat", "none", "in most playthroughs" + worst)
        : new Headline(
            "First repeat", FigureFormat.time(median), "into a typical playthrough" + worst);
  }

  ForecastTable additions() {
    return table(
        "Where one more line would help most",
        "How often each line of a pool is heard now, and then with one more beside it.",
        List.of(
            number("now"),
            number("then"),
            number("lines"),
            name("branch"),
            name("where"),
            prose("first line")),
        forecast.oneMoreLine(),
        pool ->
            List.of(
                FigureFormat.number(pool.each()),
                FigureFormat.number(pool.withOneMore()),
                FigureFormat.number(pool.lines()),
                FigureFormat.clipped((pool.topic() + " " + pool.header()).strip(), LONGEST_BRANCH),
                pool.file() + ":" + pool.line(),
                pool.text()));
  }

  ForecastTable gaps() {
    return table(
        "Where there was nothing to say",
        "No branch fitted, or all that did were used up. If that is not meant, add a plainer header.",
        List.of(number("times"), name("topic"), prose("for")),
        forecast.gaps(),
        gap ->
            List.of(
                FigureFormat.number(gap.times()), gap.topic(), FigureFormat.some(gap.speakers())));
  }

  ForecastTable mostHeard() {
    return table(
        "Heard most",
        "How often a player hears each, from anyone.",
        List.of(number("times"), name("where"), prose("line")),
        forecast.mostHeard(),
        line -> List.of(FigureFormat.number(line.heard()), position(line), line.text()));
  }

  ForecastTable neverHeard() {
    // If many lines were heard in only one playthrough, more runs would probably reach others.
    String luck =
        forecast.linesInOneRun() == 0
            ? ""
            : " Only one playthrough heard "
                + FigureFormat.count(forecast.linesInOneRun(), "other")
                + ", so more runs may reach more.";
    return table(
        "Never heard",
        "These may need something that "
            + (isOfPlaytests() ? "no tester did." : "the scenario never does.")
            + luck,
        List.of(name("where"), prose("line")),
        forecast.neverHeard(),
        line -> List.of(position(line), line.text()));
  }

  ForecastTable firstHeard() {
    return table(
        "When each branch is first heard",
        "For the branches with an id: in what share of playthroughs, and how far into those.",
        List.of(
            name("id"), number("heard"), name("typically"), name("at the earliest"), name("where")),
        forecast.story().stream().filter(beat -> beat.runs() > 0).toList(),
        beat ->
            List.of(
                beat.id(),
                FigureFormat.share(beat.runs(), forecast.runs()),
                when(requireNonNull(beat.median())),
                when(requireNonNull(beat.earliest())),
                beat.file() + ":" + beat.line()));
  }

  ForecastTable branchesNeverHeard() {
    Set<String> unheard =
        forecast.story().stream()
            .filter(beat -> beat.runs() == 0)
            .map(Forecast.Beat::id)
            .collect(Collectors.toSet());
    Function<Forecast.Beat, List<String>> awaited =
        beat -> beat.follows().stream().filter(unheard::contains).toList();
    return table(
        "Branches never heard",
        "Look first at those that wait for no other unheard branch.",
        List.of(name("id"), name("where"), prose("waits for")),
        forecast.story().stream()
            .filter(beat -> beat.runs() == 0)
            .sorted(Comparator.comparing(beat -> !awaited.apply(beat).isEmpty()))
            .toList(),
        beat ->
            List.of(
                beat.id(),
                beat.file() + ":" + beat.line(),
                FigureFormat.some(awaited.apply(beat))));
  }

  /** Returns a moment in words, such as {@code 25min, run 3}. */
  static String when(Forecast.Moment moment) {
    StringBuilder words = new StringBuilder(FigureFormat.time(moment.seconds()));
    moment
        .clocks()
        .forEach((clock, count) -> words.append(", " + clock + " " + FigureFormat.number(count)));
    return words.toString();
  }

  ForecastTable topics() {
    return table(
        "Topics",
        "A request is held back if a cooldown, a chance or a silent branch kept it quiet.",
        List.of(
            name("topic"),
            number("lines"),
            number("unheard"),
            number("heard"),
            number("repeats"),
            number("asked"),
            number("no fit"),
            number("held back")),
        forecast.topics(),
        topic ->
            List.of(
                topic.name(),
                FigureFormat.number(topic.linesWritten()),
                FigureFormat.number(topic.neverHeard()),
                FigureFormat.number(topic.rates().heard()),
                FigureFormat.share(topic.rates().repeats(), topic.rates().heard()),
                FigureFormat.number(topic.rates().asked()),
                FigureFormat.share(topic.rates().nothingFits(), topic.rates().asked()),
                FigureFormat.share(topic.rates().heldBack(), topic.rates().asked())));
  }

  private static <T> ForecastTable table(
      String title,
      String note,
      List<ForecastTable.Column> columns,
      List<T> items,
      Function<T, List<String>> row) {
    return new ForecastTable(title, note, columns, items.stream().map(row).toList());
  }

  private static String position(Forecast.Line line) {
    return line.file() + ":" + line.line();
  }

  private static ForecastTable.Column number(String heading) {
    return new ForecastTable.Column(heading, ForecastTable.Kind.NUMBER);
  }

  private static ForecastTable.Column name(String heading) {
    return new ForecastTable.Column(heading, ForecastTable.Kind.NAME);
  }

  private static ForecastTable.Column prose(String heading) {
    return new ForecastTable.Column(heading, ForecastTable.Kind.PROSE);
  }
}
