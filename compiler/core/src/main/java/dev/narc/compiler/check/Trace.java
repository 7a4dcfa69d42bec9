package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.syntax.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What checking one block depended on, and what it did to the rest of the project. */
final class Trace {
  /** The names that it looked up among the symbols, whether or not they were there. */
  final Set<String> asked = new HashSet<>();

  final TagUses tags = new TagUses();
  final List<Ids.Derivation> derivations = new ArrayList<>();

  /** Everything else that it did, as steps that do it again. */
  final List<Consumer<Blocks>> steps = new ArrayList<>();

  /** Whether it depended on more than the names that it asked for, as a search for a hint does. */
  boolean spoilt;

  /** Checks a block, and returns how to get the same result without checking it. */
  static Trace of(Document.Block block, Blocks checked) {
    Supplier<List<Diagnostic>> newDiagnostics = growth(checked.resolver.diagnostics.reported());
    List<Supplier<Consumer<Blocks>>> gains =
        List.of(
            gain(checked, blocks -> blocks.branches),
            gain(checked, blocks -> blocks.responses),
            gain(checked, blocks -> blocks.scenes),
            gain(checked, blocks -> blocks.triggersAbout),
            gain(checked, blocks -> blocks.resolver.mentions.noted));
    Trace trace = checked.resolver.symbols.tracer.trace(() -> checked.check(block));
    gains.forEach(gain -> trace.steps.add(gain.get()));
    List<Diagnostic> reported = newDiagnostics.get();
    trace.steps.add(again -> reported.forEach(again.resolver.diagnostics::add));
    trace.spoilt |= reported.stream().anyMatch(Diagnostic::isError);
    return trace;
  }

  /** Watches one of the lists, and later gives the step that adds to it what it has gained. */
  private static <T> Supplier<Consumer<Blocks>> gain(
      Blocks checked, Function<Blocks, List<T>> list) {
    Supplier<List<T>> growth = growth(list.apply(checked));
    return () -> {
      List<T> gained = growth.get();
      return again -> list.apply(again).addAll(gained);
    };
  }

  private static <T> Supplier<List<T>> growth(List<T> list) {
    int before = list.size();
    return () -> List.copyOf(list.subList(before, list.size()));
  }

  /** Does again what checking did, unless identical lines above it now change its ids. */
  boolean replay(Blocks blocks) {
    if (!blocks.ids.deriveAgain(derivations)) {
      return false;
    }
    tags.forEach(blocks.resolver::tag);
    steps.forEach(step -> step.accept(blocks));
    return true;
  }
}
