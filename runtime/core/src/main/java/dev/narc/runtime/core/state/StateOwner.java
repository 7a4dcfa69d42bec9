package dev.narc.runtime.core.state;

/**
 * Something with a name that has state in a save. If later tables lack it, its state is carried
 * along and comes back with it.
 */
public record StateOwner(Kind kind, String name) {
  /** What it is. Its position here is its number in saves. */
  public enum Kind {
    TAG("tag"),
    VARIABLE("variable"),
    ACTOR("actor"),
    PLACE("place"),
    CONCEPT("concept"),
    SIGNAL("signal"),
    NETWORK("network"),
    RELATION("relation"),
    SLOT("permanent slot");

    private final String word;

    Kind(String word) {
      this.word = word;
    }

    public String word() {
      return word;
    }

    /** Whether a save can hold such state only if its tables had the owner, or once did. */
    boolean needsDeclaring() {
      return this != TAG && this != ACTOR && this != PLACE && this != SIGNAL;
    }
  }
}
