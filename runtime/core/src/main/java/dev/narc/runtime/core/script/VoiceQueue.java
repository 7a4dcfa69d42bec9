package dev.narc.runtime.core.script;

import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An actor's voice, or a channel. It carries one line at a time. */
final class VoiceQueue {
  final TreeSet<PendingLine> waiting = new TreeSet<>();
  @Nullable PendingLine occupant;

  /** Whether it has changed since {@link SpeakerQueues} last looked at it. */
  boolean changed;

  /** Whether it is free, or its line would be cut for this one. */
  boolean yieldsTo(PendingLine line) {
    return occupant == null || line.priority < occupant.priority;
  }
}
