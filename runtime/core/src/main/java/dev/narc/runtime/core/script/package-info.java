/**
 * Answers signals by playing scripts. Signals, time and the engine's reports come in through the
 * {@link dev.narc.runtime.core.script.Scheduler}, and {@link
 * dev.narc.runtime.core.script.TaskNotice}s go out.
 *
 * <p>The {@code SignalRouter} finds whom a signal is for. The {@code StepRunner} chooses a script
 * and takes its steps, as a {@code ScriptRun}. At a line it hands the run to the {@code
 * LineScheduler}, which speaks, cuts or queues by what the {@code SpeakerQueues} say of speakers
 * and channels, and by what the {@code WhileChecker} says of the script's conditions. The {@code
 * ProgressTracker} keeps how far a {@code once} has come, so that a later run can take it up. None
 * of these calls back into an earlier one: whatever can go on joins a queue, and the scheduler
 * empties the queues in a fixed order. So nothing recurses, and between two calls from the engine
 * no run is ever in mid-step.
 */
@NullMarked
package dev.narc.runtime.core.script;

import org.jspecify.annotations.NullMarked;
