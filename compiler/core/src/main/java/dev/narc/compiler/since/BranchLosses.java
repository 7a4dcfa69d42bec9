package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.patch.BranchCounterpart;
import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Warns of the branches and lines that saves would not find again, and of the scripts they would
 * end.
 */
final class BranchLosses {
  private final ReleasePair releases;
  private final Layout shipped;
  private final Layout now;
  private final SpanFinder locations;
  private final Fingerprinter before;
  private final Fingerprinter after;
  private final ScriptBreaks scriptBreaks;
  private final List<BranchCounterpart> counterparts;

  /** The limited branches that no shipped one has become, by the names of their blocks. */
  private final Map<String, List<Integer>> addedBranches = new HashMap<>();

  private final Set<LineRef> foundLines = new HashSet<>();

  /** The rows of the shipped labels, of which a save holds nothing. */
  private final Set<Integer> labels = new HashSet<>();

  private final BranchIdLosses idLosses;

  BranchLosses(ReleasePair releases) {
    this.releases = releases;
    this.shipped = releases.shipped();
    this.now = releases.now();
    this.locations = releases.locations();
    this.before = new Fingerprinter(shipped);
    this.after = new Fingerprinter(now);
    List<BranchFingerprint> all =
        IntStream.range(0, shipped.branches().size()).mapToObj(before::of).toList();
    this.counterparts = BranchCounterpart.find(all, after, true);
    this.scriptBreaks = new ScriptBreaks(releases, before, counterparts);
    this.idLosses = new BranchIdLosses(releases, before, after);
    for (int line = 0; line < shipped.lines().size(); line++) {
      labels.add(shipped.lines().marks(line).label());
    }
    findAddedBranches();
  }

  private void findAddedBranches() {
    Set<Integer> found = new HashSet<>();
    for (BranchCounterpart each : counterparts) {
      found.add(each.row());
      IntStream.range(0, each.saved().lines().size()).forEach(at -> foundLines.add(each.line(at)));
    }
    for (int row = 0; row < now.branches().size(); row++) {
      if (!found.contains(row) && !now.scripts().isPool(row) && after.isLimited(row)) {
        for (int event : after.eventsOf(row)) {
          addedBranches.computeIfAbsent(after.topic(event), unused -> new ArrayList<>()).add(row);
        }
      }
    }
  }

  void report() {
    for (int row = 0; row < counterparts.size(); row++) {
      if (labels.contains(row)) {
        continue;
      }
      boolean isPool = shipped.scripts().isPool(row);
      int branch = isPool ? shipped.scripts().parent(row) : row;
      if (counterparts.get(branch).row() >= 0) {
        reportLines(row, counterparts.get(branch).row());
      }
      if (!isPool && counterparts.get(row).row() < 0 && before.isLimited(row)) {
        reportBranch(row);
      } else {
        idLosses.report(row, counterparts.get(row).row());
        if (shipped.scripts().isScript(row)) {
          reportScript(row);
        }
      }
    }
  }

  private static String howLost(boolean doubtful) {
    return doubtful ? "cannot be told from others now" : "is gone";
  }

  private void reportBranch(int row) {
    BranchCounterpart lost = counterparts.get(row);
    int parent = shipped.scripts().parent(row);
    if (parent >= 0 && counterparts.get(parent).row() < 0 && before.isLimited(parent)) {
      return;
    }
    List<Integer> candidates = addedBranches.getOrDefault(lost.saved().topic(), new ArrayList<>());
    // Taken in order, a block's new branches are the likeliest successors of its lost ones.
    int successor = candidates.isEmpty() ? -1 : candidates.remove(0);
    Span span = successor < 0 ? null : locations.branch(successor);
    String position = locations.shippedPosition(row);
    String lineId = firstLineId(row);
    String id = lost.saved().identity().pinned();
    Hint.Advice advice;
    if (span == null) {
      String pin =
          !id.isEmpty()
              ? "give it `[id " + id + "]`"
              : !lineId.isEmpty()
                  ? "end one of its lines with `{@id " + lineId + "}`"
                  : "keep its block and its header";
      advice = Hint.REMOVED_ON_PURPOSE.with("if it has only moved from " + position + ", " + pin);
    } else if (!id.isEmpty()) {
      advice = Hint.KEEP_BRANCH_ID.with(position, id);
    } else {
      advice =
          lineId.isEmpty()
              ? Hint.ID_BEFORE_HEADER.with(position)
              : Hint.PIN_TO_OLD_LINE.with(position, lineId);
    }
    String label = lost.saved().label();
    releases
        .diagnostics()
        .report(
            locations.orShipped(span, label),
            Fault.BRANCH_LOST,
            advice,
            label,
            howLost(lost.isDoubtful()));
  }

  /** Returns the id of the first line in a shipped branch or its follow-ups, or nothing. */
  private String firstLineId(int branch) {
    for (int row = branch;
        row == branch || (row < counterparts.size() && shipped.scripts().parent(row) >= branch);
        row++) {
      if (shipped.branches().lineCount(row) > 0) {
        return shipped.lineId(row, shipped.branches().firstLine(row));
      }
    }
    return "";
  }

  private void reportLines(int pool, int branchNow) {
    BranchCounterpart counterpart = counterparts.get(pool);
    int poolNow = counterpart.row();
    for (int position = 0; position < shipped.branches().lineCount(pool); position++) {
      int line = shipped.branches().firstLine(pool) + position;
      boolean doubtful = counterpart.isLineDoubtful(position);
      boolean matters =
          shipped.lines().marks(line).once()
              || (doubtful && poolNow >= 0 && after.hasOrder(poolNow));
      if (matters && counterpart.line(position) == null) {
        String id = shipped.lineId(pool, line);
        Span successor = poolNow < 0 ? null : takeNewLine(poolNow);
        Hint.Advice advice =
            successor != null
                ? Hint.PIN_TO_OLD_LINE.with(locations.shippedPosition(pool), id)
                : Hint.REMOVED_ON_PURPOSE.with(
                    "if it has only moved, end it with `{@id " + id + "}`");
        String text = shipped.lines().text(line);
        Span span =
            locations.orShipped(successor != null ? successor : locations.branch(branchNow), text);
        releases
            .diagnostics()
            .report(
                span,
                Fault.LINE_LOST,
                advice,
                text,
                counterpart.saved().label(),
                howLost(doubtful));
      }
    }
  }

  /** Returns the next line of a pool that no shipped one has become. */
  private @Nullable Span takeNewLine(int pool) {
    for (int position = 0; position < now.branches().lineCount(pool); position++) {
      if (foundLines.add(new LineRef(pool, position))) {
        return locations.line(pool, position);
      }
    }
    return null;
  }

  private void reportScript(int row) {
    BranchCounterpart script = counterparts.get(row);
    String reason = scriptBreaks.reason(row);
    if (reason != null) {
      String label = script.saved().label();
      Span span =
          locations.orShipped(script.row() < 0 ? null : locations.branch(script.row()), label);
      releases
          .diagnostics()
          .report(span, Fault.SCRIPT_ENDED, Hint.KEEP_STEPS.with(), label, reason);
    }
  }
}
