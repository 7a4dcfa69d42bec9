package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.NameConverter;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives out narc names, no two of which differ only in case. */
final class NameAllocator {
  /**
   * Names are cut to this length, so that with a number added they still fit in an id or a file's
   * name.
   */
  private static final int LONGEST = 56;

  private final String kind;
  private final boolean ofTerms;
  private final Map<String, String> byKey = new LinkedHashMap<>();

  /** For each name that is taken, the last number tried after it. */
  private final Map<String, Integer> taken = new HashMap<>();

  /**
   * Makes an allocator in which only the {@code reserved} names are taken.
   *
   * @param kind the prefix for an original that cannot start a name
   * @param ofTerms whether the names will stand in headers, and so cannot hold {@code _}
   */
  NameAllocator(String kind, boolean ofTerms, Collection<String> reserved) {
    this.kind = kind;
    this.ofTerms = ofTerms;
    reserved.forEach(name -> taken.put(Name.keyOf(name), 1));
  }

  /**
   * Returns the name for an original, which is the same on every call, whatever the original's
   * case.
   */
  String of(String original) {
    return byKey.computeIfAbsent(Name.keyOf(original), unused -> fresh(original));
  }

  @Nullable String find(String original) {
    return byKey.get(Name.keyOf(original));
  }

  /** Returns the names that {@link #of} has given. */
  Collection<String> names() {
    return byKey.values();
  }

  /** Returns a name that has not been given before. */
  String fresh(String original) {
    String cut = original.length() > LONGEST ? original.substring(0, LONGEST) : original;
    String stem = NameConverter.of(ofTerms ? cut.replaceAll("[_\\p{Z}]", "-") : cut, kind);
    String name = stem;
    while (taken.putIfAbsent(Name.keyOf(name), 1) != null) {
      name = stem + "-" + taken.merge(Name.keyOf(stem), 1, Integer::sum);
    }
    return name;
  }
}
