package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Response;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Finds where the game must enter the loops of {@code go}. A menu that comes round raises its own
 * signal, yet something must begin it.
 */
final class LoopEntrances {
  private LoopEntrances() {}

  /** Returns, of some signals in the order written, each that nothing outside its loop leads to. */
  static List<String> among(Set<String> answered, List<FlatBranch> flatBranches) {
    Map<String, List<String>> leadsTo = new HashMap<>();
    Set<String> goneTo = new HashSet<>();
    Set<String> signalled = new HashSet<>();
    for (FlatBranch flatBranch : flatBranches) {
      List<Effect.Signal> gos =
          ExpectedInputs.only(Response.Go.class, flatBranch.steps().stream())
              .map(Response.Go::signal)
              .toList();
      for (Effect.Signal go : gos) {
        goneTo.add(go.signal());
        flatBranch
            .topics()
            .forEach(
                topic ->
                    leadsTo.computeIfAbsent(topic, unused -> new ArrayList<>()).add(go.signal()));
      }
      ExpectedInputs.only(Effect.Signal.class, flatBranch.allEffects())
          .filter(each -> !gos.contains(each))
          .forEach(each -> signalled.add(each.signal()));
    }
    Set<String> reached = new HashSet<>();
    leadsTo.keySet().stream()
        .filter(
            each -> !goneTo.contains(each) || signalled.contains(each) || !answered.contains(each))
        .forEach(each -> reach(each, leadsTo, reached));
    List<String> entrances = new ArrayList<>();
    for (String signal : answered) {
      if (leadsTo.containsKey(signal) && !reached.contains(signal)) {
        entrances.add(signal);
        reach(signal, leadsTo, reached);
      }
    }
    return entrances;
  }

  private static void reach(String start, Map<String, List<String>> leadsTo, Set<String> reached) {
    for (Queue<String> next = new ArrayDeque<>(List.of(start)); !next.isEmpty(); ) {
      String signal = next.remove();
      if (reached.add(signal)) {
        next.addAll(leadsTo.getOrDefault(signal, List.of()));
      }
    }
  }
}
