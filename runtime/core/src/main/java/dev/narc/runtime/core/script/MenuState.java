package dev.narc.runtime.core.script;

import org.jspecify.annotations.Nullable;

/**
 * What lasts of a menu from when its contest is first held until it is answered, however often it
 * is closed and opened again.
 */
final class MenuState {
  static final long NO_DEADLINE = -1;

  /**
   * The request and the luck of the contest, so that its {@code chance} and {@code roll} stay as
   * they were.
   */
  final long request;

  final long luck;

  /** The milliseconds that were left of its deadline when that last stopped running. */
  long left = NO_DEADLINE;

  /** What the engine has been told, while it is open. */
  EngineTask.@Nullable Menu offer;

  MenuState(long request, long luck) {
    this.request = request;
    this.luck = luck;
  }
}
