package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link SocialTieValues}. It is made when the actor first has one. */
final class ActorTies {
  /** For each strand, how many of its bonds have a value there. */
  final int[] partners;

  /** The tags that it has an opinion of, each as its number if liked and the complement if not. */
  final List<Integer> tastes = new ArrayList<>();

  /** Whether those are still as declared. */
  boolean asDeclared = true;

  /** One for each other actor for whom some strand is not 0, in no order. */
  final List<Bond> bonds = new ArrayList<>();

  /** The bonds that others have with this actor, in no order. */
  final List<Bond> incoming = new ArrayList<>();

  /** The strands of each bond in turn. An array for each would be slow to make in JavaScript. */
  double[] strands = {};

  /** A hash table of the bonds, by their other actors. */
  private @Nullable Bond[] buckets = new Bond[1];

  /** What one actor holds about another. */
  static final class Bond {
    final Entity holder;
    final Entity other;

    /** How many of the strands are not 0. */
    int held;

    /** Few bonds have anything that expires. */
    @Nullable ExpiryTimers expiries;

    private int position;
    private int incomingPosition;
    private @Nullable Bond nextInBucket;

    Bond(Entity holder, Entity other) {
      this.holder = holder;
      this.other = other;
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

  /** Returns where in {@link #strands} one of a bond's is. */
  int cell(Bond bond, int strand) {
    return bond.position * partners.length + strand;
  }

  /** Adds a bond with the actor whose ties are {@code others}. Its strands are all 0. */
  void add(Bond bond, ActorTies others) {
    bond.position = bonds.size();
    if (cell(bond, 0) == strands.length) {
      resize();
    }
    bonds.add(bond);
    file(bond);
    bond.incomingPosition = others.incoming.size();
    others.incoming.add(bond);
  }

  /** Removes a bond with its strands. The last of each list takes its place there. */
  void remove(Bond bond, ActorTies others) {
    Bond last = bonds.get(bonds.size() - 1);
    for (int strand = 0; strand < partners.length; strand++) {
      partners[strand] -= strands[cell(bond, strand)] == 0 ? 0 : 1;
      strands[cell(bond, strand)] = strands[cell(last, strand)];
      strands[cell(last, strand)] = 0;
    }
    last.position = bond.position;
    bonds.set(bond.position, last);
    bonds.remove(bonds.size() - 1);

    last = others.incoming.get(others.incoming.size() - 1);
    last.incomingPosition = bond.incomingPosition;
    others.incoming.set(bond.incomingPosition, last);
    others.incoming.remove(others.incoming.size() - 1);

    unfile(bond);
    if (4 * (bonds.size() + 2) * partners.length < strands.length) {
      resize();
    }
  }

  /** Makes room for half as many bonds again as there are. */
  private void resize() {
    int room = bonds.size() + bonds.size() / 2 + (bonds.isEmpty() ? 1 : 7);
    strands = Arrays.copyOf(strands, room * partners.length);
    buckets = new Bond[2 * Integer.highestOneBit(room)];
    bonds.forEach(this::file);
  }

  private void file(Bond bond) {
    int bucket = bucketOf(bond.other);
    bond.nextInBucket = buckets[bucket];
    buckets[bucket] = bond;
  }

  private void unfile(Bond bond) {
    Bond rest = buckets[bucketOf(bond.other)];
    buckets[bucketOf(bond.other)] = null;
    while (rest != null) {
      Bond each = rest;
      rest = each.nextInBucket;
      if (each != bond) {
        file(each);
      }
    }
  }

  private int bucketOf(Entity other) {
    return other.hashCode() & (buckets.length - 1);
  }
}
