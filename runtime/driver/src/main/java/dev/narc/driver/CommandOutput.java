package dev.narc.driver;

import java.util.ArrayList;
import java.util.List;

/** What one command has printed. Content that runs away must not bury the problem that says so. */
final class CommandOutput {
  private static final int MOST_OUTPUTS = 100_000;
  private static final int MOST_NOTES_AT_ONCE = 200;

  private final List<TimedLine> outputs = new ArrayList<>();
  private long time;
  private int notes;

  void add(OutputLine output) {
    outputs.add(new TimedLine(time, output));
  }

  /** Returns a position at which something can be inserted later. */
  int mark() {
    return outputs.size();
  }

  void insert(int mark, OutputLine output) {
    outputs.add(mark, new TimedLine(time, output));
  }

  /** Adds a note that was asked for. */
  void describe(String text) {
    add(OutputLine.note(text));
  }

  /** Adds a note on something that happened, unless this instant has had too many. */
  void note(String text) {
    if (++notes <= MOST_NOTES_AT_ONCE + 1) {
      describe(notes <= MOST_NOTES_AT_ONCE ? text : "more happened at once than is shown");
    }
  }

  /** Says at what game time the next outputs happen. */
  void setTime(long now) {
    if (now != time) {
      time = now;
      nextInstant();
    }
  }

  void nextInstant() {
    notes = 0;
  }

  boolean isFull() {
    return outputs.size() >= MOST_OUTPUTS;
  }

  List<OutputLine> take() {
    List<OutputLine> lines = new ArrayList<>();
    takeTimed().forEach(timed -> lines.add(timed.line()));
    return lines;
  }

  List<TimedLine> takeTimed() {
    List<TimedLine> taken = List.copyOf(outputs);
    outputs.clear();
    nextInstant();
    return taken;
  }
}
