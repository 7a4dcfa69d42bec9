package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Renames;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The sequels whose time is running, oldest first. */
public final class Sequels {
  private final Set<Sequel> running = new LinkedHashSet<>();
  private final Clock clock;
  private final History history;
  private final Signals signals;
  private final Problems problems;

  Sequels(Clock clock, History history, Signals signals, Problems problems) {
    this.clock = clock;
    this.history = history;
    this.signals = signals;
    this.problems = problems;
  }

  /** Starts counting a sequel's delay, after so many milliseconds more. */
  public void start(Sequel sequel, long millis) {
    if (running.size() < Limits.SCRIPTS) {
      running.add(sequel);
      history.ownCounts().expect(sequel.signal);
      clock.start(sequel, millis + sequel.delay);
    } else {
      problems.reportOnce(
          Limits.SCRIPTS
              + " `{@then}` signals are waiting, which is the limit, so some for `"
              + history.name(sequel.signal.signal())
              + "` were dropped");
    }
  }

  /** Raises one that is due. */
  public void raise(Sequel sequel) {
    running.remove(sequel);
    if (sequel.stands()) {
      signals.raise(sequel.signal);
    }
  }

  public boolean isEmpty() {
    return running.isEmpty();
  }

  public List<Sequel> running() {
    return new ArrayList<>(running);
  }

  public void read(SaveReader save, Layout layout) {
    running.addAll(readList(save, layout));
  }

  /** Writes some sequels, with the time that is left of those that have started. */
  public void write(List<Sequel> sequels, SaveWriter save) {
    List<Sequel> standing = new ArrayList<>(sequels);
    standing.removeIf(sequel -> !sequel.stands());
    save.out().natural(standing.size());
    for (Sequel sequel : standing) {
      save.name(history.name(sequel.signal.signal()));
      save.out().choice(sequel.signal.reach());
      save.actor(sequel.signal.actor());
      save.actor(sequel.signal.target());
      save.tuple(sequel.signal.arguments());
      save.out().flag(sequel.fromStart()).natural(sequel.delay);
      clock.save(sequel, save.out());
    }
  }

  /** Reads such a list. A sequel whose name is now that of something else is dropped. */
  public List<Sequel> readList(SaveReader save, Layout layout) {
    List<Sequel> sequels = new ArrayList<>();
    Decoder in = save.in();
    for (int left = in.count(); left > 0; left--) {
      int event = history.event(save.name(Renames.Kind.EVENT));
      Signals.Raised signal =
          new Signals.Raised(
              event,
              in.choice(Signals.Reach.values()),
              save.someActor(),
              save.actor(),
              save.tuple());
      Sequel sequel = new Sequel(signal, in.flag(), in.natural(Limits.DURATION));
      clock.restore(sequel, false, in);
      if (!history.isInTables(event) || layout.isSignal(event)) {
        sequels.add(sequel);
      } else {
        clock.cancel(sequel);
        save.lose("`" + history.name(event) + "` is no longer a signal, so it will not be raised");
      }
    }
    return sequels;
  }
}
