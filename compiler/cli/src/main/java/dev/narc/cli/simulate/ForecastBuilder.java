package dev.narc.cli.simulate;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the totals of all playthroughs into averages and rankings. Ties are ranked in the order of
 * the source.
 */
record ForecastBuilder(
    double hours,
    int runs,
    LineCatalogue catalogue,
    StoryCatalogue story,
    PlaythroughTotals totals) {
  private static final int RANKED = 20;

  Forecast forecast(long seed, List<String> playtests, List<String> assumptions) {
    TopicCounts total = new TopicCounts();
    totals.topics.values().forEach(total::add);
    List<Long> repeats = totals.firstRepeats.stream().sorted().toList();
    int middle = (runs - 1) / 2;
    return new Forecast(
        hours,
        runs,
        seed,
        playtests,
        assumptions,
        List.copyOf(totals.problems),
        (int) own().count(),
        average(own().mapToLong(entry -> totals.reached[entry]).sum()),
        (int) own().filter(entry -> totals.reached[entry] == 1).count(),
        new Forecast.FirstRepeat(repeats.size(), seconds(repeats, 0), seconds(repeats, middle)),
        totals.longestQuiets.stream().sorted().toList().get(middle) / 1000.0,
        rates(total),
        topics(),
        additions(),
        gaps(),
        mostHeard(),
        own().filter(entry -> totals.heard[entry] == 0).map(this::line).toList(),
        IntStream.range(0, PlaythroughTotals.PERIODS).mapToObj(this::period).toList(),
        cells(),
        ties(),
        beats());
  }

  private Stream<Integer> inOrder() {
    return IntStream.range(0, catalogue.entries.size())
        .boxed()
        .sorted(Comparator.comparing(entry -> catalogue.entries.get(entry).span(), Span.ORDER));
  }

  /**
   * Returns the writer's own lines. It is no loss to a writer that lines of the library go unheard.
   */
  private Stream<Integer> own() {
    return inOrder().filter(entry -> !catalogue.entries.get(entry).span().isInLibrary());
  }

  private List<Forecast.Line> mostHeard() {
    return inOrder()
        .filter(entry -> totals.heard[entry] > 0)
        .sorted(Comparator.comparingLong(entry -> -totals.heard[entry]))
        .limit(RANKED)
        .map(this::line)
        .toList();
  }

  private Forecast.Line line(int number) {
    LineCatalogue.Entry entry = catalogue.entries.get(number);
    SourceLine line = entry.span().line();
    return new Forecast.Line(
        line.file().name(),
        line.number(),
        entry.topic(),
        entry.text(),
        average(totals.heard[number]));
  }

  private List<Forecast.Topic> topics() {
    Map<String, List<Integer>> written =
        own().collect(Collectors.groupingBy(entry -> catalogue.entries.get(entry).topic()));
    Set<String> names = new TreeSet<>(written.keySet());
    names.addAll(totals.topics.keySet());
    List<Forecast.Topic> topics = new ArrayList<>();
    for (String name : names) {
      List<Integer> lines = written.getOrDefault(name, List.of());
      int unheard = (int) lines.stream().filter(entry -> totals.heard[entry] == 0).count();
      TopicCounts counts = totals.topics.getOrDefault(name, new TopicCounts());
      // A topic that only passes on to others, or only changes facts, has nothing to show.
      if (lines.size() + counts.heard + counts.nothingFits + counts.heldBack > 0) {
        topics.add(new Forecast.Topic(name, lines.size(), unheard, rates(counts)));
      }
    }
    topics.sort(Comparator.comparingDouble(each -> -each.rates().heard()));
    return topics;
  }

  private List<Forecast.Addition> additions() {
    return catalogue.pools.stream()
        .map(this::addition)
        .filter(pool -> pool.each() > 1)
        .sorted(
            Comparator.comparingDouble((Forecast.Addition pool) -> pool.withOneMore() - pool.each())
                .thenComparing(Forecast.Addition::file)
                .thenComparingInt(Forecast.Addition::line))
        .limit(RANKED)
        .toList();
  }

  /**
   * Works out what one more line would do for a pool: the pool is dealt from as often, but among
   * more lines.
   */
  private Forecast.Addition addition(LineCatalogue.Pool pool) {
    long dealt = Arrays.stream(totals.heard, pool.first(), pool.first() + pool.size()).sum();
    Forecast.Line first = line(pool.first());
    return new Forecast.Addition(
        first.file(),
        first.line(),
        pool.topic(),
        pool.header(),
        first.text(),
        pool.size(),
        average(dealt, pool.size()),
        average(dealt, pool.size() + 1));
  }

  private List<Forecast.Gap> gaps() {
    List<Forecast.Cell> silent =
        cells().stream()
            .filter(cell -> cell.group().equals(Forecast.Cell.SPEAKER))
            .filter(cell -> cell.rates().nothingFits() > 0)
            .sorted(Comparator.comparingDouble(cell -> -cell.rates().nothingFits()))
            .toList();
    return topics().stream()
        .filter(topic -> topic.rates().nothingFits() > 0)
        .sorted(Comparator.comparingDouble(topic -> -topic.rates().nothingFits()))
        .limit(RANKED)
        .map(
            topic ->
                new Forecast.Gap(
                    topic.name(),
                    topic.rates().nothingFits(),
                    silent.stream()
                        .filter(cell -> cell.topic().equals(topic.name()))
                        .map(Forecast.Cell::tag)
                        .toList()))
        .toList();
  }

  private Forecast.Period period(int index) {
    TopicCounts counts = totals.periods.get(index);
    double until = Math.round(hours * 3_600_000 * (index + 1) / PlaythroughTotals.PERIODS);
    return new Forecast.Period(until / 1000, average(counts.heard), average(counts.repeats));
  }

  private List<Forecast.Cell> cells() {
    List<Forecast.Cell> cells = new ArrayList<>();
    totals.cells.forEach(
        (cell, counts) ->
            cells.add(new Forecast.Cell(cell.topic(), cell.group(), cell.tag(), rates(counts))));
    cells.sort(
        Comparator.comparing(Forecast.Cell::topic)
            .thenComparing(Forecast.Cell::group)
            .thenComparing(Forecast.Cell::tag));
    return cells;
  }

  private List<Forecast.Tie> ties() {
    return totals.contacts.keySet().stream()
        .map(contact -> tie(contact.from(), contact.to()))
        .distinct()
        .sorted(Comparator.comparing(Forecast.Tie::from).thenComparing(Forecast.Tie::to))
        .toList();
  }

  private Forecast.Tie tie(String from, String to) {
    ToLongFunction<String> times =
        kind -> totals.contacts.getOrDefault(new PlaythroughTotals.Contact(from, to, kind), 0L);
    long decided = SocialTable.OUTCOMES.stream().mapToLong(times).sum();
    return new Forecast.Tie(
        from,
        to,
        average(decided + times.applyAsLong(PlaythroughTotals.Contact.UNDECIDED)),
        average(times.applyAsLong("accepted")),
        average(times.applyAsLong("rejected")),
        average(times.applyAsLong(PlaythroughTotals.Contact.ANSWER)));
  }

  /** Returns the branches with ids, in the order in which they are typically heard. */
  private List<Forecast.Beat> beats() {
    return IntStream.range(0, story.entries.size())
        .mapToObj(this::beat)
        .sorted(
            Comparator.comparing(
                Forecast.Beat::median,
                Comparator.nullsLast(Comparator.comparingDouble(Forecast.Moment::seconds))))
        .toList();
  }

  private Forecast.Beat beat(int number) {
    StoryCatalogue.Entry entry = story.entries.get(number);
    SourceLine line = entry.span().line();
    List<long[]> hearings = totals.firstHearings(number);
    return new Forecast.Beat(
        entry.id(),
        line.file().name(),
        line.number(),
        entry.follows(),
        hearings.size(),
        moment(hearings, 0),
        moment(hearings, (hearings.size() - 1) / 2));
  }

  private Forecast.@Nullable Moment moment(List<long[]> hearings, int rank) {
    if (hearings.isEmpty()) {
      return null;
    }
    IntToLongFunction figure =
        column -> hearings.stream().mapToLong(each -> each[column]).sorted().toArray()[rank];
    Map<String, Long> clocks = new LinkedHashMap<>();
    story.clocks.forEach(clock -> clocks.put(clock, figure.applyAsLong(1 + clocks.size())));
    return new Forecast.Moment(figure.applyAsLong(0) / 1000.0, clocks);
  }

  private Forecast.Rates rates(TopicCounts counts) {
    return new Forecast.Rates(
        average(counts.heard),
        average(counts.repeats),
        average(counts.asked),
        average(counts.nothingFits),
        average(counts.heldBack));
  }

  private double average(long sum) {
    return average(sum, 1);
  }

  /**
   * Returns an average for one playthrough and one of {@code sharers}. Three decimals are enough to
   * show what happened once in 1,000 runs.
   */
  private double average(long sum, int sharers) {
    return Math.round(1000.0 * sum / sharers / runs) / 1000.0;
  }

  private static @Nullable Double seconds(List<Long> millis, int index) {
    return index < millis.size() ? millis.get(index) / 1000.0 : null;
  }
}
