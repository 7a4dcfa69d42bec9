package dev.narc.compiler.check.lint;

import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reports pinned ids that are not distinct. */
public record DuplicateIds(Diagnostics diagnostics) {
  public void checkBranches(List<PinnedId> pinned) {
    distinct(pinned, Hint.SEE);
  }

  /** Also reports a pinned id that is the derived id of another line. */
  public void checkLines(List<PinnedId> pinned, Stream<Branch> pools, Stream<Response> scripts) {
    Map<String, Span> taken = distinct(pinned, Hint.COPIED_ID);
    if (!taken.isEmpty()) {
      pools.forEach(pool -> checkDerived(pool, taken));
      scripts.forEach(script -> checkDerived(script, taken));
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

  private void checkDerived(Response script, Map<String, Span> taken) {
    for (Response.Step step : script.steps()) {
      if (step instanceof Response.Speak speak) {
        checkDerived(speak.takes(), taken);
      }
    }
    script.followUps().forEach(followUp -> checkDerived(followUp, taken));
  }

  private void checkDerived(Branch pool, Map<String, Span> taken) {
    for (Branch.Line line : pool.lines()) {
      String id = line.id().text();
      Span pinned = line.id().pinned() == null ? taken.get(id) : null;
      if (pinned != null) {
        Hint.Advice advice = Hint.DERIVED_ID.with(line.span().position(), id);
        diagnostics.report(pinned, Fault.DUPLICATE_ID, advice, id);
      }
    }
  }
}
