package dev.narc.runtime.talks;

import dev.narc.runtime.core.state.Clock;

/** Whether the player is looking at the character, and what staring does to it. */
final class EyeContact extends Clock.Timer {
  /** Staring counts in steps of this many milliseconds, so that no length of frame changes it. */
  private static final long STEP = 250;

  boolean looking;

  private final TalkTable talks;
  private final Clock clock;

  EyeContact(TalkTable talks, Clock clock, Runnable onStare) {
    super(onStare);
    this.talks = talks;
    this.clock = clock;
  }

  /**
   * Starts the count again if the player is looking at someone in a talk, and otherwise stops it.
   */
  void restart(boolean inTalk) {
    if (looking && inTalk && !talks.negative().isEmpty()) {
      clock.start(this, talks.stare() + STEP);
    } else {
      clock.cancel(this);
    }
  }

  /** Does what one more step of staring does. */
  void unsettle(Mood mood) {
    talks.negative().forEach(emotion -> mood.add(emotion, talks.stareRate() * STEP / 1000));
    clock.start(this, STEP);
  }

  double emphasis() {
    return looking ? talks.emphasis() : 1;
  }
}
