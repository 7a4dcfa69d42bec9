package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How often each tag is used. Where tags are not declared, that is all that can reveal a slip. */
final class TagUses {
  /** Shorter words are too often one letter apart by accident. */
  private static final int SHORTEST = 4;

  private static final int LONGEST = 40;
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

  void count(Name tag) {
    uses.computeIfAbsent(tag.key(), key -> new Use(tag)).count++;
  }

  /** Warns of each rare tag that is one slip from a name used twice as often, or declared. */
  void reportSlips(Symbols symbols, Diagnostics diagnostics) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    uses.forEach((tag, use) -> counts.put(tag, use.count));
    List<String> declared = new ArrayList<>(symbols.actors.names());
    declared.addAll(symbols.places.names());
    declared.addAll(symbols.definitions.names());
    for (Variable variable : symbols.variables.values()) {
      if (variable.type() == Type.BOOL) {
        declared.add(variable.member());
      }
    }
    declared.forEach(name -> counts.put(name, Integer.MAX_VALUE));

    // Words one slip apart become the same when each loses at most a letter, so there is no need
    // to compare every pair.
    Map<String, List<String>> common = new HashMap<>();
    counts.forEach(
        (name, count) -> {
          for (String stem : count > 1 ? stems(name) : Set.<String>of()) {
            common.computeIfAbsent(stem, unused -> new ArrayList<>()).add(name);
          }
        });
    for (Use use : uses.values()) {
      String tag = use.first.key();
      if (counts.getOrDefault(tag, 0) <= RARE && !strays.contains(tag)) {
        stems(tag).stream()
            .flatMap(stem -> common.getOrDefault(stem, List.of()).stream())
            .filter(other -> counts.getOrDefault(other, 0) >= 2 * use.count && isSlip(tag, other))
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

  /** Tags that differ only in their digits, such as {@code act1} and {@code act2}, are a series. */
  private static boolean isSlip(String rare, String common) {
    return common.length() >= SHORTEST
        && Spelling.distance(rare, common) == 1
        && !withoutDigits(rare).equals(withoutDigits(common));
  }

  private static String withoutDigits(String name) {
    return name.replaceAll("\\p{Nd}", "");
  }

  private static Set<String> stems(String name) {
    Set<String> stems = new LinkedHashSet<>(List.of(name));
    for (int i = 0; i < name.length() && name.length() <= LONGEST; i++) {
      stems.add(name.substring(0, i) + name.substring(i + 1));
    }
    return stems;
  }
}
