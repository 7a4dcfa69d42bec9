package dev.narc.compiler.proof;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reports each cause of branches that can never play, once, and names the chain that leads to it.
 */
final class DeadStoryReporter {
  /** The middle of a longer chain is left out. */
  private static final int MOST_FACTS = 8;

  private DeadStoryReporter() {}

  static void report(StoryOrder order, Diagnostics diagnostics) {
    Map<StoryOrder.Cause, List<StoryBranch>> victims = new LinkedHashMap<>();
    order.dead.forEach(
        (branch, cause) -> {
          // That a dead branch's follow-ups are dead goes without saying.
          if (branch == cause.root || !order.dead.containsKey(branch.parent)) {
            victims.computeIfAbsent(cause, unused -> new ArrayList<>()).add(branch);
          }
        });
    victims.forEach(
        (cause, branches) -> {
          if (!cause.facts.isEmpty()) {
            Hint hint = cause.isCircle ? Hint.WAITS_IN_CIRCLE : Hint.NO_ORDER_OF_PLAY;
            diagnostics.report(
                cause.root.span(),
                Fault.NEVER_PLAYS,
                hint.with(words(cause)),
                others(branches.size() - 1));
          } else if (branches.size() > 1) {
            reportFirstToWait(cause, branches, order, diagnostics);
          }
        });
  }

  /** The root has a finding of its own, which does not say what else is lost. */
  private static void reportFirstToWait(
      StoryOrder.Cause cause,
      List<StoryBranch> branches,
      StoryOrder order,
      Diagnostics diagnostics) {
    StoryBranch first = branches.get(1);
    first.ways.stream()
        .flatMap(way -> way.seen.stream())
        .filter(each -> each != first && order.dead.get(each) == cause)
        .findFirst()
        .ifPresent(
            awaited ->
                diagnostics.report(
                    first.span(),
                    Fault.NEVER_PLAYS,
                    Hint.WAITS_FOR_DEAD.with(awaited.id, awaited.span().position()),
                    others(branches.size() - 2)));
  }

  private static String others(int count) {
    return count == 0
        ? ""
        : count == 1
            ? ", and nor can 1 other that waits for it"
            : String.format(Locale.ROOT, ", and nor can %,d others that wait for it", count);
  }

  private static String words(StoryOrder.Cause cause) {
    List<SeenConflict.Fact> facts = cause.facts;
    List<String> words = new ArrayList<>();
    for (int i = 0; i < facts.size(); i++) {
      if (i == MOST_FACTS / 2 - 1 && facts.size() > MOST_FACTS) {
        int skipped = facts.size() - MOST_FACTS + 1;
        words.add(String.format(Locale.ROOT, "so on through %,d more", skipped));
        i += skipped;
      }
      words.add(words(facts.get(i), cause.root));
    }
    return ExampleWriter.listed(words);
  }

  private static String words(SeenConflict.Fact fact, StoryBranch root) {
    String subject =
        fact.subject() == root && root.id.isEmpty() ? "this branch" : name(fact.subject());
    StoryBranch object = fact.object();
    return subject
        + switch (fact.relation()) {
          case NEEDS_SEEN -> " needs `seen." + object.id + "`";
          case NEEDS_UNSEEN ->
              object.playsOnce() && fact.subject().ancestors().contains(object)
                  ? " plays before " + name(object) + " has finished, being a part of that `once`"
                  : " needs `!seen." + object.id + "`";
          case FOLLOWS_UP -> " follows up " + name(object);
          case IS_ALTERNATIVE ->
              " is an alternative to " + name(object) + " in a script that plays once";
        };
  }

  private static String name(StoryBranch branch) {
    return branch.id.isEmpty()
        ? "the branch at " + branch.span().position()
        : "`" + branch.id + "`";
  }
}
