package dev.narc.compiler.syntax;

import java.util.Set;

/** The words that cannot be names. */
public final class Reserved {
  public static final Set<String> WORDS =
      Set.of(
          ("if and or not true false to for me you them this here world anyone everyone total now"
                  + " accepted neutral rejected")
              .split(" "));

  private Reserved() {}
}
