package dev.narc.runtime.speech;

import dev.narc.runtime.table.Identities;
import dev.narc.runtime.table.Identities.Identity;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * What a branch or a script's pool can be recognised by, in a save or in tables.
 *
 * @param parent a position in the same list as this, or -1
 */
record Likeness(int parent, Identity identity, List<Line> lines) {
  /** Digests of a line's id and of its text. Either is enough to know it again. */
  record Line(int id, int text) {}

  static Likeness of(Layout layout, int row) {
    List<Line> lines = new ArrayList<>();
    int first = layout.branches().firstLine(row);
    for (int line = first; line < first + layout.branches().lineCount(row); line++) {
      lines.add(
          new Line(
              Identities.digest(layout.lineId(row, line)),
              Identities.digest(layout.lines().text(line))));
    }
    return new Likeness(layout.scripts().parent(row), layout.identities().get(row), lines);
  }
}
