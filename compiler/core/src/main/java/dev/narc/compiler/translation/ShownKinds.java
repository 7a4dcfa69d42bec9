package dev.narc.compiler.translation;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Placeholder;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the text of a {@code @kind} that a line shows or selects by. */
final class ShownKinds {
  private ShownKinds() {}

  /** Returns the kind of each such placeholder, by its spelling, in the order of the line. */
  static Map<String, TextKind> in(SituatedLine entry, StoryNames story) {
    Map<String, TextKind> kinds = new LinkedHashMap<>();
    if (!story.kinds().isEmpty()) {
      for (Placeholder each : Placeholder.allOf(entry.line().text())) {
        if (each.value() instanceof Expr.DisplayName shown) {
          kinds.put(each.spelling(), story.kinds().get(shown.textKind()));
        }
      }
    }
    return kinds;
  }
}
