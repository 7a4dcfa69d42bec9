package dev.narc.compiler.check.lint;

import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reports pinned ids that are not distinct. */
public record DuplicateIds(Diagnostics diagnostics) {
  /** Also reports a line's pinned id that is the derived id of another of the lines. */
  public void check(List<PinnedId> ofBranches, List<PinnedId> ofLines, List<Branch.Line> lines) {
    distinct(ofBranches, Hint.SEE);
    Map<String, Span> taken = distinct(ofLines, Hint.COPIED_ID);
    for (Branch.Line line : taken.isEmpty() ? List.<Branch.Line>of() : lines) {
      if (line.id().pinned() == null) {
        checkDerived(line, taken);
      }
      if (line.label() != null) {
        checkDerived(line.label().lines().get(0), taken);
      }
    }
  }

  private void checkDerived(Branch.Line line, Map<String, Span> taken) {
    String id = line.id().text();
    Span pinned = taken.get(id);
    if (pinned != null) {
      diagnostics.report(
          pinned, Fault.DUPLICATE_ID, Hint.DERIVED_ID.with(line.span().position(), id), id);
    }
  }

  private Map<String, Span> distinct(List<PinnedId> pinned, Hint hint) {
    Map<String, Span> taken = new HashMap<>();
    for (PinnedId each : pinned) {
      Span other = taken.putIfAbsent(each.key(), each.span());
      if (other != null) {
        diagnostics.report(each.span(), Fault.DUPLICATE_ID, hint.with(other.position()), each.id());
      }
    }
    return taken;
  }
}
