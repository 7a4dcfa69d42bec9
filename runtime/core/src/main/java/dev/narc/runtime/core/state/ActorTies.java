package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link SocialTieValues}. It is made when the actor first has one. */
final class ActorTies {
  /** What it holds about each other actor for whom some strand is not 0. */
  final Map<Entity, Bond> bonds = new LinkedHashMap<>();

  /** Those whose bonds hold this actor. */
  final Set<Entity> knownTo = new HashSet<>();

  /** For each strand, how many of its bonds have a value there. */
  final int[] partners;

  /** The tags that it has an opinion of, each as its number if liked and the complement if not. */
  final List<Integer> tastes = new ArrayList<>();

  /** Whether those are still as declared. */
  boolean asDeclared = true;

  /** What one actor holds about another. */
  static final class Bond {
    final Entity other;
    final double[] strands;

    /** How many of the strands are not 0. */
    int held;

    /** Few bonds have anything that expires. */
    @Nullable ExpiryTimers expiries;

    Bond(Entity other, int strands) {
      this.other = other;
      this.strands = new double[strands];
    }
  }

  ActorTies(int strands) {
    this.partners = new int[strands];
  }
}
