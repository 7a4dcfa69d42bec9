package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notes the writes of a peek, so as to take them back. While a trial is active no timer starts or
 * stops, no listener is told, and nothing counts as a change. It keeps its records, to allocate
 * only as it grows.
 */
public final class TrialWrites {
  private final ScriptProgress noWriter = new ScriptProgress(-1);
  private final List<EarlierFact> written = new ArrayList<>();
  private int writeCount;

  /**
   * The events that have happened only in the trial. Each has its actor as its holder, and its
   * target as the other.
   */
  private final List<EarlierFact> happened = new ArrayList<>();

  private int eventCount;

  private final List<EarlierFact> forgotten = new ArrayList<>();
  private final List<ScriptProgress> closed = new ArrayList<>();
  private boolean active;

  TrialWrites() {}

  public boolean isActive() {
    return active;
  }

  public void begin() {
    active = true;
  }

  /** Takes everything back. */
  public void end() {
    while (writeCount > 0) {
      EarlierFact fact = written.get(--writeCount);
      fact.store.swap(fact);
    }
    while (!forgotten.isEmpty()) {
      forgotten.remove(forgotten.size() - 1).forgottenInTrial = false;
    }
    while (!closed.isEmpty()) {
      closed.remove(closed.size() - 1).closedInTrial = false;
    }
    eventCount = 0;
    active = false;
  }

  void beforeWrite(EarlierFact.Store store, Entity holder, int key, @Nullable Entity other) {
    store.copyInto(reuse(written, writeCount++, store, holder, key, other));
  }

  /**
   * Has an unfinished script no longer see a fact as it was, since something else has written it.
   */
  void forget(EarlierFact fact) {
    fact.forgottenInTrial = true;
    forgotten.add(fact);
  }

  /** Has a script count as having no progress. */
  public void close(ScriptProgress progress) {
    progress.closedInTrial = true;
    closed.add(progress);
  }

  void record(
      EarlierFact.Store counts, int event, @Nullable Entity actor, @Nullable Entity target) {
    reuse(happened, eventCount++, counts, actor, event, target);
  }

  /** Counts the events of the trial by an actor to a target. Null stands for anyone. */
  int times(int event, @Nullable Entity by, @Nullable Entity to) {
    int times = 0;
    for (int i = 0; i < eventCount; i++) {
      EarlierFact each = happened.get(i);
      times +=
          each.key == event && (by == null || by == each.holder) && (to == null || to == each.other)
              ? 1
              : 0;
    }
    return times;
  }

  private EarlierFact reuse(
      List<EarlierFact> records,
      int position,
      EarlierFact.Store store,
      @Nullable Entity holder,
      int key,
      @Nullable Entity other) {
    if (position == records.size()) {
      records.add(new EarlierFact(noWriter, store, holder, key, other));
    }
    EarlierFact record = records.get(position);
    record.store = store;
    record.holder = holder;
    record.key = key;
    record.other = other;
    return record;
  }

  boolean hasEvents() {
    return eventCount > 0;
  }
}
