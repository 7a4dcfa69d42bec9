package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.WorkMeter;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Who is speaking and who is waiting to. A queue is looked at only when something has changed in
 * it, so the cost of a line does not depend on how many others are speaking.
 */
final class SpeakerQueues {
  private final Map<Entity, VoiceQueue> voices = new HashMap<>();
  private final Map<String, VoiceQueue> channels = new HashMap<>();
  private final Queue<VoiceQueue> changed = new ArrayDeque<>();

  /** The best line of each changed queue that could start when it was looked at. */
  private final TreeSet<PendingLine> startable = new TreeSet<>();

  private final WorkMeter work;

  SpeakerQueues(WorkMeter work) {
    this.work = work;
  }

  VoiceQueue[] voicesFor(Entity speaker, String channel) {
    VoiceQueue voice = voices.computeIfAbsent(speaker, unused -> new VoiceQueue());
    return channel.isEmpty()
        ? new VoiceQueue[] {voice}
        : new VoiceQueue[] {voice, channels.computeIfAbsent(channel, unused -> new VoiceQueue())};
  }

  /** Returns the line that an actor is speaking. */
  @Nullable PendingLine lineOf(Entity actor) {
    VoiceQueue voice = voices.get(actor);
    return voice == null ? null : voice.occupant;
  }

  /** Returns any line that an actor is speaking or waiting to. */
  @Nullable PendingLine anyLineOf(Entity actor) {
    VoiceQueue voice = voices.get(actor);
    if (voice == null) {
      return null;
    }
    return voice.occupant != null || voice.waiting.isEmpty()
        ? voice.occupant
        : voice.waiting.first();
  }

  void forget(Entity actor) {
    voices.remove(actor);
  }

  /** Returns a line that keeps this one from starting. */
  static @Nullable PendingLine obstacle(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      if (!queue.yieldsTo(line)) {
        return queue.occupant;
      }
    }
    return null;
  }

  /** Whether a line could start without passing one that is ahead of it in a queue. */
  static boolean isOpenTo(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      if (!queue.yieldsTo(line)
          || (!queue.waiting.isEmpty() && queue.waiting.first().compareTo(line) < 0)) {
        return false;
      }
    }
    return true;
  }

  /** Gives a line its speaker and its channel, which must be free. */
  static void occupy(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      queue.occupant = line;
    }
  }

  void enqueue(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      queue.waiting.add(line);
    }
    markChanged(line);
  }

  /** Frees the speaker and the channel of a line, or takes it out of their queues. */
  void leave(PendingLine line) {
    startable.remove(line);
    for (VoiceQueue queue : line.voices) {
      if (queue.occupant == line) {
        queue.occupant = null;
      } else {
        queue.waiting.remove(line);
      }
    }
    markChanged(line);
  }

  private void markChanged(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      if (!queue.changed && !queue.waiting.isEmpty()) {
        queue.changed = true;
        changed.add(queue);
      }
    }
  }

  /** Returns the best of the waiting lines that can start now, which the caller must take out. */
  @Nullable PendingLine nextToStart() {
    while (!changed.isEmpty() || !startable.isEmpty()) {
      for (VoiceQueue queue; (queue = changed.poll()) != null; ) {
        queue.changed = false;
        findStartable(queue);
      }
      PendingLine best = startable.pollFirst();
      if (best == null || obstacle(best) == null) {
        return best;
      }
      markChanged(best);
    }
    return null;
  }

  private void findStartable(VoiceQueue queue) {
    for (PendingLine line : queue.waiting) {
      work.add(1);
      if (!queue.yieldsTo(line)) {
        return;
      }
      if (obstacle(line) == null) {
        startable.add(line);
        return;
      }
    }
  }
}
