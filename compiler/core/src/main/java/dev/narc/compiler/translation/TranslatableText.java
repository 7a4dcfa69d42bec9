package dev.narc.compiler.translation;

import dev.narc.compiler.catalogue.IdenticalLines;
import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.languages.PackFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something to translate: a line, a label, or the display name of an actor or of a kind's value.
 *
 * @param text as typed, without marks
 * @param when tells a translator where it is said or shown
 * @param entry the line and its context, or null for a name
 * @param contextDigest if its id could pass to another line, a digest of the lines around it; else
 *     0
 */
public record TranslatableText(
    String id,
    String text,
    Span span,
    String when,
    @Nullable SituatedLine entry,
    int contextDigest) {
  private static final int MOST_VALUES_LISTED = 12;

  /** Returns the names, and then the lines and labels that have words of their own. */
  public static List<TranslatableText> allOf(Project project) {
    List<TranslatableText> all = new ArrayList<>();
    for (Declarations.Resident actor : project.names().actors()) {
      Span span = project.origins().actors().get(actor.name());
      if (span != null && !actor.displayName().isBlank()) {
        String when = "wherever this character's name is shown";
        all.add(
            new TranslatableText(
                PackFile.NAME + actor.name(), actor.displayName(), span, when, null, 0));
      }
    }
    List<SituatedLine> entries = LineContextFinder.of(project);
    Map<String, Integer> twins = IdenticalLines.contexts(entries);
    List<TranslatableText> lines = new ArrayList<>();
    Set<String> namedKinds = new HashSet<>();
    for (SituatedLine entry : entries) {
      if (entry.line().text().hasOwnWords()) {
        Map<String, TextKind> kinds = ShownKinds.in(entry, project.names().story());
        kinds.values().stream()
            .filter(kind -> namedKinds.add(kind.name()))
            .forEach(kind -> all.addAll(namesOf(kind, entry.line())));
        lines.add(
            new TranslatableText(
                entry.id(),
                entry.line().typed(),
                entry.line().span(),
                menuRole(entry) + entry.when() + values(kinds),
                entry,
                twins.getOrDefault(entry.id(), 0)));
      }
    }
    all.addAll(lines);
    return all;
  }

  /**
   * Returns a kind's display names. Only lines show them, so the first that does is their context.
   */
  private static List<TranslatableText> namesOf(TextKind kind, Branch.Line first) {
    String when =
        "wherever a line shows this `" + kind.name() + "`, as in \"" + first.typed() + "\"";
    return kind.values().stream()
        .filter(value -> !value.displayName().isBlank())
        .map(
            value ->
                new TranslatableText(
                    PackFile.KIND_VALUE + kind.name() + "." + value.name(),
                    value.displayName(),
                    first.span(),
                    when,
                    null,
                    0))
        .toList();
  }

  private static String menuRole(SituatedLine entry) {
    Branch label = entry.written().label();
    String words = entry.written().typed();
    return switch (entry.use()) {
      case LINE -> "";
      case REPLY ->
          label == null
              ? "a reply that a menu shows, in "
              : "a reply that a menu shows as \"" + label.lines().get(0).typed() + "\", in ";
      case LABEL ->
          words.isEmpty()
              ? "a menu's label for a reply with no words, in "
              : "a menu's label for \"" + words + "\", in ";
    };
  }

  /** Lists what a translation can select by, as it must where words agree with a name. */
  private static String values(Map<String, TextKind> kinds) {
    StringBuilder text = new StringBuilder();
    kinds.forEach(
        (spelling, kind) ->
            text.append("; {")
                .append(spelling)
                .append("} is one of ")
                .append(
                    kind.values().stream()
                        .limit(MOST_VALUES_LISTED)
                        .map(TextKind.Value::name)
                        .collect(Collectors.joining(", ")))
                .append(kind.values().size() > MOST_VALUES_LISTED ? " and more" : ""));
    return text.toString();
  }

  /** Returns what the runtime will work out from tables in which it is unchanged. */
  int fingerprint() {
    return BranchIdentities.digest(entry == null ? text : entry.line().heldText()) ^ contextDigest;
  }
}
