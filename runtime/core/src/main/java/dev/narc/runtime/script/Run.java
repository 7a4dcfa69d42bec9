package dev.narc.runtime.script;

import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.table.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A response being played: one script, and then its follow-ups. It is its own timer. */
public final class Run extends Clock.Timer {
  /** What a run is doing. Its position here is its number in saves. */
  enum Phase {
    /** Its timer is the end of its line, unless the engine times that. */
    SPEAKING,
    /** Its line is in a queue, and its timer is a deadline. */
    WAITING,
    /** Its header does not hold, and its timer is a deadline. */
    PAUSED,
    SLEEPING,
    /** It has taken its last step, but has errands or is held. */
    FINISHING,
    READY,
    ENDED;

    boolean hasCue() {
      return compareTo(PAUSED) <= 0;
    }
  }

  /** Older runs have lower numbers. */
  final long serial;

  final Occasion occasion;
  final List<Errand> errands = new ArrayList<>();
  Turn turn;
  int step;
  Phase phase = Phase.READY;
  @Nullable Cue cue;

  /** Whether it must stop short of its follow-ups. That is saved by whoever holds it. */
  boolean held;

  /** Whether it ended before its time. */
  boolean dropped;

  /** Its neighbours among the {@link Runs}. */
  @Nullable Run older;

  @Nullable Run newer;

  Run(long serial, Occasion occasion, Turn turn) {
    this.serial = serial;
    this.occasion = occasion;
    this.turn = turn;
  }

  public long serial() {
    return serial;
  }

  /** Returns the branch that it began with. */
  public int firstBranch() {
    return first().script.branch();
  }

  private Turn first() {
    Turn first = turn;
    while (first.parent != null) {
      first = first.parent;
    }
    return first;
  }

  public Occasion occasion() {
    return occasion;
  }

  /** Returns the script that it has reached. */
  public Script script() {
    return turn.script;
  }

  /** Returns who is to say the line that it has reached, if it is at one. */
  public @Nullable Entity speaker() {
    return cue == null ? null : cue.speaker;
  }

  /** Whether any line or action of it has started. */
  public boolean hasStarted() {
    return first().used;
  }

  public boolean wasDropped() {
    return dropped;
  }

  /** Keeps it from its follow-ups, until {@link Booking#release}. */
  public void hold() {
    held = true;
  }

  /** Whether being held is all that keeps it from going on. */
  public boolean isAtHold() {
    return held && phase == Phase.FINISHING && errands.isEmpty();
  }

  public boolean isSpeaking() {
    return phase == Phase.SPEAKING;
  }

  /** Returns the words of that line, if they are settled. */
  public @Nullable Spoken line() {
    return cue == null ? null : cue.line;
  }

  /** Returns the step that it has reached, of which there must be one. */
  public Script.Step step() {
    return turn.script.steps().get(step);
  }

  Cue cue() {
    return Objects.requireNonNull(cue);
  }

  /** Whether it would go on with time alone, with no change of facts or word from the engine. */
  boolean isUnderWay() {
    for (Errand errand : errands) {
      if (errand.isQueued()) {
        return true;
      }
    }
    return isQueued() && phase != Phase.PAUSED;
  }

  /** Whether it cannot go on without an actor. */
  public boolean involves(Entity actor) {
    boolean involved = occasion.actor() == actor || speaker() == actor;
    for (Turn each = turn; each != null; each = each.parent) {
      involved |= each.me == actor || each.chosenFor == actor;
    }
    for (Errand errand : errands) {
      involved |= errand.me == actor;
    }
    return involved;
  }
}
