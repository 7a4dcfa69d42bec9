package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Does for the counts of events what {@link OwnWrites} does for other facts. A signal is counted
 * only when it is handled, so another's write is told by a count that is higher than the script
 * accounts for.
 */
public final class OwnSignalCounts implements EarlierFact.Store {
  private final EventHistory history;
  private final OwnWrites ownWrites;

  /** The earlier counts that conditions see just now, in place of the true ones. */
  private final List<EarlierFact> swapped = new ArrayList<>();

  OwnSignalCounts(EventHistory history, OwnWrites ownWrites) {
    this.history = history;
    this.ownWrites = ownWrites;
  }

  /** Credits a signal that has just been raised to the script that is writing, if one is. */
  public void expect(SignalQueue.Queued signal) {
    Entity actor = signal.reach() == SignalQueue.Reach.ACTOR ? signal.actor() : null;
    expect(
        signal.signal(),
        actor,
        signal.target(),
        signal.reach() == SignalQueue.Reach.EVERYONE ? Clock.END : 1);
  }

  /** Credits an event, which will be counted up to so many times, to the script that is writing. */
  void expect(int event, @Nullable Entity actor, @Nullable Entity target, long times) {
    for (ScriptProgress writer = ownWrites.writer(); writer != null; writer = writer.enclosing) {
      for (int tally = 0; tally < tallies(actor, target); tally++) {
        EarlierFact fact =
            earlier(writer, event, tally > 0 ? actor : null, tally > 1 ? target : null);
        fact.ownCount = Math.min(Clock.END, fact.ownCount + times);
      }
    }
  }

  /**
   * Has a script that is just starting go on seeing its signal's past as it does now. It takes
   * another raising of that signal to bring the script back, so none may shut it out.
   */
  public void keepPastOf(RaisedSignal raised, ScriptProgress progress) {
    for (int tally = 0; tally < RaisedSignal.TALLIES && raised.marks[2 * tally] > 0; tally++) {
      Entity target = tally > 1 ? raised.target() : null;
      if (tally <= 1 || target != null) {
        EarlierFact fact =
            earlier(progress, raised.signal(), tally > 0 ? raised.actor() : null, target);
        fact.number = (double) (raised.marks[2 * tally] - 1);
        fact.last = raised.marks[2 * tally + 1];
        EventCounts counts = history.of(fact.holder, fact.other);
        fact.reading = counts.reading(fact.key, counts.count(fact.key) == raised.marks[2 * tally]);
        fact.ownCount = Clock.END;
      }
    }
  }

  /** Returns how many of the total, the actor's count and the pair's an event bears on. */
  private static int tallies(@Nullable Entity actor, @Nullable Entity target) {
    return actor == null ? 1 : target == null ? 2 : 3;
  }

  private EarlierFact earlier(
      ScriptProgress writer, int event, @Nullable Entity by, @Nullable Entity to) {
    EarlierFact fact = writer.find(this, by, event, to);
    if (fact == null) {
      fact = new EarlierFact(writer, this, by, event, to);
      copyInto(fact);
      writer.earlierFacts.add(fact);
    }
    return fact;
  }

  @Override
  public void copyInto(EarlierFact fact) {
    fact.ownCount = history.of(fact.holder, fact.other).count(fact.key);
    fact.number = (double) fact.ownCount;
    fact.last = history.of(fact.holder, fact.other).last(fact.key);
    fact.reading = history.of(fact.holder, fact.other).reading(fact.key, false);
  }

  @Override
  public void swap(EarlierFact fact) {
    if (!swapped.remove(fact)
        && history.of(fact.holder, fact.other).count(fact.key) <= fact.ownCount) {
      swapped.add(fact);
    }
  }

  /** Returns the earlier count that conditions are to see, if there is one. */
  @Nullable EarlierFact swappedIn(int event, @Nullable Entity by, @Nullable Entity to) {
    for (int i = 0; i < swapped.size(); i++) {
      if (swapped.get(i).is(this, by, event, to)) {
        return swapped.get(i);
      }
    }
    return null;
  }
}
