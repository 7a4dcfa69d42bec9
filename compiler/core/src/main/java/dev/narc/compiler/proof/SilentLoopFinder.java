package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Options;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the loops of {@code go} in which nothing is said or offered, and no time passes. */
record SilentLoopFinder(FormulaEncoder encoder, Diagnostics diagnostics) {
  /** A way from one signal to another, through a response and some of its follow-ups. */
  private record Jump(String from, String to, List<Response> path) {
    Stream<Branch.Term> terms() {
      return path.stream()
          .flatMap(each -> each.head().terms().stream())
          .filter(term -> !term.optional());
    }

    Stream<Effect> effects() {
      return path.stream()
          .flatMap(each -> each.steps().stream())
          .flatMap(
              step -> step instanceof Response.Act act ? act.effects().stream() : Stream.empty());
    }

    Span span() {
      return path.get(path.size() - 1).head().span();
    }
  }

  void report(List<Response> responses, Set<Branch> dead) {
    List<Jump> jumps = new ArrayList<>();
    collect(responses, List.of(), dead, jumps);
    // A loop with no conditions is sure, and is not to be missed for one beside it that can end.
    Set<String> reported = new HashSet<>();
    reportLoops(jumps.stream().filter(each -> each.terms().findAny().isEmpty()).toList(), reported);
    reportLoops(jumps.stream().filter(each -> !reported.contains(each.from)).toList(), reported);
  }

  private static void collect(
      List<Response> siblings, List<Response> above, Set<Branch> dead, List<Jump> jumps) {
    Set<String> withMenus =
        siblings.stream()
            .filter(each -> each.menuRole().reply())
            .flatMap(each -> each.head().events().stream())
            .collect(Collectors.toSet());
    for (Response script : siblings) {
      boolean mayWait =
          script.menuRole().after() >= 0
              && script.head().events().stream().anyMatch(withMenus::contains);
      if (mayWait || dead.contains(script.head()) || !canRepeatAtOnce(script)) {
        continue;
      }
      List<Response> path = Stream.concat(above.stream(), Stream.of(script)).toList();
      for (Response.Step step : script.steps()) {
        if (step instanceof Response.Go go) {
          path.get(0)
              .head()
              .events()
              .forEach(from -> jumps.add(new Jump(from, go.signal().signal(), path)));
        }
      }
      collect(script.followUps(), path, dead, jumps);
    }
  }

  private static boolean canRepeatAtOnce(Response script) {
    Options options = script.head().options();
    return options.once() == Options.Scope.NOBODY
        && options.cooldown() == 0
        && script.steps().stream().allMatch(SilentLoopFinder::isInstant);
  }

  private static boolean isInstant(Response.Step step) {
    return switch (step.kind()) {
      case SPEAK, RECITE -> false;
      case WAIT -> ((Response.Wait) step).millis() == 0;
      case ACT ->
          ((Response.Act) step).delay() == 0
              && ((Response.Act) step)
                  .effects().stream()
                      .noneMatch(
                          each ->
                              each instanceof Effect.Perform perform && perform.action().waits());
      case AS, GO -> true;
    };
  }

  private void reportLoops(List<Jump> jumps, Set<String> reported) {
    Map<String, List<Jump>> leaving = jumps.stream().collect(Collectors.groupingBy(Jump::from));
    Map<String, List<String>> graph = new LinkedHashMap<>();
    jumps.forEach(
        each -> graph.computeIfAbsent(each.from, unused -> new ArrayList<>()).add(each.to));
    for (Set<String> group : Cycles.groups(graph)) {
      List<String> signals = Cycles.within(group, graph);
      List<Jump> loop = new ArrayList<>();
      for (int i = 0; i < signals.size(); i++) {
        String next = signals.get((i + 1) % signals.size());
        loop.add(
            requireNonNull(leaving.get(signals.get(i))).stream()
                .filter(each -> each.to.equals(next))
                .findFirst()
                .orElseThrow());
      }
      if (canGoOn(loop)) {
        reported.addAll(group);
        report(loop);
      }
    }
  }

  /** A loop is taken to end if it changes what its headers read, or if they cannot all hold. */
  private boolean canGoOn(List<Jump> loop) {
    Set<String> written =
        loop.stream()
            .flatMap(Jump::effects)
            .map(SilentLoopFinder::nameWritten)
            .collect(Collectors.toSet());
    written.remove("");
    List<Branch.Term> terms = loop.stream().flatMap(Jump::terms).toList();
    return terms.stream().noneMatch(term -> reads(term.test(), written))
        && !Prover.isImpossible(terms.stream().map(encoder::term).toList());
  }

  private static String nameWritten(Effect effect) {
    return effect instanceof Effect.Tag tag
        ? tag.tag()
        : effect instanceof Effect.Untag untag
            ? untag.tag()
            : effect.written().map(read -> read.variable().name()).orElse("");
  }

  /** Going round changes what has been counted or seen, and a definition could read anything. */
  private static boolean reads(Expr test, Set<String> written) {
    return test instanceof Expr.Past
        || test instanceof Expr.Seen
        || (test instanceof Expr.Defined && !written.isEmpty())
        || (test instanceof Expr.Around around && written.contains(around.tag()))
        || (test instanceof Expr.Carries carries && written.contains(carries.tag()))
        || (test instanceof Expr.Read read && written.contains(read.variable().name()))
        || test.operands().stream().anyMatch(each -> reads(each, written));
  }

  private void report(List<Jump> loop) {
    Jump first = Collections.min(loop, Comparator.comparing(Jump::span, Span.ORDER));
    List<String> signals =
        new ArrayList<>(loop.stream().map(each -> "`" + each.from + "`").toList());
    Collections.rotate(signals, -signals.indexOf("`" + first.from + "`"));
    diagnostics.report(
        first.span(),
        Fault.SILENT_LOOP,
        Hint.SPEAK_IN_LOOP.with(),
        ExampleWriter.someListed(signals));
  }
}
