package dev.narc.runtime;

/** Something that the world has to tell the game, from {@link World#poll}. */
public final class Event {
  /** What an event is about. Later versions add kinds, so ignore those that you do not know. */
  public enum Kind {
    /** The content and the game disagree, or a limit was reached. Log it; the game goes on. */
    PROBLEM
  }

  private final Kind kind;
  private final String message;

  Event(Kind kind, String message) {
    this.kind = kind;
    this.message = message;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns a description for a log. Its wording may change. */
  public String message() {
    return message;
  }

  @Override
  public String toString() {
    return kind + ": " + message;
  }
}
