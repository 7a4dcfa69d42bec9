package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.LineRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script's line, from when it is reached until it has been spoken to its end. */
final class PendingLine implements Comparable<PendingLine> {
  final ScriptRun run;
  final Entity speaker;
  final int priority;

  /** Its script's channel or, if it was started before an edit, the one that it started on. */
  final String channel;

  /** The speaker's queue, and then the channel's if there is one. */
  final VoiceQueue[] voices;

  /** The words, which are settled when it first starts. */
  @Nullable SpokenLine words;

  /** What in it is for once, and must come back unless it is heard to its end. */
  List<LineRef> onceParts = List.of();

  /** The signals that follow it, whose time has not started. */
  List<DelayedSignal> delayedSignals = List.of();

  /** What is being said just now: the line, or the concept {@code resume} before it. */
  EngineTask.@Nullable Saying saying;

  boolean prefacing;

  /** Whether it was cut, and the concept {@code resume} has not been said since. */
  boolean interrupted;

  /** When the time given by {@code resume} is up, if that is running. */
  long limit = Clock.NEVER;

  PendingLine(ScriptRun run, Entity speaker, int priority, String channel, VoiceQueue[] voices) {
    this.channel = channel;
    this.run = run;
    this.speaker = speaker;
    this.priority = priority;

    this.voices = voices;
  }

  /** The most important goes first, and then the oldest script's, so conversations do not mix. */
  @Override
  public int compareTo(PendingLine other) {
    return priority != other.priority
        ? Integer.compare(priority, other.priority)
        : Long.compare(run.serial, other.run.serial);
  }
}
