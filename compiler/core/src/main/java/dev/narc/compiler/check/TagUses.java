package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** How often each tag is used. Where tags are not declared, that is all that can reveal a slip. */
final class TagUses {
  private static final int RARE = 2;

  /** The tags that were reported as unknown. They join the tables only if that is allowed. */
  final Set<String> strays = new LinkedHashSet<>();

  private final Map<String, Use> uses = new LinkedHashMap<>();

  private static final class Use {
    final Name first;
    int count;

    Use(Name first) {
      this.first = first;
    }
  }

  void count(Name tag, int times) {
    uses.computeIfAbsent(tag.key(), key -> new Use(tag)).count += times;
  }

  /** Visits the first use of each tag, with how many there are. */
  void forEach(ObjIntConsumer<Name> visitor) {
    uses.values().forEach(use -> visitor.accept(use.first, use.count));
  }

  @Nullable Span first(String tag) {
    Use use = uses.get(tag);
    return use == null ? null : use.first.span();
  }

  /** Warns of each rare tag that is one slip from a name used twice as often, or declared. */
  void reportSlips(Symbols symbols, Diagnostics diagnostics) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    uses.forEach((tag, use) -> counts.put(tag, use.count));
    List<String> declared = new ArrayList<>(symbols.actors.names());
    declared.addAll(symbols.places.names());
    declared.addAll(symbols.definitions.names());
    declared.addAll(symbols.relations.names());
    declared.addAll(
        symbols.tags.names().stream().filter(tag -> symbols.tags.span(tag) != null).toList());
    for (Variable variable : symbols.variables.values()) {
      if (variable.type() == Type.BOOL) {
        declared.add(variable.member());
      }
    }
    declared.forEach(name -> counts.put(name, Integer.MAX_VALUE));

    Slips common =
        new Slips(
            counts.keySet().stream().filter(name -> counts.getOrDefault(name, 0) > 1).toList());
    for (Use use : uses.values()) {
      String tag = use.first.key();
      if (counts.getOrDefault(tag, 0) <= RARE && !strays.contains(tag)) {
        common
            .near(tag)
            .filter(other -> counts.getOrDefault(other, 0) >= 2 * use.count)
            .findFirst()
            .ifPresent(
                meant ->
                    diagnostics.report(
                        use.first.span(),
                        Fault.TAG_SLIP,
                        Hint.FIX_OR_DECLARE.with(meant),
                        use.first.text(),
                        meant));
      }
    }
  }
}
