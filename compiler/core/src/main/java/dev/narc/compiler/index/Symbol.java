package dev.narc.compiler.index;

import java.util.Locale;

/**
 * Something that has a name.
 *
 * @param owner what it belongs to, such as a node's talk or the part of a variable before its dot;
 *     or else empty
 * @param key the spelling by which its name is compared
 */
public record Symbol(Kind kind, String owner, String key) {
  /** An emotion is a variable of every actor. A role is owned by the position of its scene. */
  public enum Kind {
    CONCEPT,
    SIGNAL,
    PARAMETER,
    TRAIT,
    TAG,
    ACTOR,
    PLACE,
    VARIABLE,
    DEFINITION,
    QUERY,
    ACTION,
    POINT,
    SLOT,
    ROLE,
    EXCHANGE,
    INTENT,
    NETWORK,
    RELATION,
    TALK,
    NODE,
    BRANCH,
    CLOCK,
    KIND,
    STYLE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Symbol of(Kind kind, String key) {
    return new Symbol(kind, "", key);
  }

  /** Returns its name, after that of its owner. */
  public String fullName() {
    return owner.isEmpty() || kind == Kind.ROLE ? key : owner + "." + key;
  }
}
