package dev.narc.formats.sheet;

/** Says, in words for the user, why a spreadsheet cannot be brought up to date. */
public final class Unreadable extends RuntimeException {
  public Unreadable(String reason) {
    super(reason, null, false, false);
  }
}
