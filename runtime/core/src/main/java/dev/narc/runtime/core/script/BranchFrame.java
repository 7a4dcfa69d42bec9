package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.table.Script;
import org.jspecify.annotations.Nullable;

/** One branch as it is played in a run, below the branches that it follows up. */
final class BranchFrame {
  final @Nullable BranchFrame parent;
  final Script script;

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
    this.chosenFor = chosenFor;
    this.luck = luck;
    this.me = chosenFor;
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
