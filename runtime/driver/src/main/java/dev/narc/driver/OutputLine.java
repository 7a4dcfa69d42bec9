package dev.narc.driver;

/** One line of a transcript, as it is printed. */
public record OutputLine(Kind kind, String text) {
  /** What a line reports. */
  public enum Kind {
    SPEECH,
    VALUE,
    NOTE,
    /** A note that the command failed. */
    ERROR
  }

  /**
   * A break in the text is shown by a sign, so that what follows it cannot pass for another line.
   */
  public OutputLine {
    text = text.replace('\n', '↵');
  }

  public static OutputLine speech(String speaker, String text) {
    return new OutputLine(Kind.SPEECH, speaker + ": " + text);
  }

  public static OutputLine note(String text) {
    return new OutputLine(Kind.NOTE, "(" + text + ")");
  }

  public static OutputLine error(String text) {
    return new OutputLine(Kind.ERROR, "(error: " + text + ")");
  }
}
