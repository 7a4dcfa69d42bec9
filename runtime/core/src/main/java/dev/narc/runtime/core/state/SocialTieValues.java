package dev.narc.runtime.core.state;

import dev.narc.runtime.core.state.ActorTies.Bond;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.SocialTies;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes what actors hold about each other: networks, relations and tastes. A pair takes
 * memory only while it has a value. An actor has no ties to itself.
 */
public final class SocialTieValues implements EarlierFact.Store {
  private final SocialTies ties;
  private final Clock clock;
  private final ChangeCounter changes;
  private final Problems problems;
  private final WorkMeter work;
  private final int mostPairs;
  private int pairs;

  SocialTieValues(
      SocialTies ties,
      Cast cast,
      Clock clock,
      ChangeCounter changes,
      Problems problems,
      WorkMeter work) {
    this.problems = problems;
    this.work = work;
    this.mostPairs = Math.min(Limits.PAIRS, Limits.STRANDS / Math.max(1, ties.strands()));
    this.changes = changes;
    this.ties = ties;
    this.clock = clock;
    for (SocialTies.Taste taste : ties.tastes()) {
      Entity actor = cast.actor(taste.actor());
      if (actor != null) {
        int tag = cast.tag(taste.tag());
        ownTiesOf(actor).tastes.add(taste.likes() ? tag : ~tag);
      }
    }
  }

  public SocialTies ties() {
    return ties;
  }

  /** Returns a strand, which for a relation is 0 or 1. */
  public double get(int strand, Entity actor, Entity other) {
    ActorTies ownTies = actor.ownTies;
    if (ownTies == null || ownTies.partners[strand] == 0) {
      return 0;
    }
    Bond bond = ownTies.find(other);
    return bond == null ? 0 : ownTies.strands[ownTies.cell(bond, strand)];
  }

  /** Whether the actor has a value in a strand for anyone. */
  public boolean hasAny(int strand, Entity actor) {
    return actor.ownTies != null && actor.ownTies.partners[strand] > 0;
  }

  /** Returns those about whom the actor holds anything, earliest created first. */
  public List<Entity> known(Entity actor) {
    List<Entity> others = new ArrayList<>();
    if (actor.ownTies != null) {
      actor.ownTies.bonds.forEach(bond -> others.add(bond.other));
    }
    others.sort(Entity.BY_AGE);
    return others;
  }

  /** Returns the milliseconds until a strand goes back to 0, or {@link Clock#FOREVER}. */
  public long remaining(int strand, Entity actor, Entity other) {
    Bond bond = bond(actor, other);
    return bond == null || bond.expiries == null
        ? Clock.FOREVER
        : bond.expiries.remaining(clock, strand);
  }

  /** Starts a relation, for as long as it is declared to last. */
  public void relate(int strand, Entity actor, Entity other) {
    set(strand, actor, other, 1, ties.relationOf(strand).lasts());
  }

  /**
   * Writes a strand within its range, for that many milliseconds or {@link Clock#FOREVER}. A mutual
   * relation is written both ways. Returns false if the pair has no value yet, and is given none
   * because of the limit of pairs.
   */
  public boolean set(int strand, Entity actor, Entity other, double value, long millis) {
    if (pairs >= mostPairs && value != 0 && actor != other && bond(actor, other) == null) {
      if (!clock.isInTrial()) {
        problems.reportUnlessUnread(
            "`"
                + ties.name(strand)
                + "` was not written, at the limit of "
                + mostPairs
                + " pairs with ties");
      }
      return false;
    }
    changes.recordWrite(this, actor, strand, other);
    if (ties.isRelation(strand) && ties.relationOf(strand).mutual()) {
      changes.recordWrite(this, other, strand, actor);
    }
    restore(strand, actor, other, value, millis);
    return true;
  }

  /** Sets a strand as {@link #set} does, to a value from a save, which is no new write. */
  void restore(int strand, Entity actor, Entity other, double value, long millis) {
    if (ties.isRelation(strand)) {
      write(strand, actor, other, value == 0 ? 0 : 1, millis);
      if (ties.relationOf(strand).mutual()) {
        write(strand, other, actor, value == 0 ? 0 : 1, millis);
      }
    } else {
      SocialTies.Network network = ties.networkOf(strand);

      double clamped = Math.max(network.min(), Math.min(network.max(), value));
      write(strand, actor, other, ties.isHidden(strand) ? value : clamped, millis);
    }
  }

