package dev.narc.runtime.talk;

import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Talks;
import org.jspecify.annotations.Nullable;

/** The talk that is running. */
final class Conversation {
  /**
   * What is next, once no script runs and nothing is asked. Its position is its number in saves.
   */
  enum Next {
    REPLY,
    OFFER,
    MOVE_ON
  }

  final Talks.Talk talk;
  final Entity actor;

  /** Whether it began with both in one place, and so ends if they part. */
  final boolean together;

  Talks.Node node;
  Next next = Next.REPLY;
  @Nullable Run run;

  /** Both are there while the player is being asked. */
  @Nullable Menu menu;

  Task.@Nullable Prompt prompt;

  /** What the player has just picked, until the scheduler next runs. */
  int @Nullable [] choices;

  Conversation(Talks.Talk talk, Talks.Node node, Entity actor, boolean together) {
    this.talk = talk;
    this.node = node;
    this.actor = actor;
    this.together = together;
  }
}
