package dev.narc.formats.voice;

/**
 * A part for which a studio casts one performer.
 *
 * @param description who that is, as far as the source says
 */
public record Voice(Kind kind, String name, String description) {
  static final Voice ANYONE = new Voice(Kind.ANYONE, "anyone", "Whoever has no other voice");

  /** What a voice stands for. The sheets of a workbook are in this order. */
  public enum Kind {
    ACTOR,
    TAGS,
    ROLE,
    ANYONE
  }
}
