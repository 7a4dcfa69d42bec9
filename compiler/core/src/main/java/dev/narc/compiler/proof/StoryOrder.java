package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which branches could play, from a new world onwards, and what is sure to have been seen
 * by the time that each starts. What is seen stays seen, so that set only grows along a chain.
 */
final class StoryOrder {
  /**
   * How many branches are kept track of as possible parts of a conflict, so that memory stays
   * linear.
   */
  private static final int MOST_TRACKED = 8_192;

  /** How many branches are looked at in all, to find conflicts where chains join. */
  private static final int MOST_COMPARED = 200_000;

  /** For each branch that can never play, the first cause. */
  final Map<StoryBranch, Cause> dead = new LinkedHashMap<>();

  private final Map<StoryBranch, Playable> playable = new HashMap<>();
  private final Map<StoryBranch, List<StoryBranch.Way>> dependents = new HashMap<>();

  /**
   * For each way that is not yet decided, how many prerequisites are not yet known to be playable.
   */
  private final Map<StoryBranch.Way, Integer> undecided = new HashMap<>();

  private final Map<StoryBranch.Way, Cause> closed = new HashMap<>();

  /**
   * The branches of which every way is decided, and those that have an open way but wait for the
   * rest.
   */
  private final Queue<StoryBranch> decided = new ArrayDeque<>();

  private final Queue<StoryBranch> opened = new ArrayDeque<>();

  /**
   * The branches that could be part of a conflict. The sets of what has been seen hold only their
   * positions.
   */
  private final List<StoryBranch> tracked = new ArrayList<>();

  private final Map<StoryBranch, Integer> positions = new HashMap<>();

  /** The tracked branches that could conflict with each other. */
  private final BitSet contested = new BitSet();

  private int compared;

  /** Why a branch can never play. Instances are compared by identity. */
  static final class Cause {
    /** The branch at fault. */
    final StoryBranch root;

    /** What cannot all be so, or nothing if the root can never fit or never win. */
    final List<SeenConflict.Fact> facts;

    final boolean isCircle;

    private Cause(StoryBranch root, List<SeenConflict.Fact> facts, boolean isCircle) {
      this.root = root;
      this.facts = facts;
      this.isCircle = isCircle;
    }
  }

  /**
   * A branch that could play: how many were found before it, one way in, and what is seen whenever
   * it starts.
   */
  static final class Playable {
    final int rank;
    final StoryBranch.Way way;
    final BitSet before;

    Playable(int rank, StoryBranch.Way way, BitSet before) {
      this.rank = rank;
      this.way = way;
      this.before = before;
    }
  }

  /** Takes all the branches, and the heads of those that are known never to fit or never to win. */
  StoryOrder(List<StoryBranch> all, Set<Branch> knownDead) {
    track(all);
    for (StoryBranch branch : all) {
      for (StoryBranch.Way way : branch.ways) {
        undecided.put(way, way.prerequisites().size());
        way.prerequisites()
            .forEach(
                each -> dependents.computeIfAbsent(each, unused -> new ArrayList<>()).add(way));
      }
    }
    all.stream()
        .filter(each -> knownDead.contains(each.source.head()))
        .forEach(each -> dead.put(each, new Cause(each, List.of(), false)));
    List.copyOf(dead.keySet()).forEach(this::closeDependents);
    all.forEach(
        branch ->
            branch.ways.stream()
                .filter(way -> way.prerequisites().isEmpty())
                .forEach(this::decide));
    while (!decided.isEmpty() || !opened.isEmpty()) {
      settle(decided.isEmpty() ? opened.remove() : decided.remove());
    }
    for (StoryBranch branch : all) {
      while (isUnsettled(branch)) {
        closeCircleBehind(branch);
      }
    }
  }

