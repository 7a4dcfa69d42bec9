package dev.narc.runtime.script;

import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An actor's voice, or a channel. It carries one line at a time. */
final class Seat {
  final TreeSet<Cue> waiting = new TreeSet<>();
  @Nullable Cue occupant;

  /** Whether it is among the seats whose queues the floor must look at again. */
  boolean stirred;

  /** Whether it is free, or its line would be cut for this one. */
  boolean yieldsTo(Cue cue) {
    return occupant == null || cue.priority < occupant.priority;
  }
}
