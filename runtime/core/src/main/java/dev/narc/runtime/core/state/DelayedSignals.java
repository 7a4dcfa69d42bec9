package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Renames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The delayed signals whose time is running, oldest first. */
public final class DelayedSignals {
  private final Set<DelayedSignal> running = new LinkedHashSet<>();

  /** Those of each actor, which go when it does. */
  private final Map<Entity, Set<DelayedSignal>> byActor = new HashMap<>();

  private final Clock clock;
  private final SignalLimits limits;
  private final EventHistory history;
  private final SignalQueue signals;
  private final Problems problems;

  DelayedSignals(
      Clock clock,
      EventHistory history,
      SignalQueue signals,
      SignalLimits limits,
      Problems problems) {
    this.limits = limits;
    this.clock = clock;
    this.history = history;
    this.signals = signals;
    this.problems = problems;
  }

  /** Starts counting a delayed signal's delay, after so many milliseconds more. */
  public void start(DelayedSignal delayed, long millis) {
    if (!delayed.stands()) {
      return;
    }
    Cause loop = delayed.signal.loop();
    if (running.size() < Limits.SCRIPTS) {
      add(delayed);
      history.ownCounts().expect(delayed.signal);
      clock.start(delayed, millis + delayed.delay);
    } else if (loop != null) {
      limits.stop(loop, Limits.SCRIPTS + " waiting `{@then}` signals");
    } else {
      problems.reportOnce(
          Limits.SCRIPTS
              + " `{@then}` signals are waiting, which is the limit, so some for `"
              + history.name(delayed.signal.signal())
              + "` were dropped");
    }
  }

  private void add(DelayedSignal delayed) {
    running.add(delayed);
    byActor.computeIfAbsent(delayed.signal.actor(), unused -> new HashSet<>()).add(delayed);
  }

  /** Raises one that is due. */
  public void raise(DelayedSignal delayed) {
    running.remove(delayed);
    Set<DelayedSignal> own = Objects.requireNonNull(byActor.get(delayed.signal.actor()));
    own.remove(delayed);
    if (own.isEmpty()) {
      byActor.remove(delayed.signal.actor());
    }
    signals.raise(delayed.signal);
  }

  /** Drops those that are for a removed actor, or for its earshot. */
  public void forget(Entity actor) {
    for (DelayedSignal delayed : byActor.getOrDefault(actor, Set.of())) {
      running.remove(delayed);
      clock.cancel(delayed);
    }
    byActor.remove(actor);
  }

  public boolean isEmpty() {
    return running.isEmpty();
  }

  public List<DelayedSignal> running() {
    return new ArrayList<>(running);
  }

  public void read(SaveReader save, Layout layout, SavedCauses causes) {
    readList(save, layout, causes).forEach(this::add);
  }

  /** Writes some delayed signals, with the time that is left of those that have started. */
  public void write(List<DelayedSignal> delayedSignals, SaveWriter save, SavedCauses causes) {
    List<DelayedSignal> standing = new ArrayList<>(delayedSignals);
    standing.removeIf(delayed -> !delayed.stands());
    save.out().natural(standing.size());
    for (DelayedSignal delayed : standing) {
      save.name(history.name(delayed.signal.signal()));
      save.out().choice(delayed.signal.reach());
      save.actor(delayed.signal.actor());
      save.actor(delayed.signal.target());
      save.tuple(delayed.signal.arguments());
      causes.write(delayed.signal.causes(), save);
      save.out().flag(delayed.fromStart()).natural(delayed.delay);
      clock.save(delayed, save.out());
    }
  }

  /** Reads such a list. A delayed signal whose name is now that of something else is dropped. */
  public List<DelayedSignal> readList(SaveReader save, Layout layout, SavedCauses causes) {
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
              save.tuple(),
              causes.read(save));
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
