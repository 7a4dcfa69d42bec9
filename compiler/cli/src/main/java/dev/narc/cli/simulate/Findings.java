package dev.narc.cli.simulate;

import java.util.List;
import java.util.function.Function;

/** Words a forecast, once for both the terminal and the page. */
record Findings(Forecast forecast) {
  private static final int LONGEST_BRANCH = 32;

  /** A figure that deserves to be read first. */
  record Headline(String label, String figure, String detail) {}

  String extent() {
    return (Figures.count(forecast.runs(), "playthrough") + " of ")
        + (Figures.time(forecast.hours() * 3600) + ", from seed " + forecast.seed())
        + ". Counts are for an average one.";
  }

  List<Headline> headlines() {
    Forecast.Rates total = forecast.total();
    return List.of(
        firstRepeat(),
        new Headline(
            "Repeats",
            Figures.share(total.repeats(), total.heard()),
            "of " + Figures.count(total.heard(), "line") + " heard"),
        new Headline(
            "Never heard",
            Figures.number(forecast.neverHeard().size()),
            ("of your " + Figures.count(forecast.linesWritten(), "line"))
                + ("; one playthrough reaches " + Figures.number(forecast.linesReached()))),
        silence(total));
  }

  private Headline silence(Forecast.Rates total) {
    String quiet = "; the longest quiet is " + Figures.time(forecast.longestQuiet());
    return total.asked() == 0
        ? new Headline("Silence", "none", "since there were no requests" + quiet)
        : new Headline(
            "Silence",
            Figures.share(total.silent(), total.asked()),
            "of " + Figures.count(total.asked(), "request") + quiet);
  }

  private Headline firstRepeat() {
    Forecast.FirstRepeat first = forecast.firstRepeat();
    Double earliest = first.earliest();
    Double median = first.median();
    if (earliest == null) {
      return new Headline("First repeat", "none", "in any playthrough");
    }
    String worst = "; at worst after " + Figures.time(earliest);
    return median == null
        ? new Headline("First repeat", "none", "in most playthroughs" + worst)
        : new Headline("First repeat", Figures.time(median), "into a typical playthrough" + worst);
  }

  Table additions() {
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
                Figures.number(pool.each()),
                Figures.number(pool.withOneMore()),
                Figures.number(pool.lines()),
                Figures.clipped((pool.topic() + " " + pool.header()).strip(), LONGEST_BRANCH),
                pool.file() + ":" + pool.line(),
                pool.text()));
  }

  Table gaps() {
    return table(
        "Where there was nothing to say",
        "No branch fitted, or all that did were used up. If that is not meant, add a plainer header.",
        List.of(number("times"), name("topic"), prose("for")),
        forecast.gaps(),
        gap -> List.of(Figures.number(gap.times()), gap.topic(), Figures.some(gap.speakers())));
  }

  Table mostHeard() {
    return table(
        "Heard most",
        "How often a player hears each, from anyone.",
        List.of(number("times"), name("where"), prose("line")),
        forecast.mostHeard(),
        line -> List.of(Figures.number(line.heard()), position(line), line.text()));
  }

  Table neverHeard() {
    // Where many lines were heard by luck, many more were missed by it.
    String luck =
        forecast.linesInOneRun() == 0
            ? ""
            : " Only one playthrough heard "
                + Figures.count(forecast.linesInOneRun(), "other")
                + ", so more runs may reach more.";
    return table(
        "Never heard",
        "These may need something that the scenario never does." + luck,
        List.of(name("where"), prose("line")),
        forecast.neverHeard(),
        line -> List.of(position(line), line.text()));
  }

  Table topics() {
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
                Figures.number(topic.linesWritten()),
                Figures.number(topic.neverHeard()),
                Figures.number(topic.rates().heard()),
                Figures.share(topic.rates().repeats(), topic.rates().heard()),
                Figures.number(topic.rates().asked()),
                Figures.share(topic.rates().nothingFits(), topic.rates().asked()),
                Figures.share(topic.rates().heldBack(), topic.rates().asked())));
  }

  private static <T> Table table(
      String title,
      String note,
      List<Table.Column> columns,
      List<T> items,
      Function<T, List<String>> row) {
    return new Table(title, note, columns, items.stream().map(row).toList());
  }

  private static String position(Forecast.Line line) {
    return line.file() + ":" + line.line();
  }

  private static Table.Column number(String heading) {
    return new Table.Column(heading, Table.Kind.NUMBER);
  }

  private static Table.Column name(String heading) {
    return new Table.Column(heading, Table.Kind.NAME);
  }

  private static Table.Column prose(String heading) {
    return new Table.Column(heading, Table.Kind.PROSE);
  }
}