  private void track(List<StoryBranch> all) {
    Function<StoryBranch, List<StoryBranch>> unseen =
        each -> each.ways.stream().flatMap(way -> way.unseen.stream()).toList();
    Stream<StoryBranch> inCycles =
        Cycles.groups(
                SeenConflict.laterMoments(
                    all,
                    each -> each.ways.stream().flatMap(way -> way.seen.stream()).toList(),
                    unseen))
            .stream()
            .flatMap(Set::stream)
            .map(SeenConflict.Moment::branch);
    Stream.concat(inCycles, all.stream().filter(StoryBranch::settlesChoice)).forEach(this::track);
    contested.set(0, tracked.size());
    all.forEach(each -> unseen.apply(each).forEach(this::track));
  }

  private void track(StoryBranch branch) {
    if (!branch.id.isEmpty()
        && tracked.size() < MOST_TRACKED
        && positions.putIfAbsent(branch, tracked.size()) == null) {
      tracked.add(branch);
    }
  }

  private boolean isUnsettled(StoryBranch branch) {
    return !playable.containsKey(branch) && !dead.containsKey(branch);
  }

  /** Decides a way whose prerequisites could all play. */
  private void decide(StoryBranch.Way way) {
    if (undecided.remove(way) == null || !isUnsettled(way.owner)) {
      return;
    }
    Optional<SeenConflict> conflict = conflictIn(way);
    conflict.ifPresent(found -> closed.put(way, new Cause(way.owner, explain(way, found), false)));
    if (conflict.isEmpty()) {
      opened.add(way.owner);
    }
    noteIfDecided(way.owner);
  }

  private void noteIfDecided(StoryBranch branch) {
    if (branch.ways.stream().noneMatch(undecided::containsKey)) {
      decided.add(branch);
    }
  }

  private void settle(StoryBranch branch) {
    if (!isUnsettled(branch)) {
      return;
    }
    List<StoryBranch.Way> possible = possibleWays(branch);
    if (possible.isEmpty()) {
      List<Cause> causes =
          branch.ways.stream().map(way -> requireNonNull(closed.get(way))).toList();
      dead.put(
          branch,
          causes.stream().filter(each -> each.root == branch).findFirst().orElse(causes.get(0)));
      closeDependents(branch);
      return;
    }
    BitSet before = seenBefore(possible.get(0));
    possible.stream().skip(1).forEach(way -> before.and(seenBefore(way)));
    StoryBranch.Way open =
        possible.stream().filter(way -> !undecided.containsKey(way)).findFirst().orElseThrow();
    playable.put(branch, new Playable(playable.size(), open, before));
    for (StoryBranch.Way way : dependents.getOrDefault(branch, List.of())) {
      if (Objects.equals(undecided.computeIfPresent(way, (unused, left) -> left - 1), 0)) {
        decide(way);
      }
    }
  }

  private List<StoryBranch.Way> possibleWays(StoryBranch branch) {
    return branch.ways.stream().filter(way -> !closed.containsKey(way)).toList();
  }

  private void closeDependents(StoryBranch branch) {
    for (StoryBranch.Way way : dependents.getOrDefault(branch, List.of())) {
      if (undecided.remove(way) != null) {
        closed.put(way, requireNonNull(dead.get(branch)));
        noteIfDecided(way.owner);
      }
    }
  }

  /** Once nothing more can be settled, each branch that is left waits for another that is left. */
  private void closeCircleBehind(StoryBranch branch) {
    List<StoryBranch> circle =
        new ArrayList<>(
            Cycles.reachedFrom(
                branch,
                each ->
                    possibleWays(each).get(0).prerequisites().stream()
                        .filter(this::isUnsettled)
                        .findFirst()
                        .orElseThrow()));
    Collections.rotate(
        circle,
        -circle.indexOf(
            Collections.min(circle, Comparator.comparing(StoryBranch::span, Span.ORDER))));
    List<SeenConflict.Fact> facts = new ArrayList<>();
    for (int i = 0; i < circle.size(); i++) {
      facts.add(link(possibleWays(circle.get(i)).get(0), circle.get((i + 1) % circle.size())));
    }
    Cause cause = new Cause(circle.get(0), facts, true);
    circle.forEach(each -> dead.put(each, cause));
    circle.forEach(this::closeDependents);
    while (!decided.isEmpty()) {
      settle(decided.remove());
    }
  }

