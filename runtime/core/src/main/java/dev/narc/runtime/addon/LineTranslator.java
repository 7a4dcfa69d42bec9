package dev.narc.runtime.addon;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.TranslatableLine;
import dev.narc.runtime.core.state.Cast;
import org.jspecify.annotations.Nullable;

/** Gives finished lines and display names in the language that a world speaks. */
public interface LineTranslator {
  /** Returns the text of a line, with any markers, or null if it stays as it is. */
  @Nullable String text(SpokenLine line, String speaker, Cast cast);

  /** Whether the text of a plain line is the same whoever says it, and to whomever. */
  boolean isImpersonal(SpokenLine line);

  String displayName(TranslatableLine.Person actor);
}
