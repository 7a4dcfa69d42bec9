package dev.narc.runtime.scenes;

import java.util.Arrays;

/**
 * What a visit remembers of the scenes that did not fit, by their positions in the pool. It only
 * spares work, and is not saved.
 */
final class FailedScenes {
  /** Stands for the time until which a scene fails, if it may fit after any change. */
  static final long UNSURE = 0;

  /** Stands for that time if only a change to what the scene reads can make it fit. */
  static final long FOR_GOOD = Long.MAX_VALUE;

  /** For each scene, the time until which it fails unless something that it reads changes. */
  final long[] until;

  /** The values for which a long search last found no cast, for each scene. */
  final double[][] refuted;

  /** The {@linkplain SceneChanges#now moment} of the last choice. */
  long chosenAt;

  /** Who could be cast at the last choice, or -1 if that choice no longer says anything. */
  int available = -1;

  private boolean anyUnsure;
  private long firstEnd;

  FailedScenes(int scenes) {
    this.until = new long[scenes];
    this.refuted = new double[scenes][];
    Arrays.fill(refuted, CastSearch.NOTHING_REFUTED);
  }

  /** Has every scene tried again. */
  void forget() {
    available = -1;
  }

  /** Sums up the times, after a choice has set some. */
  void sumUp() {
    anyUnsure = false;
    firstEnd = FOR_GOOD;
    for (long time : until) {
      anyUnsure |= time == UNSURE;
      firstEnd = time == UNSURE ? firstEnd : Math.min(firstEnd, time);
    }
  }

  /** Whether some scene may fit by now, though nothing that it reads has been written. */
  boolean isAnyDue(long now) {
    return anyUnsure || firstEnd <= now;
  }

  /** Returns when the first cooldown ends that is all that a scene waits for. */
  long firstEnd() {
    return firstEnd;
  }
}
