package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Rank;
import dev.narc.runtime.core.table.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Knows for each voice the rank that some branch is sure to reach in each contest. A branch that
 * cannot reach it is never chosen for that voice, as when an actor has a bark of its own in place
 * of the common one.
 */
final class SureWinners {
  private final VoiceTests tests;

  /** For each event and rank, the voices that have a branch which is sure of it. */
  private final Map<String, TreeMap<Integer, VoiceSet>> floors = new HashMap<>();

  SureWinners(Project project, VoiceTests tests) {
    this.tests = tests;
    project.branches().stream()
        .filter(pool -> pool.roles() == Roles.NONE && neverRunsOut(pool))
        .forEach(this::add);
    project.responses().stream()
        .filter(SureWinners::alwaysPlays)
        .forEach(script -> add(script.head()));
    // Whoever is sure of a rank is sure of each lower one.
    for (TreeMap<Integer, VoiceSet> byRank : floors.values()) {
      VoiceSet higher = VoiceSet.NONE;
      for (Map.Entry<Integer, VoiceSet> floor : byRank.descendingMap().entrySet()) {
        higher = higher.or(floor.getValue());
        floor.setValue(higher);
      }
    }
  }

  private void add(Branch branch) {
    Options options = branch.options();
    List<Expr> required = branch.requiredTests();
    if (options.once() == Options.Scope.NOBODY
        && options.cooldown() == 0
        && options.chance() >= 1
        && required.stream().allMatch(SureWinners::asksOnlyOfMe)) {
      VoiceSet sure = tests.tags.all.without(tests.any(required, false, VoiceTests.Subject.ME));
      int floor = Rank.of(options, required.size(), options.recency() == 0 ? Rank.FRESH : 0);
      branch
          .events()
          .forEach(
              event ->
                  floors
                      .computeIfAbsent(event, unused -> new TreeMap<>())
                      .merge(floor, sure, VoiceSet::or));
    }
  }

  /** Returns the voices for which a concept's branch always loses. */
  VoiceSet over(Branch pool, String concept) {
    return above(Rank.of(pool.options(), pool.terms().size(), Rank.FRESH), concept);
  }

  /** Returns the voices, as {@code me}, for which a response always loses. */
  VoiceSet over(Response script, String signal) {
    // A muted `me` keeps every sure winner out, and leaves a script that has no line for it.
    if (!competes(script) || !needsMe(script)) {
      return VoiceSet.NONE;
    }
    boolean mayBeUnfinished =
        script.head().options().once() != Options.Scope.NOBODY
            || speeches(script)
                .anyMatch(
                    speak -> speak.takes().lines().stream().anyMatch(line -> line.marks().once()));
    return mayBeUnfinished
        ? above(Rank.ofUnfinished(script.head().options(), true), signal)
        : over(script.head(), signal);
  }

  private VoiceSet above(int rank, String event) {
    TreeMap<Integer, VoiceSet> byRank = floors.get(event);
    Map.Entry<Integer, VoiceSet> next = byRank == null ? null : byRank.higherEntry(rank);
    return next == null ? VoiceSet.NONE : next.getValue();
  }

  private static boolean competes(Response script) {
    return !script.also() && !script.menuRole().reply() && script.menuRole().after() < 0;
  }

  private static boolean needsMe(Response script) {
    return keepsMe(script)
        && speeches(script)
            .anyMatch(speak -> speak.speaker() == Expr.Role.ME && !speak.isConditional());
  }

  private static boolean alwaysPlays(Response script) {
    return competes(script)
        && keepsMe(script)
        && script.roles() == Roles.NONE
        && script.steps().stream()
            .allMatch(
                step ->
                    step instanceof Response.Speak
                        || step instanceof Response.Wait
                        || step instanceof Response.Act)
        && speeches(script)
            .allMatch(speak -> speak.speaker() == Expr.Role.ME && neverRunsOut(speak.takes()));
  }

  private static boolean keepsMe(Response script) {
    return script.steps().stream().noneMatch(Response.As.class::isInstance);
  }

  private static Stream<Response.Speak> speeches(Response script) {
    return script.steps().stream()
        .filter(Response.Speak.class::isInstance)
        .map(Response.Speak.class::cast);
  }

  private static boolean neverRunsOut(Branch pool) {
    return pool.options().deal() != Options.Deal.ORDER
        && pool.lines().stream()
            .anyMatch(
                line ->
                    !line.marks().once()
                        && line.condition() == null
                        && line.text().flatten().allMatch(SureWinners::readsNothing));
  }

  private static boolean readsNothing(TextPiece piece) {
    return !(piece instanceof TextPiece.Call) && piece.evaluated().isEmpty();
  }

  /**
   * Any other test may read an actor who is missing, and then fails whatever its other parts say.
   */
  private static boolean asksOnlyOfMe(Expr test) {
    return test instanceof Expr.Around
        || test == Expr.Role.ME
        || test instanceof Expr.Named
        || ((test instanceof Expr.Carries || test instanceof Expr.Apply)
            && test.operands().stream().allMatch(SureWinners::asksOnlyOfMe));
  }
}
