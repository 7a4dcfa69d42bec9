package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Effect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an order of play in which some branches are seen, so that an example is one that could
 * happen.
 */
final class PlaythroughFinder {
  /** How many branches an example may take to play, or may set off. */
  private static final int MOST_BRANCHES = 1_000;

  private final StoryOrder order;
  private final Map<String, StoryBranch> byId = new HashMap<>();
  private final Map<String, List<StoryBranch>> byEvent = new HashMap<>();
  private final Map<StoryBranch, List<StoryBranch>> followUps = new HashMap<>();

  /** For each contest, the least precedence of a branch that may always be in it. */
  private final Map<Object, Integer> foremost = new HashMap<>();

  PlaythroughFinder(List<StoryBranch> all, StoryOrder order) {
    this.order = order;
    for (StoryBranch branch : all) {
      byId.put(branch.id, branch);
      if (branch.mayAlwaysCompete()) {
        contestsOf(branch)
            .forEach(contest -> foremost.merge(contest, branch.precedence(), Math::min));
      }
      if (branch.parent == null) {
        branch
            .source
            .topics()
            .forEach(
                topic -> byEvent.computeIfAbsent(topic, unused -> new ArrayList<>()).add(branch));
      } else {
        followUps.computeIfAbsent(branch.parent, unused -> new ArrayList<>()).add(branch);
      }
    }
  }

  /**
   * Returns the ids that must play to get some ids seen, or null if it finds no way.
   *
   * @param matters the ids that must not be seen by the way, as through a follow-up or a signal
   */
  @Nullable List<String> playthroughTo(List<String> ids, Set<String> matters) {
    if (!byId.keySet().containsAll(ids)) {
      return null;
    }
    Set<StoryBranch> played = closure(ids.stream().map(byId::get).toList(), this::prerequisites);
    Set<StoryBranch> setOff = closure(played, this::mayGoOnTo);
    if (setOff.size() > MOST_BRANCHES
        || played.stream().anyMatch(this::mayBeShutOut)
        || SeenConflict.ofChoice(played).isPresent()
        || !played.stream().allMatch(each -> canPlayAmong(each, played, setOff))
        || setOff.stream().anyMatch(each -> !played.contains(each) && matters.contains(each.id))) {
      return null;
    }
    return played.stream().map(each -> each.id).filter(id -> !id.isEmpty()).toList();
  }

  /** The branches are played in the order in which they were found to be playable. */
  private boolean canPlayAmong(
      StoryBranch branch, Set<StoryBranch> played, Set<StoryBranch> setOff) {
    StoryOrder.Playable own = order.playable(branch);
    if (own == null) {
      return false;
    }
    for (StoryBranch unseen : own.way.unseen) {
      StoryOrder.Playable other = order.playable(unseen);
      boolean mayComeFirst =
          other != null
              && (played.contains(unseen) ? other.rank < own.rank : setOff.contains(unseen));
      if (mayComeFirst && !branch.ancestors().contains(unseen)) {
        return false;
      }
    }
    return true;
  }

  private boolean mayBeShutOut(StoryBranch branch) {
    return contestsOf(branch)
        .anyMatch(
            contest -> foremost.getOrDefault(contest, Integer.MAX_VALUE) < branch.precedence());
  }

  /** A contest is known by its event, or by the branch that it follows up. */
  private static Stream<?> contestsOf(StoryBranch branch) {
    return branch.parent == null ? branch.source.events().stream() : Stream.of(branch.parent);
  }

  private Stream<StoryBranch> prerequisites(StoryBranch branch) {
    return Stream.ofNullable(order.playable(branch))
        .flatMap(each -> each.way.prerequisites().stream());
  }

  private Stream<StoryBranch> mayGoOnTo(StoryBranch branch) {
    Stream<String> signals =
        branch
            .source
            .allEffects()
            .filter(Effect.Signal.class::isInstance)
            .map(each -> ((Effect.Signal) each).signal());
    return Stream.concat(
        followUps.getOrDefault(branch, List.of()).stream(),
        Stream.concat(signals, StoryBranch.conceptsCalledBy(branch.source))
            .flatMap(event -> byEvent.getOrDefault(event, List.of()).stream()));
  }

  /** Returns some branches and all that they lead to, and stops once there are too many. */
  private static Set<StoryBranch> closure(
      Collection<StoryBranch> start, Function<StoryBranch, Stream<StoryBranch>> next) {
    Set<StoryBranch> found = new LinkedHashSet<>(start);
    for (Queue<StoryBranch> left = new ArrayDeque<>(found);
        !left.isEmpty() && found.size() <= MOST_BRANCHES; ) {
      next.apply(left.remove()).filter(found::add).forEach(left::add);
    }
    return found;
  }
}
