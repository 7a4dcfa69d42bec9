package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Renames;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The delayed signals whose time is running, oldest first. */
public final class DelayedSignals {
  private final Set<DelayedSignal> running = new LinkedHashSet<>();
  private final Clock clock;
  private final EventHistory history;
  private final SignalQueue signals;
  private final Problems problems;

  DelayedSignals(Clock clock, EventHistory history, SignalQueue signals, Problems problems) {
    this.clock = clock;
    this.history = history;
    this.signals = signals;
    this.problems = problems;
  }

  /** Starts counting a delayed signal's delay, after so many milliseconds more. */
  public void start(DelayedSignal delayed, long millis) {
    if (running.size() < Limits.SCRIPTS) {
      running.add(delayed);
      history.ownCounts().expect(delayed.signal);
      clock.start(delayed, millis + delayed.delay);
    } else {
      problems.reportOnce(
          Limits.SCRIPTS
              + " `{@then}` signals are waiting, which is the limit, so some for `"
              + history.name(delayed.signal.signal())
              + "` were dropped");
    }
  }

  /** Raises one that is due. */
  public void raise(DelayedSignal delayed) {
    running.remove(delayed);
    if (delayed.stands()) {
      signals.raise(delayed.signal);
    }
  }

  public boolean isEmpty() {
    return running.isEmpty();
  }

  public List<DelayedSignal> running() {
    return new ArrayList<>(running);
  }

  public void read(SaveReader save, Layout layout) {
    running.addAll(readList(save, layout));
  }

  /** Writes some delayed signals, with the time that is left of those that have started. */
  public void write(List<DelayedSignal> delayedSignals, SaveWriter save) {
    List<DelayedSignal> standing = new ArrayList<>(delayedSignals);
    standing.removeIf(delayed -> !delayed.stands());
    save.out().natural(standing.size());
    for (DelayedSignal delayed : standing) {
      save.name(history.name(delayed.signal.signal()));
      save.out().choice(delayed.signal.reach());
      save.actor(delayed.signal.actor());
      save.actor(delayed.signal.target());
      save.tuple(delayed.signal.arguments());
      save.out().flag(delayed.fromStart()).natural(delayed.delay);
      clock.save(delayed, save.out());
    }
  }

  /** Reads such a list. A delayed signal whose name is now that of something else is dropped. */
  public List<DelayedSignal> readList(SaveReader save, Layout layout) {
    List<DelayedSignal> delayedSignals = new ArrayList<>();
    Decoder in = save.in();
    for (int left = in.count(); left > 0; left--) {
      int event = history.event(save.name(Renames.Kind.EVENT));
      SignalQueue.Queued signal =
          new SignalQueue.Queued(
              event,
              in.choice(SignalQueue.Reach.values()),
              save.someActor(),
              save.actor(),
              save.tuple());
      DelayedSignal delayed = new DelayedSignal(signal, in.flag(), in.natural(Limits.DURATION));
      clock.restore(delayed, false, in);
      if (!history.isInTables(event) || layout.isSignal(event)) {
        delayedSignals.add(delayed);
      } else {
        clock.cancel(delayed);
        save.lose("`" + history.name(event) + "` is no longer a signal, so it will not be raised");
      }
    }
    return delayedSignals;
  }
}
