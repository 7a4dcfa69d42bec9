package dev.narc.formats.constants;

/** What a game can name. Each is one word, so that no prefix in C is the start of another. */
enum Kind {
  CONCEPT("Concepts"),
  SIGNAL("Signals"),
  PARAMETER("Parameters"),
  VARIABLE("Variables"),
  TAG("Tags"),
  ACTION("Actions"),
  QUERY("Queries"),
  ACTOR("Actors"),
  PLACE("Places"),
  CHANNEL("Channels"),
  POINT("Points"),
  SLOT("Slots"),
  ANIMATION("Animations"),
  NETWORK("Networks"),
  RELATION("Relations"),
  EXCHANGE("Exchanges"),
  TALK("Talks"),
  NODE("Nodes");

  private final String title;

  Kind(String title) {
    this.title = title;
  }

  /** Returns the name of the class or object that holds its constants. */
  String title() {
    return title;
  }
}
