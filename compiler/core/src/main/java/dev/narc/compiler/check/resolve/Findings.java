package dev.narc.compiler.check.resolve;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.syntax.Name;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What resolving the names in some source found.
 *
 * @param mentions empty unless the project is being edited
 * @param namesUsed each name that was looked up, found or not, if the project is being edited
 * @param tags each word that was used as a tag, in the order of first use
 * @param countedEvents the events that a condition counts, and whether for pairs of actors
 */
public record Findings(
    List<Diagnostic> diagnostics,
    List<Mention> mentions,
    Set<String> namesUsed,
    Map<String, TagUse> tags,
    Map<String, Boolean> countedEvents) {
  /** Stands among the names used for a dependence on more than names, such as a search has. */
  public static final String WHOLE_PROJECT = "*";

  /** How often a word is used as a tag, and whether it may be. */
  public record TagUse(Name first, int count, boolean allowed) {
    TagUse plus(TagUse later) {
      return new TagUse(first, count + later.count, allowed);
    }
  }
}
