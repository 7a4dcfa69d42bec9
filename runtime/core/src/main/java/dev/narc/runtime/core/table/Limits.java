package dev.narc.runtime.core.table;

/** The limits of the language. The compiler refuses what is past them, and loading checks again. */
public final class Limits {
  public static final int FILE_BYTES = 64 << 20;

  /** For a line of source, and for the text of a spoken line. */
  public static final int LINE_BYTES = 64 << 10;

  /** For braces, expressions, follow-ups and calls, each. */
  public static final int NESTING = 32;

  /** For the terms of a {@code @for}, and the names of a block, which multiply its branches. */
  public static final int SHARERS = 256;

  /** For a point, with each slot as many as its count. */
  public static final int SLOTS = 12;

  public static final int ROLES = 5;

  /** For the setting {@code crowd}. Third roles take work by up to its cube. */
  public static final int CROWD = 256;

  public static final int WEIGHT = 1000;
  public static final int BOOST = 1000;
  public static final int LEAST_PRIORITY = 10;

  /** 100,000 days in milliseconds, so that no arithmetic on durations can overflow. */
  public static final long DURATION = 100_000L * 24 * 60 * 60 * 1000;

  /** For a duration on a {@code @clock}. */
  public static final int TICKS = 1_000_000;

  public static final int CLOCKS = 256;

  /** Lines tried for one request, those of the concepts that it calls included. */
  public static final int ATTEMPTS = 10_000;

  /** Signals in one instant. */
  public static final int SIGNALS = 100_000;

  /**
   * Units of the work of scripts, as a {@code WorkMeter} charges them, past which loops are
   * stopped. Past twice as many all signals are dropped, and past three times as many so are
   * scripts.
   */
  public static final int WORK = 10_000_000;

  /** The units of that work which each millisecond of game time makes up for. */
  public static final int WORK_PER_MILLI = 10_000;

  /** Units of the work of rounds and triggers. Game time makes up for it as for that of scripts. */
  public static final int SOCIAL_WORK = 20_000_000;

  /** What triggers remember, in words of up to 32 actors who differ only in the last role. */
  public static final int TRIGGER_WORDS = 1_000_000;

  /** Ordered pairs of actors that have a value in some network or relation. */
  public static final int PAIRS = 500_000;

  /** For those pairs times the strands that each has room for. */
  public static final int STRANDS = 8_000_000;

  /** Scripts alive at once. */
  public static final int SCRIPTS = 10_000;

  /** Events that the game has not read. */
  public static final int UNREAD = 100_000;

  /** Bytes, roughly, in the lines that the game has not read; and in the long lines under way. */
  public static final int LINE_MEMORY = 16_000_000;

  /** Signals that the tables lack and that are counted; and such tags on one holder. */
  public static final int UNKNOWN_NAMES = 10_000;

  private Limits() {}
}
