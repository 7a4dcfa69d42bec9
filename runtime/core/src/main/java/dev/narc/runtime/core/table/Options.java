package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/**
 * A branch's options, with every default filled in. Times are in milliseconds.
 *
 * @param cooldown in milliseconds, or a {@link StoryDuration}
 * @param chance from 0 to 1
 * @param isFinal whether nothing is said, and no other branch tried, if it wins and has no line
 * @param uniform whether it can win a tie straight after its last win
 */
public record Options(
    int priority,
    Scope once,
    Scope cooldownScope,
    long cooldown,
    Deal deal,
    double chance,
    int boost,
    long recency,
    boolean isFinal,
    boolean uniform) {

  /** Whom a branch is closed to after it has been used. */
  public enum Scope {
    NOBODY,
    EVERYONE,
    SPEAKER
  }

  /** How a pool gives out its lines. */
  public enum Deal {
    SHUFFLE,
    ORDER,
    LOOP,
    HOLD,
    RANDOM
  }

  /** Whether it fits whenever its header does. */
  public boolean isUngated() {
    return once == Scope.NOBODY && cooldownScope == Scope.NOBODY && chance >= 1;
  }

  /** Whether it is limited for each speaker, and not for all together. */
  public boolean personal() {
    return once == Scope.SPEAKER || cooldownScope == Scope.SPEAKER;
  }

  /**
   * Whether the runtime notes who used the branch. A later release may give a {@code once} an
   * {@code each}.
   */
  public boolean remembersUser() {
    return once != Scope.NOBODY || cooldownScope == Scope.SPEAKER;
  }

  void write(Encoder out) {
    out.natural(priority).choice(once).choice(cooldownScope);
    StoryDuration.write(cooldown, 0, out);
    out.choice(deal);
    out.number(chance).natural(boost + Limits.BOOST).natural(recency).flag(isFinal).flag(uniform);
  }

  static Options read(Decoder in) {
    Options options =
        new Options(
            (int) in.natural(Limits.LEAST_PRIORITY),
            in.choice(Scope.values()),
            in.choice(Scope.values()),
            StoryDuration.read(Limits.DURATION, 0, in),
            in.choice(Deal.values()),
            in.number(),
            (int) in.natural(2 * Limits.BOOST) - Limits.BOOST,
            in.natural(Limits.DURATION),
            in.flag(),
            in.flag());
    BadFile.require(options.priority >= 1, "priority");
    return options;
  }
}
