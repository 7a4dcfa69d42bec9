package dev.narc.compiler.translation;

import dev.narc.compiler.catalogue.Entries;
import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.language.Pack;
import dev.narc.runtime.table.Declarations;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to translate: a line, or an actor's display name.
 *
 * @param text as typed, without marks
 * @param entry the line and its setting, or null for a name
 */
public record Message(String id, String text, Span span, @Nullable Entry entry) {

  /** Returns the names, and then the lines that have words of their own. */
  public static List<Message> allOf(Project project) {
    List<Message> all = new ArrayList<>();
    for (Declarations.Resident actor : project.names().actors()) {
      Span span = project.origins().actors().get(actor.name());
      if (span != null && !actor.displayName().isBlank()) {
        all.add(new Message(Pack.NAME + actor.name(), actor.displayName(), span, null));
      }
    }
    for (Entry entry : Entries.of(project)) {
      if (entry.line().text().hasOwnWords()) {
        all.add(new Message(entry.id(), entry.line().typed(), entry.line().span(), entry));
      }
    }
    return all;
  }
}