  /** Returns what is sure to be seen when a way holds, as far as its prerequisites are settled. */
  private BitSet seenBefore(StoryBranch.Way way) {
    BitSet seen = new BitSet();
    way.prerequisites().stream()
        .map(playable::get)
        .filter(Objects::nonNull)
        .forEach(each -> seen.or(each.before));
    way.seen.stream().map(positions::get).filter(Objects::nonNull).forEach(seen::set);
    return seen;
  }

  private boolean holds(BitSet seen, StoryBranch branch) {
    Integer position = positions.get(branch);
    return position != null && seen.get(position);
  }

  private Optional<SeenConflict> conflictIn(StoryBranch.Way way) {
    BitSet seen = seenBefore(way);
    for (StoryBranch unseen : way.unseen) {
      if (holds(seen, unseen)) {
        return Optional.of(
            new SeenConflict(
                List.of(unseen),
                List.of(
                    new SeenConflict.Fact(way.owner, SeenConflict.Relation.NEEDS_UNSEEN, unseen))));
      }
    }
    seen.and(contested);
    // What lies behind one prerequisite has been compared already.
    if (compared > MOST_COMPARED
        || (way.prerequisites().size() < 2
            && way.seen.stream().noneMatch(StoryBranch::settlesChoice))
        || way.prerequisites().stream().anyMatch(each -> isAllSeenBefore(seen, each))) {
      return Optional.empty();
    }
    List<StoryBranch> branches = seen.stream().mapToObj(tracked::get).toList();
    compared += branches.size();
    return SeenConflict.ofChoice(branches)
        .or(
            () ->
                SeenConflict.ofOrder(
                    branches,
                    each -> inEveryWay(each, one -> one.seen),
                    each -> inEveryWay(each, one -> one.unseen)));
  }

  private boolean isAllSeenBefore(BitSet seen, StoryBranch branch) {
    BitSet rest = (BitSet) seen.clone();
    rest.andNot(requireNonNull(playable.get(branch)).before);
    return rest.isEmpty();
  }

  private List<StoryBranch> inEveryWay(
      StoryBranch branch, Function<StoryBranch.Way, List<StoryBranch>> terms) {
    List<StoryBranch.Way> ways = possibleWays(branch);
    return terms.apply(ways.get(0)).stream()
        .filter(term -> ways.stream().skip(1).allMatch(way -> terms.apply(way).contains(term)))
        .toList();
  }

  /** Returns the chains that lead from a way to the culprits of a conflict, and then its facts. */
  private List<SeenConflict.Fact> explain(StoryBranch.Way start, SeenConflict conflict) {
    Set<SeenConflict.Fact> facts = new LinkedHashSet<>();
    for (StoryBranch culprit : conflict.culprits()) {
      StoryBranch.Way way = start;
      while (!way.seen.contains(culprit)) {
        StoryBranch next =
            way.prerequisites().stream()
                .filter(each -> holds(requireNonNull(playable.get(each)).before, culprit))
                .findFirst()
                .orElseThrow();
        facts.add(link(way, next));
        way = requireNonNull(playable.get(next)).way;
      }
      facts.add(link(way, culprit));
    }
    facts.addAll(conflict.facts());
    return List.copyOf(facts);
  }

  private static SeenConflict.Fact link(StoryBranch.Way way, StoryBranch prerequisite) {
    return new SeenConflict.Fact(
        way.owner,
        way.seen.contains(prerequisite)
            ? SeenConflict.Relation.NEEDS_SEEN
            : SeenConflict.Relation.FOLLOWS_UP,
        prerequisite);
  }

  /** Returns how a branch could play, or null if it never can. */
  @Nullable Playable playable(StoryBranch branch) {
    return playable.get(branch);
  }
}
