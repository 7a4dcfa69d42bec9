package dev.narc.compiler.translation;

/**
 * One entry of a translator's file.
 *
 * @param source the text that was translated, or empty if the file does not say
 * @param text empty if it is not translated yet
 * @param line where the text stands in its file, counted from 1
 */
public record Translation(String id, String source, String text, Status status, int line) {
  /** Only what is current goes into a pack. */
  public enum Status {
    CURRENT,
    /** Its source has changed, or a translator has marked it as unsure. */
    NEEDS_REVIEW,
    /** Its line is gone. It is kept in the file, in case the line comes back. */
    OBSOLETE
  }
}
