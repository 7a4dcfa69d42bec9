package dev.narc.compiler.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Why some branches cannot all have been seen.
 *
 * @param culprits those of the branches that are at fault
 * @param facts what is asked of them, and cannot all be so
 */
record SeenConflict(List<StoryBranch> culprits, List<Fact> facts) {
  /** What one branch has to do with another. */
  enum Relation {
    NEEDS_SEEN,
    NEEDS_UNSEEN,
    FOLLOWS_UP,
    /** They lie in different follow-ups of a script that plays once. */
    IS_ALTERNATIVE
  }

  record Fact(StoryBranch subject, Relation relation, StoryBranch object) {}

  /** The start or the end of the play of a branch by which it is first seen. */
  record Moment(StoryBranch branch, boolean isEnd) {
    static Moment start(StoryBranch branch) {
      return new Moment(branch, branch.isInstant);
    }

    static Moment end(StoryBranch branch) {
      return new Moment(branch, true);
    }
  }

  /**
   * Returns for each moment those that must be later, given what each branch needs seen and unseen.
   */
  static Map<Moment, List<Moment>> laterMoments(
      Collection<StoryBranch> branches,
      Function<StoryBranch, List<StoryBranch>> seen,
      Function<StoryBranch, List<StoryBranch>> unseen) {
    Map<Moment, List<Moment>> later = new LinkedHashMap<>();
    for (StoryBranch branch : branches) {
      List<Moment> afterStart =
          later.computeIfAbsent(Moment.start(branch), unused -> new ArrayList<>());
      if (!branch.isInstant) {
        afterStart.add(Moment.end(branch));
      }
      unseen.apply(branch).stream()
          .filter(other -> other != branch)
          .map(Moment::end)
          .forEach(afterStart::add);
      for (StoryBranch earlier : seen.apply(branch)) {
        later
            .computeIfAbsent(Moment.end(earlier), unused -> new ArrayList<>())
            .add(Moment.start(branch));
      }
    }
    return later;
  }

  /**
   * Finds branches of which each would have to play before the next, and the last before the first.
   */
  static Optional<SeenConflict> ofOrder(
      Collection<StoryBranch> branches,
      Function<StoryBranch, List<StoryBranch>> seen,
      Function<StoryBranch, List<StoryBranch>> unseen) {
    Map<Moment, List<Moment>> later = laterMoments(branches, seen, unseen);
    return Cycles.groups(later).stream()
        .findFirst()
        .map(group -> ofCycle(Cycles.within(group, later), seen));
  }

  private static SeenConflict ofCycle(
      List<Moment> cycle, Function<StoryBranch, List<StoryBranch>> seen) {
    List<StoryBranch> culprits = new ArrayList<>();
    List<Fact> facts = new ArrayList<>();
    for (int i = 0; i < cycle.size(); i++) {
      StoryBranch first = cycle.get(i).branch();
      StoryBranch second = cycle.get((i + 1) % cycle.size()).branch();
      if (cycle.get(i).isEnd() && seen.apply(second).contains(first)) {
        facts.add(new Fact(second, Relation.NEEDS_SEEN, first));
      } else if (first != second) {
        culprits.add(first);
        facts.add(new Fact(first, Relation.NEEDS_UNSEEN, second));
      }
    }
    return new SeenConflict(culprits, facts);
  }

  /** Finds two branches that lie in different follow-ups of a script that plays once. */
  static Optional<SeenConflict> ofChoice(Collection<StoryBranch> branches) {
    Map<StoryBranch, Map.Entry<StoryBranch, StoryBranch>> taken = new HashMap<>();
    for (StoryBranch branch : branches) {
      StoryBranch followUp = branch;
      List<StoryBranch> above = branch.settlesChoice() ? branch.ancestors() : List.of();
      for (int i = 0; above.stream().skip(i).anyMatch(StoryBranch::playsOnce); i++) {
        Map.Entry<StoryBranch, StoryBranch> earlier =
            taken.putIfAbsent(above.get(i), Map.entry(followUp, branch));
        if (earlier != null && earlier.getKey() != followUp) {
          StoryBranch rival = earlier.getValue();
          return Optional.of(
              new SeenConflict(
                  List.of(rival, branch),
                  List.of(new Fact(rival, Relation.IS_ALTERNATIVE, branch))));
        }
        followUp = above.get(i);
      }
    }
    return Optional.empty();
  }
}
