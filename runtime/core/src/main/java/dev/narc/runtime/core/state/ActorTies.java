package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link SocialTieValues}. It is made when the actor first has one. */
final class ActorTies {
  private static final @Nullable Bond[] NO_BUCKETS = new Bond[1];

  /** A hash table of what it holds about each other actor for whom some strand is not 0. */
  private @Nullable Bond[] buckets = NO_BUCKETS;

  private int size;

  /** The first of the bonds that others have with this actor. */
  @Nullable Bond incoming;

  /** For each strand, how many of its bonds have a value there. */
  final int[] partners;

  /** The tags that it has an opinion of, each as its number if liked and the complement if not. */
  final List<Integer> tastes = new ArrayList<>();

  /** Whether those are still as declared. */
  boolean asDeclared = true;

  /** What one actor holds about another. */
  static final class Bond {
    final Entity holder;
    final Entity other;
    final double[] strands;

    /** How many of the strands are not 0. */
    int held;

    /** Few bonds have anything that expires. */
    @Nullable ExpiryTimers expiries;

    private @Nullable Bond nextInBucket;
    private @Nullable Bond nextIncoming;
    private @Nullable Bond previousIncoming;

    Bond(Entity holder, Entity other, int strands) {
      this.holder = holder;
      this.other = other;
      this.strands = new double[strands];
    }
  }

  ActorTies(int strands) {
    this.partners = new int[strands];
  }

  @Nullable Bond find(Entity other) {
    Bond bond = buckets[bucketOf(other)];
    while (bond != null && bond.other != other) {
      bond = bond.nextInBucket;
    }
    return bond;
  }

  List<Bond> bonds() {
    List<Bond> bonds = new ArrayList<>(size);
    for (Bond first : buckets) {
      for (Bond bond = first; bond != null; bond = bond.nextInBucket) {
        bonds.add(bond);
      }
    }
    return bonds;
  }

  /** Adds a bond with the actor whose ties are {@code others}. */
  void add(Bond bond, ActorTies others) {
    if (++size == buckets.length) {
      List<Bond> bonds = bonds();
      buckets = new Bond[Math.max(8, 4 * size)];
      bonds.forEach(this::file);
    }
    file(bond);
    bond.nextIncoming = others.incoming;
    if (others.incoming != null) {
      others.incoming.previousIncoming = bond;
    }
    others.incoming = bond;
  }

  void remove(Bond bond, ActorTies others) {
    int bucket = bucketOf(bond.other);
    Bond rest = buckets[bucket];
    buckets[bucket] = null;
    while (rest != null) {
      Bond each = rest;
      rest = each.nextInBucket;
      if (each != bond) {
        file(each);
      }
    }
    if (--size == 0) {
      buckets = NO_BUCKETS;
    }
    if (bond.nextIncoming != null) {
      bond.nextIncoming.previousIncoming = bond.previousIncoming;
    }
    if (bond.previousIncoming != null) {
      bond.previousIncoming.nextIncoming = bond.nextIncoming;
    } else {
      others.incoming = bond.nextIncoming;
    }
  }

  private void file(Bond bond) {
    int bucket = bucketOf(bond.other);
    bond.nextInBucket = buckets[bucket];
    buckets[bucket] = bond;
  }

  private int bucketOf(Entity other) {
    return other.hashCode() & (buckets.length - 1);
  }
}
