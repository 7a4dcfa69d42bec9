package dev.narc.runtime.core.script;

/** Something that happens to a script besides going straight on. */
public enum IncidentKind {
  /** Its line finds the speaker or the channel busy. */
  WAITS,
  /** Its line is cut by a more important one, and it will try again. */
  INTERRUPTED,
  /** Its header no longer holds, and it will go on if it does again. */
  PAUSED,
  /** Its line starts, having waited, been interrupted or been paused. */
  GOES_ON,
  /** Its line has no take to say, and is passed over. */
  NO_TAKE,
  /** Its line is cut, and the script ends, as it does for each of the kinds below. */
  CUT,
  STALE,
  OUT_OF_PATIENCE,
  NOT_RESUMED,
  MUTED,
  NEEDS_ACTOR,
  CANCELLED,
  /** The game has dismissed its menu. */
  DISMISSED
}
