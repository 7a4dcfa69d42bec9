package dev.narc.formats.sheet;

/** Says, in words for the user, why a spreadsheet cannot be brought up to date. */
public final class UnreadableSheetException extends RuntimeException {
  public UnreadableSheetException(String reason) {
    super(reason, null, false, false);
  }
}
