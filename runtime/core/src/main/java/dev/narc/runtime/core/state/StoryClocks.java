package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.StoryDuration;
import dev.narc.runtime.core.table.StoryNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Counts runs, days and the other units that {@code @clock} declares, and expires what lasts for so
 * many of them. Clocks that the tables lack come after the others, and stand still.
 */
public final class StoryClocks {
  static final long[] NO_READING = {};

  private final List<String> names = new ArrayList<>();

  /**
   * The name of the signal that advances each clock, by which one that is renamed is found again.
   */
  private final List<String> signalNames = new ArrayList<>();

  private final List<IndexedHeap<Clock.Timer>> expiries = new ArrayList<>();

  /** For each declared clock, the signal that advances it. */
  private final int[] signals;

  private final ChangeCounter changes;

  /**
   * Each clock's count. An event keeps the reading of its moment, so a reading is never changed.
   */
  private long[] reading = NO_READING;

  private final long[] trialReading;

  StoryClocks(Declarations declared, ChangeCounter changes) {
    List<StoryNames.Clock> clocks = declared.story().clocks();
    this.changes = changes;
    this.signals = new int[clocks.size()];
    this.trialReading = new long[clocks.size()];
    Arrays.fill(signals, -1);
    for (int clock = 0; clock < signals.length; clock++) {
      add(clocks.get(clock).name(), clocks.get(clock).signal());
      for (int event = 0; event < declared.events().size(); event++) {
        signals[clock] =
            declared.events().get(event).name().equals(clocks.get(clock).signal())
                ? event
                : signals[clock];
      }
    }
  }

  private int add(String name, String signal) {
    names.add(name);
    signalNames.add(signal);
    expiries.add(new IndexedHeap<>());
    reading = Arrays.copyOf(reading, names.size());
    return names.size() - 1;
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  public String name(int clock) {
    return names.get(clock);
  }

  long[] reading() {
    return reading;
  }

  /**
   * Returns how often a clock has advanced since a reading. One that the reading lacks stood at 0.
   */
  public long since(long[] earlier, int clock) {
    long inTrial =
        clock < trialReading.length && changes.trial.isActive() ? trialReading[clock] : 0;
    return count(reading, clock) + inTrial - count(earlier, clock);
  }

  private static long count(long[] aReading, int clock) {
    return clock < aReading.length ? aReading[clock] : 0;
  }

  /** Advances the clocks of a signal that is about to be answered. */
  public void advance(int signal) {
    for (int clock = 0; clock < signals.length; clock++) {
      if (signals[clock] == signal) {
        reading = reading.clone();
        reading[clock]++;
        changes.record();
        for (IndexedHeap<Clock.Timer> heap = expiries.get(clock);
            !heap.isEmpty() && heap.first().key() <= reading[clock]; ) {
          Clock.Timer timer = heap.first();
          cancel(timer);
          timer.expire();
        }
      }
    }
  }

  /**
   * Does what {@link #advance} would, for as long as a trial lasts. Every trial must begin with it.
   */
  public void advanceInTrial(int signal) {
    for (int clock = 0; clock < signals.length; clock++) {
      trialReading[clock] = signals[clock] == signal ? 1 : 0;
      IndexedHeap<Clock.Timer> heap = expiries.get(clock);
      for (int i = 0; signals[clock] == signal && i < heap.size(); i++) {
        if (heap.get(i).key() <= reading[clock] + 1) {
          heap.get(i).expire();
        }
      }
    }
  }

  /**
   * Starts a timer for a {@link StoryDuration}. On a clock that there is not, it never falls due.
   */
  void start(Clock.Timer timer, long duration) {
    int clock = StoryDuration.clock(duration);
    if (clock < names.size()) {
      timer.storyClock = clock;
      expiries.get(clock).put(timer, reading[clock] + StoryDuration.count(duration), 0);
    }
  }

  void cancel(Clock.Timer timer) {
    expiries.get(timer.storyClock).remove(timer);
    timer.storyClock = -1;
  }

  long remaining(Clock.Timer timer) {
    return StoryDuration.of(timer.storyClock, timer.key() - reading[timer.storyClock]);
  }

  /** Writes the section. A save that has it also has readings in its history. */
  public void write(SaveWriter save) {
    if (!isEmpty()) {
      Encoder out = save.open(SaveSection.STORY_CLOCKS).natural(names.size());
      for (int clock = 0; clock < names.size(); clock++) {
        out.string(names.get(clock)).string(signalNames.get(clock)).natural(reading[clock]);
      }
      save.clocks = names.size();
    }
  }

  /** Reads the section. A clock is found by its name, or else by its signal. */
  public void read(SaveReader save, Renames renames) {
    List<StoryNames.Clock> saved = new ArrayList<>();
    List<Long> counts = new ArrayList<>();
    for (int left = save.openList(SaveSection.STORY_CLOCKS); left > 0; left--) {
      saved.add(new StoryNames.Clock(save.in().string(), save.in().string()));
      counts.add(save.in().natural(Clock.END));
      BadFile.require(saved.size() <= Limits.CLOCKS * Limits.CLOCKS / 2, "clock count");
      save.clocks.add(names.indexOf(saved.get(saved.size() - 1).name()));
    }
    reading = reading.clone();
    for (int i = 0; i < saved.size(); i++) {
      if (save.clocks.get(i) < 0) {
        String signal = saved.get(i).signal();
        int renamed = unclaimed(signal, renames.current(Renames.Kind.EVENT, signal), save.clocks);
        save.clocks.set(i, renamed >= 0 ? renamed : add(saved.get(i).name(), signal));
      }
      reading[save.clocks.get(i)] = counts.get(i);
    }
  }

  /**
   * Returns a declared clock that a signal advances, by either of its names, and that is not yet
   * taken, or -1.
   */
  private int unclaimed(String oldSignal, String newSignal, List<Integer> taken) {
    for (int clock = 0; clock < signals.length; clock++) {
      String signal = signalNames.get(clock);
      if ((signal.equals(oldSignal) || signal.equals(newSignal)) && !taken.contains(clock)) {
        return clock;
      }
    }
    return -1;
  }
}
