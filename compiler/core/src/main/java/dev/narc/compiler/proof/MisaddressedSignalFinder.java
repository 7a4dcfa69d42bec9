package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.table.Declarations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the signals that are sent to a named actor, when every response is written for someone
 * else. The game may give any tag to anyone, but an actor's name is taken to be on that actor alone
 * unless the project gives it to another.
 */
final class MisaddressedSignalFinder {
  private final Diagnostics diagnostics;
  private final Map<String, Expr> definitions;
  private final Set<String> counted;
  private final Set<String> names = new HashSet<>();
  private final Map<String, List<Branch>> responses = new HashMap<>();
  private final Map<List<String>, Boolean> answered = new HashMap<>();

  MisaddressedSignalFinder(Project project, ProjectContents contents, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.definitions = HeaderCases.definitionsOf(project);
    this.counted = contents.countedEvents();
    Declarations declared = project.names();
    declared.actors().forEach(actor -> names.add(actor.name()));
    Stream.concat(declared.actors().stream(), declared.places().stream())
        .flatMap(
            holder ->
                holder.tags().stream()
                    .map(tag -> declared.tags().get(tag).name())
                    .filter(tag -> !tag.equals(holder.name())))
        .forEach(names::remove);
    for (Effect effect : contents.effects) {
      if (effect instanceof Effect.Tag tag) {
        names.remove(tag.tag());
      }
    }
    for (Response script : project.responses()) {
      script
          .head()
          .events()
          .forEach(
              event ->
                  responses.computeIfAbsent(event, unused -> new ArrayList<>()).add(script.head()));
    }
  }

  void report(List<FlatBranch> branches) {
    branches.forEach(
        branch -> branch.allEffects().forEach(effect -> examine(effect, branch.head().span())));
  }

  /**
   * A signal that is counted does its work unanswered, and one with no responses has another
   * finding.
   */
  private void examine(Effect effect, Span header) {
    if (effect instanceof Effect.Signal sent
        && sent.reach() == Reach.ACTOR
        && sent.actor() instanceof Expr.Named actor
        && responses.containsKey(sent.signal())
        && !counted.contains(sent.signal())
        && !answered.computeIfAbsent(
            List.of(sent.signal(), actor.name()),
            unused -> canAnswer(sent.signal(), actor.name()))) {
      diagnostics.report(
          header,
          Fault.NO_RESPONSE_FITS,
          Hint.WRITE_RESPONSE.with(sent.signal(), actor.name()),
          sent.signal(),
          actor.name());
    }
  }

  private boolean canAnswer(String signal, String actor) {
    HeaderCases cases =
        new HeaderCases(
            definitions,
            (test, truth) -> {
              String asked = nameAskedOfMe(test);
              return names.contains(asked) && asked.equals(actor) != truth
                  ? HeaderCases.NEVER
                  : HeaderCases.ALWAYS;
            });
    return requireNonNull(responses.get(signal)).stream()
        .anyMatch(head -> !cases.of(head).isEmpty());
  }

  /** Returns the tag or the name that a test asks of the speaker, or empty text. */
  private static String nameAskedOfMe(Expr test) {
    if (test instanceof Expr.Around around) {
      return around.tag();
    } else if (test instanceof Expr.Carries carries && carries.holder() == Expr.Role.ME) {
      return carries.tag();
    }
    boolean comparesMe =
        test instanceof Expr.Apply apply
            && apply.operator() == Expr.Operator.EQUAL
            && test.operands().contains(Expr.Role.ME);
    return test.operands().stream()
        .filter(each -> comparesMe && each instanceof Expr.Named)
        .map(each -> ((Expr.Named) each).name())
        .findFirst()
        .orElse("");
  }
}
