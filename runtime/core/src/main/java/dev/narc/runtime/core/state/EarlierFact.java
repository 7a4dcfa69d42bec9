package dev.narc.runtime.core.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a fact was before a script that has not finished first wrote it. */
final class EarlierFact {
  /** Where facts of one kind are kept. */
  interface Store {
    /** Copies a fact's present value into its record. */
    void copyInto(EarlierFact fact);

    /** Trades a fact's present value for the recorded one. No timer or observer is told. */
    void swap(EarlierFact fact);
  }

  final ScriptProgress writer;
  Store store;

  /** Null for a total count of events. */
  @Nullable Entity holder;

  /** The number of the variable, the tag, the strand or the event. */
  int key;

  /** The second actor of a strand, or of a count for a pair. */
  @Nullable Entity other;

  /** A variable's or a strand's number, or an event's count. */
  double number;

  @Nullable Object reference;

  /** Whether the variable had been written, or the tag was carried. */
  boolean present;

  /** When the event had last happened. */
  long last = Clock.NEVER;

  /** What the story clocks read when the event had last happened. */
  long[] reading = StoryClocks.NO_READING;

  boolean forgottenInTrial;

  /** The highest count of the event that the writer alone accounts for. */
  long ownCount;

  EarlierFact(
      ScriptProgress writer,
      Store store,
      @Nullable Entity holder,
      int key,
      @Nullable Entity other) {
    this.writer = writer;
    this.store = store;
    this.holder = holder;
    this.key = key;
    this.other = other;
  }

  Entity holder() {
    return Objects.requireNonNull(holder);
  }

  boolean is(Store aStore, @Nullable Entity aHolder, int aKey, @Nullable Entity anOther) {
    return store == aStore && holder == aHolder && key == aKey && other == anOther;
  }

  boolean concernsRemovedActor() {
    return (holder != null && holder.isRemoved()) || (other != null && other.isRemoved());
  }
}
