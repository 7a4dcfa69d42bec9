package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.StoryNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Warns of the branches' ids that are gone, since a save knows by the id what has been seen. A
 * project that never asks what has been seen loses nothing by that.
 */
final class BranchIdLosses {
  private final ReleasePair releases;
  private final Fingerprinter before;
  private final boolean matters;
  private final Set<String> idsNow;

  /** The row of each id that was not shipped, by the name of its block. */
  private final Map<String, Map<String, Integer>> added = new HashMap<>();

  BranchIdLosses(ReleasePair releases, Fingerprinter before, Fingerprinter after) {
    this.releases = releases;
    this.before = before;
    this.matters = readsIds(releases.shipped()) || readsIds(releases.now());
    Map<String, Integer> rowsNow = rowsById(releases.now());
    this.idsNow = Set.copyOf(rowsNow.keySet());
    rowsNow.keySet().removeAll(rowsById(releases.shipped()).keySet());
    rowsNow.forEach(
        (id, row) ->
            added.computeIfAbsent(block(after, row), unused -> new LinkedHashMap<>()).put(id, row));
  }

  private static Map<String, Integer> rowsById(Layout tables) {
    Map<String, Integer> rows = new LinkedHashMap<>();
    tables
        .identities()
        .pinnedBranches()
        .forEach(row -> rows.put(tables.identities().get(row).pinned(), row));
    return rows;
  }

  private static String block(Fingerprinter tables, int row) {
    return tables.eventsOf(row).stream().findFirst().map(tables::topic).orElse("");
  }

  private static boolean readsIds(Layout tables) {
    Code code = tables.code();
    return IntStream.range(0, code.size())
        .filter(
            node -> List.of(Op.SEEN, Op.TIMES, Op.SINCE, Op.TICKS_SINCE).contains(code.op(node)))
        .map(node -> code.operand(node, code.op(node) == Op.TICKS_SINCE ? 1 : 0))
        .anyMatch(
            event -> tables.names().events().get(event).name().startsWith(StoryNames.ID_EVENT));
  }

  /** Reports the id of a shipped row if it is gone. The row that it has become may be -1. */
  void report(int row, int rowNow) {
    String id = releases.shipped().identities().get(row).pinned();
    if (!matters || id.isEmpty() || idsNow.contains(id)) {
      return;
    }
    int successor = rowNow >= 0 ? rowNow : takeSuccessor(id, block(before, row));
    Span span = successor < 0 ? null : releases.locations().branch(successor);
    String position = releases.locations().shippedPosition(row);
    Hint.Advice advice =
        span == null
            ? Hint.REMOVED_ON_PURPOSE.with(
                "if it has only moved from " + position + ", give it `[id " + id + "]`")
            : Hint.KEEP_SEEN_ID.with(position, id);
    releases
        .diagnostics()
        .report(releases.locations().orShipped(span, id), Fault.NAME_LOST, advice, "branch id", id);
  }

  /** Returns the row of the block's new id that is nearest in spelling or else first, or -1. */
  private int takeSuccessor(String id, String block) {
    Map<String, Integer> candidates = added.getOrDefault(block, new HashMap<>());
    Optional<String> nearest =
        Spelling.nearest(id, List.copyOf(candidates.keySet()))
            .or(() -> candidates.keySet().stream().findFirst());
    return nearest.map(candidates::remove).orElse(-1);
  }
}
