package dev.narc.formats;

import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ReservedWords;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns another tool's names into valid narc names, changing as little as it can. */
public final class NameConverter {
  private static final String PART = "\\p{L}\\p{M}\\p{Nd}\\u200C\\u200D";
  private static final Pattern START = Pattern.compile("_*+\\p{L}");
  private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
  private static final Pattern ILLEGAL = Pattern.compile("[^_" + PART + "]+");
  private static final Pattern LOOSE_HYPHEN = Pattern.compile("^-|-(?![" + PART + "])");

  private NameConverter() {}

  /**
   * Returns a valid name, with {@code kind} in front if it would be reserved or start with no
   * letter.
   */
  public static String of(String original, String kind) {
    String name = spelt(original);
    boolean isValid =
        START.matcher(name).lookingAt() && !ReservedWords.ALL.contains(Name.keyOf(name));
    return isValid ? name : spelt(kind + "-" + name);
  }

  /**
   * Maps each original to a different valid name. Originals that are already valid keep their
   * names.
   */
  public static Map<String, String> distinct(Collection<String> originals, String kind) {
    Map<String, String> names = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (String original : originals) {
      if (of(original, kind).equals(original) && taken.add(Name.keyOf(original))) {
        names.put(original, original);
      }
    }
    for (String original : originals) {
      names.computeIfAbsent(original, unused -> numbered(of(original, kind), taken));
    }
    return names;
  }

  private static String numbered(String stem, Set<String> taken) {
    String name = stem;
    for (int number = 2; !taken.add(Name.keyOf(name)); number++) {
      name = stem + "-" + number;
    }
    return name;
  }

  /** Spaces become {@code _}, as they do when a file names its concept. */
  private static String spelt(String original) {
    String joined = SPACES.matcher(Name.normalized(original)).replaceAll("_");
    return LOOSE_HYPHEN.matcher(ILLEGAL.matcher(joined).replaceAll("-")).replaceAll("");
  }
}
