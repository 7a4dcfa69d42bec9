package dev.narc.runtime.core.state;

/** The numbers of the core's sections of a save. Add-ons have 8, 10, 11, 19, 20, 26 and 28. */
public final class SaveSection {
  public static final int CLOCK_AND_DICE = 0;
  public static final int CAST = 1;
  public static final int FACTS = 2;
  public static final int FINGERPRINTS = 3;
  public static final int BRANCH_STATE = 4;
  public static final int HISTORY = 5;
  public static final int OUTBOX = 6;
  public static final int RUNS = 7;

  // Each of the rest may be absent.
  public static final int TIES = 9;
  public static final int DELAYED_SIGNALS = 12;
  public static final int BRANCH_DETAILS = 13;
  public static final int RETURNED_LINES = 14;
  public static final int PROGRESS = 15;
  public static final int ONCE_LINES_UNDER_WAY = 16;
  public static final int OWNERS = 17;
  public static final int OLD_NAMES = 18;
  public static final int NAMES = 21;
  public static final int STORY_CLOCKS = 22;
  public static final int UNSEEN = 23;
  public static final int CONVERSATIONS = 24;
  public static final int ROWS = 25;
  public static final int HEIGHTS = 27;

  /** The highest number that this version knows. */
  public static final int LAST = 28;

  private SaveSection() {}
}
