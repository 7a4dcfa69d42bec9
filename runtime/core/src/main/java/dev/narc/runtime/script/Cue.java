package dev.narc.runtime.script;

import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Sequel;
import dev.narc.runtime.table.LineRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script's line, from when it is reached until it has been spoken to its end. */
final class Cue implements Comparable<Cue> {
  final Run run;
  final Entity speaker;
  final int priority;

  /** Its script's channel or, if it was started before an edit, the one that it started on. */
  final String channel;

  /** The speaker's seat, and then the channel's if there is one. */
  final Seat[] seats;

  /** The words, which are settled when it first starts. */
  @Nullable Spoken line;

  /** What in it is for once, and must come back unless it is heard to its end. */
  List<LineRef> onceParts = List.of();

  /** Those of its line that have not been started. */
  List<Sequel> sequels = List.of();

  /** What is being said just now: the line, or the concept {@code resume} before it. */
  Task.@Nullable Saying saying;

  boolean prefacing;

  /** Whether it was cut, and the concept {@code resume} has not been said since. */
  boolean interrupted;

  /** When the time given by {@code resume} is up, if that is running. */
  long limit = Clock.NEVER;

  Cue(Run run, Entity speaker, int priority, String channel, Seat[] seats) {
    this.channel = channel;
    this.run = run;
    this.speaker = speaker;
    this.priority = priority;

    this.seats = seats;
  }

  /** The most important goes first, and then the oldest script's, so conversations do not mix. */
  @Override
  public int compareTo(Cue other) {
    return priority != other.priority
        ? Integer.compare(priority, other.priority)
        : Long.compare(run.serial, other.run.serial);
  }
}
