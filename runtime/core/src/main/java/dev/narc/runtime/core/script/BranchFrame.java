package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Script;
import org.jspecify.annotations.Nullable;

/** One branch as it is played in a run, below the branches that it follows up. */
final class BranchFrame {
  final @Nullable BranchFrame parent;
  final Script script;

  /**
   * How its lines are spoken: as is written for it, but for what a {@code go} has carried along.
   */
  int priority;

  Script.Manner manner;

  /** Who was {@code me} when the branch was chosen, and so whom its header and options concern. */
  final Entity chosenFor;

  /** What the dice rolled when it was chosen, from which its takes are dealt. */
  final long luck;

  Entity me;

  /** Whether a line or an action has started. Until then the branch is only claimed. */
  boolean used;

  /** How far it has come over all its runs, if it is a {@code once} script or part of one. */
  @Nullable ScriptProgress progress;

  BranchFrame(@Nullable BranchFrame parent, Script script, Entity chosenFor, long luck) {
    this.parent = parent;
    this.script = script;
    this.manner = script.manner();
    this.chosenFor = chosenFor;
    this.luck = luck;
    this.me = chosenFor;
  }

  /**
   * Returns a frame with no branch, for a run that is between a signal and the branch that answers
   * it.
   */
  static BranchFrame outside(Entity me, int priority, Script.Manner manner) {
    BranchFrame frame = new BranchFrame(null, Script.NONE, me, 0);
    frame.priority = priority;
    frame.manner = manner;
    frame.used = true;
    return frame;
  }

  boolean hasBranch() {
    return script.branch() >= 0;
  }

  /** Works out its priority and its manner. */
  void settleManner(Layout layout, @Nullable CarriedManner carried) {
    boolean keepsPriority =
        carried != null && (script.manner().given() & Script.Manner.PRIORITY) == 0;
    priority =
        carried != null && keepsPriority
            ? carried.priority()
            : layout.branches().options(script.branch()).priority();
    manner = carried == null ? script.manner() : script.manner().keeping(carried.manner());
  }

  @Nullable ScriptProgress parentProgress() {
    return parent == null ? null : parent.progress;
  }

  /** Whether it has a line above a step, or a branch that it follows up has any. */
  boolean speaksBefore(int step) {
    for (int i = 0; i < step; i++) {
      if (script.steps().get(i).kind() == Script.Kind.SPEAK) {
        return true;
      }
    }
    return parent != null && parent.speaksBefore(parent.script.steps().size());
  }
}
