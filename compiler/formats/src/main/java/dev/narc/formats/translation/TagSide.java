package dev.narc.formats.translation;

import dev.narc.formats.translation.XmlNode.Element;

/**
 * Whether an inline tag starts a pair, ends one, or stands alone. A tool may swap a tag for another
 * of its side.
 */
enum TagSide {
  START,
  END,
  ALONE;

  /** What a tag is known by. */
  record Key(TagSide side, String id) {}

  static TagSide of(Element tag) {
    return switch (tag.name()) {
      case "bpt", "bx" -> START;
      case "ept", "ex" -> END;
      default -> ALONE;
    };
  }

  Key withId(String id) {
    return new Key(this, id);
  }
}
