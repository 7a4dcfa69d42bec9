package dev.narc.runtime.talks;

import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** The talk that is running. */
final class RunningTalk {
  /**
   * What is next, once no script runs and nothing is asked. Its position is its number in saves.
   */
  enum Next {
    REPLY,
    OFFER,
    MOVE_ON
  }

  final TalkTable.Talk talk;
  final Entity actor;

  /** Whether it began with both in one place, and so ends if they part. */
  final boolean together;

  TalkTable.Node node;
  Next next = Next.REPLY;
  @Nullable ScriptRun run;

  /** Both are there while the player is being asked. */
  @Nullable PickMenu menu;

  EngineTask.@Nullable Prompt prompt;

  /** What the player has just picked, until the scheduler next runs. */
  int @Nullable [] choices;

  RunningTalk(TalkTable.Talk talk, TalkTable.Node node, Entity actor, boolean together) {
    this.talk = talk;
    this.node = node;
    this.actor = actor;
    this.together = together;
  }
}
