package dev.narc.cli.simulate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The sums of some playthroughs. They are whole numbers, so the order in which playthroughs are
 * added cannot change them, and their size depends on the project and not on the hours.
 */
final class Tally {
  static final int PERIODS = 24;
  private static final int MOST_PROBLEMS = 10;

  /** For each entry of the catalogue, how often it was heard, and in how many playthroughs. */
  final long[] heard;

  final int[] reached;

  final List<Counts> periods = Stream.generate(Counts::new).limit(PERIODS).toList();
  final Map<String, Counts> topics = new HashMap<>();
  final Map<Cell, Counts> cells = new HashMap<>();
  final Map<Contact, Long> contacts = new HashMap<>();
  final NavigableSet<String> problems = new TreeSet<>();

  /** In milliseconds, one for each playthrough that had a repeat. */
  final List<Long> firstRepeats = new ArrayList<>();

  final List<Long> longestQuiets = new ArrayList<>();

  /** A topic, and a tag of a trait, a loose tag or a name that the speaker had at the time. */
  record Cell(String topic, String group, String tag) {}

  /** One actor turning to another. Its kind is the outcome of an exchange, or one of these. */
  record Contact(String from, String to, String kind) {
    static final String UNDECIDED = "undecided";
    static final String ANSWER = "answer";
  }

  Tally(int lines) {
    this.heard = new long[lines];
    this.reached = new int[lines];
  }

  Counts topic(String topic) {
    return topics.computeIfAbsent(topic, unused -> new Counts());
  }

  Counts cell(Cell cell) {
    return cells.computeIfAbsent(cell, unused -> new Counts());
  }

  void report(String problem) {
    problems.add(problem);
    if (problems.size() > MOST_PROBLEMS) {
      problems.pollLast();
    }
  }

  synchronized void add(Tally other) {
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
    firstRepeats.addAll(other.firstRepeats);
    longestQuiets.addAll(other.longestQuiets);
  }
}
