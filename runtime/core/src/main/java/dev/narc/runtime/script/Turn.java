package dev.narc.runtime.script;

import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Script;
import org.jspecify.annotations.Nullable;

/** One branch as it is played in a run, below the branches that it follows up. */
final class Turn {
  final @Nullable Turn parent;
  final Script script;

  /** Who was {@code me} when the branch was chosen, and so whom its header and options concern. */
  final Entity chosenFor;

  /** What the dice rolled when it was chosen, from which its takes are dealt. */
  final long luck;

  Entity me;

  /** Whether a line or an action has started. Until then the branch is only claimed. */
  boolean used;

  Turn(@Nullable Turn parent, Script script, Entity chosenFor, long luck) {
    this.parent = parent;
    this.script = script;
    this.chosenFor = chosenFor;
    this.luck = luck;
    this.me = chosenFor;
  }
}