  private void write(int strand, Entity actor, Entity other, double value, long millis) {
    Bond bond = store(strand, actor, other, value);
    if (bond != null) {
      expire(strand, actor, bond, value == 0 ? Clock.FOREVER : millis);
      dropIfEmpty(bond);
    }
  }

  /** Sets a strand and nothing else. Returns its bond, unless the pair needs none. */
  private @Nullable Bond store(int strand, Entity actor, Entity other, double value) {
    Bond bond = bond(actor, other);
    if (actor == other || (bond == null && value == 0)) {
      return null;
    }
    ActorTies ownTies = ownTiesOf(actor);
    if (bond == null) {
      bond = new Bond(actor, other);
      ownTies.add(bond, ownTiesOf(other));
      pairs++;
    }
    int change = (value == 0 ? 0 : 1) - (ownTies.strands[ownTies.cell(bond, strand)] == 0 ? 0 : 1);
    ownTies.partners[strand] += change;
    bond.held += change;
    ownTies.strands[ownTies.cell(bond, strand)] = value;
    return bond;
  }

  private void dropIfEmpty(Bond bond) {
    if (bond.held == 0 && (bond.expiries == null || !bond.expiries.isAnyRunning())) {
      drop(bond);
    }
  }

  private void drop(Bond bond) {
    if (bond.expiries != null) {
      bond.expiries.cancelAll(clock);
    }
    ownTiesOf(bond.holder).remove(bond, ownTiesOf(bond.other));
    pairs--;
  }

  @Override
  public void copyInto(EarlierFact fact) {
    fact.number = get(fact.key, fact.holder(), Objects.requireNonNull(fact.other));
  }

  @Override
  public void swap(EarlierFact fact) {
    double earlier = fact.number;
    copyInto(fact);
    Bond bond = store(fact.key, fact.holder(), Objects.requireNonNull(fact.other), earlier);
    if (bond != null) {
      dropIfEmpty(bond);
    }
  }

  private void expire(int strand, Entity actor, Bond bond, long millis) {
    if (bond.expiries == null && millis != Clock.FOREVER) {
      bond.expiries = new ExpiryTimers();
    }
    if (bond.expiries != null) {
      ExpiryTimers.Undo undo =
          (holder, key) -> {
            changes.recordExpiry(this, holder, key, bond.other);
            write(key, holder, bond.other, 0, Clock.FOREVER);
          };
      bond.expiries.schedule(clock, millis, undo, actor, strand);
    }
  }

  /** Lets go of every pair that a removed actor is in. */
  public void forget(Entity actor) {
    ActorTies ownTies = actor.ownTies;
    if (ownTies != null) {
      work.add(ownTies.bonds.size() + ownTies.incoming.size());
      List.copyOf(ownTies.bonds).forEach(this::drop);
      List.copyOf(ownTies.incoming).forEach(this::drop);
    }
  }

  /** Counts the other's tags that an actor likes, or else those that it dislikes. */
  public int count(boolean liked, Entity actor, Entity other) {
    List<Integer> tastes = tastes(actor);
    int count = 0;
    for (int i = 0; i < tastes.size(); i++) {
      int tag = liked ? tastes.get(i) : ~tastes.get(i);
      count += tag >= 0 && other.carries(tag) ? 1 : 0;
    }
    return count;
  }

  /** Returns each tag's number if it is liked, and its complement if it is disliked. */
  public List<Integer> tastes(Entity actor) {
    return actor.ownTies == null ? List.of() : actor.ownTies.tastes;
  }

  /**
   * Has an actor like a tag if the opinion is above 0, dislike it if below, and otherwise neither.
   */
  public void setTaste(Entity actor, int tag, int opinion) {
    ActorTies ownTies = ownTiesOf(actor);
    changes.record();
    ownTies.asDeclared = false;
    ownTies.tastes.removeAll(List.of(tag, ~tag));
    if (opinion != 0) {
      ownTies.tastes.add(opinion > 0 ? tag : ~tag);
    }
  }

  ActorTies ownTiesOf(Entity actor) {
    if (actor.ownTies == null) {
      actor.ownTies = new ActorTies(ties.strands());
    }
    return actor.ownTies;
  }

  private static @Nullable Bond bond(Entity actor, Entity other) {
    return actor.ownTies == null ? null : actor.ownTies.find(other);
  }
}
