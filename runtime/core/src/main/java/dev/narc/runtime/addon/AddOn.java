package dev.narc.runtime.addon;

import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ScriptSource;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveWriter;
import java.util.List;

/**
 * A part of a world that the core does without. It is made when the tables, a save or the game
 * first need it.
 */
public interface AddOn extends ScriptSource {
  /** Lets go of an actor who has just been removed. */
  default void dismiss(Entity actor) {}

  /** Is told that the game may now answer otherwise about hearing and reach. */
  default void spatialAnswersChanged() {}

  /** Returns what it has asked of the engine and still stands, to be told again after a restore. */
  default List<? extends EngineTask> standingTasks() {
    return List.of();
  }

  /** Returns the branches that its section of a save refers to. */
  default List<Integer> savedBranches() {
    return List.of();
  }

  /** Writes its section of a save. */
  void write(SaveWriter save);
}
