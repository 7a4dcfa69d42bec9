package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Name;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Where each signal is mentioned. Any word is a signal, so only a near miss can reveal a slip. */
final class SignalUses {
  final Set<String> declared = new LinkedHashSet<>(List.of("start"));
  final Set<String> counted = new HashSet<>();
  final Map<String, Name> answered = new LinkedHashMap<>();
  final Map<String, Name> raised = new LinkedHashMap<>();

  void reportSlips(Diagnostics diagnostics) {
    Slips answers = new Slips(answered.keySet());
    Slips unanswered =
        new Slips(declared.stream().filter(name -> !answered.containsKey(name)).toList());
    for (Name name : raised.values()) {
      if (!answered.containsKey(name.key())) {
        report(name, answers.near(name.key()), diagnostics);
      }
    }
    for (Name name : answered.values()) {
      if (!raised.containsKey(name.key())) {
        report(name, unanswered.near(name.key()), diagnostics);
      }
    }
  }

  private void report(Name name, Stream<String> near, Diagnostics diagnostics) {
    if (!declared.contains(name.key()) && !counted.contains(name.key())) {
      near.findFirst()
          .ifPresent(
              meant ->
                  diagnostics.report(
                      name.span(),
                      Fault.SIGNAL_SLIP,
                      Hint.FIX_OR_SIGNAL.with(meant, name.key()),
                      name.text(),
                      meant));
    }
  }
}
