package dev.narc.compiler.syntax;

import java.util.Set;

/** The words that cannot be names. */
public final class ReservedWords {
  public static final Set<String> ALL =
      Set.of(
          ("if and or not true false to for me you them this here world anyone everyone total now"
                  + " accepted neutral rejected")
              .split(" "));

  private ReservedWords() {}
}
