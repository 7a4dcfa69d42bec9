package dev.narc.runtime.social;

/** What keeps an exchange from starting, or from going on. */
public enum ExchangeObstacle {
  SAME_ACTOR,
  REMOVED,
  MUTED,
  IN_TALK,
  BUSY,
  PARTED,
  /** Nobody else is there for it to be about. */
  NO_THIRD,
  CONDITION,
  UNWANTED,
  NO_BRANCH,
  OUT_OF_REACH,
  /** The game says that the initiator cannot reach the target. */
  NO_WAY,
  /** The game says that the target cannot hear the initiator. */
  UNHEARD,
  CANCELLED,
  /** Its script ended before its time. */
  CUT_SHORT
}
