package dev.narc.runtime.core.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts the changes to a world. Whatever waits on a condition remembers the count that it last
 * saw, so nothing that writes has to know who is waiting. Counts wrap, so compare them only for
 * equality.
 */
public final class ChangeCounter {
  /** Is told which actor or place a change concerns, as it happens. */
  public interface Listener {
    /** An actor has a new position. The old one is NaN if it had none. */
    default void moved(Entity actor, double fromX, double fromY, double fromHeight) {}

    /**
     * A fact is about to be written or to expire. Its store is the tags, the values or the ties.
     */
    default void writing(Object store, int key) {}

    default void retagged(Entity entity) {}

    /** An actor or a place has gone into another place or, with null, a place has been removed. */
    default void relocated(@Nullable Entity entity) {}
  }

  final TrialWrites trial = new TrialWrites();
  final OwnWrites ownWrites = new OwnWrites(trial);
  private Listener[] listeners = {};
  private int facts;
  private int writes;
  private int moves;

  public void addListener(Listener listener) {
    listeners = Arrays.copyOf(listeners, listeners.length + 1);
    listeners[listeners.length - 1] = listener;
  }

  public int count() {
    return facts + writes + moves;
  }

  /** Returns the count without changes of position, which a game makes on every frame. */
  public int countWithoutMoves() {
    return facts + writes;
  }

  /** Returns the count without moves, and without the writes of which a listener is told. */
  public int countWithoutWrites() {
    return facts;
  }

  public void record() {
    facts += trial.isActive() ? 0 : 1;
  }

  /**
   * Forgets the changes that restoring a save made, but for a move if that was still to be looked
   * at.
   */
  public void restart(boolean moved) {
    facts = 0;
    writes = 0;
    moves = moved ? 1 : 0;
  }

  /** Records that a variable, a tag or a strand is about to be written. */
  void recordWrite(EarlierFact.Store store, Entity holder, int key, @Nullable Entity other) {
    writes += trial.isActive() ? 0 : 1;
    recordExpiry(store, holder, key, other);
    ownWrites.before(store, holder, key, other);
  }

  /** Records that a variable, a tag or a strand is about to expire, which is nobody's write. */
  void recordExpiry(EarlierFact.Store store, Entity holder, int key, @Nullable Entity other) {
    if (trial.isActive()) {
      trial.beforeWrite(store, holder, key, other);
    } else {
      for (Listener listener : listeners) {
        listener.writing(store, key);
      }
    }
  }

  void recordMove(Entity actor, double fromX, double fromY, double fromHeight) {
    moves++;
    for (Listener listener : listeners) {
      listener.moved(actor, fromX, fromY, fromHeight);
    }
  }

  void recordRetagging(Entity entity) {
    for (int i = 0; !trial.isActive() && i < listeners.length; i++) {
      listeners[i].retagged(entity);
    }
  }

  void recordRelocation(@Nullable Entity entity) {
    facts++;
    for (Listener listener : listeners) {
      listener.relocated(entity);
    }
  }
}
