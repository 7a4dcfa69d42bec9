package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives out narc names, no two of which are the same without case. */
final class Namespace {
  /** With a number added, a name is still short enough for an id or a file. */
  private static final int LONGEST = 56;

  private final String kind;
  private final boolean ofTerms;
  private final Map<String, String> byKey = new LinkedHashMap<>();

  /** For each name that is taken, the last number tried after it. */
  private final Map<String, Integer> taken = new HashMap<>();

  /**
   * Makes an empty one.
   *
   * @param kind what goes before a wish that cannot start a name
   * @param ofTerms whether its names stand in headers, and so cannot hold {@code _}
   */
  Namespace(String kind, boolean ofTerms, Collection<String> reserved) {
    this.kind = kind;
    this.ofTerms = ofTerms;
    reserved.forEach(name -> taken.put(Name.keyOf(name), 1));
  }

  /** Returns the one name for a wish, whatever its case. */
  String of(String wish) {
    return byKey.computeIfAbsent(Name.keyOf(wish), unused -> fresh(wish));
  }

  @Nullable String find(String wish) {
    return byKey.get(Name.keyOf(wish));
  }

  /** Returns those that {@link #of} has given. */
  Collection<String> names() {
    return byKey.values();
  }

  /** Returns a name that has not been given before. */
  String fresh(String wish) {
    String cut = wish.length() > LONGEST ? wish.substring(0, LONGEST) : wish;
    String stem = Names.of(ofTerms ? cut.replaceAll("[_\\p{Z}]", "-") : cut, kind);
    String name = stem;
    while (taken.putIfAbsent(Name.keyOf(name), 1) != null) {
      name = stem + "-" + taken.merge(Name.keyOf(stem), 1, Integer::sum);
    }
    return name;
  }
}
