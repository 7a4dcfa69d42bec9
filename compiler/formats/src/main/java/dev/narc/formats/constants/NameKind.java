package dev.narc.formats.constants;

/**
 * The kinds of thing that a game can name. Each is one word, so that no macro's prefix in C is the
 * start of another's.
 */
enum NameKind {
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
  NODE("Nodes"),
  BRANCH("Branches"),
  KIND("Kinds"),
  STYLE("Styles");

  private final String title;

  NameKind(String title) {
    this.title = title;
  }

  /** Returns the name of the class or object that holds the constants of this kind. */
  String title() {
    return title;
  }
}
