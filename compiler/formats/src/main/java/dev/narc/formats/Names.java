package dev.narc.formats;

import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Reserved;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes narc names of another tool's, changing as little as it can. */
public final class Names {
  private static final String PART = "\\p{L}\\p{M}\\p{Nd}\\u200C\\u200D";
  private static final Pattern START = Pattern.compile("_*+\\p{L}");
  private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
  private static final Pattern FOREIGN = Pattern.compile("[^_" + PART + "]+");
  private static final Pattern LOOSE_HYPHEN = Pattern.compile("^-|-(?![" + PART + "])");

  private Names() {}

  /** Returns a name, with {@code kind} in front if it is reserved or starts with no letter. */
  public static String of(String wish, String kind) {
    String name = spelt(wish);
    boolean stands = START.matcher(name).lookingAt() && !Reserved.WORDS.contains(Name.keyOf(name));
    return stands ? name : spelt(kind + "-" + name);
  }

  /** Returns a different name for each wish. Wishes that are names already are served first. */
  public static Map<String, String> distinct(Collection<String> wishes, String kind) {
    Map<String, String> names = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (String wish : wishes) {
      if (of(wish, kind).equals(wish) && taken.add(Name.keyOf(wish))) {
        names.put(wish, wish);
      }
    }
    for (String wish : wishes) {
      names.computeIfAbsent(wish, unused -> numbered(of(wish, kind), taken));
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
  private static String spelt(String wish) {
    String joined = SPACES.matcher(Name.normalized(wish)).replaceAll("_");
    return LOOSE_HYPHEN.matcher(FOREIGN.matcher(joined).replaceAll("-")).replaceAll("");
  }
}
