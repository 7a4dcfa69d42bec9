package dev.narc.compiler.check.lint;

import dev.narc.compiler.check.declare.Declarer.SignalNames;
import dev.narc.compiler.check.resolve.Findings;
import dev.narc.compiler.check.resolve.Findings.TagUse;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Warns of likely typos in tags and signals. Neither needs declaring, so only a near miss can
 * reveal one.
 */
public record MisspeltNames(Findings findings, Diagnostics diagnostics) {
  private static final int RARE = 2;

  /** Warns of each rare tag that is one typo from a name used twice as often, or declared. */
  public void checkTags(Symbols symbols) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    findings.tags().forEach((tag, use) -> counts.put(tag, use.count()));
    for (NameTable<?> table : symbols.terms()) {
      table.names().forEach(name -> counts.put(name, Integer.MAX_VALUE));
    }
    for (Variable variable : symbols.variables.values()) {
      if (variable.type() == Type.BOOL) {
        counts.put(variable.member(), Integer.MAX_VALUE);
      }
    }
    TypoIndex common =
        new TypoIndex(
            counts.keySet().stream().filter(name -> counts.getOrDefault(name, 0) > 1).toList());
    for (TagUse use : findings.tags().values()) {
      Name tag = use.first();
      if (use.allowed() && counts.getOrDefault(tag.key(), 0) <= RARE) {
        Stream<String> near =
            common
                .near(tag.key())
                .filter(other -> counts.getOrDefault(other, 0) >= 2 * use.count());
        warn(tag, near, Fault.TAG_TYPO, Hint.FIX_OR_DECLARE::with);
      }
    }
  }

  /** Warns of each signal that is only raised, or only answered, and is one typo from a match. */
  public void checkSignals(SignalNames signals) {
    Set<String> answered = signals.answered().keySet();
    TypoIndex unanswered =
        new TypoIndex(
            signals.declared().stream().filter(name -> !answered.contains(name)).toList());
    checkUnmatched(signals.raised().values(), answered, new TypoIndex(answered), signals);
    checkUnmatched(signals.answered().values(), signals.raised().keySet(), unanswered, signals);
  }

  private void checkUnmatched(
      Collection<Name> names, Set<String> matches, TypoIndex meant, SignalNames signals) {
    for (Name name : names) {
      String key = name.key();
      if (!matches.contains(key)
          && !signals.declared().contains(key)
          && !findings.countedEvents().containsKey(key)) {
        warn(
            name, meant.near(key), Fault.SIGNAL_TYPO, other -> Hint.FIX_OR_SIGNAL.with(other, key));
      }
    }
  }

  private void warn(
      Name name, Stream<String> near, Fault fault, Function<String, Hint.Advice> advice) {
    near.findFirst()
        .ifPresent(
            meant ->
                diagnostics.report(name.span(), fault, advice.apply(meant), name.text(), meant));
  }
}
