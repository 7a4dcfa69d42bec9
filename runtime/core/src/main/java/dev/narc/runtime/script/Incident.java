package dev.narc.runtime.script;

import dev.narc.runtime.speech.Trace;
import org.jspecify.annotations.Nullable;

/**
 * Tells the trace of something that happens to a run, other than going straight on.
 *
 * @param rival the run whose line is in the way, if there is one
 */
public record Incident(Run run, Fate fate, @Nullable Run rival) implements Trace.Report {
  /** A term failed when a branch marked {@code while} was checked again. An incident follows. */
  public record FailedCheck(int branch, int term) implements Trace.Report {}
}
