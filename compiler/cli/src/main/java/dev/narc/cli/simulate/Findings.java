package dev.narc.cli.simulate;

import java.util.function.Function;
import java.util.List;

/** Words a forecast, once for both the terminal and the page. */
record Findings(Forecast forecast) {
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
        new Headline(
            "Silence",
            Figures.share(total.silent(), total.asked()),
            ("of " + Figures.count(total.asked(), "request"))
                + ("; the longest quiet is " + Figures.time(forecast.longestQuiet()))));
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
        "How often each line of a pool is heard now, and would be with one more beside it.",
        List.of(number("now"), number("then"), number("lines"), name("where"), prose("first line")),
        forecast.oneMoreLine(),
        pool ->
            List.of(
                Figures.number(pool.each()),
                Figures.number(pool.withOneMore()),
                Figures.number(pool.lines()),
                pool.file() + ":" + pool.line(),
                pool.text()));
  }

  Table gaps() {
    return table(
        "Where there was nothing to say",
        "No branch fitted, or all that did were used up. A plainer header would fill the gap.",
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
    return table(
        "Never heard",
        "Not once, in any playthrough. These may need something that the scenario never does.",
        List.of(name("where"), prose("line")),
        forecast.neverHeard(),
        line -> List.of(position(line), line.text()));
  }

  Table topics() {
    return table(
        "Topics",
        "Each concept, signal, point, exchange and talk. A silence is held back if a cooldown, a"
            + " chance or a silent branch chose it.",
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
