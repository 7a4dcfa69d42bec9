package dev.narc.compiler.catalogue;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.ir.LineId;
import dev.narc.runtime.core.table.BranchIdentities;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines that share their block, header, speaker and text. Only their order tells their
 * derived ids apart, so adding or removing one hands its id to another.
 */
public final class IdenticalLines {
  private IdenticalLines() {}

  /** Returns for the id of each such line that is not pinned a digest of the lines around it. */
  public static Map<String, Integer> contexts(List<SituatedLine> entries) {
    Set<Long> repeated =
        entries.stream()
            .map(entry -> entry.line().id())
            .filter(LineId::isRepeat)
            .map(LineId::firstHash)
            .collect(toSet());
    return entries.stream()
        .filter(entry -> entry.line().id().pinned() == null)
        .filter(entry -> repeated.contains(entry.line().id().firstHash()))
        .collect(
            toMap(
                SituatedLine::id,
                entry ->
                    BranchIdentities.digest(text(entry.before()) + "\n" + text(entry.after()))));
  }

  private static String text(SituatedLine.@Nullable Neighbour neighbour) {
    return neighbour == null ? "" : neighbour.line().typed();
  }
}
