package dev.narc.formats.xlsx;

/** Some words of a cell that narc has set in italics or bold. */
public record Emphasis(int start, int end, boolean italic, boolean bold) {
  /** Their colour, which tells them from words that a person has marked. */
  public static final String COLOUR = "1F4E9E";
}
