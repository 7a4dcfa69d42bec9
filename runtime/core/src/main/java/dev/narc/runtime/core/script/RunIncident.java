package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.Trace;
import org.jspecify.annotations.Nullable;

/**
 * Tells the trace of something that happens to a run, other than going straight on.
 *
 * @param rival the run whose line is in the way, if there is one
 */
public record RunIncident(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival)
    implements Trace.Report {
  /** A term failed when a branch marked {@code while} was checked again. An incident follows. */
  public record FailedCheck(int branch, int term) implements Trace.Report {}
}
