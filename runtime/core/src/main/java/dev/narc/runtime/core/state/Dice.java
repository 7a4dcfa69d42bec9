package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/**
 * All of a world's luck. A roll is a SplitMix64 hash of the seed, the request's number and what the
 * roll is for, and not the next value of a stream. So it does not matter in what order things are
 * tried or whether they are tried at all, and no optimisation can change what is said.
 */
public final class Dice {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final int CHANCE = 0;
  private static final int TIE = 1;
  private static final int CARD = 2;
  private static final int ALTERNATIVE = 3;

  private final ChangeCounter changes;
  private long seed;
  private long request;
  private long base;

  public Dice(long seed, ChangeCounter changes) {
    this.seed = seed;
    this.changes = changes;
  }

  void restore(Decoder in) {
    seed = in.fixed(8);
    request = in.fixed(8);
  }

  /** Starts again, as a new world with this seed would. */
  public void reseed(long seed) {
    this.seed = seed;
    this.request = 0;
  }

  public void save(Encoder out) {
    out.fixed(seed, 8).fixed(request, 8);
  }

  /** Starts a request. That is a change, since conditions can read its {@link #percent}. */
  public void nextRequest() {
    lookAhead();
    skipRequest();
  }

  /** Counts a request that has nothing to roll for. */
  public void skipRequest() {
    request++;
    changes.record();
  }

  /** Rolls as the next request will, without making it. */
  public void lookAhead() {
    base = mix(mix(seed) + GAMMA * (request + 1));
  }

  /** Returns the number of the last request, for {@link #returnTo(long, long)}. */
  public long request() {
    return request;
  }

  public void returnTo(long luck) {
    base = luck;
  }

  /**
   * Goes back to a request and its luck, so that {@link #percent} and every roll come out as they
   * did.
   */
  public void returnTo(long earlierRequest, long luck) {
    request = earlierRequest;
    base = luck;
  }

  /**
   * Draws one of so many values. Each draw takes a request's number, and leaves the rolls of the
   * present one as they are.
   */
  public int draw(int values) {
    return (int) (mix(mix(seed + GAMMA) + GAMMA * ++request) >>> 33) % values;
  }

  /** Returns what all the rolls of this request come from. */
  public long luck() {
    return base;
  }

  /**
   * Rolls for one step of the script that was chosen with that luck, so that a line comes out the
   * same when it is said as when it was prechecked.
   */
  public void turnTo(long luck, int step) {
    base = mix(~luck + GAMMA * step);
  }

  /** Returns a number from 0 up to 1, which is the same for a branch all through a request. */
  public double chance(int branchKey) {
    return (double) (roll(branchKey, 0, CHANCE) >>> 11) / 0x1p53;
  }

  /**
   * Returns the whole number from 1 to 100 of the last request. It depends on nothing that a save
   * lacks.
   */
  public int percent() {
    return 1 + (int) (mix(mix(~seed) + GAMMA * request) >>> 33) % 100;
  }

  /** Returns 31 bits. Of branches that tie, the one with the greatest wins. */
  public int tie(int branchKey, int partsSaid) {
    return (int) (roll(branchKey, partsSaid, TIE) >>> 33);
  }

  /** Picks one of so many cards. */
  public long card(int branchKey, int partsSaid, int linesPassedOver, long cards) {
    return (roll(branchKey, partsSaid << 15 ^ linesPassedOver, CARD) >>> 1) % cards;
  }

  /** Picks one of so many alternatives. */
  public int alternative(int branchKey, int alternativesTaken, int arms) {
    return (int) (roll(branchKey, alternativesTaken, ALTERNATIVE) >>> 33) % arms;
  }

  private long roll(int key, int step, int purpose) {
    return mix(base + GAMMA * ((long) key << 32 | ((step << 2 | purpose) & 0xFFFFFFFFL)));
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
