package dev.narc.runtime.state;

/** The sections that a save of the first release lacks. */
public enum SaveSection {
  BRANCH_DETAILS(13),
  RETURNED_LINES(14),
  PROGRESS(15),
  ONCE_LINES_UNDER_WAY(16),
  OWNERS(17),
  OLD_NAMES(18);

  public final int number;

  SaveSection(int number) {
    this.number = number;
  }
}
