package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.SocialTieValues;

/** A kind of number that one actor holds about another. Most actors hold none of a kind at all. */
interface PairFact {
  double read(Entity holder, Entity other);

  boolean holdsAny(Entity holder);

  /** Returns the number of an actor who holds none. */
  default double none() {
    return 0;
  }

  /** A network or a relation. */
  record Tie(SocialTieValues values, int strand) implements PairFact {
    @Override
    public double read(Entity holder, Entity other) {
      return values.get(strand, holder, other);
    }

    @Override
    public boolean holdsAny(Entity holder) {
      return values.hasAny(strand, holder);
    }
  }

  /** How many of the other's tags the holder likes, or else dislikes. */
  record Taste(SocialTieValues values, boolean liked) implements PairFact {
    @Override
    public double read(Entity holder, Entity other) {
      return values.count(liked, holder, other);
    }

    @Override
    public boolean holdsAny(Entity holder) {
      return !values.tastes(holder).isEmpty();
    }
  }

  /** How often an event has happened, by the holder to the other. */
  record Times(EventHistory history, int event) implements PairFact {
    @Override
    public double read(Entity holder, Entity other) {
      return (double) history.times(event, holder, other, null);
    }

    @Override
    public boolean holdsAny(Entity holder) {
      return history.times(event, holder, null, null) > 0;
    }
  }

  /** The seconds since an event last happened, by the holder to the other. */
  record Since(EventHistory history, Clock clock, int event) implements PairFact {
    @Override
    public double read(Entity holder, Entity other) {
      long last = history.last(event, holder, other, null);
      return last == Clock.NEVER ? none() : (clock.now() - last) / 1000.0;
    }

    @Override
    public boolean holdsAny(Entity holder) {
      return history.times(event, holder, null, null) > 0;
    }

    @Override
    public double none() {
      return Double.POSITIVE_INFINITY;
    }
  }
}
