package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A response being played: one script, and then its follow-ups. It is its own timer. */
public final class ScriptRun extends Clock.Timer {
  /** What a run is doing. Its position here is its number in saves. */
  enum Phase {
    /**
     * Its timer is the end of its line, unless the engine times that, or else its menu's deadline.
     */
    SPEAKING,
    /** Its line is in a queue, and its timer is a deadline. */
    WAITING,
    /** Its header does not hold, and its timer is a deadline. */
    PAUSED,
    SLEEPING,
    /** It has taken its last step, but has pending actions or is held. */
    FINISHING,
    READY,
    ENDED;

    boolean hasPendingLine() {
      return compareTo(PAUSED) <= 0;
    }
  }

  /** Older runs have lower numbers. */
  final long serial;

  /** The signal that it answers, which a {@code go} replaces. */
  RaisedSignal raised;

  final List<PendingAction> pendingActions = new ArrayList<>();
  BranchFrame frame;
  int step;
  Phase phase = Phase.READY;
  @Nullable PendingLine pendingLine;

  /** The menu that it has come to. Its pending line is then that menu's turn to speak. */
  @Nullable MenuState menu;

  @Nullable CarriedManner carried;

  /** The line that it started last, if the tables have menus that could show that. */
  EngineTask.@Nullable Saying lastSaid;

  /** Whether it must stop short of its follow-ups. That is saved by whoever holds it. */
  boolean held;

  /** Whether it ended before its time. */
  boolean dropped;

  /** Its neighbours among the {@link RunningScripts}. */
  @Nullable ScriptRun older;

  @Nullable ScriptRun newer;

  ScriptRun(long serial, RaisedSignal raised, BranchFrame frame) {
    this.serial = serial;
    this.raised = raised;
    this.frame = frame;
  }

  public long serial() {
    return serial;
  }

  /** Returns the branch that it began with. */
  public int firstBranch() {
    return first().script.branch();
  }

  private BranchFrame first() {
    BranchFrame first = frame;
    while (first.parent != null) {
      first = first.parent;
    }
    return first;
  }

  public RaisedSignal raised() {
    return raised;
  }

  /** Returns the script that it has reached. */
  public Script script() {
    return frame.script;
  }

  /** Returns how many steps of that script it has taken. */
  public int position() {
    return step;
  }

  public Entity me() {
    return frame.me;
  }

  public int priority() {
    return frame.priority;
  }

  public Script.Manner manner() {
    return frame.manner;
  }

  public boolean isAtMenu() {
    return menu != null;
  }

  /** Returns the contest that follows what it has played, or -1. */
  int contest() {
    return frame.hasBranch() ? frame.script.followUps() : raised.signal();
  }

  /**
   * Whether it answers a signal, or did before a {@code go}: on that actor, or with null on any.
   */
  boolean answers(int signal, @Nullable Entity actor) {
    return (raised.signal() == signal || (carried != null && carried.signals().contains(signal)))
        && (actor == null || raised.actor() == actor);
  }

  /** Returns who is to say the line that it has reached, if it is at one. */
  public @Nullable Entity speaker() {
    return pendingLine == null ? null : pendingLine.speaker;
  }

  /** Whether any line or action of it has started. */
  public boolean hasStarted() {
    return first().used;
  }

  public boolean wasDropped() {
    return dropped;
  }

  /** Keeps it from its follow-ups, until {@link ScriptControl#release}. */
  public void hold() {
    held = true;
  }

  /** Whether being held is all that keeps it from going on. */
  public boolean isAtHold() {
    return held && phase == Phase.FINISHING && pendingActions.isEmpty();
  }

  public boolean isSpeaking() {
    return phase == Phase.SPEAKING;
  }

  /** Returns the words of that line, if they are settled. */
  public @Nullable SpokenLine line() {
    return pendingLine == null ? null : pendingLine.words;
  }

  /** Returns the step that it has reached, of which there must be one. */
  public Script.Step step() {
    return frame.script.steps().get(step);
  }

  PendingLine pendingLine() {
    return Objects.requireNonNull(pendingLine);
  }

  /** Whether it would go on with time alone, with no change of facts or word from the engine. */
  boolean isUnderWay() {
    for (PendingAction action : pendingActions) {
      if (action.isQueued()) {
        return true;
      }
    }
    return isQueued() && phase != Phase.PAUSED && !(menu != null && phase == Phase.SPEAKING);
  }

  /** Whether it cannot go on without an actor. */
  public boolean involves(Entity actor) {
    boolean involved = raised.actor() == actor || speaker() == actor;
    for (BranchFrame each = frame; each != null; each = each.parent) {
      involved |= each.me == actor || each.chosenFor == actor;
    }
    for (PendingAction action : pendingActions) {
      involved |= action.me == actor;
    }
    return involved;
  }
}
