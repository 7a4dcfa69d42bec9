package dev.narc.driver;

/** One line of a transcript, as it is printed. */
public record Output(Kind kind, String text) {
  /** What a line reports. */
  public enum Kind {
    SPEECH,
    VALUE,
    NOTE,
    /** A note that the command failed. */
    ERROR
  }

  public static Output speech(String speaker, String text) {
    return new Output(Kind.SPEECH, speaker + ": " + text);
  }

  public static Output note(String text) {
    return new Output(Kind.NOTE, "(" + text + ")");
  }

  public static Output error(String text) {
    return new Output(Kind.ERROR, "(error: " + text + ")");
  }
}
