package dev.narc.runtime.script;

import dev.narc.runtime.state.Entity;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Who is speaking and who is waiting to. A queue is looked at only when something has changed at
 * its seat, so the cost of a line does not depend on how many others are speaking.
 */
final class Floor {
  private final Map<Entity, Seat> voices = new HashMap<>();
  private final Map<String, Seat> channels = new HashMap<>();
  private final Queue<Seat> stirred = new ArrayDeque<>();

  /** The best line of each stirred seat that could start when it was looked at. */
  private final TreeSet<Cue> hopefuls = new TreeSet<>();

  Seat[] seatsFor(Entity speaker, String channel) {
    Seat voice = voices.computeIfAbsent(speaker, unused -> new Seat());
    return channel.isEmpty()
        ? new Seat[] {voice}
        : new Seat[] {voice, channels.computeIfAbsent(channel, unused -> new Seat())};
  }

  /** Returns the line that an actor is speaking. */
  @Nullable Cue lineOf(Entity actor) {
    Seat voice = voices.get(actor);
    return voice == null ? null : voice.occupant;
  }

  /** Returns any line that an actor is speaking or waiting to. */
  @Nullable Cue anyLineOf(Entity actor) {
    Seat voice = voices.get(actor);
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
  static @Nullable Cue obstacle(Cue cue) {
    for (Seat seat : cue.seats) {
      if (!seat.yieldsTo(cue)) {
        return seat.occupant;
      }
    }
    return null;
  }

  /** Whether a line could start without passing one that is ahead of it in a queue. */
  static boolean isOpenTo(Cue cue) {
    for (Seat seat : cue.seats) {
      if (!seat.yieldsTo(cue)
          || (!seat.waiting.isEmpty() && seat.waiting.first().compareTo(cue) < 0)) {
        return false;
      }
    }
    return true;
  }

  /** Gives a line its seats, which must be free. */
  static void seat(Cue cue) {
    for (Seat seat : cue.seats) {
      seat.occupant = cue;
    }
  }

  void queue(Cue cue) {
    for (Seat seat : cue.seats) {
      seat.waiting.add(cue);
    }
    stir(cue);
  }

  /** Takes a line out of its seats, or out of their queues. */
  void leave(Cue cue) {
    hopefuls.remove(cue);
    for (Seat seat : cue.seats) {
      if (seat.occupant == cue) {
        seat.occupant = null;
      } else {
        seat.waiting.remove(cue);
      }
    }
    stir(cue);
  }

  private void stir(Cue cue) {
    for (Seat seat : cue.seats) {
      if (!seat.stirred && !seat.waiting.isEmpty()) {
        seat.stirred = true;
        stirred.add(seat);
      }
    }
  }

  /** Returns the best of the waiting lines that can start now, which the caller must take out. */
  @Nullable Cue nextToStart() {
    while (!stirred.isEmpty() || !hopefuls.isEmpty()) {
      for (Seat seat; (seat = stirred.poll()) != null; ) {
        seat.stirred = false;
        findHopeful(seat);
      }
      Cue best = hopefuls.pollFirst();
      if (best == null || obstacle(best) == null) {
        return best;
      }
      stir(best);
    }
    return null;
  }

  private void findHopeful(Seat seat) {
    for (Cue cue : seat.waiting) {
      if (!seat.yieldsTo(cue)) {
        return;
      }
      if (obstacle(cue) == null) {
        hopefuls.add(cue);
        return;
      }
    }
  }
}
