/**
 * Answers signals by playing scripts. Signals, time and the engine's reports come in through the
 * {@link dev.narc.runtime.script.Director}, and {@link dev.narc.runtime.script.Notice}s go out.
 *
 * <p>The {@code Audience} finds whom a signal is for. The {@code Runner} chooses a script and takes
 * its steps, as a {@code Run}. At a line it hands the run to the {@code Prompter}, which speaks,
 * cuts or queues by what the {@code Floor} says of speakers and channels, and by what the {@code
 * Guards} say of the script's conditions. The {@code ProgressTracker} keeps how far a {@code once}
 * has come, so that a later run can take it up. None of these calls back into an earlier one:
 * whatever can go on joins a queue, and the director empties the queues in a fixed order. So
 * nothing recurses, and between two calls from the engine no run is ever in mid-step.
 */
@NullMarked
package dev.narc.runtime.script;

import org.jspecify.annotations.NullMarked;
