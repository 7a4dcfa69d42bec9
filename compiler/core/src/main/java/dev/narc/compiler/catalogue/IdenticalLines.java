package dev.narc.compiler.catalogue;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.catalogue.SituatedLine.Neighbour;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.syntax.StyleRemover;
import dev.narc.runtime.core.table.BranchIdentities;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the lines that share their block, header, speaker and text. Only their order tells their
 * derived ids apart, so adding or removing one hands its id to another.
 */
public final class IdenticalLines {
  private IdenticalLines() {}

  /**
   * Returns for the id of each such line that is not pinned, and of its label, a digest of the
   * lines around it.
   */
  public static Map<String, Integer> contexts(List<SituatedLine> entries) {
    Set<Long> repeated =
        entries.stream()
            .map(entry -> entry.written().id())
            .filter(LineId::isRepeat)
            .map(LineId::firstHash)
            .collect(toSet());
    return entries.stream()
        .filter(entry -> entry.written().id().pinned() == null)
        .filter(entry -> repeated.contains(entry.written().id().firstHash()))
        .collect(toMap(SituatedLine::id, IdenticalLines::context));
  }

  private static int context(SituatedLine entry) {
    String before = entry.before().stream().map(IdenticalLines::unstyled).collect(joining("\n"));
    Neighbour after = entry.after();
    return BranchIdentities.digest(before + "\n" + (after == null ? "" : unstyled(after)));
  }

  private static String unstyled(Neighbour line) {
    return StyleRemover.remove(line.words());
  }
}
