package dev.narc.cli.simulate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The sums of one or more playthroughs. They are whole numbers, so the order in which playthroughs
 * are added cannot change them, and the memory that they take depends on the project and not on the
 * hours.
 */
final class PlaythroughTotals {
  static final int PERIODS = 24;
  private static final int MOST_PROBLEMS = 10;

  /** For each line of the {@link LineCatalogue}, how often it was heard. */
  final long[] heard;

  /** For each line of the {@link LineCatalogue}, how many playthroughs heard it. */
  final int[] reached;

  final List<TopicCounts> periods = Stream.generate(TopicCounts::new).limit(PERIODS).toList();
  final Map<String, TopicCounts> topics = new HashMap<>();
  final Map<Cell, TopicCounts> cells = new HashMap<>();
  final Map<Contact, Long> contacts = new HashMap<>();
  final NavigableSet<String> problems = new TreeSet<>();

  /** The time of the first repeat, in milliseconds, for each playthrough that had one. */
  final List<Long> firstRepeats = new ArrayList<>();

  final List<Long> longestQuiets = new ArrayList<>();

  private final Map<Integer, List<long[]>> firstHearings = new HashMap<>();

  /** A square of the heat map: a topic, and a tag or the name that the speaker had at the time. */
  record Cell(String topic, String group, String tag) {}

  /**
   * One actor speaking to another. The kind is the outcome of an exchange, or {@link #UNDECIDED},
   * or {@link #ANSWER}.
   */
  record Contact(String from, String to, String kind) {
    static final String UNDECIDED = "undecided";
    static final String ANSWER = "answer";
  }

  PlaythroughTotals(int lines) {
    this.heard = new long[lines];
    this.reached = new int[lines];
  }

  TopicCounts topic(String topic) {
    return topics.computeIfAbsent(topic, unused -> new TopicCounts());
  }

  TopicCounts cell(Cell cell) {
    return cells.computeIfAbsent(cell, unused -> new TopicCounts());
  }

  /**
   * Returns, for each playthrough that heard an entry of the {@link StoryCatalogue}, the
   * milliseconds and each clock's count when it first did.
   */
  List<long[]> firstHearings(int entry) {
    return firstHearings.computeIfAbsent(entry, unused -> new ArrayList<>());
  }

  void report(String problem) {
    problems.add(problem);
    if (problems.size() > MOST_PROBLEMS) {
      problems.pollLast();
    }
  }

  synchronized void add(PlaythroughTotals other) {
    for (int line = 0; line < heard.length; line++) {
      heard[line] += other.heard[line];
      reached[line] += other.reached[line];
    }
    for (int period = 0; period < PERIODS; period++) {
      periods.get(period).add(other.periods.get(period));
    }
    other.topics.forEach((topic, counts) -> topic(topic).add(counts));
    other.cells.forEach((cell, counts) -> cell(cell).add(counts));
    other.contacts.forEach((contact, count) -> contacts.merge(contact, count, Long::sum));
    other.problems.forEach(this::report);
    other.firstHearings.forEach((entry, moments) -> firstHearings(entry).addAll(moments));
    firstRepeats.addAll(other.firstRepeats);
    longestQuiets.addAll(other.longestQuiets);
  }
}
