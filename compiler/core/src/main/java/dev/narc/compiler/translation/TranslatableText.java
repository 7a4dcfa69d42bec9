package dev.narc.compiler.translation;

import dev.narc.compiler.catalogue.IdenticalLines;
import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.languages.PackFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something to translate: a line, or an actor's display name.
 *
 * @param text as typed, without marks
 * @param entry the line and its context, or null for a name
 * @param contextDigest if its id could pass to another line, a digest of the lines around it; else
 *     0
 */
public record TranslatableText(
    String id, String text, Span span, @Nullable SituatedLine entry, int contextDigest) {

  /** Returns the names, and then the lines that have words of their own. */
  public static List<TranslatableText> allOf(Project project) {
    List<TranslatableText> all = new ArrayList<>();
    for (Declarations.Resident actor : project.names().actors()) {
      Span span = project.origins().actors().get(actor.name());
      if (span != null && !actor.displayName().isBlank()) {
        all.add(
            new TranslatableText(PackFile.NAME + actor.name(), actor.displayName(), span, null, 0));
      }
    }
    List<SituatedLine> entries = LineContextFinder.of(project);
    Map<String, Integer> twins = IdenticalLines.contexts(entries);
    for (SituatedLine entry : entries) {
      if (entry.line().text().hasOwnWords()) {
        all.add(
            new TranslatableText(
                entry.id(),
                entry.line().typed(),
                entry.line().span(),
                entry,
                twins.getOrDefault(entry.id(), 0)));
      }
    }
    return all;
  }

  /** Returns what the runtime will work out from tables in which it is unchanged. */
  int fingerprint() {
    String held =
        entry != null && entry.line().text() instanceof TextPiece.Words words ? words.text() : text;
    return BranchIdentities.digest(held) ^ contextDigest;
  }
}
