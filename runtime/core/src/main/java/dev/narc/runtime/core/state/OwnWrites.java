package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what unfinished scripts have written, so that a script's own actions never keep its
 * header from holding again. A write by anything else makes it forget that fact.
 */
public final class OwnWrites {
  /** The innermost branch whose action is running, if its progress is kept. */
  private @Nullable ScriptProgress writer;

  private final TrialWrites trial;

  OwnWrites(TrialWrites trial) {
    this.trial = trial;
  }

  /**
   * Credits the writes that follow to a branch and those that it follows up, or with null to none.
   */
  public void creditTo(@Nullable ScriptProgress progress) {
    writer = progress;
  }

  @Nullable ScriptProgress writer() {
    return writer;
  }

  /** Is told that a variable, a tag or a strand is about to be written. */
  void before(EarlierFact.Store store, Entity holder, int key, @Nullable Entity other) {
    if (holder.earlierFacts != null) {
      forgetOthers(holder.earlierFacts, store, holder, key, other);
    }
    for (ScriptProgress each = writer; each != null; each = each.enclosing) {
      if (each.find(store, holder, key, other) == null) {
        EarlierFact fact = new EarlierFact(each, store, holder, key, other);
        store.copyInto(fact);
        add(fact);
      }
    }
  }

  private void forgetOthers(
      List<EarlierFact> facts,
      EarlierFact.Store store,
      Entity holder,
      int key,
      @Nullable Entity other) {
    for (int i = facts.size() - 1; i >= 0; i--) {
      EarlierFact fact = facts.get(i);
      if (!fact.is(store, holder, key, other) || isWriting(fact.writer)) {
        continue;
      }
      if (trial.isActive()) {
        trial.forget(fact);
      } else {
        facts.remove(i);
        fact.writer.earlierFacts.remove(fact);
      }
    }
  }

  private boolean isWriting(ScriptProgress progress) {
    ScriptProgress each = writer;
    while (each != null && each != progress) {
      each = each.enclosing;
    }
    return each != null;
  }

  /** Keeps the record of a variable, a tag or a strand until something else writes it. */
  static void add(EarlierFact fact) {
    Entity holder = fact.holder();
    if (holder.earlierFacts == null) {
      holder.earlierFacts = new ArrayList<>();
    }
    holder.earlierFacts.add(fact);
    fact.writer.earlierFacts.add(fact);
  }

  static void forget(ScriptProgress progress) {
    for (EarlierFact fact : progress.earlierFacts) {
      if (fact.holder != null && fact.holder.earlierFacts != null) {
        fact.holder.earlierFacts.remove(fact);
      }
    }
    progress.earlierFacts.clear();
  }
}
